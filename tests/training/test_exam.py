"""The exam's papers, and the verdicts on scripted players. The `exam` benchmark has more."""

from random import Random

import pytest

from blackjack_tui.engine.actions import Move
from blackjack_tui.solver.chart import INSURANCE, UP_CARDS
from blackjack_tui.solver.rows import Row
from blackjack_tui.training.questions import HandForm

TABLES = ["house", "strip-6-5", "european"]
COMMON = [
    *(name for name in HABITS if name.startswith(("stands on stiffs", "splits tens"))),
    *("never splits", "never doubles", "always insures", "never busts", "copies the dealer"),
    *("stands on long stiffs", "stands on 16", "hits stiffs v 2 or 3", "stands on soft 17-18"),
]


@pytest.fixture
def paper(cache):
    return papers(items_at("house", cache), EXAM, 1, Random(1))[0]


@pytest.mark.parametrize("table", [*TABLES, "6D H17 ES", "house 5CC"])
def test_a_paper_covers_each_side_of_each_pattern_each_up_card_and_long_hands(cache, table):
    items = items_at(table, cache)
    first, second = papers(items, EXAM, 2, Random(1))
    assert len(set(first.drawn) - set(second.drawn)) > 20
    for drawn in (set(first.drawn), set(second.drawn)):
        assert all(drawn & set(side) for each in items.families for side in items.sides(each))
        assert {case.spot.up for case in drawn} == set(UP_CARDS)
        assert HandForm.LATER in {case.form for case in drawn}
        assert Row.PAIR_8 in {case.spot.row for case in drawn}
    assert len(sit_paper(first, 1, slips=0.3).answers) == 80


@pytest.mark.slow
@pytest.mark.parametrize("table", TABLES)
def test_slips_pass_and_guesses_and_habits_fail(cache, table):
    drawn = papers(items_at(table, cache), EXAM, 30, Random(1))
    assert passed(drawn, slips=0.02) >= 0.9
    assert passed(drawn, slips=0.15) <= 0.05
    assert [name for name in COMMON if caught(drawn, HABITS[name]) < 0.95] == []


@pytest.mark.slow
def test_testing_out_tells_the_same_players_apart(cache):
    drawn = papers(items_at("house", cache), TEST_OUT, 30, Random(1))
    assert passed(drawn, slips=0.02) >= 0.9
    assert passed(drawn, slips=0.15) <= 0.05
    assert caught(drawn, HABITS["never splits"]) == caught(drawn, HABITS["never busts"]) == 1


def test_a_miss_that_is_put_right_was_a_slip(paper):
    rng = Random(1)
    case = paper.next_case(rng)
    slipped = paper.with_answer(case, move_in(paper.items, case, slips=1, rng=rng))
    sat = sit_paper(slipped, 1)
    assert sat.passes and len(sat.misses) == 1 and not sat.gaps


def test_a_habit_is_named_and_priced_over_the_whole_chart(paper):
    habit = HABITS["stands on stiffs v 7"]
    sat = sit_paper(paper, 1, habit)
    assert habit_words(sat.gaps[0]) == "Standing on hard 12 to 16 against a 7"
    assert sat.cost == pytest.approx(exact_cost(paper.items, habit), rel=0.25)


def test_insuring_costs_what_insurance_loses(paper):
    sat = sit_paper(paper, 1, HABITS["always insures"])
    assert {(case.spot, move) for case, move in sat.misses} == {(INSURANCE, Move.INSURE)}
    assert sat.cost == pytest.approx((1 - 3 * 96 / 311) / 2 / 13) and not sat.passes
