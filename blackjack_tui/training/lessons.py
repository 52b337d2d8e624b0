"""The lessons on the chart's patterns, and the list that begins any lesson.

Each keeps its place as it goes, so that it can be left at any point.
"""

from collections.abc import Iterable, Sequence
from enum import StrEnum, auto
from functools import partial
from itertools import cycle, islice, pairwise
from typing import NamedTuple

from blackjack_tui.engine.cards import TEN
from blackjack_tui.engine.rules import Rules
from blackjack_tui.play.context import Context
from blackjack_tui.play.solving import Signal
from blackjack_tui.solver.chart import UP_CARDS, Chart, Spot
from blackjack_tui.store.review_schedule import STRATEGY, ReviewItem
from blackjack_tui.store.training_log import SKIPPED, LessonLog
from blackjack_tui.strategy.patterns import Pattern, cost_of_not_knowing, pattern_of
from blackjack_tui.training.course import (
    LEARNT,
    CourseProgress,
    Lesson,
    Topic,
    course_progress,
    finish_lesson,
    lessons_for,
)
from blackjack_tui.training.drill_plan import DrillPlan
from blackjack_tui.training.first_lesson import GameLesson
from blackjack_tui.training.hand_drills import GLANCE, AnsweredHand, HandDrillSession
from blackjack_tui.training.questions import ChartQuestions, HandQuestion

_TRIALS = 4
"""How many hands try a new pattern, unless it has no edge, or many."""
_REVISED = 3
"""How many hands from earlier lessons are mixed with those asked from memory."""
_CHANGES = 3
"""How many of a pattern's changed cells a new table's lesson asks."""


class TeachingStage(StrEnum):
    SHOWN = auto()
    """The hand comes with its pattern, its reason and its answer."""
    AGAIN = auto()
    """A pattern that was missed is shown again."""
    TRIED = auto()
    """The pattern is in view."""
    UNAIDED = auto()


class LessonStep(NamedTuple):
    stage: TeachingStage
    pattern: Pattern
    item: ReviewItem

    @property
    def shows_answer(self) -> bool:
        return self.stage in (TeachingStage.SHOWN, TeachingStage.AGAIN)


class PatternLesson(HandDrillSession):
    """Each pattern is shown, tried, and then asked from memory on every side.

    A pattern with a miss there is taught again and asked afresh, until it has none.
    """

    def __init__(self, context: Context, lesson: Lesson) -> None:
        super().__init__(context, DrillPlan())
        self.lesson, self._lessons = lesson, LessonLog(context.db)
        self._steps: list[LessonStep] = []
        self._done = 0
        self._teaching_steps: dict[Pattern, int] = {}
        self._places: dict[Pattern, int] = {}
        """How many of each pattern's teaching steps have been taken, or else `LEARNT`."""
        self._missed: dict[Pattern, ReviewItem] = {}
        self.step: LessonStep
        """What the question on the table is."""

    @property
    def done(self) -> int:
        return self._done

    @property
    def learnt(self) -> int:
        """How many of the lesson's patterns have been answered from memory."""
        return list(self._places.values()).count(LEARNT)

    @property
    def share_done(self) -> float:
        """Being taught a pattern is half of its share. A miss takes nothing back."""
        shares = [
            1.0 if place == LEARNT else place / self._teaching_steps[pattern] / 2
            for pattern, place in self._places.items()
        ]
        return sum(shares) / len(shares)

    @property
    def before_surrender(self) -> bool:
        """Whether the course has yet to come to surrender."""
        return self.lesson.topic not in (Topic.SURRENDER, Topic.NEW_TABLE)

    @property
    def linger(self) -> float | None:
        """A hand that came with its reason has been read already. One that is tried waits."""
        if self.step.stage is TeachingStage.UNAIDED:
            return super().linger
        return GLANCE if self.step.shows_answer and self.last and self.last.right else None

    def _prepare(self, course: ChartQuestions) -> None:
        self._items, lesson, stored = course, self.lesson, self._lessons.steps()
        learnt = lesson.learnt(stored, self._lessons.passed())
        if len(learnt) == len(lesson.patterns):
            # The table has changed under a lesson that was left, and has more to ask.
            learnt = []
        for pattern in lesson.patterns:
            teaching = self._teaching(pattern)
            taken = min(stored.get(lesson.place_name(pattern), 0), len(teaching))
            self._teaching_steps[pattern] = len(teaching)
            self._places[pattern] = LEARNT if pattern in learnt else taken
            self._steps += teaching[self._places[pattern] :]
        self._steps += self._from_memory(p for p in lesson.patterns if p not in learnt)
        self.length = len(self._steps)

    def _teaching(self, pattern: Pattern) -> list[LessonStep]:
        first, *rest = trials(self._items, pattern)
        return [
            LessonStep(TeachingStage.SHOWN, pattern, first),
            *(LessonStep(TeachingStage.TRIED, pattern, i) for i in rest),
        ]

    def _proofs(self, pattern: Pattern) -> list[ReviewItem]:
        """A hand on each side of it, at an edge if there is one, and one more for luck."""
        course, rng = self._items, self.context.rng
        sides = [[course.cases[case] for case in side] for side in course.sides(pattern)]
        found: list[ReviewItem] = []
        for side in islice(cycle(sides), len(sides) + 1):
            fresh = [item for item in side if item not in found] or side
            two_cards = [item for item in fresh if course.firsts[item.spot] == item] or fresh
            edges = [item for item in two_cards if course.places[item].edge]
            found.append(rng.choice(edges if edges and len(found) < len(sides) else two_cards))
        return found

    def _from_memory(
        self, patterns: Iterable[Pattern], revised: int = _REVISED
    ) -> list[LessonStep]:
        rng = self.context.rng
        before = (other for other in lessons_for(self.chart) if other.number < self.lesson.number)
        earlier = [pattern for lesson in before for pattern in lesson.patterns]
        steps = [
            LessonStep(TeachingStage.UNAIDED, p, item) for p in patterns for item in self._proofs(p)
        ]
        for pattern in rng.sample(earlier, min(len(earlier), revised)):
            steps.append(LessonStep(TeachingStage.UNAIDED, pattern, self._proofs(pattern)[0]))
        return rng.sample(steps, len(steps))

    def _pick(self) -> HandQuestion:
        self.step = self._steps[0]
        return self._items.ask_first(self.step.item, self.context.rng)

    def _take(self, answered: AnsweredHand) -> None:
        """An answer read off the pattern is no sign of memory, though a miss is a miss."""
        (stage, pattern, item), now = self.step, self.context.clock.wall()
        places, missed, left = dict(self._places), dict(self._missed), self._steps[1:]
        if stage in (TeachingStage.SHOWN, TeachingStage.TRIED):
            places[pattern] += 1
        elif stage is TeachingStage.UNAIDED and places.get(pattern, LEARNT) != LEARNT:
            if not answered.right:
                missed[pattern] = item
            elif pattern not in missed and all(step.pattern != pattern for step in left):
                places[pattern] = LEARNT
        with self.context.db.transaction():
            self._store_places(places)
            if not left and not missed:
                finish_lesson(self.context, self.lesson)
            if stage is TeachingStage.UNAIDED:
                super()._take(answered)
            elif not answered.right:
                self._memories.note(STRATEGY, item, False, now)
        if missed and not left:
            left = [LessonStep(TeachingStage.AGAIN, *miss) for miss in missed.items()]
            left += self._from_memory(missed, revised=1)
            missed = {}
        self._steps, self._places, self._missed = left, places, missed
        self._done += 1
        self.length = self._done + len(left)

    def _store_places(self, places: dict[Pattern, int]) -> None:
        # A lesson that is being played is no longer skipped.
        self._lessons.mark_step(self.lesson.name, 0)
        for pattern, place in places.items():
            if place != self._places[pattern]:
                self._lessons.mark_step(self.lesson.place_name(pattern), place)


class NewTableLesson(PatternLesson):
    """Only the plays that differ: one is shown for each pattern, and then they are asked."""

    def __init__(self, context: Context, lesson: Lesson, changed: Sequence[Spot]) -> None:
        super().__init__(context, lesson)
        self._cells = changed

    def _teaching(self, pattern: Pattern) -> list[LessonStep]:
        changes = self._changes(pattern)
        return (
            [LessonStep(TeachingStage.SHOWN, pattern, changes[0])]
            if changes
            else super()._teaching(pattern)
        )

    def _proofs(self, pattern: Pattern) -> list[ReviewItem]:
        return self._changes(pattern) or super()._proofs(pattern)

    def _changes(self, pattern: Pattern) -> list[ReviewItem]:
        """The changed cells, most valuable first, each with any change that a Charlie makes."""
        course = self._items
        charlie = {item.spot: item for item in course.importance if not course.is_plain(item)}
        spots = [spot for spot in self._cells if pattern_of(self.chart, spot) == pattern]
        spots.sort(key=lambda spot: -cost_of_not_knowing(self.chart, [spot]))
        items = course.firsts | charlie
        return [items[spot] for spot in spots if spot in items][:_CHANGES]


def trials(course: ChartQuestions, pattern: Pattern) -> list[ReviewItem]:
    """Hands that try a pattern: both sides of each edge, on different rows where it has several."""
    first = course.firsts
    if len(pattern.spots) == 1 and not pattern.surrenders:
        return [first[pattern.spots[0]]]
    rows = sorted(
        pattern.rows,
        key=lambda r: -cost_of_not_knowing(course.chart, [Spot(r, u) for u in UP_CARDS]),
    )
    sides = {up: move for move, ups in pattern.turns for up in ups}
    edges = [pair for pair in pairwise(UP_CARDS) if sides.get(pair[0]) != sides.get(pair[1])]
    # The side that the sentence names comes first.
    ups = [up for pair in edges for up in sorted(pair, key=lambda up: up not in sides)]
    ups = list(dict.fromkeys(ups))
    spare = [up for up in (TEN, 2, 6) if up not in ups]
    ups += spare[: max(_TRIALS - len(ups), 0)]
    found = []
    for turn, up in enumerate(ups):
        spots = [Spot(rows[(turn + skip) % len(rows)], up) for skip in range(len(rows))]
        found += [first[s] for s in spots if pattern.surrenders or s in pattern.spots][:1]
    return found


class LessonList:
    """The course as its screen sees it: the player's progress, and a way into each lesson."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self.progress: CourseProgress | None = None
        """This is None until the chart is solved."""
        self.latest: GameLesson | PatternLesson | None = None
        self.changed = Signal()

    @property
    def rules(self) -> Rules:
        return self._context.preferences.settings.rules

    def look_up(self) -> None:
        """Call this again whenever the table, or the player's progress, may have changed."""
        if self.progress and self.progress.readiness.rules != self.rules:
            self.progress = None
        self._context.solver.chart(self.rules, partial(self._follow, self.rules))

    def begin(self, lesson: Lesson) -> GameLesson | PatternLesson:
        """Begin any lesson but the exam and the trip, which are also reached from elsewhere."""
        if lesson.topic is Topic.GAME:
            self.latest = GameLesson(self._context, lesson)
        elif lesson.topic is Topic.NEW_TABLE and self.progress:
            self.latest = NewTableLesson(self._context, lesson, self.progress.changed)
        else:
            self.latest = PatternLesson(self._context, lesson)
        return self.latest

    def skip(self, lesson: Lesson) -> None:
        self.latest = None
        LessonLog(self._context.db).mark_step(lesson.name, SKIPPED)
        self.look_up()

    def _follow(self, rules: Rules, chart: Chart) -> None:
        if rules == self.rules:
            self.progress = course_progress(self._context.db, rules, chart)
            self._context.tally.in_course = self.progress.next is not None
            self.changed.tell()
