"""Charts at tables with early surrender, `OBO`, `D3` or a Charlie."""

import json

import pytest

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.state import Phase
from blackjack_tui.i18n import LANGUAGES, use_language
from blackjack_tui.phrases.chart import cell_notes, chart_notes
from blackjack_tui.readers.rules import parse_rules
from blackjack_tui.solver.chart import SPOTS, Chart, Spot
from blackjack_tui.solver.rows import Row
from blackjack_tui.solver.views import analyse_view
from tests.support import posed


def surrendered(chart, up):
    return [spot.row for spot in SPOTS if spot.up == up and chart.code(spot)[0] == "R"]


def test_early_surrender_gives_up_more_hands(cache):
    early, tens_only = (cache.chart(parse_rules(table)) for table in ("ES", "ES10"))
    against_ten = ["hard 14", "hard 15", "hard 16", "pair 7", "pair 8"]
    assert surrendered(early, 10) == surrendered(tens_only, 10) == against_ten
    hard = [f"hard {points}" for points in (5, 6, 7, 12, 13, 14, 15, 16, 17)]
    assert surrendered(early, 1) == [*hard, "pair 3", "pair 6", "pair 7", "pair 8"]
    assert surrendered(tens_only, 1) == []


def test_original_bets_only_plays_as_a_hole_card_does(cache):
    peek, obo = (cache.chart(parse_rules(table)) for table in ("PEEK", "OBO"))
    assert obo.differences(peek) == []
    assert obo.player_ev == pytest.approx(peek.player_ev, abs=1e-12)


@pytest.mark.parametrize(
    ("cards", "up", "answer"),
    [
        ("T 4", "T", "surrender"),
        ("T 3", "T", "decline"),
        ("3 3", "A", "surrender"),
        ("2 2", "A", "decline"),
    ],
)
def test_the_chart_and_the_solver_answer_the_early_offer(cache, cards, up, answer):
    rules = parse_rules("ES")
    view = posed(cards, up, rules)._replace(phase=Phase.EARLY)
    found, chart = analyse_view(view), cache.chart(rules)
    assert found.best == chart.move(view) == answer
    assert found.evs == pytest.approx(chart.cell_of(view).evs, abs=0.005)
    assert found.evs[Move.SURRENDER] == -0.5 and found.dealer["blackjack"] > 0.07


@pytest.mark.parametrize(
    ("table", "cards", "up", "split", "move"),
    [
        ("5CC", "T 4", "5", False, "stand"),
        ("5CC", "2 3 4 5", "5", False, "hit"),
        ("5CC", "2 3 4 5", "5", True, "stand"),
        ("5CC", "A 2 3 4", "6", False, "hit"),
        ("5CC", "3 A", "6", False, "hit"),
        ("5CC", "3 A", "6", True, "double"),
        ("6CC", "2 3 4 5", "5", False, "stand"),
        ("6CC", "2 2 3 3 4", "5", False, "hit"),
        ("D3", "2 4 5", "6", False, "double"),
        ("5CC D3", "A 2 3 4", "T", False, "double"),
    ],
)
def test_the_play_goes_by_the_number_of_cards(cache, table, cards, up, split, move):
    rules = parse_rules(table)
    view = posed(cards, up, rules, split=split)
    if split:
        (seat,) = view.seats
        view = view._replace(seats=(seat._replace(hands=seat.hands * 2),), hand=1)
    assert cache.chart(rules).move(view) == analyse_view(view).best == move


def test_a_charlie_chart_shows_its_changes_and_survives_the_cache(cache):
    chart = cache.chart(parse_rules("5CC"))
    codes = [
        chart.code(Spot(row, 4)) for row in (Row.HARD_12, Row.HARD_14, Row.HARD_18, Row.SOFT_18)
    ]
    assert codes == ["S3", "S4", "S", "Ds3"]
    assert Spot(Row.HARD_14, 4) in chart.differences(cache.chart(parse_rules("6D")))
    assert Chart.from_plain(json.loads(json.dumps(chart.plain()))) == chart


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("table", "count"),
    [("house", 0), ("ES", 1), ("ES10", 1), ("ES10 LS", 1), ("5CC", 2), ("5CC D3", 3)],
)
def test_notes_appear_only_with_their_rule(cache, language, table, count):
    use_language(language)
    rules = parse_rules(table)
    chart = cache.chart(rules)
    assert len(chart_notes(rules, chart)) == count
    notes = [note for spot in SPOTS for note in cell_notes(rules, chart, spot)]
    assert bool(notes) == bool(count)
