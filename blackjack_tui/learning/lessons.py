"""The course's sittings. Each keeps its place as it goes, so that it can be left at any point."""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum, auto
from itertools import chain, cycle, islice, pairwise, takewhile
from typing import NamedTuple

from blackjack_tui.engine.cards import TEN
from blackjack_tui.learning.chart_items import ChartItems, Question
from blackjack_tui.learning.course import Lesson, lessons_for, pattern_key
from blackjack_tui.learning.drills import DrillKind, DrillPlan
from blackjack_tui.learning.exam_paper import TEST_OUT, Paper
from blackjack_tui.learning.first_lesson import BETS, CLOSING, Beat, beats, opening, scenes_for
from blackjack_tui.learning.hand_drills import GLANCE, Answered, HandSitting, PaperSitting
from blackjack_tui.learning.schedule import STRATEGY, Item
from blackjack_tui.runtime.context import Context
from blackjack_tui.solver.chart import UP_CARDS, Spot
from blackjack_tui.store.lesson_log import LessonLog
from blackjack_tui.strategy.patterns import Pattern, pattern_of, worth

_TRIALS = 4
"""How many hands try a new pattern, unless it has no edge, or many."""
_REVISED = 3
"""How many hands from earlier lessons are mixed with those asked from memory."""
_CHANGES = 3
"""How many of a pattern's changed cells a new table's lesson asks."""
_KNOWS_THE_GAME = 2 / 3
"""The share of the test that excuses a player from the first lesson."""


class GameLesson:
    """The first lesson. It goes from beat to beat, and is taken up again at a round's start."""

    def __init__(self, context: Context, lesson: Lesson) -> None:
        self.lesson, self.settings = lesson, context.preferences.settings
        self._clock, self._log = context.clock, LessonLog(context.db)
        self._scenes = scenes_for(self.settings.rules)
        self.length = len(self._scenes)
        self.done = self._log.step_in(lesson.key, self.length)
        self.bet = BETS[0]
        self._beats = self._scene()
        self.beat = next(self._beats)

    @property
    def over(self) -> bool:
        return self.done >= self.length

    def go_on(self) -> None:
        if beat := next(self._beats, None):
            self.beat = beat
        elif self.done + 1 == self.length:
            self._log.mark_passed([self.lesson.name], self._clock.wall())
            self.done += 1
        else:
            self._log.mark_step(self.lesson.key, self.done + 1)
            self.done += 1
            self._beats = self._scene()
            self.beat = next(self._beats)

    def _scene(self) -> Iterator[Beat]:
        if not self.done:
            yield opening(self.settings.rules)
        yield from beats(self._scenes[self.done], self.settings.rules, self.bet)
        if self.done + 1 == self.length:
            yield CLOSING


class Stage(StrEnum):
    SHOWN = auto()
    """The hand comes with its pattern, its reason and its answer."""
    AGAIN = auto()
    """As shown, for a pattern that was missed."""
    TRIED = auto()
    """The pattern is in view."""
    UNAIDED = auto()


class Step(NamedTuple):
    stage: Stage
    pattern: Pattern
    item: Item

    @property
    def shows_answer(self) -> bool:
        return self.stage in (Stage.SHOWN, Stage.AGAIN)


class PatternLesson(HandSitting):
    """Each pattern is shown, tried, and then asked from memory on every side.

    A pattern with a miss there is taught again and asked afresh, until it has none.
    """

    def __init__(self, context: Context, lesson: Lesson) -> None:
        super().__init__(context, DrillPlan())
        self.lesson, self._lessons = lesson, LessonLog(context.db)
        self._steps: list[Step] = []
        self._done = self._taught = 0
        self._missed: dict[Pattern, Item] = {}
        self.step: Step
        """What the question on the table is."""

    @property
    def done(self) -> int:
        return self._done

    @property
    def before_surrender(self) -> bool:
        so_far = lessons_for(self.chart)[: self.lesson.number]
        taught = (pattern for lesson in so_far for pattern in lesson.patterns)
        return bool(so_far) and not any(pattern.surrenders for pattern in taught)

    @property
    def linger(self) -> float | None:
        """A hand that came with its reason has been read already. One that is tried waits."""
        if self.step.stage is Stage.UNAIDED:
            return super().linger
        return GLANCE if self.step.shows_answer and self.last and self.last.right else None

    def _prepare(self, course: ChartItems) -> None:
        self._items, patterns = course, self.lesson.patterns
        teaching = [step for pattern in patterns for step in self._teaching(pattern)]
        self._taught = len(teaching)
        self._done = self._lessons.step_in(self.lesson.key, self._taught + 1)
        passed = self._lessons.passed() if self._done else ()
        owed = [pattern for pattern in patterns if pattern_key(pattern) not in passed]
        self._steps = [*teaching[self._done :], *self._from_memory(owed or patterns)]
        self.length = self._done + len(self._steps)

    def _teaching(self, pattern: Pattern) -> list[Step]:
        first, *rest = trials(self._items, pattern)
        return [Step(Stage.SHOWN, pattern, first), *(Step(Stage.TRIED, pattern, i) for i in rest)]

    def _proofs(self, pattern: Pattern) -> list[Item]:
        """A hand on each side of it, at an edge if there is one, and one more for luck."""
        course, rng = self._items, self.context.rng
        sides = [[course.cases[case] for case in side] for side in course.sides(pattern)]
        found: list[Item] = []
        for side in islice(cycle(sides), len(sides) + 1):
            fresh = [item for item in side if item not in found] or side
            two_cards = [item for item in fresh if course.firsts[item.spot] == item] or fresh
            edges = [item for item in two_cards if course.places[item].edge]
            found.append(rng.choice(edges if edges and len(found) < len(sides) else two_cards))
        return found

    def _from_memory(self, patterns: Iterable[Pattern], revised: int = _REVISED) -> list[Step]:
        rng = self.context.rng
        before = (other for other in lessons_for(self.chart) if other.number < self.lesson.number)
        earlier = [pattern for lesson in before for pattern in lesson.patterns]
        steps = [Step(Stage.UNAIDED, p, item) for p in patterns for item in self._proofs(p)]
        for pattern in rng.sample(earlier, min(len(earlier), revised)):
            steps.append(Step(Stage.UNAIDED, pattern, self._proofs(pattern)[0]))
        return rng.sample(steps, len(steps))

    def _pick(self) -> Question:
        self.step = self._steps[0]
        return self._items.ask_first(self.step.item, self.context.rng)

    def _take(self, answered: Answered) -> None:
        """An answer read off the pattern is no sign of memory, though a miss is a miss."""
        (stage, pattern, item), now = self.step, self.context.clock.wall()
        missed, left = dict(self._missed), self._steps[1:]
        with self.context.db.transaction():
            self._lessons.mark_step(self.lesson.key, min(self._done + 1, self._taught))
            if stage is Stage.UNAIDED and pattern in self.lesson.patterns:
                if not answered.right:
                    missed[pattern] = item
                elif pattern not in missed and all(step.pattern != pattern for step in left):
                    self._mark_learnt(pattern)
            if not left and not missed:
                self._lessons.mark_step(self.lesson.key, 0)
                self._lessons.mark_passed([self.lesson.name], now)
            if stage is Stage.UNAIDED:
                super()._take(answered)
            elif not answered.right:
                self._memories.note(STRATEGY, item, False, now)
        if missed and not left:
            left = [Step(Stage.AGAIN, *miss) for miss in missed.items()]
            left += self._from_memory(missed, revised=1)
            missed = {}
        self._steps, self._missed = left, missed
        self._done += 1
        self.length = self._done + len(left)

    def _mark_learnt(self, pattern: Pattern) -> None:
        self._lessons.mark_passed([pattern_key(pattern)], self.context.clock.wall())
        self.log.settle(pattern.spots)


class NewTableLesson(PatternLesson):
    """Only the plays that differ: one is shown for each pattern, and then they are asked."""

    def __init__(self, context: Context, lesson: Lesson, changed: Sequence[Spot]) -> None:
        super().__init__(context, lesson)
        self._cells = changed

    def _teaching(self, pattern: Pattern) -> list[Step]:
        changes = self._changes(pattern)
        return [Step(Stage.SHOWN, pattern, changes[0])] if changes else super()._teaching(pattern)

    def _proofs(self, pattern: Pattern) -> list[Item]:
        return self._changes(pattern) or super()._proofs(pattern)

    def _changes(self, pattern: Pattern) -> list[Item]:
        """The most valuable first. Where a Charlie changes a cell, that is what is asked."""
        course = self._items
        charlie = {item.spot: item for item in course.worth if not course.is_plain(item)}
        spots = [spot for spot in self._cells if pattern_of(self.chart, spot) == pattern]
        spots.sort(key=lambda spot: -worth(self.chart, [spot]))
        items = course.firsts | charlie
        return [items[spot] for spot in spots if spot in items][:_CHANGES]


class Placement(PaperSitting):
    """Testing out: a shorter paper, which excuses a player from lessons and never from the exam."""

    def __init__(self, context: Context) -> None:
        super().__init__(context, DrillPlan(DrillKind.EXAM))

    @property
    def excused(self) -> list[Lesson]:
        return excused_by(self.paper)

    def _paper_for(self, course: ChartItems) -> Paper:
        return Paper.blank(course, TEST_OUT).draw(self.context.rng)

    def _keep(self, paper: Paper) -> None:
        for lesson in excused_by(paper):
            names = [lesson.name, *map(pattern_key, lesson.patterns)]
            LessonLog(self.context.db).mark_passed(names, self.context.clock.wall())
            self.log.settle(chain.from_iterable(pattern.spots for pattern in lesson.patterns))


def excused_by(paper: Paper) -> list[Lesson]:
    """The lessons that show no gap. Among many misses that may be luck, so only the first do."""
    if not paper.finished:
        return []
    game, *lessons = lessons_for(paper.items.chart)
    weak = set(paper.to_mend())

    def known(lesson: Lesson) -> bool:
        return bool(lesson.patterns) and weak.isdisjoint(lesson.patterns)

    excused = list(takewhile(known, lessons) if paper.too_many_misses else filter(known, lessons))
    if len(paper.misses) <= (1 - _KNOWS_THE_GAME) * len(paper.answers):
        return [game, *excused]
    return excused


def trials(course: ChartItems, pattern: Pattern) -> list[Item]:
    """Hands that try a pattern: both sides of each edge, on different rows where it has several."""
    first = course.firsts
    if len(pattern.spots) == 1 and not pattern.surrenders:
        return [first[pattern.spots[0]]]
    rows = sorted(pattern.rows, key=lambda r: -worth(course.chart, [Spot(r, u) for u in UP_CARDS]))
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
