"""What stands over a chart or a list of indices: a title, and the names of the columns."""

import re
from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from blackjack_tui.engine.actions import Move
from blackjack_tui.readers.hands import FILLER, SECTIONS
from blackjack_tui.solver.rows import Section

_MOST_WORDS = 6
_EXTRAS = {
    **dict.fromkeys(("surrender", "surrenders", "서렌더"), Move.SURRENDER),
    **dict.fromkeys(("double", "doubles", "doubling", "더블"), Move.DOUBLE),
}


class Block(NamedTuple):
    """What a title says of the rows under it."""

    section: Section | None = None
    extra: Move | None = None
    """The block says only whether to make this move, ahead of what the others say."""


class Column(Enum):
    """What a column holds, by the words that show it. The first that fits is taken."""

    NOTE = r"note|comment|why|reason|explan|rank|order|priority|gain|freq|\bev\b|비고|순위"
    IS_KIND = r"^(is ?)?(soft|pair)\??$"
    KIND = r"type|kind|section|category|종류"
    CELL = r"(hand|player|total|you).*\b(vs?|versus|against)\b|spot|situation|scenario|matchup|상황"
    UP = r"dealer|^up\b|up ?card|^vs?\b|against|딜러|오픈"
    BELOW = r"below|under|less|lower|<|≤|미만|이하"
    ABOVE = r"above|\bover\b|higher|greater|>|≥|이상"
    USUAL = r"basic|normal|default|standard|usual|otherwise|\bbs\b|기본"
    MOVE = r"action|move|play$|decision|strategy|code|best|deviation$|instead|선택|행동"
    HAND = r"hand|player|total|cards|\byou\b|핸드|숫자합"
    INDEX = r"index|count|\b[tr]c\b|when|threshold|trigger|condition|\bat$|인덱스|카운트"


def read_block(title: str) -> Block | None:
    """For `Soft totals` or `When to surrender`, but not for `Soft 17 is hit` or `Double deck`."""
    if re.search(r"deck|^\W*\w+\W*\d", title):
        return None
    words = re.findall(r"\b(?!to\b)[^\W\d_]{2,}", FILLER.sub(" ", title.partition("(")[0]))
    sections = {SECTIONS[word] for word in words if word in SECTIONS}
    extras = {_EXTRAS[word] for word in words if word in _EXTRAS}
    if not words or words[0] not in SECTIONS | _EXTRAS or len(sections) > 1 or len(extras) > 1:
        return None
    return Block(next(iter(sections), None), next(iter(extras), None))


def read_heading(cells: Sequence[str]) -> list[Column | None]:
    """What each of these lower-case cells would say of its column."""
    return [_column(cell.replace("_", " ")) for cell in cells]


def _column(name: str) -> Column | None:
    if len(name.split()) > _MOST_WORDS:
        return None
    return next((column for column in Column if re.search(column.value, name)), None)
