"""The course for the table in force: its lessons, how far the player has got, and what is next.

It runs from the rules of the game, through the chart's patterns, to the exam and the trip.
"""

from collections.abc import Callable, Collection, Mapping
from enum import StrEnum, auto
from typing import NamedTuple

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.cards import ACE, TEN
from blackjack_tui.engine.rules import Rules
from blackjack_tui.play.context import Context
from blackjack_tui.solver.chart import SPOTS, Chart, Spot
from blackjack_tui.solver.rows import Section
from blackjack_tui.store.database import Database
from blackjack_tui.store.training_log import SKIPPED, DrillLog, LessonLog
from blackjack_tui.strategy.patterns import NO_INSURANCE, Pattern, pattern_of, patterns_of
from blackjack_tui.training.skill import Readiness, ReadyStep, readiness

LEARNT = 1000
"""The step at which a pattern is kept, from when it is known by heart until its lesson ends."""
EASY_PAIRS = (ACE, 8, 5, TEN)
"""At most tables these pairs are always split or never split, so they are taught first."""


class Topic(StrEnum):
    """The lessons, in their order."""

    GAME = auto()
    STAND_OR_HIT = auto()
    DOUBLE = auto()
    SPLIT = auto()
    OTHER_PAIRS = auto()
    SOFT = auto()
    SURRENDER = auto()
    """This lesson has insurance too, which is all of it at a table without surrender."""
    EXAM = auto()
    TRIP = auto()
    NEW_TABLE = auto()
    """This lesson has no number. It comes when the rules change a play that was learnt."""


class Lesson(NamedTuple):
    number: int
    topic: Topic
    patterns: tuple[Pattern, ...] = ()

    @property
    def name(self) -> str:
        """What the lesson is stored under. A numbered lesson has the same name at every table."""
        if self.topic is Topic.NEW_TABLE:
            return f"{self.topic} {' & '.join(map(pattern_key, self.patterns))}"
        return self.topic

    def place_name(self, pattern: Pattern) -> str:
        """What the player's place in one of the lesson's patterns is stored under."""
        return f"{self.topic}: {pattern_key(pattern)}"

    def learnt(self, steps: Mapping[str, int], passed: Collection[str]) -> list[Pattern]:
        """The patterns that need no more teaching. A lesson that is taken again teaches all."""
        earlier = [pattern for pattern in self.patterns if pattern_key(pattern) in passed]
        if self.topic is Topic.NEW_TABLE or self.is_done(passed):
            earlier = []
        return [p for p in self.patterns if p in earlier or steps.get(self.place_name(p)) == LEARNT]

    def is_done(self, passed: Collection[str]) -> bool:
        keys = [pattern_key(pattern) for pattern in self.patterns]
        return self.name in passed or (bool(keys) and all(key in passed for key in keys))


class LessonStatus(StrEnum):
    NEW = auto()
    BEGUN = auto()
    SKIPPED = auto()
    DONE = auto()


class CourseProgress(NamedTuple):
    """How far a player has got with the course, at one table."""

    statuses: dict[Lesson, LessonStatus]
    changed: list[Spot]
    """The cells whose play has changed with the rules, and has not been answered right since."""
    new_table: Lesson | None
    """The lesson on the patterns of finished lessons that are played otherwise at this table."""
    readiness: Readiness

    def lesson_on(self, topic: Topic) -> Lesson:
        return next(lesson for lesson in self.statuses if lesson.topic is topic)

    def has_done(self, topic: Topic) -> bool:
        return self.statuses[self.lesson_on(topic)] is LessonStatus.DONE

    @property
    def done(self) -> int:
        return list(self.statuses.values()).count(LessonStatus.DONE)

    @property
    def failed_exam(self) -> bool:
        """Whether the latest exam that holds for this table was a fail."""
        return self.readiness.exam is not None and not self.readiness.exam.passed

    @property
    def next(self) -> Lesson | None:
        """A new table's lesson, one that was begun, or else the first that is still needed."""
        if self.new_table:
            return self.new_table
        left = list(self.statuses)
        if self.done:
            left.remove(self.lesson_on(Topic.GAME))
        if self.has_done(Topic.EXAM):
            left = [self.lesson_on(Topic.TRIP)]
        begun = [lesson for lesson in left if self.statuses[lesson] is LessonStatus.BEGUN]
        new = [lesson for lesson in left if self.statuses[lesson] is LessonStatus.NEW]
        return next(iter(begun + new), None)


def lessons_for(chart: Chart) -> list[Lesson]:
    """The numbered lessons. In each, patterns with one move come first, then the most valuable."""
    patterns = sorted(patterns_of(chart), key=lambda p: (p == NO_INSURANCE, bool(p.turns)))
    topics = [topic for topic in Topic if topic is not Topic.NEW_TABLE]
    return [
        Lesson(number, topic, tuple(p for p in patterns if _topic_of(p) is topic))
        for number, topic in enumerate(topics, 1)
    ]


def _topic_of(pattern: Pattern) -> Topic:
    if pattern.surrenders or pattern == NO_INSURANCE:
        return Topic.SURRENDER
    if pattern.rows[0].section is Section.SOFT:
        return Topic.SOFT
    if pattern.rows[0].section is Section.PAIR:
        easy = any(row.number in EASY_PAIRS for row in pattern.rows)
        return Topic.SPLIT if easy else Topic.OTHER_PAIRS
    doubles = any(move is Move.DOUBLE for move, _ in pattern.turns)
    return Topic.DOUBLE if doubles else Topic.STAND_OR_HIT


def pattern_key(pattern: Pattern) -> str:
    """What a pattern is stored under, such as "hard 13, hard 14: stand v 2,3; hit"."""
    turns = (f"{move} v {','.join(map(str, ups))}" for move, ups in pattern.turns)
    return f"{', '.join(pattern.rows)}: {'; '.join([*turns, pattern.otherwise or 'play on'])}"


def chart_codes(chart: Chart) -> dict[tuple[str, int], str]:
    return {spot: chart.code(spot) for spot in SPOTS}


def course_progress(db: Database, rules: Rules, chart: Chart) -> CourseProgress:
    log, ready = LessonLog(db), readiness(db, rules, chart)
    steps, passed = log.steps(), log.passed()

    def status(lesson: Lesson) -> LessonStatus:
        if lesson.is_done(passed):
            return LessonStatus.DONE
        if lesson.topic is Topic.EXAM and ready.exam_begun:
            return LessonStatus.BEGUN
        if steps.get(lesson.name) == SKIPPED:
            return LessonStatus.SKIPPED
        places = (lesson.name, *map(lesson.place_name, lesson.patterns))
        begun = any(steps.get(place) for place in places) or lesson.learnt(steps, passed)
        return LessonStatus.BEGUN if begun else LessonStatus.NEW

    statuses = {lesson: status(lesson) for lesson in lessons_for(chart)}
    differing = DrillLog(db).changed_cells(chart_codes(chart))
    changed = [spot for spot in SPOTS if spot in differing]
    held = [
        pattern
        for lesson in statuses
        for pattern in lesson.patterns
        if statuses[lesson] is LessonStatus.DONE or Topic.EXAM in passed
    ]
    new_table = _new_table_lesson(held, {pattern_of(chart, spot) for spot in changed}, steps)
    # Skipping the differences makes nobody ready, so that lesson stays until it is taken.
    skipped = new_table and steps.get(new_table.name) == SKIPPED
    if skipped and ready.step is not ReadyStep.DIFFERENCES:
        new_table = None
    return CourseProgress(statuses, changed, new_table, ready)


def _new_table_lesson(
    held: list[Pattern], changed: set[Pattern], steps: Mapping[str, int]
) -> Lesson | None:
    """A pattern stays in the lesson once it has been begun, so that the lesson resumes whole."""
    if changed.isdisjoint(held):
        return None
    lesson = Lesson(0, Topic.NEW_TABLE)
    owed = (p for p in held if p in changed or steps.get(lesson.place_name(p)))
    return lesson._replace(patterns=tuple(owed))


def finish_lesson(context: Context, lesson: Lesson) -> None:
    """Mark a lesson and its patterns as learnt, as this table plays them."""
    log = LessonLog(context.db)
    with context.db.transaction():
        log.forget_places(lesson.topic)
        names = [] if lesson.topic is Topic.NEW_TABLE else [lesson.name]
        log.mark_passed([*names, *map(pattern_key, lesson.patterns)], context.clock.wall())
        DrillLog(context.db).settle(spot for pattern in lesson.patterns for spot in pattern.spots)


def finish_lessons_by_exam(
    context: Context, chart: Chart, passed: bool, knows: Callable[[tuple[Pattern, ...]], bool]
) -> list[Lesson]:
    """Finish the lessons that an exam showed to be known, and return those that have patterns.

    A pass shows that of all of them. After a fail, `knows` is asked about each lesson's patterns.
    """
    game, *lessons, exam, _ = lessons_for(chart)
    excused = [lesson for lesson in lessons if passed or knows(lesson.patterns)]
    with context.db.transaction():
        DrillLog(context.db).adopt_chart(chart_codes(chart))
        for lesson in [game, *excused, exam] if passed else excused:
            finish_lesson(context, lesson)
    return excused


def finish_trip(context: Context) -> None:
    """The last lesson, which has a screen of its own, was played to its end."""
    LessonLog(context.db).mark_passed([Topic.TRIP], context.clock.wall())
