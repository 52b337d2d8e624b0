"""Keys, clicks and resizes at random, with no wait for the screen to settle in between."""

import asyncio
from dataclasses import replace
from functools import partial
from itertools import count
from random import Random

import pytest
from rich.style import Style
from textual import events
from textual.geometry import Size

from blackjack_tui.ui.keys import Key, keys_on
from blackjack_tui.ui.pages.menu_page import Listing
from blackjack_tui.ui.routes import Route
from tests.driver import launch
from tests.support import play_rounds

# How each screen is reached from the lobby. The random input then starts there.
WAYS = {
    Route.TABLE: "enter",
    Route.WHY: "enter s w",
    Route.LEARN: "e",
    Route.LESSON: "e 1",
    Route.DAILY: "s",
    Route.CALENDAR: "s m",
    Route.TRIP: "t",
    Route.EXAM: "e t",
    Route.RULE_LIST: "o 3 enter 2 D enter",
    Route.WORTH: "k w",
    Route.CASINO: "k 6 enter",
    Route.DRILLS: "d",
    Route.DRILL: "d d",
    Route.SUMMARY: "d h h escape",
    Route.COUNTING: "k",
    Route.NUMBER_DRILL: "k 1",
    Route.PROGRESS: "g",
    Route.RESET: "g x",
    Route.HISTORY: "l",
    Route.REVIEW: "l enter",
    Route.CHART: "c",
    Route.CARD: "c p",
    Route.TABLES: "m",
    Route.SETTINGS: "o",
    Route.ASK: "o 3 enter",
    Route.HELP: "?",
    Route.GO_TO: "ctrl+p",
}
pytestmark = pytest.mark.slow
SIZES = (Size(80, 24), Size(80, 24), Size(60, 20), Size(120, 40), Size(200, 50))


def something(game, rng):
    """Mostly a key that the screen in front has a use for."""
    app, luck = game.app, rng.random()
    if luck < 0.03:
        size = rng.choice(SIZES)
        app.post_message(events.Resize(size, size))
    elif luck < 0.25:
        x, y = rng.randrange(app.size.width), rng.randrange(app.size.height)
        kinds = rng.choice(
            [(events.MouseMove, events.MouseDown, events.MouseUp), (events.MouseScrollDown,)]
        )
        for kind in kinds:
            app.post_message(kind(None, x, y, 0, 0, 1, False, False, False, x, y))
    elif luck < 0.28:
        app.post_message(rng.choice([events.AppBlur, events.AppFocus])())
    else:
        keys = keys_on(getattr(app.screen, "ROUTE", Route.LOBBY)) if luck < 0.9 else tuple(Key)
        key = rng.choice([key for key in keys if key is not Key.QUIT] or [Key.BACK])
        game.post("ctrl+p" if luck > 0.99 else key.presses[0])


@pytest.mark.parametrize("route", WAYS)
async def test_nothing_crashes(sit, route, seed=0, steps=120):
    rng, session = Random(f"{route} {seed}"), sit("T 9 6 9 " * 3, index_set="none")
    play_rounds(session, 2)
    async with launch(session) as game:
        await game.press(*WAYS[route].split())
        assert game.app.screen.ROUTE is route
        game.app.exit = lambda *_: None
        for _ in range(steps):
            # The solver's answers, and the timers, come late and at any moment.
            session.workers.held = True
            something(game, rng)
            if rng.random() < 0.3:
                game.app.deliver(session.workers.release)
            game.app.deliver(partial(session.clock.advance, rng.choice([0.01, 0.3, 0.8])))
            for _ in range(rng.choice([0, 1, 3, 30])):
                await asyncio.sleep(0)
        del game.app.exit
        game.app.deliver(session.workers.release)
        await game.settle()
        assert game.app.is_running and game.text.strip()


async def test_a_click_on_a_line_that_has_just_gone_is_ignored(sit):
    async with launch(sit()) as game:
        await game.press("ctrl+p", *"hist")
        listing = game.app.screen.query_one(Listing)
        gone = Style.from_meta({"option": listing.option_count})
        listing.post_message(events.Click(listing, 1, 1, 0, 0, 1, False, False, False, style=gone))
        await game.settle()
        assert game.app.is_running and game.app.screen.ROUTE is Route.GO_TO


@pytest.mark.parametrize("other", ["Coach", "Deal speed"])
async def test_a_late_click_does_not_change_which_setting_is_being_typed(sit, other):
    async with launch(session := sit()) as game:
        await game.press("o", "down")
        settings, before = game.app.screen, session.preferences.settings
        y, x = next((y, line.index(other)) for y, line in enumerate(game.lines) if other in line)
        style = settings.get_style_at(x, y)
        await game.press("enter")
        settings.post_message(events.Click(None, x, y, 0, 0, 1, *[False] * 3, x, y, style))
        await game.type("7")
        assert session.preferences.settings == replace(before, timer=7)


@pytest.mark.parametrize("route", WAYS)
async def test_a_screen_survives_being_drawn_before_a_tiny_window_is_covered(sit, route):
    play_rounds(session := sit("T 9 6 9 " * 3, index_set="none"), 2)
    async with launch(session) as game:
        await game.press(*WAYS[route].split())
        before, game.app.open = game.text, lambda *_: None
        for size in ((1, 1), (200, 3), (7, 50), (80, 24)):
            await game.pilot.resize_terminal(*size)
            await game.settle()
        assert game.text == before


@pytest.mark.parametrize("route", [Route.TABLE, Route.LEARN, Route.GO_TO])
async def test_two_quick_resizes_do_not_answer_each_other_for_ever(sit, route):
    async with launch(sit()) as game:
        await game.press(*WAYS[route].split())
        screen, layouts = game.app.screen, count()

        def arrange(size):
            assert next(layouts) < 100, "the layout does not come to rest"
            # Textual merges two resizes only if no other message lies between them.
            screen.call_later(lambda: None)
            return type(screen).arrange(screen, size)

        screen.arrange = arrange
        for size in (Size(200, 50), Size(80, 24)):
            screen.post_message(events.Resize(size, size))
            screen.call_later(lambda: None)
        await game.settle()
        assert game.app.is_running and screen.size == (80, 24)
