"""Chips on the felt and in the tray, and how a result is told."""

import pytest

from blackjack_tui.engine.money import CHIP
from blackjack_tui.ui.art.chips import chips_in
from tests.driver import launch, seated

WIN = "T 9 T 9 "


def stacks(game):
    """The amounts that lie on the felt, for each hand."""
    spots = game.app.screen.felt.hands.spots
    return [
        [stack.amount / CHIP for stack in held.stacks if stack.away < 1]
        for spot in spots
        for held in spot
    ]


def sliding(game):
    spots = game.app.screen.felt.hands.spots
    return any(0 < stack.away < 1 for spot in spots for held in spot for stack in held.stacks)


def test_an_amount_is_made_of_the_fewest_chips():
    assert chips_in(185 * CHIP) == [100, 50, 25, 10]
    assert chips_in(750) == [5, 1, 1, 1]


async def test_insurance_a_split_and_a_double_each_add_their_chips(sit):
    async with seated(sit("8 A 8 6 3 T 9")) as game:
        assert stacks(game) == [[10]] and "▆" in game.text
        await game.press("i", "p")
        assert stacks(game) == [[10], [10]] and game.shows("Insurance −5")
        await game.press("d")
        assert stacks(game) == [[10, 10], [10]]
        await game.press("s")
        assert stacks(game) == [[10, 10, 20], [10]] and game.shows("Round +15")


async def test_insurance_is_paid_while_the_bet_is_taken(sit):
    async with seated(sit("T A 9 K")) as game:
        await game.press("i")
        assert stacks(game) == [[5, 10]] and game.shows("Round even", "Insurance +10")


@pytest.mark.parametrize(("cards", "left"), [(WIN, [10, 10]), ("T T 8 T", [])])
async def test_chips_slide_until_a_key_lands_them(sit, cards, left):
    async with seated(sit(cards, speed="normal")) as game:
        await game.press("s", gap=3)
        while not sliding(game):
            assert game.session.clock.now() < 8
            await game.wait(0.1)
        await game.press("u", gap=0)
        assert not sliding(game) and stacks(game) == [left]


async def test_sliding_chips_do_not_hold_up_the_deal(sit):
    async with seated(sit(WIN * 2, speed="normal")) as game:
        await game.press("s", gap=3)
        while not game.session.flow.between_rounds:
            await game.wait(0.1)
        await game.wait(0.1)
        assert sliding(game)
        await game.press("enter", gap=0)
        assert game.session.table.in_round and stacks(game) == [[10]]


async def test_the_tray_by_key_and_by_mouse(sit):
    async with seated(sit(WIN * 2)) as game:
        await game.press("s")
        await game.press("8", "8", "8", "6", gap=0.05)
        assert game.shows("Bet 90", "20 · Win +10") and stacks(game) == [[90]]
        for key, bet in (("x", 180), ("/", 90), ("backspace", 1), ("9", 100)):
            await game.press(key)
            assert game.shows(f"Bet {bet} ")
        for label, bet in (("Clear", 1), ("25", 25), ("Clear", 1), ("25", 25)):
            await game.click(label)
            assert game.session.flow.bets.stakes == (bet,)
        await game.press("enter", "8")
        assert game.shows("bet 25", "wait until the round is over") and not game.shows("Clear")


async def test_the_first_bet_is_changed_in_the_lobby(sit):
    async with launch(sit(WIN)) as game:
        await game.press("right", "right", "left")
        assert game.shows("Bet 15")
        await game.press("b")
        await game.type("90")
        await game.click("→")
        await game.press("enter")
        assert game.shows("▶ 20 · bet 100")
        await game.press("escape", "right")
        assert not game.shows("Bet 1") and game.session.bets.stakes == (100,)


@pytest.mark.parametrize(
    ("cards", "keys", "bet", "headline"),
    [
        ("A 9 K 9", "", 500, "◆ Blackjack +750 ◆"),
        ("6 9 5 9 T", "d", 10, "◆ Win +20 ◆"),
        (WIN, "s", 250, "◆ Win +250 ◆"),
        ("T 6 6 T 5 T", "h", 10, "Win +10"),
    ],
)
async def test_the_result_leads_and_a_big_one_has_its_moment(sit, cards, keys, bet, headline):
    async with seated(sit(cards, bet=bet)) as game:
        await game.press(*keys)
        assert game.lines[7].split() == headline.split()
        assert game.text.count(headline.strip("◆ ").split()[-1]) <= 2 and not game.shows(
            "seconds a move"
        )


async def test_the_round_the_insurance_and_the_bet_are_each_told_once(sit):
    async with seated(sit("6 A 5 7 K", coach="off")) as game:
        await game.press("i", "d")
        assert [game.text.count(words) for words in ("Round +", "Insurance", "Bet 10")] == [1, 1, 1]


async def test_going_broke_tells_the_story_of_that_stack_alone(sit):
    async with seated(sit(WIN + "T T 8 T " * 2, stack=100, bet=100, coach="off")) as game:
        await game.press("s", "x", "enter")
        assert not game.shows("This stack")
        await game.press("s")
        assert game.shows("2 rounds, a peak of 200 chips, and a best win of +100", "was luck")
        await game.press("enter")
        assert not game.shows("This stack")
        await game.press("enter", "s")
        assert game.shows("1 round, a peak of 100 chips, and no win")


async def test_the_count_on_show_has_only_the_cards_that_have_landed(sit):
    async with seated(sit("T 6 T 5 2 4", count="hi-lo", speed="normal")) as game:
        await game.press("k", "s", gap=3)
        counts = {}
        while not game.session.flow.between_rounds:
            counts[len(game.session.flow.view.dealer)] = game.app.screen.panel.figures[0][1]
            await game.wait(0.1)
        assert [counts[cards] for cards in (2, 3, 4)] == ["0", "+1", "+2"]


async def test_the_totals_can_be_hidden(sit):
    async with seated(sit("T 9 4 8 5", totals=False, coach="off"), size=(120, 38)) as game:
        await game.press("h")
        assert game.shows("▶ You") and not game.shows("19") and not game.shows("Dealer 9 ▄")
        await game.press("s")
        assert game.shows("Win +10") and not game.shows("19") and not game.shows("Dealer 17")


async def test_a_time_out_is_not_left_over_the_finished_hand(sit):
    async with seated(sit("T A 9 7")) as game:
        await game.wait(15)
        assert "Time ran out" in game.lines[7] + game.lines[8]
        await game.wait(15)
        assert game.lines[7].strip() == "Win +10" and not game.lines[8].strip()


@pytest.mark.parametrize("language", ["en", "ko"])
async def test_no_amount_is_cut_short_at_the_largest_stakes(sit, language):
    stakes = {"limits": (1000, 1_000_000), "stack": 10_000_000, "bet": 999_999, "hands": 3}
    async with seated(sit("A A A A K K K 9", language=language, **stakes)) as game:
        for key in ("e", "n", "n", "left"):
            assert "…" not in game.text.replace("Bet…", "").replace("베팅…", "")
            await game.press(key)
        assert game.shows("+3,999,996", "+1,499,998.50", "999,999 + 999,999 + 999,999")
