from blackjack_tui.solver.chart import Spot
from blackjack_tui.solver.rows import Row
from blackjack_tui.training.mastery import Mastery, mastery
from blackjack_tui.training.schedule import DAY, RETRY_AFTER, Item, Picker, review
from tests.support import NOON

ITEMS = [Item(Spot(Row.HARD_12, up), "hit") for up in range(1, 11)]
WORTH = {item: 0.01 / item.spot.up for item in ITEMS}


def asked(picker, count, wrong=()):
    order = []
    for number in range(count):
        order.append(item := picker.next(NOON + number))
        memory = review(picker.memories.get(item), number not in wrong, 3, NOON + number)
        picker.record(item, memory)
    return order


def test_a_slow_right_answer_counts_for_less_than_a_quick_one():
    quick, steady, slow = (review(None, True, seconds, NOON) for seconds in (1, 4, 9))
    assert quick.stability > steady.stability > slow.stability
    assert quick.due > slow.due > review(None, False, 1, NOON).due == NOON


def test_a_clock_that_was_set_back_does_no_harm():
    assert review(review(None, True, 1, NOON), True, 1, NOON - 9 * DAY).due > NOON - 9 * DAY


def test_answers_dated_in_the_future_are_due_now():
    later = NOON + 400 * DAY
    memories = {ITEMS[4]: review(None, False, 1, later), ITEMS[6]: review(None, True, 1, later)}
    assert asked(Picker(WORTH, memories), 3) == [ITEMS[4], ITEMS[6], ITEMS[0]]


def test_new_items_come_in_order_of_worth():
    assert asked(Picker(WORTH, {}), 10) == ITEMS


def test_a_miss_returns_a_few_questions_later():
    order = asked(Picker(WORTH, {}), 8, wrong=[0])
    assert [n for n, item in enumerate(order) if item == ITEMS[0]] == [0, RETRY_AFTER + 1]


def test_changed_cells_come_first_then_due_ones_then_new_ones():
    memories = {
        ITEMS[0]: review(None, True, 1, NOON - 60),
        ITEMS[7]: review(None, True, 9, NOON - 90 * DAY),
    }
    assert asked(Picker(WORTH, memories, [ITEMS[9].spot]), 3) == [ITEMS[9], ITEMS[7], ITEMS[1]]


def test_a_course_of_one_item_still_fills_a_sitting():
    assert asked(Picker({ITEMS[0]: 1.0}, {}), 3, wrong=[1]) == [ITEMS[0]] * 3


def test_a_cell_is_known_as_well_as_its_weakest_answer():
    spot = Spot(Row.SOFT_18, 4)
    double, stand = items = Item(spot, "double"), Item(spot, "stand")
    known, missed = review(None, True, 1, NOON), review(None, False, 1, NOON)
    levels = [
        mastery(items, memories, NOON + 1)[spot]
        for memories in ({}, {double: known}, {double: known, stand: missed})
    ]
    assert levels == [Mastery.UNSEEN, Mastery.LEARNING, Mastery.MISSED]
