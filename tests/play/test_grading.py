"""What a decision at the table does to the grades and to the drills' schedule."""

import pytest

from blackjack_tui.counting.systems import HI_LO
from blackjack_tui.engine.actions import Move
from blackjack_tui.solver.chart import Spot
from blackjack_tui.solver.rows import Row
from blackjack_tui.store.ledger import Aid
from blackjack_tui.store.review_schedule import STRATEGY, ReviewItem, deviations_course
from blackjack_tui.store.totals import totals
from blackjack_tui.store.training_log import ReviewSchedule
from tests.support import deal, decide

THIRTEEN = "T 4 3 9 T"
"""Against a 4: hitting is a mistake."""
TWELVE_IN_A_POOR_SHOE = "T T T T " * 4 + "T 4 2 9 5 T"
"""After four rounds of tens, the chart stands on it and the count hits it."""
COUNTING = {"count": "hi-lo", "index_set": "all"}


def grades(session):
    return list(session.db.rows("SELECT action, best, cost > 0 FROM decisions ORDER BY id"))


def scheduled(session, course=STRATEGY):
    return list(ReviewSchedule(session.db).of(course))


def reach_the_twelve(session):
    for _ in range(4):
        deal(session)
        decide(session, Move.STAND)
    deal(session)


def stand_ungraded(session):
    """As when the game is killed between the move and its grade."""
    session.db.run(
        "CREATE TEMP TRIGGER t BEFORE UPDATE ON decisions BEGIN SELECT RAISE(FAIL, ''); END"
    )
    decide(session, Move.STAND)
    assert grades(session)[-1] == ("stand", None, None)


def missed(session, course=STRATEGY):
    """Leaving out the twenties on the way, which are stood on rightly."""
    return [item for item in scheduled(session, course) if item.spot.row is not Row.PAIR_T]


@pytest.mark.parametrize("aid", [None, Aid.HINT, Aid.WHY, Aid.CHART])
def test_only_an_unaided_mistake_is_scheduled_and_counted(sit, aid):
    deal(session := sit(THIRTEEN))
    if aid:
        session.flow.consult(aid)
    decide(session, Move.HIT)
    assert grades(session) == [("hit", "stand", True)]
    assert scheduled(session) == [ReviewItem(Spot(Row.HARD_13, 4), Move.STAND)] * (aid is None)
    tally = session.context.tally
    assert tally.decisions == tally.mistakes == totals(session.db).mistakes == (aid is None)
    assert tally.lost == (tally.worst.cost if tally.worst else 0) == totals(session.db).lost


def test_a_time_out_is_graded_but_schedules_nothing(sit):
    deal(session := sit("5 4 6 9 T"))
    session.flow.resume()
    session.flow.time_out(session.flow.view.decision)
    assert grades(session) == [("timeout", "double", True)] and scheduled(session) == []


def test_a_missed_index_play_goes_to_the_deviations_and_not_to_basic_strategy(sit):
    reach_the_twelve(session := sit(TWELVE_IN_A_POOR_SHOE, **COUNTING))
    decide(session, Move.STAND)
    assert grades(session)[-1] == ("stand", "hit", True) and missed(session) == []
    (item,) = missed(session, deviations_course(HI_LO))
    assert item.spot == Spot(Row.HARD_12, 4)


def test_a_counters_plain_mistake_goes_to_basic_strategy(sit):
    deal(session := sit("T 9 T 9 5", **COUNTING))
    decide(session, Move.HIT)
    assert scheduled(session) == [ReviewItem(Spot(Row.PAIR_T, 9), Move.STAND)]
    assert scheduled(session, deviations_course(HI_LO)) == []


@pytest.mark.parametrize(
    ("then", "now", "best"),
    [
        (COUNTING, COUNTING, "hit"),
        (COUNTING, {}, "hit"),
        (COUNTING, COUNTING | {"index_set": "none", "rules": "1D"}, "hit"),
        ({}, COUNTING, "stand"),
        (COUNTING | {"index_set": "none"}, COUNTING, "stand"),
    ],
)
def test_a_late_grade_goes_by_the_terms_of_its_decision(sit, then, now, best):
    reach_the_twelve(first := sit(TWELVE_IN_A_POOR_SHOE, **then))
    stand_ungraded(first)
    second = sit(**now)
    second.grader.catch_up()
    assert grades(second)[-1] == ("stand", best, best != "stand")
    assert second.context.tally.decisions == 0


def test_a_late_grade_goes_by_the_players_own_indices_though_their_file_has_gone(sit, tmp_path):
    (path := tmp_path / "mine.txt").write_text("12 v 4 stand -9")
    reach_the_twelve(first := sit(TWELVE_IN_A_POOR_SHOE, count="hi-lo", index_set=str(path)))
    stand_ungraded(first)
    path.unlink()
    second = sit(**COUNTING)
    second.grader.catch_up()
    assert grades(second)[-1] == ("stand", "stand", False)


def test_a_key_held_back_is_still_held_after_a_restart(sit):
    deal(first := sit(THIRTEEN, coach="strict"))
    decide(first, Move.HIT)
    assert first.flow.coach.holding and first.flow.table.in_round
    second = sit(coach="strict")
    assert second.flow.coach.holding
    decide(second, Move.HIT)
    stored = list(second.db.rows("SELECT held, aid FROM decisions ORDER BY id"))
    assert stored == [(True, None), (False, "strict")] and totals(second.db).mistakes == 1
