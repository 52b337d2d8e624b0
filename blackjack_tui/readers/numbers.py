"""Numbers as people type them, and the plain text that every reader starts from."""

import re
import unicodedata
from collections.abc import Iterable
from math import ceil, floor
from typing import NamedTuple

from blackjack_tui.errors import UserError

_MARKS = str.maketrans("‐‑–−’", "----'", "\0\u200b\ufeff")
_GROUPED = r"[1-9]\d{0,2}(?:,\d{3}){1,3}"
_NUMBER = re.compile(
    rf"([+-]?) ?\$?(?:({_GROUPED})(\.\d*)?|"
    r"(0,\d{1,20}|\d{0,13}(?:,\d\d?|\.?\d{0,20})(?:e[+-]?\d\d?)?))",
    re.ASCII,
)
_POINT_BEFORE_THREE = re.compile(r"\$?([1-9]\d{0,2})\.(\d{3})")
"""In much of Europe this point marks thousands."""


def plain_marks(text: str) -> str:
    """Put the keyboard's own letters, digits and minus in place of those that look like them."""
    return unicodedata.normalize("NFKC", text).translate(_MARKS)


def plain(value: object) -> str:
    return plain_marks(str(value)).strip().lower()


def number_in(value: object) -> float | None:
    """The number that a text is, if it is one. A comma before three digits marks thousands.

    >>> [number_in(text) for text in ("−2", "+1,5", "$1,500", "two")]
    [-2.0, 1.5, 1500.0, None]
    """
    match = _NUMBER.fullmatch(plain(value))
    if not match:
        return None
    sign, grouped, fraction, ungrouped = match.groups("")
    try:
        return float(sign + grouped.replace(",", "") + fraction + ungrouped.replace(",", "."))
    except ValueError:
        return None


def read_amount(value: object) -> float | None:
    """Read a number of chips, wherever it is typed. One with two readings is refused."""
    text = plain(value)
    if point := _POINT_BEFORE_THREE.fullmatch(text):
        raise UserError(
            "setting.point",
            value=value,
            less=f"{float(text.lstrip('$')):g}",
            more="".join(point.groups()),
        )
    # `1,00` is more likely a thousand with a slip than a one.
    return None if re.search(r",\d\d?$", text) else number_in(text)


def read_whole(value: object, low: int, high: int) -> int:
    number = read_amount(value)
    if number is None or not number.is_integer() or not low <= number <= high:
        raise UserError("setting.not_number", value=value, low=low, high=high)
    return int(number)


def read_decimal(value: object, low: float, high: float) -> float:
    number = number_in(value)
    if number is None or not low <= number <= high:
        raise UserError("setting.not_decimal", value=value, low=low, high=high)
    return number


class _Stakes(NamedTuple):
    words: str
    least: int | None = None
    most: int | None = None
    bare: bool = False
    """It is an amount alone, as in "$25 table", and so probably the minimum."""


def limits_named(phrases: Iterable[str]) -> tuple[int | None, int | None, tuple[str, ...]]:
    """The smallest and largest bet in phrases such as "$25 minimum", and those that gave them.

    A limit that is given two ways is not taken, so that a screen marks it as assumed.
    """
    found = [_stakes(words) for words in phrases]
    if any(stakes.least and not stakes.bare for stakes in found):
        found = [stakes for stakes in found if not stakes.bare]
    least = _agreed({stakes.least for stakes in found})
    most = _agreed({stakes.most for stakes in found})
    if least and most and least > most:
        return None, None, ()
    used = (s.words for s in found if (least and s.least) or (most and s.most))
    return least, most, tuple(used)


def _agreed(amounts: set[int | None]) -> int | None:
    amounts = amounts - {None}
    return amounts.pop() if len(amounts) == 1 else None


def _stakes(words: str) -> _Stakes:
    """Read one phrase. Bets are whole chips, so a limit such as $7.50 is moved inwards."""
    text, amounts = words.lower(), []
    for digits, thousands in re.findall(r"(\d+(?:[,.]\d+)*) ?(k\b)?", text):
        try:
            amount = read_amount(digits)
        except UserError:
            amount = None
        if not amount:
            return _Stakes(words)
        amounts.append(amount * (1000 if thousands else 1))
    if len(amounts) == 2:
        return _Stakes(words, ceil(amounts[0]), floor(amounts[1]))
    if len(amounts) != 1:
        return _Stakes(words)
    if "min" in text:
        return _Stakes(words, least=ceil(amounts[0]))
    if re.search(r"max|most|\bto\b", text):
        return _Stakes(words, most=floor(amounts[0]))
    # "A $100 limit" may be either.
    return _Stakes(words) if "limit" in text else _Stakes(words, ceil(amounts[0]), bare=True)
