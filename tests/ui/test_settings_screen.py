import pytest

from blackjack_tui.counting.plan import plain_ramp
from blackjack_tui.engine.rules import HOUSE
from blackjack_tui.play.preferences import LISTED_TABLES, table_in
from blackjack_tui.readers.ramps import read_ramp
from blackjack_tui.readers.rules import parse_rules
from blackjack_tui.store.settings import KINDS, Settings
from blackjack_tui.store.settings_file import load_settings
from blackjack_tui.ui.settings import PAGES, setting_label
from tests.driver import launch

SIGN = "Main floor: 2D, H17, $25 minimum"


def about(game):
    """The words beside the list."""
    return " ".join(word for line in game.lines for word in line.partition("│")[2].split())


async def type_table(game, text):
    await game.press("o", "3", "enter")
    game.app.screen.query_one("Input").value = text
    await game.press("enter")


async def test_a_typed_table_is_read_back_whole_before_it_is_used(sit):
    async with launch(session := sit()) as game:
        await type_table(game, SIGN)
        assert game.shows("Check the table", "assumed", "‹ 2 › ✓", "‹ Hits › ✓", "25–500")
        assert session.preferences.settings.rules == HOUSE
        await game.click("3:2")
        await game.press("enter")
        kept = load_settings(session.preferences.path)
        assert (kept.rules, kept.limits) == (parse_rules("2D H17 7:5"), (25, 500))
        assert game.shows("Bet limits", "My own")


async def test_a_refused_table_stays_to_be_mended(sit):
    async with launch(session := sit()) as game:
        await type_table(game, "2D, H17. Surrender on weekdays")
        assert game.shows("2D, H17. Surrender on weekdays", "unknown rule")
        assert session.preferences.settings.rules == HOUSE


async def test_a_held_enter_does_not_take_the_table_unread(sit):
    async with launch(sit()) as game:
        await type_table(game, SIGN)
        await game.press("enter", gap=0.4)
        await game.press("enter", "enter", gap=0.04)
        await game.wait(1)
        assert game.shows("Check the table")


async def test_a_step_and_a_step_back_change_nothing(sit):
    ramp = plain_ramp(100, 400, 800, 1500, 3000)
    session = sit(rules="house 63%", limits=(25, 2000), ramp=ramp, bet=800)
    before = session.preferences.settings
    async with launch(session) as game:
        await game.press("o", "3")
        for row in PAGES["rules"]:
            if row in ("rules", "hole_card", "penetration", "limits"):
                await game.press("right", "left")
                assert session.preferences.settings == before, row
            await game.press("down")


@pytest.mark.parametrize("language", ["en", "ko"])
async def test_every_setting_is_on_one_page_and_each_page_fits(sit, language):
    listed = [row for page in PAGES.values() for row in page]
    assert set(listed) > KINDS.keys() - {"keys"} and len(set(listed)) == len(listed)
    async with launch(sit(language=language)) as game:
        await game.press("o")
        for name, page in PAGES.items():
            assert game.shows(*map(setting_label, page)) and "…" not in game.text
            assert game.shows("0.08%") == (name == "rules")
            await game.press("tab")


async def test_stepping_to_another_table_brings_its_limits(sit):
    async with launch(session := sit()) as game:
        await game.press("o", "3", "right")
        assert table_in(session.preferences.settings) == list(LISTED_TABLES.values())[1]


async def test_the_counters_settings_by_mouse_and_keys(sit):
    async with launch(sit()) as game:
        await game.press("o")
        pages = ("1 Game", "2 Chips", "4 Counting", "4 Counting")
        chosen = ("Show totals", "Hands at once", "Leave below", "Risk of ruin")
        for page, row in zip(pages, chosen, strict=True):
            await game.click(page)
            await game.click(row)
            await game.press("right")
        await game.click("10–80")
        game.app.screen.query_one("Input").value = "25, +1:50, +2:2x75"
        await game.press("enter")
        assert game.shows("‹ 25–150 ›", "‹ −4 ›", "‹ 10% ›")
        assert load_settings(game.session.preferences.path) == Settings(
            hands=2, totals=False, leave_below=-4, risk=10, ramp=read_ramp("25, +1:50, +2:2x75")
        )


async def test_a_ramp_that_the_limits_hold_says_so(sit):
    async with launch(sit(limits=(25, 2000), count="hi-lo")) as game:
        await game.click("Settings")
        await game.click("4 Counting")
        await game.click("Bet ramp")
        assert game.shows("10–80")
        assert "held within the table's limits of 25 to 2,000" in about(game)


async def test_a_file_of_indices_is_looked_over_once_it_is_typed(sit, home):
    session = sit()
    (home / "mine.txt").write_text("9 v 2 1\n12 v 3 hit at +2 or higher")
    async with launch(session) as game:
        await game.press("o", "4")
        await game.click("top-20")
        game.app.screen.query_one("Input").value = "mine.txt"
        await game.press("enter")
        assert "line 2: it has 12 against 3 the wrong way round" in about(game)
        assert "left out" in about(game)
