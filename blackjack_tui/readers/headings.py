"""The line that names the columns of a list, whether of a chart's cells or of indices."""

import re
from collections.abc import Sequence
from enum import Enum

_MOST_WORDS = 6


class Column(Enum):
    """What a column holds, by the words that show it. The first that fits is taken."""

    NOTE = r"note|comment|why|reason|explan|rank|order|priority|gain|freq|\bev\b|비고|순위"
    KIND = r"type|kind|section|category|종류"
    CELL = r"(hand|player|total|you).*\b(vs?|versus|against)\b|spot|situation|scenario|matchup|상황"
    UP = r"dealer|^up\b|up ?card|^vs?\b|against|딜러|오픈"
    BELOW = r"below|under|less|lower|<|≤|미만|이하"
    ABOVE = r"above|\bover\b|higher|greater|>|≥|이상"
    USUAL = r"basic|normal|default|standard|usual|otherwise|\bbs\b|기본"
    MOVE = r"action|move|play$|decision|strategy|code|best|deviation$|instead|선택|행동"
    HAND = r"hand|player|total|cards|\byou\b|핸드|숫자합"
    INDEX = r"index|count|\b[tr]c\b|when|threshold|trigger|condition|\bat$|인덱스|카운트"


def read_heading(cells: Sequence[str]) -> list[Column | None]:
    """What each of these lower-case cells would say of its column."""
    return [_column(cell.replace("_", " ")) for cell in cells]


def _column(name: str) -> Column | None:
    if len(name.split()) > _MOST_WORDS:
        return None
    return next((column for column in Column if re.search(column.value, name)), None)
