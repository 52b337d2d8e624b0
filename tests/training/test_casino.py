"""The counter's casino test. The benchmark has many more sittings, and each player's true win."""

import re
from collections import Counter
from itertools import pairwise
from statistics import mean

import pytest

from blackjack_tui.engine.cards import DECK
from blackjack_tui.engine.money import CHIP
from blackjack_tui.errors import UserError
from blackjack_tui.phrases.casino_test import advice_words, win_words
from blackjack_tui.store.training_log import results
from tests.training.counters import FIRST_COUNTERS, GAMES, PLAN, Perfect, casino_test, take_test


@pytest.fixture
def counting(sit):
    return lambda game="playing all", **more: sit(**PLAN | GAMES[game] | more)


@pytest.mark.parametrize("game", ["playing all", pytest.param("KO", marks=pytest.mark.slow)])
def test_a_perfect_counter_keeps_the_whole_win(counting, game):
    session = counting(game)
    test = take_test(session, Perfect)
    (stored,) = results(session.db)
    assert (stored["verdict"], stored["kept"], stored["drill_next"]) == ("ready", 1, None)
    assert test.evidence.seconds <= 26 * 60
    assert (session.table.chips, session.table.round) == (20_000 * CHIP, 1)


@pytest.mark.parametrize(
    ("name", "verdict", "kept", "weakest"),
    [
        ("slips by 1 once in 100 cards", "ready", (0.9, 1.05), None),
        ("bets flat", "not yet", (-0.47, -0.27), "bets"),
        ("never bets over 100", "not yet", (0.05, 0.45), "bets"),
        ("sees half a deck too many", "not yet", (0.45, 0.75), "true_count"),
        ("makes no index plays", "not yet", (0.5, 0.8), "index_plays"),
        ("never divides", "not yet", (1, 3), "true_count"),
    ],
)
@pytest.mark.slow
def test_errors_are_priced_by_what_they_cost(counting, name, verdict, kept, weakest):
    report = take_test(counting(), FIRST_COUNTERS[name]).report
    assert (report.verdict, report.weakest) == (verdict, weakest)
    assert kept[0] < report.kept < kept[1]
    assert all(score.passed for score in report.skills.values()) == (verdict == "ready")


@pytest.mark.slow
def test_missed_index_plays_cost_what_they_gain_in_a_small_shoe(counting):
    """Over honest shoes, this counter keeps 75%."""
    report = take_test(counting("two decks"), FIRST_COUNTERS["makes no index plays"]).report
    assert report.kept == pytest.approx(0.75, abs=0.05)


def chance_of(cards, shoe):
    """Give the exact chance that these values come next from the shoe."""
    left, chance = Counter(card.value for card in shoe), 1.0
    for card in cards:
        chance *= left[card.value] / left.total()
        left[card.value] -= 1
    return chance


@pytest.mark.slow
def test_drawn_hands_are_weighed_by_their_true_chance_even_in_a_small_shoe(counting):
    """A hand's own shoe is sure to hold its cards, so the truth is taken from the next hand's."""
    test, full = casino_test(counting("two decks")), Counter(DECK * 2)
    hands = [test._draw.hand_to_play(number)[0] for number in range(5000)]
    truth = mean(
        chance_of(hand.face_up, (full - Counter(other.seen[: other.discards])).elements())
        / chance_of(hand.face_up, full.elements())
        for hand, other in pairwise(hands)
    )
    assert mean(map(test._estimator._likelihood, hands)) == pytest.approx(truth, abs=0.025)


def test_a_steady_bias_is_named_and_the_win_is_said_in_money(counting):
    report = take_test(counting(), FIRST_COUNTERS["sees half a deck too many"]).report
    assert "half a deck too many" in advice_words(report)[0]
    assert re.match(
        r"You would win about \d+ of the plan's \d+ an hour, with a risk", win_words(report)
    )


@pytest.mark.slow
def test_it_resumes_after_quitting_and_is_stored_once(counting):
    begun = take_test(counting(), Perfect, stop=90).evidence
    session = counting()
    assert results(session.db) == []
    assert casino_test(session).evidence.running_counts == begun.running_counts != []
    assert take_test(session, Perfect).report.verdict == "ready"
    assert len(results(session.db)) == 1 and casino_test(session).evidence.seconds == 0


def test_ending_early_gives_no_verdict(counting):
    test = take_test(counting(), Perfect, stop=120)
    test.end()
    assert test.report.verdict == "too few hands to say"


def test_a_given_number_of_shoes_is_the_whole_test(counting):
    test = casino_test(counting(), shoes=1)
    Perfect(test.plan, test.run.strategy).take(test)
    assert (test.over, test.evidence.shoes, test.evidence.hands_drawn) == (True, 1, 0)


@pytest.mark.slow
def test_whoever_never_leaves_loses_most_of_a_plan_that_does(counting):
    report = take_test(counting("leaving"), FIRST_COUNTERS["never leaves"]).report
    assert report.verdict == "not yet" and 0.1 < report.kept < 0.5
    assert "You stay when the plan is to leave." in advice_words(report)


def test_a_plan_with_no_exit_may_not_leave_and_a_machine_has_no_test(counting):
    with pytest.raises(UserError, match="no_leaving"):
        casino_test(counting()).take_fresh_shoe()
    with pytest.raises(UserError, match="machine"):
        casino_test(counting(rules="6D CSM"))


@pytest.mark.slow
def test_whoever_misses_a_third_of_the_cards_fails_on_the_running_count(counting):
    kind = FIRST_COUNTERS["misses 1 card in 3"]
    reports = [take_test(counting(practice=True), kind, seed).report for seed in range(4)]
    failed = [report.weakest for report in reports if report.verdict == "not yet"]
    assert len(failed) == 4 and set(failed) == {"running_count"}
