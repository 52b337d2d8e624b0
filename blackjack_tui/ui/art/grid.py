"""The chart's grid, whatever its cells hold."""

from collections.abc import Callable

from rich.text import Text

from blackjack_tui.engine.cards import value_name
from blackjack_tui.i18n import t
from blackjack_tui.phrases.table import row_label
from blackjack_tui.solver.chart import SECTIONS, UP_CARDS, Chart, Spot
from blackjack_tui.solver.rows import Row, Section
from blackjack_tui.ui.art.text import Lines, beside, fit
from blackjack_tui.ui.palette import MOVE_FILLS, Palette

Painter = Callable[[Spot], tuple[str, str]]
"""A cell's text and style."""
_LABEL = 7


def cell_width(width: int) -> int:
    """For two sections side by side in `width`."""
    return max(3, min(5, (width - 2 * _LABEL - 6) // 20))


def section_width(cell: int) -> int:
    return _LABEL + 10 * cell


def code_style(code: str, p: Palette) -> str:
    # Without colour, hitting is left plain so that the shape of the chart still shows.
    return ("" if code == "H" else "bold") if p.mono else p.fill(MOVE_FILLS[code[0]])


def codes(chart: Chart, p: Palette) -> Painter:
    return lambda spot: (chart.cells[spot].code, code_style(chart.cells[spot].code, p))


def up_cards(title: str, cell: int, marked: Spot | None, p: Palette) -> Text:
    line = fit(Text(title, f"bold {p.text}"), _LABEL)
    for up in UP_CARDS:
        style = f"bold {p.accent}" if marked and marked.up == up else p.dim
        line.append(_padded(value_name(up), cell), style)
    return line


def grid_row(row: Row, paint: Painter, cell: int, marked: Spot | None, p: Palette) -> Text:
    here = marked is not None and marked.row == row
    line = fit(Text(row_label(row) + " ", f"bold {p.accent}" if here else p.dim), _LABEL, "right")
    for up in UP_CARDS:
        text, style = paint(Spot(row, up))
        if Spot(row, up) == marked:
            text = _padded("▶" + text if len(text) < cell else text, cell, lead=0)
            line.append(text, "bold reverse" if p.mono else "bold #ffffff on #17181c")
        else:
            line.append(_padded(text, cell), style)
    return line


def whole_grid(paint: Painter, cell: int, marked: Spot | None, legend: Lines, p: Palette) -> Lines:
    """Twenty lines: hard totals over three of legend, beside soft totals over pairs."""

    def section(name: Section) -> Lines:
        inside = marked if marked and marked.section == name else None
        rows = [grid_row(row, paint, cell, inside, p) for row in SECTIONS[name]]
        return [up_cards(t(f"chart.{name}"), cell, inside, p), *rows]

    notes = [fit(line, section_width(cell)) for line in legend[:3]]
    return beside(
        section(Section.HARD) + notes, section(Section.SOFT) + section(Section.PAIR), gap=3
    )


def _padded(text: str, cell: int, lead: int = 1) -> str:
    return (" " * min((cell - 3) // 2 + lead, cell - len(text)) + text).ljust(cell)
