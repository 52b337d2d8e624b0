"""The row of seats at a full table, with small cards. It is played from the right."""

from rich.text import Text
from textual.reactive import reactive, var

from blackjack_tui.engine.cards import total
from blackjack_tui.engine.state import Hand, Seat, View
from blackjack_tui.i18n import t
from blackjack_tui.phrases.table import hand_words
from blackjack_tui.ui.art.cards import chip, chips, tiles
from blackjack_tui.ui.art.text import Lines, block, first_fitting, flow
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.widgets.hands import is_active
from blackjack_tui.ui.widgets.painted import Painted


class SeatWidget(Painted):
    view: var[View | None] = var(None)
    player = reactive(0)
    seat: reactive[Seat | None] = reactive(None)
    active: reactive[int | None] = reactive(None)

    def __init__(self, place: int) -> None:
        super().__init__(id=f"seat-{place + 1}")
        self.place = place

    def watch_view(self, view: View | None) -> None:
        present = view is not None and self.place < len(view.seats)
        if self.display != present:
            self.display = present
        if view is not None and present:
            self.seat = view.seats[self.place]
            self.active = view.hand if is_active(view, self.place, view.hand) else None

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        width -= 1
        style = p.dim if self.active is None else f"bold {p.accent}"
        mark = "" if self.active is None else "▶ "
        if self.place == self.player:
            return [Text(), Text(), Text(mark + t("table.you"), f"bold {style}"), Text("▼", style)]
        name = Text(mark + t("table.seat", number=self.place + 1), style)
        hands = self.seat.hands if self.seat else ()
        if len(hands) > 1:
            lines = [self._line(hand, n, width, p) for n, hand in enumerate(hands)]
            return [name, *block(lines)]
        if not hands or not (cards := hands[0].cards):
            return [name]
        drawn = tiles(cards, p)
        if drawn[0].cell_len > width:
            rows = flow((chip(card, p) for card in cards), width)
            drawn = block([Text()] * (len(rows) < 3) + rows + [Text()] * (len(rows) < 2))
        return [name, *drawn, self._total(hands[0], width, p)]

    def _line(self, hand: Hand, number: int, width: int, p: Palette) -> Text:
        style = f"bold {p.accent}" if number == self.active else p.gain(hand.net)
        sign = "+" if hand.net > 0 else "−" if hand.net < 0 else "=" if hand.outcome else ""
        tail = Text(f" {total(hand.cards).points}{sign}", style)
        cards = chips(hand.cards, width, p)
        return first_fitting(width, Text.assemble(cards, tail), cards)

    def _total(self, hand: Hand, width: int, p: Palette) -> Text:
        if not hand.outcome:
            return Text(hand_words(hand), p.dim)
        word = Text(t(f"outcome.{hand.outcome}"), p.gain(hand.net))
        return first_fitting(
            width, Text.assemble((f"{total(hand.cards).points} ", p.dim), word), word
        )
