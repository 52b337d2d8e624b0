"""One round played from given cards and actions, and a finished round as JSON."""

import re
from contextlib import suppress
from itertools import takewhile
from typing import Any

from blackjack_tui.engine.actions import (
    ANSWERS,
    MOVE_KEYS,
    STEP,
    TIMEOUT,
    YES_KEY,
    Action,
    Deal,
    Decide,
    Move,
    Sit,
    TimeOut,
)
from blackjack_tui.engine.cards import ACE, Card, total
from blackjack_tui.engine.legal import IllegalActionError, legal_moves, offered
from blackjack_tui.engine.money import MAX_SPOTS, in_chips
from blackjack_tui.engine.reducer import reduce
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.shoe import out_of_cards
from blackjack_tui.engine.state import Phase, Seat, State, View, new_table
from blackjack_tui.errors import UserError, unknown

_NAMES = {
    **{move.value: move for move in Move},
    **{key: move for move, key in MOVE_KEYS.items()},
    "insurance": Move.INSURE,
    "no": Move.DECLINE,
}
_YES = (YES_KEY, "yes")


def replay(
    rules: Rules, chips: int, bets: tuple[int, ...], cards: tuple[Card, ...], actions: str
) -> View:
    """The table at the end of the round, with a spot for each bet."""
    words = re.findall(r"[^\s,;]+", re.sub(r"even[\s_]?money", "even-money", actions.lower()))
    for word in words:
        if word not in (*_NAMES, TIMEOUT, *_YES):
            raise unknown("replay.unknown", word, [*Move, TIMEOUT])
    if len(bets) > MAX_SPOTS:
        raise UserError("illegal.spots", most=MAX_SPOTS)
    if not all(bets):
        raise IllegalActionError("illegal.bet")
    state = reduce(new_table(rules, chips, cards), Sit(chips, len(bets), range(len(bets))))
    return _play(reduce(state, Deal(bets)), words, used=0)


def _play(state: State, words: list[str], used: int) -> View:
    while (view := state.view).phase is not Phase.BETTING:
        if out_of_cards(view):
            raise UserError("replay.few_cards", count=len(state.shoe))
        if view.phase is Phase.EARLY:
            return _play_from_early_offer(state, words, used)
        if view.asking:
            state, used = _answered(state, words, used), used + 1
        else:
            state = reduce(state, STEP)
    if words[used:]:
        raise UserError("replay.left_over", words=" ".join(words[used:]))
    return view


def _play_from_early_offer(state: State, words: list[str], used: int) -> View:
    """A list may answer an offer of early surrender, or pass over it.

    So a decline may be meant for insurance. The less likely reading counts only where it alone
    plays out.
    """
    view = state.view

    def answered() -> View:
        return _play(_answered(state, words, used), words, used + 1)

    def passed_over() -> View:
        return _play(reduce(state, Decide(Move.DECLINE, view.decision)), words, used)

    if used == len(words) or _NAMES.get(words[used]) not in (Move.SURRENDER, Move.DECLINE, None):
        return passed_over()
    if _NAMES.get(words[used]) is Move.SURRENDER:
        return answered()
    answers = len(list(takewhile(_is_answer, words[used:])))
    for_insurance = view.dealer[0].value == ACE and answers <= len(view.seats)
    likely, other = (passed_over, answered) if for_insurance else (answered, passed_over)
    try:
        return likely()
    except UserError:
        with suppress(UserError):
            return other()
        raise


def _is_answer(word: str) -> bool:
    return word in (TIMEOUT, *_YES) or _NAMES[word] in ANSWERS


def _answered(state: State, words: list[str], used: int) -> State:
    view = state.view
    if used == len(words):
        hand = " ".join(map(str, view.active.cards))
        raise UserError("replay.few_actions", hand=hand, moves=", ".join(legal_moves(view)))
    try:
        return reduce(state, _action(view, words[used]))
    except IllegalActionError as why:
        raise UserError("replay.illegal", number=used + 1, word=words[used], reason=why) from None


def _action(view: View, word: str) -> Action:
    if word == TIMEOUT:
        return TimeOut(view.decision)
    move = _NAMES.get(word) or offered(view) or Move.INSURE
    return Decide(move, view.decision)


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
