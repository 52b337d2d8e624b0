"""One round played from a list of cards and a list of actions."""

import re
from contextlib import suppress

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
    TimeOut,
)
from blackjack_tui.engine.cards import ACE, Card
from blackjack_tui.engine.legal import IllegalActionError, legal_moves, offered
from blackjack_tui.engine.reducer import reduce
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.shoe import out_of_cards
from blackjack_tui.engine.state import Phase, State, View, new_table
from blackjack_tui.errors import UserError, unknown

_NAMES = {
    **{move.value: move for move in Move},
    **{key: move for move, key in MOVE_KEYS.items()},
    "insurance": Move.INSURE,
    "no": Move.DECLINE,
}
_YES = (YES_KEY, "yes")


def replay(rules: Rules, chips: int, bet: int, cards: tuple[Card, ...], actions: str) -> View:
    """The table at the end of the round."""
    words = re.findall(r"[^\s,;]+", re.sub(r"even[\s_]?money", "even-money", actions.lower()))
    for word in words:
        if word not in (*_NAMES, TIMEOUT, *_YES):
            raise unknown("replay.unknown", word, [*Move, TIMEOUT])
    state = reduce(new_table(rules, (chips,), cards), Deal((bet,)))
    # A list may answer an offer of early surrender or pass over it, so a first decline may be
    # meant for insurance. The less likely reading counts only where it alone plays out.
    under_ace = len(cards) > 1 and cards[1].value == ACE
    likely = _answers(words[:1]) and (not under_ace or _answers(words[1:2]))
    try:
        return _play(state, words, likely)
    except UserError:
        with suppress(UserError):
            return _play(state, words, not likely)
        raise


def _answers(words: list[str]) -> bool:
    return any(word in (TIMEOUT, *_YES) or _NAMES[word] in ANSWERS for word in words)


def _play(state: State, words: list[str], early_answered: bool) -> View:
    used = 0
    while (view := state.view).phase is not Phase.BETTING:
        if out_of_cards(view):
            raise UserError("replay.few_cards", count=len(state.shoe))
        if not view.asking:
            state = reduce(state, STEP)
            continue
        if view.phase is Phase.EARLY and not (words and _is_early(words[0], early_answered)):
            state = reduce(state, Decide(Move.DECLINE, view.decision))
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


def _is_early(word: str, answered: bool) -> bool:
    """Whether the first action is an answer to the offer of early surrender."""
    move = _NAMES.get(word)
    return move is Move.SURRENDER or (answered and move in (Move.DECLINE, None))


def _action(view: View, word: str) -> Action:
    if word == TIMEOUT:
        return TimeOut(view.decision)
    move = _NAMES.get(word) or offered(view) or Move.INSURE
    return Decide(move, view.decision)
