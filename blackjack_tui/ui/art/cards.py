"""Playing cards, in the largest form that fits, and the pile in the discard tray."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from rich.text import Span, Text

from blackjack_tui.engine.cards import DECK, SUIT_SYMBOLS, Card
from blackjack_tui.phrases.table import card_label
from blackjack_tui.ui.art.text import Lines, block, flow, joined, upright
from blackjack_tui.ui.palette import Palette


class CardSize(NamedTuple):
    width: int
    height: int
    sliver: int
    """What shows of a card that another overlaps."""

    def fanned(self, cards: int) -> int:
        """The width of so many cards, overlapping."""
        return (cards - 1) * self.sliver + self.width


SMALL, LARGE = CardSize(7, 5, 3), CardSize(13, 9, 3)
# Three columns by seven rows. Each digit is a row; the outer columns match.
_PIPS = {
    "A": ("", "3"),
    "2": ("", "06"),
    "3": ("", "036"),
    "4": ("06", ""),
    "5": ("06", "3"),
    "6": ("036", ""),
    "7": ("036", "1"),
    "8": ("036", "15"),
    "9": ("0246", "3"),
    "T": ("0246", "15"),
}


def fan(cards: Sequence[Card | None], width: int, height: int, p: Palette) -> Lines:
    """A hand in at most `width` by `height` cells. None is a card face down."""
    if not cards:
        return []
    for size in (LARGE, SMALL):
        if size.height > height:
            continue
        if len(cards) * (size.width + 1) - 1 <= width:
            return _row(tuple(cards), size, size.width, 1, p)
        if size.fanned(len(cards)) <= width:
            return _row(tuple(cards), size, size.sliver, 0, p)
    rows = flow((small_card(card, p) for card in cards), width)
    return block([Text()] * min(1, height - len(rows)) + rows)


def small_card(card: Card | None, p: Palette, suit: bool = True) -> Text:
    """A card on one line."""
    if card is None:
        return Text("░░", p.deck.back)
    return Text(card_label(card) if suit else card.rank, p.ink(card.red))


def card_line(cards: Sequence[Card], width: int, p: Palette) -> Text:
    """Cards on one line, closing up and at last dropping their suits to fit."""
    for gap, suit in ((" ", True), ("", True), ("", False)):
        line = joined((small_card(card, p, suit) for card in cards), gap)
        if line.cell_len <= width:
            break
    return line


def tiles(cards: Sequence[Card], p: Palette) -> Lines:
    """Cards three cells wide, for the other seats."""
    edges = ("┌─┐", "└─┘") if p.outlined else ("▄▄▄", "▀▀▀")
    top, bottom = (
        Text(" ".join([edge] * len(cards)), "" if p.outlined else p.deck.face) for edge in edges
    )
    faces = " ".join(card.face.ljust(2) + SUIT_SYMBOLS[card.suit] for card in cards)
    inks = [Span(4 * n, 4 * n + 3, p.ink(card.red)) for n, card in enumerate(cards)]
    return [top, Text(faces, spans=inks), bottom]


@lru_cache(32)
def _row(cards: tuple[Card | None, ...], size: CardSize, shown: int, gap: int, p: Palette) -> Lines:
    last = len(cards) - 1
    pictures = [
        _picture(card, size, size.width if n == last else shown, n > 0 and not gap, p)
        for n, card in enumerate(cards)
    ]
    return [joined(parts, " " * gap) for parts in zip(*pictures, strict=True)]


@lru_cache(256)
def _picture(card: Card | None, size: CardSize, shown: int, overlaps: bool, p: Palette) -> Lines:
    """The leftmost `shown` columns of one card."""
    inner = size.width - 2
    if card is None:
        rows, style = [("░" if p.mono else "▚") * inner] * (size.height - 2), p.deck.back
    else:
        rows, style = _face(card, size, covered=shown < size.width), p.ink(card.red)
    if p.outlined:
        lines = [Text.assemble("│", (row, style), "│") for row in rows]
        lines = [Text(f"╭{'─' * inner}╮"), *lines, Text(f"╰{'─' * inner}╯")]
    else:
        border = f"{p.deck.edge} on {p.deck.face}"
        left = "▏" if overlaps else " "
        lines = [Text.assemble((left, border), (row, style), (" ", border)) for row in rows]
        lines = [Text("▄" * size.width, p.deck.face), *lines, Text("▀" * size.width, p.deck.face)]
    return [line[:shown] for line in lines]


@cache
def _face(card: Card, size: CardSize, covered: bool) -> list[str]:
    width, height, suit = size.width - 2, size.height - 2, SUIT_SYMBOLS[card.suit]
    grid = [[" "] * width for _ in range(height)]

    def put(row: int, column: int, text: str) -> None:
        grid[row][column : column + len(text)] = text

    put(0, 0, card.face)
    put(-1, width - len(card.face), card.face)
    if size is SMALL:
        put(1, 0 if covered else 2, suit)
        return ["".join(row) for row in grid]
    if covered:
        put(1, 0, suit)
    if card.rank in _PIPS:
        outer, middle = _PIPS[card.rank]
        for column, rows in ((3, outer), (5, middle), (7, outer)):
            for row in rows:
                put(int(row), column, suit)
    else:
        court = ("╭─────╮", f"│{suit}    │", f"│  {card.rank}  │", f"│    {suit}│", "╰─────╯")
        for number, line in enumerate(court, 1):
            put(number, 2, line)
    return ["".join(row) for row in grid]


def tray(
    discards: int, decks: int, rows: int, width: int, p: Palette, marked: bool = True
) -> Lines:
    """A pile seen from the side, `rows` high for the whole shoe, over a base line.

    Whole decks are marked wherever one ends at the top of a row.
    """
    lines = []
    for above, glyph in enumerate(upright(discards, decks * len(DECK), rows)):
        pile = glyph * width
        whole, part = divmod((rows - above) * decks, rows)
        mark = "  " if part or not marked else f"▔{whole}"
        lines.append(
            Text.assemble(
                ("▕", p.faint),
                (pile, p.text if p.outlined else p.deck.face),
                ("▏", p.faint),
                (mark, p.dim),
            )
        )
    return block([*lines, Text(" " + "▔" * width, p.faint)])
