"""Past rounds, newest first. They are read a page at a time as the list is scrolled."""

from datetime import datetime

from rich.text import Text
from textual import events

from blackjack_tui.engine.cards import Card, total
from blackjack_tui.engine.money import signed_money
from blackjack_tui.game.session import Session
from blackjack_tui.i18n import t
from blackjack_tui.phrases.numbers import cost_in_chips
from blackjack_tui.phrases.table import card_label, totals_label
from blackjack_tui.store.history import PastRound, past_rounds
from blackjack_tui.ui.art.text import Lines, first_fitting, fit, linked, nothing_yet
from blackjack_tui.ui.keys import bind
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.screens.page import BACK, Hint, Page

_PAGE = 100


class HistoryScreen(Page):
    PAGE = "history"
    BINDINGS = [
        bind("l", "back"),
        bind("up", "step(-1)"),
        bind("down", "step(1)"),
        bind("pageup", "step(-20)"),
        bind("pagedown", "step(20)"),
        bind("home", "newest"),
        bind("m", "filter"),
        bind("enter,space", "review"),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._mistakes_only = False
        self._rounds: list[PastRound] = []
        self._cursor = self._first = 0
        self._read_more()
        self.body.centred = not self._rounds

    def hints(self) -> list[Hint]:
        switch = ("m", "all_rounds" if self._mistakes_only else "mistakes_only", "filter")
        return [BACK, ("↑↓", "choose", ""), ("Enter", "review", "review"), switch]

    def top_corner(self, p: Palette) -> Text:
        return Text(t("page.mistakes_only" if self._mistakes_only else "page.all_rounds"), p.dim)

    def action_step(self, by: int) -> None:
        if self._cursor + by + _PAGE // 2 > len(self._rounds):
            self._read_more()
        self._cursor = max(0, min(self._cursor + by, len(self._rounds) - 1))
        self.body.refresh()

    def action_newest(self) -> None:
        self.action_step(-self._cursor)

    def action_filter(self) -> None:
        self._mistakes_only = not self._mistakes_only
        self._rounds, self._cursor = [], 0
        self._read_more()
        self.body.centred = not self._rounds
        self.repaint()

    def action_review(self, row: int | None = None) -> None:
        if self._rounds:
            self._cursor = self._cursor if row is None else self._first + row
            self.body.refresh()
            self.action_open("review", self._rounds[self._cursor])

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.action_step(3)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.action_step(-3)

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        if not self._rounds:
            return nothing_yet("history.no_mistakes" if self._mistakes_only else "history.empty", p)
        self._first = max(self._cursor - height + 2, min(self._first, self._cursor))
        spare = min(width, 120) - 80
        widths = (9, 13, 19 + spare // 2, 17 + spare // 4, 6, 9)
        names = (
            "#",
            t("history.time"),
            t("table.you"),
            t("table.dealer"),
            t("stats.net"),
            t("history.cost"),
        )
        lines = [_row([Text(name, p.dim) for name in names], widths)]
        for row, played in enumerate(self._rounds[self._first : self._first + height - 1]):
            here = self._first + row == self._cursor
            lines.append(linked(_row(_cells(played, here, widths, p), widths), f"review({row})"))
        return lines

    def _read_more(self) -> None:
        before = self._rounds[-1].number if self._rounds else None
        self._rounds += past_rounds(self.session.db, _PAGE, before, self._mistakes_only)


def _row(cells: list[Text], widths: tuple[int, ...]) -> Text:
    sides = ("right", "center", "left", "left", "right", "right")
    return Text(" ").join(map(fit, cells, widths, sides))


def _listed(cards: tuple[Card, ...], p: Palette) -> Text:
    # White faces, stacked line on line, would run together.
    return Text(" ").join(Text(card_label(card), p.bad if card.red else p.dim) for card in cards)


def _cells(played: PastRound, here: bool, widths: tuple[int, ...], p: Palette) -> list[Text]:
    seat, dealer = played.view.seats[played.player], played.view.dealer
    points = totals_label(seat)
    held = Text(" | ", p.faint).join(_listed(hand.cards, p) for hand in seat.hands)
    split = [Text.assemble((f"{points} ", "bold"), (t("move.split"), p.dim))] * (
        len(seat.hands) > 1
    )
    cost = sum(decision.cost or 0 for decision in played.decisions if decision.mistake)
    style = f"bold {p.accent}" if here else p.dim
    return [
        Text(f"{'▶ ' * here}{played.number}", style),
        Text(datetime.fromtimestamp(played.time).strftime("%m-%d %H:%M"), style),
        first_fitting(widths[2], Text.assemble((f"{points:>2} ", "bold"), held), *split),
        Text.assemble((f"{total(dealer).points:>2} ", "bold"), _listed(dealer, p)),
        Text(signed_money(seat.net), p.gain(seat.net)),
        Text(f"✗ {cost_in_chips(cost)}" if cost else "", p.bad),
    ]
