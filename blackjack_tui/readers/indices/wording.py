"""What a line of indices says once its hand is taken out: the moves, the number and its side.

The order of the moves says nothing. `≥`, `below` and the like say which side the number falls on,
and give a move a direction only where they can belong to no other.
"""

import re
from dataclasses import dataclass, field
from math import floor

from blackjack_tui.counting.index_sets import OwnIndex
from blackjack_tui.engine.actions import PLAYS, Move
from blackjack_tui.errors import UserError
from blackjack_tui.readers.hands import read_move
from blackjack_tui.solver.chart import INSURANCE, Spot
from blackjack_tui.solver.rows import Row, Section

_LARGEST = 99
_MORE = r"(?:above|over|more|higher|greater|better|exceeds?)(?: than)?"
_LESS = r"(?:below|under|less|lower|worse)(?: than)?"
_EQUAL = r"(?:at|equals?(?: to)?|=)"
_SPELLINGS = {
    r"(double|더블) ?(?:down|다운)": r"\1",
    r"\b(?:if|when) (?:no surrender|surrender (?:is )?(?:not |un)\w+)": " ",
    r"\bat ?/ ?(?=[a-z])": "at or ",
    r"\b(?:instead of|rather than|basic(?: strategy)?|normally)\b": " usually ",
    r"\b(?:otherwise|if not)\b": " else ",
    r"\b(?:don'?t|do not|never|no)\b|\b안 ?함": " not ",
    r"\bnegative\b(?!\W*\d)": " < 0 ",
    r"\bpositive\b(?!\W*\d)": " > 0 ",
    r"\b(?:minus|negative) (?=\d)": "-",
    r"\bplus (?=\d)|[-=]+>(?!=)": " ",
    rf"> ?=|\b{_EQUAL} or {_MORE}|\b{_MORE} or {_EQUAL}|\b(?:or|and) (?:{_MORE}|up)\b": " ≥ ",
    rf"< ?=|\b{_EQUAL} or {_LESS}|\b{_LESS} or {_EQUAL}|\b(?:or|and) (?:{_LESS}|down)\b": " ≤ ",
    r"\b(?:at least|gte|ge|from|reaches|up(?! to))\b|이상\w*": " ≥ ",
    r"\b(?:at most|lte|le|up to)\b|이하\w*": " ≤ ",
    rf"\b{_MORE}\b|초과\w*": " > ",
    rf"\b{_LESS}\b|미만\w*": " < ",
}
_TOKEN = re.compile(r"(?:[+-] ?)?\d+(?:\.\d+)?(?:[+-](?!\d))?|\w+|[≥≤<>,;|()]")
_FILLER = """a an is if when on of or and to with for the tc rc true running count counts index
    always only any all then instead you should it play bet goes drops falls hand hands hard tens
    카운트 트루"""
_SIDES = {"≥": True, ">": True, "≤": False, "<": False}
KNOWN = {*_FILLER.split(), *_SIDES, "at", "not", "else", "usually", *",;|()"}


@dataclass
class _Clause:
    moves: list[Move] = field(default_factory=list)
    number: str = ""
    side: str = ""
    at: bool = False
    denied: bool = False
    usual: bool = False
    """Its move is what is done when the line does not apply."""

    @property
    def index(self) -> int:
        """The first of the higher counts."""
        value = float(self.number.replace(" ", "").rstrip("+-"))
        if abs(value) > _LARGEST:
            raise UserError("index_list.no_index", most=_LARGEST)
        if value.is_integer() and self.side in (">", "≤"):
            return int(value) + 1
        return floor(value + 0.5)


def tokens_of(words: str) -> list[str]:
    for spelling, token in _SPELLINGS.items():
        words = re.sub(spelling, token, words)
    return _TOKEN.findall(words)


def read_wording(spot: Spot, words: str) -> OwnIndex:
    tokens = tokens_of(words)
    clauses = _clauses(tokens)
    for clause in clauses:
        if clause.denied and spot == INSURANCE:
            clause.moves, clause.denied = [Move.DECLINE], False
        # Usually `Hit/Surrender`: the index is for a hand that plays on.
        if clause.usual and {*clause.moves} == {Move.HIT, Move.SURRENDER}:
            clause.moves = [Move.HIT]
    moves = list(dict.fromkeys(move for clause in clauses for move in clause.moves))
    if spot.row is Row.HARD_20 and (not moves or Move.SPLIT in moves):
        spot = Spot(Row.PAIR_T, spot.up)
    if len(moves) > 2 or not all(_fits(move, spot) for move in moves):
        raise UserError("index_list.no_move")
    main = _numbered(clauses)
    line = OwnIndex(spot, None, main.index, literal=False)
    meant = [clause for clause in clauses if clause.moves and not clause.usual]
    sole = meant[0] if len(meant) == 1 and len(meant[0].moves) == 1 else None
    if sole and not sole.side:
        sole.side = main.side
    if said := next((c for c in clauses if c.side and len(c.moves) == 1), None):
        rising = _SIDES[said.side]
        line = line._replace(move=said.moves[0], rising=not rising if said.denied else rising)
    elif sole and not sole.denied and (main.at or "else" in tokens):
        line = line._replace(move=sole.moves[0], literal=True)
    elif moves:
        line = line._replace(move=moves[0])
    return line._replace(other=next((move for move in moves if move is not line.move), None))


def _clauses(tokens: list[str]) -> list[_Clause]:
    clauses = [_Clause()]
    for before, token in zip(["", *tokens], tokens, strict=False):
        move, last = read_move(token), clauses[-1]
        # In `stand at 0 hit below`, only the second move shows where the first clause ends.
        finished = last.moves and last.number and not last.usual
        if token in ("else", "usually", *",;|()") or (move and finished):
            clauses.append(last := _Clause(usual=token in ("else", "usually")))
        if move:
            last.moves.append(move)
        elif token in _SIDES:
            last.side = token
        elif re.match(r"[+-]? ?\d", token):
            if last.usual and last.moves:
                # The count of `stand instead of hit at +2` is for the standing.
                clauses.append(last := _Clause(side=last.side, at=last.at))
                clauses[-2].side = ""
            _take_number(last, token, before)
        elif token == "at":
            last.at = True
        elif token == "not":
            last.denied = True
        elif token not in KNOWN:
            raise UserError("index_list.no_word", word=token)
    # A last `otherwise` speaks of the move before it.
    if tokens[-1:] == ["else"]:
        clauses[-2].usual = True
    return clauses


def _take_number(clause: _Clause, number: str, before: str) -> None:
    if clause.number:
        raise UserError("index_list.no_index", most=_LARGEST)
    # In `12 v 2 - 3` the dash may be no minus. After `at` or `below`, it can only be one.
    if number.startswith("- ") and number != "- 0" and before not in KNOWN - set(",;|()"):
        raise UserError("index_list.dash", number=number[2:])
    clause.number = number
    if number.endswith("+"):
        clause.side = "≥"
    elif number.endswith("-"):
        # `0-` is how charts write "any minus count".
        clause.side = "<" if number == "0-" else "≤"


def _numbered(clauses: list[_Clause]) -> _Clause:
    """The clause that gives the index. Others may repeat it, as in `0, stand at 0 or higher`."""
    numbered = [clause for clause in clauses if clause.number]
    sided = [clause for clause in numbered if clause.side or clause.at]
    bare = [clause for clause in numbered if not (clause.side or clause.at)]
    if not numbered or len(bare) > 1 or len({clause.index for clause in sided}) > 1:
        raise UserError("index_list.no_index", most=_LARGEST)
    main = (sided or bare)[0]
    if bare and bare[0].index not in (main.index, _Clause(number=main.number).index):
        raise UserError("index_list.no_index", most=_LARGEST)
    if not main.side:
        # A table may keep the sign in a column of its own.
        main.side = next((c.side for c in clauses if c.side and not c.moves), "")
    return main


def _fits(move: Move, spot: Spot) -> bool:
    if spot == INSURANCE:
        return move not in PLAYS
    return spot.section is Section.PAIR if move is Move.SPLIT else move in PLAYS
