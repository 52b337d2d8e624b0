import re
from random import Random

import pytest

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.legal import legal_moves
from blackjack_tui.engine.rules import HOUSE, PRESETS
from blackjack_tui.phrases.patterns import pattern_words
from blackjack_tui.readers.rules import parse_rules
from blackjack_tui.solver.chart import INSURANCE, SPOTS, Spot
from blackjack_tui.solver.rows import Row
from blackjack_tui.strategy.patterns import (
    cost_of_not_knowing,
    pattern_for,
    pattern_of,
    patterns_of,
)
from blackjack_tui.training.questions import ChartQuestions

TABLES = [*PRESETS, "1D H17 NDAS LS", "1D S17 DAS LS", "2D H17 DAS LS", "1D ENHC D10 NDAS"]
NEW_RULES = ["house 5CC", "6D ES10 D3 6CC", "6D H17 ES", "2D OBO D8 NDAS"]


def up_cards(text):
    """ "2 to 6, 8 or ace" as card values, with the ace as 11."""
    found = []
    for first, last in re.findall(r"(\d+)(?: to (\d+))?", text.replace("ace", "11")):
        found += range(int(first), int(last or first) + 1)
    return found


def as_read(text, up):
    """The move that someone who read the sentence, up to any bracket, would make."""
    text = text.partition(" (")[0]
    for move, cards in re.findall(r"(hit|stand|double|split) against (.*?)(?=, [a-z])", text):
        if (11 if up == 1 else up) in up_cards(cards):
            return move
    if found := re.match(r"Surrender .* against (.*)|Against (.*), surrender", text):
        assert (11 if up == 1 else up) in up_cards(found[1] or found[2])
        return "surrender"
    return re.search(r"(double)(?= whenever)|(?i:always|otherwise) (\w+)", text)[0].split()[-1]


@pytest.mark.parametrize("table", TABLES + NEW_RULES)
def test_every_cell_is_in_one_pattern_whose_words_give_its_play(cache, table):
    chart = cache.chart(parse_rules(table))
    patterns = patterns_of(chart)
    assert len(patterns) <= (24 if table == "house" else 32)
    assert sorted(s for p in patterns for s in p.spots) == sorted([*SPOTS, INSURANCE])
    for pattern in patterns:
        for spot in set(pattern.spots) - {INSURANCE}:
            assert pattern_of(chart, spot) == pattern
            assert as_read(pattern_words(pattern), spot.up) == chart.cells[spot].move(tuple(Move))


@pytest.mark.parametrize("table", ["house", *NEW_RULES])
def test_the_pattern_shown_for_a_hand_gives_that_hands_play(cache, table):
    rules, rng = parse_rules(table), Random(1)
    course = ChartQuestions(rules, cache.chart(rules), SPOTS)
    for item in course.importance:
        _, view, answer, _, _ = course.ask(item, rng)
        text = pattern_words(pattern_for(course.chart, view))
        read = as_read(text, item.spot.up)
        if read not in legal_moves(view):
            read = text.partition("otherwise ")[2].split()[0]
        assert read == answer == item.answer, (text, item)


def test_the_house_patterns_are_the_ones_that_players_say(cache):
    chart = cache.chart(HOUSE)
    patterns = patterns_of(chart)
    words = [pattern_words(pattern) for pattern in patterns]
    assert words[0].startswith("Hard 13 to 16: stand against 2 to 6, otherwise hit")
    assert {"Always split aces and 8s", "Surrender hard 15 against a 10"} < set(words)
    values = [cost_of_not_knowing(chart, pattern.spots) for pattern in patterns]
    assert values == sorted(values, reverse=True)


@pytest.mark.parametrize("table", ["house", "6D H17 LS", "1D H17 NDAS LS", "6D H17 ES"])
def test_no_pattern_hides_a_surrender(cache, table):
    chart = cache.chart(parse_rules(table))
    for spot in SPOTS:
        if chart.cells[spot].move(tuple(Move)) is Move.SURRENDER:
            played_on = pattern_of(chart, spot, (Move.HIT, Move.STAND))
            exceptions = pattern_words(played_on).partition("(but surrender ")[2]
            parts = (part.split(" against ") for part in exceptions.split(", and "))
            number, up = spot.row.number, 11 if spot.up == 1 else spot.up
            assert any(number in up_cards(hands) and up in up_cards(ups) for hands, ups in parts)


@pytest.mark.parametrize(
    ("row", "up", "words"),
    [
        (Row.HARD_17, 1, "Against an ace, surrender hard 17, or a pair of 8s"),
        (Row.HARD_16, 9, "Surrender hard 16 against 9 to ace (a pair of 8s has its own pattern)"),
        (Row.PAIR_8, 9, "Always split aces and 8s (but surrender 8s against an ace)"),
    ],
)
def test_a_surrender_can_be_read_in_only_one_way(cache, row, up, words):
    chart = cache.chart(parse_rules("6D H17 LS"))
    assert pattern_words(pattern_of(chart, Spot(row, up))) == words


def test_a_hand_that_cannot_surrender_goes_by_its_total(cache):
    chart, spot = cache.chart(HOUSE), Spot(Row.HARD_16, 10)
    assert pattern_of(chart, spot).surrenders
    assert Row.HARD_13 in pattern_of(chart, spot, (Move.HIT, Move.STAND)).rows


@pytest.mark.parametrize(
    ("row", "words"),
    [
        (Row.HARD_4, "Hard 4: always hit"),
        (Row.SOFT_12, "Soft 12: double against a 6, otherwise hit"),
        (Row.HARD_21, "Hard 17 or more: always stand"),
    ],
)
def test_a_hand_off_the_chart_has_a_pattern_too(cache, row, words):
    assert pattern_words(pattern_of(cache.chart(HOUSE), Spot(row, 6))) == words


def test_the_command_spells_cells_as_the_chart_does(run):
    chart, found = run("chart", "--json").json, run("patterns", "--json").json
    cells = [(c["hand"], c["up"], c["play"]) for p in found["patterns"] for c in p["cells"]]
    plays = [(row, up, play) for row, ups in chart["chart"].items() for up, play in ups.items()]
    assert (found["rules"], sorted(cells)) == (chart["rules"], sorted(plays))
    assert "Always split aces and 8s" in run("patterns").out
    assert "A 페어, 8 페어는 항상 스플릿합니다" in run("patterns", "--lang", "ko").out
