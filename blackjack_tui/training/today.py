"""How well the chart is known, what is due, the streak, and so the day's next step."""

from collections.abc import Collection, Iterable, Mapping
from datetime import date, timedelta
from enum import IntEnum, StrEnum, auto
from itertools import count
from typing import NamedTuple

from blackjack_tui.engine.rules import Rules
from blackjack_tui.solver.chart import Chart, Spot
from blackjack_tui.store.database import Database
from blackjack_tui.store.review_schedule import STRATEGY, ReviewItem, ReviewState, day_of
from blackjack_tui.store.training_log import DrillLog, LessonLog, ReviewSchedule
from blackjack_tui.strategy.patterns import Pattern
from blackjack_tui.training.course import CourseProgress, Topic, course_progress
from blackjack_tui.training.drill_plan import DrillKind
from blackjack_tui.training.questions import ChartQuestions, spots_for
from blackjack_tui.training.skill import ReadyStep, Skill, decisions_wanted, recent_skill

_SOLID_DAYS = 21


class Mastery(IntEnum):
    UNSEEN = 0
    MISSED = 1
    LEARNING = 2
    KNOWN = 3
    SOLID = 4


class ReviewOutlook(NamedTuple):
    due: int
    days_to_next: int | None
    """Until something that is not due falls due."""


def outlook(
    items: Collection[ReviewItem], memories: dict[ReviewItem, ReviewState], now: float
) -> ReviewOutlook:
    seen = [memories[item] for item in items if item in memories]
    waits = [(day_of(memory.due) - day_of(now)).days for memory in seen if not memory.is_due(now)]
    return ReviewOutlook(len(seen) - len(waits), min(waits, default=None))


def mastery(
    items: Iterable[ReviewItem], memories: dict[ReviewItem, ReviewState], now: float
) -> dict[Spot, Mastery]:
    """A cell is known as well as its weakest answer, and is at best being learnt until all are."""
    levels: dict[Spot, list[Mastery]] = {}
    for item in items:
        levels.setdefault(item.spot, []).append(_level(memories.get(item), now))
    return {
        spot: min(level or Mastery.LEARNING for level in found) if any(found) else Mastery.UNSEEN
        for spot, found in levels.items()
    }


def pattern_mastery(
    course: ChartQuestions, memories: dict[ReviewItem, ReviewState]
) -> dict[Pattern, Mastery]:
    """A pattern is known once each of its moves has been answered right, and no miss is left."""

    def level(pattern: Pattern) -> Mastery:
        family = list(filter(course.is_plain, course.families[pattern]))
        seen = {item: memories[item] for item in family if item in memories}
        if not seen:
            return Mastery.UNSEEN
        if any(memory.missed for memory in seen.values()):
            return Mastery.MISSED
        if {item.answer for item in family} != {item.answer for item in seen}:
            return Mastery.LEARNING
        solid = all(memory.stability >= _SOLID_DAYS for memory in seen.values())
        return Mastery.SOLID if solid else Mastery.KNOWN

    return {pattern: level(pattern) for pattern in course.families}


def known(patterns: Mapping[Pattern, Mastery]) -> int:
    return sum(level >= Mastery.KNOWN for level in patterns.values())


def needed(patterns: Mapping[Pattern, Mastery]) -> int:
    """How many to know before the exam is worth sitting. Anyone has a slip or two outstanding."""
    return len(patterns) - 2


def _level(memory: ReviewState | None, now: float) -> Mastery:
    if memory is None:
        return Mastery.UNSEEN
    if memory.missed:
        return Mastery.MISSED
    if memory.is_due(now) or memory.stability < 2:
        return Mastery.LEARNING
    return Mastery.SOLID if memory.stability >= _SOLID_DAYS else Mastery.KNOWN


_BACKLOG = 20
"""With this much due, a drill comes before a new lesson."""


class NextStep(StrEnum):
    LEARN = auto()
    DRILL = auto()
    EXAM = auto()
    REHEARSE = auto()
    READY = auto()


class Today(NamedTuple):
    step: NextStep
    course: CourseProgress
    outlook: ReviewOutlook
    streak_days: int
    mastery: dict[Spot, Mastery]
    patterns: dict[Pattern, Mastery]
    skill: Skill | None
    decisions_wanted: int
    """How many more decisions it takes before there is a `skill`."""

    @property
    def lessons_done(self) -> int:
        return self.course.done

    @property
    def lessons_total(self) -> int:
        return len(self.course.statuses)


def today(db: Database, rules: Rules, chart: Chart, now: float) -> Today:
    found, memories = course_progress(db, rules, chart), ReviewSchedule(db).of(STRATEGY)
    course = ChartQuestions(rules, chart, spots_for(chart))
    ahead, patterns = outlook(course.importance, memories, now), pattern_mastery(course, memories)
    unmended = found.failed_exam and DrillLog(db).latest_drill() == DrillKind.EXAM
    step = _next_step(found, ahead.due, known(patterns) >= needed(patterns) and not unmended)
    days = streak(LessonLog(db).days(), day_of(now))
    cells = mastery(course.importance, memories, now)
    skill = recent_skill(db)
    wanted = 0 if skill else decisions_wanted(db)
    return Today(step, found, ahead, days, cells, patterns, skill, wanted)


def _next_step(found: CourseProgress, due: int, fit_for_exam: bool) -> NextStep:
    if found.readiness.ready:
        return NextStep.READY
    if found.readiness.exam_begun:
        return NextStep.EXAM
    if found.new_table:
        return NextStep.LEARN
    if found.readiness.step is ReadyStep.REHEARSAL:
        return NextStep.LEARN if found.next else NextStep.REHEARSE
    if fit_for_exam or (found.has_done(Topic.EXAM) and not found.failed_exam):
        return NextStep.EXAM
    teaches = found.next and found.next.topic not in (Topic.EXAM, Topic.TRIP)
    return NextStep.LEARN if teaches and due < _BACKLOG else NextStep.DRILL


def streak(days: Collection[date], current: date) -> int:
    """Days in a row with some play or study. It holds until a whole day has been missed."""
    last = current if current in days else current - timedelta(1)
    return next(run for run in count() if last - timedelta(run) not in days)
