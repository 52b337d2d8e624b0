"""The variance, covariance and cards of a round, against published figures and dealt shoes."""

import numpy as np
import pytest

from blackjack_tui.readers.rules import parse_rules
from blackjack_tui.simulator.rounds import SimulatedCasino
from tests.simulator.plans import by_chart


@pytest.mark.parametrize(
    ("rules", "variance", "covariance"),
    # From the Wizard of Odds, appendix 4.
    [("6D S17 DAS LS RSA", 1.303, 0.479), ("6D H17 DAS", 1.346, 0.499)],
)
def test_the_variance_is_the_published_one(cache, rules, variance, covariance):
    stats = cache.chart(parse_rules(rules)).round
    assert stats.variance == pytest.approx(variance, rel=0.01)
    assert stats.correlation == pytest.approx(covariance / variance, rel=0.02)
    two_hands = variance * (5**2 + 10**2) + 2 * covariance * 5 * 10
    assert stats.variance_of([5, 10]) == pytest.approx(two_hands, rel=0.01)


@pytest.mark.parametrize(
    ("rules", "hands"),
    [("house", 1), ("european", 3), ("downtown", 2), ("4D OBO ES 5CC 2:1", 1)],
)
def test_dealt_shoes_swing_as_far_and_last_as_long(cache, rules, hands):
    game, shoes = by_chart(cache, rules, ramp=f"{hands}x1").game, 4000
    casino = SimulatedCasino(game)
    played = casino.play(casino.shuffle(shoes, np.random.default_rng(1)))
    nets, stats = np.concatenate([results.net for results in played]), game.chart.round
    assert nets.var() == pytest.approx(stats.variance_of([1] * hands), rel=0.025)
    rounds = stats.rounds_a_shoe(game.rules.cut_card, hands)
    assert len(nets) / shoes == pytest.approx(rounds, rel=0.01)
