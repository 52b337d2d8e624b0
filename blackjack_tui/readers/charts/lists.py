"""A chart as a list, with one cell to a line: the hand, the up card and the move."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from blackjack_tui.errors import UserError
from blackjack_tui.readers.charts.cells import is_code
from blackjack_tui.readers.charts.labels import read_rows, read_ups
from blackjack_tui.readers.charts.sheet import Line, joined
from blackjack_tui.readers.charts.written import FileCell, Written, no_hand
from blackjack_tui.solver.chart import Spot

_HEADINGS = {
    "kind": r"type|kind|section|category|종류",
    "up": r"dealer|^up|딜러|오픈",
    "move": r"action|move|play$|decision|strategy|code|best|선택|행동",
    "hand": r"hand|player|total|cards|핸드|숫자합",
}
_BETWEEN = ("", "v", "vs", "versus", "against", "=", "->")


class Entry(NamedTuple):
    """A line, and which of its cells say what."""

    line: Line
    hand: list[int]
    up: int
    move: int

    def cell(self, *columns: int, typed: bool = False) -> str:
        cells = self.line.typed if typed else self.line.cells
        return joined(cells[i] for i in columns if i < len(cells))


def find_entries(lines: Sequence[Line]) -> list[Entry]:
    """The lines of such a list, or none if the file is laid out in another way."""
    header = None
    entries = []
    for line in lines:
        if named := _by_heading(line):
            header = named
            continue
        spread = header is None or (line.spans and len(line.cells) != len(header.line.cells))
        entry = header._replace(line=line) if header and not spread else _by_position(line)
        if entry and sum(_readable(entry)) >= 2:
            entries.append(entry)
    # A row of a grid may have the same shape, but then the file has far more moves than entries.
    moves = sum(is_code(cell) for line in lines for cell in line.cells)
    return entries if 4 * len(entries) > moves and any(all(_readable(e)) for e in entries) else []


def read_entry(entry: Entry, written: Written) -> None:
    label, number = entry.cell(*entry.hand, typed=True), entry.line.number
    place = FileCell(number, label, entry.cell(entry.up, typed=True))
    if not (rows := read_rows(entry.cell(*entry.hand), None)):
        raise no_hand(number, label)
    if not (ups := read_ups(entry.cell(entry.up))):
        raise place.refusal(UserError("check.up"))
    spots = [Spot(row, up) for row in rows for up in ups]
    written.add(spots, entry.cell(entry.move), entry.cell(entry.move, typed=True), None, place)


def _by_heading(line: Line) -> Entry | None:
    columns: dict[str, int] = {}
    for i, cell in enumerate(line.cells):
        if name := next((name for name, words in _HEADINGS.items() if re.search(words, cell)), ""):
            columns.setdefault(name, i)
    if not columns.keys() >= {"hand", "up", "move"}:
        return None
    hand = [columns[name] for name in ("kind", "hand") if name in columns]
    return Entry(line, hand, columns["up"], columns["move"])


def _by_position(line: Line) -> Entry | None:
    filled = [i for i, cell in enumerate(line.cells) if cell not in _BETWEEN]
    return Entry(line, filled[:-2], *filled[-2:]) if len(filled) >= 3 else None


def _readable(entry: Entry) -> tuple[bool, bool, bool]:
    """Whether its hand, its up card and its move make sense. With two, it is meant as an entry."""
    hand, up = read_rows(entry.cell(*entry.hand), None), read_ups(entry.cell(entry.up))
    return bool(hand), bool(up), is_code(entry.cell(entry.move))
