"""What index plays earn, and what a count is worth."""

import pytest

from blackjack_tui.counting.plan import plain_ramp
from blackjack_tui.counting.systems import HI_LO, SYSTEMS, Count
from blackjack_tui.engine.actions import Move
from blackjack_tui.readers.rules import parse_rules
from blackjack_tui.simulator.simulation import SimulationGoal, SimulationSetup, simulate_until
from blackjack_tui.solver.chart import INSURANCE, Spot
from blackjack_tui.solver.rows import Row
from blackjack_tui.strategy.advice import StrategyOptions, strategy_for
from tests.solver.dealt_gains import dealt_gains

pytestmark = pytest.mark.slow
A, B = "6D H17 DAS LS RSA", "2D H17 DAS 60%"


@pytest.fixture
def strategy(cache):
    def strategy(rules, index_set="top-20", system=HI_LO):
        options = StrategyOptions(
            parse_rules(rules), system, index_set, plain_ramp(10, 20, 40, 60, 80)
        )
        return strategy_for(options, cache)

    return strategy


def test_insurance_earns_in_dealt_shoes_what_is_listed(strategy):
    """The `gains` benchmark has the other plays, which take minutes."""
    found = strategy("1D H17 60%")
    (play,) = found.plays_at(INSURANCE)
    (dealt,) = dealt_gains(found, [play], 300_000)
    assert play.ramp_gain(found.options.bets.stake) == pytest.approx(dealt, rel=0.06)


def test_the_indices_reach_as_far_as_the_tags_do(strategy):
    (play,) = [
        play
        for play in strategy("6D S17 DAS", "classic", SYSTEMS["zen"]).indices
        if play.turn == (Spot(Row.HARD_16, 9), Move.HIT, Move.STAND)
    ]
    assert play.learnt > 5
    assert max(abs(play.learnt) for play in strategy(A, "all", SYSTEMS["zen"]).indices) > 12


def test_the_coach_prices_a_count_as_the_simulator_does(strategy):
    found = strategy(A)
    *_, simulation = simulate_until(
        SimulationSetup(found, bets=found.options.bets), SimulationGoal(rounds=1_000_000), seed=1
    )
    rows = [row for row in simulation.by_count if -8 <= row.at <= 8]
    priced = [found.advantage(Count(0, 3, row.at + 0.4)) for row in rows]
    assert priced == pytest.approx([row.advantage for row in rows], abs=0.005)


def test_a_ko_count_is_priced_by_its_depth(strategy):
    ko = strategy(A, "none", SYSTEMS["ko"])
    assert ko.advantage(Count(-20, 6, None)) == ko.chart.player_ev
    assert ko.advantage(Count(-8, 2, None)) < ko.chart.player_ev < ko.advantage(Count(-8, 5, None))
