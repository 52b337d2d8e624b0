import json
from collections import Counter
from copy import deepcopy

import pytest
from hypothesis import given, settings

from blackjack_tui.engine.actions import STEP, Deal, Decide, Move, Shuffle, Sit, TimeOut
from blackjack_tui.engine.cards import DECK
from blackjack_tui.engine.legal import IllegalActionError, legal_moves
from blackjack_tui.engine.reducer import reduce
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.state import Phase
from blackjack_tui.store.codec import dumps, read_view, write_view
from tests.engine.random_play import games, steps

pytestmark = pytest.mark.slow


@given(games)
def test_one_purse_pays_for_every_spot_and_is_never_overdrawn(game):
    for before, action, after in steps(*game):
        view, cost = before.view, 0
        if isinstance(action, Deal):
            cost = sum(action.bets[spot] for spot in view.spots)
        elif isinstance(action, Decide) and view.seat in view.spots:
            bet = view.seats[view.seat].bet
            cost = {"double": bet, "split": bet, "insure": bet // 2}.get(action.move, 0)
        if cost:
            assert after.view.chips == view.chips - cost
        elif after.view.own == view.own:
            assert after.view.chips == view.chips
        else:
            assert after.view.chips >= view.chips
        assert type(after.view.chips) is int and after.view.chips >= 0


@given(games)
def test_every_state_is_stored_whole(game):
    for _, _, state in steps(*game, rounds=2):
        assert read_view(json.loads(dumps(write_view(state.view)))) == state.view


@given(games)
def test_no_card_appears_or_vanishes(game):
    for _, _, (view, shoe, hole) in steps(*game):
        if view.seen:
            on_table = (*view.face_up, *[hole] * view.hole_down)
            everywhere = shoe[: view.discards] + on_table + shoe[view.dealt :]
            assert Counter(everywhere) == Counter(DECK * view.decks)
        if not view.ran_out:
            assert view.decks == view.rules.decks


@given(games)
def test_every_round_ends_with_everything_settled(game):
    ends = [after.view for before, _, after in steps(*game) if before.view.phase is Phase.SETTLE]
    assert ends
    for view in ends:
        assert view.phase is Phase.BETTING and not view.hole_down and len(view.dealer) >= 2
        for seat in view.seats:
            assert all(hand.outcome for hand in seat.hands)
            assert len(seat.hands) <= view.rules.max_hands
            assert bool(seat.insurance) == bool(seat.insurance_net)


@settings(max_examples=30)
@given(games)
def test_an_illegal_action_is_refused_and_changes_nothing(game):
    for _, _, state in steps(*game, rounds=3):
        view, copy = state.view, deepcopy(state.view)
        wrong = [Decide(move, view.decision) for move in Move if move not in legal_moves(view)]
        wrong += [Decide(Move.STAND, view.decision - 1), TimeOut(view.decision - 1)]
        wrong += [Shuffle(DECK[1:] * 9), Deal((0,) * len(view.seats))]
        if view.phase is not Phase.BETTING:
            wrong += [Deal((100,) * len(view.seats)), Sit(100)]
        if view.asking or view.phase is Phase.BETTING:
            wrong.append(STEP)
        for action in wrong:
            with pytest.raises(IllegalActionError):
                reduce(state, action)
        assert state.view == copy


@given(games)
def test_the_view_does_not_depend_on_the_hole_card_until_it_is_turned(game):
    for before, action, after in steps(*game):
        if after.hole and not before.hole:
            dealt, shoe = before.view.dealt, before.shoe
            swapped = before._replace(shoe=(*shoe[:dealt], *reversed(shoe[dealt:])))
            assert reduce(swapped, action).view == after.view
        # The dealer's check alone may act on it.
        if after.hole and before.hole and before.view.phase is not Phase.PEEK:
            other = next(card for card in DECK if card.value != before.hole.value)
            assert reduce(before._replace(hole=other), action).view == after.view
            assert len(after.view.dealer) == 1


def test_a_crash_report_shows_no_card_to_come():
    state = next(after for _, _, after in steps(Rules(decks=1), Sit(10_000), 2) if after.hole)
    assert not [card for card in state.shoe[3:] if repr(card) in repr(state)]


def test_a_full_table_at_one_deck_plays_on_when_the_shoe_empties():
    rules = Rules(decks=1, penetration=90.0)
    played = list(steps(rules, Sit(1_000_000, 7, range(2, 5)), 1, rounds=60))
    assert sum(after.view.ran_out and not before.view.ran_out for before, _, after in played) > 3
    assert sum(before.view.phase is Phase.SETTLE for before, _, _ in played) == 60
