"""The rarer rules through the table, the coach, the records, the drills and the commands."""

from random import Random

import pytest

from blackjack_tui.counting.systems import HI_LO
from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.legal import legal_moves
from blackjack_tui.files import find_data_paths
from blackjack_tui.i18n import LANGUAGES, use_language
from blackjack_tui.phrases.play import coach_remarks, round_notices
from blackjack_tui.readers.rules import parse_rules
from blackjack_tui.solver.chart import SPOTS
from blackjack_tui.solver.views import analyse_view
from blackjack_tui.strategy.advice import StrategyOptions, strategy_for
from blackjack_tui.training.questions import ChartQuestions, IndexQuestions
from tests.driver import seated
from tests.support import deal, decide

pytestmark = pytest.mark.slow
TABLES = ["ES 5CC 7:5", "ES10 LS D3 D8 6CC", "ES10 OBO D11 2:1", "ES ENHC D3 7CC"]
every_table = pytest.mark.parametrize("table", TABLES)


@every_table
def test_the_coach_has_words_for_any_play_and_the_records_add_up(sit, run, table):
    session, rng = sit(rules=table, bots=2), Random(1)
    flow = session.flow
    for _ in range(25):
        deal(session)
        while flow.table.in_round:
            legal = legal_moves(flow.table.view)
            decide(session, rng.choice([*legal, *[Move.HIT] * 3 * (Move.HIT in legal)]))
            for language in LANGUAGES:
                use_language(language)
                assert all(words for words, _ in (*round_notices(flow), *coach_remarks(flow)))
                assert coach_remarks(flow)
    rounds = run("history", "--json").json
    assert len(rounds) == 25 and {played["rules"] for played in rounds} == {str(parse_rules(table))}
    stats = run("stats", "--json").json
    assert stats["chips"] == pytest.approx(1000 + sum(played["net"] for played in rounds))
    assert stats["decisions"] == sum(len(played["decisions"]) for played in rounds)


@every_table
def test_a_drill_asks_only_what_the_solver_agrees_with(cache, table):
    rules, rng = parse_rules(table), Random(1)
    course = ChartQuestions(rules, cache.chart(rules), SPOTS)
    for item in course.importance:
        question = course.ask(item, rng)
        evs = analyse_view(question.view).evs if item.spot.up in (1, 5) else None
        assert question.answer in legal_moves(question.view)
        assert evs is None or evs[question.answer] > max(evs.values()) - 0.01, question


def test_index_plays_are_drilled_at_a_table_with_every_kind_of_rule(cache):
    strategy = strategy_for(StrategyOptions(parse_rules(TABLES[0]), HI_LO), cache)
    course, rng = IndexQuestions(strategy, SPOTS), Random(1)
    questions = [course.ask(item, rng) for item in course.importance for _ in range(5)]
    assert any(question.answer is Move.SURRENDER for question in questions)
    for question in questions:
        assert strategy.ruling(question.view, question.true_count)[0] is question.answer


@every_table
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_commands_know_the_table(run, home, cache_dir, table, language):
    home.mkdir(exist_ok=True)
    find_data_paths(str(home)).cache.symlink_to(cache_dir)
    for command in ("edge", "chart", "chart --format html", "patterns", "ev T,4 T", "ev 2,3,4,5 5"):
        printed = run(*command.split(), "--rules", table, "--lang", language)
        assert (printed.status, printed.err) == (0, "") and str(parse_rules(table)) in printed.out


@pytest.mark.parametrize(("key", "chips"), [("r", 995), ("y", 995), ("n", 990)])
async def test_early_surrender_is_asked_before_the_dealers_blackjack(sit, key, chips):
    async with seated(sit("T K 5 A", rules="ES10")) as game:
        assert game.shows("Surrender now", "Play on")
        await game.press(key)
        assert game.shows("Blackjack", f"Chips {chips}")


async def test_an_early_offer_is_still_open_after_a_restart(sit):
    deal(sit("T A 5 9", rules="ES"))
    async with seated(sit(rules="ES")) as game:
        assert game.shows("Surrender now")
        await game.click("Play on")
        assert game.shows("Insurance?")
