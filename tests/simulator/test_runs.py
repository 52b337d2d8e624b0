import os
import signal
import subprocess
import sys
from contextlib import suppress
from subprocess import PIPE

import psutil
import pytest

from blackjack_tui.simulator import runs
from blackjack_tui.simulator.simulation import SimulationGoal, simulate_until
from tests.simulator.plans import by_chart


def answers(plan, goal, seed=5, cores=1):
    return [
        (found.tallies.rounds, found.price, found.error)
        for found in simulate_until(plan, goal, seed, cores)
    ]


@pytest.fixture(scope="module")
def plan(cache):
    return by_chart(cache, "1D H17 DAS 50%")


@pytest.fixture
def workers(monkeypatch):
    """The processes that are started. Every run is worth sharing, in small batches."""
    started = []

    def start(*args, **named):
        started.append(subprocess.Popen(*args, **named))
        return started[-1]

    monkeypatch.setattr(runs, "Popen", start)
    monkeypatch.setattr(runs, "_WORTH_SHARING", 0)
    monkeypatch.setattr(runs, "_MOST_WORKERS", 2)
    monkeypatch.setattr(runs, "SHOES", 2000)
    return started


@pytest.mark.slow
def test_the_cores_make_no_difference_and_only_so_many_are_used(plan, workers, monkeypatch):
    goal = SimulationGoal(rounds=100_000)
    alone = answers(plan, goal)
    assert len(alone) > 8 and alone[-1][0] == 100_000 and not workers
    here, tally = [], runs.tally
    monkeypatch.setattr(runs, "tally", lambda *args: here.append(args) or tally(*args))
    assert answers(plan, goal, cores=200) == alone
    assert len(workers) == 2 and len(here) <= 3


@pytest.mark.slow
def test_a_worker_that_dies_changes_nothing(plan, workers):
    goal = SimulationGoal(rounds=200_000)
    shared = simulate_until(plan, goal, 5, cores=2)
    next(shared), next(shared)
    workers[0].kill()
    *_, last = shared
    assert (last.tallies.rounds, last.price, last.error) == answers(plan, goal)[-1]
    assert None not in [worker.returncode for worker in workers]


@pytest.mark.parametrize(
    "code",
    [
        "pass",
        "import sys; sys.stdout.buffer.write(sys.stdin.buffer.read()[:100_000])",
    ],
    ids=["at birth", "in mid-answer"],
)
def test_nor_does_one_that_dies_at_a_bad_time(plan, workers, monkeypatch, code):
    monkeypatch.setattr(runs, "_WORKER", (sys.executable, "-c", code))
    assert answers(plan, SimulationGoal(rounds=30_000), cores=2) == answers(
        plan, SimulationGoal(rounds=30_000)
    )
    assert workers


@pytest.mark.slow
@pytest.mark.skipif(not hasattr(os, "killpg"), reason="needs process groups")
@pytest.mark.parametrize(
    ("name", "to_group"), [("SIGINT", True), ("SIGTERM", True), ("SIGKILL", False)]
)
def test_a_signal_ends_every_process_quietly(name, to_group):
    # A shell starts a background job, which this run may be, with SIGINT ignored.
    code = (
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler);"
        "from blackjack_tui.cli import main, simulate; simulate._cores = lambda: 2; main()"
    )
    flags = "simulate", "--rules", "1D", "--index-set", "none", "--rounds", "9999999999"
    with psutil.Popen(
        [sys.executable, "-c", code, *flags], stdout=PIPE, stderr=PIPE, start_new_session=True
    ) as command:
        while len(workers := command.children()) < 2:
            with pytest.raises(psutil.TimeoutExpired):
                command.wait(0.05)
        (os.killpg if to_group else os.kill)(command.pid, getattr(signal, name))
        try:
            out, err = command.communicate(timeout=60)
        finally:
            with suppress(psutil.NoSuchProcess):
                command.kill()
    assert (b"Stopped early" in out, err) == (name == "SIGINT", b"")
    assert all(map(ends, workers))


def ends(process):
    """An orphan stays a zombie where nothing reaps it."""
    with suppress(psutil.NoSuchProcess):
        for _ in range(600):
            if process.status() == psutil.STATUS_ZOMBIE or not psutil.wait_procs([process], 0.1)[1]:
                return True
        return False
    return True


def test_each_seed_has_its_own_cards(plan):
    assert (
        len({answers(plan, SimulationGoal(rounds=1000), seed)[-1] for seed in (0, 1, -1, 2**70)})
        == 4
    )


def test_a_run_stops_as_soon_as_its_error_is_small_enough(plan):
    *_, before, last = (100 * error for *_, error in answers(plan, SimulationGoal(error=0.1)))
    assert last <= 0.1 < before


@pytest.mark.parametrize(("bots", "most"), [(0, 3000), (2, 1500)])
def test_only_a_stated_goal_goes_past_the_most_rounds(plan, monkeypatch, bots, most):
    monkeypatch.setattr("blackjack_tui.simulator.simulation._MOST_ROUNDS", 3000)
    plan = plan._replace(bots=bots)
    assert answers(plan, SimulationGoal())[-1][0] == most
    assert answers(plan, SimulationGoal(rounds=5000))[-1][0] == 5000
    assert answers(plan, SimulationGoal(error=1))[-1][0] > most


def test_progress_goes_by_the_rounds_or_by_the_square_of_the_error(plan):
    (found,) = simulate_until(plan, SimulationGoal(rounds=2000), seed=1)
    assert SimulationGoal(error=100 * found.error).share_done(found) == 1
    assert SimulationGoal(error=50 * found.error).share_done(found) == pytest.approx(1 / 4)
    assert SimulationGoal(rounds=4000).share_done(found) == 1 / 2
