"""The dealer's steps: the deal, the check for blackjack, draws and the settlement."""

from collections.abc import Callable

from blackjack_tui.engine.cards import ACE, TEN, Card, is_natural, total
from blackjack_tui.engine.payouts import pay, pay_insurance, settle
from blackjack_tui.engine.state import Hand, Outcome, Phase, State, View
from blackjack_tui.engine.turns import Seats, next_early_offer, next_turn, with_seat


def _deal(state: State) -> State:
    """One card to each seat, the up card, a second to each seat, then the hole card."""
    view, shoe, hole = state
    card = shoe[view.dealt]
    if view.seat < len(view.seats):
        seats = _give(view, card)
        view = view.showing(card, view.dealer, False)
        view = view.at(Phase.DEALING, seats, next_dealt(seats, view.seat + 1), 0)
        if view.seat == len(seats) and view.dealer and not view.rules.peek:
            view = next_early_offer(view, 0)
    elif not view.dealer:
        view = view.showing(card, (card,), False)
        view = view.at(Phase.DEALING, view.seats, next_dealt(view.seats, 0), 0)
    else:
        view, hole = next_early_offer(view._replace(hole_down=True), 0), card
    return State(view, shoe, hole)


def next_dealt(seats: Seats, index: int) -> int:
    """The next seat that is in the round. One past the last seat stands for the dealer."""
    while index < len(seats) and not seats[index].hands:
        index += 1
    return index


def _peek(state: State) -> State:
    view, shoe, hole = state
    if hole and is_natural((*view.dealer, hole)):
        return State(view.at(Phase.REVEAL, view.seats, 0, 0), shoe, hole)
    seats = tuple([pay_insurance(seat, False) for seat in view.seats])
    return State(next_turn(view, seats, 0, 0), shoe, hole)


def _draw(state: State) -> State:
    view, shoe, hole = state
    card = shoe[view.dealt]
    seats = _give(view, card)
    seat = seats[view.seat]
    if outcome := _decided_at_once(view, seat.hands[view.hand]):
        seats = with_seat(seats, view.seat, pay(view.rules, seat, view.hand, outcome))
    view = view.showing(card, view.dealer, view.hole_down)
    return State(next_turn(view, seats, view.seat, view.hand), shoe, hole)


def _decided_at_once(view: View, hand: Hand) -> Outcome | None:
    """A bust, or a Charlie. That waits while the dealer could still turn out to have blackjack."""
    if total(hand.cards).points > 21:
        return Outcome.BUST
    if hand.is_charlie(view.rules) and (view.rules.peek or view.dealer[0].value not in (ACE, TEN)):
        return Outcome.WIN
    return None


def _dealer_card(state: State) -> State:
    """Turn the hole card over or, when there is none, draw."""
    view, shoe, hole = state
    card = hole or shoe[view.dealt]
    view = view.showing(card, (*view.dealer, card), False)
    draws = view.rules.dealer_draws(total(view.dealer)) and _any_hand_waits(view)
    return State(view.at(Phase.DEALER if draws else Phase.SETTLE, view.seats, 0, 0), shoe)


def _settle(state: State) -> State:
    view = state.view
    seats = tuple([settle(view.rules, seat, view.dealer) for seat in view.seats])
    return State(view.at(Phase.BETTING, seats, 0, 0), state.shoe)


def _give(view: View, card: Card) -> Seats:
    seat = view.seats[view.seat]
    grown = seat.hands[view.hand].drawing(card)
    return with_seat(view.seats, view.seat, seat.holding(view.hand, grown))


def _any_hand_waits(view: View) -> bool:
    return any(
        not (hand.outcome or hand.blackjack or hand.is_charlie(view.rules))
        for seat in view.seats
        for hand in seat.hands
    )


STEPS: dict[Phase, Callable[[State], State]] = {
    Phase.DEALING: _deal,
    Phase.PEEK: _peek,
    Phase.DRAW: _draw,
    Phase.REVEAL: _dealer_card,
    Phase.DEALER: _dealer_card,
    Phase.SETTLE: _settle,
}
