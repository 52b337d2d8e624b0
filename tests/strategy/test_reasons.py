import re
from functools import cache as once
from random import Random

import pytest
from rich.cells import cell_len

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.cards import DECK
from blackjack_tui.engine.rules import HOUSE
from blackjack_tui.i18n import LANGUAGES, t, use_language
from blackjack_tui.phrases.coach import (
    held_back_words,
    hint_words,
    reason_words,
    teaching,
    verdict_words,
)
from blackjack_tui.readers.rules import parse_rules
from blackjack_tui.solver.views import analyse_view
from blackjack_tui.strategy.advice import Strategy, StrategyOptions, advise
from blackjack_tui.strategy.reasons import Argument, reason_for
from blackjack_tui.strategy.verdict import judge
from blackjack_tui.training.questions import ChartQuestions, spots_for
from blackjack_tui.ui.art.text import wrap
from tests.support import posed

NAMES = ["house", "european", "house 5CC", "6D H17 ES", "2D OBO D8 NDAS", "1D H17 LS"]
TABLES = [pytest.param(table, marks=pytest.mark.slow) for table in NAMES]
ARGUES_FOR = {
    "double": {Move.DOUBLE},
    "split": {Move.SPLIT},
    "stand": {Move.STAND},
    "hit": {Move.HIT},
    "surrender": {Move.SURRENDER},
    "no": {Move.DECLINE, Move.HIT},
    "charlie": {Move.HIT, Move.DOUBLE},
    "keep": {Move.HIT, Move.STAND, Move.DOUBLE},
}
CLAIMS = {
    Argument.SURRENDER: lambda r: r.rival_value < -0.5,
    Argument.PLAY_ON_AHEAD: lambda r: r.value >= 0,
    Argument.PLAY_ON_BEHIND: lambda r: -0.5 < r.value < 0,
    Argument.SPLIT_TO_ESCAPE: lambda r: r.rival_value < r.value < 0,
    Argument.SPLIT_TO_ATTACK: lambda r: r.value > 0 and 2 <= r.up <= 6,
    Argument.SPLIT_TO_IMPROVE: lambda r: r.value > 0,
    Argument.KEEP_LOSER: lambda r: r.rival_value < r.value < 0,
    Argument.DOUBLE_AHEAD: lambda r: r.value > 0,
    Argument.DOUBLE_SOFT: lambda r: r.value > 0 and r.bust < 1e-9,
    Argument.DOUBLE_WEAK_DEALER: lambda r: r.value > 0 and 2 <= r.up <= 6,
    Argument.STAND_WEAK_DEALER: lambda r: 2 <= r.up <= 6,
    Argument.STAND_OWN_RISK: lambda r: r.dealer_bust > r.break_even,
    Argument.HIT_OWN_RISK: lambda r: r.dealer_bust < r.break_even,
    Argument.HIT_STRONG_DEALER: lambda r: not 2 <= r.up <= 6,
    Argument.HIT_NOT_SURRENDER: lambda r: not 2 <= r.up <= 6 and -0.5 < r.value < 0,
    Argument.STAND_NOT_SURRENDER: lambda r: r.wins >= r.loses,
    Argument.HIT_FREELY: lambda r: r.bust < 1e-9,
    Argument.HIT_NO_DOUBLE: lambda r: r.bust < 1e-9,
    Argument.HIT_AHEAD_NOT_DOUBLE: lambda r: r.value > r.rival_value >= 0,
    Argument.HIT_BEHIND_NOT_DOUBLE: lambda r: r.rival_value < 0,
}
"""What the words of each argument take for granted."""


def advice_on(view, chart):
    return advise(view, analyse_view(view), Strategy(StrategyOptions(view.rules), chart))


@once
def every_choice(cache, table):
    """Each legal move, in each cell of the chart."""
    rules, rng = parse_rules(table), Random(1)
    chart = cache.chart(rules)
    course = ChartQuestions(rules, chart, spots_for(chart))
    cells = [advice_on(course.ask(item, rng).view, chart) for item in course.importance]
    return [(advice, move) for advice in cells for move in advice.analysis.evs]


@pytest.mark.parametrize("table", TABLES)
def test_a_reason_sets_the_right_move_against_its_rival_and_claims_only_what_holds(cache, table):
    for advice, played in every_choice(cache, table):
        reason, evs = reason_for(advice, played), advice.analysis.evs
        rival = reason.rival
        assert reason.move is advice.right_move is not rival and rival in evs
        assert played in (reason.move, rival)
        assert (reason.argument is Argument.BOTH_RIGHT) != judge(advice, rival).wrong
        assert reason.argument is Argument.BOTH_RIGHT or reason.margin > 0
        assert reason.move in ARGUES_FOR.get(reason.argument.split("_")[0], {reason.move}), reason
        assert reason.argument not in CLAIMS or CLAIMS[reason.argument](reason), reason


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("table", TABLES)
def test_a_reason_names_both_moves_in_two_lines_under_a_pattern_of_one(cache, table, language):
    use_language(language)
    for advice, played in every_choice(cache, table):
        pattern, short = teaching(advice, played)
        words = reason_words(reason_for(advice, played))
        assert cell_len(short) <= 78, short
        assert cell_len(f"✓ {verdict_words(advice, played)}") <= 78
        assert cell_len(pattern) <= 78 or table != "house", pattern
        assert cell_len(words) < 140 or len(wrap(words, 78)) <= 2, words
        for move in {advice.right_move, played} - {Move.DECLINE}:
            assert t(f"doing.{move}") in words.lower()
        assert language == "en" or not re.search("[a-z]", pattern + short + words)


@pytest.mark.slow
def test_a_reason_claims_only_what_holds_deep_in_a_single_deck(cache):
    rules, rng = parse_rules("1D H17 DAS LS"), Random(1)
    for _ in range(300):
        first, second, up, *seen = (card.face for card in rng.sample(DECK, 30))
        view = posed(f"{first} {second}", up, rules, " ".join(seen))
        advice = advice_on(view, cache.chart(rules))
        for played in advice.analysis.evs:
            reason = reason_for(advice, played)
            assert reason.argument not in CLAIMS or CLAIMS[reason.argument](reason), reason


def test_with_every_card_seen_a_reason_goes_by_the_discards(cache):
    rules = parse_rules("1D ENHC 90%")
    reason = reason_for(advice_on(posed("6 5", "6", rules)._replace(seen=DECK), cache.chart(rules)))
    # Of the 49 discards, 16 are tens, and 12 more make 18 or better.
    assert (reason.tens, reason.improves) == pytest.approx((16 / 49, 28 / 49))


@pytest.mark.parametrize(
    ("cards", "up", "played", "words"),
    [
        ("T 6", "6", None, "busts 42% of the time, and a hit busts you 61%"),
        ("T 4", "T", "stand", "a strong 10 busts just 23%"),
        ("T 2", "3", None, "own risk of busting is 31%, so waiting pays only if the dealer busts"),
        ("T 3", "2", None, "own risk of busting is 39%, so waiting pays if the dealer busts"),
        ("6 5", "6", None, "one card gives you 18 or more 54% of the time"),
        ("A 4", "3", None, "Hitting beats doubling"),
        ("A 4", "3", "stand", "Hitting beats standing"),
        ("5 3", "6", None, "Hitting beats doubling: a hit lets you draw again"),
        ("A 3 4", "5", None, "you cannot double this hand"),
        ("A 7", "9", None, "against the 9, soft 18 loses 53% of the time"),
        ("8 8", "T", "hit", "hitting loses 54% of the bet"),
        ("T 9", "6", None, "Standing beats hitting: 19 already wins"),
        ("T T", "6", None, "20 already wins 80% of the time"),
        ("T 6", "T", None, "hitting loses 53% of the bet on average"),
        ("9 3", "4", None, "Standing narrowly beats hitting"),
        ("8 7", "T", None, "Surrender is the rule, and here hitting counts as right too."),
    ],
)
def test_each_kind_of_play_has_its_own_reason(cache, cards, up, played, words):
    advice = advice_on(posed(cards, up), cache.chart(HOUSE))
    assert words in reason_words(reason_for(advice, played and Move(played)))


@pytest.mark.parametrize(
    ("cards", "up", "played", "words"),
    [
        ("T 6", "6", "hit", "A 6 busts 42% of the time. Let the dealer take the risk."),
        ("T 4", "8", "stand", "An 8 busts only 24% of the time, so you need a better hand."),
        ("4 3", "T", None, "No card can bust 7, so take one."),
        ("T 8", "7", None, "18 is good enough. Another card busts you 77% of the time."),
        ("T 8", "7", "surrender", "18 wins 63% of the time. That is far too good to give up."),
        ("6 5", "T", "hit", "You are likelier to win, so double the bet."),
    ],
)
def test_the_short_reason_answers_the_move_made_or_the_tempting_one(
    cache, cards, up, played, words
):
    advice = advice_on(posed(cards, up), cache.chart(HOUSE))
    assert teaching(advice, played and Move(played))[1] == words


def test_surrender_is_answered_unasked_only_where_it_is_a_close_call(cache):
    for advice, _ in every_choice(cache, "house"):
        reason = reason_for(advice)
        assert reason.rival is not Move.SURRENDER or reason.value < -0.49, reason


def test_a_korean_reason_says_whose_chance_it_gives(cache):
    use_language("ko")
    reason = reason_words(reason_for(advice_on(posed("T 6", "6"), cache.chart(HOUSE))))
    assert "딜러가 6에서 버스트할 확률은 42%, 내가 히트해서 버스트할 확률은 61%" in reason


def test_even_money_is_not_called_insurance(cache):
    advice = advice_on(posed("A K", "A", offer=True), cache.chart(HOUSE))
    reason = reason_words(reason_for(advice))
    assert "104%" in reason and "nsurance" not in reason + verdict_words(advice, Move.EVEN_MONEY)


def test_a_hint_names_every_right_move_and_a_cost_says_on_average(cache):
    advice = advice_on(posed("T 6", "6"), cache.chart(HOUSE))
    assert hint_words(advice) == "Hint: Stand is the right play."
    assert "2.68 chips on average" in held_back_words(advice, Move.HIT)
    either = advice_on(posed("8 7", "T"), cache.chart(HOUSE))
    assert hint_words(either) == "Hint: Surrender is right, and so is Hit."


def test_ev_gives_its_reason_in_english_from_the_cards_seen(run):
    found = run("ev", "T,6", "6", "--json", "--lang", "ko").json
    assert found["pattern"].startswith("Hard 13 to 16") and "42%" in found["reason"]
    rich = run("ev", "T,2", "3", "--rules", "1D", "--seen", "2,2,4,4,5,5,9,9,9", "--json").json
    assert rich["best"] == "stand" and "standing beats hitting" in rich["reason"]


def test_ev_says_why_not_to_split_8s_without_a_hole_card(run):
    reason = run("ev", "8,8", "10", "--rules", "european", "--json").json["reason"]
    assert "splitting is worse still: the dealer may yet have blackjack" in reason


@pytest.mark.parametrize("hand", ["A,K", "7,7,7", "A,5,5"])
def test_ev_explains_a_21(run, hand):
    found = run("ev", hand, "A", "--json").json
    assert found["best"] == "stand" and "No card can improve 21" in found["reason"]
