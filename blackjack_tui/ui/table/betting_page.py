"""The table between rounds: the keys and clicks that set the bets, and deal."""

from collections.abc import Callable
from functools import partial

from blackjack_tui.engine.legal import IllegalActionError
from blackjack_tui.i18n import t
from blackjack_tui.phrases.remarks import Tone
from blackjack_tui.play.betting import Betting
from blackjack_tui.play.flow import Flow
from blackjack_tui.ui.art.spots import SPOT_TARGETS
from blackjack_tui.ui.keys import Key, step_through
from blackjack_tui.ui.pages.ask import AskScreen, Prompt
from blackjack_tui.ui.pages.hand_page import HandPage
from blackjack_tui.ui.table.chip_tray import CHIP_KEYS


def bet_prompt(bets: Betting, answered: Callable[[int], object]) -> Prompt:
    words = t("table.ask_bet", least=f"{bets.least:,}", most=f"{bets.most:,}")
    return Prompt(words, bets.read, answered, str(bets.stake))


class BettingPage(HandPage):
    flow: Flow

    def takes_bets(self) -> bool:
        """False at a table with a flat bet, which has no tray."""
        return True

    def act(self, key: Key) -> None:
        bets = self.flow.bets
        if key is Key.ACCEPT and self.flow.between_rounds and bets.stack_on_offer:
            self.flow.take_new_stack()
        elif change := self._changes().get(key):
            # These go round the guard: a chip is meant to be pressed twice.
            self._change(key, change)
        else:
            super().act(key)

    def clicked(self, target: str) -> None:
        if target not in SPOT_TARGETS:
            super().clicked(target)
        elif self.flow.between_rounds:
            bets, spot = self.flow.bets, SPOT_TARGETS.index(target)
            self._change(Key.NEXT_SPOT, partial(bets.choose, None if spot == bets.chosen else spot))

    def pressed_button(self, key: Key) -> None:
        if key is Key.DEAL:
            self._deal()
        elif key is Key.ACCEPT:
            self.flow.take_new_stack()
        elif change := self._changes().get(key):
            self._change(key, change)
        else:
            super().pressed_button(key)

    def do_deal(self) -> None:
        if not self.absorbs(Key.DEAL):
            self.guard.press(Key.DEAL.id, self._deal, needs_a_look=False)

    def do_type_bet(self) -> None:
        if self._may_bet(Key.TYPE_BET):
            self.host.open(AskScreen(bet_prompt(self.flow.bets, self.later(self._bet))))

    def do_new_shoe(self) -> None:
        if self._may_bet(Key.NEW_SHOE):
            self.tell("")
            self.flow.take_fresh_shoe()

    def do_auto_deal(self) -> None:
        automatic = not self.flow.preferences.settings.auto_deal
        self.tell(t("table.auto_is_on" if automatic else "table.auto_is_off"), Tone.ACCENT)
        self.flow.preferences.change(auto_deal=automatic)

    def _changes(self) -> dict[Key, Callable[[], object]]:
        bets = self.flow.bets
        chips = zip(CHIP_KEYS, bets.denominations, strict=False)
        return {
            **{key: partial(bets.add, value) for key, value in chips},
            Key.MORE: partial(bets.step, up=True),
            Key.LESS: partial(bets.step, up=False),
            Key.DOUBLE_BET: bets.double,
            Key.HALVE_BET: bets.halve,
            Key.CLEAR_BET: bets.clear,
            Key.SIT_OUT: bets.toggle_sitting_out,
            Key.ADD_SPOT: bets.add_spot,
            Key.DROP_SPOT: bets.drop_spot,
            Key.NEXT_SPOT: partial(self._choose, 1),
            Key.PREVIOUS_SPOT: partial(self._choose, -1),
        }

    def _change(self, key: Key, change: Callable[[], object]) -> None:
        if self._may_bet(key):
            change()
            if self.talk.notice and self.talk.notice.tone is Tone.WARN:
                self.tell("")
            self.flow.refresh()

    def _choose(self, by: int) -> None:
        bets = self.flow.bets
        bets.choose(step_through((None, *range(bets.spots)), bets.chosen, by))

    def _bet(self, bet: int) -> None:
        self.flow.bets.set(bet)
        self.flow.refresh()

    def _deal(self) -> None:
        if self.flow.between_rounds:
            self.tell("")
            self.flow.deal()

    def _may_bet(self, key: Key) -> bool:
        if self.absorbs(key) or self.flow.table.broke or not self.takes_bets():
            return False
        if not self.flow.between_rounds:
            raise IllegalActionError("illegal.mid_round")
        return True
