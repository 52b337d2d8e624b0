"""Hands, up cards and moves as people write them. Each reader takes lower-case text."""

import re

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.cards import ACE, TEN, best_total
from blackjack_tui.solver.chart import ROWS
from blackjack_tui.solver.rows import Row

_NAMES = ("two", "three", "four", "five", "six", "seven", "eight", "nine")
_VALUES = {str(value): value for value in range(2, TEN + 1)} | {
    **dict.fromkeys(("a", "ace", "1", "11"), ACE),
    **dict.fromkeys(("t", "x", "j", "q", "k", "ten", "jack", "queen", "king"), TEN),
    **{name: value for value, name in enumerate(_NAMES, 2)},
}
CARD = rf"(10|ace|ten|{'|'.join(_NAMES)}|[2-9atxjqk])"
_TOTAL = re.compile(r"(hard|h|하드|soft|s|소프트)? ?(\d\d?)")
_PAIR = re.compile(
    rf"(?:pairs? of|pairs?|p|페어) ?{CARD}(?:'?s)?|{CARD} ?(?:'?e?s|pair|페어)|pairs? (\w+)\W*\3"
)
_TWO_CARDS = re.compile(rf"{CARD} ?[,/+&-]? ?{CARD}")
_MOVES = {
    Move.HIT: "h hit hits draw 히트",
    Move.STAND: "s st stand stands stay 스탠드",
    Move.DOUBLE: "d dd dh ds db dbl double doubles doubledown 더블",
    Move.SPLIT: "p sp spl split splits 스플릿",
    Move.SURRENDER: "r rh rs rp u su sr sur surr surrender surrenders 서렌더",
    Move.INSURE: "insure take buy accept yes 수락",
    Move.DECLINE: "decline no skip 거절",
}
_BY_WORD = {word: move for move, words in _MOVES.items() for word in words.split()}


def read_row(text: str) -> Row | None:
    """The chart's row for `16`, `hard 16`, `10,6`, `A7`, `soft 18`, `TT`, `8s` or `pair 8`."""
    if (match := _TOTAL.fullmatch(text)) and int(match[2]) <= 21:
        row = f"{'soft' if match[1] in ('soft', 's', '소프트') else 'hard'} {int(match[2])}"
        return Row(row) if row in ROWS else None
    if match := _PAIR.fullmatch(text):
        value = _VALUES.get(match[1] or match[2] or match[3])
        return Row.pair(value) if value else None
    # 88 is a pair, but 25 is no hand.
    if re.fullmatch(r"(\d)(?!\1)\d", text):
        return None
    if match := _TWO_CARDS.fullmatch(text):
        first, second = _VALUES[match[1]], _VALUES[match[2]]
        held = Row.of(best_total(first + second, ACE in (first, second)))
        return Row.pair(first) if first == second else held if held in ROWS else None
    return None


def read_up(text: str) -> int | None:
    return _VALUES.get(text)


def read_move(word: str) -> Move | None:
    return _BY_WORD.get(word)
