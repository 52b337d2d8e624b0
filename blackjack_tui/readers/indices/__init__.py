"""A player's own indices: a table, a grid, or lines such as `16 v 10 stand 0`.

A row or a cell is made into such a line. `line` finds its hand, and `wording` reads the rest.
"""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from blackjack_tui.counting.index_sets import OwnIndex, OwnIndexSet
from blackjack_tui.engine.actions import Move
from blackjack_tui.errors import UserError
from blackjack_tui.readers.hands import read_move, read_ups
from blackjack_tui.readers.headings import Block, Column, read_block, read_heading
from blackjack_tui.readers.indices.line import INSURES, read_play
from blackjack_tui.readers.indices.wording import KNOWN, tokens_of
from blackjack_tui.readers.numbers import number_in, plain_marks
from blackjack_tui.solver.chart import UP_CARDS

_LONGEST_LINE = 500
_MOST_LINES = 2000
_SPACES = "  "
_OF_THE_TABLE = re.compile(r"\b(no|not|with|without|allowed|offered|available|assum\w+|yes|das)\b")
"""A title that has one of these gives the rules, and not the move of the lines under it."""
_YES = ("true", "yes", "y", "1", "x")
_ROLES = {Column.BELOW: "< {}", Column.ABOVE: "≥ {}", Column.USUAL: "usually {}"}

_AGAINST = re.compile(r"\w (?:vs?\.?|versus|against) \w")
_SEVERAL_UPS = re.compile(
    r"(?:(?<= v )|(?<= vs )|(?<= against ))(?:10|[2-9ta])(?:/(?:10|[2-9ta]))+\b"
)


class _Header(NamedTuple):
    separator: str
    names: list[str]
    columns: list[Column | None]
    """Empty over a grid, whose names are the up cards."""
    second_table: int = 0
    """The column at which the names begin again, if they do."""


def read_indices(text: str, path: Path) -> OwnIndexSet:
    """Titles and headings are passed over. A line that looks like a play has to be one."""
    lines = tuple(_plays(text, path))
    if not lines:
        raise UserError("index_list.empty", path=path)
    return OwnIndexSet(str(path), lines)


def _plays(text: str, path: Path) -> Iterator[OwnIndex]:
    lines = text.rstrip().split("\n")
    if len(lines) > _MOST_LINES:
        raise UserError("index_list.long_file", path=path, most=_MOST_LINES)
    header, block, block_used = None, Block(), False
    for number, raw in enumerate(lines, 1):
        # A long dash is a minus only where it stands as one does.
        line = re.sub(r"(?<![^\s|,;])—(?=\d)", "-", plain_marks(raw).lower())
        line = re.sub(r"[—→]|#(?=\d+\b\W+\w)", " ", re.sub(r"^#(\d+)\.?", r"\1.", line))
        code, _, comment = line.partition("#")
        try:
            if len(code) > _LONGEST_LINE:
                raise UserError("index_list.long_line", most=_LONGEST_LINE)
            if named := _header(line[:_LONGEST_LINE]):
                header = named
            elif plays := _plays_in(code, header, block):
                block_used = True
                yield from (play._replace(number=number) for play in plays)
            elif re.search(r"\w", line):
                titled = _block(code.strip() or comment[:_LONGEST_LINE])
                if titled or (block_used and not line.startswith("# ")):
                    block, block_used = titled or Block(), False
        except UserError as problem:
            raise UserError("index_list.line", path=path, line=number, problem=problem) from None


def _block(title: str) -> Block | None:
    """What a title says of the lines under it that give only a number."""
    title = re.sub(r"\(.*\)", "", title)
    if "illustrious" in title:
        return Block()
    if re.search(r"fab\w* ?(4|four)", title):
        return Block(extra=Move.SURRENDER)
    if _OF_THE_TABLE.search(title) or re.search(r"(?<![hs\d])\d", title) or len(title.split()) > 5:
        return None
    if "surrender" in title:
        return Block(extra=Move.SURRENDER)
    return read_block(title)


def _cells(line: str, separator: str) -> list[str]:
    if separator == _SPACES:
        cells = re.split(" {2,}", line.strip())
    else:
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    return [" ".join(cell.split()).strip("'*`") for cell in cells]


def _header(line: str) -> _Header | None:
    for separator in (*"|\t;,", _SPACES):
        cells = _cells(line, separator)
        if len({up for cell in cells for up in read_ups(cell)}) == len(UP_CARDS):
            return _Header(separator, cells, [])
        columns = read_heading(cells)
        names = [cell for cell, column in zip(cells, columns, strict=True) if column]
        kinds = {*columns} - {None, Column.NOTE}
        if len(kinds) < 2 or any(re.search(r"(?<![hs\d])\d", name) for name in names):
            continue
        if kinds & {Column.HAND, Column.CELL, Column.MOVE}:
            filled = [i for i, cell in enumerate(cells) if cell]
            half = len(filled) // 2
            twice = [cells[i] for i in filled[:half]] == [cells[i] for i in filled[half:]]
            return _Header(separator, cells, columns, filled[half] - filled[0] if twice else 0)
    return None


def _plays_in(line: str, header: _Header | None, block: Block) -> list[OwnIndex]:
    if not re.search(r"\w", line):
        return []
    cells = _cells(line, header.separator) if header else []
    filled = [cell for cell in cells if cell]
    if header is None or len(filled) < 2:
        return _plays_in_words("".join(filled) or line, block)
    if not header.columns:
        return _grid_row(cells, header, block)
    if cut := header.second_table:
        return [_row(half, header, block) for half in (cells[:cut], cells[cut:]) if any(half)]
    # A comma in `10,10`, or an empty cell between spaces, puts the cells under the wrong names.
    beyond = "".join(cells[len(header.columns) :])
    if beyond or (header.separator == _SPACES and len(cells) < len(header.columns)):
        with suppress(UserError):
            play = read_play(line, block)
            return [play] if play else []
        if re.search(r"\d", beyond):
            raise UserError("index_list.extra_cell")
    return [_row(cells, header, block)]


def _plays_in_words(line: str, block: Block) -> list[OwnIndex]:
    """Read one play, one for each of several up cards, or several plays on a line."""
    lead, _, listed = line.partition(":")
    if len(_AGAINST.findall(lead)) == 0 and len(_AGAINST.findall(listed)) > 1:
        block, line = _block(lead.replace("give up", "surrender")) or block, listed
    parts = [line]
    if len(_AGAINST.findall(line)) > 1:
        parts = re.split(r"(?:;|, )(?=[^;]*?\b(?:vs?|versus|against)\b)", line)
    plays = []
    for part in parts:
        ups = _SEVERAL_UPS.search(part)
        ways = [part.replace(ups[0], up, 1) for up in ups[0].split("/")] if ups else [part]
        plays += [read_play(way, block) for way in ways]
    if len(plays) > 1 and not all(plays):
        raise UserError("index_list.no_hand", text=line.strip())
    return [play for play in plays if play]


def _grid_row(cells: list[str], header: _Header, block: Block) -> list[OwnIndex]:
    """A chart with indices written into some of its cells."""
    first = next(i for i, name in enumerate(header.names) if read_ups(name))
    hand = " ".join(cells[:first]).strip()
    if INSURES.search(hand):
        return [_play(hand, cells[first:], block)]
    if len(cells) != len(header.names):
        raise UserError("index_list.grid")
    block = read_block(" ".join(header.names[:first]).strip()) or block
    return [
        _play(f"{hand} v {up}", [cell], block)
        for name, cell in zip(header.names, cells, strict=True)
        for up in read_ups(name)
        if re.search(r"\d", cell)
    ]


def _wording(name: str) -> str:
    """What a column's name says of the numbers under it, as `Hit at or below` does."""
    tokens = tokens_of(name.replace("_", " "))
    moves = [token for token in tokens if len(token) > 2 and read_move(token)]
    sides = [token for token in tokens if token in ("≥", ">", "≤", "<")]
    # A bare "≥" says only what any index means, and is often put over falling plays too.
    return " ".join([*moves, *sides]) if len(moves) == 1 or sides == ["≤"] else ""


def _row(cells: list[str], header: _Header, block: Block) -> OwnIndex:
    named = dict.fromkeys((Column.KIND, Column.HAND, Column.CELL, Column.UP), "")
    rest = []
    for column, name, cell in zip(header.columns, header.names, cells, strict=False):
        if column in named:
            named[column] = named[column] or cell
        elif column is Column.IS_KIND:
            if cell in _YES:
                named[Column.KIND] = "soft" if "soft" in name else "pair"
        elif column is not Column.NOTE and (column or _is_wording(cell)):
            rest.append(_in_words(cell, column, _wording(name)))
    kind, up = named[Column.KIND], named[Column.UP]
    hand = named[Column.HAND] or named[Column.CELL]
    if INSURES.search(" ".join([kind, hand, *rest])):
        hand = "insurance"
    elif up:
        hand = f"{hand} v {up}"
    if not re.search(r"\d", "".join(rest)) and Column.INDEX not in header.columns:
        raise UserError("index_list.no_column")
    titled = read_block(kind) or Block()
    return _play(hand, rest, Block(titled.section or block.section, titled.extra or block.extra))


def _in_words(cell: str, column: Column | None, wording: str) -> str:
    """A cell with what the name of its column adds, as a line would have it."""
    if (number := number_in(cell)) is not None:
        return f"{wording} {number:g}"
    if column not in _ROLES or not re.fullmatch(r"\D*[^\W\d]\D*", cell):
        return cell
    return _ROLES[column].format(cell) + (" | ≤" if wording == "≤" else "")


def _play(hand: str, rest: list[str], block: Block) -> OwnIndex:
    play = read_play(" | ".join([hand, *rest]), block)
    if play is None:
        raise UserError("index_list.no_hand", text=hand.strip() or " ".join(rest).strip())
    return play


def _is_wording(cell: str) -> bool:
    """Whatever its column is called, `Stand` or `>=` belongs to the play."""
    sides = KNOWN - {"true", "not"}
    return all(token in sides or (len(token) > 3 and read_move(token)) for token in tokens_of(cell))
