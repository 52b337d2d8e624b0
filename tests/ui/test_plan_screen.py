"""Is it worth it?"""

import re
from contextlib import asynccontextmanager
from html import unescape

import pytest

from blackjack_tui.simulator import simulation
from blackjack_tui.store.settings_file import load_settings
from tests.driver import launch

pytestmark = pytest.mark.slow
TO_LIMITS, TO_BANKROLL = ["down"], ["down"] * 2


@pytest.fixture
def runs(monkeypatch):
    """The plans that were run, each briefly."""
    plans, simulate_quickly = [], simulation.simulate_quickly

    def noted(setup, seed):
        plans.append(setup.bets)
        return simulate_quickly(setup, seed)

    monkeypatch.setattr(simulation, "_QUICK_ROUNDS", 30_000)
    monkeypatch.setattr(simulation, "simulate_quickly", noted)
    return plans


@pytest.fixture
def opened(sit, runs):
    @asynccontextmanager
    async def opened(size=(80, 24), **settings):
        usual = {"rules": "vegas-strip", "index_set": "none", "stack": 5000}
        session = sit(**usual | {"ramp": "10, 20, 40, 60, 80"} | settings)
        async with launch(session, size=size) as game:
            await game.press("k", "w")
            yield game

    return opened


def hourly(game):
    return float(re.search(r"About ([\d.]+) chips an hour", game.text)[1])


def risk(game):
    return float(re.search(r"([\d.]+)% risk of losing", game.text)[1])


def bets(game):
    return next(line for line in game.lines if line.strip().startswith("Bet ")).split()[1:]


def saved(game):
    return load_settings(game.session.preferences.path)


async def test_the_bankroll_or_a_bet_is_repriced_with_no_new_run(opened, runs):
    async with opened() as game:
        first, danger = hourly(game), risk(game)
        await game.press(*TO_BANKROLL, "right")
        assert game.shows("With 6,000 chips") and risk(game) < danger and hourly(game) == first
        await game.press("t")
        await game.type("10, 20, 40, 60, 200")
        assert bets(game)[-3:] == ["40", "60", "200"] and hourly(game) > first
        assert len(runs) == 1


async def test_a_bankroll_and_a_risk_give_five_bets_that_one_key_saves(opened):
    async with opened() as game:
        await game.press(*TO_BANKROLL, "enter")
        await game.type("20000")
        await game.press("b")
        assert game.shows("win most within a 5% risk") and 0.5 < risk(game) <= 5
        careful = hourly(game)
        await game.press("down", "enter")
        await game.type("20")
        await game.press("u")
        assert risk(game) <= 20 and hourly(game) > careful and game.shows("now your plan")
        kept = saved(game)
        assert (kept.risk, kept.stack, kept.count) == (20, 20_000, "hi-lo")
        assert [str(bet) for bet in kept.ramp.bets] == bets(game) and len(bets(game)) <= 5


async def test_a_bankroll_that_is_too_small_is_told_what_it_needs(opened):
    async with opened(stack=500, limits=(10, 500)) as game:
        await game.press("b")
        assert game.shows("keep within a 5% risk", "These are the safest, and they need")


async def test_new_limits_change_the_bets_and_the_headline_at_once(opened):
    async with opened() as game:
        first = hourly(game), risk(game)
        await game.press(*TO_LIMITS, "enter")
        await game.type("15-70")
        assert game.shows("does not fit this table's limits")
        assert (bets(game)[0], bets(game)[-1]) == ("15", "70")
        assert hourly(game) < first[0] and risk(game) != first[1]


async def test_the_card_has_the_bets_on_the_screen(opened):
    async with opened(ramp="25, +1:50, +2:2x75", leave_below=-2, index_set="classic") as game:
        await game.press("p")
        card = unescape(game.session.preferences.path.with_name("card.html").read_text("utf-8"))
        assert "Bet 25, 50 from +1, 2×75 from +2." in card and "<li>16 v T <b>S≥" in card
        assert "Leave below a true count of −2." in card and game.shows("is saved")


async def test_a_card_that_cannot_be_saved_says_why(opened):
    async with opened() as game:
        game.session.preferences.path.with_name("card.html").mkdir(parents=True)
        await game.press("p")
        assert game.shows("could not be saved") and not game.shows("is saved")


async def test_a_ramp_keeps_its_worth_with_another_system_or_table(opened, runs):
    async with opened(ramp="10, +1:20, +2:40, +4:80") as game:
        await game.press("s")
        assert [count for count, _ in runs[-1].steps] == [None, -4, -1, 4]
        assert game.shows("converted for ko")
        await game.press("r")
        await game.type("1D H17")
        await game.press("enter")
        assert runs[-1].steps[1][0] >= 0
        await game.press("u")
        assert (saved(game).count, saved(game).rules.decks) == ("ko", 1)
        assert game.session.preferences.bet_plan().steps == runs[-1].steps


async def test_a_second_game_has_its_own_limits(opened):
    async with opened() as game:
        first = hourly(game)
        await game.press("v", "r")
        await game.type("6D H17 1:1 50% 50 minimum")
        await game.press("enter")
        assert game.shows("Vegas Strip", "A loss of about", "you lose all 5,000")
        assert bets(game)[0] == "50"
        await game.press("tab")
        assert (hourly(game), bets(game)[0]) == (first, "10")
        await game.press("v")
        assert hourly(game) == first and not game.shows("One game")


async def test_no_figure_shows_during_a_run_and_what_is_stepped_past_is_never_run(opened, runs):
    async with opened() as game:
        workers = game.session.solver._workers
        workers.held = True
        await game.press(*TO_BANKROLL, "right", "s", "s", "s")
        assert game.shows("hi-opt-2", "6,000") and not game.shows("an hour")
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


async def test_the_mouse_alone(opened):
    async with opened() as game:
        await game.click("▸")
        assert game.shows("the best count")
        await game.click("Best bets")
        assert game.shows("5% risk")
        await game.click("Details")
        assert game.shows("Your chips, hour by hour")
        await game.click("Overview")
        await game.click("Compare")
        assert game.shows("One game")


async def test_help_explains_this_screen(opened):
    async with opened() as game:
        await game.press("?")
        assert game.shows("The answer", "SCORE ranks games")


LARGE = {"ramp": "100000, +1:3x1000000", "limits": (1, 1_000_000), "stack": 1_000_000_000}


@pytest.mark.parametrize(
    "settings",
    [
        {"rules": "house CSM", "size": (200, 60)},
        {"rules": "house CSM", "sit_out_below": 1, "stack": 1, "language": "ko"},
        {"count": "red-7", "rules": "1D 50%", "bots": 4, "leave_below": -1, "language": "ko"},
        LARGE,
        LARGE | {"language": "ko"},
    ],
)
async def test_nothing_is_cut_in_odd_games(opened, settings):
    async with opened(**settings) as game:
        for key in "vbud":
            await game.press(key)
            assert "…" not in game.text
        assert game.shows("◂ 200 ▸")
