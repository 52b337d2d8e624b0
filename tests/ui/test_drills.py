from datetime import date

import pytest

from blackjack_tui.engine.actions import MOVE_KEYS
from blackjack_tui.engine.legal import legal_moves
from blackjack_tui.i18n import t
from blackjack_tui.solver.chart import Spot
from blackjack_tui.solver.rows import Row
from blackjack_tui.strategy.patterns import neighbouring_cells
from blackjack_tui.training.drill_plan import REHEARSAL, DrillKind, DrillPlan
from blackjack_tui.ui.routes import DailyShoe, Route
from tests.driver import launch


async def answer(game, right=True):
    question = game.app.screen.drill.question
    wrong = next(move for move in legal_moves(question.view) if move is not question.answer)
    await game.press(MOVE_KEYS[question.answer if right else wrong])
    await game.wait(1)
    return question


async def test_a_sitting_from_the_lobby_to_its_summary(sit):
    async with launch(sit(drill_length=6)) as game:
        await game.press("d", "enter")
        missed = await answer(game, right=False)
        assert game.shows("was better", "on average", "1/6", "▶", "Enter Go on")
        await game.press("enter")
        asked = [(await answer(game)).item for _ in range(5)]
        assert asked[3].spot in neighbouring_cells(missed.item.spot)
        assert game.shows("5 of 6 right", "Median time", "Misses", "of the 22 patterns")
        await game.press("enter")
        assert game.shows("0/6")


async def test_a_verdict_has_its_pattern_and_reason_and_goes_with_its_hand(sit):
    async with launch(sit(), DrillPlan(spots=(Spot(Row.HARD_16, 6),))) as game:
        await game.press("w")
        assert game.shows("no decision to explain")
        await game.press("s")
        assert game.shows("✓ Stand was right", "Hard 13 to 16", "busts 42% of the time")
        await game.wait(1)
        assert not game.shows("✓") and not game.shows("Hard 13") and game.shows("H Hit")
        await game.press("w")
        assert game.shows("Last decision", "How the dealer finishes")


async def test_a_verdict_waits_while_it_is_being_looked_into(sit):
    async with launch(sit(), DrillPlan(spots=(Spot(Row.HARD_16, 6),))) as game:
        await game.press("s", "w", "escape")
        await game.wait(9)
        assert game.shows("✓ Stand was right")


async def test_history_gives_the_reason_too(sit):
    async with launch(sit("T 6 6 T 2 T")) as game:
        await game.press("enter", "h", "s", "escape", "l", "enter")
        assert game.shows("× Stand was better", "Hard 13 to 16", "busts 42% of the time")
        await game.press("w")
        assert game.shows("Figures for a full shoe", "How the dealer finishes")
        await game.press("escape", "right", "right")
        assert game.shows("Win +10", "Lucky: Stand was better")


async def test_a_held_key_answers_one_hand(sit):
    async with launch(sit(), DrillPlan()) as game:
        key = MOVE_KEYS[game.app.screen.drill.question.answer]
        await game.press(key)
        await game.press(key, gap=0.5)
        await game.press(*key * 20, gap=0.035)
        await game.wait(1)
        assert game.shows("1/40")


async def test_the_exam_says_nothing_until_the_end(sit):
    async with launch(sit(), DrillPlan(DrillKind.EXAM, ("surrender",))) as game:
        await answer(game, right=False)
        assert game.shows("1/4") and not game.shows("better")
        for _ in range(3):
            await answer(game)
        assert game.shows("3 of 4 right", "A quiz is no pass", "Surrender hard 15 against a 10")
        assert not game.shows("hard 12")


@pytest.mark.parametrize(
    ("opening", "keys"),
    [
        (DrillPlan(DrillKind.EXAM), ""),
        (Route.LEARN, "t"),
        (DrillPlan(DrillKind.CASINO), "enter enter"),
        (REHEARSAL, "enter enter"),
        (DailyShoe(date(2026, 3, 1)), ""),
    ],
)
async def test_no_way_leads_from_a_test_to_the_chart(sit, opening, keys):
    async with launch(sit(index_set="none"), opening) as game:
        await game.press(*keys.split())
        test = game.app.screen
        await game.press("ctrl+p")
        assert game.app.screen is test and game.shows(t("page.no_help"))
        await game.press("?")
        behind_help = game.app.screen
        for key in ("ctrl+p", "c", "o"):
            await game.press(key)
            assert game.app.screen is behind_help
        game.app.open(Route.CHART)
        assert game.app.screen is behind_help


async def test_deviations_name_the_index(sit):
    async with launch(sit(), DrillPlan(DrillKind.DEVIATIONS)) as game:
        assert game.shows("True count")
        await answer(game, right=False)
        assert game.shows("×", "Insurance pays from +3")
