"""The player's bet: what it is, what it may be, and whether it suits the count."""

from blackjack_tui.engine.money import CHIP, MAX_BET, MIN_BET
from blackjack_tui.errors import UserError
from blackjack_tui.play.live_table import LiveTable
from blackjack_tui.runtime.preferences import Preferences
from blackjack_tui.store.setting_kinds import Whole
from blackjack_tui.training.counting import BetCheck, check_bet, count_of

_STEPS = (
    *range(1, 5),
    *range(5, 50, 5),
    *range(50, 100, 10),
    *range(100, 200, 25),
    *range(200, 501, 50),
)


class Betting:
    """Amounts are in whole chips."""

    def __init__(self, table: LiveTable, preferences: Preferences) -> None:
        self._table, self._preferences = table, preferences
        self._opening = self._wanted = preferences.settings.bet
        self.check: BetCheck | None = None
        """On the bet of the round on the table."""
        preferences.changed.listen(self._follow_settings)

    @property
    def least(self) -> int:
        return MIN_BET

    @property
    def most(self) -> int:
        return min(MAX_BET, self._table.chips // CHIP)

    @property
    def stake(self) -> int:
        """The bet, as far as the chips cover it."""
        return min(self._wanted, self.most)

    def read(self, text: str) -> int:
        """A bet as it was typed."""
        bet: int = Whole(self.least, MAX_BET).read(text, MAX_BET)
        if bet > self.most:
            raise UserError("illegal.bet_chips")
        return bet

    def set(self, bet: int) -> None:
        self._wanted = max(self.least, min(bet, self.most))

    def step(self, up: bool) -> None:
        steps = [bet for bet in _STEPS if (bet > self.stake if up else bet < self.stake)]
        self.set(min(steps, default=self.most) if up else max(steps, default=self.least))

    def judged(self) -> BetCheck | None:
        """The stake against the ramp, at the count before the deal."""
        system, ramp = self._preferences.system, self._preferences.settings.ramp
        if system is None:
            return None
        return check_bet(ramp, count_of(system, self._table.view), self.stake, self.most)

    def _follow_settings(self) -> None:
        if self._opening != self._preferences.settings.bet:
            self._opening = self._wanted = self._preferences.settings.bet
