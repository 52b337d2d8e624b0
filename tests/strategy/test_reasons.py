from functools import cache as once
from random import Random

import pytest
from rich.cells import cell_len

from blackjack_tui.counting.strategy import Strategy, Terms
from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.cards import DECK
from blackjack_tui.engine.rules import HOUSE, PRESETS
from blackjack_tui.i18n import LANGUAGES, use_language
from blackjack_tui.learning.chart_items import ChartItems, spots_for
from blackjack_tui.phrases.coach import held_words, hint_words, luck_words, verdict_words
from blackjack_tui.phrases.reasons import reason_words, teaching
from blackjack_tui.readers.rules import parse_rules
from blackjack_tui.solver.views import analyse_view
from blackjack_tui.strategy.advice import advise
from blackjack_tui.strategy.reasons import CLOSE, reason_for
from tests.support import posed

TABLES = [*PRESETS, "house 5CC", "6D ES10 D3 6CC", "6D H17 ES", "2D OBO D8 NDAS", "1D H17 LS"]
ARGUES_FOR = {
    "double": {Move.DOUBLE},
    "split": {Move.SPLIT},
    "stand": {Move.STAND},
    "hit": {Move.HIT},
    "surrender": {Move.SURRENDER},
    "no": {Move.DECLINE},
    "charlie": {Move.HIT, Move.DOUBLE},
    "keep": {Move.HIT, Move.STAND, Move.DOUBLE},
}


def advice_on(view, chart):
    return advise(view, analyse_view(view), Strategy(Terms(view.rules), chart))


@once
def every_cell(cache, table):
    rules, rng = parse_rules(table), Random(1)
    chart = cache.chart(rules)
    course = ChartItems(rules, chart, spots_for(chart))
    return chart, [advice_on(course.ask(item, rng).view, chart) for item in course.worth]


@pytest.mark.parametrize("table", TABLES)
def test_no_reason_argues_for_a_move_that_the_numbers_reject(cache, table):
    chart, cells = every_cell(cache, table)
    for advice in cells:
        evs = advice.analysis.evs
        reason = reason_for(advice.view, advice.analysis, chart, advice.right_move)
        best, second = sorted(evs.values(), reverse=True)[:2]
        assert evs[reason.move] == best and reason.margin >= 0
        kind = reason.argument.split("_")[0]
        assert reason.move in ARGUES_FOR.get(kind, {reason.move}), reason
        assert ("exception" in reason.argument) == (evs[advice.right_move] < best)
        assert kind in ("close", "no", "exception") or best - second >= CLOSE
        if kind == "double" and "barring" not in reason.argument:
            assert reason.value > 0
        if reason.argument == "split_to_escape":
            assert reason.rival_value < reason.value < 0


def test_with_every_card_seen_a_reason_goes_by_the_discards(cache):
    rules = parse_rules("1D ENHC 90%")
    view = posed("6 5", "6", rules)._replace(seen=DECK)
    reason = reason_for(view, analyse_view(view), cache.chart(rules))
    # Of the 49 discards, 16 are tens, and 12 more make 18 or better.
    assert (reason.tens, reason.improves) == pytest.approx((16 / 49, 28 / 49))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("table", TABLES)
def test_verdict_pattern_and_reason_each_fit_a_line(cache, table, language):
    _, cells = every_cell(cache, table)
    use_language(language)
    lines = {line for advice in cells for line in teaching(advice)}
    lines |= {f"✓ {verdict_words(a, move)}" for a in cells for move in a.analysis.evs}
    assert [line for line in lines if cell_len(line) > 78] == []


@pytest.mark.parametrize(
    ("cards", "up", "words"),
    [
        ("T 6", "6", "The dealer's 6 busts 42% of the time and a hit busts you 61%"),
        ("T 4", "T", "The dealer's 10 busts only 23% of the time"),
        ("T 2", "2", "too seldom (35%), and only 31% of cards bust you"),
        ("6 5", "6", "One card gives you 18 or more 54% of the time"),
        ("A 6", "5", "no card can bust you, so double"),
        ("A 3 4", "5", "You cannot double this hand"),
        ("A 7", "9", "Against the 9, soft 18 loses 53% of the time"),
        ("7 7", "6", "Split to attack"),
        ("8 8", "T", "Split to escape"),
        ("T T", "6", "20 already wins 80% of the time"),
        ("T 6", "T", "Playing on loses 53% of the bet on average"),
        ("9 3", "4", "A close call: standing beats hitting"),
        ("4 5 7", "T", "A close exception: with these cards standing beats hitting"),
    ],
)
def test_each_kind_of_play_has_its_own_reason(cache, cards, up, words):
    chart = cache.chart(HOUSE)
    assert words in teaching(advice_on(posed(cards, up), chart))[1]


def test_even_money_is_not_called_insurance(cache):
    chart = cache.chart(HOUSE)
    advice = advice_on(posed("A K", "A", offer=True), chart)
    reason = reason_words(reason_for(advice.view, advice.analysis, chart))
    assert "104%" in reason and "nsurance" not in reason + verdict_words(advice, Move.EVEN_MONEY)


def test_a_hint_names_the_move_and_a_cost_says_on_average(cache):
    advice = advice_on(posed("T 6", "6"), cache.chart(HOUSE))
    assert "Stand" in hint_words(advice)
    assert "2.68 chips on average" in held_words(advice, Move.HIT)


def test_luck_is_named_only_when_the_result_belies_the_play():
    said = [luck_words(right, net) for right in (True, False) for net in (-10, 0, 10)]
    assert said == ["Right play, bad luck.", "", "", "", "", "Wrong play, good luck."]


def test_ev_gives_its_reason_in_english_from_the_cards_seen(run):
    found = run("ev", "T,6", "6", "--json", "--lang", "ko").json
    assert found["pattern"].startswith("Hard 13 to 16") and "42%" in found["reason"]
    rich = run("ev", "T,2", "3", "--rules", "1D", "--seen", "2,2,4,4,5,5,9,9,9", "--json").json
    assert rich["best"] == "stand" and "standing beats hitting" in rich["reason"]
    assert "21" in run("ev", "A,K", "6", "--json").json["reason"]
