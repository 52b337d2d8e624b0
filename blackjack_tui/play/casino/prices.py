"""What an error costs a counter in the long run, for its risk.

Variance is charged for as the Kelly criterion does, at the bankroll for which the player's own
plan is the Kelly bet. So a bet that is too large costs, just as one that is too small does.
"""

from collections.abc import Sequence

from blackjack_tui.counting.ramps import Bet
from blackjack_tui.counting.worth import SimulationResult

_THINNEST = 0.005
"""Of the average bet. Against a smaller win than this, any error at all would seem ruinous."""
_VARIANCE, _COVARIANCE = 1.3, 0.48
"""Of a hand, and between two hands of one round, near enough for any table."""


class Prices:
    """In chips a round."""

    def __init__(self, simulation: SimulationResult) -> None:
        self._rows, price = simulation.by_count, simulation.price
        self.win, self.average_bet = price.win, price.average_bet
        self.yardstick = max(price.win, _THINNEST * price.average_bet)
        self._charge = self.yardstick / (2 * price.variance) if price.variance else 0.0
        # Where the depth decides whether a count is played, the commoner case stands for it.
        rarest_first = sorted(self._rows, key=lambda row: row.frequency)
        self._bets = {row.at: simulation.bet_in(row) for row in rarest_first}
        wins = [(row, simulation.bet_in(row).total * row.advantage) for row in self._rows]
        self._good_share = sum(row.frequency for row, win in wins if win > 0)
        self._good_win = sum(row.frequency * win for row, win in wins if win > 0)

    def of_bet(self, stakes: Sequence[int], wanted: Bet, advantage: float) -> float:
        """A bet that happens to improve on the plan is still charged for straying from it."""
        off = sum(stakes) - wanted.total
        loss = self._charge * (_variance(stakes) - _variance(_stakes(wanted))) - off * advantage
        return max(loss, self._charge * _VARIANCE * off**2)

    def of_count(self, shift: float) -> float:
        """Of betting as if every count were this much higher. At worst, as if all were low."""
        whole, part = divmod(shift, 1)
        cost = (1 - part) * self._shifted(int(whole)) + part * self._shifted(int(whole) + 1)
        return min(cost, self._shifted(min(self._bets) - max(self._bets)))

    def weights(self, wins: Sequence[float]) -> list[float]:
        """How much of the long run each round stands for, given what the plan expects of each.

        A test has more good rounds than the long run, so those share out the long run's win.
        """
        good, bad = sum(win for win in wins if win > 0), sum(1 for win in wins if win <= 0)
        # A few thin rounds must not stand for all the good ones that were never met.
        good = max(good, self._good_win * len(wins))
        if not good:
            return [1 / len(wins) for _ in wins]
        return [self._good_win / good if win > 0 else (1 - self._good_share) / bad for win in wins]

    def _shifted(self, by: int) -> float:
        cost = 0.0
        for row in self._rows:
            read_as = min(self._bets, key=lambda count: abs(count - row.at - by))
            bet, wanted = self._bets[read_as], self._bets[row.at]
            cost += row.frequency * self.of_bet(_stakes(bet), wanted, row.advantage)
        return cost


def _stakes(bet: Bet) -> list[int]:
    return [bet.chips] * bet.hands


def _variance(stakes: Sequence[int]) -> float:
    squares = sum(bet**2 for bet in stakes)
    return _VARIANCE * squares + _COVARIANCE * (sum(stakes) ** 2 - squares)
