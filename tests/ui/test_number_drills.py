from math import floor

from blackjack_tui.counting.systems import HI_LO
from blackjack_tui.store.training_log import DrillLog
from blackjack_tui.training.drill_plan import DrillKind, DrillPlan
from tests.driver import launch


async def test_counting_down_a_deck_keeps_the_best_time(sit):
    async with launch(sit(), DrillPlan(DrillKind.COUNT, at_a_time=3, length=1)) as game:
        await game.press("enter")
        seen = []
        while len(seen) < len(game.app.screen.drill.question.shown):
            seen += game.app.screen.drill.showing
            await game.press("space", gap=1)
        await game.type(f"{HI_LO.sum(seen):g}")
        assert 46 <= len(seen) < 52 and game.shows("✓ Right", "A new best time")
        assert list(DrillLog(game.session.db).best_times("count")) == ["hi-lo 3"]
        await game.press("enter")
        assert game.shows("1 of 1 right")


async def test_a_deck_at_a_set_pace_turns_by_itself(sit):
    async with launch(sit(), DrillPlan(DrillKind.COUNT, pace=0.5)) as game:
        await game.press("enter")
        await game.wait(26)
        await game.type("99")
        assert game.shows("You said +99", "held back")


async def test_the_true_count_drill(sit):
    async with launch(sit(), DrillPlan(DrillKind.TRUE_COUNT, length=2)) as game:
        asked = game.app.screen.drill.tray
        await game.type(str(floor(asked.running / asked.decks_left)))
        assert game.shows("✓ Running count", "1/2")
        await game.type("--")
        assert game.shows("Type a number")
        await game.type("99")
        await game.press("enter")
        assert game.shows("1 of 2 right")


async def test_the_tray_of_a_small_shoe_is_judged_to_the_quarter(sit, run):
    async with launch(sit(rules="2D"), DrillPlan(DrillKind.DECKS, length=2)) as game:
        assert game.shows("to the nearest quarter", "full: 2 decks") and "▔1" not in game.text
        for _ in range(int(4 * game.app.screen.drill.tray.in_tray)):
            await game.click("+0.25")
        await game.press("enter")
        assert game.shows("✓", "left to play", "1/2")
        await game.type("9")
        assert game.shows("×") and "▔1" in game.text
    assert run("stats", "--json").json["drills"]["decks"] == {"answers": 2, "right": 1}


async def test_a_whole_shoe_is_chosen_in_the_menu_and_goes_on_from_the_right_count(sit):
    async with launch(sit()) as game:
        await game.press("k", "a", "a", "a")
        assert game.shows("mixed, through a whole shoe")
        await game.press("1", "enter")
        await game.wait(90)
        await game.type("99")
        assert game.shows("You said +99", "The shoe goes on")
