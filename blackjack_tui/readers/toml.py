"""TOML as people type it. Valid TOML is left alone, and only a file that is not is tidied."""

import json
import re
import tomllib
from itertools import accumulate

from blackjack_tui.errors import UserError

DEEPEST = 20
"""Nested brackets, or dots in a key. The parser recurses on one and crawls on the other."""
# The last is the no-break space of a Western code page, as it is carried through UTF-8.
_TYPED = str.maketrans("“”‘’\u00a0\u3000\udca0", "\"\"''   ")
# Each may end unclosed, so that no match fails and is tried again.
_STRING_OR_COMMENT = re.compile(
    r'''"""(?:[^\\]|\\.?)*?(?:"{3,5}|\Z)|"(?:[^"\\\n]|\\.?)*"?'''
    r"""|'''.*?(?:'{3,5}|\Z)|'[^'\n]*'?|#[^\n]*""",
    re.DOTALL,
)


def read(text: str) -> tuple[str, dict[str, object]]:
    """The text as valid TOML, and its table. Raises ValueError for what tidying cannot mend.

    It forgives curly quotes, odd spaces, `True`, and a word without its quotes.
    """
    try:
        return text, _parse(text)
    except ValueError:
        tidied = "\n".join(map(_tidy, text.split("\n")))
        return tidied, _parse(tidied)


def _parse(text: str) -> dict[str, object]:
    """Raises ValueError for what is not TOML."""
    bare = _STRING_OR_COMMENT.sub("", text)
    depths = accumulate(1 if sign in "[{" else -1 for sign in re.findall(r"[][{}]", bare))
    dots = (key.count(".") for key in re.split(r"[=,\n]", bare))
    if max(depths, default=0) > DEEPEST or max(dots) > DEEPEST:
        raise UserError("settings.too_deep", most=DEEPEST)
    table = tomllib.loads(text)
    # A hexadecimal number can be read that is too long for Python to write: find that out here.
    repr(table)
    return table


def comments_in(text: str) -> list[str]:
    return [found for found in _STRING_OR_COMMENT.findall(text) if found.startswith("#")]


def _valid(text: str) -> bool:
    try:
        _parse(text)
    except ValueError:
        return False
    return True


def _tidy(line: str) -> str:
    code, sign, comment = line.partition("#")
    key, equals, spaced = code.translate(_TYPED).partition("=")
    value = meant = spaced.strip()
    if value.lower() in ("true", "false"):
        meant = value.lower()
    elif value and value[0] not in "[{\"'" and not _valid(f"key = {value}"):
        meant = json.dumps(value, ensure_ascii=False)
    return key + equals + spaced.replace(value, meant, 1) + sign + comment
