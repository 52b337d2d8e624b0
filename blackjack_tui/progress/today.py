"""Today's next step, what is due, and the streak: one count of each, for every screen."""

from collections.abc import Collection
from datetime import date, timedelta
from enum import StrEnum, auto
from itertools import count
from typing import NamedTuple

from blackjack_tui.engine.rules import Rules
from blackjack_tui.learning.chart_items import ChartQuestions, spots_for
from blackjack_tui.learning.course import CourseProgress, Topic, course_progress
from blackjack_tui.learning.drills import DrillKind
from blackjack_tui.learning.mastery import (
    Mastery,
    ReviewOutlook,
    known,
    mastery,
    needed,
    outlook,
    pattern_mastery,
)
from blackjack_tui.learning.memories import ReviewSchedule
from blackjack_tui.learning.schedule import STRATEGY
from blackjack_tui.learning.skill import ReadyStep, Skill, decisions_wanted, recent_skill
from blackjack_tui.runtime.clock import day_of
from blackjack_tui.solver.chart import Chart, Spot
from blackjack_tui.store.database import Database
from blackjack_tui.store.drill_log import DrillLog
from blackjack_tui.store.lesson_log import LessonLog
from blackjack_tui.strategy.patterns import Pattern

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
