"""Casino chips: in a stack on the felt, on edge in a line of text, and face up in the tray."""

from functools import lru_cache

from rich.text import Text

from blackjack_tui.engine.money import CHIP, DENOMINATIONS
from blackjack_tui.ui.art.text import Lines, fit, joined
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
    """From the side, a chip to a line. A stack that is too tall goes without its smallest."""
    chips = chips_in(amount)[:height]
    return [_edge(value, _EDGES[width][level % 2], p) for level, value in enumerate(chips)][::-1]


def on_edge(amount: int, p: Palette) -> Text:
    """For a hand with no room beside it."""
    return joined(Text("▊", _colour(value, p)) for value in chips_in(amount)[:3])


def face(value: int, p: Palette) -> Lines:
    """Three lines, of which the middle one can stand alone."""
    name = _name(value).center(4)
    if p.mono:
        return [Text(" ╭────╮ "), Text(f"( {name} )", "bold"), Text(" ╰────╯ ")]
    colour, white = _colour(value, p), p.deck.face
    marked = f"{white} on {colour}"
    rim = Text.assemble(("▌", marked), (" ", marked)), Text.assemble((" ", marked), ("▐", marked))
    return [
        Text.assemble((" ▄█", colour), ("▀▀", marked), ("█▄ ", colour)),
        Text.assemble(rim[0], (name, p.ink(red=False)), rim[1]),
        Text.assemble((" ▀█", colour), ("▄▄", marked), ("█▀ ", colour)),
    ]


def _edge(value: int, marks: str, p: Palette) -> Text:
    if p.mono:
        inside = len(marks) - 2
        name = _name(value) if len(_name(value)) <= inside > 1 else ""
        return fit(f"({name.center(inside, '=')})", len(marks))
    return joined(Text("▆", p.deck.face if mark == "|" else _colour(value, p)) for mark in marks)


def _colour(value: int, p: Palette) -> str:
    return "" if p.mono else p.deck.chips[DENOMINATIONS.index(value) % len(p.deck.chips)]


def _name(value: int) -> str:
    return f"{value // 1000}K" if value >= 10_000 else str(value)
