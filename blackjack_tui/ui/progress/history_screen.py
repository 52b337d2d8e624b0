"""Past rounds, newest first. They are read a page at a time as the list is scrolled."""

from datetime import datetime

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal

from blackjack_tui.engine.cards import Card, total
from blackjack_tui.engine.money import signed_money
from blackjack_tui.i18n import t
from blackjack_tui.phrases.numbers import cost_in_chips
from blackjack_tui.phrases.table import card_label, totals_label
from blackjack_tui.progress.queries import Queries
from blackjack_tui.store.history import PastRound
from blackjack_tui.ui.art.text import Lines, first_fitting, fit, nothing_yet
from blackjack_tui.ui.keys import Key
from blackjack_tui.ui.pages.page import Page, labelled
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.routes import Route
from blackjack_tui.ui.widgets.listing import Listing
from blackjack_tui.ui.widgets.painted import Picture

_PAGE = 60
_MOVES = {
    Key.UP: Listing.action_cursor_up,
    Key.DOWN: Listing.action_cursor_down,
    Key.PAGE_UP: Listing.action_page_up,
    Key.PAGE_DOWN: Listing.action_page_down,
    Key.TOP: Listing.action_first,
}


class HistoryScreen(Page):
    ROUTE = Route.HISTORY

    def __init__(self, queries: Queries) -> None:
        super().__init__()
        self._queries, self._mistakes_only = queries, False
        self._rounds: list[PastRound] = []
        self._lines: Lines = []
        self._listing, self._heads = Listing(), Picture(self._draw_heads, "heads")
        self._empty = Picture(self._draw_empty, "empty", centred=True)
        self._list_row = Horizontal(self._listing, id="rounds")

    def content(self) -> ComposeResult:
        yield from (self._heads, self._list_row, self._empty)

    def opened(self) -> None:
        self._read_first()
        self.watch(self._listing, "scroll_y", self.later(lambda *_: self._read_on()), init=False)

    def show(self) -> None:
        super().show()
        self._heads.display = self._list_row.display = bool(self._rounds)
        self._empty.display = not self._rounds
        widths, p = self._widths, self.host.palette
        self._lines += [
            _row(_cells(r, widths, p), widths) for r in self._rounds[len(self._lines) :]
        ]
        self._listing.show(self._lines)

    def hints(self) -> dict[Key, str]:
        return labelled(
            Key.BACK,
            choose="open",
            mistakes="all_rounds" if self._mistakes_only else "mistakes_only",
        )

    def top_corner(self, p: Palette) -> Text:
        return Text(t("page.mistakes_only" if self._mistakes_only else "page.all_rounds"), p.dim)

    def act(self, key: Key) -> None:
        if key not in _MOVES:
            super().act(key)
        elif key is not Key.UP or self._listing.highlighted:
            _MOVES[key](self._listing)
            self._read_on()

    def do_mistakes(self) -> None:
        self._mistakes_only = not self._mistakes_only
        self._read_first()

    def do_choose(self) -> None:
        if self._rounds:
            self.host.open(Route.REVIEW, self._rounds[self._listing.highlighted or 0])

    def on_option_list_option_selected(self) -> None:
        self.from_player(self.do_choose)

    def restyled(self) -> None:
        self._lines = []
        super().restyled()

    def on_resize(self) -> None:
        self.restyled()

    @property
    def _widths(self) -> tuple[int, ...]:
        spare = min(self.app.size.width, 120) - 80
        return 7, 13, 19 + spare // 2, 17 + spare // 4, 6, 9

    def _read_first(self) -> None:
        self._rounds, self._lines = self._queries.rounds(_PAGE, None, self._mistakes_only), []
        self.show()
        self._listing.action_first()

    def _read_on(self) -> None:
        reached = max(self._listing.highlighted or 0, self._listing.scroll_y + self.size.height)
        if self._rounds and reached + _PAGE // 2 > len(self._rounds):
            self._rounds += self._queries.rounds(
                _PAGE, self._rounds[-1].number, self._mistakes_only
            )

    def _draw_heads(self, width: int, height: int, p: Palette) -> Lines:
        keys = ("history.time", "table.you", "table.dealer", "stats.net", "history.cost")
        names = [Text(name, p.dim) for name in ("#", *map(t, keys))]
        return [fit(Text.assemble("  ", _row(names, self._widths)), min(width, 120))]

    def _draw_empty(self, width: int, height: int, p: Palette) -> Lines:
        return nothing_yet("history.no_mistakes" if self._mistakes_only else "history.empty", p)


def _row(cells: list[Text], widths: tuple[int, ...]) -> Text:
    sides = ("right", "center", "left", "left", "right", "right")
    return Text(" ").join(map(fit, cells, widths, sides))


def _listed(cards: tuple[Card, ...], p: Palette) -> Text:
    # White faces, stacked line on line, would run together.
    return Text(" ").join(Text(card_label(card), p.bad if card.red else p.dim) for card in cards)


def _cells(played: PastRound, widths: tuple[int, ...], p: Palette) -> list[Text]:
    seat, dealer = played.view.seats[played.player], played.view.dealer
    points = totals_label(seat)
    held = Text(" | ", p.faint).join(_listed(hand.cards, p) for hand in seat.hands)
    split = [Text.assemble((f"{points} ", "bold"), (t("move.split"), p.dim))] * (
        len(seat.hands) > 1
    )
    cost = sum(decision.cost or 0 for decision in played.decisions if decision.mistake)
    bet_cost = played.counted.bet_cost if played.counted else None
    cost += bet_cost or 0
    # A bet that only added risk has no cost to show.
    wrong = cost_in_chips(cost) if cost else "" if bet_cost is None else t("history.bet")
    return [
        Text(str(played.number), p.dim),
        Text(datetime.fromtimestamp(played.time).strftime("%m-%d %H:%M"), p.dim),
        first_fitting(widths[2], Text.assemble((f"{points:>2} ", "bold"), held), *split),
        Text.assemble((f"{total(dealer).points:>2} ", "bold"), _listed(dealer, p)),
        Text(signed_money(seat.net), p.gain(seat.net)),
        Text(wrong and f"✗ {wrong}", p.bad),
    ]
