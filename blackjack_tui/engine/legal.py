"""Which moves are legal, and why the others are not. Nothing else decides this."""

from blackjack_tui.engine.actions import ANSWERS, Move
from blackjack_tui.engine.cards import ACE, TEN, total
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.state import Hand, Phase, View
from blackjack_tui.errors import UserError


class IllegalActionError(UserError):
    """The reducer's refusal. The state it was given is, of course, unchanged."""


def why_not(view: View, move: Move) -> str | None:
    """The message key of the reason that `move` is not legal now, or None if it is."""
    if not view.asking:
        return "illegal.no_decision"
    if view.phase is Phase.OFFER:
        return _why_not_answer(offered(view), move)
    if view.phase is Phase.EARLY:
        return None if move in (Move.SURRENDER, Move.DECLINE) else "illegal.surrender_first"
    if move in ANSWERS:
        return "illegal.no_offer"
    return _why_not_play(view, view.active, move)


def legal_moves(view: View) -> tuple[Move, ...]:
    return tuple(move for move in Move if why_not(view, move) is None)


def plays_open(view: View) -> tuple[Move, ...]:
    """The legal moves or, at an offer of early surrender, that and those of the turn to come."""
    return legal_moves(view._replace(phase=Phase.TURN) if view.phase is Phase.EARLY else view)


def offered(view: View) -> Move | None:
    """The move that a yes means just now."""
    if view.phase is Phase.OFFER:
        return offer_to(view, view.seat)
    return Move.SURRENDER if view.phase is Phase.EARLY else None


def asked_early(rules: Rules, up: int) -> bool:
    """Early surrender is a question of its own where insurance or the check precedes the turn."""
    return rules.surrenders_early(up) and (up == ACE or (up == TEN and rules.peek))


def offer_to(view: View, index: int) -> Move | None:
    """What a seat is offered when the dealer shows an ace."""
    seat = view.seats[index]
    if not seat.hands or seat.hands[0].outcome:
        return None
    if seat.hands[0].blackjack and view.rules.blackjack_pays == "3:2":
        return Move.EVEN_MONEY
    return Move.INSURE if view.can_pay(index, seat.bet // 2) else None


def has_choice(view: View) -> bool:
    """Whether the active hand can do anything but stand. If not, it stands by itself."""
    hand = view.active
    return not _why_not_play(view, hand, Move.HIT) or not _why_not_play(view, hand, Move.SPLIT)


def on_time_out(view: View) -> Move:
    return Move.STAND if view.phase is Phase.TURN else Move.DECLINE


def _why_not_answer(offer: Move | None, move: Move) -> str | None:
    if move in (offer, Move.DECLINE):
        return None
    if move not in ANSWERS:
        return "illegal.answer_first"
    return "illegal.even_money_instead" if offer is Move.EVEN_MONEY else "illegal.no_even_money"


def _why_not_play(view: View, hand: Hand, move: Move) -> str | None:
    if move is Move.STAND:
        return None
    rules = view.rules
    if reason := _why_finished(rules, hand):
        return reason
    if move is Move.SURRENDER:
        return _why_not_surrender(rules, hand, view.dealer[0].value)
    if move is Move.SPLIT:
        return _why_not_split(view, hand)
    if hand.split and hand.cards[0].value == ACE and not rules.hit_split_aces:
        return "illegal.split_aces"
    return _why_not_double(view, hand) if move is Move.DOUBLE else None


def _why_finished(rules: Rules, hand: Hand) -> str | None:
    if total(hand.cards).points >= 21:
        return "illegal.twenty_one"
    return "illegal.charlie" if hand.is_charlie(rules) else None


def _why_not_double(view: View, hand: Hand) -> str | None:
    rules = view.rules
    if len(hand.cards) > 2 and not rules.double_after_hit:
        return "illegal.double_late"
    if hand.split and not rules.double_after_split:
        return "illegal.double_split"
    if not rules.may_double(total(hand.cards)):
        return f"illegal.double_{rules.double_on}"
    return None if view.can_pay(view.seat, hand.bet) else "illegal.double_chips"


def _why_not_split(view: View, hand: Hand) -> str | None:
    rules = view.rules
    if not hand.pair:
        return "illegal.split_pair"
    if len(view.seats[view.seat].hands) >= rules.max_hands:
        return "illegal.split_limit"
    if hand.split and hand.cards[0].value == ACE and not rules.resplit_aces:
        return "illegal.resplit_aces"
    return None if view.can_pay(view.seat, hand.bet) else "illegal.split_chips"


def _why_not_surrender(rules: Rules, hand: Hand, up: int) -> str | None:
    if not rules.may_surrender(up):
        return "illegal.surrender_ace" if rules.surrender else "illegal.surrender_rule"
    if hand.split:
        return "illegal.surrender_split"
    if len(hand.cards) > 2:
        return "illegal.surrender_late"
    return "illegal.surrender_declined" if hand.played_on else None
