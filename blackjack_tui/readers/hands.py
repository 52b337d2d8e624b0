"""Hands, up cards and moves as people write them. Each reader takes lower-case text."""

import re
from functools import lru_cache
from typing import NamedTuple

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.cards import ACE, TEN, best_total
from blackjack_tui.solver.chart import ROWS
from blackjack_tui.solver.rows import Row, Section

_MOVES = {
    Move.HIT: "h hit hits draw 히트",
    Move.STAND: "s st stand stands stay 스탠드",
    Move.DOUBLE: "d dd dh ds db dbl double doubles doubledown 더블",
    Move.SPLIT: "p sp spl split splits 스플릿",
    Move.SURRENDER: "r rh rs rp u su sr sur surr surrender surrenders 서렌더",
    Move.INSURE: "insure take buy accept yes y 수락 함",
    Move.DECLINE: "decline refuse pass skip no n 거절",
}
_BY_WORD = {word: move for move, words in _MOVES.items() for word in words.split()}

_NAMES = ("two", "three", "four", "five", "six", "seven", "eight", "nine")
_VALUES = {
    **{str(value): value for value in range(2, TEN + 1)},
    **{name: value for value, name in enumerate(_NAMES, 2)},
    **dict.fromkeys(("a", "ace", "1", "11"), ACE),
    **dict.fromkeys(("t", "x", "j", "q", "k", "ten", "jack", "queen", "king"), TEN),
}
CARD = rf"(10|ace|ten|{'|'.join(_NAMES)}|[2-9atxjqk])"
_HIGH_ACE = 11
"""In a range of up cards or of pairs, the ace comes last."""

SECTIONS = {
    **dict.fromkeys(("hard", "h", "하드"), Section.HARD),
    **dict.fromkeys(("soft", "s", "소프트"), Section.SOFT),
    **dict.fromkeys(("pair", "pairs", "split", "splits", "splitting"), Section.PAIR),
    **dict.fromkeys(("p", "페어", "스플릿"), Section.PAIR),
}
FILLER = re.compile(r"\b(?:totals?|hands?|your|my|player'?s?|of|late|early|when)\b|[*_#:]")
_SURRENDER_ROW = re.compile(r"^(?:surr(?:ender)?|서렌더) ?(?=\d)")
_LONGEST_LABEL = 48
_KIND = re.compile(
    r"(?<![a-z'])(hard|soft|pairs?|splits?|하드|소프트|페어|[hs](?![a-z])|p(?=[atxjqk]{0,2}(?![a-z])))"
)
_UPWARD = re.compile(
    r"(?:>=|≥) ?(.+)|(.+?) ?(?:\+|이상|(?:or|and|&) (?:more|up|over|above|higher))"
)
_DOWNWARD = re.compile(
    r"(?:<=|≤|up to) ?(.+)|(.+?) ?(?:-|이하|(?:or|and|&) (?:less|fewer|under|below|lower))"
)
_RANGE = re.compile(r" ?(?:-|~|\.\.|\bto\b|\bthrough\b) ?")
_LIST = re.compile(r" ?(?:[,/&;]|\band\b|\bor\b) ?| ")
_NUMBERS = {Section.HARD: range(2, 22), Section.SOFT: range(12, 22), Section.PAIR: range(2, 12)}


class _Hand(NamedTuple):
    section: Section
    number: int
    """A total, or a pair's card."""

    @property
    def row(self) -> Row:
        if self.section is Section.PAIR:
            return Row.pair(ACE if self.number == _HIGH_ACE else self.number)
        return Row(f"{self.section} {self.number}")


def read_move(word: str) -> Move | None:
    return _BY_WORD.get(word)


def read_up(text: str) -> int | None:
    return _VALUES.get(text)


@lru_cache(maxsize=256)
def read_ups(heading: str) -> tuple[int, ...]:
    """The up cards of a column: one, or several as in `2-6` and `10/J/Q/K`."""
    name = re.sub(r"^(?:dealer|딜러|vs?|up ?card|up)[ ._]*|\.0$", "", heading)
    ups = [read_up(part.strip()) for part in re.split(r"[-~,/]", name)]
    if not all(ups):
        return ()
    numbers = [_ace_last(up) for up in ups if up]
    if len(numbers) == 2 and re.search("[-~]", name):
        numbers = list(range(numbers[0], numbers[1] + 1))
    return tuple(dict.fromkeys(ACE if number == _HIGH_ACE else number for number in numbers))


def read_row(text: str, section: Section | None = None) -> Row | None:
    """The one row of our chart that a label names, or that two cards such as `10,6` make."""
    # Under `Soft hands` a bare 18 is soft, but 10,6 is what it is.
    rows = read_rows(text, section if text.isdecimal() else None)
    if len(rows) != 1 and (hand := _two_cards(text)):
        rows = [hand.row]
    return rows[0] if len(rows) == 1 and rows[0] in ROWS else None


def read_rows(label: str, section: Section | None) -> list[Row]:
    """The rows of `16`, `13-16`, `A7`, `soft 18+` or `8s`. A bare number is of the `section`."""
    if not label or len(label) > _LONGEST_LABEL:
        return []
    label = _SURRENDER_ROW.sub("", label)
    # `A,7 (18)` says one thing twice, but `18 (soft)` and `18 (A,7)` need both halves.
    label = re.sub(r"^(\d\d) ?\(a\W?\d\)$", r"soft \1", label)
    label = re.sub(r"\((hard|soft)\)|\(.*\)", r" \1 ", label)
    label = re.sub(r"\b([2-9tjqka]|10) ?'?s\b", r"\1,\1", FILLER.sub(" ", label))
    named = {SECTIONS[kind] for kind in _KIND.findall(label)}
    if len(named) > 1:
        return []
    bare = " ".join(_KIND.sub(" ", label).split()).lstrip("-")
    hands = _hands(bare, next(iter(named), section or Section.HARD))
    if named == {Section.SOFT} and hands == (_Hand(Section.PAIR, _HIGH_ACE),):
        return [Row.SOFT_12]
    if named and any(hand.section not in named for hand in hands):
        return []
    return [hand.row for hand in hands if hand.section is not Section.HARD or hand.number >= 4]


@lru_cache(maxsize=1024)
def _hands(text: str, section: Section) -> tuple[_Hand, ...]:
    """One hand, all from it up or down, a range, or a list."""
    if hand := _one(text, section):
        return (hand,)
    text = re.sub(r"^([<>]) ?(\d\d?)$", _or_equal, text)
    for pattern, end in ((_UPWARD, -1), (_DOWNWARD, 0)):
        if (match := pattern.fullmatch(text)) and (hand := _one(match[1] or match[2], section)):
            return _between(hand, hand._replace(number=_NUMBERS[hand.section][end]))
    for joint in (*_RANGE.finditer(text), *_LIST.finditer(text)):
        first = _one(text[: joint.start()], section)
        rest = _hands(text[joint.end() :], first.section) if first else ()
        if not first or not rest:
            continue
        # `9,7` and `10-6` are the cards of one hand, which a chart of totals has no row for.
        cards = len(rest) == 1 and first.section is Section.HARD and max(first, *rest).number <= 10
        if joint.re is _LIST and not cards:
            return tuple(dict.fromkeys([first, *rest]))
        ranged = joint.re is _RANGE and len(rest) == 1 and rest[0].section is first.section
        if ranged and not (cards and first > rest[0]):
            return _between(first, rest[0])
    return ()


def _or_equal(bound: re.Match[str]) -> str:
    return f">={int(bound[2]) + 1}" if bound[1] == ">" else f"<={int(bound[2]) - 1}"


def _one(text: str, section: Section) -> _Hand | None:
    if re.fullmatch(r"bj|blackjack|블랙잭|a\W?(?:10|[tjqk])", text):
        return _Hand(Section.SOFT, 21)
    if re.fullmatch(r"(11?)[,/-]\1|1111", text):
        return _Hand(Section.PAIR, _HIGH_ACE)
    if section is Section.PAIR and (value := read_up(text)):
        return _Hand(section, _ace_last(value))
    if plural := re.fullmatch(rf"{CARD} ?'?e?s", text):
        return _Hand(Section.PAIR, _ace_last(_VALUES[plural[1]]))
    if (total := re.fullmatch(r"(\d\d?)(?:\.0)?", text)) and (number := int(total[1])) <= 21:
        # Under `Soft`, a small number is the card beside the ace.
        if section is Section.SOFT and 2 <= number <= 10:
            number += _HIGH_ACE
        return _Hand(section, number) if number in _NUMBERS[section] else None
    # `9-10` and `10-A` may be ranges.
    hand = _two_cards(text)
    return hand if hand and hand.section is not Section.HARD and hand.number < 21 else None


def _two_cards(text: str) -> _Hand | None:
    match = re.fullmatch(rf"{CARD} ?[,/+&-]? ?{CARD}", text)
    # 88 is a pair, but 25 is no hand.
    if not match or re.fullmatch(r"(\d)(?!\1)\d", text):
        return None
    first, second = _VALUES[match[1]], _VALUES[match[2]]
    if first == second:
        return _Hand(Section.PAIR, _ace_last(first))
    total = best_total(first + second, ACE in (first, second))
    return _Hand(Section.SOFT if total.soft else Section.HARD, total.points)


def _between(one: _Hand, other: _Hand) -> tuple[_Hand, ...]:
    low, high = sorted((one.number, other.number))
    return tuple(_Hand(one.section, number) for number in range(low, high + 1))


def _ace_last(value: int) -> int:
    return _HIGH_ACE if value == ACE else value
