"""The player's bet: what it is, what it may be, and whether it suits the count."""

from math import floor

from blackjack_tui.counting.bets import BetCheck, BetPlan
from blackjack_tui.counting.systems import count_of
from blackjack_tui.engine.legal import IllegalActionError
from blackjack_tui.engine.money import CHIP
from blackjack_tui.engine.state import View
from blackjack_tui.errors import UserError
from blackjack_tui.play.table import LiveTable
from blackjack_tui.runtime.context import Context
from blackjack_tui.store.ledger import Check, Counted
from blackjack_tui.store.setting_kinds import Whole

_STEPS = (
    *range(1, 5),
    *range(5, 50, 5),
    *range(50, 100, 10),
    *(
        step * scale
        for scale in (1, 10, 100, 1000)
        for step in (*range(100, 200, 25), *range(200, 500, 50), *range(500, 1000, 100))
    ),
)


class Betting:
    """Amounts are in whole chips, and a bet of 0 sits the round out."""

    def __init__(self, table: LiveTable, context: Context) -> None:
        self._table, self._context, self._preferences = table, context, context.preferences
        self._opening = self._wanted = context.preferences.settings.bet
        self._out = False
        self.touched = False
        """The player has set the bet since the last deal."""
        self._follow_settings()
        context.preferences.changed.listen(self._follow_settings)

    @property
    def least(self) -> int:
        return self._preferences.settings.limits[0]

    @property
    def most(self) -> int:
        return min(self._preferences.settings.limits[1], self._table.chips // CHIP)

    @property
    def may_sit_out(self) -> bool:
        """Someone else has to be dealt to."""
        return self._preferences.settings.bots > 0

    @property
    def stake(self) -> int:
        """The bet, within the limits and as far as the chips cover it."""
        return 0 if self._out else self._within(self._wanted)

    @property
    def new_stack(self) -> int:
        """Never too small for the table."""
        return max(self._preferences.settings.stack, self.least)

    @property
    def stack_on_offer(self) -> bool:
        """The setting has been raised above any stack that the player has had."""
        return self.new_stack * CHIP > max(self._table.largest_stack, self._table.chips)

    def read(self, text: str) -> int:
        """A bet as it was typed."""
        if text.strip() == "0" and self.may_sit_out:
            return 0
        least, limit = self._preferences.settings.limits
        bet: int = Whole(least, limit).read(text, limit)
        if bet > self.most:
            raise UserError("illegal.bet_chips")
        return bet

    def set(self, bet: int) -> None:
        if not bet and not self.may_sit_out:
            raise IllegalActionError("count.sit_alone")
        self._out, self.touched = not bet, True
        self._wanted = self._within(bet) if bet else self._wanted

    def toggle_sitting_out(self) -> None:
        self.set(self._wanted if self._out else 0)

    def following(self, up: bool) -> int | None:
        """The next bet that way, if there is one. A counter's steps are those of the ramp."""
        settings, stake = self._preferences.settings, self.stake
        steps = [*_STEPS, *settings.limits]
        if self._preferences.system:
            steps = list(settings.ramp)
        steps = list(map(self._within, steps))
        if self._preferences.system and self.may_sit_out and settings.sit_out_below is not None:
            steps.append(0)
        if up:
            return min((bet for bet in steps if bet > stake), default=None)
        return max((bet for bet in steps if bet < stake), default=None)

    def step(self, up: bool) -> None:
        if (bet := self.following(up)) is not None:
            self.set(bet)

    def deal(self, chosen: bool, aided: bool) -> list[View]:
        """Place the bet. One that was chosen is judged by the count before the deal."""
        table, stake, system = self._table, self.stake, self._preferences.system
        self.touched = False
        if system is None:
            return table.deal((stake * CHIP,))
        strategy = self._context.solver.strategy_now(self._preferences.terms(table.view.rules))
        plan = BetPlan(strategy, self.least, self.most, self._preferences.settings.sit_out_below)
        count = count_of(system, table.view)
        _, wanted, _, right, cost = plan.check(count, stake)
        shift = strategy.advantage(count) - strategy.chart.player_ev
        wrong_by = cost if chosen and not right else None
        frames = table.deal(
            (stake * CHIP,),
            Counted(count.running, count.true, wanted, wrong_by, shift),
            Check("bet", wanted, stake, right, cost, aided) if chosen else None,
        )
        if chosen and not aided:
            tally = self._context.tally
            tally.bets += 1
            tally.wrong_bets += not right
            tally.bets_lost += cost
        return frames

    @property
    def wrong(self) -> BetCheck | None:
        """The bet of the round on the table, if it was off the ramp."""
        return wrong_bet(self._table.counted, self._table.view.seats[self._table.seat].bet)

    def _within(self, bet: int) -> int:
        return min(max(bet, self.least), self.most)

    def _follow_settings(self) -> None:
        settings = self._preferences.settings
        self._table.set_stakes(self.least * CHIP, self.new_stack * CHIP)
        self._out &= self.may_sit_out
        if self._opening != settings.bet:
            self._opening = self._wanted = settings.bet


def wrong_bet(counted: Counted | None, bet: int) -> BetCheck | None:
    """From what is stored with a round. `bet` is in hundredths of a chip, as there."""
    if counted is None or counted.bet_cost is None:
        return None
    at = floor(counted.running if counted.true is None else counted.true)
    return BetCheck(at, counted.ramp_bet, bet // CHIP, False, counted.bet_cost)
