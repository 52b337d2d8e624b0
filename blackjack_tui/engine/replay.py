"""One round played from a list of cards and a list of actions."""

import re

from blackjack_tui.engine.actions import (
    MOVE_KEYS,
    STEP,
    TIMEOUT,
    YES_KEY,
    Action,
    Deal,
    Decide,
    Move,
    TimeOut,
)
from blackjack_tui.engine.cards import Card
from blackjack_tui.engine.legal import IllegalActionError, legal_moves, offer_to
from blackjack_tui.engine.reducer import reduce
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.shoe import out_of_cards
from blackjack_tui.engine.state import Phase, View, new_table
from blackjack_tui.errors import UserError, unknown

_NAMES = {
    **{move.value: move for move in Move},
    **{key: move for move, key in MOVE_KEYS.items()},
    "insurance": Move.INSURE,
    "no": Move.DECLINE,
}


def replay(rules: Rules, chips: int, bet: int, cards: tuple[Card, ...], actions: str) -> View:
    """The table at the end of the round."""
    words = re.findall(r"[^\s,;]+", re.sub(r"even[\s_]?money", "even-money", actions.lower()))
    for word in words:
        if word not in (*_NAMES, TIMEOUT, YES_KEY, "yes"):
            raise unknown("replay.unknown", word, [*Move, TIMEOUT])
    state = reduce(new_table(rules, (chips,), cards), Deal((bet,)))
    used = 0
    while (view := state.view).phase is not Phase.BETTING:
        if out_of_cards(view):
            raise UserError("replay.few_cards", count=len(cards))
        if not view.asking:
            state = reduce(state, STEP)
            continue
        if used == len(words):
            hand = " ".join(map(str, view.active.cards))
            raise UserError("replay.few_actions", hand=hand, moves=", ".join(legal_moves(view)))
        word, used = words[used], used + 1
        try:
            state = reduce(state, _action(view, word))
        except IllegalActionError as reason:
            raise UserError("replay.illegal", number=used, word=word, reason=reason) from None
    if words[used:]:
        raise UserError("replay.left_over", words=" ".join(words[used:]))
    return view


def _action(view: View, word: str) -> Action:
    if word == TIMEOUT:
        return TimeOut(view.decision)
    move = _NAMES.get(word) or offer_to(view.rules, view.seats[0]) or Move.INSURE
    return Decide(move, view.decision)
