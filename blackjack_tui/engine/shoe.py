"""When the shoe is shuffled, and which cards go into it."""

from collections import Counter

from blackjack_tui.engine.cards import DECK, Card
from blackjack_tui.engine.legal import IllegalActionError
from blackjack_tui.engine.state import Phase, State, View


def out_of_cards(view: View) -> bool:
    """Whether the next step needs a card that the shoe does not have."""
    if view.dealt < view.shoe_size:
        return False
    if view.phase is Phase.REVEAL:
        return not view.hole_down
    return view.phase in (Phase.DEALING, Phase.DRAW, Phase.DEALER)


def to_shuffle(state: State) -> tuple[Card, ...]:
    """Give every card between rounds, and in one the discards or else a fresh deck."""
    view = state.view
    if view.phase is Phase.BETTING:
        return DECK * view.rules.decks
    return state.shoe[: view.discards] or DECK


def shuffle(state: State, order: tuple[Card, ...]) -> State:
    view = state.view
    between_rounds = view.phase is Phase.BETTING
    if not between_rounds and not out_of_cards(view):
        raise IllegalActionError("illegal.mid_round")
    if Counter(order) != Counter(to_shuffle(state)):
        raise IllegalActionError("illegal.shuffle")
    # Cards on the table are not in the new shoe, so they stay both dealt and seen.
    shoe = order if between_rounds else state.shoe[view.discards :] + order
    view = view._replace(
        seen=() if between_rounds else view.seen[view.discards :],
        discards=0,
        shoe_size=len(shoe),
        shuffles=view.shuffles + 1,
        ran_out=not between_rounds,
    )
    return State(view, shoe, state.hole)


def stacked(order: tuple[Card, ...], top: tuple[Card, ...]) -> tuple[Card, ...]:
    """The same cards with `top` moved to the top."""
    rest = list(order)
    for card in top:
        rest.remove(card)
    return (*top, *rest)
