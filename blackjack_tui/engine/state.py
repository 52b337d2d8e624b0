"""The immutable state of a table, and the part of it that everyone may see."""

from collections.abc import Callable
from enum import StrEnum
from operator import itemgetter
from typing import NamedTuple, TypeVar

from blackjack_tui.engine.cards import DECK, Card, Counts, is_natural, remaining
from blackjack_tui.engine.rules import Rules

_Record = TypeVar("_Record", "Hand", "Seat", "View")


class Phase(StrEnum):
    """What happens next."""

    BETTING = "betting"
    DEALING = "dealing"
    EARLY = "early_surrender"
    """A seat may surrender, before insurance and the dealer's check."""
    OFFER = "offer"
    """A seat is asked about insurance or even money."""
    PEEK = "peek"
    TURN = "turn"
    """A seat must decide on its hand."""
    DRAW = "draw"
    """The active hand is owed a card."""
    REVEAL = "reveal"
    DEALER = "dealer"
    SETTLE = "settle"


_QUESTIONS = frozenset({Phase.EARLY, Phase.OFFER, Phase.TURN})


class Outcome(StrEnum):
    WIN = "win"
    LOSE = "lose"
    PUSH = "push"
    BUST = "bust"
    BLACKJACK = "blackjack"
    SURRENDER = "surrender"
    EVEN_MONEY = "even_money"


class Hand(NamedTuple):
    cards: tuple[Card, ...]
    bet: int
    """Everything staked on the hand, a double included."""
    split: bool = False
    doubled: bool = False
    outcome: Outcome | None = None
    net: int = 0
    played_on: bool = False
    """Early surrender was offered and declined."""

    @property
    def blackjack(self) -> bool:
        return not self.split and is_natural(self.cards)

    @property
    def pair(self) -> bool:
        return len(self.cards) == 2 and self.cards[0].value == self.cards[1].value

    def drawing(self, card: Card) -> "Hand":
        return _with_cards(self, (*self.cards, card))

    def is_charlie(self, rules: Rules) -> bool:
        """Whether it has cards enough to win by their number, provided that it is not bust."""
        return 0 < rules.charlie <= len(self.cards) and not self.split


class Seat(NamedTuple):
    """A computer player's place, or one of the player's spots."""

    bet: int = 0
    """The round's first bet; 0 for a seat that sits the round out."""
    hands: tuple[Hand, ...] = ()
    insurance: int = 0
    insurance_net: int = 0
    """0 until the insurance is settled."""

    @property
    def net(self) -> int:
        return self.insurance_net + sum(hand.net for hand in self.hands)

    @property
    def staked(self) -> int:
        """What lies on the felt, and is not yet won or lost."""
        open_bets = sum(hand.bet for hand in self.hands if hand.outcome is None)
        return open_bets if self.insurance_net else open_bets + self.insurance

    def holding(self, index: int, *new: Hand) -> "Seat":
        """Put one hand, or the two halves of a split, in place of the hand at `index`."""
        return _with_hands(self, (*self.hands[:index], *new, *self.hands[index + 1 :]))


class View(NamedTuple):
    """All that can be seen from a seat. Widgets, the coach and the count get only this."""

    rules: Rules
    seats: tuple[Seat, ...]
    """In order of play: the first is at the right of the table."""
    phase: Phase = Phase.BETTING
    seat: int = 0
    hand: int = 0
    decision: int = 0
    """Numbers each question put to a seat, so that a late answer cannot land on another."""
    dealer: tuple[Card, ...] = ()
    """The dealer's face-up cards."""
    hole_down: bool = False
    seen: tuple[Card, ...] = ()
    """The cards shown since the shuffle, in the order they were shown."""
    discards: int = 0
    shoe_size: int = 0
    shuffles: int = 0
    ran_out: bool = False
    """The shoe was emptied in this round."""
    spots: range = range(1)
    """The seats that are the player's. Computer players have the rest, and never run short."""
    purse: int = 0
    """What the player had before this round's bets. It pays for all the spots."""

    def at(self, phase: Phase, seats: tuple[Seat, ...], seat: int, hand: int) -> "View":
        """The table with play moved on. A new question gets a new number."""
        decision = self.decision + 1 if phase in _QUESTIONS else self.decision
        return _with_turn(self, phase, seats, seat, hand, decision)

    def showing(self, card: Card, dealer: tuple[Card, ...], hole_down: bool) -> "View":
        """The table with one more card seen."""
        return _with_seen(self, (*self.seen, card), dealer, hole_down)

    @property
    def active(self) -> Hand:
        return self.seats[self.seat].hands[self.hand]

    @property
    def own(self) -> tuple[Seat, ...]:
        """The player's spots, from the right."""
        return self.seats[self.spots.start : self.spots.stop]

    @property
    def bots(self) -> int:
        return len(self.seats) - len(self.spots)

    @property
    def bets(self) -> tuple[int, ...]:
        """The first bet on each spot. There are none if the player sits the round out."""
        return tuple(seat.bet for seat in self.own if seat.bet)

    @property
    def net(self) -> int:
        """What the player has won in this round so far."""
        return sum(seat.net for seat in self.own)

    @property
    def staked(self) -> int:
        return sum(seat.staked for seat in self.own)

    @property
    def chips(self) -> int:
        """What the player has in hand. It is worked out, so no chip can be lost or spent twice."""
        return self.purse + self.net - self.staked

    def can_pay(self, seat: int, amount: int) -> bool:
        return seat not in self.spots or self.chips >= amount

    @property
    def asking(self) -> bool:
        return self.phase in _QUESTIONS

    @property
    def decks(self) -> int:
        """The table's decks, plus any that was opened to finish this round."""
        return self.shoe_size // len(DECK)

    @property
    def dealt(self) -> int:
        return len(self.seen) + 1 if self.hole_down else len(self.seen)

    @property
    def shuffle_due(self) -> bool:
        return self.ran_out or self.dealt >= self.rules.cut_card

    @property
    def face_up(self) -> tuple[Card, ...]:
        """The cards showing on the table now."""
        held = (card for seat in self.seats for hand in seat.hands for card in hand.cards)
        return (*held, *self.dealer)

    @property
    def unseen(self) -> Counts:
        """The full shoe less what was shown, so the hole card is among them."""
        return remaining(self.decks, self.seen)


def _replacing(record: type[_Record], *names: str) -> Callable[..., _Record]:
    """`_replace` with its names looked up once, which makes the reducer a third quicker."""
    fields: tuple[str, ...] = record._fields
    source = {name: place for place, name in enumerate((*fields, *names))}
    pick = itemgetter(*(source[field] for field in fields))
    return lambda old, *values: tuple.__new__(record, pick(old + values))


_with_cards = _replacing(Hand, "cards")
_with_hands = _replacing(Seat, "hands")
_with_turn = _replacing(View, "phase", "seats", "seat", "hand", "decision")
_with_seen = _replacing(View, "seen", "dealer", "hole_down")


class State(NamedTuple):
    view: View
    shoe: tuple[Card, ...]
    """Every card in order, those already dealt included."""
    hole: Card | None = None

    def __repr__(self) -> str:
        # A crash report must not give away the cards to come.
        return f"State({self.view!r})"


def new_table(rules: Rules, chips: int, shoe: tuple[Card, ...]) -> State:
    """A table with one seat, which is the player's."""
    return State(View(rules, (Seat(),), shoe_size=len(shoe), purse=chips), shoe)


def pose(rules: Rules, hand: Hand, up: Card, phase: Phase = Phase.TURN) -> View:
    """A hand waiting for its decision at a fresh shoe, with chips enough for any move.

    Early surrender has not been offered yet, so it is among the moves of a first turn.
    """
    return View(
        rules,
        (Seat(hand.bet, (hand,)),),
        phase,
        dealer=(up,),
        hole_down=rules.peek,
        seen=(*hand.cards, up),
        shoe_size=rules.decks * len(DECK),
        purse=2 * hand.bet * rules.max_hands,
    )
