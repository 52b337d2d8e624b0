"""Today's next step, what is due, and the streak: one count of each, for every screen."""

from collections.abc import Collection
from datetime import date, timedelta
from enum import StrEnum, auto
from itertools import count
from typing import NamedTuple

from blackjack_tui.engine.rules import Rules
from blackjack_tui.learning.chart_items import ChartItems, spots_for
from blackjack_tui.learning.course import Lesson, Status, next_lesson, statuses
from blackjack_tui.learning.mastery import Mastery, Outlook, mastery, outlook, pattern_mastery
from blackjack_tui.learning.memories import Memories
from blackjack_tui.learning.schedule import STRATEGY, day_of
from blackjack_tui.solver.chart import Chart, Spot
from blackjack_tui.store.database import Database
from blackjack_tui.store.drill_log import DrillLog
from blackjack_tui.store.lesson_log import LessonLog
from blackjack_tui.strategy.patterns import Pattern

_BACKLOG = 20
"""With this much due, a drill comes before a new lesson."""
_RECENT_ANSWERS = 200
_READY = 0.95


class NextStep(StrEnum):
    LEARN = auto()
    DRILL = auto()
    COUNT = auto()
    PLAY = auto()


class Today(NamedTuple):
    step: NextStep
    lesson: Lesson | None
    lessons_done: int
    lessons_total: int
    outlook: Outlook
    streak_days: int
    mastery: dict[Spot, Mastery]
    patterns: dict[Pattern, Mastery]

    @property
    def known(self) -> int:
        return sum(level >= Mastery.KNOWN for level in self.patterns.values())


def today(db: Database, rules: Rules, chart: Chart, now: float) -> Today:
    with db.transaction():
        memories, found = Memories(db).of(STRATEGY), statuses(db, chart)
        recent, days = DrillLog(db).latest(STRATEGY, _RECENT_ANSWERS), LessonLog(db).days()
    course = ChartItems(rules, chart, spots_for(chart))
    items, patterns = course.worth, pattern_mastery(course.families, memories)
    lesson, ahead = next_lesson(found), outlook(items, memories, now)
    done = [status is Status.DONE for status in found.values()]
    knows_chart = done[-1] or sum(recent) >= _READY * _RECENT_ANSWERS
    if lesson and not knows_chart and ahead.due < _BACKLOG:
        step = NextStep.LEARN
    elif ahead.due:
        step = NextStep.DRILL
    else:
        step = NextStep.COUNT if knows_chart else NextStep.PLAY
    levels = mastery(items, memories, now)
    run = streak(days, day_of(now))
    return Today(step, lesson, sum(done), len(done), ahead, run, levels, patterns)


def streak(days: Collection[date], current: date) -> int:
    """Days in a row with some play or study. It holds until a whole day has been missed."""
    last = current if current in days else current - timedelta(1)
    return next(run for run in count() if last - timedelta(run) not in days)
