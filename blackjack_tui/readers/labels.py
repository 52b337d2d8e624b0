"""The words in a chart's margins: its hands, its up cards and the titles of its blocks."""

import re
from functools import lru_cache
from typing import NamedTuple

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.cards import ACE
from blackjack_tui.readers.hands import read_row, read_up
from blackjack_tui.solver.rows import Row, Section

_LONGEST = 48
_HIGH_ACE = 11
_SECTIONS = {
    **dict.fromkeys(("hard", "h", "하드"), Section.HARD),
    **dict.fromkeys(("soft", "s", "소프트"), Section.SOFT),
    **dict.fromkeys(("pair", "pairs", "split", "splits", "splitting"), Section.PAIR),
    **dict.fromkeys(("p", "페어", "스플릿"), Section.PAIR),
}
_EXTRAS = {
    **dict.fromkeys(("surrender", "surrenders", "서렌더"), Move.SURRENDER),
    **dict.fromkeys(("double", "doubles", "doubling", "더블"), Move.DOUBLE),
}
_FILLER = re.compile(r"\b(?:totals?|hands?|your|my|player'?s?|of|late|early|when|to)\b|[*_#:]")
_KIND = re.compile(
    r"(?<![a-z'])(hard|soft|pairs?|splits?|하드|소프트|페어|[hs](?![a-z])|p(?=[atjqk]{0,2}(?![a-z])))"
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


class Block(NamedTuple):
    """What a title says of the rows under it."""

    section: Section | None = None
    extra: Move | None = None
    """The block says only whether to make this move, ahead of what the others say."""


class _Hand(NamedTuple):
    section: Section
    number: int
    """A total, or a pair's card, with the ace last."""


def read_block(title: str) -> Block | None:
    """For `Soft totals` or `Late surrender`, but not for `Soft 17 is hit` or `Double deck`."""
    if re.search(r"deck|^\W*\w+\W*\d", title):
        return None
    words = re.findall(r"[^\W\d_]{2,}", _FILLER.sub(" ", title.partition("(")[0]))
    sections = {_SECTIONS[word] for word in words if word in _SECTIONS}
    extras = {_EXTRAS[word] for word in words if word in _EXTRAS}
    if not words or words[0] not in _SECTIONS | _EXTRAS or max(len(sections), len(extras)) > 1:
        return None
    return Block(next(iter(sections), None), next(iter(extras), None))


@lru_cache(maxsize=256)
def read_ups(heading: str) -> tuple[int, ...]:
    """The up cards of a column: one, or several as in `2-6` and `10/J/Q/K`."""
    name = re.sub(r"^(?:dealer|딜러|vs?|up ?card|up)[ ._]*|\.0$", "", heading)
    ups = [read_up(part.strip()) for part in re.split(r"[-~,/]", name)]
    if not all(ups):
        return ()
    numbers = [_HIGH_ACE if up == ACE else up for up in ups if up]
    if len(numbers) == 2 and re.search("[-~]", name):
        numbers = list(range(numbers[0], numbers[1] + 1))
    return tuple(dict.fromkeys(ACE if number == _HIGH_ACE else number for number in numbers))


def read_rows(label: str, section: Section | None) -> list[Row]:
    """The rows that a label names, if any. A bare number belongs to the block's `section`."""
    if not label or len(label) > _LONGEST:
        return []
    # `A,7 (18)` says one thing twice, but `18 (soft)` and `18 (A,7)` need both halves.
    label = re.sub(r"^(\d\d) ?\(a\W?\d\)$", r"soft \1", label)
    label = re.sub(r"\((hard|soft)\)|\(.*\)", r" \1 ", label)
    label = re.sub(r"\b([2-9tjqka]|10)'?s\b", r"\1,\1", _FILLER.sub(_keep_to, label))
    named = {_SECTIONS[kind] for kind in _KIND.findall(label)}
    if len(named) > 1:
        return []
    bare = " ".join(_KIND.sub(" ", label).split()).lstrip("-")
    hands = _hands(bare, next(iter(named), section or Section.HARD))
    if named == {Section.SOFT} and hands == (_Hand(Section.PAIR, _HIGH_ACE),):
        return [Row.SOFT_12]
    if named and any(hand.section not in named for hand in hands):
        return []
    return [_row(hand) for hand in hands if hand.section is not Section.HARD or hand.number >= 4]


def _keep_to(filler: re.Match[str]) -> str:
    return "to" if filler[0] == "to" else " "


@lru_cache(maxsize=1024)
def _hands(text: str, section: Section) -> tuple[_Hand, ...]:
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
    return f"{bound[1]}={int(bound[2]) + (1 if bound[1] == '>' else -1)}"


def _one(text: str, section: Section) -> _Hand | None:
    if re.fullmatch(r"bj|blackjack|블랙잭|a\W?(?:10|[tjqk])", text):
        return _Hand(Section.SOFT, 21)
    if re.fullmatch(r"(11?)[,/-]\1|1111", text):
        return _Hand(Section.PAIR, _HIGH_ACE)
    if section is Section.PAIR and (value := read_up(text)):
        return _Hand(section, _HIGH_ACE if value == ACE else value)
    if (total := re.fullmatch(r"(\d\d?)(?:\.0)?", text)) and (number := int(total[1])) <= 21:
        # Under `Soft`, a small number is the card beside the ace.
        if section is Section.SOFT and 2 <= number <= 10:
            number += _HIGH_ACE
        return _Hand(section, number) if number in _NUMBERS[section] else None
    row = read_row(text)
    if row is None or row.section is Section.HARD:
        return None
    return _Hand(row.section, _HIGH_ACE if row is Row.PAIR_A else row.number)


def _between(one: _Hand, other: _Hand) -> tuple[_Hand, ...]:
    low, high = sorted((one.number, other.number))
    return tuple(_Hand(one.section, number) for number in range(low, high + 1))


def _row(hand: _Hand) -> Row:
    if hand.section is Section.PAIR:
        return Row.pair(ACE if hand.number == _HIGH_ACE else hand.number)
    return Row(f"{hand.section} {hand.number}")
