"""Casino chips: in a stack on the felt, on edge in a line of text, and face up in the tray."""

from functools import lru_cache

from rich.text import Text

from blackjack_tui.engine.money import CHIP, DENOMINATIONS
from blackjack_tui.ui.art.text import Lines, joined
from blackjack_tui.ui.palette import Palette

_EDGES = {
    3: ("-|-", "-|-"),
    5: ("-|-|-", "--|--"),
    7: ("-|---|-", "--|-|--"),
    9: ("-|--|--|-", "--|---|--"),
}
"""Where the white marks lie on a chip of each width. Every other chip is turned a little."""
WIDTHS = sorted(_EDGES, reverse=True)


def chips_in(amount: int) -> list[int]:
    """The fewest chips for an amount, the largest first. Small change counts as one more."""
    left, chips = -(-amount // CHIP), []
    for value in reversed(DENOMINATIONS):
        count, left = divmod(left, value)
        chips += [value] * count
    return chips


@lru_cache(128)
def stack(amount: int, width: int, height: int, p: Palette) -> Lines:
    """Draw a stack from the side, a chip to a line. One too tall goes without its smallest."""
    chips = chips_in(amount)[:height]
    return [_edge(value, _EDGES[width][level % 2], p) for level, value in enumerate(chips)][::-1]


def on_edge(amount: int, p: Palette) -> Text:
    """For a hand with no room beside it."""
    return joined(Text("▊", _colour(value, p)) for value in chips_in(amount)[:3])


def face(value: int, large: bool, p: Palette) -> Lines:
    """Draw a chip from above, in three rows. A small one keeps half a row clear on each side."""
    name, colour = _name(value).center(4), _colour(value, p)
    if p.mono:
        return [Text("╭────╮"), Text.assemble("│", (name, "bold"), "│"), Text("╰────╯")]
    inlay, mark = (name, p.ink(red=False)), f"{p.deck.face} on {colour}"
    if not large:
        middle = Text.assemble(("█", colour), inlay, ("█", colour))
        return [Text("▗▄▄▄▄▖", colour), middle, Text("▝▀▀▀▀▘", colour)]
    return [
        Text.assemble((" ▄█", colour), ("▀▀", mark), ("█▄ ", colour)),
        Text.assemble(("▌ ", mark), inlay, (" ▐", mark)),
        Text.assemble((" ▀█", colour), ("▄▄", mark), ("█▀ ", colour)),
    ]


def _edge(value: int, marks: str, p: Palette) -> Text:
    if p.mono:
        return Text(f"({'═' * (len(marks) - 2)})")
    return joined(Text("▆", p.deck.face if mark == "|" else _colour(value, p)) for mark in marks)


def _colour(value: int, p: Palette) -> str:
    return "" if p.mono else p.deck.chips[DENOMINATIONS.index(value) % len(p.deck.chips)]


def _name(value: int) -> str:
    return f"{value // 1000}K" if value >= 10_000 else str(value)
