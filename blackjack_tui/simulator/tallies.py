"""What is kept of the rounds played: enough to price any ramp, and to say how sure that is."""

from collections.abc import Callable, Iterable, Iterator
from itertools import starmap
from math import hypot, sqrt
from typing import NamedTuple

import numpy as np

from blackjack_tui.simulator.arrays import Reals
from blackjack_tui.simulator.counts import CountColumn
from blackjack_tui.simulator.pricing import AtCount
from blackjack_tui.simulator.rounds import Results, SimulatedCasino
from blackjack_tui.simulator.shoes import pick

_GROUPS = 1024
"""Rounds of one shoe are alike, so the error is taken over groups of whole shoes."""
_FEWEST_CARDS = 4
"""No fewer cards are dealt in a round."""
_PRIOR_VISITS = 100
"""Keeps the correction of a rare count's frequency from resting on a handful of shoes."""


class Tallies(NamedTuple):
    columns: list[CountColumn]
    sums: Reals
    """[kind][column]: rounds, winnings less luck, visits, and the visits to be expected."""
    products: Reals
    """The products of every two of those sums, added up over the groups."""
    squares: Reals
    """[column]: of the winnings as they fell, luck and all."""
    walks: int
    """How many shoes the player left."""

    def plus(self, other: "Tallies") -> "Tallies":
        sums, products = self.sums + other.sums, self.products + other.products
        squares, walks = self.squares + other.squares, self.walks + other.walks
        return Tallies(self.columns, sums, products, squares, walks)

    @property
    def rounds(self) -> int:
        return int(self.sums[0].sum())

    def by_count(self) -> list[AtCount]:
        """Each column that came up."""
        rounds, won = self.sums[:2].tolist()
        frequency = self.sums[0] * self._weights()
        frequency /= frequency.sum()
        rows = []
        for n in frequency.nonzero()[0].tolist():
            at, hands = self.columns[n]
            bet, mean = max(hands, 1), won[n] / rounds[n]
            # One more round, won or lost, keeps a rare count from seeming safe, or well known.
            mean_square = float(self.squares[n] / bet**2 + 1) / (rounds[n] + 1)
            slopes = np.zeros_like(self.sums)
            slopes[:2, n] = -mean, 1
            error = hypot(self._error(slopes.ravel()), 1) / rounds[n]
            rows.append(
                AtCount(at, float(frequency[n]), mean / bet, mean_square, hands, error / bet)
            )
        return rows

    def error(self, chips_at: Callable[[int], int]) -> float:
        """The standard error of the win a round, given the bet on each hand at each count."""
        rounds, won, visits, expected = self.sums
        weights = self._weights()
        bet = np.array([chips_at(at) if hands else 0 for at, hands in self.columns])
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
        return self._error(slopes) / float(dealt)

    def _error(self, slopes: Reals) -> float:
        return sqrt(max(0.0, float(slopes @ self.products @ slopes)))

    def _weights(self) -> Reals:
        """Takes out the luck of the shuffle: these shoes may have run to high counts, or to low."""
        visits, expected = self.sums[2:]
        weights: Reals = (expected + _PRIOR_VISITS) / (visits + _PRIOR_VISITS)
        return weights


def tally(
    casino: SimulatedCasino, count: int, rng: np.random.Generator, most: int | None = None
) -> Tallies:
    """Play `count` shoes, or as much of them, one after another, as makes `most` rounds."""
    readings, width = casino.readings, len(casino.readings.columns)
    shoes = casino.shuffle(count, rng)
    played = casino.play(shoes)
    if most is not None and most < count * casino.rules.cut_card / _FEWEST_CARDS + count:
        played, count = _first_rounds(played, count, most)

    groups = min(count, _GROUPS)
    cell = np.arange(count) % groups * width
    sums, squares = np.zeros((4, groups * width)), np.zeros(width)
    for shoe, columns, net, luck in played:
        cells = pick(cell, shoe) + columns
        np.add.at(sums[0], cells, 1.0)
        np.add.at(sums[1], cells, net - luck)
        squares += np.bincount(columns, net * net, width)
    for marks in shoes.marks_at(readings.checkpoints):
        np.add.at(sums[2], cell + pick(readings.column, marks[:count]), 1.0)
    sums[3] = np.outer(np.bincount(cell // width), readings.visits).ravel()

    by_group = sums.reshape(4, groups, width).swapaxes(0, 1).reshape(groups, -1)
    totals, walks = by_group.sum(axis=0).reshape(4, -1), int(shoes.walked[:count].sum())
    return Tallies(readings.columns, totals, by_group.T @ by_group, squares, walks)


def _first_rounds(
    played: Iterable[Results], shoes: int, most: int
) -> tuple[Iterator[Results], int]:
    """The first rounds, shoe by shoe, and how many shoes they reach into."""
    rounds, lengths = [], np.zeros(shoes, np.intp)
    for results in played:
        # A million rounds may wait here, so their columns are kept small.
        rounds.append(results._replace(column=results.column.astype(np.int16)))
        lengths[results.shoe] += 1
    wanted = (most - lengths.cumsum() + lengths).clip(0, lengths)

    def kept(number: int, results: Results) -> Results:
        rows = (pick(wanted, results.shoe) > number).nonzero()[0]
        return Results(*(field.take(rows) for field in results))

    return starmap(kept, enumerate(rounds)), int(np.count_nonzero(wanted))
