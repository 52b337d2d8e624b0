"""The other players, in an arc: those who act before the player on the right, the rest left."""

from typing import NamedTuple

from rich.cells import cell_len
from rich.text import Text
from textual.reactive import reactive

from blackjack_tui.engine.cards import total
from blackjack_tui.engine.state import Hand, Phase, View
from blackjack_tui.i18n import t
from blackjack_tui.phrases.table import hand_words
from blackjack_tui.ui.art.card_faces import SMALL, card_line, fan, small_card, tiles
from blackjack_tui.ui.art.text import Lines, beside, block, first_fitting, flow, joined, padded
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.widgets.painted import Painted


def is_active(view: View, seat: int, hand: int) -> bool:
    playing = view.asking or view.phase is Phase.DRAW
    return playing and (view.seat, view.hand) == (seat, hand)


class Neighbour(NamedTuple):
    place: int
    hands: tuple[Hand, ...]
    active: int | None
    totals: bool


class OtherPlayers(Painted):
    """One side of the arc, two seats to a column, the farthest from the player first."""

    seats: reactive[tuple[Neighbour, ...]] = reactive(())

    def __init__(self, left: bool) -> None:
        super().__init__()
        self._left, self.display = left, False
        self.columns = 0

    def follow(self, view: View, totals: bool) -> None:
        before, after = range(view.spots.start), range(view.spots.stop, len(view.seats))[::-1]
        places = after if self._left else before
        self.seats = tuple(
            Neighbour(
                n, view.seats[n].hands, view.hand if is_active(view, n, view.hand) else None, totals
            )
            for n in places
        )
        self.columns = (len(places) + 1) // 2
        if not places and 0 < view.bots <= 2:
            # An empty side keeps the player in the middle, while there is room for that.
            self.columns = 1

    def fit_columns(self, width: int) -> None:
        self.display = self.columns > 0
        self.styles.width = self.columns * width

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        wide, high = width // max(self.columns, 1), height // 2
        # An odd seat stands low, next to the player.
        drawn = [[Text()] * high] if len(self.seats) % 2 else []
        drawn += [padded(_seat(seat, wide - 1, high, p), high) for seat in self.seats]
        columns = [drawn[n] + drawn[n + 1] for n in range(0, len(drawn), 2)]
        if len(columns) == 1:
            return columns[0]
        blocks = [block(column, wide, "center") for column in columns]
        return beside(*blocks[:: 1 if self._left else -1], gap=0)


def _seat(seat: Neighbour, width: int, height: int, p: Palette) -> Lines:
    style = p.dim if seat.active is None else f"bold {p.accent}"
    mark = "" if seat.active is None else "▶ "
    name = Text(mark + t("table.seat", number=seat.place + 1), style)
    if len(seat.hands) > 1:
        lines = [
            _split(hand, n == seat.active, seat.totals, width, p)
            for n, hand in enumerate(seat.hands)
        ]
        return [name, *block(lines)][-height:]
    if not seat.hands or not (cards := seat.hands[0].cards):
        return [name]
    hand = seat.hands[0]
    drawn = fan(cards, width, SMALL.height, p) if height > SMALL.height else tiles(cards, p)
    if drawn[0].cell_len > width:
        drawn = block(flow((small_card(card, p) for card in cards), width))
    told = [hand_words(hand), str(total(cards).points)]
    if hand.outcome:
        told = [f"{told[1]} {t(f'outcome.{hand.outcome}')}", t(f"outcome.{hand.outcome}"), told[1]]
    if not seat.totals:
        if not hand.outcome:
            return [name, *drawn]
        told = [t(f"outcome.{hand.outcome}")]
    style = f"bold {p.gain(hand.net)}"
    words = next((w for w in told if name.cell_len + cell_len(w) + 2 <= width), told[-1])
    title = joined((name, Text(": ", p.dim), Text(words, style)))
    return [first_fitting(width, title, Text(words, style)), *drawn]


def _split(hand: Hand, active: bool, totals: bool, width: int, p: Palette) -> Text:
    sign = "=" if hand.outcome else ""
    if hand.net:
        sign = "+" if hand.net > 0 else "−"
    style = f"bold {p.accent}" if active else p.gain(hand.net)
    cards = card_line(hand.cards, width, p)
    points = total(hand.cards).points if totals else ""
    return first_fitting(width, Text.assemble(cards, (f" {points}{sign}", style)), cards)
