from random import Random

import pytest

from blackjack_tui.counting.systems import HI_LO
from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.legal import legal_moves
from blackjack_tui.engine.rules import HOUSE, PRESETS
from blackjack_tui.solver.chart import INSURANCE, SPOTS, Spot, spot_of
from blackjack_tui.solver.rows import Row
from blackjack_tui.store.review_schedule import ReviewItem
from blackjack_tui.strategy.advice import Strategy, StrategyOptions
from blackjack_tui.strategy.patterns import cost_of_not_knowing
from blackjack_tui.training.questions import ChartQuestions, IndexQuestions, spots_for


def course_for(cache, rules=HOUSE, topics=()):
    chart = cache.chart(rules)
    return ChartQuestions(rules, chart, spots_for(chart, topics))


@pytest.mark.parametrize("preset", PRESETS)
def test_every_cell_is_asked_with_a_hand_that_belongs_to_it(cache, preset):
    course, rng = course_for(cache, PRESETS[preset]), Random(1)
    assert {item.spot for item in course.importance} == {*SPOTS, INSURANCE}
    for item in [*course.importance] * 2:
        _, view, answer, _, _ = course.ask(item, rng)
        assert (spot_of(view, legal_moves(view)), answer) == item
        assert not view.active.blackjack
        assert item.spot == INSURANCE or view.active.pair == (item.spot.section == "pair")


@pytest.mark.parametrize(
    "item",
    [ReviewItem(Spot(Row.SOFT_18, 4), Move.STAND), ReviewItem(Spot(Row.HARD_16, 10), Move.HIT)],
)
def test_a_fallback_is_asked_with_three_cards_or_more(cache, item):
    assert len(course_for(cache).ask(item, Random(1)).view.active.cards) > 2


def test_topics_narrow_the_course(cache):
    spots = {item.spot for item in course_for(cache, topics=("soft", "surrender")).importance}
    others = {spot for spot in spots if spot.section != "soft"}
    assert len(spots - others) == 80
    assert others == {("hard 15", 10), ("hard 16", 9), ("hard 16", 10), ("hard 16", 1)}


def test_a_common_close_call_is_worth_more_than_a_rare_or_an_obvious_hand(cache):
    importance = course_for(cache).importance
    close = importance[ReviewItem(Spot(Row.HARD_14, 10), Move.HIT)]
    assert close > 5 * importance[ReviewItem(Spot(Row.PAIR_3, 7), Move.SPLIT)]
    assert close > 5 * importance[ReviewItem(Spot(Row.HARD_19, 6), Move.STAND)]


def test_a_short_exam_has_the_most_valuable_cells(cache):
    chart = cache.chart(HOUSE)
    asked = {case.spot for case in course_for(cache).most_valuable(spots_for(chart), 30)}
    least = min(cost_of_not_knowing(chart, [spot]) for spot in asked)
    assert len(asked) == 30 and all(
        cost_of_not_knowing(chart, [spot]) <= least for spot in set(SPOTS) - asked
    )


@pytest.mark.slow
def test_deviations_are_asked_on_both_sides_of_their_index(cache):
    chart, indices, rng = cache.chart(HOUSE), cache.indices(HOUSE, HI_LO.tags), Random(1)
    strategy = Strategy(StrategyOptions(HOUSE, HI_LO), chart, indices)
    course = IndexQuestions(strategy, spots_for(chart))
    assert list(course.importance.values()) == sorted(course.importance.values(), reverse=True)
    for item in course.importance:
        asked = [course.ask(item, rng) for _ in range(25)]
        play = asked[0].play
        assert {question.answer for question in asked} == {play.below, play.at_or_above}
        for question in asked:
            at_table, _ = strategy.ruling(question.view, question.true_count)
            assert question.answer is at_table
