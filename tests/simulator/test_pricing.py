from itertools import combinations_with_replacement
from math import exp

import numpy as np
import pytest

from blackjack_tui.counting.best_ramp import best_bets, makeable_bets
from blackjack_tui.simulator.pricing import AtCount, Price, price

COUNTS = [
    AtCount(0, 0.74, -0.009, 1.30),
    AtCount(1, 0.12, 0.006, 1.28),
    AtCount(2, 0.07, 0.012, 1.27),
    AtCount(3, 0.04, 0.017, 1.33),
    AtCount(4, 0.03, 0.031, 1.36),
]


def test_a_price_follows_the_formulas():
    found = price(
        [AtCount(0, 0.75, -0.01, 1.2), AtCount(1, 0.25, 0.02, 1.4)], lambda at: 1 + 3 * at
    )
    assert found == pytest.approx((0.0125, 6.5 - 0.0125**2, 1.75))
    assert found.n0 == pytest.approx(41_599) and found.score == pytest.approx(1e6 / 41_599)
    assert found.ruin(500) == pytest.approx(exp(-12.5 / found.variance))
    assert found.ruin(found.bankroll_for(0.05)) == pytest.approx(0.05)


def test_a_losing_game_has_no_long_run():
    losing = Price(-0.01, 1.3, 1)
    assert (losing.n0, losing.score, losing.bankroll_for(0.05)) == (None, None, None)
    assert losing.ruin(1e9) == 1
    assert losing.ruin_within(1e9, 1000) == 0 and losing.ruin_within(10, 1e9) == 1


@pytest.mark.parametrize("win", [0.02, -0.02])
def test_ruin_within_so_many_rounds_is_that_of_a_random_walk(win):
    walks = np.random.default_rng(1).normal(win, 1, (3000, 1000)).cumsum(axis=1)
    ruined = (walks.min(axis=1) <= -25).mean()
    assert Price(win, 1, 1).ruin_within(25, 1000) == pytest.approx(ruined, abs=0.035)
    chips = np.where(walks.min(axis=1) <= -60, 0, 60 + walks[:, -1])
    for share in (0.05, 0.5, 0.95):
        expected = np.quantile(chips, share)
        assert Price(win, 1, 1).outlook(60, 1000, share) == pytest.approx(expected, abs=3)


@pytest.mark.parametrize(("low", "high"), [(10, 120), (1, 8), (25, 200), (5, 60), (1, 30)])
def test_no_ramp_beats_the_best(low, high):
    def score(bets):
        return price(COUNTS, lambda at: bets[min(at, len(bets) - 1)]).score or 0

    best, sizes = best_bets(COUNTS, int, 5, low, high), makeable_bets(low, high)
    rivals = ((low, *rest) for rest in combinations_with_replacement(sizes, 4))
    assert score(best) == pytest.approx(max(map(score, rivals))) and score(best) > 0
    assert set(best) <= set(sizes)


def test_the_best_ramp_never_falls_and_passes_over_counts_that_never_come():
    noisy = [*COUNTS, AtCount(6, 0.001, -0.01, 1.3)]
    best = best_bets(noisy, int, 10, 10, 120)
    assert list(best) == sorted(best) and (best[0], best[-1]) == (10, 120) and len(best) <= 5


def test_steps_that_are_sat_out_keep_the_smallest_bet():
    best = best_bets(COUNTS[2:], int, 10, 10, 120)
    assert best[:2] == (10, 10) and best[2] < best[3] < best[4]


def test_where_nothing_wins_the_best_ramp_loses_least():
    assert best_bets(COUNTS[:1], int, 10, 10, 120) == (10,)
    assert best_bets(COUNTS, int, 10, 10, 15) == (10, 15)
    assert best_bets([], int, 10, 10, 120) == (10,)


def test_bets_are_made_of_few_chips():
    assert makeable_bets(10, 60) == [10, 15, 20, 25, 30, 35, 40, 45, 50, 55, 60]
    assert makeable_bets(25, 210) == [25, 50, 75, 100, 125, 150, 175, 200, 210]
    assert makeable_bets(7, 7) == [7]
    assert len(makeable_bets(1, 1_000_000)) < 400
