"""Holding a counter to their plan: what they bet, and when they sit out or leave."""

from math import floor

from blackjack_tui.counting.bets import BetCheck
from blackjack_tui.counting.strategy import Strategy
from blackjack_tui.counting.systems import count_of
from blackjack_tui.engine.money import CHIP
from blackjack_tui.engine.state import View
from blackjack_tui.play.table import LiveTable
from blackjack_tui.runtime.context import Context
from blackjack_tui.store.ledger import Check, Counted


class BetGrader:
    """A bet or a walk goes to the table with its grade, so that both are stored or neither."""

    def __init__(self, table: LiveTable, context: Context) -> None:
        self._table, self._context, self._preferences = table, context, context.preferences
        self._walk: BetCheck | None = None

    @property
    def wrong(self) -> BetCheck | None:
        """The bet of the round on the table, or the walk to this shoe, if it was off the plan."""
        if self._walk and not self._walk.right:
            return self._walk
        return wrong_bet(self._table.counted, self._table.view)

    def deal(self, stakes: tuple[int, ...], chosen: bool, aided: bool) -> list[View]:
        """`stakes` are whole chips. If they were chosen, the count before the deal judges them."""
        table, system = self._table, self._preferences.system
        bets = tuple(stake * CHIP for stake in stakes)
        self._walk = None
        if system is None:
            return table.deal(bets)
        strategy, count = self._strategy(), count_of(system, table.view)
        advantage = strategy.advantage(count)
        plan = self._preferences.bet_plan(table.view.rules)
        check = plan.check(count, stakes, advantage, table.chips // CHIP)
        counted = Counted(
            count.running,
            count.true,
            ramp_bet=check.wanted // max(1, check.wanted_hands),
            bet_cost=check.cost if chosen and not check.right else None,
            shift=advantage - strategy.chart.player_ev,
            ramp_hands=check.wanted_hands,
            leave=check.leave,
        )
        frames = table.deal(bets, counted, _filed(check, aided) if chosen else None)
        if chosen and not aided:
            self._count(check)
        return frames

    def leave(self, aided: bool) -> None:
        """Take a fresh shoe. That is judged only for a player whose plan says when to."""
        table, system = self._table, self._preferences.system
        plan, check = self._preferences.bet_plan(table.view.rules), None
        if system and plan.leave_below is not None and table.view.seen:
            count = count_of(system, table.view)
            check = plan.check_leaving(count, self._strategy().advantage(count))
        table.take_fresh_shoe(check and _filed(check, aided))
        self._walk = check
        if check and not aided:
            self._count(check)

    def _strategy(self) -> Strategy:
        return self._context.solver.strategy_now(self._preferences.terms(self._table.view.rules))

    def _count(self, check: BetCheck) -> None:
        tally = self._context.tally
        tally.bets += 1
        if not check.right:
            tally.wrong_bets += 1
            tally.bets_lost += check.cost


def wrong_bet(counted: Counted | None, view: View) -> BetCheck | None:
    """From what is stored with a round."""
    if counted is None or counted.bet_cost is None:
        return None
    return BetCheck(
        at=floor(counted.running if counted.true is None else counted.true),
        wanted=counted.ramp_bet * counted.ramp_hands,
        bet=sum(view.bets) // CHIP,
        right=False,
        cost=counted.bet_cost,
        wanted_hands=counted.ramp_hands,
        hands=len(view.bets),
        leave=counted.leave,
    )


def _filed(check: BetCheck, aided: bool) -> Check:
    return Check("bet", check.wanted, check.bet, check.right, check.cost, aided)
