from collections import Counter
from random import Random

import pytest

from blackjack_tui.engine.rules import HOUSE
from blackjack_tui.solver.chart import Spot
from blackjack_tui.solver.rows import Row
from blackjack_tui.store.review_schedule import ReviewItem, review
from blackjack_tui.strategy.patterns import neighbouring_cells
from blackjack_tui.training.hand_drills import MOST_ASKED, RETRY_AFTER, QuestionPicker
from blackjack_tui.training.questions import ChartQuestions, spots_for
from tests.support import DAY, NOON

ITEMS = [ReviewItem(Spot(Row.HARD_12, up), "hit") for up in range(1, 11)]
WORTH = {item: 0.01 / item.spot.up for item in ITEMS}


@pytest.fixture(scope="module")
def course(cache):
    chart = cache.chart(HOUSE)
    return ChartQuestions(HOUSE, chart, spots_for(chart))


def asked(picker, count, wrong=(), start=NOON):
    order = []
    for number in range(count):
        order.append(item := picker.next(start + number))
        memory = review(picker.memories.get(item), number not in wrong, 3, start + number)
        picker.record(item, memory)
    return order


def test_answers_dated_in_the_future_are_due_now():
    later = NOON + 400 * DAY
    memories = {ITEMS[4]: review(None, False, 1, later), ITEMS[6]: review(None, True, 1, later)}
    assert asked(QuestionPicker(WORTH, memories), 3) == [ITEMS[4], ITEMS[6], ITEMS[0]]


def test_new_items_come_in_order_of_worth():
    assert asked(QuestionPicker(WORTH, {}), 10) == ITEMS


def test_a_miss_with_no_pattern_returns_as_itself():
    order = asked(QuestionPicker(WORTH, {}), 8, wrong=[0])
    assert [n for n, item in enumerate(order) if item == ITEMS[0]] == [0, RETRY_AFTER + 1]


def test_a_miss_returns_as_a_neighbour_in_its_pattern(course):
    order = asked(QuestionPicker(course.importance, {}, places=course.places), 8, wrong=[0])
    missed, follow_up = order[0], order[RETRY_AFTER + 1]
    assert follow_up.spot in neighbouring_cells(missed.spot) and follow_up.answer == missed.answer
    assert course.places[follow_up].pattern == course.places[missed].pattern


@pytest.mark.parametrize("slips", [0, 20, 40])
def test_no_cell_and_no_pattern_takes_over_a_sitting(course, slips):
    wrong = Random(1).sample(range(40), slips)
    order = asked(QuestionPicker(course.importance, {}, places=course.places), 40, wrong)
    assert max(Counter(item.spot for item in order).values()) <= MOST_ASKED
    assert max(Counter(course.places[item].pattern for item in order).values()) <= 40 / 3


def test_of_two_cells_worth_the_same_the_edge_is_asked_first(course):
    middle, edge = (ReviewItem(Spot(Row.HARD_14, up), "stand") for up in (4, 6))
    assert QuestionPicker({middle: 1.1, edge: 1}, {}, places=course.places).next(NOON) == edge


def test_changed_cells_come_first_then_due_ones_then_new_ones():
    memories = {
        ITEMS[0]: review(None, True, 1, NOON - 60),
        ITEMS[7]: review(None, True, 9, NOON - 90 * DAY),
    }
    assert asked(QuestionPicker(WORTH, memories, [ITEMS[9].spot]), 3) == [
        ITEMS[9],
        ITEMS[7],
        ITEMS[1],
    ]


def test_a_cell_worth_nothing_is_reached_all_the_same():
    memories = {item: review(None, True, 1, NOON - DAY) for item in ITEMS[1:]}
    assert ITEMS[0] in asked(QuestionPicker(WORTH | {ITEMS[0]: 0.0}, memories), 6)


def test_a_course_of_one_item_still_fills_a_sitting():
    assert asked(QuestionPicker({ITEMS[0]: 1.0}, {}), 3, wrong=[1]) == [ITEMS[0]] * 3
