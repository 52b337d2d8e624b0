"""`reduce(state, action)`: the only way that a table changes."""

from blackjack_tui.engine.actions import Action, Deal, Decide, Move, Shuffle, Sit, Step, TimeOut
from blackjack_tui.engine.dealing import STEPS, next_dealt
from blackjack_tui.engine.legal import IllegalActionError, on_time_out, why_not
from blackjack_tui.engine.money import CHIP
from blackjack_tui.engine.shoe import out_of_cards, shuffle
from blackjack_tui.engine.state import Hand, Phase, Seat, State, View
from blackjack_tui.engine.turns import make_move


def reduce(state: State, action: Action) -> State:
    """The state one small step later. Raises `IllegalActionError` with the reason if refused."""
    view = state.view
    match action:
        case Step():
            if view.phase not in STEPS:
                raise IllegalActionError("illegal.no_step")
            if out_of_cards(view):
                raise IllegalActionError("illegal.empty_shoe")
            return STEPS[view.phase](state)
        case Decide():
            view = _decide(view, action.move, action.decision)
        case TimeOut():
            view = _decide(view, on_time_out(view), action.decision)
        case Deal():
            view = _take_bets(_cleared(view, view.chips), action.bets)
        case Sit():
            seats = (Seat(),) * action.seats
            view = _cleared(view, action.chips)._replace(seats=seats, spots=action.spots)
        case Shuffle():
            return shuffle(state, action.order)
    return State(view, state.shoe, state.hole)


def _decide(view: View, move: Move, decision: int) -> View:
    if decision != view.decision:
        raise IllegalActionError("illegal.stale")
    if reason := why_not(view, move):
        raise IllegalActionError(reason)
    return make_move(view, move)


def _cleared(view: View, purse: int) -> View:
    """The last round's cards stay on the table until now."""
    if view.phase is not Phase.BETTING:
        raise IllegalActionError("illegal.mid_round")
    return view._replace(dealer=(), discards=len(view.seen), purse=purse)


def _take_bets(view: View, bets: tuple[int, ...]) -> View:
    if len(bets) != len(view.seats) or not any(bets):
        raise IllegalActionError("illegal.bet")
    if any(bet < 0 or bet % CHIP for bet in bets):
        raise IllegalActionError("illegal.bet")
    if sum(bets[view.spots.start : view.spots.stop]) > view.purse:
        raise IllegalActionError("illegal.bet_chips")
    seats = tuple([Seat(bet, (Hand((), bet),)) if bet else Seat() for bet in bets])
    return view.at(Phase.DEALING, seats, next_dealt(seats, 0), 0)
