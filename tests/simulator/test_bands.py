"""The counts as they are shown: no finer than the run can tell them apart."""

from itertools import pairwise

import pytest

from blackjack_tui.phrases.plan import advantage_words, band_names
from blackjack_tui.simulator.simulation import SimulationGoal, simulate_until
from blackjack_tui.training.trip import trip_of
from tests.simulator.plans import by_chart


def run_of(plan, rounds):
    return list(simulate_until(plan, SimulationGoal(rounds=rounds), seed=1))[-1]


@pytest.mark.parametrize("system", ["hi-lo", "ko"])
def test_the_advantage_shown_rises_with_the_count(cache, system):
    found = run_of(by_chart(cache, "vegas-strip", system, ramp="1"), 150_000)
    bands = found.bands(-10, 10)
    assert 5 < len(bands) < 15
    assert all(lower.advantage < higher.advantage for lower, higher in pairwise(bands))
    assert sum(band.frequency for band in bands) == pytest.approx(1)
    assert sum(band.win for band in bands) == pytest.approx(found.price.win)


def test_a_short_run_shows_little_but_every_bet(cache):
    bands = run_of(by_chart(cache, "vegas-strip", ramp="1, +2:2, +5:2x4"), 1000).bands(-10, 10)
    assert band_names(bands) == ["≤−1", "0", "+1", "+2..+4", "≥+5"]
    assert [str(band.bet) for band in bands] == ["1", "1", "1", "2", "2x4"]
    assert "." not in advantage_words(bands[-1])


def test_a_short_trip_needs_the_next_bet_on_top_of_what_was_lost(cache):
    run = run_of(by_chart(cache, "vegas-strip", ramp="10"), 1000)
    trip = trip_of(run, rounds_an_hour=1, hours=1, bankroll=10)
    # One round in 20 loses at least one whole bet, but far fewer lose more than two.
    assert trip.bring in (20, 30) and 0.45 < trip.ruin < 0.52
