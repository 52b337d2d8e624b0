import gc

import pytest
from textual.strip import Strip
from textual.widget import Widget

from blackjack_tui.ui.widgets.painted import _strip
from tests.driver import seated


def strips():
    return sum(isinstance(each, Strip) for each in gc.get_objects())


@pytest.mark.parametrize("size", [(80, 24), (140, 45)])
async def test_lines_that_have_left_the_screen_do_not_wait_for_the_collector(sit, size):
    async with seated(sit("T 9 9 T  T 7 8 T  T 8 7 T"), size) as game:
        gc.collect()
        gc.disable()
        try:
            await game.press("s", "enter", "s", "enter", "s")
            _strip.cache_clear()
            held = strips()
            gc.collect()
            assert held - strips() < 10
        finally:
            gc.enable()


@pytest.mark.slow
async def test_going_between_screens_leaves_no_widget_or_line_behind(sit):
    async with seated(sit("T 9 6 9")) as game:

        async def left_after_a_tour():
            for key in "cgl?o":
                await game.press(key, "escape")
            _strip.cache_clear()
            gc.collect()
            return sum(isinstance(each, Widget) for each in gc.get_objects()), strips()

        _, (widgets, lines), _, later = [await left_after_a_tour() for _ in range(4)]
        assert later[0] <= widgets
        assert later[1] <= lines + 24
