"""Is it worth it?"""

import re
from contextlib import asynccontextmanager
from html import unescape

import pytest

from blackjack_tui.readers.ramps import read_ramp
from blackjack_tui.store.settings_file import load_settings
from tests.driver import launch

pytestmark = pytest.mark.slow


@pytest.fixture
def runs(monkeypatch):
    """The plans that were run, each briefly."""
    plans = []

    def simulate_quickly(plan, bounds):
        plans.append(plan)
        return simulation.simulate_quickly(plan, bounds)

    monkeypatch.setattr(simulation, "_QUICK_ROUNDS", 30_000)
    monkeypatch.setattr(comparison, "worth_of", simulate_quickly)
    return plans


@pytest.fixture
def opened(sit, runs):
    @asynccontextmanager
    async def opened(size=(80, 24), ramp="10, 20, 40, 60, 80", **settings):
        usual = {"rules": "vegas-strip", "index_set": "none", "stack": 5000}
        async with launch(sit(ramp=read_ramp(ramp), **usual | settings), size=size) as game:
            await game.press("k", "w")
            yield game

    return opened


def hourly(game):
    return int(re.search(r"About (\d+) chips an hour", game.text)[1])


def risk(game):
    return float(re.search(r"([\d.]+)% risk of losing", game.text)[1])


def bets(game):
    return [found[1] for line in game.lines if (found := re.search(r"%.*%.*◂ +(\S+) ▸", line))]


def saved(game):
    return load_settings(game.session.preferences.path)


async def test_a_bet_or_the_bankroll_is_repriced_with_no_new_run(opened, runs):
    async with opened() as game:
        first, danger = hourly(game), risk(game)
        await game.press("down", "right")
        assert game.shows("With 6,000 chips") and risk(game) < danger and hourly(game) == first
        await game.press(*["up"] * 10, "enter")
        await game.type("200")
        assert bets(game)[-3:] == ["40", "60", "200"] and hourly(game) > first
        assert len(runs) == 1


async def test_a_table_a_bankroll_and_a_risk_give_bets_at_one_key(opened, runs):
    async with opened(count="hi-lo") as game:
        await game.press("down", "enter")
        await game.type("20000")
        await game.press("b")
        assert game.shows("these win most within a 5% risk") and 2 < risk(game) <= 5
        careful = hourly(game)
        await game.press("down", "enter")
        await game.type("20")
        await game.press("b", "u")
        assert 5 < risk(game) <= 20 and hourly(game) > careful and len(runs) == 1
        ramp = saved(game).ramp
        assert ramp == game.session.preferences.bet_plan().ramp and saved(game).risk == 20
        assert [str(bet) for bet in ramp.bets] == list(dict.fromkeys(bets(game)))
        assert game.shows("The coach now checks")


async def test_a_bankroll_that_is_too_small_is_told_what_it_needs(opened):
    async with opened(stack=500) as game:
        await game.press("b")
        assert game.shows("keep within a 5% risk", "These are the safest, and need")


async def test_the_saved_ramp_is_held_within_the_limits_and_a_typed_one_is_not(opened):
    async with opened(limits=(25, 70), bet=25) as game:
        assert game.shows("held within the table's limits of 25 to 70")
        assert (bets(game)[0], bets(game)[-1]) == ("25", "70")
        await game.press("t")
        await game.type("5, +1:50, +2:2x75 (hi-lo)")
        assert list(dict.fromkeys(bets(game))) == ["5", "50", "2×75"]
        await game.press("u")
        assert str(saved(game).ramp) == "5, +1:50, +2:2x75 (hi-lo)"
        assert game.shows("25, 50 from +1, 2×70 from +2")


async def test_the_card_has_the_bets_on_the_screen(opened):
    async with opened(ramp="25, +1:50, +2:2x75", leave_below=-2, index_set="classic") as game:
        await game.press("p")
        card = unescape(game.session.preferences.path.with_name("card.html").read_text())
        assert "Bet 25, 50 from +1, 2×75 from +2." in card and "<li>16 v T <b>S≥" in card
        assert "Leave below a true count of −2." in card and game.shows("Your card is saved")


async def test_a_card_that_cannot_be_saved_says_why(opened):
    async with opened() as game:
        game.session.preferences.path.with_name("card.html").mkdir(parents=True)
        await game.press("p")
        assert game.shows("could not be saved") and not game.shows("Your card is saved")


async def test_named_counts_keep_their_worth_with_another_system_or_table(opened, runs):
    async with opened(ramp="10, +1:20, +2:40, +4:80") as game:
        await game.press("s")
        assert runs[-1].bets.ramp.counts[0] < -3 and runs[-1].bets.ramp.counts[-1] == 4
        six_decks = runs[-1].bets.ramp
        await game.press("r")
        await game.type("1D H17")
        assert runs[-1].bets.ramp.counts[0] >= 0
        await game.press("u")
        assert saved(game).count == "ko" and game.shows("Your table is still Vegas Strip")
        assert abs(saved(game).ramp.counts[0] - six_decks.counts[0]) <= 3
        await game.press("s")
        assert runs[-1].bets.ramp.counts == (1, 2, 4)


async def test_a_refused_table_is_finished_in_the_list_of_rules(opened, runs):
    async with opened() as game:
        await game.press("r")
        await game.type("2 decks, dealer hits soft 17, by the wibble")
        assert game.shows("wibble", "✓") and len(runs) == 1
        await game.click("Use")
        rules = runs[-1].bets.rules
        assert (rules.decks, "H17" in str(rules)) == (2, True) and game.shows("Bankroll")


async def test_a_second_game_stands_beside_the_first(opened, runs):
    async with opened() as game:
        first = hourly(game)
        await game.press("v", "s")
        assert game.shows("Vegas Strip", "Downtown", "ko", "Running", "The other game")
        await game.press("tab")
        assert hourly(game) == first
        await game.press("tab", "r")
        await game.type("6D H17 1:1 50%")
        assert game.shows("A loss of about", "you lose all 5,000")
        await game.press("v")
        assert hourly(game) == first and not game.shows("The other game")


async def test_keys_work_during_a_run_and_what_is_stepped_past_is_never_run(opened, runs):
    async with opened() as game:
        workers = game.session.solver._workers
        workers.held = True
        await game.press("down", "right", "s", "s", "s", "p")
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
        await game.click("▸  Leave")
        assert runs[-1].bets.sit_out_below == -3
        await game.click("▸  Risk")
        assert game.shows("With 6,000 chips")
        await game.click("◂  20 ")
        assert "15" in bets(game)
        await game.click("Best bets")
        assert game.shows("5% risk")
        await game.click("Compare")
        assert game.shows("Downtown")


LARGE = {"ramp": "100000, +1:3x1000000", "limits": (1, 1_000_000), "stack": 1_000_000_000}


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize(
    "settings",
    [
        {"rules": "house CSM", "size": (200, 60)},
        {"rules": "house CSM", "sit_out_below": 1, "stack": 1},
        {"count": "red-7", "rules": "1D 50%", "bots": 4, "leave_below": -1},
        LARGE,
    ],
)
async def test_nothing_is_cut_in_odd_games(opened, settings, language):
    async with opened(language=language, **settings) as game:
        for keys in ([], ["v"], ["b"], ["u"]):
            await game.press(*keys)
            assert "…" not in game.text and game.shows("◂ 200 ▸")
