"""A chart that is wildly wrong as we read it, and right when read another way, is not priced."""

from collections.abc import Iterator

from blackjack_tui.engine.actions import Move
from blackjack_tui.errors import UserError
from blackjack_tui.readers.charts.written import WrittenChart
from blackjack_tui.readers.hands import read_rows
from blackjack_tui.solver.chart import UP_CARDS, Chart, Spot
from blackjack_tui.solver.rows import Section

_WILD = 0.3
_AGREES = 0.18
"""Shares of the cells in question. Charts for two tables differ in a tenth at most."""

Cells = list[tuple[Spot, tuple[Move, ...]]]


def check_reading(written: WrittenChart, ours: Chart) -> None:
    for question, read, otherwise in _other_readings(written):
        if _share_wrong(read, ours) >= _WILD and _share_wrong(otherwise, ours) <= _AGREES:
            raise UserError(question)


def _other_readings(written: WrittenChart) -> Iterator[tuple[str, Cells, Cells]]:
    """Each question, with the cells that it is about, as they were read and as they might be."""
    cells = written.cells
    bare = [(spot, moves) for spot, moves in cells if spot.row in written.bare]
    soft = {row: read_rows(str(row.number), Section.SOFT) for row in written.bare}
    if all(soft.values()):
        yield "check.soft", bare, [(Spot(soft[row][0], up), moves) for (row, up), moves in bare]
    if written.assumed_columns:
        mirror = dict(zip(UP_CARDS, reversed(UP_CARDS), strict=True))
        yield "check.no_header", cells, [(Spot(row, mirror[up]), m) for (row, up), m in cells]
    pairs = [(spot, moves) for spot, moves in cells if spot.section is Section.PAIR]
    if written.lone_s and not any(moves[:1] == (Move.SPLIT,) for _, moves in pairs):
        split = [(spot, (Move.SPLIT,) if spot in written.lone_s else m) for spot, m in pairs]
        yield "check.s_splits", pairs, split


def _share_wrong(cells: Cells, ours: Chart) -> float:
    wrong = 0
    for spot, moves in cells:
        allowed = list(ours.cells[spot].evs) if spot in ours.cells else []
        made = [move for move in moves if move in allowed]
        if made and made[0] is not allowed[0]:
            wrong += 1
    return wrong / max(len(cells), 1)
