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


def face(value: int, rows: int, p: Palette) -> Lines:
    """From above, in 1 to 4 rows. In 3 it keeps half a row clear of what lies over and under it."""
    name, colour, white = _name(value), _colour(value, p), p.deck.face
    if rows == 1:
        return [Text.assemble(("◎" if p.mono else "●", colour), (f" {name:<5}", "bold"))]
    name = name.center(4)
    if p.mono:
        return [Text(" ╭────╮ "), Text(f"( {name} )", "bold"), Text(" ╰────╯ ")]
    marked = f"{white} on {colour}"
    middle = Text.assemble(("▌ ", marked), (name, p.ink(red=False)), (" ▐", marked))
    if rows == 3:
        if value==5: return [Text(" ▄▄▄▄▄▄ ",colour),middle,Text(" ▀▀▀▀▀▀ ",colour)]
        if value==10: return [Text("  ▄▄▄▄  ",colour),Text.assemble(" ",("▌",marked),(name,f"bold {white} on {colour}"),("▐",marked)," "),Text("  ▀▀▀▀  ",colour)]
        if value==25: return [Text(" ▗▄▄▄▄▖ ",colour),Text.assemble((" █",colour),(name,p.ink(False)),("█ ",colour)),Text(" ▝▀▀▀▀▘ ",colour)]
        return [
            Text.assemble((" ▄▄", colour), ("▄▄", white), ("▄▄ ", colour)),
            Text.assemble(("▐█", colour), (name, p.ink(red=False)), ("█▌", colour)),
            Text.assemble((" ▀▀", colour), ("▀▀", white), ("▀▀ ", colour)),
        ]
    return [
        Text.assemble((" ▄█", colour), ("▀▀", marked), ("█▄ ", colour)),
        middle,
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
