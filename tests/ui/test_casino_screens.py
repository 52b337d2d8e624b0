import pytest

from blackjack_tui.counting.systems import HI_LO, SYSTEMS, count_of
from blackjack_tui.store.training_log import results
from blackjack_tui.training.drills import REHEARSAL, DrillKind, DrillPlan
from blackjack_tui.ui.routes import Route
from tests.driver import launch
from tests.training.counters import Perfect

pytestmark = pytest.mark.slow


async def play_on(game):
    assert game.session.clock.now() < 3600, "the test does not end"
    if game.app.screen.flow.decision_view:
        await game.press("n" if game.shows("No thanks") else "s")
    else:
        await game.wait(5)


async def test_a_shoe_is_played_in_silence_and_then_reported(sit):
    session = sit(rules="6D H17 DAS LS RSA", seed=2)
    async with launch(session, DrillPlan(DrillKind.CASINO, length=1)) as game:
        assert game.shows("Your ramp 10, 20 from +2", "Shoes 1")
        await game.press("enter")
        table = game.app.screen
        await game.press("k", "t", "c", "f", "ctrl+p")
        assert game.app.screen is table and game.shows("Shoe 1 of 1", "Seat 5", "Discards")
        assert not game.shows("Running count") and not game.shows("▔1") and not table.felt.totals
        await game.press("enter")
        asked = []
        while not game.shows("Too few hands to say"):
            assert "✓" not in game.text and "×" not in game.text
            if game.shows("true count, rounded down"):
                asked.append("true")
                await game.type(str(count_of(HI_LO, table.flow.asked).whole))
            elif game.shows("running count"):
                asked.append("running")
                await game.type(f"{count_of(HI_LO, table.flow.asked).running:g}")
            else:
                await play_on(game)
        running, true = asked.count("running"), asked.count("true")
        assert true and game.shows(f"Running count {running}/{running}", f"count {true}/{true}")
        await game.press("escape")
        assert game.shows("1,000") and not session.table.in_round


async def test_a_wild_answer_and_a_bet_off_the_ramp_still_get_a_report(sit):
    session = sit(rules="6D H17 DAS LS RSA")
    async with launch(session, DrillPlan(DrillKind.CASINO, system=SYSTEMS["ko"])) as game:
        await game.press("enter", "enter")
        while not game.shows("running count"):
            await play_on(game)
        await game.type("111")
        await game.press("up", "enter", "escape")
        assert game.shows("again to end the test")
        await game.press("escape")
        assert game.shows("Too few hands to say", "Running count 0/1", "above your ramp")
    assert len(results(session.db)) == 1


async def test_the_rehearsal_has_a_flat_bet_and_no_aids(sit):
    async with launch(sit(count="hi-lo", bet=25), REHEARSAL) as game:
        assert game.shows("Rehearsal", "Your bet 25")
        await game.press("enter", "up", "enter", "enter")
        table = game.app.screen
        await game.press("t", "c", "ctrl+p")
        assert game.app.screen is table and game.shows("Round 1 of 60", "Seat 5", "bet 25")
        assert not table.felt.totals and not game.shows("Discards")


@pytest.mark.parametrize(
    ("player", "shown"),
    [
        (Perfect, ("Rehearsal passed", "Pass the exam too", "Before you go")),
        (Guesses, ("Not yet", "×", "Work on basic strategy")),
    ],
)
async def test_a_rehearsal_alone_makes_nobody_ready(sit, player, shown):
    session = sit()
    async with launch(session) as game:
        game.app.open(Route.REPORT, player(session, system=None).play())
        await game.settle()
        assert game.shows(*shown) and not game.shows("Ready")


async def test_results_are_plotted(sit):
    session = sit(rules="6D H17 DAS LS RSA", seed=3)
    for player in (FlatBettor, Perfect):
        player(session).sit()
    async with launch(session) as game:
        await game.press("g")
        assert game.shows("2 casino tests", "100%")


def test_a_shuffling_machine_has_no_test(run):
    assert "shuffling machine" in run("drill", "casino", "--rules", "6D CSM").refusal
