"""The next bets: the tray, the spots, and the one purse behind them."""

from contextlib import suppress
from functools import partial

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from blackjack_tui.errors import UserError
from blackjack_tui.play.betting import denominations
from tests.support import deal, decide


@pytest.fixture
def betting(sit):
    return lambda **settings: sit(practice=True, **settings).bets


def presses(bets):
    """Those of the tray."""
    chips = [partial(bets.add, chip) for chip in bets.denominations]
    return [*chips, bets.double, bets.halve, bets.clear]


@pytest.mark.parametrize(
    ("limits", "chips"),
    [
        ((1, 500), (5, 10, 25, 100)),
        ((1, 10), (1, 5, 10)),
        ((15, 2000), (10, 25, 100, 500)),
        ((25, 2000), (25, 100, 500, 1000)),
        ((50, 5000), (50, 100, 500, 1000)),
        ((1_000_000, 1_000_000), (500_000,)),
    ],
)
def test_the_tray_suits_the_limits(limits, chips):
    assert denominations(*limits) == chips


@pytest.mark.parametrize(
    ("limits", "usual"),
    [
        ((1, 500), "5 10 15 20 25 30 40 50 60 75 80 90 100 125 150 200 250 300 400 500"),
        ((15, 2000), "15 20 25 30 40 50 60 75 90 100 150 200 250 300 500 1000 2000"),
        ((25, 2000), "25 50 75 100 125 150 200 250 300 400 500 750 1000 1500 2000"),
        ((100, 10_000), "100 200 300 400 500 600 800 1000 1500 2000 2500 5000 10000"),
    ],
)
def test_any_usual_bet_is_within_four_presses(betting, limits, usual):
    bets = betting(limits=limits, stack=100_000)
    opening, reached, ways = bets.stake, set(), [()]
    for _ in range(4):
        longer = {}
        for way in [(*way, press) for way in ways for press in presses(bets)]:
            bets.set(opening)
            with suppress(UserError):
                for press in way:
                    press()
                longer[bets.stake, bets.cleared] = way
        reached |= {bet for bet, _ in longer}
        ways = longer.values()
    assert set(map(int, usual.split())) <= reached


def test_chips_add_up_and_a_cleared_bet_starts_afresh(betting):
    bets = betting(limits=(15, 500))
    bets.add(25)
    bets.double()
    assert bets.stakes == (80,)
    bets.halve()
    assert bets.stakes == (40,)
    bets.clear()
    assert bets.cleared and bets.stakes == (15,)
    bets.add(10)
    bets.add(10)
    assert not bets.cleared and bets.stakes == (20,)


@pytest.mark.parametrize(
    ("settings", "change", "reason"),
    [
        ({"bet": 500}, "double", "bet_most"),
        ({"bet": 40, "stack": 40}, "double", "bet_chips"),
        ({"limits": (10, 500)}, "halve", "bet_least"),
        ({"hands": 3}, "add_spot", "illegal.spots"),
        ({"stack": 10}, "add_spot", "spot_chips"),
        ({}, "drop_spot", "last_spot"),
    ],
)
def test_a_change_that_cannot_be_made_says_why(betting, settings, change, reason):
    bets = betting(**settings)
    before = bets.stakes
    with pytest.raises(UserError, match=reason):
        getattr(bets, change)()
    assert bets.stakes == before


def test_a_change_is_for_the_chosen_spot_or_else_for_all(betting):
    bets = betting(hands=2)
    bets.add(5)
    bets.add_spot()
    assert bets.stakes == (15, 15, 15)
    bets.choose(1)
    bets.double()
    bets.step(up=True)
    assert (bets.stakes, bets.stake, bets.total) == ((15, 35, 15), 35, 65)
    bets.choose(0)
    bets.drop_spot()
    assert (bets.stakes, bets.chosen) == ((35, 15), None)


def test_the_deal_ends_the_choice_of_a_spot(sit):
    session = sit(hands=2)
    session.bets.choose(1)
    deal(session, 25)
    assert (session.table.view.bets, session.bets.chosen) == ((1000, 2500), None)


def test_what_one_spot_stakes_another_cannot(betting):
    bets = betting(hands=2, bet=40, stack=100)
    bets.choose(1)
    bets.add(100)
    assert bets.stakes == (40, 60) and not bets.may_add_spot
    with pytest.raises(UserError, match="bet_chips"):
        bets.read("61")


def test_a_short_purse_drops_a_spot_and_wins_it_back(sit):
    session = sit("T T 9 T T T", hands=3, limits=(25, 500), stack=60)
    assert session.bets.stakes == (25, 25)
    session.flow.resume()
    session.flow.deal()
    decide(session, "stand", "stand")
    assert session.bets.stakes == (25, 25, 25)


def test_the_settings_give_the_spots_to_start_with(sit):
    session = sit(hands=2)
    session.bets.place((10, 25))
    session.preferences.change(timer=5)
    assert session.bets.stakes == (10, 25)
    session.preferences.change(hands=3)
    assert session.bets.stakes == (10, 25, 25)
    session.preferences.change(hands=1, limits=(15, 100))
    assert session.bets.stakes == (15,)


def test_the_spots_are_kept_while_the_player_sits_out(sit):
    session = sit(hands=2, bots=2, seat=2)
    deal(session, 0)
    assert [bool(seat.hands) for seat in session.table.view.seats] == [True, False, False, True]
    session.bets.toggle_sitting_out()
    assert session.bets.stakes == (10, 10)


def test_a_counters_arrows_take_the_ramps_hands(betting):
    bets, found = betting(count="hi-lo", ramp="25, +1:50, +2:2x75, +4:2x200", bet=25), []
    for up in (True, True, True, True, False, False):
        bets.step(up)
        found.append(bets.stakes)
    assert found == [(50,), (75, 75), (200, 200), (200, 200), (75, 75), (50,)]


@pytest.mark.slow
@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    least=st.sampled_from([1, 7, 25]),
    stack=st.sampled_from([25, 60, 333, 5000]),
    hands=st.integers(1, 3),
    rng=st.randoms(use_true_random=True),
)
def test_no_presses_break_the_limits_or_the_purse(betting, least, stack, hands, rng):
    bets = betting(limits=(least, 300), stack=stack, hands=hands, bots=1)
    changes = [*presses(bets), bets.add_spot, bets.drop_spot, bets.toggle_sitting_out]
    changes += [partial(bets.choose, spot) for spot in (None, 0, 1, 2)]
    changes += [partial(bets.step, True), partial(bets.step, False), partial(bets.set, 299)]
    for change in rng.choices(changes, k=60):
        with suppress(UserError):
            change()
        assert all(least <= bet <= 300 for bet in bets.stakes)
        assert bets.total <= stack and 1 <= bets.spots <= 3


@pytest.mark.parametrize("stack", [101, 149, 150])
def test_the_ramps_bet_is_right_when_the_purse_cuts_it(sit, stack):
    session = sit(count="hi-lo", index_set="none", ramp="2x75", stack=stack)
    session.bets.place((75, 75))
    session.flow.resume()
    session.flow.deal()
    assert session.table.view.bets == (stack // 2 * 100,) * 2 and session.flow.wrong_bet is None


def test_a_new_spot_takes_its_neighbours_bet_or_what_is_left(betting):
    bets = betting(stack=100, bet=40)
    bets.add_spot()
    bets.add_spot()
    assert tuple(bets.stakes) == (40, 40, 20)


def test_a_new_stack_starts_with_the_opening_bet(sit):
    session = sit("T T T T 9 9 9 T", stack=405)
    session.bets.place((70, 70, 265))
    session.flow.resume()
    session.flow.deal()
    decide(session, "stand", "stand", "stand")
    assert session.table.broke
    session.flow.resume()
    session.flow.deal()
    assert tuple(session.bets.stakes) == (10,)


def test_the_last_spot_is_dropped_and_an_odd_bet_halves_to_whole_chips(betting):
    bets = betting()
    bets.place((25, 30, 35))
    bets.drop_spot()
    assert tuple(bets.stakes) == (25, 30)
    bets.halve()
    assert tuple(bets.stakes) == (12, 15)


def test_a_typed_bet_may_be_the_limit_and_is_zero_only_for_a_counter(betting):
    assert betting().read("500") == 500 and betting(count="hi-lo", bots=2).read("0") == 0
    assert betting(count="hi-lo", bots=2).read("1") == 1
    with pytest.raises(UserError):
        betting().read("0")
