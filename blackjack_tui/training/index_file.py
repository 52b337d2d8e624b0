"""A player's own indices: a table with named columns, or lines such as `16 v 10 stand 0`."""

import csv
import re
import unicodedata
from collections.abc import Iterator
from math import floor
from pathlib import Path

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.cards import ACE, TEN
from blackjack_tui.errors import UserError
from blackjack_tui.solver.chart import INSURANCE, Spot
from blackjack_tui.solver.rows import Row, Section
from blackjack_tui.training.index_sets import OwnIndex
from blackjack_tui.training.spellings import read_move, read_row, read_up

_LARGEST = 99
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
_BULLET = re.compile(r"^(?:[-*•] |\d{1,3}[.)] )")
_INSURANCE = re.compile(
    r"(?:(?:take|buy) )?(?:insurance|insure|even money|ins\b|인슈어런스)(?:\W+(?:v\S* )?a\b)?"
)
_VERSUS = re.compile(r"(?<![a-z])(?:versus|against|vs|v)(?![b-su-z])\.?|대|,? 딜러")
_UP = re.compile(r" ?(?:(?:an?|the|dealer(?:'s)?) (?=[\dat])(?!at\b))*(10|11|ace|ten|\w)(?!\w)")
_PARTED = re.compile(r"(.+?) ?[,;|] ?(\w+) ?[,;|](?! ?(?:10|\w) ?[,;|] ?[a-z+-])(.*)")
_SPACED = re.compile(r"((?:\w{4} )?\S+) (10|\w) ([a-z].*)")
_CARDS = re.compile(r"\(?(?:(3\+|(?:3|three) or more|multi)|2|two)[ -]?cards?\)?")
_TOKEN = re.compile(r"[<>]=?|(?:[+-] ?)?\d+(?:\.\d+)?[+-]?|\w+")
_FILLER = "at a an is if when on of or and to with than for tc rc true running count index down"
_HIGHER = (">", ">=", "above", "over", "more", "higher", "greater", "up", "from", "이상")
_LOWER = ("<", "<=", "below", "under", "less", "lower", "이하", "미만")
_OTHERWISE = ("else", "otherwise", "instead")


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
                else _from_words(line, heading)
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
    if sum(map(bool, cells)) == 1 and not _spot_in(cell["hand"]) and not read_row(cell["hand"]):
        return None
    hand = f"{cell['hand']} v {cell['up']}" if cell["up"] else cell["hand"]
    moves = f"{cell['below']} {cell['at_or_above'] or cell['move']}"
    if cell["below"] and not cell["at_or_above"] + cell["move"]:
        moves += " below"
    play = _from_words(f"{hand}: {moves} {cell['index'].replace(',', '.')}", heading)
    if play is None:
        raise UserError("indices.no_hand", text=hand)
    return play


def _from_words(line: str, heading: str) -> OwnIndex | None:
    line = _BULLET.sub("", " ".join(line.replace("\t", "|").replace('"', "").strip("| ").split()))
    cards = _CARDS.search(line)
    plain = " ".join(_CARDS.sub(" ", line).split())
    found = _spot_in(plain)
    if found is None:
        if _looks_like_a_play(line):
            raise UserError("indices.no_hand", text=line)
        return None
    spot, words = found
    if spot == INSURANCE and not re.search(r"\d", words):
        return None
    return _read_words(spot, _TOKEN.findall(words), heading)._replace(
        longer=bool(cards and cards[1])
    )


def _looks_like_a_play(line: str) -> bool:
    """As `insurence +3` does, and a title such as `6 decks, dealer stands on 17` does not."""
    first, second, *_ = words = [*re.findall(r"(?:hard |soft |pair )?\w+", line), "", ""]
    if re.search(r"(?<!\w)[+-]\d", line) or (
        read_row(first) and (read_up(second) or read_move(second))
    ):
        return True
    return bool(_VERSUS.search(line) and (re.search(r"\d", line) or any(map(read_move, words))))


def _spot_in(line: str) -> tuple[Spot, str] | None:
    """The cell that a line names, and the rest of its words."""
    if insurance := _INSURANCE.match(line):
        return INSURANCE, line[insurance.end() :]
    if (versus := _VERSUS.search(line)) and (named := _UP.match(line, versus.end())):
        hand, up, rest = line[: versus.start()], named[1], line[named.end() :]
    elif parted := _PARTED.fullmatch(line) or _SPACED.fullmatch(line):
        hand, up, rest = parted.groups()
    else:
        return None
    # The move may come first: `split TT v 5 at +5`.
    hand = hand.strip(" ,;|").removeprefix("내 ")
    verb, _, after = hand.partition(" ")
    if len(verb) > 2 and read_move(verb):
        hand, rest = after.removeprefix("down ").removeprefix("on "), f"{verb} {rest}"
    row, value = read_row(hand), read_up(up)
    return (Spot(row, value), rest) if row and value else None


def _read_words(spot: Spot, tokens: list[str], heading: str) -> OwnIndex:
    numbers = [token for token in tokens if re.match(r"[+-]? ?\d", token)]
    moves = [move for move in map(read_move, tokens) if move]
    known = {*numbers, *_FILLER.split(), *_HIGHER, *_LOWER, *_OTHERWISE, "다운"}
    if odd := [token for token in tokens if token not in known and not read_move(token)]:
        raise UserError("indices.no_word", word=odd[0])
    if (
        len(numbers) != 1
        or abs(value := float(numbers[0].replace(" ", "").rstrip("+-"))) > _LARGEST
    ):
        raise UserError("indices.no_index", most=_LARGEST)
    moves = moves or [_unnamed_move(spot, heading)]
    if len(moves) > 2 or len(set(moves)) < len(moves) or not all(_fits(m, spot) for m in moves):
        raise UserError("indices.no_move")
    count, rising = _side(tokens, numbers[0], floor(value + 0.5))
    if len(moves) == 1:
        return OwnIndex(spot, moves[0], count, rising)
    if rising is None and not any(word in tokens for word in _OTHERWISE):
        return OwnIndex(spot, moves[1], count, True, moves[0])
    return OwnIndex(spot, moves[0], count, rising, moves[1])


def _side(tokens: list[str], number: str, count: int) -> tuple[int, bool | None]:
    """The last count at which the move is played, and whether it goes on upwards from there."""
    place = tokens.index(number)
    before = tokens[:place]
    strict = "or" not in before and not {"<=", ">=", "from"} & set(before)
    if {*_LOWER} & {*tokens} or number.endswith("-"):
        # `0-` is how charts write "any minus count".
        under = (strict and {*_LOWER} & {*before}) or "미만" in tokens or number == "0-"
        return count - bool(under), False
    if {*_HIGHER} & {*tokens} or number.endswith("+"):
        return count + bool(strict and {*_HIGHER} & {*before}), True
    return count, None


def _fits(move: Move, spot: Spot) -> bool:
    if move is Move.SPLIT:
        return spot.section is Section.PAIR
    return (move in (Move.INSURE, Move.DECLINE)) == (spot == INSURANCE)


def _unnamed_move(spot: Spot, heading: str) -> Move:
    """Lists often give only the number, where custom leaves no doubt of the move."""
    row, up = spot
    if spot == INSURANCE:
        return Move.INSURE
    if re.search(r"surrender|fab ?(4|four)|서렌더", heading) and "illustrious" not in heading:
        return Move.SURRENDER
    weak = ACE < up <= 6
    if row is Row.PAIR_T and weak:
        return Move.SPLIT
    if row.section is Section.HARD and row.number <= 11:
        return Move.DOUBLE
    customary = spot in ((Row.HARD_16, 9), (Row.HARD_16, TEN), (Row.HARD_15, TEN))
    if row.section is Section.HARD and (weak or customary):
        return Move.STAND
    raise UserError("indices.no_move")
