"""A chart as a list, with one cell to a line: the hand, the up card and the move."""

from collections.abc import Sequence
from typing import NamedTuple

from blackjack_tui.errors import UserError
from blackjack_tui.readers.charts.cells import is_code
from blackjack_tui.readers.charts.sheet import Line, joined_cells
from blackjack_tui.readers.charts.written import FileCell, WrittenChart, is_too_low, no_hand
from blackjack_tui.readers.hands import read_rows, read_ups
from blackjack_tui.readers.headings import Column, read_heading
from blackjack_tui.solver.chart import Spot

_BETWEEN = ("", "v", "vs", "versus", "against", "=", "->")


class Entry(NamedTuple):
    """A line, and which of its cells say what."""

    line: Line
    hand: list[int]
    up: int
    move: int

    def cell(self, *columns: int, typed: bool = False) -> str:
        cells = self.line.typed if typed else self.line.cells
        return joined_cells(cells[i] for i in columns if i < len(cells))


def find_entries(lines: Sequence[Line]) -> list[Entry]:
    """The lines of such a list, or none if the file is laid out in another way."""
    header = None
    entries = []
    for line in lines:
        if named := _by_heading(line):
            header = named
            continue
        # Between spaces, a hand such as `soft 18` spreads over two cells.
        if header is None or (line.spans and len(line.cells) != len(header.line.cells)):
            entry = _by_position(line)
        else:
            entry = header._replace(line=line)
        if entry and sum(_readable(entry)) >= 2:
            entries.append(entry)
    # A row of a grid may have the same shape, but then the file has far more moves than entries.
    moves = sum(is_code(cell) for line in lines for cell in line.cells)
    return entries if 4 * len(entries) > moves and any(all(_readable(e)) for e in entries) else []


def read_entry(entry: Entry, written: WrittenChart) -> None:
    label, number = entry.cell(*entry.hand, typed=True), entry.line.number
    place = FileCell(number, label, entry.cell(entry.up, typed=True))
    if not (rows := read_rows(entry.cell(*entry.hand), None)):
        if is_too_low(label, [entry.cell(entry.move)]):
            return
        raise no_hand(number, label)
    written.note_label(label, rows, titled=False)
    if not (ups := read_ups(entry.cell(entry.up))):
        raise place.refusal(UserError("check.up"))
    spots = [Spot(row, up) for row in rows for up in ups]
    written.add(spots, entry.cell(entry.move), entry.cell(entry.move, typed=True), None, place)


def _by_heading(line: Line) -> Entry | None:
    columns = read_heading(line.cells)
    move = next((column for column in (Column.MOVE, Column.USUAL) if column in columns), None)
    if not move or Column.HAND not in columns or Column.UP not in columns:
        return None
    hand = [columns.index(column) for column in (Column.KIND, Column.HAND) if column in columns]
    return Entry(line, hand, columns.index(Column.UP), columns.index(move))


def _by_position(line: Line) -> Entry | None:
    filled = [i for i, cell in enumerate(line.cells) if cell not in _BETWEEN]
    return Entry(line, filled[:-2], *filled[-2:]) if len(filled) >= 3 else None


def _readable(entry: Entry) -> tuple[bool, bool, bool]:
    """Whether its hand, its up card and its move make sense. With two, it is meant as an entry."""
    hand, up = read_rows(entry.cell(*entry.hand), None), read_ups(entry.cell(entry.up))
    return bool(hand), bool(up), is_code(entry.cell(entry.move))
