import pytest

from blackjack_tui.play.clock import Alarm, Deadline, KeyGuard
from tests.support import FakeClock


def test_a_cancelled_alarm_does_not_ring_even_if_it_was_already_queued():
    clock, rung = FakeClock(), []
    alarm = Alarm(clock)
    alarm.set(1, lambda: rung.append("old"))
    (queued,) = clock.calls.values()
    alarm.set(1, lambda: rung.append("new"))
    queued()
    clock.advance(1)
    assert rung == ["new"]


def test_time_that_the_process_spent_stopped_is_not_charged():
    clock, expired = FakeClock(), []
    deadline = Deadline(clock, lambda: None, expired.append)
    deadline.reset(7, 15)
    deadline.resume()
    clock.advance(5)
    clock.time += 600
    clock.advance(9)
    assert expired == []
    clock.advance(1.5)
    assert expired == [7]


@pytest.mark.parametrize("changes_hand", [False, True])
@pytest.mark.parametrize(
    ("presses", "acted"),
    [
        ([("h", 1), ("h", 0.1)], "h"),
        ([("h", 1), ("h", 0.25)] + [("h", 0.033)] * 60, "h"),
        ([("h", 1), ("h", 0.66)] + [("h", 0.09)] * 20, "h"),
        ([("h", 1), ("h", 0.4)], "hh"),
        ([("h", 1), ("s", 0.3)], "hs"),
    ],
    ids=["double tap", "held", "held, slow repeat", "two presses", "two keys"],
)
def test_only_a_real_press_acts(presses, acted, changes_hand):
    clock, done = FakeClock(), []
    guard = KeyGuard(clock)

    def act(key):
        done.append(key)
        if changes_hand:
            guard.question_changed()

    for key, gap in presses:
        clock.advance(gap)
        guard.press(key, lambda key=key: act(key))
    clock.advance(1)
    assert "".join(done) == acted
