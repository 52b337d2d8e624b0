"""The course and the day's study in words."""

from blackjack_tui.i18n import t
from blackjack_tui.learning.course import Lesson
from blackjack_tui.learning.mastery import Outlook
from blackjack_tui.phrases.patterns import subject_words
from blackjack_tui.phrases.table import capital
from blackjack_tui.progress.today import NextStep, Today


def today_words(today: Today) -> tuple[str, str]:
    """The next step, and then what is due and the streak, if there is either."""
    if today.step is NextStep.LEARN and today.lesson:
        number, total = today.lesson.number, today.lessons_total
        step = t("today.first") if number == 1 else t("today.learn", number=number, total=total)
    else:
        step = t(f"today.{today.step}")
    figures = {"due": today.outlook.due, "streak": today.streak_days}
    return step, " · ".join(t(f"today.{name}", count=n) for name, n in figures.items() if n)


def patterns_words(today: Today) -> str:
    """How far there is to go."""
    return t("today.known", known=today.known, total=len(today.patterns))


def outlook_words(outlook: Outlook) -> str:
    words = t("summary.due", due=outlook.due, unseen=outlook.unseen)
    if outlook.days_to_next is None:
        return words
    key = "summary.tomorrow" if outlook.days_to_next == 1 else "summary.next"
    return f"{words} {t(key, count=outlook.days_to_next)}"


def lesson_title(lesson: Lesson) -> str:
    if not lesson.patterns:
        return t(f"learn.{lesson.topic}")
    return capital(" · ".join(dict.fromkeys(map(subject_words, lesson.patterns))))
