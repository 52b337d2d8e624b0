"""Who wins, and how much."""

from blackjack_tui.engine.cards import Card, is_natural, total
from blackjack_tui.engine.rules import PAYOUTS, Rules
from blackjack_tui.engine.state import Hand, Outcome, Seat


def compare(rules: Rules, hand: Hand, dealer: tuple[Card, ...]) -> Outcome:
    """The outcome of a hand that is still standing when the dealer has finished."""
    if is_natural(dealer):
        return Outcome.PUSH if hand.blackjack else Outcome.LOSE
    if hand.blackjack:
        return Outcome.BLACKJACK
    ours, theirs = total(hand.cards).points, total(dealer).points
    if theirs > 21 or ours > theirs or hand.is_charlie(rules):
        return Outcome.WIN
    return Outcome.PUSH if ours == theirs else Outcome.LOSE


def winnings(rules: Rules, bet: int, outcome: Outcome) -> int:
    if outcome is Outcome.BLACKJACK:
        pays, per = PAYOUTS[rules.blackjack_pays]
        return bet * pays // per
    if outcome is Outcome.SURRENDER:
        return -bet // 2
    if outcome is Outcome.PUSH:
        return 0
    return bet if outcome in (Outcome.WIN, Outcome.EVEN_MONEY) else -bet


def pay(rules: Rules, seat: Seat, index: int, outcome: Outcome) -> Seat:
    """Close one hand, with what it has won or lost."""
    hand = seat.hands[index]
    net = winnings(rules, hand.bet, outcome)
    return seat.holding(index, hand._replace(outcome=outcome, net=net))


def pay_insurance(seat: Seat, dealer_blackjack: bool) -> Seat:
    if not seat.insurance or seat.insurance_net:
        return seat
    net = 2 * seat.insurance if dealer_blackjack else -seat.insurance
    return seat._replace(insurance_net=net)


def settle(rules: Rules, seat: Seat, dealer: tuple[Card, ...]) -> Seat:
    """Pay everything that a seat still has on the table."""
    for index, hand in enumerate(seat.hands):
        if hand.outcome is None:
            seat = pay(rules, seat, index, compare(rules, hand, dealer))
    if rules.hole_card == "OBO" and seat.hands and is_natural(dealer):
        seat = _original_bet_only(seat)
    return pay_insurance(seat, is_natural(dealer)) if seat.insurance else seat


def _original_bet_only(seat: Seat) -> Seat:
    """Give back what doubles and splits have lost to a blackjack, on busted hands too."""
    first, *others = seat.hands
    hands = (
        first._replace(net=max(first.net, -seat.bet)),
        *(hand._replace(outcome=Outcome.PUSH, net=0) for hand in others),
    )
    return seat._replace(hands=hands)
