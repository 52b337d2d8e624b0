"""What a cell of a chart says to do."""

import re
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from blackjack_tui.engine.actions import PLAYS, Move
from blackjack_tui.readers.hands import read_move

_LONGEST = 64
_ALWAYS_LEGAL = (Move.HIT, Move.STAND)
_ASIDE = re.compile(
    r"\b(?:if (?:not )?(?:allowed|possible|offered|not)|otherwise|or|else|down|then)\b|다운|안 되면"
)
_WITH_DAS = re.compile(r"\bif (?:das|double after split(?:ting)?)(?: is)?(?: allowed| offered)?")
_RUN_TOGETHER = re.compile(
    r"(d|double|p|split|r|u|sur|surrender)(h|hit|s|stand|d|double|s?p|split)"
)
# What `chart --indices` puts after a cell's move.
_INDEX = re.compile(r"(?<=\w) [hsdpr](?:>=|≥|<)[+-]?\d+")
# `H4` is the name of a row.
_BY_CARDS = re.compile(r"(?!h\d$)([dr]?[hs])((?:[3-6][hsd])+|[3-6])")


class YesOrNo(Enum):
    """A cell of a block that asks one thing: whether to split, to surrender or to double."""

    YES = "y yes ✓ ✔ 예"
    NO = "n no 아니요"
    WITH_DAS = "y/n yn das"
    BLANK = "- -- ·"


class Play(NamedTuple):
    moves: tuple[Move, ...]
    """In order: the first that is allowed is made."""
    needs_das: bool = False
    """The split is meant only where one may double after it."""
    changes: tuple[tuple[int, Move], ...] = ()
    """Another move from so many cards on, as our own chart has at a table with a Charlie."""


_ANSWERS = {word: each for each in YesOrNo for word in each.value.split()} | {"": YesOrNo.BLANK}


@lru_cache(maxsize=256)
def read_code(cell: str) -> Play | YesOrNo | None:
    cell = _INDEX.sub("", cell)
    if cell in _ANSWERS:
        return _ANSWERS[cell]
    if re.fullmatch(r"(?:don'?t|do not|never|no)[ _](?:split|surrender|double)", cell):
        return YesOrNo.NO
    if len(cell) > _LONGEST:
        return None
    if match := _BY_CARDS.fullmatch(cell):
        plain = read_code(match[1])
        steps = re.findall(r"(\d)(\D?)", match[2])
        changes = tuple((int(cards), read_move(letter) or Move.HIT) for cards, letter in steps)
        return plain._replace(changes=changes) if isinstance(plain, Play) else None
    cell, with_das = _WITH_DAS.subn(" ", cell.replace("_", " "))
    words = [word for word in re.split(r"[\s/,;()>|-]+", _ASIDE.sub(" ", cell)) if word]
    if len(words) == 1 and words[0] != "dd" and (both := _RUN_TOGETHER.fullmatch(words[0])):
        words = list(both.groups())
    named = [read_move(word) for word in words]
    moves = [move for move in named if move and move in PLAYS]
    # Hitting and standing are always allowed, so `H/R` can only mean what `R/H` does.
    moves.sort(key=lambda move: move in _ALWAYS_LEGAL)
    if not named or len(set(moves)) < len(named) or set(moves[:-1]) & set(_ALWAYS_LEGAL):
        return None
    # A first pair can always be split, so `Ph` has come to mean "if you may double afterwards".
    return Play(tuple(moves), bool(with_das) or Move.SPLIT in moves[:-1])


def is_code(cell: str) -> bool:
    return read_code(cell) not in (None, YesOrNo.BLANK)
