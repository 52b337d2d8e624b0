"""A finished round as the JSON that `replay` and `history` print."""

from typing import Any

from blackjack_tui.engine.cards import Card, total
from blackjack_tui.engine.money import in_chips
from blackjack_tui.engine.state import Hand, Seat


def round_json(seat: Seat, dealer: tuple[Card, ...]) -> dict[str, Any]:
    return {
        "hands": [hand_json(hand) for hand in seat.hands],
        "dealer": _cards_json(dealer),
        "insurance_net": in_chips(seat.insurance_net),
        "net": in_chips(seat.net),
        "chips": in_chips(seat.chips),
    }


def hand_json(hand: Hand) -> dict[str, Any]:
    return {
        **_cards_json(hand.cards),
        "bet": in_chips(hand.bet),
        "outcome": hand.outcome,
        "net": in_chips(hand.net),
    }


def _cards_json(cards: tuple[Card, ...]) -> dict[str, Any]:
    return {"cards": [str(card) for card in cards], "total": total(cards).points}
