from rich.cells import cell_len

from tests.driver import launch, seated


async def test_a_bet_is_set_confirmed_or_cancelled(sit):
    async with seated(sit("T 9 T 9")) as game:
        for label in ("S Stand", "Bet 10", "+1", "+1", "OK"):
            await game.click(label)
        assert game.shows("Bet 12")
        for label in ("Bet 12", "−1", "Cancel"):
            await game.click(label)
        assert game.shows("Bet 12")


async def test_the_footer_leads_back_to_the_lobby_and_the_menu_on(sit):
    async with seated(sit("T 9 T 9")) as game:
        for label in ("S Stand", "Esc Lobby", "History", "20 10"):
            await game.click(label)
        assert game.shows("Round 1", "You chose: Stand")


async def test_a_cell_of_the_chart_says_its_pattern(sit):
    async with launch(sit()) as game:
        await game.click("c Chart")
        await game.click("Ds")
        assert game.shows("Soft 18 against 3", "Soft 18: double against 3 to 6")


async def test_tabs_and_the_wheel(sit):
    async with launch(sit()) as game:
        await game.click("? Help")
        await game.click("Glossary")
        assert game.shows("Soft hand") and not game.shows("How much you bet")
        await game.wheel(10)
        assert game.shows("How much you bet")


async def test_a_setting_is_stepped_by_its_arrows(sit):
    async with launch(session := sit()) as game:
        await game.click("o Settings")
        await game.click("Table rules")
        y, line = next((y, line) for y, line in enumerate(game.lines) if "Decks" in line)
        for arrow, decks in (("‹", 5), ("‹", 4), ("›", 5)):
            await game.pilot.click(offset=(cell_len(line[: line.index(arrow)]), y))
            await game.settle()
            assert session.preferences.settings.rules.decks == decks


async def test_a_button_answers_to_hovering(sit):
    async with seated(sit("T 9 6 9")) as game:
        y, line = next((y, line) for y, line in enumerate(game.lines) if "H Hit" in line)
        before = game.app.screen.get_style_at(x := line.index("Hit"), y).bgcolor
        await game.pilot.hover(offset=(x, y))
        await game.settle()
        assert game.app.screen.get_style_at(x, y).bgcolor != before


async def test_no_click_or_key_that_is_meant_for_a_hand_deals(sit):
    async with seated(sit("T 9 6 9 T")) as game:
        y, line = [(y, line) for y, line in enumerate(game.lines) if "Stand" in line][-1]
        places = [(line.index(move), y) for move in ("Hit", "Stand", "Double", "Surrender")]
        await game.click("Hit")
        for place in places:
            await game.wait(1)
            await game.pilot.click(offset=place)
        await game.press(*"hsdpr12345")
        assert game.shows("Bust", "Bet 10") and game.session.table.chips == 99_000
        assert not game.session.table.in_round
