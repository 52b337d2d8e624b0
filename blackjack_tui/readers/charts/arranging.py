"""Grids that stand side by side, or on their sides, put upright and one under another."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise, takewhile, zip_longest

from blackjack_tui.readers.charts.sheet import Line, joined_cells
from blackjack_tui.readers.hands import read_rows, read_ups
from blackjack_tui.solver.chart import UP_CARDS

_MOST_GRIDS = 4
_MOST_UPS = 13


def arranged(lines: Sequence[Line]) -> list[Line]:
    return list(_upright(_stacked(_unnumbered(lines))))


def _unnumbered(lines: Sequence[Line]) -> Sequence[Line]:
    """Give the lines without a first column that only counts the rows, from 0 or from 1."""
    counted = [
        line
        for line in lines
        if line.cells[0].isdigit() and read_rows(joined_cells(line.cells[1:2]), None)
    ]
    numbers = [line.cells[0] for line in counted]
    in_order = ([str(n) for n in range(first, first + len(numbers))] for first in (0, 1))
    # Between commas, the pairs count upwards too.
    if len(numbers) < 2 or numbers not in in_order or numbers == [x.cells[1] for x in counted]:
        return lines
    blanked = {
        line.number: line._replace(cells=["", *line.cells[1:]], typed=["", *line.typed[1:]])
        for line in counted
    }
    return [blanked.get(line.number, line) for line in lines]


def _stacked(lines: Sequence[Line]) -> list[Line]:
    ends = next((ends for ends in map(_grid_ends, lines) if len(ends) > 1), [])[:_MOST_GRIDS]
    # The last grid keeps whatever stands to its right.
    cuts = [0, *ends[:-1], None]
    return [
        line._replace(cells=line.cells[start:end], typed=line.typed[start:end])
        for start, end in pairwise(cuts)
        for line in lines
        if any(line.cells[start:end])
    ]


def _grid_ends(line: Line) -> list[int]:
    """Where each run of all the up cards ends. Spaces cannot keep grids of unequal height apart."""
    ends = []
    for _, run in groupby(enumerate(line.cells), lambda cell: bool(read_ups(cell[1]))):
        columns, cells = zip(*run, strict=True)
        if not line.spans and len({up for cell in cells for up in read_ups(cell)}) == len(UP_CARDS):
            ends.append(columns[-1] + 1)
    return ends


def _upright(lines: Sequence[Line]) -> Iterator[Line]:
    at = 0
    while at < len(lines):
        top, height = lines[at], 1
        if _names_hands(top):
            under = lines[at + 1 : at + 1 + _MOST_UPS]
            height += len(list(takewhile(lambda line: read_ups(line.cells[0]), under)))
        if height <= len(UP_CARDS):
            yield top
            at += 1
            continue
        grid = lines[at : at + height]
        cells, typed = [line.cells for line in grid], [line.typed for line in grid]
        if len(top.cells) == len(grid[1].cells) - 1:
            cells[0], typed[0] = ["", *top.cells], ["", *top.typed]
        turned = zip(
            zip_longest(*cells, fillvalue=""), zip_longest(*typed, fillvalue=""), strict=True
        )
        yield from (Line(top.number, list(row), list(words)) for row, words in turned if any(row))
        at += height


def _names_hands(line: Line) -> bool:
    names = [cell for cell in line.cells[1:] if cell]
    return (
        len(names) > 4
        and all(read_rows(name, None) for name in names)
        and not all(map(read_ups, names))
    )
