"""Which moves are legal, and why the others are not. Nothing else decides this."""

from blackjack_tui.engine.actions import ANSWERS, Move
from blackjack_tui.engine.cards import ACE, total
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.state import Hand, Phase, Seat, View
from blackjack_tui.errors import UserError


class IllegalActionError(UserError):
    """The reducer's refusal. The state it was given is, of course, unchanged."""


def why_not(view: View, move: Move) -> str | None:
    """The message key of the reason that `move` is not legal now, or None if it is."""
    if not view.asking:
        return "illegal.no_decision"
    seat = view.seats[view.seat]
    if view.phase is Phase.OFFER:
        return _why_not_answer(view.rules, seat, move)
    if move in ANSWERS:
        return "illegal.no_offer"
    return _why_not_play(view.rules, seat, seat.hands[view.hand], move)


def legal_moves(view: View) -> tuple[Move, ...]:
    return tuple(move for move in Move if why_not(view, move) is None)


def offer_to(rules: Rules, seat: Seat) -> Move | None:
    """What a seat is offered when the dealer shows an ace."""
    if not seat.hands:
        return None
    if seat.hands[0].blackjack and rules.blackjack_pays == "3:2":
        return Move.EVEN_MONEY
    return Move.INSURE if seat.chips >= seat.bet // 2 else None


def has_choice(rules: Rules, seat: Seat, hand: Hand) -> bool:
    """Whether a hand can do anything but stand. If not, it stands by itself."""
    return any(_why_not_play(rules, seat, hand, move) is None for move in (Move.HIT, Move.SPLIT))


def on_time_out(view: View) -> Move:
    return Move.DECLINE if view.phase is Phase.OFFER else Move.STAND


def _why_not_answer(rules: Rules, seat: Seat, move: Move) -> str | None:
    offer = offer_to(rules, seat)
    if move in (offer, Move.DECLINE):
        return None
    if move not in ANSWERS:
        return "illegal.answer_first"
    return "illegal.even_money_instead" if offer is Move.EVEN_MONEY else "illegal.no_even_money"


def _why_not_play(rules: Rules, seat: Seat, hand: Hand, move: Move) -> str | None:
    if move is Move.STAND:
        return None
    if total(hand.cards).points >= 21:
        return "illegal.twenty_one"
    if move is Move.SPLIT:
        return _why_not_split(rules, seat, hand)
    if move is Move.SURRENDER:
        return _why_not_surrender(rules, hand)
    if hand.split and hand.cards[0].value == ACE and not rules.hit_split_aces:
        return "illegal.split_aces"
    return _why_not_double(rules, seat, hand) if move is Move.DOUBLE else None


def _why_not_double(rules: Rules, seat: Seat, hand: Hand) -> str | None:
    if len(hand.cards) > 2:
        return "illegal.double_late"
    if hand.split and not rules.double_after_split:
        return "illegal.double_split"
    if not rules.may_double(total(hand.cards)):
        return f"illegal.double_{rules.double_on}"
    return "illegal.double_chips" if seat.chips < seat.bet else None


def _why_not_split(rules: Rules, seat: Seat, hand: Hand) -> str | None:
    if not hand.pair:
        return "illegal.split_pair"
    if len(seat.hands) >= rules.max_hands:
        return "illegal.split_limit"
    if hand.split and hand.cards[0].value == ACE and not rules.resplit_aces:
        return "illegal.resplit_aces"
    return "illegal.split_chips" if seat.chips < seat.bet else None


def _why_not_surrender(rules: Rules, hand: Hand) -> str | None:
    if not rules.surrender:
        return "illegal.surrender_rule"
    if hand.split:
        return "illegal.surrender_split"
    return "illegal.surrender_late" if len(hand.cards) > 2 else None
