"""How a count is spread over a shoe, what each count is worth, and the bet that goes with it.

A balanced system goes by the true count. An unbalanced one goes by the running count, which is
worth the true count that it stands for on average, over every depth at which it can be met.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate
from math import ceil, exp, log, sqrt
from typing import NamedTuple

from blackjack_tui.engine.cards import DECK, Counts, remaining
from blackjack_tui.engine.rules import Rules

STEPS = range(2, 11)
"""The true counts at which a ramp can rise."""
_WIDEST = 20
"""The largest true count that is reckoned with."""


class Ramp(NamedTuple):
    bets: tuple[int, ...]
    """In chips, for true counts of +1 or less, +2, +3 and on."""
    steps: tuple[int, ...] = tuple(STEPS)
    """The least count, in the system's own terms, for each bet after the first."""

    def step(self, count: float) -> int:
        return min(bisect_right(self.steps, count), len(self.bets) - 1)

    def bet(self, count: float) -> int:
        return self.bets[self.step(count)]


class Level(NamedTuple):
    at: float
    """The system's own count."""
    true: float
    share: float
    """Of all decisions."""


def step_at(true: float) -> int:
    """Which bet of the longest ramp goes with a true count."""
    return bisect_right(STEPS, true)


class CountSpread:
    def __init__(self, rules: Rules, tags: Counts, start: int = 0) -> None:
        """`start` is the running count after a shuffle."""
        self._rules, self._start = rules, start
        self._drift = _mean(tags, remaining(1))
        self.tags = tuple(tag - self._drift for tag in tags)
        """Less their mean, and so balanced."""
        self._variance = _mean([tag**2 for tag in self.tags], remaining(1))
        self._size = rules.decks * len(DECK)

    @property
    def balanced(self) -> bool:
        return not self._drift

    @cached_property
    def levels(self) -> list[Level]:
        """Every count, lowest first: a normal curve at each depth, mixed."""
        return self._true_levels() if self.balanced else self._running_levels()

    def true_at(self, count: float) -> float:
        if self.balanced:
            return count
        place = bisect_left(self.levels, count, key=lambda level: level.at)
        return self.levels[min(place, len(self.levels) - 1)].true

    def count_for(self, true: float) -> int:
        """The least whole count that is worth this true count."""
        if self.balanced:
            return ceil(true)
        place = bisect_left(self.levels, true, key=lambda level: level.true)
        return int(self.levels[min(place, len(self.levels) - 1)].at)

    def share_at(self, count: int) -> float:
        """Of the rounds that are dealt at this whole count."""
        return sum(level.share for level in self.levels if count <= level.at < count + 1)

    def ramp(self, bets: tuple[int, ...]) -> Ramp:
        return Ramp(bets, tuple(map(self.count_for, STEPS)))

    def _depths(self) -> list[tuple[int, float]]:
        """The cards seen at a decision, and the running count's standard deviation there."""
        size = self._size
        seen = [min(dealt + 3, size - 1) for dealt in range(self._rules.cut_card)]
        return [(n, sqrt(self._variance * n * (size - n) / (size - 1))) for n in seen]

    def _true_levels(self) -> list[Level]:
        counts = [quarter / 4 for quarter in range(-4 * _WIDEST, 4 * _WIDEST + 1)]
        curves = []
        for seen, spread in self._depths():
            scale = (self._size - seen) / len(DECK) / spread
            curve = [exp(-0.5 * (count * scale) ** 2) for count in counts]
            area = sum(curve)
            curves.append([height / area for height in curve])
        shares = [sum(column) / len(curves) for column in zip(*curves, strict=True)]
        return list(map(Level, counts, counts, shares))

    def _running_levels(self) -> list[Level]:
        depths, reach = self._depths(), _WIDEST * self._rules.decks
        counts = range(self._start - reach, self._start + reach + 1)
        trues, weights = [], []
        for count in counts:
            ahead = [count - self._start - self._drift * seen for seen, _ in depths]
            logs = [-0.5 * (a / s) ** 2 - log(s) for a, (_, s) in zip(ahead, depths, strict=True)]
            # A far count is unlikely at every depth, and its chances would all round to zero.
            top = max(logs)
            chances = [exp(value - top) for value in logs]
            at = [a * len(DECK) / (self._size - n) for a, (n, _) in zip(ahead, depths, strict=True)]
            # Rounded, so that the pivot, which is worth the same at any depth, is a whole number.
            trues.append(round(_mean(at, chances), 9))
            weights.append(exp(top) * sum(chances))
        whole = sum(weights)
        return list(map(Level, counts, accumulate(trues, max), [w / whole for w in weights]))


def _mean(values: Sequence[float], weights: Sequence[float]) -> float:
    return sum(value * weight for value, weight in zip(values, weights, strict=True)) / sum(weights)
