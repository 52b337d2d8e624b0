import pytest
from blackjack_tui.study.next_step import next_step

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.rules import HOUSE
from blackjack_tui.solver.chart import INSURANCE, Spot
from blackjack_tui.solver.rows import Row
from blackjack_tui.study.hand_sittings import Exam, HandSitting
from blackjack_tui.study.plan import DrillKind, DrillPlan
from blackjack_tui.training.schedule import Item
from tests.support import deal, decide, play_rounds


def drill(session):
    sitting = HandSitting(session.desk, DrillPlan())
    sitting.start()
    return sitting


def answer_right(sitting, count):
    asked = []
    for _ in range(count):
        asked.append(sitting.ask().item)
        sitting.answer(sitting.question.answer)
    return asked


def test_a_mistake_at_the_table_is_the_first_thing_drilled(sit):
    session = sit("4 7 4 T 9 9 T T")
    deal(session, 10)
    decide(session, Move.STAND)
    assert drill(session).ask().item == Item(Spot(Row.PAIR_4, 7), Move.HIT)


def test_each_answer_is_stored_as_it_is_given(sit):
    first = answer_right(drill(sit()), 3)
    sitting = drill(sit())
    assert sitting.log.scores() == {"strategy": (3, 3)}
    assert not set(first) & set(answer_right(sitting, 10))


def test_new_rules_keep_what_still_holds_and_bring_the_differences_first(sit, cache):
    learnt = answer_right(drill(sit()), 20)
    sitting = drill(sit(rules="house H17"))
    differing = set(cache.chart(HOUSE).differences(sitting.chart))
    asked = answer_right(sitting, 30)
    changed = [item.spot in differing for item in asked]
    assert len(differing) == 6 and changed == sorted(changed, reverse=True)
    assert differing <= {item.spot for item in asked}
    assert not {item for item in learnt if item.spot not in differing} & set(asked)


def test_the_exam_prices_its_errors(sit, cache):
    exam = Exam(sit(practice=True).desk, DrillPlan(DrillKind.EXAM))
    exam.start()
    while not exam.over:
        question = exam.ask()
        exam.answer(Move.INSURE if question.item.spot == INSURANCE else question.answer)
    assert (exam.length, exam.right) == (341, 340)
    assert exam.added_edge == pytest.approx((1 - 3 * 96 / 311) / 2 / 13)


def test_the_next_step_leads_from_playing_to_drilling_to_counting(sit):
    session = sit(practice=True)
    assert next_step(session.db) == ""
    play_rounds(session, 20)
    assert next_step(session.db) == "drills"
    answer_right(drill(session), 200)
    assert next_step(session.db) == "counting"
