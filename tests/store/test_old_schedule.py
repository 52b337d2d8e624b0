"""A schedule stored by database 3 is worked out again from the answers behind it."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from blackjack_tui.solver.chart import INSURANCE, Spot
from blackjack_tui.solver.rows import Row
from blackjack_tui.store.migration import _PastAnswer, reschedule
from blackjack_tui.store.review_schedule import STRATEGY, ReviewItem, ReviewState, review
from blackjack_tui.store.training_log import ReviewSchedule
from tests.support import DAY, NOON

STORED = Path(__file__).parents[1] / "store" / "formats" / "3.sql"
THEN = NOON - 40 * DAY
SIXTEEN = Spot(Row.HARD_16, 10)
DECLINE, INDEX = ReviewItem(INSURANCE, "decline"), ReviewItem(SIXTEEN, "hit +0 stand")


@pytest.fixture
def old_file(home):
    """Real play, and twelve quick answers that the old schedule put off for 312 days."""
    home.mkdir()
    with closing(sqlite3.connect(path := home / "blackjack.sqlite3")) as db, db:
        db.executescript(STORED.read_text("utf-8"))
        for drill, asked, wanted, course, item in (
            (STRATEGY, "insurance v A", "decline", STRATEGY, DECLINE),
            ("deviations", "hard 16 v T at +1", "stand", "deviations zen", INDEX),
        ):
            for n in range(12):
                answer = (THEN + n, drill, asked, wanted, wanted)
                db.execute("INSERT INTO answers VALUES (NULL, ?, ?, ?, ?, ?, 1, 1.0)", answer)
            memory = (course, *item.spot, item.answer, 312, 1, THEN + 11, THEN + 312 * DAY)
            db.execute("INSERT INTO memories VALUES (?, ?, ?, ?, ?, ?, ?, ?)", memory)
    return path


def test_an_inflated_interval_is_put_right_in_every_course(old_file, sit):
    memories, once = ReviewSchedule(sit().db), review(None, True, 1, THEN)
    for course, item in ((STRATEGY, DECLINE), ("deviations zen", INDEX)):
        memory = memories.of(course)[item]
        assert (memory.stability, memory.due) == (once.stability, once.due)


def test_reading_gives_the_same_figures_before_and_after_the_upgrade(old_file, run, sit):
    def figures():
        stats = run("stats", "--json").json
        return stats["mastery"], stats["drills"]["strategy"]["due"]

    before, first = old_file.read_bytes(), figures()
    assert old_file.read_bytes() == before
    assert "solid" not in {cell["level"] for cell in first[0]}
    sit()
    assert figures() == first


def test_a_miss_at_the_table_keeps_its_place_among_the_answers():
    item = ReviewItem(SIXTEEN, "hit")
    attempts = [
        _PastAnswer(NOON, SIXTEEN, "hit", True, 1.0),
        _PastAnswer(NOON + 5 * DAY, SIXTEEN, "hit", False),
        _PastAnswer(NOON + 6 * DAY, SIXTEEN, "hit", True, 1.0),
    ]
    wanted = None
    for attempt in attempts:
        wanted = review(wanted, attempt.right, attempt.seconds, attempt.time)
    old = {STRATEGY: {item: ReviewState(99, 1, NOON + 6 * DAY, NOON + 99 * DAY)}}
    assert reschedule(old, reversed(attempts)) == {STRATEGY: {item: wanted}}


def test_a_miss_with_no_record_behind_it_stays_a_miss():
    missed = ReviewState(0.2, 6, NOON + DAY, NOON + DAY)
    old = {STRATEGY: {ReviewItem(SIXTEEN, "hit"): missed, DECLINE: missed}}
    new = reschedule(old, [_PastAnswer(NOON, SIXTEEN, "hit", True, 1.0)])[STRATEGY]
    assert new[DECLINE] == missed and new[ReviewItem(SIXTEEN, "hit")].missed


def test_an_index_answer_goes_to_the_system_that_was_being_drilled():
    old = {
        f"deviations {name}": {INDEX: ReviewState(99, 1, NOON + days * DAY, NOON + 99 * DAY)}
        for name, days in (("hi-lo", 0), ("zen", 3))
    }
    attempts = [
        _PastAnswer(NOON + days * DAY, SIXTEEN, "stand", True, seconds, 1)
        for days, seconds in ((0, 1.0), (3, 9.0))
    ]
    new = reschedule(old, attempts)
    assert new["deviations hi-lo"][INDEX] == review(None, True, 1, NOON)
    assert new["deviations zen"][INDEX] == review(None, True, 9, NOON + 3 * DAY)
