"""From the table as it is seen to the solver's question."""

from collections.abc import Iterator

from blackjack_tui.engine.cards import Counts, remaining
from blackjack_tui.engine.legal import plays_open
from blackjack_tui.engine.state import Phase, View
from blackjack_tui.errors import UserError
from blackjack_tui.solver.results import Analysis, early_answers


def analyse_view(view: View) -> Analysis:
    """Exact EVs from the cards that the player has not seen."""
    found = _analyse_plays(view)
    return found._replace(evs=early_answers(found.evs)) if view.phase is Phase.EARLY else found


def shoes_to_draw_from(view: View) -> Iterator[Counts]:
    """The unseen cards and, for when those run out, the discards with them, then a full shoe."""
    yield view.unseen
    yield remaining(view.decks, view.face_up)
    yield remaining(view.rules.decks)


def _analyse_plays(view: View) -> Analysis:
    from blackjack_tui.solver.decision import analyse

    seat = view.seats[view.seat]
    hands = len(seat.hands)
    rules = view.rules._replace(max_hands=min(view.rules.max_hands, hands + view.chips // seat.bet))
    hand, up = tuple(card.value for card in view.active.cards), view.dealer[0].value
    moves, waiting = plays_open(view), hands - view.hand - 1
    *partial_shoes, full = shoes_to_draw_from(view)
    for unseen in partial_shoes:
        try:
            return analyse(rules, hand, up, unseen, moves, hands, waiting)
        except UserError:
            continue
    return analyse(rules, hand, up, full, moves, hands, waiting)
