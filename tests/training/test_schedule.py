import time
from datetime import datetime

import pytest

from blackjack_tui.solver.chart import Spot
from blackjack_tui.solver.rows import Row
from blackjack_tui.store.review_schedule import ReviewItem, day_of, review
from blackjack_tui.training.today import Mastery, mastery
from tests.support import DAY, NOON

HOUR = DAY / 24


def after(times, seconds=3, memory=None):
    for moment in times:
        memory = review(memory, True, seconds, moment)
    return memory


@pytest.fixture
def seoul(monkeypatch):
    if not hasattr(time, "tzset"):
        pytest.skip("the time zone cannot be set here")
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "KST-9")
        time.tzset()
        yield
    time.tzset()


def test_quick_answers_in_one_sitting_count_as_one():
    once, twelve = after([NOON], 1), after([NOON + 5 * n for n in range(12)], 1)
    assert (twelve.stability, twelve.due) == (once.stability, once.due)
    assert (day_of(twelve.due) - day_of(NOON)).days == 8


def test_answers_23_hours_apart_are_a_day_apart():
    evening = NOON + 11 * HOUR
    early, exact = (after([evening + n * gap for n in range(14)]) for gap in (23 * HOUR, DAY))
    assert early.stability == exact.stability == pytest.approx(55, abs=1)


def test_the_day_turns_at_the_players_own_midnight(seoul):
    midnight = datetime(2027, 1, 5).timestamp()
    first = after([midnight - HOUR])
    assert after([midnight + HOUR], memory=first).stability > first.stability
    assert first.due == midnight + DAY
    # Midnight in Greenwich falls between these two.
    assert after([midnight + 8 * HOUR, midnight + 10 * HOUR]).stability == first.stability


def test_a_miss_that_is_put_right_is_due_tomorrow():
    known = after([NOON - 30 * DAY, NOON - 20 * DAY, NOON - HOUR])
    missed = review(known, False, 3, NOON)
    assert missed.is_due(NOON) and missed.stability < known.stability
    assert review(missed, False, 3, NOON + 9).stability == missed.stability
    mended = after([NOON + 20, NOON + 40], 1, missed)
    assert (mended.stability, mended.due) == (missed.stability, NOON + 12 * HOUR)


def test_a_slow_right_answer_counts_for_less_than_a_quick_one():
    quick, steady, slow = (review(None, True, seconds, NOON) for seconds in (1, 4, 9))
    assert quick.stability > steady.stability > slow.stability
    assert quick.due > slow.due > review(None, False, 1, NOON).due == NOON


def test_a_clock_that_was_set_back_does_no_harm():
    assert review(review(None, True, 1, NOON), True, 1, NOON - 9 * DAY).due > NOON - 9 * DAY


def test_a_cell_is_known_as_well_as_its_weakest_answer():
    spot = Spot(Row.SOFT_18, 4)
    double, stand = items = ReviewItem(spot, "double"), ReviewItem(spot, "stand")
    known, missed = review(None, True, 1, NOON), review(None, False, 1, NOON)
    levels = [
        mastery(items, memories, NOON + 1)[spot]
        for memories in ({}, {double: known}, {double: known, stand: missed})
    ]
    assert levels == [Mastery.UNSEEN, Mastery.LEARNING, Mastery.MISSED]
