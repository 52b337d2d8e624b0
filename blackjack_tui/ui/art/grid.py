"""The chart's grid, whatever its cells hold. `spot_at` reads a click on a cell."""

from collections.abc import Callable, Collection

from rich.cells import cell_len
from rich.text import Text

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.cards import card_of
from blackjack_tui.i18n import t
from blackjack_tui.phrases.table import row_label
from blackjack_tui.solver.chart import SECTIONS, UP_CARDS, Chart, Spot
from blackjack_tui.solver.rows import Row, Section
from blackjack_tui.ui.art.text import Lines, beside, fit, link
from blackjack_tui.ui.palette import Palette

Painter = Callable[[Spot], tuple[str, str]]
"""A cell's text and style."""
_LABEL = 7
_FILLS = "HSDPR"


def cell_width(width: int) -> int:
    """Give the width of a cell for two sections side by side in `width`."""
    return max(3, min(5, (width - 2 * _LABEL - 6) // 20))


def section_width(cell: int) -> int:
    return _LABEL + 10 * cell


def spot_at(target: str) -> Spot:
    row, _, up = target.partition("/")
    return Spot(Row(row), int(up))


def code_style(code: str, p: Palette, marked: bool = False) -> str:
    fill = p.fill(_FILLS.index(code[0]), marked)
    # Without colour, hitting is left plain so that the shape of the chart still shows.
    return f"bold {fill}" if p.mono and code != "H" else fill


def codes(chart: Chart, p: Palette, marked: Collection[Spot] = ()) -> Painter:
    def paint(spot: Spot) -> tuple[str, str]:
        code = chart.code(spot)
        if any(move is not Move.HIT for _, move in chart.changes(spot)):
            # There is room only for where the play first changes.
            code = f"{code[0]}{chart.changes(spot)[0][0]}"
        return code, code_style(code, p, spot in marked)

    return paint


def up_cards(title: str, cell: int, cursor: Spot | None, p: Palette) -> Text:
    line = fit(Text(title, f"bold {p.text}"), _LABEL)
    for up in UP_CARDS:
        style = f"bold {p.accent}" if cursor and cursor.up == up else p.dim
        line.append(" " + fit(card_of(up).face, cell - 1, "center").plain, style)
    return line


def grid_row(row: Row, paint: Painter, cell: int, cursor: Spot | None, p: Palette) -> Text:
    here = cursor is not None and cursor.row == row
    line = fit(Text(row_label(row) + " ", f"bold {p.accent}" if here else p.dim), _LABEL, "right")
    for up in UP_CARDS:
        (text, style), start = paint(Spot(row, up)), len(line)
        # A hairline keeps two long codes from reading as one.
        edge = (" ", style) if p.mono else ("▏", f"{style} {p.ground}")
        if Spot(row, up) == cursor:
            style = "bold reverse" if p.mono else f"{p.deck.weight} {p.deck.black} on {p.deck.face}"
            edge = "▶", style
        if cell_len(text) < cell:
            line.append(*edge)
            text = fit(text, cell - 1, "center").plain
        line.append(text, style)
        line.stylize(link(f"{row}/{up}"), start)
    return line


def section(name: Section, paint: Painter, cell: int, cursor: Spot | None, p: Palette) -> Lines:
    inside = cursor if cursor and cursor.section is name else None
    rows = [grid_row(row, paint, cell, inside, p) for row in SECTIONS[name]]
    return [up_cards(t(f"chart.{name}"), cell, inside, p), *rows]


def whole_grid(paint: Painter, cell: int, cursor: Spot | None, legend: Lines, p: Palette) -> Lines:
    """Twenty lines: hard totals over three of legend, beside soft totals over pairs."""
    hard, soft, pairs = (section(name, paint, cell, cursor, p) for name in SECTIONS)
    return beside(
        hard + [fit(line, section_width(cell)) for line in legend[:3]], soft + pairs, gap=3
    )
