"""Today's next step, what is due, and the streak: one count of each, for every screen."""

from collections.abc import Collection
from datetime import date, timedelta
from enum import StrEnum, auto
from itertools import count
from typing import NamedTuple

from blackjack_tui.engine.rules import Rules
from blackjack_tui.solver.chart import Chart, Spot
from blackjack_tui.store.database import Database
from blackjack_tui.store.drill_log import DrillLog
from blackjack_tui.store.lesson_log import LessonLog
from blackjack_tui.study.memories import Memories
from blackjack_tui.study.standings import Standing, next_lesson, standings
from blackjack_tui.training.courses import StrategyCourse, spots_for
from blackjack_tui.training.mastery import Mastery, mastery
from blackjack_tui.training.schedule import STRATEGY, Item, Memory, day_of
from blackjack_tui.training.syllabus import Lesson

_BACKLOG = 20
"""With this much due, a drill comes before a new lesson."""
_RECENT_ANSWERS = 200
_READY = 0.95


class NextStep(StrEnum):
    LEARN = auto()
    DRILL = auto()
    COUNT = auto()
    PLAY = auto()


class Outlook(NamedTuple):
    due: int
    unseen: int
    """Cells, as the mastery chart counts them."""
    days_to_next: int | None
    """Until something that is not due falls due."""


class Today(NamedTuple):
    step: NextStep
    lesson: Lesson | None
    lessons_done: int
    lessons_total: int
    outlook: Outlook
    streak_days: int
    mastery: dict[Spot, Mastery]


def today(db: Database, rules: Rules, chart: Chart, now: float) -> Today:
    with db.transaction():
        memories, found = Memories(db).of(STRATEGY), standings(db, chart)
        recent, days = DrillLog(db).latest(STRATEGY, _RECENT_ANSWERS), LessonLog(db).days()
    items = StrategyCourse(rules, chart, spots_for(chart)).worth
    lesson, ahead = next_lesson(found), outlook(items, memories, now)
    done = [standing is Standing.DONE for standing in found.values()]
    knows_chart = done[-1] or sum(recent) >= _READY * _RECENT_ANSWERS
    if lesson and not knows_chart and ahead.due < _BACKLOG:
        step = NextStep.LEARN
    elif ahead.due:
        step = NextStep.DRILL
    else:
        step = NextStep.COUNT if knows_chart else NextStep.PLAY
    levels = mastery(items, memories, now)
    return Today(step, lesson, sum(done), len(done), ahead, streak(days, day_of(now)), levels)


def outlook(items: Collection[Item], memories: dict[Item, Memory], now: float) -> Outlook:
    seen = [memories[item] for item in items if item in memories]
    waits = [(day_of(memory.due) - day_of(now)).days for memory in seen if not memory.is_due(now)]
    unseen = {item.spot for item in items} - {item.spot for item in items if item in memories}
    return Outlook(len(seen) - len(waits), len(unseen), min(waits, default=None))


def streak(days: Collection[date], current: date) -> int:
    """Days in a row with some play or study. It holds until a whole day has been missed."""
    last = current if current in days else current - timedelta(1)
    return next(run for run in count() if last - timedelta(run) not in days)
