"""A chart as a grid, whole or in blocks, among whatever titles and notes surround it."""

import re
from collections.abc import Sequence
from itertools import dropwhile, pairwise

from blackjack_tui.engine.cards import value_name
from blackjack_tui.errors import UserError
from blackjack_tui.readers.charts.cells import is_code, read_code
from blackjack_tui.readers.charts.sheet import Line, joined_cells
from blackjack_tui.readers.charts.written import FileCell, WrittenChart, is_too_low, no_hand
from blackjack_tui.readers.hands import read_rows, read_ups
from blackjack_tui.readers.headings import Block, read_block
from blackjack_tui.solver.chart import UP_CARDS, Spot
from blackjack_tui.solver.rows import Row

_LABEL_CELLS = 5
"""The most cells that a hand's name may spread over, as `hard 8 or less` does between spaces."""
_MOST_COLUMNS = 40
_USUAL = [value_name(up) for up in UP_CARDS]
_ALWAYS = re.compile(r"(?:always |항상 |(?=never ))(.+)")
_INSURANCE = re.compile("insur|even money|인슈어런스")
_NO_HEADER = Line(0, [name.lower() for name in _USUAL], _USUAL)


class Grids:
    """Reads down the lines, under the title and the up cards that it last passed."""

    def __init__(self, written: WrittenChart) -> None:
        self._written = written
        self._block, self._block_used = Block(), False
        self._headless: list[list[str]] = []
        self._use_header(_NO_HEADER)

    def read(self, lines: Sequence[Line]) -> None:
        for line in lines:
            if self._is_header(line):
                self._use_header(line)
            elif not self._read_row(line) and (block := read_block(joined_cells(line.cells))):
                self._block, self._block_used = block, False
        self._written.assumed_columns = bool(self._headless)
        # A column is most like its neighbour. If the first is more like the last, it is the ace.
        like_next = [row for row in self._headless if row[0] == row[1]]
        like_last = [row for row in self._headless if row[0] == row[-1]]
        if len(like_last) > len(like_next):
            raise UserError("check.no_header")

    def _is_header(self, line: Line) -> bool:
        filled = [cell for cell in line.cells if cell]
        ups = [cell for cell in filled if read_ups(cell)]
        others = [cell for cell in filled if not read_ups(cell)]
        # The corner may be `Late surrender`, but a move after a number makes it a row.
        if len(ups) < 8 and any(map(is_code, dropwhile(lambda cell: not read_ups(cell), filled))):
            return False
        # Moves written as digits repeat, and up cards do not, save for the four tens.
        if len(set(ups)) < min(len(ups), 8) or len(ups) > _MOST_COLUMNS:
            return False
        if len(ups) >= 3:
            return len(ups) > len(others) or len(ups) >= 8 or self._asks_one_thing(others)
        # One or two up cards are a header only after a corner, as in `Surrender, 10, A`.
        if not ups or not others or filled != [*others, *ups]:
            return False
        return self._asks_one_thing(others)

    def _asks_one_thing(self, corner: Sequence[str]) -> bool:
        """A block for surrender may have only the last few up cards."""
        block = read_block(joined_cells(corner)) or (Block() if self._block_used else self._block)
        return bool(block.extra)

    def _use_header(self, line: Line) -> None:
        self._header = line
        self._columns = [i for i, cell in enumerate(line.cells) if read_ups(cell)]
        self._width = max(i for i, cell in enumerate(line.cells) if cell) + 1
        others = [i for i, cell in enumerate(line.cells) if not read_ups(cell)]
        first = self._columns[0]
        self._margins = sorted(others, key=lambda i: (i > first, abs(i - first)))[:_LABEL_CELLS]
        """The columns that may hold the hands, likeliest first."""
        blocks = (read_block(line.cells[i]) for i in self._margins)
        block = read_block(joined_cells(line.cells[:first])) or next(filter(None, blocks), None)
        if block or self._block_used:
            self._block, self._block_used = block or Block(), False

    def _read_row(self, line: Line) -> bool:
        """Whether it was a row of the chart, and not a title, a key or a note."""
        # A title may stand in a column of its own, beside just the first of its rows.
        if self._columns[0] > 1 and not line.spans and (block := read_block(line.cells[0])):
            self._block = block
        label, rows, shift = self._find_label(line)
        if not rows:
            if is_too_low(label, line.cells):
                return True
            if self._has_moves(line, label) and not _INSURANCE.search(joined_cells(line.cells)):
                raise no_hand(line.number, label)
            return False
        body = [cell for cell in line.cells[self._columns[0] + shift :] if cell]
        if (always := _ALWAYS.fullmatch(joined_cells(body))) and is_code(said := always[1]):
            self._add(Line(line.number, [said], [said]), label, rows, [0] * len(self._columns))
            return True
        codes = sum(read_code(cell) is not None for cell in body)
        # A title may begin like a hand: `6 decks, dealer stands`, or `Soft 17, hit`.
        if self._header is _NO_HEADER:
            title = not _runs(body) and 2 * codes < len(_USUAL)
        elif line.spans and body:
            title = not _runs(body) and 2 * codes <= len(body)
        else:
            title = not body and not self._block.extra
        if not title:
            self._add(line, label, rows, self._places(line, label, shift))
        return not title

    def _has_moves(self, line: Line, label: str) -> bool:
        """Whether it looks like a row, though it names no hand."""
        if self._block.extra and re.match(r"\S*\d", label):
            return any(map(is_code, line.cells[1:]))
        return any(map(is_code, _runs(line.cells)))

    def _find_label(self, line: Line) -> tuple[str, list[Row], int]:
        """The hand's name, its rows, and how far right of the header that puts the moves."""
        first, size = self._columns[0], len(line.cells)
        least = 1 if line.spans else max(first, 1)
        # Between commas `A,7` takes two cells, and a header may have no corner above it.
        tries = [
            (range(end), end - first)
            for end in range(min(least + _LABEL_CELLS, size), least - 1, -1)
            if not any(map(is_code, line.cells[least:end]))
            and (end == least or read_code(line.cells[end - 1]) is None)
        ]
        if not line.spans:
            tries += [(range(i, i + 1), 0) for i in self._margins if i < size]
        for columns, shift in tries:
            if rows := read_rows(
                joined_cells([line.cells[i] for i in columns]), self._block.section
            ):
                return joined_cells([line.typed[i] for i in columns]), rows, shift
        names = [
            typed for cell, typed in zip(line.cells, line.typed, strict=True) if not is_code(cell)
        ]
        return joined_cells(names), [], 0

    def _places(self, line: Line, label: str, shift: int) -> list[int | None]:
        """Which of the line's cells is under each of the header's up cards."""
        size, last = len(line.cells), self._columns[-1]
        beyond = line.cells[self._width + shift :]
        if any(map(is_code, beyond[:1])):
            raise UserError("check.too_long", line=line.number, row=label, most=len(self._columns))
        if not line.spans or last + shift < size:
            return [i + shift if i + shift < size else None for i in self._columns]
        # Spaces do not show which cells are empty, unless the others line up with the header.
        above = self._header.spans or [(0, 0)] * (last + 1)
        under = {
            column: i
            for column in self._columns
            for i, (start, end) in enumerate(line.spans)
            if start < above[column][1] and above[column][0] < end and i >= self._columns[0] + shift
        }
        places = [under.get(column) for column in self._columns]
        found = [i for i in places if i is not None]
        if found != list(range(self._columns[0] + shift, size)):
            raise UserError("check.too_short", line=line.number, row=label, most=len(places))
        return places

    def _add(self, line: Line, label: str, rows: list[Row], places: list[int | None]) -> None:
        self._block_used = True
        self._written.note_label(label, rows, self._block != Block())
        cells = ["" if i is None else line.cells[i] for i in places]
        if self._header is _NO_HEADER:
            self._headless.append(cells)
        for column, i, cell in zip(self._columns, places, cells, strict=True):
            spots = [Spot(row, up) for row in rows for up in read_ups(self._header.cells[column])]
            place = FileCell(line.number, label, self._header.typed[column])
            self._written.add(
                spots, cell, "" if i is None else line.typed[i], self._block.extra, place
            )


def _runs(cells: Sequence[str]) -> list[str]:
    """A row of a chart has the same move twice running somewhere. A title or a key does not."""
    return [one for one, other in pairwise(cells) if one == other]
