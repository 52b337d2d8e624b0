"""What a system's count is worth as a true count, and how far that count ranges.

A balanced system goes by the true count. An unbalanced one goes by the running count, which is
worth the true count that it stands for on average, over every depth at which it can be met.
"""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate
from math import ceil, exp, log, sqrt

from blackjack_tui.engine.cards import DECK, Counts, remaining
from blackjack_tui.engine.rules import Rules

_HI_LO_REACH, _HI_LO_VARIANCE = 10, 10 / 13
_WIDEST = 20
"""The farthest that a running count is followed from its start, for each deck."""


class CountSpread:
    def __init__(self, rules: Rules, tags: Counts, start: int = 0) -> None:
        self.rules = rules
        self.start = start
        """The running count after a shuffle."""
        self.drift = _mean(tags, remaining(1))
        """What the average card adds to it."""
        self.tags = tuple(tag - self.drift for tag in tags)
        """The tags less their mean, and so balanced."""
        self._variance = _mean([tag**2 for tag in self.tags], remaining(1))
        self.size = rules.decks * len(DECK)

    @property
    def balanced(self) -> bool:
        return not self.drift

    @property
    def reach(self) -> int:
        """The farthest true count that has indices: as rare with these tags as 10 is in Hi-Lo."""
        return max(_HI_LO_REACH, round(_HI_LO_REACH * sqrt(self._variance / _HI_LO_VARIANCE)))

    def deviation(self, seen: int) -> float:
        """The running count's standard deviation, once so many cards have been seen."""
        return sqrt(self._variance * seen * (self.size - seen) / (self.size - 1))

    def abundance(self, value: int, running: float, seen: int) -> float:
        """How much likelier a card of this value is at this count than from a full shoe."""
        ahead = running - self.start - self.drift * seen
        return max(0.0, 1 - self.tags[value - 1] * ahead / (self.size - seen) / self._variance)

    def true_at(self, count: float) -> float:
        if self.balanced:
            return count
        return self._trues[min(bisect_left(self._counts, count), len(self._counts) - 1)]

    def count_for(self, true: float) -> int:
        """The least whole count that is worth this true count."""
        if self.balanced:
            return ceil(true)
        return self._counts[min(bisect_left(self._trues, true), len(self._counts) - 1)]

    def nearest_count(self, true: float) -> int:
        above = self.count_for(true)
        return min((above, above - 1), key=lambda count: abs(self.true_at(count) - true))

    @property
    def _counts(self) -> range:
        farthest = _WIDEST * self.rules.decks
        return range(self.start - farthest, self.start + farthest + 1)

    @cached_property
    def _trues(self) -> list[float]:
        """What each running count is worth. None is worth less than a lower one."""
        # A decision comes three cards into its round.
        depths = [min(dealt + 3, self.size - 1) for dealt in range(self.rules.cut_card)]
        deviations = list(map(self.deviation, depths))
        trues = []
        for count in self._counts:
            aheads = [count - self.start - self.drift * seen for seen in depths]
            logs = [
                -0.5 * (a / sd) ** 2 - log(sd) for a, sd in zip(aheads, deviations, strict=True)
            ]
            # A far count is unlikely at every depth, and its chances would all round to zero.
            top = max(logs)
            chances = [exp(value - top) for value in logs]
            worth = [a * len(DECK) / (self.size - n) for a, n in zip(aheads, depths, strict=True)]
            # Rounded, so that the pivot, which is worth the same at any depth, is a whole number.
            trues.append(round(_mean(worth, chances), 9))
        return list(accumulate(trues, max))


def _mean(values: Sequence[float], weights: Sequence[float]) -> float:
    return sum(value * weight for value, weight in zip(values, weights, strict=True)) / sum(weights)
