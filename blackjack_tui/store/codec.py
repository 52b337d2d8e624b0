"""The table as stored JSON. Names here are part of the format: add to them, never change them."""

import json
from collections.abc import Iterable
from datetime import datetime
from typing import Any

from blackjack_tui.engine.cards import Card, card_named
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.state import Hand, Outcome, Phase, Seat, State, View
from blackjack_tui.readers.rules import parse_rules

Json = dict[str, Any]


def dumps(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def local_time(moment: float) -> str:
    """Write Unix time in the player's own zone, as every JSON field has it."""
    return datetime.fromtimestamp(moment).astimezone().isoformat(timespec="seconds")


def write_scene(view: View) -> Json:
    """What lies on the table, with nothing about the shoe."""
    return {
        "phase": view.phase,
        "seat": view.seat,
        "hand": view.hand,
        "dealer": _write_cards(view.dealer),
        "hole_down": view.hole_down,
        "seats": [_write_seat(seat) for seat in view.seats],
        "spots": [view.spots.start, view.spots.stop],
        "purse": view.purse,
    }


def read_scene(data: Json, rules: Rules) -> View:
    return View(
        rules=rules,
        seats=tuple(map(_read_seat, data["seats"])),
        phase=Phase(data["phase"]),
        seat=int(data["seat"]),
        hand=int(data["hand"]),
        dealer=_read_cards(data["dealer"]),
        hole_down=bool(data["hole_down"]),
        spots=range(*data["spots"]),
        purse=int(data["purse"]),
    )


def write_view(view: View) -> Json:
    return {
        **write_scene(view),
        "rules": str(view.rules),
        "decision": view.decision,
        "seen": _write_cards(view.seen),
        "discards": view.discards,
        "shoe_size": view.shoe_size,
        "shuffles": view.shuffles,
        "ran_out": view.ran_out,
    }


def read_view(data: Json) -> View:
    return read_scene(data, parse_rules(data["rules"]))._replace(
        decision=int(data["decision"]),
        seen=_read_cards(data["seen"]),
        discards=int(data["discards"]),
        shoe_size=int(data["shoe_size"]),
        shuffles=int(data["shuffles"]),
        ran_out=bool(data["ran_out"]),
    )


def write_state(state: State) -> Json:
    hole = str(state.hole) if state.hole else None
    return {**write_view(state.view), "shoe": _write_cards(state.shoe), "hole": hole}


def read_state(data: Json) -> State:
    hole = card_named(data["hole"]) if data["hole"] else None
    state = State(read_view(data), _read_cards(data["shoe"]), hole)
    if len(state.shoe) != state.view.shoe_size:
        raise ValueError("the shoe has lost cards")
    return state


def _write_cards(cards: Iterable[Card]) -> str:
    return " ".join([card.rank + card.suit for card in cards])


def _read_cards(text: str) -> tuple[Card, ...]:
    return tuple(map(card_named, text.split()))


def _unless_empty(**fields: object) -> Json:
    return {name: value for name, value in fields.items() if value}


def _write_seat(seat: Seat) -> Json:
    hands = [
        _unless_empty(
            cards=_write_cards(hand.cards),
            bet=hand.bet,
            split=hand.split,
            doubled=hand.doubled,
            outcome=hand.outcome,
            net=hand.net,
            played_on=hand.played_on,
        )
        for hand in seat.hands
    ]
    side_bet = _unless_empty(insurance=seat.insurance, insurance_net=seat.insurance_net)
    return {"bet": seat.bet, "hands": hands, **side_bet}


def _read_seat(data: Json) -> Seat:
    return Seat(
        bet=int(data["bet"]),
        hands=tuple(map(_read_hand, data["hands"])),
        insurance=int(data.get("insurance", 0)),
        insurance_net=int(data.get("insurance_net", 0)),
    )


def _read_hand(data: Json) -> Hand:
    return Hand(
        cards=_read_cards(data.get("cards", "")),
        bet=int(data["bet"]),
        split=data.get("split", False),
        doubled=data.get("doubled", False),
        outcome=Outcome(data["outcome"]) if "outcome" in data else None,
        net=int(data.get("net", 0)),
        played_on=data.get("played_on", False),
    )
