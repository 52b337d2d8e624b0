"""The course and the day's study in words."""

from collections.abc import Mapping

from blackjack_tui.i18n import t
from blackjack_tui.learning.course import Lesson, Status, Topic
from blackjack_tui.learning.mastery import Mastery, Outlook, known, needed
from blackjack_tui.phrases.patterns import subject_words
from blackjack_tui.phrases.table import capital
from blackjack_tui.progress.today import NextStep, Today
from blackjack_tui.strategy.patterns import Pattern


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
    found, lesson = today.standing, today.standing.next
    if today.step is NextStep.LEARN and lesson:
        return t(f"today.{lesson.topic}_next", number=lesson.number, total=today.lessons_total)
    if today.step is NextStep.DRILL:
        short = needed(today.patterns) - known(today.patterns)
        return t("today.drill", count=short) if short > 0 else t("today.mend")
    if today.step is NextStep.EXAM:
        if found.statuses[found.lesson_on(Topic.EXAM)] is Status.BEGUN:
            return t("today.exam_begun")
        if found.has_done(Topic.EXAM) and found.exam is None:
            return t("today.exam_anew")
    return t(f"today.{today.step}")


def patterns_words(today: Today) -> str:
    return known_words(today.patterns)


def known_words(patterns: Mapping[Pattern, Mastery]) -> str:
    return t("today.known", known=known(patterns), total=len(patterns))


def outlook_words(outlook: Outlook) -> str:
    if outlook.due or outlook.days_to_next is None:
        return t("summary.due", due=outlook.due)
    return t("summary.next", count=outlook.days_to_next)


def lesson_title(lesson: Lesson) -> str:
    if lesson.topic is not Topic.PATTERNS:
        return t(f"learn.{lesson.topic}")
    return capital(" · ".join(dict.fromkeys(map(subject_words, lesson.patterns))))
