"""From the advantage at each count to what a way of betting wins, and what it risks."""

from collections.abc import Callable, Sequence
from math import erfc, exp, fsum, log, sqrt
from typing import NamedTuple

_HALVINGS = 14


class AtCount(NamedTuple):
    """The rounds that begin at one count, for each chip that is staked on them."""

    at: int
    frequency: float
    advantage: float
    mean_square: float
    hands: int = 1
    """The stake is spread over these. With none, the rounds are sat out."""
    error: float = 0.0
    """The standard error of the advantage."""


class WinRate(NamedTuple):
    """In chips, for one round dealt, whether or not the player is in it."""

    win: float
    variance: float
    average_bet: float

    @property
    def sd(self) -> float:
        return sqrt(self.variance)

    @property
    def n0(self) -> float | None:
        """The rounds after which the expected win equals one standard deviation."""
        return self.variance / self.win**2 if self.win > 0 else None

    @property
    def score(self) -> float | None:
        """The win in 100 rounds on a bankroll of 10,000, with bets scaled for fastest growth."""
        return 1e6 / self.n0 if self.n0 else None

    def ruin(self, bankroll: float) -> float:
        """The chance of ever losing the whole bankroll."""
        if not self.variance:
            return 0.0
        return exp(-2 * self.win * bankroll / self.variance) if self.win > 0 else 1.0

    def kelly_share(self, bankroll: float) -> float | None:
        """These bets over those that would make the bankroll grow fastest."""
        return self.variance / (self.win * bankroll) if self.win > 0 else None

    def ruin_within(self, bankroll: float, rounds: float) -> float:
        return self._at_most(0, bankroll, rounds)

    def outlook(self, bankroll: float, rounds: float, share: float) -> float:
        """The chips that this share of players are at or below by then. One who is broke stops."""
        low, high = 0.0, bankroll + max(0, self.win) * rounds + 5 * self.sd * sqrt(rounds)
        if self.ruin_within(bankroll, rounds) >= share:
            return low
        for _ in range(_HALVINGS):
            middle = (low + high) / 2
            too_low = self._at_most(middle, bankroll, rounds) < share
            low, high = (middle, high) if too_low else (low, middle)
        return high

    def bankroll_for(self, risk: float) -> float | None:
        """Give the bankroll that has this risk, or None in a losing game, which none survives."""
        return -self.variance * log(risk) / (2 * self.win) if self.win > 0 else None

    def _at_most(self, chips: float, bankroll: float, rounds: float) -> float:
        """The chance of having no more than these chips, or of having gone broke on the way."""
        drift, spread = self.win * rounds, self.sd * sqrt(rounds)
        if not spread:
            return float(chips >= bankroll)
        behind = _below((chips - bankroll - drift) / spread)
        mirrored = _below((drift - bankroll - chips) / spread)
        # In a losing game the factor can be too large for a float, and `mirrored` too small.
        came_back = mirrored and exp(log(mirrored) - 2 * self.win * bankroll / self.variance)
        return min(1.0, behind + came_back)


def price(by_count: Sequence[AtCount], stake: Callable[[int], int]) -> WinRate:
    """`stake` gives the chips on all the hands together, at a count that is played."""
    bets = [(row, stake(row.at)) for row in by_count if row.hands]
    win = fsum(row.frequency * bet * row.advantage for row, bet in bets)
    mean_square = fsum(row.frequency * bet**2 * row.mean_square for row, bet in bets)
    return WinRate(win, mean_square - win**2, fsum(row.frequency * bet for row, bet in bets))


def _below(deviations: float) -> float:
    """The normal distribution, exact far into its lower tail."""
    return erfc(-deviations / sqrt(2)) / 2
