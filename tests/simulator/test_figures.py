"""The simulator against other programs, published figures, and its own error bar."""

import csv
from statistics import fmean, stdev

import numpy as np
import pytest

from blackjack_tui.cli import simulate as command
from blackjack_tui.files import find_data_paths
from blackjack_tui.simulator.rounds import SimulatedCasino
from blackjack_tui.simulator.simulation import SimulationGoal, simulate_until
from blackjack_tui.simulator.tallies import tally
from tests.simulator.plans import REFERENCE, by_chart, plain_run, priced, wayward

pytestmark = pytest.mark.slow
TABLE = "6D H17 DAS LS RSA"


def reference(name):
    return list(csv.DictReader((REFERENCE / f"{name}.csv").read_text("utf-8").splitlines()))


def simulation(plan, rounds):
    return list(simulate_until(plan, SimulationGoal(rounds=rounds), seed=1))[-1]


@pytest.fixture
def simulate(run, home, cache_dir, monkeypatch):
    """With the flags that these columns of a row name."""
    home.mkdir(exist_ok=True)
    find_data_paths(str(home)).cache.symlink_to(cache_dir)
    monkeypatch.chdir(REFERENCE)
    monkeypatch.setattr(command, "_cores", lambda: 1)

    def simulate(row, names, *more):
        flags = [f"--{name.replace('_', '-')}={row[name]}" for name in names if row[name]]
        return run("simulate", *flags, *more, "--seed", 1, "--json").json

    return simulate


@pytest.mark.parametrize(
    "row", reference("simulations"), ids=lambda row: f"{row['rules']} {row['index_set']}"
)
def test_two_other_programs_agree(simulate, row):
    answer = simulate(row, ("rules", "system", "index_set", "ramp", "decks_to"))
    assert answer["win_error"] <= 0.015
    assert answer["win_per_100"] == pytest.approx(float(row["win_per_100"]), abs=0.05)
    assert answer["sd"] == pytest.approx(float(row["sd"]), rel=0.015)
    assert answer["average_bet"] == pytest.approx(float(row["average_bet"]), rel=0.01)


@pytest.mark.parametrize("row", reference("ramps"), ids=lambda row: row["ramp"])
def test_another_program_agrees_on_named_counts_two_hands_and_leaving(simulate, row):
    names = "rules", "ramp", "leave_below", "bots"
    answer = simulate(row, names, "--index-set", "none", "--error", 0.5)
    within = float(row["within"])
    assert answer["win_per_100"] == pytest.approx(float(row["win_per_100"]), abs=within)
    assert answer["sd"] == pytest.approx(float(row["sd"]), rel=0.015)
    assert answer["average_bet"] == pytest.approx(float(row["average_bet"]), rel=0.015)


@pytest.mark.parametrize("row", reference("covariance"), ids=lambda row: row["rules"])
@pytest.mark.parametrize("hands", [2, 3])
def test_hands_against_one_dealer_swing_together_as_published(cache, row, hands):
    price = simulation(by_chart(cache, row["rules"], ramp=f"{hands}x1"), 200_000).price
    variance = hands * float(row["variance"]) + hands * (hands - 1) * float(row["covariance"])
    assert price.variance == pytest.approx(variance, rel=0.015)


def test_the_seats_change_how_many_rounds_are_sat_out_and_little_else(cache):
    """A round that is sat out is a hand short, so more of them fit into the same cards."""
    alone, *in_company = (
        simulation(by_chart(cache, TABLE, ramp="4,4,6,8,10", sit_out_below=1, bots=bots), 300_000)
        for bots in (0, 1, 4)
    )
    for found in in_company:
        hands = found.plan.bots + 2
        odds = alone.played / (1 - alone.played) * (hands - 1) / hands
        assert found.played == pytest.approx(odds / (1 + odds), rel=0.06)
        a_round_played = found.price.win / found.played
        assert a_round_played == pytest.approx(alone.price.win / alone.played, rel=0.08)


@pytest.mark.parametrize(
    ("rules", "variance"), [("vegas-strip", 1.303), ("6D H17 DAS", 1.346), ("2D H17 DAS", 1.341)]
)
def test_the_variance_of_a_flat_bet_is_the_published_one(cache, rules, variance):
    price = simulation(by_chart(cache, rules, ramp="1"), 300_000).price
    assert price.variance == pytest.approx(variance, rel=0.015)


def test_counts_come_as_often_and_are_worth_as_much_as_published(cache):
    plan = by_chart(cache, "6D H17 DAS LS RSA 75%", decks_to="exact")
    rows = [row for row in simulation(plan, 300_000).by_count if 0 <= row.at <= 3]
    assert [row.frequency for row in rows] == pytest.approx([0.266, 0.118, 0.065, 0.037], abs=0.004)
    advantages = [-0.0023, 0.0043, 0.0098, 0.0154]
    assert [row.advantage for row in rows] == pytest.approx(advantages, abs=0.001)


@pytest.mark.parametrize("rules", ["house CSM", "6D OBO ES10 CSM", "8D H17 ES 7:5 CSM"])
def test_a_shuffling_machine_gives_the_solved_edge(cache, rules):
    plan = by_chart(cache, rules, ramp="1")
    found = simulation(plan, 30_000)
    assert [row.at for row in found.by_count] == [0]
    # The solver plays by the exact cards, which is worth a little more than the chart.
    assert found.price.win == pytest.approx(
        plan.strategy.chart.player_ev, abs=4 * found.error + 1e-4
    )
    assert found.error < 2e-4


@pytest.mark.parametrize(
    ("rules", "system", "how"),
    [
        ("2D H17 DAS LS", "hi-lo", {}),
        ("1D ENHC 60%", "ko", {"bots": 1, "sit_out_below": 0}),
        ("2D H17 DAS", "hi-lo", {"ramp": "1, +1:2x3, +3:3x5", "leave_below": -2}),
    ],
)
def test_the_error_is_the_spread_over_many_seeds(cache, rules, system, how):
    plan = by_chart(cache, rules, system, **how)
    casino, runs = SimulatedCasino(plan.game), []
    for seed in range(60):
        tallies = tally(casino, 300, np.random.default_rng(seed))
        runs.append(priced(plan, tallies))
    spread = stdev(run.price.win for run in runs)
    assert 0.75 < spread / fmean(run.error for run in runs) < 1.25
    rows = [row for run in runs for row in run.by_count if (row.at, row.hands > 0) == (1, True)]
    spread = stdev(row.advantage for row in rows)
    # A row's error allows for one more round, which in so short a run widens it a little.
    assert 0.7 < spread / fmean(row.error for row in rows) < 1


@pytest.mark.parametrize(
    ("rules", "how"),
    [
        ("1D H17 ES RSA HSA 90%", {"bots": 2, "seat": 2}),
        ("1D OBO D3 5CC 90%", {"bots": 1}),
        ("1D LS 90%", {"ramp": "2x1, +2:3x4", "leave_below": -6}),
    ],
)
def test_the_mean_is_that_of_a_plain_run(cache, rules, how):
    """One deck, dealt to the end, is where a wrong average of the cards left would show most."""
    plan = wayward(cache, rules, **how)
    plain, plain_error = plain_run(plan, 30_000)
    found = simulation(plan, 60_000)
    assert found.error < plain_error
    assert found.price.win == pytest.approx(plain, abs=3.5 * plain_error)
