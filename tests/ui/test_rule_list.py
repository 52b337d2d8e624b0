"""A typed table is read back whole before it is used."""

import pytest

from blackjack_tui.engine.rules import HOUSE
from blackjack_tui.readers.rules import parse_rules
from blackjack_tui.ui.pages.ask import AskScreen, table_prompt
from tests.driver import launch


async def type_table(game, text, usual=(5, 500)):
    taken = []
    game.app.open(AskScreen(table_prompt("Which?", lambda *table: taken.append(table), usual)))
    await game.wait(0.1)
    game.app.screen.query_one("Input").value = text
    await game.press("enter")
    return taken


async def test_what_was_assumed_is_marked_before_the_table_is_used(sit):
    async with launch(sit()) as game:
        taken = await type_table(game, "2D h17")
        assert game.shows("‹ 2 › ✓", "‹ Hits › ✓", "Double after split ‹ Yes › assumed")
        assert game.text.count("› ✓") == 2 and not taken
        await game.press(*["down"] * 4, "left")
        assert not game.shows("Double after split ‹ No › assumed")
        await game.click("Use this table")
        assert taken == [(parse_rules("2D H17 NDAS"), (5, 500))]


@pytest.mark.parametrize(
    ("text", "shown", "limits"),
    [
        ("6D H17, 50 minimum", "50–500 › ✓", (50, 500)),
        ("6D H17 $25-$2,000", "25–2,000 › ✓", (25, 2000)),
        ("6D H17", "5–500 › assumed", (5, 500)),
    ],
)
async def test_the_limits_are_read_back_too(sit, text, shown, limits):
    async with launch(sit()) as game:
        taken = await type_table(game, text)
        assert game.shows(shown)
        await game.click("Use this table")
        assert taken == [(parse_rules("H17"), limits)]


async def test_only_the_stakes_that_were_not_taken_are_listed_as_passed_over(sit):
    async with launch(sit()) as game:
        await type_table(game, "6D H17, min 25, max 2.000")
        assert game.shows("Passed over", "max 2.000") and not game.shows("min 25")


async def test_a_presets_rules_are_not_assumed(sit):
    async with launch(sit()) as game:
        taken = await type_table(game, "house")
        assert game.text.count("› assumed") == 1
        await game.click("Use this table")
        assert taken == [(HOUSE, (5, 500))]


async def test_one_slip_of_the_fingers_is_typed_again(sit):
    async with launch(sit()) as game:
        await type_table(game, "H71")
        assert game.shows("did you mean H17?") and not game.shows("Use this table")
