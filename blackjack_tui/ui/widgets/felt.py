"""The cloth and everything on it, for the game, the drills and past rounds alike."""

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.reactive import reactive, var
from textual.widget import Widget

from blackjack_tui.engine.rules import PAYOUTS, Rules
from blackjack_tui.engine.state import View
from blackjack_tui.i18n import t
from blackjack_tui.phrases.remarks import Remark
from blackjack_tui.ui.art.card_faces import LARGE, SMALL
from blackjack_tui.ui.art.text import Lines, first_fitting, flow, wrap
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.widgets.hands import DealerHand, PlayerHand
from blackjack_tui.ui.widgets.painted import Painted
from blackjack_tui.ui.widgets.seats import Company


class Down(Painted):
    """Textual's own containers work out their blank lines anew for every frame."""

    DEFAULT_CSS = "Down { layout: vertical; }"

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        return []


class Across(Down):
    DEFAULT_CSS = "Across { layout: horizontal; }"


class Banner(Painted):
    """The middle of the cloth: news of the round or, with none, the table's motto."""

    centred = True
    notices: reactive[tuple[Remark, ...]] = reactive(())
    """The most urgent first. Those that do not fit are left out."""
    rules: reactive[Rules | None] = reactive(None)

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        said = (wrap(words, width - 2, f"bold {getattr(p, tone)}") for words, tone in self.notices)
        lines = flow((line for lines in said for line in lines), width - 2, "  ·  ")
        if lines or self.rules is None:
            return lines[:height]
        pays, per = PAYOUTS[self.rules.blackjack_pays]
        dealer = t("table.motto_h17" if self.rules.hit_soft_17 else "table.motto_s17")
        mottos = (
            Text.assemble(("───", p.faint), (f"  {words}  ", p.dim), ("───", p.faint))
            for words in (f"{t('table.motto_pays', pays=pays, per=per)} · {dealer}", dealer)
        )
        return [first_fitting(width, *mottos, Text())]


class Felt(Down):
    view: var[View | None] = var(None)
    totals = var(True)
    """Whether hands are added up for the player."""

    def __init__(self, *corners: Widget, show_bets: bool = True) -> None:
        """`corners` are the two widgets, if any, on either side of the dealer."""
        super().__init__()
        self._corners, self.banner = corners, Banner(id="banner")
        self._company = Company(left=True), Company(left=False)
        self.dealer, self.hands = DealerHand(), [PlayerHand(n, show_bets) for n in range(4)]

    def compose(self) -> ComposeResult:
        yield Across(*self._corners[:1], self.dealer, *self._corners[1:], id="dealer-row")
        own = Down(self.banner, Across(*self.hands, id="hands"))
        yield Across(self._company[0], own, self._company[1], id="seats")

    def watch_view(self) -> None:
        """Each widget takes its own part of the view at once, and repaints if that has changed."""
        if self.view is not None:
            self.banner.rules = self.view.rules
            self.dealer.follow(self.view, self.totals)
            for part in self.hands:
                part.follow(self.view, self.totals)
            for side in self._company:
                side.follow(self.view, self.totals)

    def watch_totals(self) -> None:
        self.watch_view()

    def on_resize(self, event: events.Resize) -> None:
        large = event.size.height >= 2 * LARGE.height + 4
        self.set_class(large, "large")
        self.set_class(event.size.height >= 2 * (LARGE if large else SMALL).height + 6, "roomy")
        for side in self._company:
            side.room = event.size.width
