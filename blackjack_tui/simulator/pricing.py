"""From the advantage at each count to what a way of betting wins, and what it risks."""

from collections.abc import Callable, Sequence
from math import erfc, exp, log, sqrt
from typing import NamedTuple


class AtCount(NamedTuple):
    """The rounds that begin at one count, for a bet of 1."""

    at: int
    frequency: float
    advantage: float
    mean_square: float

    @property
    def variance(self) -> float:
        return self.mean_square - self.advantage**2


class Price(NamedTuple):
    """In chips, for one round dealt, whether or not the player is in it."""

    win: float
    variance: float
    average_bet: float

    @property
    def sd(self) -> float:
        return sqrt(self.variance)

    @property
    def n0(self) -> float | None:
        """After how many rounds the expected win equals one standard deviation."""
        return self.variance / self.win**2 if self.win > 0 else None

    @property
    def score(self) -> float | None:
        """The win in 100 rounds on a bankroll of 10,000, with bets scaled for fastest growth."""
        return 1e6 / self.n0 if self.n0 else None

    def ruin(self, bankroll: float) -> float:
        """The chance of ever losing the whole bankroll."""
        return exp(-2 * self.win * bankroll / self.variance) if self.win > 0 else 1.0

    def ruin_within(self, bankroll: float, rounds: float) -> float:
        if not self.variance:
            return 0.0
        drift, spread = self.win * rounds, self.sd * sqrt(rounds)
        behind, mirrored = (_below((-bankroll + sign * drift) / spread) for sign in (-1, 1))
        # In a losing game the factor can be too large for a float, and `mirrored` too small.
        came_back = mirrored and exp(log(mirrored) - 2 * self.win * bankroll / self.variance)
        return min(1.0, behind + came_back)

    def bankroll_for(self, risk: float) -> float | None:
        """None in a losing game, which no bankroll survives."""
        return -self.variance * log(risk) / (2 * self.win) if self.win > 0 else None


def price(by_count: Sequence[AtCount], bet_at: Callable[[int], int]) -> Price:
    bets = [(row, bet_at(row.at)) for row in by_count]
    win = sum(row.frequency * bet * row.advantage for row, bet in bets)
    mean_square = sum(row.frequency * bet**2 * row.mean_square for row, bet in bets)
    return Price(win, mean_square - win**2, sum(row.frequency * bet for row, bet in bets))


def _below(deviations: float) -> float:
    """The normal distribution, exact far into its lower tail."""
    return erfc(-deviations / sqrt(2)) / 2
