"""A bet ramp as people write it: `10, 20, 40`, or `25, +1:50, +2:2x75` with counts and hands."""

import re
from itertools import pairwise

from blackjack_tui.counting.plan import MOST_BET, PLAIN_COUNTS, Bet, Ramp
from blackjack_tui.counting.systems import SYSTEMS
from blackjack_tui.engine.money import MAX_SPOTS
from blackjack_tui.errors import UserError
from blackjack_tui.readers.numbers import plain

_MOST_STEPS = 40
_FARTHEST_COUNT = 99
_LONGEST_TEXT = 1000

_LARGEST_LEAP = 20
"""No bet is taken to be more than this many times the one before it."""
_THOUSANDS = re.compile(r"(?<![\d,])(?:\d{1,2},\d{3}|\d{3},0\d\d|1,000,000)(?!,?\d)")
_CHIPS = re.compile(r"(?<![+\d-])\d+(?![\dx:])")
_SYSTEM = re.compile(rf"\(({'|'.join(SYSTEMS)})(?:, ?([1-8]) ?decks?)?\)\s*$", re.IGNORECASE)
_STEP = re.compile(r"(?:([+-]?\d{1,9}):)?(?:(\d{1,9})x)?(\d{1,10})(?:\.0{0,2})?", re.ASCII)


def write_ramp(ramp: Ramp) -> list[int] | str:
    """Write a ramp for TOML or JSON. A plain list of single hands is a list of numbers."""
    if ramp.counts is None and all(bet.hands == 1 for bet in ramp.bets):
        return [bet.chips for bet in ramp.bets]
    return str(ramp)


def read_ramp(value: object) -> Ramp:
    """Read a ramp from text, or from a list of its steps.

    >>> print(read_ramp("$25; +1: $50; +2: 2 × $75"))
    25, +1:50, +2:2x75
    """
    if isinstance(value, str) and (named := _SYSTEM.search(value)):
        ramp = read_ramp(value[: named.start()])
        decks = int(named[2]) if named[2] else None
        return ramp._replace(system=named[1].lower(), decks=decks) if ramp.counts else ramp
    steps = [_step(part) for part in _parts(value)]
    if not steps:
        raise UserError("ramp.empty")
    bets = tuple(bet for _, bet in steps)
    first, *rest = (count for count, _ in steps)
    if first is not None:
        raise UserError("ramp.first_count")
    counts = tuple(count for count in rest if count is not None)
    if not counts:
        if len(rest) > len(PLAIN_COUNTS):
            raise UserError("ramp.long_list", most=len(PLAIN_COUNTS) + 1)
        for earlier, later in pairwise(bets):
            if later.total < earlier.total:
                raise UserError("ramp.falls", first=earlier, second=later)
        return Ramp(bets)
    if len(counts) < len(rest):
        raise UserError("ramp.some_counts")
    for lower, higher in pairwise(counts):
        if higher <= lower:
            raise UserError("ramp.order", first=f"{lower:+}", second=f"{higher:+}")
    return Ramp(bets, counts)


def read_bet(text: str) -> Bet:
    """One bet by itself: `75`, or `2x75`."""
    ramp = read_ramp(re.sub(r"(?<=\d),(?=\d{3})", "", text))
    if len(ramp.bets) > 1:
        raise UserError("ramp.one_bet")
    return ramp.bets[0]


def _parts(value: object) -> list[str]:
    """Give the text of each step, with no spaces in it."""
    text = ", ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
    if len(text) > _LONGEST_TEXT:
        raise UserError("ramp.long", most=_MOST_STEPS)
    text = plain(text).translate(str.maketrans("×*=", "xx:", "$"))
    text = re.sub(r"\s*([:x])\s*", r"\1", text)
    # This is how our own screens give a step: `2x75 from +2`.
    text = re.sub(r"((?:\dx)?\d+(?:,\d{3})*) from ([+-]?\d+)", r"\2:\1", text)
    text = re.sub(r"\btc ?(?=[+-]?\d)", "", text)
    # A sign marks a count, so `+1 50` lacks only its colon.
    text = re.sub(r"(?<![\w:])([+-]\d+|0) +(?=\d+(?![\d:]))", r"\1:", text)
    start = 0
    while found := _THOUSANDS.search(text, start):
        settled = text[: found.start()] + _thousands_or_two_bets(text, found)
        start, text = len(settled), settled + text[found.end() :]
    # A dash parts the bets of `10-20-40`. Among counts it can only be a minus.
    if ":" not in text:
        text = re.sub(r"(?<=\d)-", " ", text)
    parts = re.findall(r"[^\s,;'\"\[\]]+", text)
    if len(parts) > _MOST_STEPS:
        raise UserError("ramp.long", most=_MOST_STEPS)
    return parts


def _thousands_or_two_bets(text: str, found: re.Match[str]) -> str:
    """Settle whether the comma of `1,500` is within a bet. That of `50,100` parts two."""
    first, second, *_ = found[0].split(",")
    whole = found[0].replace(",", "")
    earlier = [int(bet) for bet in _CHIPS.findall(text, 0, found.start())]
    later = _CHIPS.search(text, found.end())
    # No bet begins with a zero, and no ramp falls.
    if second.startswith("0") or (not earlier and later and int(first) <= int(later[0]) < 10):
        return whole
    if ":" in text or len(first) == 1 or (earlier and int(first) < earlier[-1]):
        if earlier and earlier[-1] <= int(whole) <= _LARGEST_LEAP * earlier[-1]:
            return whole
        raise UserError("ramp.comma", text=found[0], whole=whole, first=first, second=second)
    return found[0]


def _step(text: str) -> tuple[int | None, Bet]:
    match = _STEP.fullmatch(text)
    if not match:
        raise UserError("ramp.not_step", text=text)
    count = int(match[1]) if match[1] else None
    bet = Bet(int(match[3]), int(match[2] or 1))
    if count is not None and abs(count) > _FARTHEST_COUNT:
        raise UserError("ramp.not_count", text=text, most=_FARTHEST_COUNT)
    if not 1 <= bet.hands <= MAX_SPOTS:
        raise UserError("ramp.not_hands", text=text, most=MAX_SPOTS)
    if not 1 <= bet.chips <= MOST_BET:
        raise UserError("ramp.not_bet", text=text, most=MOST_BET)
    return count, bet
