import asyncio

import pytest
from textual.containers import Horizontal

from blackjack_tui.counting.plan import MOST_BET
from blackjack_tui.engine.money import CHIP, money, signed_money
from blackjack_tui.i18n import use_language
from blackjack_tui.phrases.numbers import axis_labels, cost_in_chips
from blackjack_tui.store.totals import leaks, totals
from blackjack_tui.training.progress import ChipsPoint
from blackjack_tui.ui.training.chips_plot import ChipsPlot, show_chips
from tests.driver import launch, seated
from tests.support import deal, decide, play_rounds


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("g", "you will see what your mistakes cost"),
        ("g 2", "play a few rounds"),
        ("g 3", "ranked here"),
        ("g c", "watch this chart fill in"),
        ("l enter down", "Join the table to play one"),
        ("l m", "No round has a mistake"),
    ],
)
async def test_an_empty_screen_says_what_to_do(sit, keys, words):
    async with launch(sit()) as game:
        await game.press(*keys.split())
        assert game.shows(words)


async def test_a_past_round_is_stepped_through_with_its_verdicts(sit):
    async with seated(sit("T 4 3 9 2 T T 9 T 9")) as game:
        await game.press("h", "s", "enter", "s", "l")
        assert game.shows("▶ 2")
        await game.press("m")
        assert game.shows("▶ 1", "× 0.63") and not game.shows("20 10")
        await game.press("enter")
        assert game.shows("▶ 13", "by 0.63 chips")
        await game.press("right")
        assert game.shows("▶ 15", "Stand was right")
        await game.press("right")
        assert game.shows("Win +10")


@pytest.mark.slow
async def test_the_history_reads_on_as_it_is_scrolled(sit):
    play_rounds(session := sit(practice=True), 230)
    async with launch(session) as game:
        await game.press("l", *["pagedown"] * 13)
        assert game.shows("▶ 1 12-25")


@pytest.mark.slow
async def test_one_key_drills_just_the_costliest_mistakes(sit):
    play_rounds(session := sit(), 20, slips=0.4)
    async with launch(session) as game:
        await game.press("g", "3", "d")
        drilled = {item.spot for item in game.app.screen.drill._course.importance}
        assert drilled == {(leak.hand, leak.up) for leak in leaks(session.db, 10)}


@pytest.mark.slow
async def test_a_reset_is_confirmed_first(sit, home):
    play_rounds(session := sit(), 5)
    async with launch(session) as game:
        await game.press("g", "x", "enter")
        assert totals(session.db).rounds == 5
        await game.press("x", "y")
        assert totals(session.db).rounds == 0
        assert (
            game.shows("you will see what your mistakes cost")
            and len(list(home.glob("backup-*"))) == 1
        )


@pytest.mark.slow
@pytest.mark.parametrize(("bet", "language"), [(10_001, "en"), (MOST_BET - 1, "ko")])
async def test_no_amount_is_cut_short(sit, bet, language):
    """A wrong double busts, and a wrong surrender gives up half."""
    use_language(language)
    options = {"limits": (1, MOST_BET), "stack": 999 * MOST_BET, "language": language}
    session = sit("T 9 9 9 T  T 9 T 9", **options)
    for move in ("double", "surrender"):
        deal(session, bet)
        decide(session, move)
    found = totals(session.db)
    nets = signed_money(-2 * bet * CHIP), signed_money(-bet * CHIP // 2)
    costs = [cost_in_chips(leak.cost) for leak in leaks(session.db, 2)]
    async with launch(session) as game:
        await game.press("l")
        assert game.shows(*nets, *costs)
        await game.press("escape", "g")
        assert game.shows(cost_in_chips(found.lost), cost_in_chips(50 * found.lost))
        await game.press("3")
        assert game.shows(*costs)
        await game.press("2")
        assert game.shows(money(found.chips)) and "…" not in game.text
        assert game.shows(money(999 * MOST_BET * CHIP), signed_money(found.net))


def test_axis_labels_stay_short_over_a_long_history():
    assert axis_labels([-0.0, 97.5, 1020]) == ["0", "97.5", "1,020"]
    assert axis_labels([-100_000, 0, 2500]) == ["−100k", "0", "2.5k"]
    assert axis_labels([500_000, 1_000_000]) == ["0.5M", "1M"]


async def test_a_plot_may_be_closed_at_any_moment_of_its_opening(sit):
    points = [ChipsPoint(0, 0, 0), ChipsPoint(1, 1, 1)]
    async with launch(sit()) as game:
        for turns in range(12):
            await game.app.screen.mount(row := Horizontal())
            show_chips(row, points, game.app.palette)
            for _ in range(turns):
                await asyncio.sleep(0)
            await row.remove()
        await game.settle()
        assert game.app.is_running and not game.app.screen.query(ChipsPlot)


@pytest.mark.parametrize(("rounds", "plotted"), [(49, False), (50, True)])
async def test_the_chips_are_plotted_only_when_there_are_enough_rounds(sit, rounds, plotted):
    play_rounds(session := sit(practice=True), rounds)
    async with launch(session) as game:
        await game.press("g", "2")
        assert game.shows("Dealer's busts") and game.shows("Chips, by round") == plotted


async def test_the_history_names_a_blackjack_and_lists_hands_as_they_lie(sit):
    session = sit("A T 9 K 8 T", hands=2)
    deal(session)
    decide(session, "stand")
    async with launch(session, size=(120, 30)) as game:
        await game.press("l")
        assert game.shows("18/BJ 10♠ 8♠ | A♠ K♠")
