"""Time that is and is not charged, and work that is and is not done twice."""

from blackjack_tui.counting.systems import HI_LO
from blackjack_tui.engine.cards import remaining
from blackjack_tui.engine.rules import HOUSE
from blackjack_tui.play import solving
from blackjack_tui.play.clock import Deadline, KeyGuard, Stopwatch
from blackjack_tui.play.solving import Solver, Threads
from blackjack_tui.strategy.advice import StrategyOptions
from tests.support import FakeClock, Workers, posed


def test_a_stopwatch_banks_its_time_through_any_pausing_and_resuming():
    watch = Stopwatch(clock := FakeClock())
    readings = []
    for step in ("pause", "resume", "resume", "pause", "pause", "restart", "pause"):
        getattr(watch, step)()
        clock.advance(1)
        readings.append(watch.seconds)
    assert readings == [0, 1, 2, 2, 2, 1, 1]


def test_a_deadline_charges_part_of_a_tick_and_nothing_while_paused():
    clock, ticks, expired = FakeClock(), [], []
    deadline = Deadline(clock, lambda: ticks.append(deadline.left), expired.append)
    deadline.reset(7, 1)
    deadline.resume()
    clock.advance(0.375)
    deadline.pause()
    clock.advance(0.5)
    deadline.pause()
    deadline.resume()
    clock.advance(0.6)
    assert (ticks, expired) == ([0.75, 0.375, 0.125], [])
    clock.advance(0.025)
    deadline.resume()
    assert (expired, deadline.left, deadline.running) == ([7], 0, False)


def test_a_key_that_may_be_held_gives_way_to_another_but_not_to_a_new_hand():
    guard, done = KeyGuard(clock := FakeClock()), []
    for interruption in (lambda: guard.make_way("s"), guard.question_changed):
        for gap in (5, 0.4):
            clock.advance(gap)
            guard.press("h", lambda: done.append("h"))
        guard.make_way("h")
        done.append("|")
        interruption()
        done.append(".")
        clock.advance(1)
    assert "".join(done) == "h|h.h|."


def test_a_question_is_worked_on_once_and_the_least_recent_is_forgotten(cache, monkeypatch):
    worked, answers, workers = [], [], Workers(held=True)
    monkeypatch.setattr(solving, "analyse_view", lambda view: worked.append(view) or len(worked))
    solver = Solver(cache, workers)
    kept, dropped, *others = (posed("T 6", up) for up in "23456789T")
    for view in (kept, kept, dropped):
        solver.analysis(view, answers.append)
    workers.release()
    for view in (kept, *others, kept, dropped):
        solver.analysis(view, answers.append)
    assert answers == [1, 1, 2, 1, *range(3, 10), 1, 10]


def test_the_chart_alone_holds_until_the_indices_are_in_and_progress_is_told(cache, monkeypatch):
    def strategy_for(options, cache, progress=lambda done: None):
        for done in (0.01, 0.5, 0.51, 1.0):
            progress(done)
        return options

    monkeypatch.setattr(solving, "strategy_for", strategy_for)
    solver, options, told = (
        Solver(cache, workers := Workers(held=True)),
        StrategyOptions(HOUSE, HI_LO),
        [],
    )
    solver.progressed.listen(lambda: told.append(solver.progress))
    solver.strategy(options, lambda strategy: None)
    assert solver.strategy_now(options).index_set == "none"
    workers.release()
    assert solver.strategy_now(options) == options and told == [0.5, 1.0]


def test_a_shoe_that_is_too_thin_has_no_worth(cache):
    answers, thin = [], (0,) * 9 + (2,)
    for unseen in (thin, remaining(HOUSE.decks)):
        Solver(cache, Workers()).round_ev(HOUSE, unseen, answers.append)
    assert answers == [None, cache.chart(HOUSE).player_ev]


def test_on_quitting_one_lanes_answers_are_still_delivered_and_only_once():
    threads, late, answers = Threads(), [], []
    threads.deliver = late.append
    threads.submit("grades", lambda: "grade", answers.append)
    threads.submit("reports", lambda: "report", lambda answer: None)
    threads.finish("grades")
    for delivery in list(late):
        delivery()
    assert answers == ["grade"]


def test_a_key_is_dropped_until_a_new_hand_can_have_been_seen():
    guard, done = KeyGuard(clock := FakeClock()), []
    guard.question_changed()
    for key in "hs":
        clock.advance(0.15)
        guard.press(key, lambda key=key: done.append(key))
    assert done == ["s"]
