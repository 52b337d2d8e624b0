"""Whole journeys, by the keys that their players would press."""

import html
import re

import pytest

from blackjack_tui.engine.actions import MOVE_KEYS
from blackjack_tui.phrases.counting import ramp_words
from blackjack_tui.play.preferences import TYPICAL_TABLE, table_in
from blackjack_tui.store.settings_file import load_settings
from blackjack_tui.ui.training.exam import ExamScreen
from tests.driver import launch
from tests.training.examinees import rehearse, take_exam

pytestmark = pytest.mark.slow


def card_text(session):
    page = session.preferences.path.with_name("card.html").read_text("ascii")
    return html.unescape(re.sub(r"<[^>]+>", " ", page))


async def test_a_beginner_gets_ready_for_a_table_that_hits_soft_17(sit, run):
    session, name = sit(), "Typical casino"
    rules = TYPICAL_TABLE.rules
    chart = session.solver.cache.chart(rules)
    async with launch(session) as game:
        await game.press("e", "enter", "x")
        assert game.shows("Where will you play?", "I don't know")
        await game.press("enter")
        assert table_in(session.preferences.settings) == TYPICAL_TABLE and game.shows(name)
        # Doubling 11 against an ace is right only where the dealer hits soft 17.
        await game.press("down")
        assert game.shows("Hard 11: double whenever you can")
        await game.press("2", "enter")
        assert game.app.screen.felt.view.rules == rules
        await game.press("escape", "t")
        assert game.shows(f"Exam · {name}", "stops once it is sure")
        assert game.app.screen.question.rules == rules
        for _ in range(3):
            await game.press(MOVE_KEYS[chart.move(game.app.screen.question)])
        await game.press("escape")
        take_exam(session, stop=115)
        await game.press("t")
        while isinstance(game.app.screen, ExamScreen):
            await game.press(MOVE_KEYS[chart.move(game.app.screen.question)])
        assert game.shows("Passed", name, "at a bet of 15")
        await game.press("enter", "9", "tab")
        assert game.shows("Bring", name)
        await game.press("escape", "r")
        assert game.shows(f"Rehearsal · {name}", "dealer hits soft 17")
        await game.press("escape")
        rehearse(session)
        await game.press("escape")
        assert game.shows(f"Ready for this table: {name}") and not game.shows("lessons done")
        await game.press("p")
        assert game.shows(f"Your card for {name} is saved")
    assert str(rules) in card_text(session) and "Hard 11: double whenever" in card_text(session)
    found = run("stats", "--json").json
    assert found["ready"] and found["exams"][0]["rules"] == str(rules)


async def test_a_counter_enters_nothing_twice(sit):
    session = sit(index_set="classic")
    async with launch(session) as game:
        await game.press("k", "w", "down", "down", "enter")
        await game.type("12000")
        await game.press("up", "up", "v", "r")
        await game.type("2D H17 DAS 25 minimum")
        assert game.shows("Check the table", "assumed")
        await game.press("enter", "b")
        assert game.shows("25–10,000", "1–500", "With 12,000 chips")
        chosen = game.app.screen.games.priced(game.app.screen.game).plan.bets
        assert len(chosen.steps) <= 5 and chosen.steps[0][1].chips == 25
        await game.press("u", "escape", "6")
        assert game.shows("Casino test · Downtown · hi-lo", ramp_words(chosen), "12,000")
        await game.press("enter")
        test = game.app.screen.flow
        assert (test.plan.rules, test.plan.steps) == (chosen.rules, chosen.steps)
        assert game.shows("Bet 25")
        await game.press("l", "escape", "p")
    card = card_text(session)
    assert str(chosen.rules) in card and ramp_words(chosen) in card
    assert "Never take insurance" not in card and "Never split 10s" not in card
    saved = load_settings(session.preferences.path)
    assert (saved.rules, saved.limits, saved.stack) == (chosen.rules, (25, 10_000), 12_000)
