"""What the table says, and when it stops saying it."""

import pytest

from tests.driver import seated


async def test_an_earlier_mistake_stays_in_view_through_its_round(sit):
    async with seated(sit("T 4 3 9 2 T T 9 T 9")) as game:
        await game.press("h", "s")
        assert game.shows("Lucky: Stand was better for 13 against 4")
        await game.press("enter", "s")
        assert not game.shows("13 against 4")


async def test_a_move_that_was_held_back_and_put_right_is_not_brought_up_again(sit):
    async with seated(sit("T T 2 9 2 5", coach="strict")) as game:
        await game.press("s", "h", "h")
        assert game.shows("Hit was right") and not game.shows("×")


async def test_between_rounds_the_coach_speaks_of_one_play_under_a_blank_row(sit):
    async with seated(sit("6s Ad 5h 7c Kd")) as game:
        await game.press("i", "d")
        (row,) = [y for y, line in enumerate(game.lines) if "×" in line]
        assert "Hit was better for 11" in game.lines[row] and not game.lines[row - 1].strip()


@pytest.mark.parametrize(
    ("cards", "keys", "words"),
    [("T 6 3 T 5", "s", "Right play, bad luck"), ("T 6 3 T 8 2", "h", "Lucky: Stand was better")],
)
async def test_a_result_that_belies_the_play_is_called_luck(sit, cards, keys, words):
    async with seated(sit(cards)) as game:
        await game.press(*keys)
        assert game.shows(words)


async def test_a_hint_names_the_move_with_its_reason(sit):
    async with seated(sit("T 6 3 T")) as game:
        await game.press("t")
        assert game.shows("Hint: Stand", "busts 42%")


async def test_a_newcomer_is_told_of_the_countdown_and_not_blamed_by_it(sit):
    async with seated(sit("T 9 2 9 T 9 2 9")) as game:
        assert game.shows("You have 15 seconds a move")
        await game.wait(15)
        assert game.shows("Time ran out", "not counted", "Hit was the right play")
        assert "×" not in game.text
        await game.press("enter")
        assert not game.shows("15 seconds")


async def test_a_vast_window_shows_the_chart_only_when_it_is_no_help(sit):
    async with seated(sit("T 4 3 9 2 T"), size=(200, 50)) as game:
        assert game.shows("Hard", "answers come back") and "Dh" not in game.text
        await game.press("h")
        assert game.shows("Last decision", "How the dealer finishes") and "Dh" not in game.text
        await game.press("s")
        assert "Dh" in game.text
