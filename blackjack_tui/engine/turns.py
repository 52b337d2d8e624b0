"""Whose turn it is, and what each of a seat's moves does."""

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.cards import ACE, TEN
from blackjack_tui.engine.legal import asked_early, has_choice, offer_to
from blackjack_tui.engine.payouts import pay
from blackjack_tui.engine.state import Hand, Outcome, Phase, Seat, View

Seats = tuple[Seat, ...]


def with_seat(seats: Seats, index: int, seat: Seat) -> Seats:
    return (*seats[:index], seat, *seats[index + 1 :])


def next_early_offer(view: View, first_seat: int) -> View:
    """Go round with early surrender, at a table that has it, then on to insurance."""
    if asked_early(view.rules, view.dealer[0].value):
        for index in range(first_seat, len(view.seats)):
            hands = view.seats[index].hands
            if hands and not hands[0].blackjack:
                return view.at(Phase.EARLY, view.seats, index, 0)
    return next_offer(view, 0)


def next_offer(view: View, first_seat: int) -> View:
    """Go round with insurance under an ace, then on to the check for blackjack."""
    up = view.dealer[0].value
    if up == ACE:
        for index in range(first_seat, len(view.seats)):
            if offer_to(view, index):
                return view.at(Phase.OFFER, view.seats, index, 0)
    if view.rules.peek and up in (ACE, TEN):
        return view.at(Phase.PEEK, view.seats, 0, 0)
    return next_turn(view, view.seats, 0, 0)


def next_turn(view: View, seats: Seats, first_seat: int, first_hand: int) -> View:
    """Move on to the first hand, from this one, that needs a card or a decision."""
    for index in range(first_seat, len(seats)):
        seat = seats[index]
        for number in range(first_hand if index == first_seat else 0, len(seat.hands)):
            hand = seat.hands[number]
            if len(hand.cards) == 1:
                return view.at(Phase.DRAW, seats, index, number)
            if not hand.outcome and not hand.doubled:
                turn = view.at(Phase.TURN, seats, index, number)
                if has_choice(turn):
                    return turn
    return view.at(Phase.REVEAL, seats, 0, 0)


def make_move(view: View, move: Move) -> View:
    """Apply a move that is known to be legal."""
    seat = _stake(view, move)
    seats = with_seat(view.seats, view.seat, seat)
    if view.phase is Phase.EARLY:
        return next_early_offer(view._replace(seats=seats), view.seat + 1)
    if view.phase is Phase.OFFER:
        return next_offer(view._replace(seats=seats), view.seat + 1)
    if move is Move.STAND or move is Move.SURRENDER:
        return next_turn(view, seats, view.seat, view.hand + 1)
    return view.at(Phase.DRAW, seats, view.seat, view.hand)


def _stake(view: View, move: Move) -> Seat:
    """The active seat, once the move's chips are down or paid."""
    seat = view.seats[view.seat]
    hand = seat.hands[view.hand]
    match move:
        case Move.DECLINE if view.phase is Phase.EARLY:
            return seat.holding(view.hand, hand._replace(played_on=True))
        case Move.HIT | Move.STAND | Move.DECLINE:
            return seat
        case Move.DOUBLE:
            doubled = hand._replace(bet=2 * hand.bet, doubled=True)
            return seat.holding(view.hand, doubled)
        case Move.SPLIT:
            halves = (Hand(cards=(card,), bet=seat.bet, split=True) for card in hand.cards)
            return seat.holding(view.hand, *halves)
        case Move.SURRENDER:
            return pay(view.rules, seat, view.hand, Outcome.SURRENDER)
        case Move.INSURE:
            return seat._replace(insurance=seat.bet // 2)
        case Move.EVEN_MONEY:
            return pay(view.rules, seat, view.hand, Outcome.EVEN_MONEY)
