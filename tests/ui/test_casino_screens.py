from blackjack_tui.counting.systems import HI_LO, count_of
from blackjack_tui.learning.drills import DrillKind, DrillPlan
from tests.driver import launch
from tests.play.counters import FlatBettor, Perfect


async def test_a_shoe_is_played_in_silence_and_then_reported(sit):
    session = sit(rules="2D H17 DAS 65%", seed=2)
    async with launch(session, DrillPlan(DrillKind.CASINO, length=1)) as game:
        assert game.shows("Your ramp 10, 20 from +2", "Shoes 1")
        await game.press("enter")
        test = game.app.screen.flow
        await game.press("k", "t", "c", "f", "ctrl+p")
        assert game.shows("Shoe 1 of 1", "Seat 5") and not game.shows("Running count")
        await game.press("enter")
        asked = []
        while not game.shows("Too few hands to say"):
            assert "✓" not in game.text and "✗" not in game.text
            if game.shows("true count, rounded down"):
                asked.append("true")
                await game.type(str(count_of(HI_LO, test.asked).whole))
            elif game.shows("running count"):
                asked.append("running")
                await game.type(f"{count_of(HI_LO, test.asked).running:g}")
            elif test.question:
                await game.press("n" if game.shows("No thanks") else "s")
            else:
                await game.wait(8)
        running, true = asked.count("running"), asked.count("true")
        assert running == true + 1 > 1
        assert game.shows(f"Running count {running}/{running}", f"True count {true}/{true}")
        await game.press("escape")
        assert game.shows("1,000") and not session.table.in_round


async def test_it_takes_two_escapes_to_end_a_test_early(sit):
    async with launch(sit(rules="6D S17 DAS LS")) as game:
        await game.press("k", "6", "enter", "enter", "escape")
        assert game.shows("again to end the test")
        await game.press("escape")
        assert game.shows("Too few hands to say", "1 round")


async def test_results_are_plotted(sit):
    session = sit(rules="6D S17 DAS LS", seed=3)
    for player in (FlatBettor, Perfect):
        player(session).sit()
    async with launch(session) as game:
        await game.press("g", "6")
        assert game.shows("Last verdict", "100%", "test by test")


def test_a_shuffling_machine_has_no_test(run):
    assert "shuffling machine" in run("drill", "casino", "--rules", "6D CSM").refusal
