"""The cloth and everything on it, for the game, the drills and past rounds alike."""

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.reactive import var
from textual.widget import Widget

from blackjack_tui.engine.rules import PAYOUTS
from blackjack_tui.engine.state import View
from blackjack_tui.i18n import t
from blackjack_tui.ui.art.cards import LARGE, SMALL
from blackjack_tui.ui.art.text import Lines
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.widgets.hands import DealerHand, PlayerHand
from blackjack_tui.ui.widgets.painted import Picture
from blackjack_tui.ui.widgets.seats import SeatWidget

_SEAT_ROWS = 5


class Felt(Vertical):
    view: var[View | None] = var(None)
    player = var(0)

    def __init__(self, *corners: Widget, show_bets: bool = True) -> None:
        """`corners` are the two widgets, if any, on either side of the dealer."""
        super().__init__()
        self._corners, self._show_bets = corners, show_bets
        self.motto = Picture(self._draw_motto, "motto", centred=True)
        self.banner: Text | None = None
        """Shown in place of the motto."""

    def compose(self) -> ComposeResult:
        with Horizontal(id="dealer-row"):
            yield from self._corners[:1]
            yield DealerHand().data_bind(Felt.view)
            yield from self._corners[1:]
        yield self.motto
        with Horizontal(id="seats"):
            for place in reversed(range(5)):
                yield SeatWidget(place).data_bind(Felt.view, Felt.player)
        with Horizontal(id="hands"):
            for index in range(4):
                hand = PlayerHand(index).data_bind(Felt.view, Felt.player)
                hand.set_reactive(PlayerHand.show_bet, self._show_bets)
                yield hand

    def watch_view(self, old: View | None, new: View | None) -> None:
        if not old or not new or (old.rules, len(old.seats)) != (new.rules, len(new.seats)):
            self._fit()
            self.motto.refresh()

    def on_resize(self, event: events.Resize) -> None:
        self._fit()

    def _fit(self) -> None:
        full = self.view is not None and len(self.view.seats) > 1
        room = self.size.height - 2 - (_SEAT_ROWS if full else 1)
        large = room >= 2 * LARGE.height
        self.set_class(full, "full")
        self.set_class(large, "large")
        self.set_class(room - 2 * (LARGE if large else SMALL).height >= 2, "roomy")

    def _draw_motto(self, width: int, height: int, p: Palette) -> Lines:
        if self.banner or self.view is None:
            return [self.banner or Text()]
        rules = self.view.rules
        pays, per = PAYOUTS[rules.blackjack_pays]
        dealer = t("table.motto_h17" if rules.hit_soft_17 else "table.motto_s17")
        words = f"  {t('table.motto_pays', pays=pays, per=per)} · {dealer}  "
        return [Text.assemble(("───", p.faint), (words, p.dim), ("───", p.faint))]
