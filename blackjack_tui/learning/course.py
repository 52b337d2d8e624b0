"""The course for one table: the game, its patterns in order of value, the exam, and the trip."""

from collections.abc import Iterable
from contextlib import suppress
from enum import StrEnum, auto
from itertools import pairwise
from typing import NamedTuple

from blackjack_tui.runtime.context import Context
from blackjack_tui.solver.chart import INSURANCE, ROWS, SPOTS, Chart, Spot
from blackjack_tui.store.casino_log import rehearsed
from blackjack_tui.store.database import Database, StoreError
from blackjack_tui.store.drill_log import DrillLog
from blackjack_tui.store.lesson_log import EXAM, LessonLog
from blackjack_tui.strategy.patterns import Pattern, pattern_of, patterns_of

PATTERN_LESSONS = 6
SKIPPED = -1
"""The step at which a skipped lesson is kept."""
_EVERY_ROW = {*ROWS, INSURANCE.row}


class Topic(StrEnum):
    GAME = auto()
    PATTERNS = auto()
    EXAM = EXAM
    TRIP = auto()
    NEW_TABLE = auto()
    """No part of the numbered course: it comes when the rules change."""


class Lesson(NamedTuple):
    number: int
    topic: Topic
    patterns: tuple[Pattern, ...] = ()

    @property
    def name(self) -> str:
        """What its end is stored under, which holds at any table."""
        return f"lesson {self.number}" if self.topic is Topic.PATTERNS else self.topic

    @property
    def key(self) -> str:
        """What the place in it is stored under, which holds only for these patterns."""
        patterns = " & ".join(map(pattern_key, self.patterns))
        if self.topic is Topic.NEW_TABLE:
            return f"{self.topic} {patterns}"
        return patterns or self.topic


class Status(StrEnum):
    NEW = auto()
    BEGUN = auto()
    SKIPPED = auto()
    DONE = auto()


class Standing(NamedTuple):
    """How far a player has got, at one table."""

    statuses: dict[Lesson, Status]
    changed: list[Spot]
    """The cells whose play has changed with the rules, and has not been answered right since."""
    new_table: Lesson | None
    """The patterns of finished lessons that are not as the player learnt them."""
    exam: bool | None
    """Whether the latest exam was a pass. None with none on record, as for a pass of old."""
    rehearsed: bool

    def lesson_on(self, topic: Topic) -> Lesson:
        return next(lesson for lesson in self.statuses if lesson.topic is topic)

    def has_done(self, topic: Topic) -> bool:
        return self.statuses[self.lesson_on(topic)] is Status.DONE

    @property
    def done(self) -> int:
        return list(self.statuses.values()).count(Status.DONE)

    @property
    def next(self) -> Lesson | None:
        """A new table's, one that was begun, or the first that is new and has not been outgrown."""
        left = list(self.statuses)
        if any(self.statuses[lesson] is Status.DONE for lesson in left):
            left.remove(self.lesson_on(Topic.GAME))
        if self.has_done(Topic.EXAM):
            left = [self.lesson_on(Topic.TRIP)]
        begun = [lesson for lesson in left if self.statuses[lesson] is Status.BEGUN]
        new = [lesson for lesson in left if self.statuses[lesson] is Status.NEW]
        return self.new_table or next(iter(begun + new), None)

    @property
    def ready(self) -> bool:
        return bool(self.exam) and self.rehearsed and self.new_table is None


def lessons_for(chart: Chart) -> list[Lesson]:
    patterns = patterns_of(chart)
    # Rounding down leaves the first lessons, which matter most, the fewest patterns.
    cuts = [len(patterns) * n // PATTERN_LESSONS for n in range(PATTERN_LESSONS + 1)]
    shares = [(Topic.PATTERNS, tuple(patterns[start:end])) for start, end in pairwise(cuts)]
    parts = [(Topic.GAME, ()), *shares, (Topic.EXAM, ()), (Topic.TRIP, ())]
    return [Lesson(number, *part) for number, part in enumerate(parts, 1)]


def pattern_key(pattern: Pattern) -> str:
    """Such as "hard 13, hard 14: stand v 2,3; hit"."""
    turns = (f"{move} v {','.join(map(str, ups))}" for move, ups in pattern.turns)
    return f"{', '.join(pattern.rows)}: {'; '.join([*turns, pattern.otherwise or 'play on'])}"


def standing(db: Database, chart: Chart) -> Standing:
    log, lessons = LessonLog(db), lessons_for(chart)
    steps, passed = log.steps(), log.passed()
    taught = _subjects(passed)

    def status(lesson: Lesson) -> Status:
        if lesson.name in passed or _covered(lesson, passed):
            return Status.DONE
        step = steps.get(lesson.key)
        if step == SKIPPED:
            return Status.SKIPPED
        return Status.BEGUN if step else Status.NEW

    statuses = {lesson: status(lesson) for lesson in lessons}
    done = [lesson for lesson in lessons if statuses[lesson] is Status.DONE]
    # Older files have only the patterns, which another table would share out otherwise.
    with suppress(StoreError):
        log.mark_kept({lesson.name for lesson in done} - passed)
    held = [pattern for lesson in done for pattern in lesson.patterns]
    untaught = [p for p in held if not p.surrenders and not taught.issuperset(p.rows)]
    if Topic.EXAM in passed:
        held, untaught = list(patterns_of(chart)), []
    differing = DrillLog(db).changed_cells(chart_codes(chart))
    changed = [spot for spot in SPOTS if spot in differing]
    news = {*untaught, *(pattern_of(chart, spot) for spot in changed)}
    owed = tuple(pattern for pattern in held if pattern in news)
    new_table = Lesson(0, Topic.NEW_TABLE, owed)
    is_owed = owed and steps.get(new_table.key) != SKIPPED
    return Standing(
        statuses, changed, new_table if is_owed else None, log.latest_exam(), rehearsed(db)
    )


def chart_codes(chart: Chart) -> dict[tuple[str, int], str]:
    return {spot: chart.code(spot) for spot in SPOTS}


def finish_trip(context: Context) -> None:
    """The last lesson, which has a screen of its own, was played to its end."""
    LessonLog(context.db).mark_passed([Topic.TRIP], context.clock.wall())


def _subjects(keys: Iterable[str]) -> set[str]:
    """The rows whose play these patterns gave, at whichever table."""
    plays = (key for key in keys if not key.endswith("play on"))
    return {row for key in plays for row in key.partition(":")[0].split(", ")}


def _covered(lesson: Lesson, passed: set[str]) -> bool:
    """Its patterns were learnt as they are, or else the whole chart was, at another table."""
    if not lesson.patterns:
        return False
    return passed.issuperset(map(pattern_key, lesson.patterns)) or _subjects(passed) >= _EVERY_ROW
