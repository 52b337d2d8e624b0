"""Past rounds, newest first. They are read a page at a time as the list is scrolled."""

from datetime import datetime

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal

from blackjack_tui.engine.cards import Card
from blackjack_tui.engine.money import signed_money
from blackjack_tui.engine.state import View
from blackjack_tui.i18n import t
from blackjack_tui.phrases.numbers import cost_in_chips
from blackjack_tui.phrases.table import card_label, dealer_label, totals_label
from blackjack_tui.progress.queries import RecordQueries
from blackjack_tui.runtime.solving import Solver
from blackjack_tui.store.history import PastRound
from blackjack_tui.ui.art.text import Lines, first_fitting, fit, nothing_yet
from blackjack_tui.ui.keys import Key
from blackjack_tui.ui.pages.page import Page, labelled
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.progress.review import ReviewScreen
from blackjack_tui.ui.routes import Route
from blackjack_tui.ui.widgets.listing import Listing
from blackjack_tui.ui.widgets.painted import Picture

_PAGE = 60
_WIDEST = 120
_TIME = 13
_MARGINS = 9
"""The cursor, the gaps between columns and the scroll bar."""
_MOVES = {
    Key.UP: Listing.action_cursor_up,
    Key.DOWN: Listing.action_cursor_down,
    Key.PAGE_UP: Listing.action_page_up,
    Key.PAGE_DOWN: Listing.action_page_down,
    Key.TOP: Listing.action_first,
}


class HistoryScreen(Page):
    ROUTE = Route.HISTORY

    def __init__(self, queries: RecordQueries, solver: Solver) -> None:
        super().__init__()
        self._queries, self._solver, self._mistakes_only = queries, solver, False
        self._rounds: list[PastRound] = []
        self._lines: Lines = []
        self._widths: tuple[int, ...] = ()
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
        if len(self._lines) < len(self._rounds) and (fitted := self._fitted()) != self._widths:
            self._widths, self._lines = fitted, []
            self._heads.refresh()
        for played in self._rounds[len(self._lines) :]:
            self._lines.append(_row(_cells(played, self._widths, self.host.palette), self._widths))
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
            self.host.open(ReviewScreen(self._rounds[self._listing.highlighted or 0], self._solver))

    def on_option_list_option_selected(self) -> None:
        self.from_player(self.do_choose)

    def restyled(self) -> None:
        self._lines = []
        super().restyled()

    def on_resize(self) -> None:
        self.restyled()

    def _fitted(self) -> tuple[int, ...]:
        """The columns' widths. The figures get all that they need, and the cards share the rest."""
        number = max((len(str(played.number)) for played in self._rounds), default=1) + 1
        net = max([6, *(len(signed_money(played.view.net)) for played in self._rounds)])
        cost = max([9, *(len(_cost(played)) for played in self._rounds)])
        cards = min(self.app.size.width, _WIDEST) - _MARGINS - number - _TIME - net - cost
        ours = cards * 11 // 20
        return number, _TIME, ours, cards - ours, net, cost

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
        return [fit(Text.assemble("  ", _row(names, self._widths)), min(width, _WIDEST))]

    def _draw_empty(self, width: int, height: int, p: Palette) -> Lines:
        return nothing_yet("history.no_mistakes" if self._mistakes_only else "history.empty", p)


def _row(cells: list[Text], widths: tuple[int, ...]) -> Text:
    sides = ("right", "center", "left", "left", "right", "right")
    return Text(" ").join(map(fit, cells, widths, sides))


def _listed(cards: tuple[Card, ...], p: Palette) -> Text:
    # White faces, stacked line on line, would run together.
    return Text(" ").join(Text(card_label(card), p.bad if card.red else p.dim) for card in cards)


def _held(view: View, width: int, p: Palette) -> Text:
    """The totals with their cards or, as room runs out, alone; or just how many hands."""
    hands = [hand for seat in view.own for hand in seat.hands][::-1]
    points = Text(f"{totals_label(*view.own):>2} ", "bold")
    whole = Text.assemble(points, Text(" | ", p.faint).join(_listed(h.cards, p) for h in hands))
    if len(hands) == 1:
        return whole
    count = Text(t("history.hands", count=len(hands)), p.dim)
    return first_fitting(width, whole, points, count)


def _cost(played: PastRound) -> str:
    """What its mistakes cost. A missed index, or a bet that only added risk, may have no cost."""
    costs = [decision.cost or 0 for decision in played.decisions if decision.mistake]
    if played.counted and played.counted.bet_cost is not None:
        costs.append(played.counted.bet_cost)
    if any(costs):
        return f"× {cost_in_chips(sum(costs))}"
    return "×" if costs else ""


def _cells(played: PastRound, widths: tuple[int, ...], p: Palette) -> list[Text]:
    view = played.view
    return [
        Text(str(played.number), p.dim),
        Text(datetime.fromtimestamp(played.time).strftime("%m-%d %H:%M"), p.dim),
        _held(view, widths[2], p),
        Text.assemble((f"{dealer_label(view):>2} ", "bold"), _listed(view.dealer, p)),
        Text(signed_money(view.net), p.gain(view.net)),
        Text(_cost(played), p.bad),
    ]
