"""What is kept of the rounds played: enough to price any ramp, and to say how sure that is."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

import numpy as np

from blackjack_tui.simulator.arrays import Ints, Reals
from blackjack_tui.simulator.pricing import AtCount
from blackjack_tui.simulator.rounds import Casino, Results

_GROUPS = 1024
"""Rounds of one shoe are alike, so the error is taken over groups of whole shoes."""
_FEWEST_CARDS = 4
"""In a round."""
_PRIOR_VISITS = 100
"""Keeps the correction of a rare count's frequency from resting on a handful of shoes."""


class Tallies(NamedTuple):
    counts: range
    sums: Reals
    """[kind][count]: rounds, winnings less luck, visits, and the visits to be expected."""
    products: Reals
    """Of every two of those sums, added up over the groups."""
    squares: Reals
    """[count]: of the winnings as they fell, luck and all."""

    def plus(self, other: "Tallies") -> "Tallies":
        return Tallies(self.counts, *(a + b for a, b in zip(self[1:], other[1:], strict=True)))

    @property
    def rounds(self) -> int:
        return int(self.sums[0].sum())

    def by_count(self) -> list[AtCount]:
        """Each count that came up."""
        rounds, won = self.sums[:2]
        frequency = rounds * self._weights()
        rows = zip(self.counts, frequency / frequency.sum(), rounds, won, self.squares, strict=True)
        return [
            AtCount(count, float(share), float(net / n), float(squares / n))
            for count, share, n, net, squares in rows
            if n
        ]

    def error(self, bets: Sequence[int]) -> float:
        """The standard error of the win a round, given the bet at each of `counts`."""
        rounds, won, visits, expected = self.sums
        weights, bet = self._weights(), np.array(bets)
        dealt = rounds @ weights
        win = (bet * won) @ weights / dealt
        surplus = weights * (bet * won - win * rounds)
        # How far the win moves with each of the sums.
        slopes = np.concatenate(
            [
                -win * weights,
                bet * weights,
                -surplus / (visits + _PRIOR_VISITS),
                surplus / (expected + _PRIOR_VISITS),
            ]
        )
        return sqrt(max(0.0, slopes @ self.products @ slopes)) / float(dealt)

    def _weights(self) -> Reals:
        """Takes out the luck of the shuffle: these shoes may have run to high counts, or to low."""
        visits, expected = self.sums[2:]
        weights: Reals = (expected + _PRIOR_VISITS) / (visits + _PRIOR_VISITS)
        return weights


def tally(casino: Casino, count: int, rng: np.random.Generator, most: int | None = None) -> Tallies:
    """Play `count` shoes, or as much of them, one after another, as makes `most` rounds."""
    counts, readings = casino.counts, casino.readings
    width = len(counts)
    column = np.array(casino.lookups.counts).clip(counts[0], counts[-1]) - counts[0]
    shoes = casino.shuffle(count, rng)
    played = casino.play(shoes)
    if most is not None and most < count * casino.rules.cut_card / _FEWEST_CARDS + count:
        first, count = _first_rounds(list(played), most)
        played = iter([first])

    groups = min(count, _GROUPS)
    cell = np.arange(count) % groups * width
    sums, squares = np.zeros((4, groups * width)), np.zeros(width)
    for shoe, level, net, luck in played:
        columns = column.take(level)
        cells = cell.take(shoe) + columns
        sums[0] += np.bincount(cells, minlength=groups * width)
        sums[1] += np.bincount(cells, net - luck, groups * width)
        squares += np.bincount(columns, net * net, width)
    column_at = column.take(readings.level)
    for depth in readings.checkpoints:
        cells = cell + column_at.take(shoes.marks[depth, :count])
        sums[2] += np.bincount(cells, minlength=groups * width)
    expected = np.bincount(column, readings.visits, width)
    sums[3] = np.outer(np.bincount(cell // width), expected).ravel()

    by_group = sums.reshape(4, groups, width).swapaxes(0, 1).reshape(groups, -1)
    return Tallies(counts, by_group.sum(axis=0).reshape(4, -1), by_group.T @ by_group, squares)


def _first_rounds(rounds: list[Results], most: int) -> tuple[Results, int]:
    """The first rounds, shoe by shoe, and how many shoes they reach into."""
    shoe: Ints = np.concatenate([results.shoe for results in rounds])
    first = shoe.argsort(kind="stable")[:most]
    kept = Results(*(np.concatenate(field)[first] for field in zip(*rounds, strict=True)))
    return kept, int(kept.shoe[-1]) + 1
