"""The drills of one decision a hand: which hand comes next, and the coach's figures for it."""

from collections import Counter, deque
from collections.abc import Callable, Collection, Hashable, Mapping
from contextlib import suppress
from functools import partial
from math import sqrt
from typing import NamedTuple

from blackjack_tui.counting.systems import System
from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.cards import DECK, VALUES
from blackjack_tui.engine.legal import legal_moves
from blackjack_tui.engine.state import View
from blackjack_tui.play.context import Context
from blackjack_tui.play.solving import Solver
from blackjack_tui.solver.chart import Chart, Spot
from blackjack_tui.solver.results import Analysis
from blackjack_tui.solver.rows import Row
from blackjack_tui.store.database import StoreError
from blackjack_tui.store.review_schedule import (
    QUICK,
    STRATEGY,
    ReviewItem,
    ReviewState,
    day_of,
    deviations_course,
    question_name,
)
from blackjack_tui.store.training_log import DrillAnswer, ReviewSchedule
from blackjack_tui.strategy.advice import Advice, Strategy, StrategyOptions, advise
from blackjack_tui.strategy.patterns import Pattern
from blackjack_tui.training.course import chart_codes
from blackjack_tui.training.drill_plan import DrillKind, DrillPlan
from blackjack_tui.training.drills import DrillSession
from blackjack_tui.training.questions import (
    ChartQuestions,
    HandQuestion,
    IndexQuestions,
    PlaceInPattern,
    QuestionSource,
    spots_for,
)
from blackjack_tui.training.today import Mastery, ReviewOutlook, outlook, pattern_mastery

_Advised = Callable[[Advice], object]


def from_full_shoe(solver: Solver, view: View, done: _Advised) -> None:
    """Only the cards on the table count as seen."""
    fresh = view._replace(seen=view.face_up, shoe_size=view.rules.decks * len(DECK))

    def analyse(strategy: Strategy) -> None:
        solver.analysis(fresh, lambda found: done(advise(fresh, found, strategy)))

    solver.strategy(StrategyOptions(view.rules), analyse)


def at_count(
    solver: Solver, chart: Chart, asked: HandQuestion, system: System, done: _Advised
) -> None:
    """From the shoe that is typical of the question's count."""

    def analysed(found: Analysis) -> None:
        plain = advise(asked.view, found, Strategy(StrategyOptions(asked.view.rules), chart))
        ruled = plain._replace(right_move=asked.answer, allowed=frozenset({asked.answer}))
        done(ruled._replace(play=asked.play, true_count=asked.true_count))

    solver.in_background(partial(_analyse_at, asked.view, system, asked.true_count), analysed)


def _analyse_at(view: View, system: System, count: int) -> Analysis:
    import numpy as np

    from blackjack_tui.solver.decision import analyse
    from blackjack_tui.solver.indexing import expected_shoe

    rules, values = view.rules, [card.value for card in view.face_up]
    spread = StrategyOptions(rules, system).spread
    # A true count is rounded down, so it stands for the whole step above it.
    true = spread.true_at(count + 0.5 if spread.balanced else count)
    on_table = np.array([values.count(value) for value in VALUES], dtype=np.float64)
    unseen = expected_shoe(rules, spread.tags, on_table, true)
    return analyse(rules, tuple(values[:-1]), values[-1], unseen, legal_moves(view))


RETRY_AFTER = 3
"""How many other questions come between a miss and its follow-up."""
MOST_ASKED = 2
"""How often a cell may come in one sitting, while there are others to ask."""
_FOLLOW_UPS = 3
"""How many of a pattern's misses are followed up, lest one pattern fill the sitting."""
_EDGE = 2.0
"""How much more an edge is worth asking than a middle."""
_NEW_EVERY = 6
"""With nothing due, one question in this many is new, so that the rarest cells are reached."""


class QuestionPicker:
    """Orders one sitting: follow-ups to misses, changed cells, due items, then the rest."""

    def __init__(
        self,
        importance: Mapping[ReviewItem, float],
        memories: dict[ReviewItem, ReviewState],
        changed: Collection[Spot] = (),
        places: Mapping[ReviewItem, PlaceInPattern] | None = None,
    ) -> None:
        """Without `places`, each item stands alone and a miss comes back as itself."""
        self.memories = memories
        self._places = places or {item: PlaceInPattern(item, False, ()) for item in importance}
        self._weights = {
            item: value * (_EDGE if self._places[item].edge else 1)
            for item, value in importance.items()
        }
        self._changed = {item for item in importance if item.spot in changed}
        cells = len({item.spot for item in importance})
        self._recent: deque[Spot] = deque(maxlen=min(RETRY_AFTER, max(cells - 1, 0)))
        self._asked: Counter[Spot] = Counter()
        self._patterns: Counter[Hashable] = Counter()
        self._slips: Counter[Hashable] = Counter()
        self._missed: deque[tuple[int, ReviewItem]] = deque()
        self._since_new = 0

    def next(self, now: float) -> ReviewItem:
        while self._missed and self._missed[0][0] + RETRY_AFTER <= self._asked.total():
            if follow_up := self._follow_up(self._missed.popleft()[1]):
                return follow_up
        rested = [item for item in self._weights if item.spot not in self._recent]
        return max(rested, key=lambda item: self._urgency(item, now))

    def record(self, item: ReviewItem, memory: ReviewState) -> None:
        """Take in the result of `review` for the item that was just asked."""
        self._since_new = self._since_new + 1 if item in self.memories else 0
        self.memories[item] = memory
        pattern = self._places[item].pattern
        self._recent.append(item.spot)
        self._asked[item.spot] += 1
        self._patterns[pattern] += 1
        self._changed.discard(item)
        if memory.missed and self._slips[pattern] < _FOLLOW_UPS:
            self._slips[pattern] += 1
            self._missed.append((self._asked.total(), item))

    def _follow_up(self, missed: ReviewItem) -> ReviewItem | None:
        """A neighbour shows that the pattern was learnt; the same cell, only that it was seen."""
        near = (item for item in self._places[missed].neighbours if item in self._weights)
        fresh = (item for item in near if not self._asked[item.spot])
        again = missed in self._weights and self._asked[missed.spot] < MOST_ASKED
        return next(fresh, missed if again and missed.spot not in self._recent else None)

    def _urgency(self, item: ReviewItem, now: float) -> tuple[int, int, float]:
        memory = self.memories.get(item)
        # Each question from a pattern makes the next less pressing, so that patterns are mixed.
        weight = self._weights[item] / sqrt(1 + self._patterns[self._places[item].pattern])
        if item in self._changed:
            rank = 3
        elif memory is None:
            rank = 1 if self._since_new + 1 >= _NEW_EVERY else 0
        elif memory.is_due(now):
            rank = 2
        else:
            days = (day_of(now) - day_of(memory.reviewed)).days
            rank, weight = 0, weight * days / memory.stability
        return -self._asked[item.spot], rank, weight


GLANCE, _READ = 0.9, 3.0
"""Seconds that a right answer's verdict stays: after a quick answer, and after a hesitant one."""


class AnsweredHand(NamedTuple):
    question: HandQuestion
    move: Move

    @property
    def right(self) -> bool:
        return self.move is self.question.answer


class HandDrillSession(DrillSession):
    """Hands from a course, in the order that its schedule picks. It waits for its strategy."""

    silent = False
    """No verdict is given until the end."""

    def __init__(self, context: Context, plan: DrillPlan) -> None:
        super().__init__(context, plan, context.preferences.settings.drill_length)
        self.counted = plan.kind is DrillKind.DEVIATIONS
        self._name = deviations_course(plan.system) if self.counted else STRATEGY
        self._memories = ReviewSchedule(context.db)
        self._advice: dict[HandQuestion, Advice] = {}
        self.ready = False
        self.misses: list[AnsweredHand] = []
        self.last: AnsweredHand | None = None
        self.question: HandQuestion

    @property
    def shows_totals(self) -> bool:
        return self.context.preferences.settings.totals and not self.silent

    @property
    def linger(self) -> float | None:
        """How long the last verdict stays by itself. None leaves it to the player."""
        if self.last is None or not self.last.right:
            return None
        return GLANCE if self.answers[-1].seconds <= QUICK else _READ

    def start(self) -> None:
        options = self.context.preferences.strategy_options(system=self.plan.system)
        self.context.solver.strategy(
            options._replace(system=options.system if self.counted else None), self._begin
        )

    def ask(self) -> HandQuestion:
        self.question = question = self._pick()
        if not self.silent:
            solver, advised = self.context.solver, partial(self._advised, question)
            if question.play:
                at_count(solver, self.chart, question, self.plan.system, advised)
            else:
                from_full_shoe(solver, question.view, advised)
        self.watch.restart()
        return question

    def answer(self, move: Move) -> bool:
        answered = AnsweredHand(self.question, move)
        self._take(answered)
        self.last = answered
        if not answered.right:
            self.misses.append(answered)
        return answered.right

    def advice(self, question: HandQuestion) -> Advice | None:
        """For a question that was asked, once the solver has answered."""
        return self._advice.get(question)

    def outlook(self) -> ReviewOutlook:
        return outlook(self._course.importance, self._picker.memories, self.context.clock.wall())

    def patterns(self) -> dict[Pattern, Mastery]:
        """Give the patterns of the whole chart, whatever part was drilled."""
        whole = ChartQuestions(self.question.view.rules, self.chart, spots_for(self.chart))
        return pattern_mastery(whole, self._picker.memories)

    def _pick(self) -> HandQuestion:
        return self._course.ask(self._picker.next(self.context.clock.wall()), self.context.rng)

    def _take(self, answered: AnsweredHand) -> None:
        question, move = answered
        asked = question_name(question.item.spot, question.true_count if question.play else None)
        self.record(asked, question.answer, move, answered.right)
        self._picker.record(question.item, self._memory)

    def _store_more(self, answer: DrillAnswer) -> None:
        item, now = self.question.item, self.context.clock.wall()
        self._memory = self._memories.note(self._name, item, answer.right, now, answer.seconds)
        if answer.right and not self.counted:
            self.log.settle([item.spot])

    def _begin(self, strategy: Strategy) -> None:
        self.chart, memories = strategy.chart, self._memories.of(self._name)
        self._course: QuestionSource
        if self.counted:
            self._course = IndexQuestions(strategy, self._spots())
            self._picker = QuestionPicker(self._course.importance, memories)
        else:
            self._course = course = ChartQuestions(
                strategy.options.rules, self.chart, self._spots()
            )
            self._picker = QuestionPicker(
                course.importance, memories, self._changed(), course.places
            )
            self._prepare(course)
        if not self._course.importance:
            self.length = 0
        self.ready = True
        if not self.over:
            self.ask()
        self.changed.tell()

    def _spots(self) -> Collection[Spot]:
        return self.plan.spots or spots_for(self.chart, self.plan.topics)

    def _prepare(self, course: ChartQuestions) -> None:
        """Settle what is asked, if the schedule is not to pick it."""

    def _changed(self) -> set[Spot]:
        codes = chart_codes(self.chart)
        # On failure, the first answer reports the disk.
        with suppress(StoreError):
            self.log.adopt_chart(codes)
        return {Spot(Row(row), up) for row, up in self.log.changed_cells(codes)}

    def _advised(self, question: HandQuestion, advice: Advice) -> None:
        self._advice[question] = advice
        self.changed.tell()


class Quiz(HandDrillSession):
    """`drill exam` with `--only` or `--length`: the player chose the hands, so it is no pass."""

    silent = True

    def _prepare(self, course: ChartQuestions) -> None:
        cases = course.most_valuable(self._spots(), self.plan.length)
        rng = self.context.rng
        self._questions = [course.ask_case(case, rng) for case in rng.sample(cases, len(cases))]
        self.length = len(cases)

    def _pick(self) -> HandQuestion:
        return self._questions[self.done]
