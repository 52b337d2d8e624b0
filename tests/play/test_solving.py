from queue import SimpleQueue
from threading import current_thread, main_thread

import pytest

from blackjack_tui.engine.rules import PRESETS
from blackjack_tui.play.solving import Solver, Threads
from tests.support import Workers


def test_an_answer_that_is_out_of_date_is_dropped_even_if_it_comes_last(cache):
    workers, answers = Workers(held=True), []
    solver = Solver(cache, workers)
    for name in ("house", "european"):
        solver.edge(PRESETS[name], answers.append)
    workers.jobs.reverse()
    workers.release()
    assert answers == [cache.chart(PRESETS["european"]).player_ev]


def test_jobs_run_off_the_screens_thread_and_report_back_on_it():
    threads, delivered, ran_on = Threads(), SimpleQueue(), []
    threads.deliver = delivered.put
    threads.submit("lane", current_thread, ran_on.append)
    threads.submit("lane", lambda: 1 / 0, ran_on.append)
    delivered.get(timeout=30)()
    assert len(ran_on) == 1 and ran_on[0] is not main_thread()
    with pytest.raises(ZeroDivisionError):
        delivered.get(timeout=30)()
