from math import exp

import numpy as np
import pytest

from blackjack_tui.simulator.pricing import AtCount, WinRate, price


def test_a_price_follows_the_formulas():
    found = price(
        [AtCount(0, 0.75, -0.01, 1.2), AtCount(1, 0.25, 0.02, 1.4)], lambda at: 1 + 3 * at
    )
    assert found == pytest.approx((0.0125, 6.5 - 0.0125**2, 1.75))
    assert found.n0 == pytest.approx(41_599) and found.score == pytest.approx(1e6 / 41_599)
    assert found.ruin(500) == pytest.approx(exp(-12.5 / found.variance))
    assert found.ruin(found.bankroll_for(0.05)) == pytest.approx(0.05)


def test_a_losing_game_has_no_long_run():
    losing = WinRate(-0.01, 1.3, 1)
    assert (losing.n0, losing.score, losing.bankroll_for(0.05)) == (None, None, None)
    assert losing.ruin(1e9) == 1
    assert losing.ruin_within(1e9, 1000) == 0 and losing.ruin_within(10, 1e9) == 1


@pytest.mark.parametrize("win", [0.02, -0.02])
def test_ruin_within_so_many_rounds_is_that_of_a_random_walk(win):
    walks = np.random.default_rng(1).normal(win, 1, (3000, 1000)).cumsum(axis=1)
    ruined = (walks.min(axis=1) <= -25).mean()
    assert WinRate(win, 1, 1).ruin_within(25, 1000) == pytest.approx(ruined, abs=0.035)
    chips = np.where(walks.min(axis=1) <= -60, 0, 60 + walks[:, -1])
    for share in (0.05, 0.5, 0.95):
        expected = np.quantile(chips, share)
        assert WinRate(win, 1, 1).outlook(60, 1000, share) == pytest.approx(expected, abs=3)


def test_with_no_bet_nothing_is_at_risk():
    idle = price([AtCount(0, 1.0, -0.01, 1.3, hands=0)], lambda at: 10)
    assert idle == (0, 0, 0) and idle.ruin(100) == idle.ruin_within(100, 1000) == 0


@pytest.mark.parametrize(("share", "risk"), [(1, 0.135), (0.5, 0.018)])
def test_a_share_of_the_kelly_bet_has_its_known_risk(share, risk):
    bet = share * 10_000 * 0.01 / 1.3
    found = WinRate(0.01 * bet, 1.3 * bet**2, bet)
    assert found.kelly_share(10_000) == pytest.approx(share)
    assert found.ruin(10_000) == pytest.approx(risk, abs=0.001)
