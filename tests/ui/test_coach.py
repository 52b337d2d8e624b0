import pytest

from blackjack_tui.store.totals import totals
from tests.driver import seated

THIRTEEN = "T 4 3 9 2 T"


def graded(game):
    found = totals(game.session.db)
    return found.decisions, found.mistakes


async def test_review_prices_a_mistake_and_ticks_a_right_play(sit):
    async with seated(sit(THIRTEEN)) as game:
        await game.press("h")
        assert game.shows("× Stand was better for 13 against 4, by 0.63 chips on average.")
        await game.press("s")
        assert game.shows("Lucky: Stand was better", "1 right in a row") and graded(game) == (
            2,
            1,
        )


async def test_strict_holds_a_wrong_key_back_once_and_stops_the_clock(sit):
    async with seated(sit(THIRTEEN, coach="strict")) as game:
        await game.press("h")
        await game.wait(100)
        assert game.shows("▶ 13", "Stand is better") and graded(game) == (1, 1)
        await game.press("h")
        assert game.shows("▶ 15") and graded(game) == (1, 1)


async def test_show_marks_the_best_move_beforehand(sit):
    async with seated(sit(THIRTEEN, coach="show")) as game:
        assert game.shows("✓−0.209", "−0.272", "−0.543", "−0.500")
        await game.press("h")
        assert graded(game) == (0, 0)


async def test_off_says_nothing_but_still_grades(sit):
    async with seated(sit(THIRTEEN, coach="off")) as game:
        await game.press("h")
        assert not game.shows("better") and graded(game) == (1, 1)


@pytest.mark.parametrize("keys", ["t", "c escape", "w escape", "m m m m"])
async def test_a_decision_made_with_help_stays_out_of_accuracy(sit, keys):
    async with seated(sit(THIRTEEN)) as game:
        await game.press(*keys.split(), "h")
        assert graded(game) == (0, 0) and not game.shows("✓−")
        await game.press("s")
        assert graded(game) == (1, 0)


async def test_a_time_out_stays_out_of_accuracy(sit):
    async with seated(sit("T 9 2 9")) as game:
        await game.wait(15)
        assert graded(game) == (0, 0) and game.actions == ["timeout"]


async def test_the_mode_is_saved(sit):
    async with seated(sit(THIRTEEN)) as game:
        await game.press("m")
        assert 'coach = "strict"' in game.session.preferences.path.read_text("utf-8")


async def test_why_explains_the_last_decision_or_this_one(sit):
    async with seated(sit(THIRTEEN)) as game:
        await game.press("h", "w")
        assert game.shows("13 against 4", "−0.209", "39%", "How the dealer finishes")
        await game.press("tab")
        assert game.shows("15 against 4")


async def test_the_chart_marks_the_hands_cell(sit):
    async with seated(sit("A 4 7 9")) as game:
        await game.press("c")
        assert game.shows("▶Ds", "Soft 18 against 4")


async def test_the_chart_counts_as_help_from_the_command_palette_too(sit):
    async with seated(sit("A 4 7 9 2 T")) as game:
        await game.press("ctrl+p")
        await game.type("chart")
        await game.settle()
        assert game.shows("▶Ds")
        await game.press("escape", "s")
        assert list(game.session.db.rows("SELECT aid FROM decisions")) == [("chart",)]


async def test_the_table_does_not_wait_for_the_solver(sit):
    async with seated(sit(THIRTEEN, held=True)) as game:
        await game.press("h", "s")
        assert game.shows("Win +10") and graded(game) == (0, 0)
        game.session.workers.release()
        await game.settle()
        assert game.shows("Lucky: Stand was better") and graded(game) == (2, 1)
