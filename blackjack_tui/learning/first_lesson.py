"""The lesson that teaches the game: short rounds from a stacked shoe, by the table's own rules."""

from collections.abc import Iterator
from typing import NamedTuple

from blackjack_tui.engine.actions import STEP, Deal, Decide, Move
from blackjack_tui.engine.cards import DECK, card_named
from blackjack_tui.engine.money import CHIP
from blackjack_tui.engine.reducer import reduce
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.state import Phase, View, new_table


class Scene(NamedTuple):
    name: str
    hand: str
    dealer: str
    """The up card, the hole card, and any draws."""
    draws: str
    moves: tuple[Move, ...]


class Beat(NamedTuple):
    """Cards fall until the player has something to do."""

    scene: str
    number: int
    """Which of the round's decisions it is."""
    frames: tuple[View, ...]
    move: Move | None
    """What the player is asked to do next, or None once the round is over."""


BETS = (10 * CHIP, 20 * CHIP, 50 * CHIP)
_CHIPS = 1000 * CHIP
CLOSING = Beat("keys", 0, (), None)
"""What follows the last round: the keys at the real table."""
_SCENES = (
    Scene("values", "Kh 9s", "7d Tc", "", (Move.STAND,)),
    Scene("lose", "Th 8s", "9c Qd", "", (Move.STAND,)),
    Scene("hit", "5c 3d", "9h 9c", "Js", (Move.HIT, Move.STAND)),
    Scene("bust", "Td 5s", "7c Kd", "Qh", (Move.HIT,)),
    Scene("dealer", "Qs 3h", "6d Ts 9d", "", (Move.STAND,)),
    Scene("soft", "Ah 4c", "8s Jd", "Tc 5h", (Move.HIT, Move.HIT, Move.STAND)),
    Scene("double", "6h 5d", "6s Kc 2h", "9c", (Move.DOUBLE,)),
    Scene("split", "8d 8c", "7h Qc", "Th Js", (Move.SPLIT, Move.STAND, Move.STAND)),
    Scene("surrender", "Jh 6c", "9d Ks", "", (Move.SURRENDER,)),
    Scene("blackjack", "As Kd", "5h 8h", "", ()),
    Scene("beaten", "Jd 9c", "Ks Ah", "", (Move.STAND,)),
    Scene("insurance", "Ts 9h", "Ac 7s", "", (Move.DECLINE, Move.STAND)),
)


def scenes_for(rules: Rules) -> list[Scene]:
    return [scene for scene in _SCENES if rules.surrender or Move.SURRENDER not in scene.moves]


def opening(rules: Rules) -> Beat:
    """The empty table, before the first bet."""
    return Beat("bet", 0, (new_table(rules, _CHIPS, DECK).view,), None)


def beats(scene: Scene, rules: Rules, bet: int = BETS[0]) -> Iterator[Beat]:
    (first, second), (up, hole, *drawn) = scene.hand.split(), scene.dealer.split()
    draws = scene.draws.split()
    order = [first, up, second, *([hole, *draws] if rules.peek else [*draws, hole]), *drawn]
    table = new_table(rules, _CHIPS, (*map(card_named, order), *DECK))
    state, number = reduce(table, Deal((bet,))), 0
    frames: list[View] = []
    while (view := state.view).phase is not Phase.BETTING:
        if not view.asking:
            state = reduce(state, STEP)
        elif view.phase not in (Phase.OFFER, Phase.TURN):
            # An early surrender is left for the lesson on surrender.
            state = reduce(state, Decide(Move.DECLINE, view.decision))
        else:
            yield Beat(scene.name, number, tuple(frames), scene.moves[number])
            state = reduce(state, Decide(scene.moves[number], view.decision))
            frames, number = [], number + 1
        if state.view.phase in (Phase.OFFER, Phase.TURN) or not state.view.asking:
            frames.append(state.view)
    yield Beat(scene.name, number, tuple(frames), None)
