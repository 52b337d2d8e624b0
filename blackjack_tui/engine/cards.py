"""Cards, decks and the total of a hand."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

RANKS = "A23456789TJQK"
SUITS = "shdc"
SUIT_SYMBOLS = dict(zip(SUITS, "♠♥♦♣", strict=True))
ACE = 1
TEN = 10
VALUES = range(ACE, TEN + 1)

Counts = tuple[float, ...]
"""How many cards there are of each value, ace first. Fractions describe an expected shoe."""


class Card(NamedTuple):
    rank: str
    suit: str
    value: int
    """1 for an ace, 10 for a ten or a picture."""

    def __str__(self) -> str:
        return self.rank + self.suit

    @property
    def red(self) -> bool:
        return self.suit in "hd"

    @property
    def face(self) -> str:
        """The rank as it is printed on the card."""
        return "10" if self.rank == "T" else self.rank


DECK = tuple(Card(rank, suit, min(n, TEN)) for n, rank in enumerate(RANKS, 1) for suit in SUITS)
_BY_NAME = {str(card): card for card in DECK}


def card_named(name: str) -> Card:
    """The card that `str` writes as `name`, such as "Ts"."""
    return _BY_NAME[name]


def value_name(value: int) -> str:
    """A, 2 to 9, or T."""
    return RANKS[value - 1]


def card_of(value: int) -> Card:
    """Some card of this value, where suits do not matter."""
    return _BY_NAME[value_name(value) + SUITS[0]]


class Total(NamedTuple):
    points: int
    soft: bool
    """An ace is counting as 11."""


@cache
def best_total(pips: int, has_ace: bool) -> Total:
    """The total of a hand whose cards add up to `pips` with every ace as 1."""
    return Total(pips + 10, True) if has_ace and pips <= 11 else Total(pips, False)


def total(cards: Iterable[Card]) -> Total:
    """The best total of a hand: ten-ace-ace is a hard 12."""
    values = [card.value for card in cards]
    return best_total(sum(values), ACE in values)


def is_natural(cards: tuple[Card, ...]) -> bool:
    """An ace and a ten-value card, and nothing else."""
    return len(cards) == 2 and total(cards).points == 21


def remaining(decks: int, gone: Iterable[Card] = ()) -> Counts:
    """The counts of a full shoe, less some cards."""
    counts = [4 * decks] * 9 + [16 * decks]
    for card in gone:
        counts[card.value - 1] -= 1
    return tuple(counts)
