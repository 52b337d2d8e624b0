import pytest

from blackjack_tui.engine.actions import MOVE_KEYS
from blackjack_tui.engine.rules import HOUSE
from blackjack_tui.i18n import LANGUAGES, use_language
from blackjack_tui.phrases.course import pause_remarks
from blackjack_tui.readers.rules import parse_rules
from blackjack_tui.store.settings import Settings
from blackjack_tui.training.first_lesson import BETS, CLOSING, opening, pauses, rounds_for
from blackjack_tui.ui.art.text import wrap
from blackjack_tui.ui.routes import Route
from tests.driver import launch
from tests.training.pupil import finish


async def test_the_first_lesson_from_the_lobby(sit):
    async with launch(session := sit()) as game:
        await game.press("e", "enter")
        assert game.shows("Every round starts with a bet")
        await game.click("Bet 20")
        assert game.shows("Card values", "▶ 19", "Press s to stand")
        await game.press("h")
        assert game.shows("Not this time", "▶ 19")
        await game.wait(600)
        await game.click("Stand")
        assert game.shows("Win +20")
        lesson = game.app.screen.drill
        while lesson.pause != CLOSING[-1]:
            await game.press(MOVE_KEYS.get(lesson.pause.move, "enter"))
        assert game.shows("15 seconds a decision", "w for the reason")
        await game.press("enter")
        assert game.shows("Where will you play?", "▶ 0 I don't know")
        await game.press("escape")
        assert game.shows("Lesson 1 is done", "▶ 2", "1/9")
        assert session.table.chips == 100_000


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("rules", [HOUSE, parse_rules("6D H17 6:5")])
async def test_every_word_of_the_first_lesson_fits_under_the_cards(sit, language, rules):
    async with launch(sit()):
        use_language(language)
        every = [pause for stacked in rounds_for(rules) for pause in pauses(stacked, rules)]
        for pause in (opening(rules), *every, *CLOSING):
            said = pause_remarks(pause, Settings(rules=rules), BETS[0])
            assert sum(len(wrap(remark.words, 78)) for remark in said) <= 6, pause[:2]


async def test_a_key_during_the_deal_only_finishes_it(sit):
    async with launch(sit(speed="slow"), Route.LEARN) as game:
        await game.press("1", "1")
        await game.press("s", gap=0.1)
        assert game.shows("▶ 19", "Press s to stand")


async def test_a_pattern_is_shown_tried_and_then_asked_from_memory(sit):
    async with launch(sit(), Route.LEARN) as game:
        await game.press("2")
        assert game.shows("Four cards in thirteen", "weak", "strong")
        await game.press("enter")
        assert game.shows("A new pattern", "Hard 17 or more", "Press s to stand")
        await game.press("w")
        assert game.shows("How the dealer finishes")
        await game.press("escape", "s")
        assert game.shows("✓ Stand was right")
        await game.wait(60)
        assert game.shows("Your turn", "Hard 17 or more") and not game.shows("Press s")
        await game.press("escape")
        assert game.shows("resume")
        await game.press("enter")
        assert game.shows("Your turn", "0 of 4 learnt")
        lesson = game.app.screen.drill
        finish(lesson, stop=14)
        await game.press(MOVE_KEYS[lesson.ask().answer], "enter")
        assert game.shows("Now from memory") and not game.shows("otherwise")
        await game.press("x")
        assert game.shows("skipped", "▶ 1")


def test_learn_needs_a_terminal(run):
    assert "terminal" in run("learn").refusal
