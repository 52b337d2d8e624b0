"""The bet that a count calls for, and the price of any other."""

from typing import NamedTuple

from blackjack_tui.counting.strategy import Strategy
from blackjack_tui.counting.systems import Count, tray_allowance
from blackjack_tui.engine.money import CHIP


class BetCheck(NamedTuple):
    """Bets are in whole chips, and 0 sits the round out."""

    at: int
    """The whole count before the deal."""
    wanted: int
    bet: int
    right: bool
    cost: float = 0.0
    """In hundredths of a chip. A bet too large for a good count costs nothing, but is a risk."""

    @property
    def too_large(self) -> bool:
        return not self.right and self.bet > self.wanted


class BetPlan(NamedTuple):
    """The strategy's ramp, within what can be bet."""

    strategy: Strategy
    least: int
    most: int
    sit_out_below: int | None = None
    """A true count, whatever the system."""

    def wanted(self, count: int) -> int:
        below = self.sit_out_below
        if below is not None and count < self.strategy.terms.spread.count_for(below):
            return 0
        return min(max(self.strategy.ramp.bet(count), self.least), self.most)

    def check(self, count: Count, bet: int) -> BetCheck:
        """A bet is right if it follows any honest reading of the tray."""
        readings = count.readings(tray_allowance(self.strategy.terms.rules.decks))
        fair, wanted = list(map(self.wanted, readings)), self.wanted(count.whole)
        advantage = self.strategy.advantage(count)
        # With no count set for it, a player is free to sit out any round that favours the house.
        free = not bet and self.sit_out_below is None and advantage <= 0
        right = free or min(fair) <= bet <= max(fair)
        cost = 0.0 if right else max(0.0, (wanted - bet) * advantage * CHIP)
        return BetCheck(count.whole, wanted, bet, right, cost)
