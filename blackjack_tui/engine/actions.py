"""Everything that can be done to a table."""

from enum import StrEnum
from typing import NamedTuple

from blackjack_tui.engine.cards import Card


class Move(StrEnum):
    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    INSURE = "insure"
    EVEN_MONEY = "even-money"
    DECLINE = "decline"


PLAYS = (Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT, Move.SURRENDER)
ANSWERS = (Move.INSURE, Move.EVEN_MONEY, Move.DECLINE)
MOVE_KEYS = dict(zip(Move, "hsdprien", strict=True))
YES_KEY = "y"
"""Takes whichever offer is on the table."""
TIMEOUT = "timeout"
"""The name of a time-out in a list of actions."""


class Sit(NamedTuple):
    """Between rounds: set out a row of seats. The player takes `spots`, and brings `chips`."""

    chips: int
    seats: int = 1
    spots: range = range(1)


class Shuffle(NamedTuple):
    """A new order for the cards that `to_shuffle` names."""

    order: tuple[Card, ...]

    def __repr__(self) -> str:
        return "Shuffle()"


class Deal(NamedTuple):
    """Start a round with one bet for each seat. A seat that bets 0 sits it out."""

    bets: tuple[int, ...]


class Step:
    """The dealer's next small step: one card, the check for blackjack, or the settlement."""


class Decide(NamedTuple):
    move: Move
    decision: int


class TimeOut(NamedTuple):
    decision: int


Action = Sit | Shuffle | Deal | Step | Decide | TimeOut
STEP = Step()
