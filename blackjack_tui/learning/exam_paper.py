"""An exam's paper: which hands it asks, and what the answers show.

Most of it is drawn at the start, so that no likely and costly habit goes unasked. The last few
questions are a second look, which tells a slip from a gap and finds how far the gap goes.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Collection, Hashable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from heapq import nlargest
from itertools import chain
from random import Random
from typing import Any, NamedTuple

from blackjack_tui.engine.actions import Move
from blackjack_tui.learning.chart_items import Case, ChartQuestions
from blackjack_tui.learning.habits import Habit, cost_of, habits_at
from blackjack_tui.learning.hands import HandForm
from blackjack_tui.solver.chart import Spot
from blackjack_tui.solver.rows import Row, Section
from blackjack_tui.strategy.patterns import Pattern

Given = tuple[Case, Move]
_COSTLY = 0.0012
"""Bets a round. It is under the 0.15% that must be caught, as a habit's cost is an estimate."""
HARMLESS = 0.0005
"""What gaps may cost in all, and still pass."""
_TIER = 0.08
"""A habit is taken to be half as likely for each this much oddness."""
_REQUIRED = 1000.0
"""The weight of what a paper must cover. A habit's is its likelihood, which is under 1."""
_SWEEPS, _CHOICES, _WHIM = 6, 8, 1.3
"""Each hand is swapped so often, for one of so many, which may be this much worse than the best."""
_SIGN = 10
"""How much likelier a habit is for each miss that it explains."""
_TENS = [Case(Spot(Row.PAIR_T, up), HandForm.FIRST) for up in (5, 6)]
"""People split these far more often than the cost of it would lead one to guess."""
_DOUBLED = (Row.HARD_9, Row.HARD_10, Row.HARD_11)
"""Each is doubled by habit, so each has both its sides asked, even where they share a pattern."""
_LAST_LOOKS = 2
"""If there is room, misses are asked again before these, which are left for their neighbours."""


class Size(NamedTuple):
    drawn: int
    looks: int
    """The length of the second look."""
    slips: int
    """The most misses that a pass may have."""

    @property
    def length(self) -> int:
        return self.drawn + self.looks


EXAM = Size(74, 6, 5)
TEST_OUT = Size(50, 4, 3)


@dataclass(frozen=True)
class Paper:
    items: ChartQuestions
    size: Size
    habits: Mapping[Case, list[Habit]]
    """Those that would get each hand wrong."""
    drawn: tuple[Case, ...] = ()
    answers: tuple[Given, ...] = ()

    @classmethod
    def blank(cls, items: ChartQuestions, size: Size) -> "Paper":
        habits = defaultdict(list)
        for habit in habits_at(items):
            # With no second look, a miss is taken to reach no further than its own pattern.
            if size.looks or len(set(map(items.pattern_of, habit.costs))) == 1:
                for case in habit.costs:
                    habits[case].append(habit)
        return cls(items, size, habits)

    def draw(self, rng: Random) -> "Paper":
        habits = dict.fromkeys(chain.from_iterable(self.habits.values()))
        return replace(self, drawn=_draw(self.items, habits, self.size.drawn, rng))

    def plain(self) -> Any:
        """As JSON can hold it."""
        return {"drawn": self.drawn, "answers": self.answers}

    def resumed(self, plain: Any) -> "Paper":
        def case_of(spot: Any, form: str) -> Case:
            return Case(Spot(Row(spot[0]), spot[1]), HandForm(form))

        drawn = tuple(case_of(*case) for case in plain["drawn"])
        answers = tuple((case_of(*case), Move(move)) for case, move in plain["answers"])
        return replace(self, drawn=drawn, answers=answers)

    def with_answer(self, case: Case, move: Move) -> "Paper":
        return replace(self, answers=(*self.answers, (case, move)))

    @property
    def finished(self) -> bool:
        return len(self.answers) >= self.size.length

    def next_case(self, rng: Random) -> Case:
        """In no set order, so that a hand cannot be looked up between leaving and coming back."""
        asked = Counter(case for case, _ in self.answers)
        if unasked := [case for case in self.drawn if not asked[case]]:
            return rng.choice(unasked)
        doubts, left = self._doubts(), self.size.length - len(self.answers)
        # Misses come back among other hands, so that a second asking gives nothing away.
        if doubts and rng.random() * (left - _LAST_LOOKS) < len(doubts):
            return doubts[0]
        return self._neighbour() or rng.choice([case for case in self.drawn if asked[case] == 1])

    @cached_property
    def misses(self) -> list[Given]:
        cases = self.items.cases
        return [(case, move) for case, move in self.answers if move != cases[case].answer]

    @property
    def too_many_misses(self) -> bool:
        return len(self.misses) > self.size.slips

    @cached_property
    def gaps(self) -> list[Habit]:
        """Habits that account for each hand that was never answered right.

        The costliest come first, of those that were seen more than once.
        """
        left, found = self._unmended, []
        while left:
            shown = Counter(habit for miss in left for habit in self._fitting[miss])
            habit = max(shown, key=lambda habit: _threat(habit) * _SIGN ** shown[habit])
            found.append(habit)
            left = [(case, move) for case, move in left if case not in habit.costs]
        return sorted(found, key=lambda habit: (len(self.signs(habit)) == 1, -habit.cost))

    def signs(self, gap: Habit) -> list[Case]:
        """The misses that showed it."""
        return [case for case, _ in self._unmended if case in gap.costs]

    @property
    def cost(self) -> float:
        """Of the gaps, over the whole chart."""
        return cost_of(self.gaps)

    @property
    def passes(self) -> bool:
        return self.finished and not self.too_many_misses and self.cost < HARMLESS

    def to_mend(self) -> list[Pattern]:
        """The patterns that gaps were seen in, in their order. Slips count if they are many."""
        missed = [case for gap in self.gaps for case in self.signs(gap)]
        if self.too_many_misses:
            missed += [case for case, _ in self.misses]
        return list(dict.fromkeys(map(self.items.pattern_of, missed)))

    @cached_property
    def _known(self) -> set[Case]:
        return {case for case, _ in set(self.answers) - set(self.misses)}

    @cached_property
    def _unmended(self) -> list[Given]:
        return [(case, move) for case, move in self.misses if case not in self._known]

    @cached_property
    def _fitting(self) -> dict[Given, list[Habit]]:
        """The habits that each miss points to, and no right answer rules out."""
        return {
            (case, move): [
                habit
                for habit in self.habits[case]
                if habit.fault.leads_to(move) and self._known.isdisjoint(habit.costs)
            ]
            for case, move in self._unmended
        }

    def _doubts(self) -> list[Case]:
        """The misses that stand alone, and so may be slips."""
        return [cases[0] for cases in map(self.signs, self.gaps) if len(cases) == 1]

    def _neighbour(self) -> Case | None:
        """The hand that best shows whether a gap is a wide one."""
        asked = {case for case, _ in self.answers}
        fitting = chain.from_iterable(self._fitting.values())
        wide = [h for h in fitting if h.cost >= HARMLESS and not asked.issuperset(h.costs)]
        if not wide:
            return None
        costs = max(wide, key=_threat).costs
        return max((case for case in costs if case not in asked), key=costs.__getitem__)


def _draw(
    items: ChartQuestions, habits: Iterable[Habit], count: int, rng: Random
) -> tuple[Case, ...]:
    """Random hands, each then swapped in turn for one that best tests what the others do not."""
    cases = list(items.cases)
    number = {case: n for n, case in enumerate(cases)}
    aims = [(kind, _REQUIRED) for kind in _required(items)]
    aims += [(habit.costs, _likelihood(habit)) for habit in habits if habit.cost >= _COSTLY]
    testers = [[number[case] for case in kind] for kind, _ in aims]
    aims_of: list[list[int]] = [[] for _ in cases]
    gains, tests = [0.0] * len(cases), [0] * len(aims)
    for aim, (_, weight) in enumerate(aims):
        for n in testers[aim]:
            aims_of[n].append(aim)
            gains[n] += weight

    def count_in(hand: int, step: int) -> None:
        """A hand's gain is the weight of its aims that no hand on the paper tests."""
        for aim in aims_of[hand]:
            tests[aim] += step
            if 0 in (tests[aim], tests[aim] - step):
                for other in testers[aim]:
                    gains[other] -= step * aims[aim][1]

    paper = deque(rng.sample(range(len(cases)), count))
    for hand in paper:
        count_in(hand, 1)
    for _ in range(_SWEEPS * count):
        count_in(paper.popleft(), -1)
        best = nlargest(_CHOICES, set(range(len(cases))) - set(paper), key=gains.__getitem__)
        paper.append(max(best, key=lambda hand: gains[hand] * rng.uniform(1, _WHIM)))
        count_in(paper[-1], 1)
    return tuple(cases[hand] for hand in paper)


def _required(items: ChartQuestions) -> list[Collection[Case]]:
    """Both sides of each pattern, each up card, long hands, and each row that anyone doubts."""
    kinds: dict[Hashable, list[Case]] = defaultdict(list)
    for case, item in items.cases.items():
        kinds[case.spot.up].append(case)
        if case.form is HandForm.LATER and item.answer != Move.DOUBLE:
            kinds[case.spot.section, item.answer].append(case)
        if case.spot.section is not Section.HARD or 8 <= case.spot.row.number <= 18:
            kinds[case.spot.row].append(case)
        # Against a 2 or a 3, a hit is no sign that they would hit against a strong card.
        telling = item.answer == Move.DOUBLE or case.spot.up not in (2, 3)
        if case.form is HandForm.FIRST and case.spot.row in _DOUBLED and telling:
            kinds[case.spot.row, item.answer].append(case)
    sides = [side for pattern in items.families for side in items.sides(pattern)]
    return [*sides, *kinds.values(), *([case] for case in _TENS if case in items.cases)]


def _likelihood(habit: Habit) -> float:
    return float(0.5 ** (habit.oddness / _TIER))


def _threat(habit: Habit) -> float:
    return habit.cost * _likelihood(habit)
