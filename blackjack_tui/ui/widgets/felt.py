"""The cloth and everything on it, for the game, the drills and past rounds alike."""

from rich.cells import cell_len
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.reactive import reactive, var
from textual.widget import Widget

from blackjack_tui.engine.rules import PAYOUTS, Rules
from blackjack_tui.engine.state import View
from blackjack_tui.i18n import t
from blackjack_tui.phrases.remarks import Remark
from blackjack_tui.phrases.table import RoundResult, insurance_remarks, round_result
from blackjack_tui.ui.art.card_faces import LARGE, SMALL
from blackjack_tui.ui.art.text import Lines, first_fitting, fit, flow, wrap
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.widgets.hands import DealerHand, PlayerHands
from blackjack_tui.ui.widgets.painted import Painted
from blackjack_tui.ui.widgets.seats import OtherPlayers

_OWN_WIDTH = {1: 32, 2: 44, 3: 50}
"""What so many spots would like to have."""


class Down(Painted):
    """Textual's own containers work out their blank lines anew for every frame."""

    DEFAULT_CSS = "Down { layout: vertical; }"

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        return []


class Across(Down):
    DEFAULT_CSS = "Across { layout: horizontal; }"


class Banner(Painted):
    """The middle of the cloth: the result, news of the round or, with neither, the motto."""

    centred = True
    result: reactive[RoundResult | None] = reactive(None)
    notices: reactive[tuple[Remark, ...]] = reactive(())
    """The most urgent first. Those that do not fit are left out."""
    insurance: reactive[tuple[Remark, ...]] = reactive(())
    rules: reactive[Rules | None] = reactive(None)

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        remarks = (*self.notices, *self.insurance)
        said = (wrap(words, width - 2, f"bold {getattr(p, tone)}") for words, tone in remarks)
        lines = flow((line for lines in said for line in lines), width - 2, "  ·  ")
        if self.result:
            lines = [*_plaque(self.result, width, height > 3, p), *lines]
        if lines or self.rules is None:
            return lines[:height]
        pays, per = PAYOUTS[self.rules.blackjack_pays]
        dealer = t("table.motto_h17" if self.rules.hit_soft_17 else "table.motto_s17")
        mottos = (
            Text.assemble(("───", p.faint), (f"  {words}  ", p.dim), ("───", p.faint))
            for words in (f"{t('table.motto_pays', pays=pays, per=per)} · {dealer}", dealer)
        )
        return [first_fitting(width, *mottos, Text())]


def _plaque(result: RoundResult, width: int, tall: bool, p: Palette) -> Lines:
    """A win is lit, and a big one gilded. A loss is as plain to read, but does not shout."""
    words = f"◆  {result.words}  ◆" if result.big else result.words
    wide = min(width, max(cell_len(words) + 8, 35 if result.big else 23))
    if p.mono:
        return [_lit(words, wide, "bold reverse")]
    fill, ink = p.bar, p.gain(result.net)
    if result.net > 0:
        fill, ink = p.accent if result.big else p.good, p.ground
    line = _lit(words, wide, f"{p.deck.weight} {ink} on {fill}")
    return [Text("▄" * wide, fill), line, Text("▀" * wide, fill)] if tall else [line]


def _lit(words: str, width: int, style: str) -> Text:
    return Text(fit(words, width, "center").plain, style)


class Felt(Down):
    view: var[View | None] = var(None)
    totals = var(True)
    """Whether hands are added up for the player."""

    def __init__(self, *corners: Widget, show_bets: bool = True) -> None:
        """`corners` are the two widgets, if any, on either side of the dealer."""
        super().__init__()
        self._corners, self._show_bets, self.banner = corners, show_bets, Banner(id="banner")
        self._company = OtherPlayers(left=True), OtherPlayers(left=False)
        self.dealer, self.hands = DealerHand(), PlayerHands(show_bets)
        self._width = 80
        self._shared: object = None

    def compose(self) -> ComposeResult:
        yield Across(*self._corners[:1], self.dealer, *self._corners[1:], id="dealer-row")
        yield Across(self._company[0], Down(self.banner, self.hands), self._company[1], id="seats")

    def watch_view(self) -> None:
        """Each widget takes its own part of the view at once, and repaints if that has changed."""
        if (view := self.view) is None:
            return
        self.banner.rules = view.rules
        if self._show_bets:
            self.banner.result, self.banner.insurance = round_result(view), insurance_remarks(view)
        for part in (self.dealer, self.hands, *self._company):
            part.follow(view, self.totals)
        self._share_width()

    def watch_totals(self) -> None:
        self.watch_view()

    def _share_width(self) -> None:
        """The other seats close up to leave the player's spots their room."""
        columns = [side.columns for side in self._company]
        spots = len(self.view.spots) if self.view else 1
        # A new width lays the whole screen out again.
        if self._shared != (columns, spots, self._width):
            self._shared = columns, spots, self._width
            spare = self._width - max(_OWN_WIDTH[spots], self._width * (spots + 1) // 6)
            width = min(max(spare // max(sum(columns), 1), 12), 28, self._width // 5 + 2)
            for side in self._company:
                side.fit_columns(width)

    def on_resize(self, event: events.Resize) -> None:
        large = event.size.height >= 2 * LARGE.height + 4
        self.set_class(large, "large")
        self.set_class(event.size.height >= 2 * (LARGE if large else SMALL).height + 6, "roomy")
        self._width = event.size.width
        self._share_width()
