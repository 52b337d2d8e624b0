import pytest

from blackjack_tui.counting.systems import SYSTEMS
from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.rules import HOUSE
from blackjack_tui.solver.chart import Spot
from blackjack_tui.solver.rows import Row
from blackjack_tui.store.database import StoreError
from blackjack_tui.store.review_schedule import ReviewItem
from blackjack_tui.training.drill_plan import DrillKind, DrillPlan
from blackjack_tui.training.hand_drills import HandDrillSession
from tests.support import deal, decide
from tests.training.pupil import finish


def start_drill(session):
    drill = HandDrillSession(session.context, DrillPlan())
    drill.start()
    return drill


def answer_right(drill, count):
    asked = []
    for _ in range(count):
        asked.append(drill.ask().item)
        drill.answer(drill.question.answer)
    return asked


def test_a_mistake_at_the_table_is_the_first_thing_drilled(sit):
    session = sit("4 7 4 T 9 9 T T")
    deal(session, 10)
    decide(session, Move.STAND)
    assert start_drill(session).ask().item == ReviewItem(Spot(Row.PAIR_4, 7), Move.HIT)


def test_each_answer_is_stored_as_it_is_given(sit):
    first = answer_right(start_drill(sit()), 3)
    drill = start_drill(sit())
    assert drill.log.scores() == {"strategy": (3, 3)}
    assert not set(first) & set(answer_right(drill, 10))


def test_new_rules_keep_what_still_holds_and_bring_the_differences_first(sit, cache):
    learnt = answer_right(start_drill(sit()), 20)
    drill = start_drill(sit(rules="house H17"))
    differing = set(cache.chart(HOUSE).differences(drill.chart))
    asked = answer_right(drill, 30)
    changed = [item.spot in differing for item in asked]
    assert len(differing) == 6 and changed == sorted(changed, reverse=True)
    assert differing <= {item.spot for item in asked}
    assert not {item for item in learnt if item.spot not in differing} & set(asked)


def test_a_quick_sitting_of_one_item_does_not_put_it_off_for_months(sit):
    drill = HandDrillSession(sit().context, DrillPlan(topics=("insurance",), length=12))
    drill.start()
    answer_right(drill, 12)
    assert drill.outlook() == (0, 8)


@pytest.mark.parametrize("system", ["hi-lo", "ko"])
@pytest.mark.slow
def test_an_index_play_is_explained_from_a_shoe_with_that_count(sit, system):
    plan = DrillPlan(DrillKind.DEVIATIONS, system=SYSTEMS[system], length=40)
    drill = HandDrillSession(sit(practice=True).context, plan)
    drill.start()
    clear = [asked for asked in finish(drill) if abs(asked.true_count - asked.play.learnt) > 1]
    assert {asked.answer is asked.play.below for asked in clear} == {True, False}
    for asked in clear:
        assert drill.advice(asked).analysis.best is asked.answer, asked[::2]


def test_an_answer_that_cannot_be_stored_leaves_the_sitting_as_it_was(sit):
    drill = start_drill(session := sit())
    session.db.run("PRAGMA query_only = ON")
    with pytest.raises(StoreError):
        drill.answer(drill.question.answer)
    assert (drill.done, drill.last, drill.outlook()) == (0, None, (0, None))
