"""The course and the day's study in words."""

from collections.abc import Mapping

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.money import money
from blackjack_tui.engine.rules import PAYOUTS
from blackjack_tui.i18n import t
from blackjack_tui.phrases.rules import table_name
from blackjack_tui.phrases.skill import readiness_words
from blackjack_tui.phrases.table import Remark, Tone
from blackjack_tui.store.settings import Settings
from blackjack_tui.strategy.patterns import Pattern
from blackjack_tui.training.course import CourseProgress, Lesson, Topic
from blackjack_tui.training.first_lesson import LessonPause
from blackjack_tui.training.today import Mastery, NextStep, ReviewOutlook, Today, known, needed


def today_words(today: Today) -> tuple[str, str]:
    """The next step, and then how far the player has come."""
    figures = []
    if any(today.patterns.values()):
        figures.append(t("today.patterns", known=known(today.patterns), total=len(today.patterns)))
    if today.outlook.due:
        figures.append(t("today.due", count=today.outlook.due))
    if today.streak_days:
        figures.append(t("today.streak", count=today.streak_days))
    return _step_words(today), " · ".join(figures)


def _step_words(today: Today) -> str:
    found, lesson = today.course, today.course.next
    if today.step is NextStep.READY:
        return readiness_words(found.readiness)
    if today.step is NextStep.LEARN and lesson and lesson.topic is Topic.NEW_TABLE:
        return t("today.new_table_next", table=table_name(found.readiness.rules))
    if today.step is NextStep.LEARN and lesson:
        if lesson.topic is Topic.GAME:
            return t("today.game_next")
        return t("today.lesson_next", number=lesson.number, title=lesson_title(lesson))
    if today.step is NextStep.DRILL:
        short = needed(today.patterns) - known(today.patterns)
        return t("today.drill", count=short) if short > 0 else t("today.mend")
    if today.step is NextStep.EXAM:
        if found.readiness.exam_begun:
            return t("today.exam_begun")
        if found.has_done(Topic.EXAM) and not found.failed_exam:
            return t("today.exam_anew")
    return t(f"today.{today.step}")


def course_words(found: CourseProgress) -> str:
    """What the lobby says beside Learn. Someone who is ready is not told to count lessons."""
    if not found.readiness.ready:
        done = t("lobby.lessons", done=found.done, total=len(found.statuses))
        return done if found.done else t("lobby.learn")
    if found.new_table:
        return t("lobby.learn_differences")
    return t("lobby.learn_trip" if found.next else "lobby.learn_again")


def patterns_words(today: Today) -> str:
    return known_words(today.patterns)


def known_words(patterns: Mapping[Pattern, Mastery]) -> str:
    return t("today.known", known=known(patterns), total=len(patterns))


def outlook_words(outlook: ReviewOutlook) -> str:
    if outlook.due or outlook.days_to_next is None:
        return t("summary.due", due=outlook.due)
    return t("summary.next", count=outlook.days_to_next)


def lesson_title(lesson: Lesson) -> str:
    if lesson.topic is Topic.SURRENDER and not any(p.surrenders for p in lesson.patterns):
        return t("learn.insurance")
    return t(f"learn.{lesson.topic}")


def pause_remarks(pause: LessonPause, settings: Settings, bet: int) -> tuple[Remark, ...]:
    """The round's subject, what there is to see, and the key to press."""
    rules, timer = settings.rules, settings.timer
    pays, per = PAYOUTS[rules.blackjack_pays]
    words = t(
        f"first.{pause.subject}_{pause.number if pause.move else 'end'}",
        rule=t("first.dealer_h17" if rules.hit_soft_17 else "first.dealer_s17"),
        timer=t("first.timer", seconds=timer) + " " if timer else "",
        pays=pays,
        per=per,
        bet=money(bet),
        prize=money(bet * pays // per),
    )
    said = Remark(t(f"first.{pause.subject}"), Tone.ACCENT), Remark(words)
    return (*said, Remark(press_words(pause.move), Tone.ACCENT)) if pause.move else said


def press_words(move: Move | None) -> str:
    """Name the key for a move or, with no move, the key that goes on."""
    return t(f"first.press_{move or 'on'}")
