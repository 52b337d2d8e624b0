"""One index play as people write it: `16 v 10 stand 0`, `split TT against 5 at +5`, `12,3,+2`."""

import re
from collections.abc import Iterator
from math import floor
from re import Pattern

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.cards import ACE, TEN
from blackjack_tui.errors import UserError
from blackjack_tui.readers.charts.labels import read_rows
from blackjack_tui.readers.hands import CARD, read_move, read_row, read_up
from blackjack_tui.readers.own_index import OwnIndex
from blackjack_tui.solver.chart import INSURANCE, Spot
from blackjack_tui.solver.rows import Row, Section

_LARGEST = 99
_REACH = 60
"""Characters, within which a line names its hand."""
_MARKS = str.maketrans({"\t": "|", "_": " ", **dict.fromkeys('"*`[]')})
_BULLET = re.compile(
    r"^(?:[-•] |\d{1,3}[.)][ |]+|\d{1,3} ?\| ?(?=[^|]*(?:ins|versus|vs?\W*[\dat])))"
)
_INSURANCE = re.compile(
    r"(?:insurance|insure|even money|\bins\b|인슈어런스)(?:\W+(?:v\S* )?(?:a|ace)\b)?"
)
_VERSUS = re.compile(r"(?:versus|against|facing|v/s|vs|v)\.?|대|,? 딜러")
_GAP = re.compile(r"->| on\b|[-,;|/:@x ]")
_UP = re.compile(rf" ?(?:(?:the|dealer|dealer's) )*(11|{CARD}|1)(?:/[jqk])*(?![\w'])")
_AN_UP = re.compile(rf" ?an? {_UP.pattern}")
"""`Against a 4` has this reading, and another in which it is an ace and an index."""
_LEAD = re.compile(r"(?:.*[ ,:|])?(\w{3,}|no)(?: on| an?)* ?[:|]? ?")
_NUMBER = re.compile(r"\d\d?|zero|one|eleven|twelve|\w+teen|twenty")
_CARDS = re.compile(r"\(?(?:(3\+|(?:3|three) or more|multi)|2|two)[ -]?cards?\)?")
_TOKEN = re.compile(r"[<>]=?|(?:[+-] ?)?\d+(?:\.\d+)?[+-]?|\w+")
_FILLER = "at a an is if when on of or and to with than for the tc rc true running count index down"
_HIGHER = (">", ">=", "above", "over", "more", "higher", "greater", "up", "from", "이상")
_LOWER = ("<", "<=", "below", "under", "less", "lower", "이하", "미만")
_OTHERWISE = ("else", "otherwise", "instead")
_KNOWN = (*_FILLER.split(), *_HIGHER, *_LOWER, *_OTHERWISE, "always", "다운")


def read_play(line: str, heading: str) -> OwnIndex | None:
    """The play in a lower-case line, or None for a title. `heading` is the last of those."""
    line = _BULLET.sub("", " ".join(line.translate(_MARKS).strip("| ").split()))
    cards = _CARDS.search(line)
    plays, problems = set(), []
    for spot, words in _readings(" ".join(_CARDS.sub(" ", line).split())):
        try:
            plays.add(_read_words(spot, _TOKEN.findall(words), heading))
        except UserError as problem:
            problems.append(problem)
    if len(plays) == 1:
        return plays.pop()._replace(longer=bool(cards and cards[1]))
    if problems and not plays:
        raise problems[0]
    if plays or _looks_like_a_play(line):
        raise UserError("indices.no_hand", text=line)
    return None


def read_hand(text: str) -> Row | None:
    text = text.strip(" ,;|()").removeprefix("내 ")
    if row := read_row(text):
        return row
    rows = read_rows(text, None)
    return rows[0] if len(rows) == 1 else None


def _readings(line: str) -> list[tuple[Spot, str]]:
    """Each cell that the line may name, with the rest of its words."""
    insurance = _INSURANCE.search(line)
    if insurance and _may_lead(before := line[: insurance.start()]):
        words = f"{before} {line[insurance.end() :]}"
        return [(INSURANCE, words)] * bool(re.search(r"\d", words))
    against = [*_parted(line, _VERSUS, _AN_UP), *_parted(line, _VERSUS, _UP)]
    return against or list(_parted(line, _GAP, _UP))


def _parted(line: str, joint: Pattern[str], card: Pattern[str]) -> Iterator[tuple[Spot, str]]:
    for found in joint.finditer(line, 0, _REACH):
        named = card.match(line, found.end())
        if named and (up := read_up(named[1])):
            starts = [0, *(gap.end() for gap in re.finditer("[ :|]", line[: found.start()]))]
            for start in starts:
                if _may_lead(line[:start]) and (row := read_hand(line[start : found.start()])):
                    yield Spot(row, up), f"{line[:start]} {line[named.end() :]}"
                    break


def _may_lead(words: str) -> bool:
    """The move may come first, and the count before that: `at +5, split TT v 5`."""
    lead = _LEAD.fullmatch(words.replace("double down", "double"))
    return not words or bool(lead and read_move(lead[1]))


def _looks_like_a_play(line: str) -> bool:
    """As `insurence +3` does, and a title such as `6 decks, dealer stands on 17` does not."""
    first, second, *_ = [*re.findall(r"(?:hard |soft |pair )?\w+", line), "", ""]
    if re.search(r"(?<!\w)[+-]\d|\w(vs?|x)(\d|[atx]\b|ten\b)", line) or (
        read_row(first) and (read_up(second) or read_move(second))
    ):
        return True
    if re.search(r"deck|\dd\b|덱", line):
        return False
    words = re.findall(r"[^\W\d]+|\d+", line)
    values = [word for word in words if _NUMBER.fullmatch(word) or read_up(word) or read_row(word)]
    others = [word for word in words if word not in (*values, *_KNOWN) and not read_move(word)]
    moves = any(len(word) > 2 and read_move(word) for word in words)
    if _INSURANCE.search(line):
        return any(value not in _KNOWN for value in values)
    if any(map(_VERSUS.fullmatch, words)):
        return moves or len(values) > 1
    return len(values) > 2 - moves and len(others) <= moves


def _read_words(spot: Spot, tokens: list[str], heading: str) -> OwnIndex:
    numbers = [token for token in tokens if re.match(r"[+-]? ?\d", token)]
    moves = [move for move in map(read_move, tokens) if move]
    if odd := [word for word in tokens if word not in (*numbers, *_KNOWN) and not read_move(word)]:
        raise UserError("indices.no_word", word=odd[0])
    if (
        len(numbers) != 1
        or abs(value := float(numbers[0].replace(" ", "").rstrip("+-"))) > _LARGEST
    ):
        raise UserError("indices.no_index", most=_LARGEST)
    if _is_dashed(tokens, numbers[0]):
        raise UserError("indices.dash", number=numbers[0][2:])
    moves = moves or [_unnamed_move(spot, heading)]
    if len(moves) > 2 or len(set(moves)) < len(moves) or not all(_fits(m, spot) for m in moves):
        raise UserError("indices.no_move")
    count, rising = _side(tokens, numbers[0], floor(value + 0.5))
    if len(moves) == 1:
        return OwnIndex(spot, moves[0], count, rising)
    if rising is None and not any(word in tokens for word in _OTHERWISE):
        return OwnIndex(spot, moves[1], count, True, moves[0])
    return OwnIndex(spot, moves[0], count, rising, moves[1])


def _is_dashed(tokens: list[str], number: str) -> bool:
    """In `12 v 2 - 3` the dash may be no minus. After `at` or `below`, it can only be one."""
    before = tokens[: tokens.index(number)]
    return number.startswith("- ") and number != "- 0" and not set(before[-1:]) & set(_KNOWN)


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
