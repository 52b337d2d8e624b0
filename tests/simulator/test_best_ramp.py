from itertools import combinations_with_replacement

import pytest

from blackjack_tui.counting.plan import BetPlan
from blackjack_tui.counting.systems import HI_LO
from blackjack_tui.engine.rules import Rules
from blackjack_tui.simulator.best_ramp import RampBounds, best_hands, best_ramp, makeable_bets
from blackjack_tui.simulator.pricing import AtCount, price

COUNTS = [
    AtCount(0, 0.74, -0.009, 1.30),
    AtCount(1, 0.12, 0.006, 1.28),
    AtCount(2, 0.07, 0.012, 1.27),
    AtCount(3, 0.04, 0.017, 1.33),
    AtCount(4, 0.03, 0.031, 1.36),
]


def best(bounds):
    return price(COUNTS, BetPlan(Rules(), HI_LO, best_ramp(COUNTS, bounds)).stake)


def rivals(low, high):
    """Every ramp that never falls."""
    for rest in combinations_with_replacement(makeable_bets(low, high), 4):
        yield price(COUNTS, (low, *rest).__getitem__)


@pytest.mark.parametrize(("low", "high"), [(10, 120), (1, 8), (25, 200), (5, 60)])
def test_no_ramp_has_a_higher_score(low, high):
    highest = max(rival.score or 0 for rival in rivals(low, high))
    assert best(RampBounds(low, high)).score == pytest.approx(highest) and highest > 0


@pytest.mark.parametrize("bankroll", [19_000, 21_000, 24_000, 30_000, 40_000, 10**6])
def test_no_ramp_within_the_risk_wins_much_more(bankroll):
    found = best(RampBounds(10, 150, risk=0.05, bankroll=bankroll))
    most = max(rival.win for rival in rivals(10, 150) if rival.ruin(bankroll) <= 0.05)
    assert found.ruin(bankroll) <= 0.05 and found.win >= 0.99 * most


def test_where_no_ramp_meets_the_risk_it_is_the_safest():
    bounds = RampBounds(10, 150, risk=0.05, bankroll=1000)
    least = min(rival.ruin(1000) for rival in rivals(10, 150))
    assert best(bounds).ruin(1000) == pytest.approx(least) and not bounds.met_by(best(bounds))


def test_it_never_falls_and_passes_over_counts_that_never_come():
    ramp = best_ramp([*COUNTS, AtCount(6, 0.001, -0.01, 1.3)], RampBounds(10, 120))
    assert list(ramp.bets) == sorted(ramp.bets) and ramp.counts == (1, 2, 3)


def test_counts_that_are_sat_out_keep_the_smallest_bet():
    rows = [row._replace(hands=0) if row.at < 2 else row for row in COUNTS]
    ramp = best_ramp(rows, RampBounds(10, 120, risk=0.05, bankroll=10**6))
    assert str(ramp) == "10, +2:120"


def test_where_nothing_wins_it_loses_least():
    assert str(best_ramp(COUNTS[:1], RampBounds(10, 120))) == "10"
    assert str(best_ramp(COUNTS, RampBounds(10, 15))) == "10, +1:15"
    assert str(best_ramp([], RampBounds(10, 120))) == "10"


def test_a_second_hand_is_taken_only_at_good_counts():
    rich = RampBounds(10, 100, hands=2, risk=0.05, bankroll=10**6)
    assert str(best_hands(COUNTS, rich, others=2, correlation=0.37)) == "10, +1:2x100"
    assert str(best_hands(COUNTS[:1], rich, others=2, correlation=0.37)) == "10"


def test_bets_are_made_of_few_chips():
    assert makeable_bets(10, 60) == [10, 15, 20, 25, 30, 35, 40, 45, 50, 60]
    assert makeable_bets(25, 210) == [25, 50, 75, 100, 125, 150, 175, 200, 210]
    assert makeable_bets(7, 7) == [7]
    assert len(makeable_bets(1, 1_000_000)) < 400
