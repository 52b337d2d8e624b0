"""Where a bankroll is likely to go over the hours."""

from functools import lru_cache

from rich.text import Text

from blackjack_tui.i18n import t
from blackjack_tui.phrases.numbers import axis_labels, chance, two_figures
from blackjack_tui.simulator.pricing import WinRate
from blackjack_tui.simulator.simulation import SimulationResult
from blackjack_tui.ui.art.text import Lines, fit
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.worth.comparison import Comparison

_SHARES = (0.05, 0.25, 0.5, 0.75, 0.95)
_OUTSIDE, _MOST, _HALF, _OTHER, _MIDDLE = range(5)
"""What a dot may be part of. The later covers the earlier."""
_SHADES = " ░▒○█"
_LABEL = 6


def bankroll_fan(
    worth: SimulationResult,
    other: SimulationResult | None,
    games: Comparison,
    width: int,
    height: int,
    p: Palette,
) -> Lines:
    """The bands that hold half of all players and nine in ten, and the middle player.

    The middle player of another game is drawn over them.
    """
    price, rounds = worth.price, games.hours * worth.rounds_an_hour()
    columns, rows = width - _LABEL - 1, height - 5
    paths = _paths(price, games.bankroll, rounds, columns)
    rival = []
    if other:
        theirs = _paths(other.price, games.bankroll, games.hours * other.rounds_an_hour(), columns)
        rival = [middle for _, _, middle, _, _ in theirs]
    top = _round_up(max(games.bankroll, *(at[-1] for at in paths), *rival))

    def dot(chips: float) -> int:
        return min(int(chips / top * 2 * rows), 2 * rows - 1)

    dots = [[_OUTSIDE] * columns for _ in range(2 * rows)]
    for x, (lowest, low, middle, high, highest) in enumerate(paths):
        spans = [(_MOST, lowest, highest), (_HALF, low, high)]
        spans += [(_OTHER, chips, chips) for chips in rival[x : x + 1]]
        for part, start, end in (*spans, (_MIDDLE, middle, middle)):
            for y in range(dot(start), dot(end) + 1):
                dots[y][x] = part

    ticks = [0, top / 2, top]
    labels = dict(zip((0, rows // 2, rows - 1), axis_labels(ticks), strict=True))
    lines = [Text(t("board.fan"), p.dim)]
    for row in reversed(range(rows)):
        cells = (_cell(*pair, p) for pair in zip(dots[2 * row + 1], dots[2 * row], strict=True))
        label = fit(Text(labels.get(row, ""), p.dim), _LABEL, "right")
        lines.append(Text.assemble(label, ("┤" if row in labels else "│", p.faint), *cells))
    hours = fit(Text(t("board.hours_axis", count=games.hours), p.dim), columns - 1, "right")
    lines.append(Text.assemble(" " * _LABEL, (" 0", p.dim), hours))

    least, _, typical, _, most = map(_short, paths[-1])
    ruin = chance(price.ruin_within(games.bankroll, rounds))
    legend = [
        (_MIDDLE, t("board.typical", chips=typical)),
        (_MOST, t("board.most", low=least, high=most)),
        (_OTHER, t("board.other")) if other else (_OUTSIDE, t("board.broke", risk=ruin)),
    ]
    swatches = _SHADES if p.mono else " ■■■■"
    keyed = (((swatches[part], _colours(p)[part]), " ", words) for part, words in legend)
    return lines + [Text.assemble(*parts) for parts in keyed]


def other_colour(p: Palette) -> str:
    """Of the game that is not on show: blue, where the ground is dark enough for it."""
    return p.deck.fills[3] if p.dark and not p.mono else p.text


def _short(chips: float) -> str:
    """To two figures, and in millions where two such would not fit on a line."""
    return two_figures(chips) if chips < 1e6 else axis_labels([float(f"{chips:.2g}")])[0]


def _colours(p: Palette) -> tuple[str, ...]:
    return p.ground, p.faint, p.dim if p.dark else p.button, other_colour(p), p.accent


@lru_cache(8)
def _paths(price: WinRate, bankroll: int, rounds: int, columns: int) -> list[list[float]]:
    """[column][share]"""
    times = (rounds * x / (columns - 1) for x in range(columns))
    return [[price.outlook(bankroll, at, share) for share in _SHARES] for at in times]


def _cell(upper: int, lower: int, p: Palette) -> tuple[str, str]:
    """Two dots, one above the other."""
    if p.mono:
        return _SHADES[max(upper, lower)], ""
    colours = _colours(p)
    if upper == lower:
        return " ", f"on {colours[lower]}"
    return "▄", f"{colours[lower]} on {colours[upper]}"


def _round_up(chips: float) -> int:
    """To a figure whose half is round too."""
    unit: int = 10 ** (len(str(int(chips))) - 1)
    return next(n * unit for n in (1, 2, 3, 4, 5, 6, 8, 10) if n * unit >= chips)
