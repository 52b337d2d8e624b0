"""Which moves are legal, and why the others are not. Nothing else decides this."""

from blackjack_tui.engine.actions import ANSWERS, Move
from blackjack_tui.engine.cards import ACE, TEN, total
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
    if view.phase is Phase.EARLY:
        return None if move in (Move.SURRENDER, Move.DECLINE) else "illegal.surrender_first"
    if move in ANSWERS:
        return "illegal.no_offer"
    hand = seat.hands[view.hand]
    if move is Move.SURRENDER:
        return _why_not_surrender(view.rules, hand, view.dealer[0].value)
    return _why_not_play(view.rules, seat, hand, move)


def legal_moves(view: View) -> tuple[Move, ...]:
    return tuple(move for move in Move if why_not(view, move) is None)


def plays_open(view: View) -> tuple[Move, ...]:
    """The legal moves or, at an offer of early surrender, that and those of the turn to come."""
    return legal_moves(view._replace(phase=Phase.TURN) if view.phase is Phase.EARLY else view)


def offered(view: View) -> Move | None:
    """The move that a yes means just now."""
    if view.phase is Phase.OFFER:
        return offer_to(view.rules, view.seats[view.seat])
    return Move.SURRENDER if view.phase is Phase.EARLY else None


def asked_early(rules: Rules, up: int) -> bool:
    """Early surrender is a question of its own where insurance or the check precedes the turn."""
    return rules.surrenders_early(up) and (up == ACE or (up == TEN and rules.peek))


def offer_to(rules: Rules, seat: Seat) -> Move | None:
    """What a seat is offered when the dealer shows an ace."""
    if not seat.hands or seat.hands[0].outcome:
        return None
    if seat.hands[0].blackjack and rules.blackjack_pays == "3:2":
        return Move.EVEN_MONEY
    return Move.INSURE if seat.chips >= seat.bet // 2 else None


def has_choice(rules: Rules, seat: Seat, hand: Hand) -> bool:
    """Whether a hand can do anything but stand. If not, it stands by itself."""
    cannot_hit = _why_not_play(rules, seat, hand, Move.HIT)
    return not cannot_hit or not _why_not_play(rules, seat, hand, Move.SPLIT)


def on_time_out(view: View) -> Move:
    return Move.STAND if view.phase is Phase.TURN else Move.DECLINE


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
    if reason := _why_finished(rules, hand):
        return reason
    if move is Move.SPLIT:
        return _why_not_split(rules, seat, hand)
    if hand.split and hand.cards[0].value == ACE and not rules.hit_split_aces:
        return "illegal.split_aces"
    return _why_not_double(rules, seat, hand) if move is Move.DOUBLE else None


def _why_finished(rules: Rules, hand: Hand) -> str | None:
    if total(hand.cards).points >= 21:
        return "illegal.twenty_one"
    return "illegal.charlie" if hand.is_charlie(rules) else None


def _why_not_double(rules: Rules, seat: Seat, hand: Hand) -> str | None:
    if len(hand.cards) > 2 and not rules.double_after_hit:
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


def _why_not_surrender(rules: Rules, hand: Hand, up: int) -> str | None:
    if reason := _why_finished(rules, hand):
        return reason
    if not rules.may_surrender(up):
        return "illegal.surrender_ace" if rules.surrender else "illegal.surrender_rule"
    if hand.split:
        return "illegal.surrender_split"
    if len(hand.cards) > 2:
        return "illegal.surrender_late"
    return "illegal.surrender_declined" if hand.played_on else None
