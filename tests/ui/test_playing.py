import pytest

from blackjack_tui.store.history import export
from tests.driver import launch, seated
from tests.support import fill_disk


async def test_one_key_leads_from_launch_to_cards(sit):
    async with launch(sit("T 9 7 9")) as game:
        assert game.shows("Chips 1,000", "Enter Join", "House · 6 decks", "House edge 0.08%")
        await game.press("enter")
        assert game.shows("Dealer  9", "▶ 17 · bet 10", "Chips 990")


@pytest.mark.parametrize(
    ("cards", "keys", "result", "chips"),
    [
        ("T 9 6 9 T", "h", "Bust −10", "990"),
        ("T 9 9 T", "s", "19 · Push", "1,000"),
        ("6 9 5 9 T", "d", "Win +20", "1,020"),
        ("8 6 8 T 3 K 9 7", "p d s", "Round +30", "1,030"),
        ("T T 6 9", "r", "Surrender −5", "995"),
        ("A 9 K 9", "", "Blackjack +15", "1,015"),
        ("T A 9 K", "i", "Insurance +10", "1,000"),
        ("T A 9 7", "y s", "Insurance −5", "1,005"),
        ("T A 9 K", "n", "Lose −10", "990"),
        ("A A K K", "e", "Even money +10", "1,010"),
        ("A A K 9", "y", "Even money +10", "1,010"),
        ("A A K 9", "2", "Blackjack +15", "1,015"),
        ("8 6 8 T 3 K 9 7", "4 3 2", "Round +30", "1,030"),
        ("8 6 8 T 3 K 9 7", "P D S", "Round +30", "1,030"),
        ("8 6 8 T 3 K 9 7", "ㅔ ㅇ ㄴ", "Round +30", "1,030"),
    ],
)
async def test_every_action(sit, cards, keys, result, chips):
    async with seated(sit(cards)) as game:
        await game.press(*keys.split())
        assert game.shows(result, f"Chips {chips}", "Enter Deal")


async def test_the_buttons_can_be_clicked(sit):
    async with launch(sit("8 A 8 9 3 K 2 9")) as game:
        for label in ("Join", "No thanks", "P Split", "D Double", "H Hit", "S Stand"):
            await game.click(label)
        assert game.actions == ["decline", "split", "double", "hit", "stand"]


@pytest.mark.parametrize(
    ("cards", "keys", "reason"),
    [
        ("T 9 6 9", "p", "Only two first cards of the same value"),
        ("T 9 2 9 2", "h d", "only on your first two cards"),
        ("T A 6 9", "h", "Answer the offer first"),
        ("T 9 6 9", "i", "Insurance is offered only"),
        ("T 9 6 9", "up", "wait until the round is over"),
        ("T 9 6 9", "노", "Hangul input is joining your keys"),
    ],
)
async def test_an_illegal_key_says_why(sit, cards, keys, reason):
    async with seated(sit(cards)) as game:
        await game.press(*keys.split())
        assert game.shows(reason) and len(game.actions) == len(keys.split()) - 1


async def test_the_bet_is_stepped_or_typed(sit):
    async with seated(sit("T 9 T 9 T 9 T 9")) as game:
        await game.press("s", "up", "up", "down")
        assert game.shows("Bet 15")
        await game.press("b")
        await game.type("501")
        assert game.shows("from 1 to 500")
        await game.type("37")
        await game.press("enter")
        assert game.shows("bet 37", "Chips 973")


async def test_a_broke_player_is_offered_a_new_stack(sit):
    async with seated(sit("T T 2 T K T 9 T 9", bet=500)) as game:
        await game.press("d")
        assert game.shows("out of chips", "Take 1,000 chips")
        await game.press("enter", "enter", "s")
        assert [played["new_stack"] for played in export(game.session.db)] == [None, 1000]


async def test_four_long_hands_fit_the_smallest_window(sit):
    async with seated(sit("2 7 2 T 2 2" + " 3 A A A A A 2 2 A" * 4)) as game:
        await game.press(*"ppp" + "hhhhhhhhs" * 3 + "hhhhhhhh")
        assert game.shows("▶ 15") and sum(map(game.text.count, "♠♥♦♣")) == 4 * 10 + 1


async def test_a_failed_write_is_reported_and_the_game_waits(sit):
    async with seated(sit(timer=0, bet=1)) as game:
        fill_disk(game.session.db)
        for _ in range(40):
            before = game.session.flow.table.view
            await game.press({"offer": "n", "turn": "s", "betting": "enter"}[before.phase])
            if game.session.flow.table.view == before:
                break
        assert "disk is full" in next(iter(game.app._notifications)).message
        assert game.app.session.flow.view == before


async def test_leaving_for_the_lobby_keeps_the_hand(sit):
    async with seated(sit("T 9 7 9")) as game:
        await game.press("escape")
        await game.wait(60)
        await game.press("enter")
        assert game.shows("▶ 17", "as you left it") and game.actions == []


async def test_new_rules_wait_for_the_round_to_end(sit):
    async with seated(sit("T 9 6 9")) as game:
        await game.press("o", "3", "left", "left")
        assert game.shows("Single deck 6:5", "House edge 1.5")
        await game.press("escape", "r")
        assert game.shows("Surrender −5") and game.session.flow.view.shoe_size == 312
        await game.press("enter")
        assert game.shows("Single deck 6:5") and game.session.flow.table.view.shoe_size == 52


async def test_settings_are_typed_saved_and_applied_at_once(sit):
    async with launch(sit()) as game:
        await game.press("o", "3", "enter")
        await game.type("H71")
        assert game.shows("did you mean H17?")
        await game.type("2D")
        await game.press("enter", "1", "up", "left", "escape")
        assert game.shows("참가", "2덱")
        saved = game.session.preferences.path.read_text("utf-8")
        assert 'language = "ko"' in saved and 'rules = "2D S17' in saved


async def test_the_theme_changes_at_once_and_back_again(sit):
    async with seated(sit("T 4 3 9")) as game:
        cloths = []
        for theme in ("felt", "daylight", "felt"):
            game.session.preferences.change(theme=theme)
            await game.settle()
            cloths.append(next(iter(game.app.screen._compositor.render_strips()[2])).style.bgcolor)
        assert cloths[0] == cloths[2] != cloths[1]
