import pytest

from blackjack_tui.counting.worth import Goal, appraise
from blackjack_tui.simulator import runs
from tests.simulator.plans import by_chart


def answers(plan, goal, seed=5, cores=1):
    return [
        (worth.tallies.rounds, worth.price, worth.error)
        for worth in appraise(plan, goal, seed, cores)
    ]


@pytest.fixture(scope="module")
def plan(cache):
    return by_chart(cache, "1D H17 DAS 50%")


def test_the_cores_make_no_difference(plan, monkeypatch):
    pools, start_pool = [], runs._sharing
    monkeypatch.setattr(
        runs, "_sharing", lambda play, cores: pools.append(cores) or start_pool(play, cores)
    )
    monkeypatch.setattr(runs, "_WORTH_SHARING", 0)
    goal = Goal(rounds=350_000)
    alone = answers(plan, goal)
    assert len(alone) == 4 and alone[-1][0] == 350_000 and not pools
    assert answers(plan, goal, cores=2) == alone and pools == [2]


def test_each_seed_has_its_own_cards(plan):
    assert len({answers(plan, Goal(rounds=1000), seed)[-1] for seed in (0, 1, -1, 2**70)}) == 4


def test_a_run_stops_as_soon_as_its_error_is_small_enough(plan):
    *_, before, last = (100 * error for *_, error in answers(plan, Goal(error=0.1)))
    assert last <= 0.1 < before
