"""Is it worth it?"""

import re
from contextlib import asynccontextmanager

import pytest

from blackjack_tui.counting import worth
from blackjack_tui.store.settings_file import load_settings
from blackjack_tui.ui.worth import comparison
from tests.driver import launch


@pytest.fixture
def runs(monkeypatch):
    """The plans that were run, each briefly."""
    plans = []
    monkeypatch.setattr(worth, "_QUICK_ROUNDS", 30_000)
    monkeypatch.setattr(comparison, "worth_of", lambda p: plans.append(p) or worth.worth_of(p))
    return plans


@pytest.fixture
def opened(sit, runs):
    @asynccontextmanager
    async def opened(size=(80, 24), **settings):
        session = sit(**{"rules": "vegas-strip", "index_set": "none", "stack": 5000, **settings})
        async with launch(session, size=size) as game:
            await game.press("k", "w")
            yield game

    return opened


def hourly(game):
    return int(re.search(r"About (\d+) chips an hour", game.text)[1])


def risk(game):
    return float(re.search(r"([\d.]+)% risk of losing", game.text)[1])


def bets(game):
    return [int(found[1]) for line in game.lines if (found := re.search(r"%.*%.*◂ +(\d+) ▸", line))]


async def test_a_bet_or_the_bankroll_is_repriced_with_no_new_run(opened, runs):
    async with opened() as game:
        first, danger = hourly(game), risk(game)
        await game.press("right")
        assert game.shows("With 6,000 chips") and risk(game) < danger and hourly(game) == first
        await game.press(*["up"] * 8, "enter")
        await game.type("200")
        assert bets(game) == [10, 20, 40, 60, *[200] * 6] and hourly(game) > first
        assert len(runs) == 1


async def test_the_best_ramp_becomes_the_one_that_the_coach_checks(opened, runs):
    async with opened(ramp=(10, 120), count="hi-lo") as game:
        await game.press("b")
        best = bets(game)
        assert game.shows("best ramp from 10 to 120") and 10 < best[1] < best[-1] == 120
        await game.press("u")
        preferences = game.session.preferences
        saved = load_settings(preferences.path).ramp
        assert saved == preferences.terms().ramp == tuple(best[: best.index(120) + 1])
        assert game.shows("The coach now checks") and len(runs) == 1


async def test_a_second_game_stands_beside_the_first(opened, runs):
    async with opened() as game:
        first = hourly(game)
        await game.press("v", "s")
        assert game.shows("Vegas Strip", "Downtown", "ko", "Running", "The other game")
        await game.press("tab")
        assert hourly(game) == first
        await game.press("tab", "r")
        await game.type("6D 6:5")
        assert game.shows("A loss of about", "you lose all 5,000")
        await game.press("b")
        assert game.shows("No ramp from 10 to 80 wins")
        await game.press("v")
        assert hourly(game) == first and not game.shows("The other game")


async def test_keys_work_during_a_run_and_what_is_stepped_past_is_never_run(opened, runs):
    async with opened() as game:
        workers = game.session.solver._workers
        workers.held = True
        await game.press("s", "s", "s", "down", "right", "b")
        assert game.shows("hi-opt-2", "6,000", "once this game has been priced")
        workers.release()
        await game.settle()
        assert [plan.system.name for plan in runs] == ["hi-lo", "ko", "hi-opt-2"]
        assert game.shows("With 6,000 chips")


async def test_leaving_during_a_run(opened):
    async with opened() as game:
        workers = game.session.solver._workers
        workers.held = True
        await game.press("v", "escape")
        workers.release()
        await game.settle()
        assert not game.shows("chips an hour")


async def test_the_mouse_alone(opened, runs):
    async with opened() as game:
        await game.click("never")
        assert runs[-1].sit_out_below == -3
        await game.click("▸  Hours")
        assert game.shows("With 6,000 chips")
        await game.click("◂  20 ")
        assert bets(game)[:3] == [10, 15, 40]
        await game.click("Compare with")
        assert game.shows("Downtown")


@pytest.mark.parametrize(
    "settings",
    [
        {"rules": "house CSM", "size": (200, 60)},
        {"rules": "house CSM", "sit_out_below": 1, "stack": 1},
        {"count": "red-7", "rules": "1D 50%", "bots": 4},
        {"ramp": (100_000, 1_000_000), "limits": (1, 1_000_000), "stack": 1_000_000},
    ],
)
async def test_odd_games_fit(opened, settings):
    async with opened(**settings) as game:
        await game.press("b", "up", "up", "up", "left")
        assert game.shows("200 hours", "Sit out below") and "…" not in game.text
