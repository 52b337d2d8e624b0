import pytest

from blackjack_tui.counting.systems import HI_LO, SYSTEMS, count_of
from blackjack_tui.store.training_log import results
from blackjack_tui.training.drill_plan import REHEARSAL, DrillKind, DrillPlan
from blackjack_tui.training.rehearsal import DECISION_SECONDS
from tests.driver import launch
from tests.training.counters import FIRST_COUNTERS, GAMES, PLAN, Perfect, take_test

pytestmark = pytest.mark.slow
TABLE = PLAN | GAMES["playing all"]
CASINO = DrillPlan(DrillKind.CASINO)


async def play_on(game):
    assert game.session.clock.now() < 3600, "the test does not end"
    if game.app.screen.flow.decision_view:
        await game.press("n" if game.shows("No thanks") else "s")
    else:
        await game.wait(5)


async def test_a_shoe_is_played_in_silence_and_then_reported(sit):
    session = sit(seed=2, **PLAN | GAMES["two decks"])
    async with launch(session, CASINO._replace(length=1)) as game:
        assert game.shows("Your ramp 25, 50 from +2", "Shoes 1")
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
        assert running and game.shows(f"Running count {running}/{running}")
        assert not true or game.shows(f"True count {true}/{true}")
        await game.press("escape")
        assert game.shows("20,000") and not session.table.in_round


async def test_a_wild_answer_and_a_bet_off_the_ramp_still_get_a_report(sit):
    session = sit(**PLAN | GAMES["KO"])
    async with launch(session, CASINO._replace(system=SYSTEMS["ko"])) as game:
        await game.press("enter", "enter")
        while not game.shows("running count"):
            await play_on(game)
        await game.type("111")
        await game.press("up", "enter", "escape")
        assert game.shows("again to end the test")
        await game.press("escape")
        assert game.shows("Too few hands to say", "Running count 0/1")
    assert len(results(session.db)) == 1


async def test_a_question_about_the_count_has_a_clock_and_quitting_keeps_the_test(sit):
    async with launch(sit(**TABLE), CASINO) as game:
        await game.press("enter", "enter")
        test = game.app.screen.flow
        while not game.shows("running count"):
            await play_on(game)
        await game.wait(DECISION_SECONDS + 0.5)
        assert not game.shows("running count") and test.asked is None
        (given,) = test.evidence.running_counts
        assert given.said is None
        await game.press("q")
    async with launch(sit(**TABLE), CASINO) as game:
        assert game.shows("You have a test under way")
        await game.press("enter")
        assert game.app.screen.flow.evidence.running_counts == [given]


async def test_the_rehearsal_has_a_flat_bet_and_no_aids(sit):
    async with launch(sit(count="hi-lo", bet=25), REHEARSAL) as game:
        assert game.shows("Rehearsal", "Your bet 25")
        await game.press("enter", "up", "enter", "enter")
        table = game.app.screen
        await game.press("t", "c", "ctrl+p")
        assert game.app.screen is table and game.shows("Round 1 of 60", "Seat 5", "bet 25")
        assert not table.felt.totals and not game.shows("Discards")


async def test_progress_has_the_last_test(sit):
    session = sit(**TABLE)
    for counter in (FIRST_COUNTERS["bets flat"], Perfect):
        take_test(session, counter)
    async with launch(session) as game:
        await game.press("g")
        assert game.shows("Casino test: Ready.", "keep 100%")


def test_a_shuffling_machine_has_no_test(run):
    assert "shuffling machine" in run("drill", "casino", "--rules", "6D CSM").refusal
