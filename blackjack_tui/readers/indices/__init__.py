"""A player's own indices: a table with named columns, or lines such as `16 v 10 stand 0`."""

import csv
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from blackjack_tui.engine.actions import Move
from blackjack_tui.errors import UserError
from blackjack_tui.readers.indices.line import read_hand, read_play
from blackjack_tui.readers.own_index import OwnIndex
from blackjack_tui.solver.chart import Spot

_LONGEST_LINE = 500
_MOST_LINES = 2000
_SIGNS = str.maketrans({"−": "-", "–": "-", "—": " ", "≥": ">=", "≤": "<=", "’": "'", "→": " "})
_COLUMNS = {
    "hand": ("hand", "player", "playerhand", "yourhand", "total", "핸드"),
    "up": ("up", "upcard", "dealer", "dealercard", "dealerupcard", "vs", "딜러"),
    "below": ("below", "미만"),
    "at_or_above": ("atorabove", "above", "이상"),
    "move": ("move", "play", "action", "decision", "deviation"),
    "index": ("index", "tc", "truecount", "count", "인덱스"),
}


def read_indices(text: str, path: Path) -> tuple[OwnIndex, ...]:
    """Titles and headings are passed over. A line that looks like a play has to be one."""
    found: dict[tuple[Spot, Move, bool, bool], tuple[int, OwnIndex]] = {}
    for number, line in _plays(text, path):
        key = line.spot, line.move, line.rising is False, line.longer
        first, earlier = found.setdefault(key, (number, line))
        if earlier.edge != line.edge:
            raise UserError("indices.twice", path=path, first=first, second=number)
    if not found:
        raise UserError("indices.empty", path=path)
    return tuple(line for _, line in found.values())


def _plays(text: str, path: Path) -> Iterator[tuple[int, OwnIndex]]:
    columns: dict[str, int] = {}
    heading, delimiter = "", ","
    lines = text.rstrip().split("\n")
    if len(lines) > _MOST_LINES:
        raise UserError("indices.long_file", path=path, most=_MOST_LINES)
    for number, raw in enumerate(lines, 1):
        line = unicodedata.normalize("NFKC", raw).translate(_SIGNS).lower().partition("#")[0]
        try:
            if len(line) > _LONGEST_LINE:
                raise UserError("indices.long_line", most=_LONGEST_LINE)
            if not re.search(r"\w", line):
                continue
            if header := _header(line):
                delimiter, columns = header
            elif play := (
                _from_cells(_cells(line, delimiter), columns, heading)
                if columns
                else read_play(line, heading)
            ):
                yield number, play
            else:
                heading = line
        except UserError as problem:
            raise UserError("indices.line", path=path, line=number, problem=problem) from None


def _cells(line: str, delimiter: str) -> list[str]:
    cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    return [" ".join(cell.split()).strip("'") for cell in cells]


def _header(line: str) -> tuple[str, dict[str, int]] | None:
    """The separator and the columns' places, if this line names them."""
    for delimiter in ",;\t|":
        names = [re.sub(r"[\W_]", "", cell) for cell in _cells(line, delimiter)]
        columns = {
            column: place
            for column, spellings in _COLUMNS.items()
            for place, name in enumerate(names)
            if name in spellings
        }
        if len(columns) > (1 if "hand" in columns else 2):
            if missing := [column for column in ("hand", "index") if column not in columns]:
                raise UserError("indices.no_column", column=missing[0])
            return delimiter, columns
    return None


def _from_cells(cells: list[str], columns: dict[str, int], heading: str) -> OwnIndex | None:
    cell = dict.fromkeys(_COLUMNS, "") | {
        column: cells[place] for column, place in columns.items() if place < len(cells)
    }
    if sum(map(bool, cells)) == 1 and not read_hand(cell["hand"]):
        return read_play("".join(cells), heading)
    hand = f"{cell['hand']} v {cell['up']}" if cell["up"] else cell["hand"]
    moves = f"{cell['below']} {cell['at_or_above'] or cell['move']}"
    if cell["below"] and not cell["at_or_above"] + cell["move"]:
        moves += " below"
    line = f"{hand}: {moves} {cell['index'].replace(',', '.')}"
    play = read_play(line, heading) if cell["hand"] else None
    if play is None:
        raise UserError("indices.no_hand", text=hand.strip())
    return play
