"""A finished round as the JSON that `replay` and `history` print."""

from typing import Any

from blackjack_tui.engine.cards import Card, total
from blackjack_tui.engine.money import in_chips
from blackjack_tui.engine.state import Seat, View


def round_json(view: View) -> dict[str, Any]:
    return {
        "hands": hands_json(*view.own),
        "dealer": _cards_json(view.dealer),
        "insurance_net": in_chips(sum(seat.insurance_net for seat in view.own)),
        "net": in_chips(view.net),
        "chips": in_chips(view.chips),
    }


def hands_json(*spots: Seat) -> list[dict[str, Any]]:
    """One player's hands, in the order of play."""
    return [
        {
            **_cards_json(hand.cards),
            "bet": in_chips(hand.bet),
            "outcome": hand.outcome,
            "net": in_chips(hand.net),
            "spot": number,
        }
        for number, spot in enumerate(spots, 1)
        for hand in spot.hands
    ]


def _cards_json(cards: tuple[Card, ...]) -> dict[str, Any]:
    return {"cards": [str(card) for card in cards], "total": total(cards).points}
