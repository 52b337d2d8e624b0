import multiprocessing
import os
import signal
import subprocess
import sys
from concurrent import futures

import pytest

from blackjack_tui.counting import worth
from blackjack_tui.counting.worth import Goal, appraise
from blackjack_tui.simulator import runs
from tests.simulator.plans import by_chart


def answers(plan, goal, seed=5, cores=1):
    return [
        (found.tallies.rounds, found.price, found.error)
        for found in appraise(plan, goal, seed, cores)
    ]


@pytest.fixture(scope="module")
def plan(cache):
    return by_chart(cache, "1D H17 DAS 50%")


@pytest.fixture
def pools(monkeypatch):
    """The size of each pool that is started. Every run is worth sharing, in small batches."""
    sizes = []

    class Pool(futures.ProcessPoolExecutor):
        def __init__(self, workers, *rest):
            sizes.append(workers)
            super().__init__(min(workers, 2), *rest)

    monkeypatch.setattr(futures, "ProcessPoolExecutor", Pool)
    monkeypatch.setattr(runs, "_WORTH_SHARING", 0)
    monkeypatch.setattr(runs, "SHOES", 2000)
    return sizes


@pytest.mark.slow
def test_the_cores_make_no_difference_and_only_so_many_are_used(plan, pools):
    goal = Goal(rounds=60_000)
    alone = answers(plan, goal)
    assert len(alone) > 4 and alone[-1][0] == 60_000 and not pools
    assert answers(plan, goal, cores=200) == alone and pools == [8]


@pytest.mark.slow
def test_a_worker_that_dies_changes_nothing(plan, pools):
    goal = Goal(rounds=200_000)
    shared = appraise(plan, goal, 5, cores=2)
    next(shared), next(shared)
    multiprocessing.active_children()[0].kill()
    *_, last = shared
    assert (last.tallies.rounds, last.price, last.error) == answers(plan, goal)[-1]
    assert not multiprocessing.active_children()


ENDLESS = """
import os, signal, sys
from concurrent.futures import ProcessPoolExecutor as Pool
from blackjack_tui.cli import main, simulate

def submit(*args, submit=Pool.submit, calls=iter(range(10**9))):
    future = submit(*args)
    if next(calls) == int(sys.argv[1]):
        os.killpg(os.getpid(), getattr(signal, sys.argv[2]))
    return future

Pool.submit, simulate._cores = submit, lambda: 2
sys.exit(main("simulate --rules 1D --index-set none --rounds 9999999999".split()))
"""


@pytest.mark.slow
@pytest.mark.skipif(not hasattr(os, "killpg"), reason="needs process groups")
@pytest.mark.parametrize("batches", [0, 5], ids=["as the workers start", "as they work"])
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_a_signal_to_the_group_ends_every_process_quietly(name, batches):
    command = [sys.executable, "-c", ENDLESS, str(batches), name]
    # The pipes stay open for as long as any worker lives.
    done = subprocess.run(command, capture_output=True, start_new_session=True, timeout=120)
    assert (done.returncode, done.stderr) == (128 + getattr(signal, name), b"")
    assert (b"Stopped early" in done.stdout) == (name == "SIGINT")


def test_each_seed_has_its_own_cards(plan):
    assert len({answers(plan, Goal(rounds=1000), seed)[-1] for seed in (0, 1, -1, 2**70)}) == 4


def test_a_run_stops_as_soon_as_its_error_is_small_enough(plan):
    *_, before, last = (100 * error for *_, error in answers(plan, Goal(error=0.1)))
    assert last <= 0.1 < before


@pytest.mark.parametrize(("bots", "most"), [(0, 3000), (2, 1500)])
def test_only_a_stated_goal_goes_past_the_most_rounds(plan, monkeypatch, bots, most):
    monkeypatch.setattr(worth, "_MOST_ALONE", 3000)
    monkeypatch.setattr(worth, "_MOST_WITH_OTHERS", 1500)
    plan = plan._replace(bots=bots)
    assert answers(plan, Goal())[-1][0] == most
    assert answers(plan, Goal(rounds=5000))[-1][0] == 5000
    assert answers(plan, Goal(error=1))[-1][0] > most
