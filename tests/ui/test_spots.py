"""Several spots on screen, and how their hands share a small window."""

import re
from random import Random

import pytest

from blackjack_tui.engine.cards import DECK, total
from blackjack_tui.engine.money import signed_money
from blackjack_tui.engine.state import Hand, Outcome
from blackjack_tui.ui.art.hands import ChipStack, ShownHand, draw_spots
from blackjack_tui.ui.palette import MONO
from tests.driver import seated
from tests.scenes.playing import CROWDED, FULL_TABLE, THREE


def drawn_hand(rng, bet, outcome):
    """Hit as far as 17, which gives longer hands than a player would hold."""
    cards = []
    while len(cards) < 2 or total(cards).points < 17:
        cards.append(rng.choice(DECK))
    net = -bet if outcome else 0
    return Hand(tuple(cards), bet, outcome=outcome, net=net)


def crowd(rng, bet, outcome=None):
    spots = [
        [
            ShownHand(drawn_hand(rng, bet, outcome), result="Lose " + signed_money(-bet))
            for _ in range(rng.randint(1, 4))
        ]
        for _ in range(rng.randint(1, 3))
    ]
    return [[held._replace(stacks=(ChipStack(bet),)) for held in spot] for spot in spots]


def picture(spots, width, height=6):
    lines = draw_spots(tuple(map(tuple, spots)), width, height, MONO)
    assert len(lines) <= height and max(line.cell_len for line in lines) <= width
    return [line.plain for line in lines]


@pytest.mark.parametrize("width", [44, 50, 80])
def test_the_active_hand_is_whole_and_no_card_is_left_out(width):
    rng = Random(width)
    for _ in range(150):
        spots = crowd(rng, 1000)
        spot = rng.choice(spots)
        number = rng.randrange(len(spot))
        active = spot[number] = spot[number]._replace(active=True)
        lines = picture(spots, width)
        text = "\n".join(lines)
        corners = "".join(f"│{card.face:2}.*" for card in active.hand.cards)
        assert re.search(corners, lines[1]) and "▶" in lines[-1] and "…" not in text, text
        held = [card.rank for spot in spots for one in spot for card in one.hand.cards]
        assert all(text.count(rank) >= held.count(rank) for rank in "AKQJ"), text


@pytest.mark.parametrize("width", [44, 80])
@pytest.mark.parametrize("bet", [1000, 1_000_100, 100_000_000])
def test_what_each_spot_lost_is_shown_to_the_last_digit(width, bet):
    rng = Random(bet)
    for _ in range(50):
        spots = crowd(rng, bet, Outcome.LOSE)
        lines = picture(spots, width)
        amounts = re.findall(r"−([\d,]+)", lines[-1])
        lost = 100 * sum(int(amount.replace(",", "")) for amount in amounts)
        assert lost == bet * sum(map(len, spots)) and "…" not in "".join(lines), "\n".join(lines)


async def test_spots_are_added_bet_on_and_dropped_by_key(sit):
    async with seated(sit("T 9 T 9 " + THREE)) as game:
        await game.press("s", "]", "]", "]")
        assert game.shows("10 + 10 + 10") and game.app.screen.talk.notice
        await game.press("left", "8", "left", "x", "left", "[", "]", "enter")
        assert game.session.flow.view.bets == (3500, 2000, 2000)
        assert game.shows("18 · bet 20 11 · bet 20 ▶ 20 · bet 35")
        await game.press("s", "s", "s")
        assert game.shows("Lose −20", "Win +35", "Round −5", "+35")


async def test_spots_are_added_bet_on_and_dropped_by_mouse(sit):
    async with seated(sit("T 9 T 9")) as game:
        for label in ("S Stand", "Add a hand", "Add a hand", "bet 10", "100", "Drop a hand"):
            await game.click(label)
            if label == "100":
                assert game.session.flow.bets.stakes == (10, 10, 110)
        assert game.session.flow.bets.stakes == (10, 10)


async def test_three_split_spots_fit_a_full_table(sit):
    async with seated(sit(CROWDED, **FULL_TABLE)) as game:
        for key in "ppssspsspss":
            active = game.session.flow.view.active
            assert re.search(".*".join(card.face for card in active.cards), game.lines[10])
            assert game.shows(f"▶ {total(active.cards).points}", "Seat 1", "Seat 7")
            assert "…" not in "".join(game.lines[:15])
            await game.press(key)
        assert [len(seat.hands) for seat in game.session.flow.view.own] == [3, 2, 2]
        assert game.shows("Enter Deal", "Round")
