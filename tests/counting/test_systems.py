from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack_tui.counting.systems import HI_LO, SYSTEMS, count_cards, count_of
from blackjack_tui.engine.actions import Deal, Shuffle
from blackjack_tui.engine.cards import DECK
from blackjack_tui.engine.state import Phase
from blackjack_tui.readers.rules import parse_rules
from blackjack_tui.store.settings import KINDS
from blackjack_tui.training.count_drills import TrayQuestion, count_down, judge_tray, read_tray
from tests.engine.random_play import games, steps


@given(games, st.sampled_from(list(SYSTEMS.values())))
def test_the_count_is_the_sum_of_the_tags_shown_since_the_shuffle(game, system):
    cleared, shuffled_since = [], False
    for before, action, after in steps(*game):
        if isinstance(action, Shuffle):
            cleared, shuffled_since = [], before.view.phase is Phase.BETTING
        elif isinstance(action, Deal):
            cleared += [] if shuffled_since else before.view.face_up
            shuffled_since = False
        shown = [] if shuffled_since else [*cleared, *after.view.face_up]
        start = system.first_count(after.view.decks)
        assert count_of(system, after.view).running == start + sum(map(system.tag, shown))


@pytest.mark.parametrize(
    ("name", "start", "end"),
    [(name, 0, 0) for name in ("hi-lo", "hi-opt-1", "hi-opt-2", "omega-2", "zen", "halves")]
    + [("ko", -20, 4), ("red-7", -12, 0)],
)
def test_a_whole_shoe(name, start, end):
    fresh = count_cards(SYSTEMS[name], 6, ())
    assert fresh == (start, 6, None if start else 0)
    assert count_cards(SYSTEMS[name], 6, DECK * 6) == (end, 0, None)


def test_every_system_can_be_chosen():
    assert ("off", *SYSTEMS) == KINDS["count"].steps


def test_a_deck_has_cards_held_back_so_that_answers_vary():
    decks = [count_down(HI_LO, Random(seed)) for seed in range(30)]
    assert all(sorted(deck.shown + deck.held_back) == sorted(DECK) for deck in decks)
    assert all(deck.answer == -HI_LO.sum(deck.held_back) for deck in decks)
    assert len({deck.answer for deck in decks}) > 4


def test_a_true_count_is_rounded_down():
    question = TrayQuestion(6, 104, 10)
    assert [n for n in range(-9, 10) if question.accepts(n)] == [2]
    assert [n for n in range(-9, 10) if TrayQuestion(6, 104, -10).accepts(n)] == [-3]


@pytest.mark.parametrize(
    ("table", "grain", "most"), [("1D 75%", 0.25, 3), ("2D 60%", 0.25, 4), ("6D 75%", 0.5, 9)]
)
def test_a_tray_is_judged_to_the_half_deck_or_the_quarter(table, grain, most):
    marks = [n * grain for n in range(1, most + 1)]
    questions = [judge_tray(parse_rules(table), Random(seed)) for seed in range(99)]
    assert {question.in_tray for question in questions} == set(marks)
    assert all(list(filter(q.accepts_decks, marks)) == [q.in_tray] for q in questions)


@pytest.mark.parametrize("table", ["1D 50%", "1D 90%", "2D 60%", "6D", "8D 50%", "8D 90%"])
def test_no_tray_is_past_the_cut_card(table):
    rules = parse_rules(table)
    for seed in range(99):
        read, judged = read_tray(HI_LO, rules, Random(seed)), judge_tray(rules, Random(seed))
        assert max(read.discards, judged.discards) <= rules.cut_card and read.decks_left >= 0.5
