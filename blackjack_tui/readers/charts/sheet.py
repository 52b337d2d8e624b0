"""A file's text as rows of cells, whatever parts them."""

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from blackjack_tui.errors import UserError
from blackjack_tui.readers.charts.cells import is_code
from blackjack_tui.readers.hands import read_rows, read_ups
from blackjack_tui.readers.numbers import plain_marks

_SAMPLE = 400
"""Lines that are enough to tell the separator by."""


class Line(NamedTuple):
    number: int
    cells: list[str]
    """The cells are in lower case, without the spaces and marks around them."""
    typed: list[str]
    spans: list[tuple[int, int]] | None = None
    """Where each cell stands, if only spaces part them. Such a line has no empty cells."""


def split_sheet(text: str) -> list[Line]:
    """The lines that hold anything.

    Commas are in `A,7` and spaces in `hard 16`, which misleads `csv.Sniffer`. The right
    separator is the one that leaves the most moves, up cards and hands standing alone.
    """
    text = plain_marks(text).replace("—", "-")
    if re.match(r'\s*\{\s*"', text):
        return _from_json(text)
    sample = "".join(islice(filter(str.strip, io.StringIO(text)), _SAMPLE))

    def sense(separator: str) -> int:
        lines = _split(sample, separator)
        codes = sum(is_code(cell) for line in lines for cell in line.cells)
        ups = sum(bool(read_ups(cell)) for line in lines for cell in line.cells)
        hands = sum(bool(read_rows(line.cells[0], None)) for line in lines)
        # Spaces also find the words of a title, and every cell of `16, S, S`.
        return (2 * codes + ups + hands) * (2 if separator == " " else 3)

    return _split(text, max(",;\t| ", key=sense))


def _from_json(text: str) -> list[Line]:
    """Ours holds `{hand: {up card: move}}` under `chart`. Others put the kind of hand first."""
    try:
        table = json.loads(text)
        paths = list(_leaves(table.get("chart", table), []))
    except (ValueError, RecursionError) as error:
        raise UserError("check.json", cause=error) from None
    return [_line(1, path, None) for path in paths]


def _leaves(value: object, keys: list[str]) -> Iterator[list[str]]:
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _leaves(inner, [*keys[-2:], key])
    else:
        yield [*keys, *map(str, value if isinstance(value, list) else [value])]


def _split(text: str, separator: str) -> list[Line]:
    if separator == " ":
        words = (list(re.finditer(r"[^\s|]+", line.expandtabs())) for line in text.split("\n"))
        lines = [
            _line(number, [word[0] for word in found], [word.span() for word in found])
            for number, found in enumerate(words, 1)
        ]
    else:
        csv.field_size_limit(max(len(text), csv.field_size_limit()))
        reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
        lines = [_line(reader.line_num, cells, None) for cells in reader]
    return [line for line in lines if any(line.cells)]


def _line(number: int, typed: list[str], spans: list[tuple[int, int]] | None) -> Line:
    cells = [" ".join(cell.lower().split()).strip(" *`\"'").rstrip(".:") for cell in typed]
    return Line(number, cells, [cell.strip() for cell in typed], spans)


def joined_cells(cells: Iterable[str]) -> str:
    return " ".join(cell for cell in cells if cell)
