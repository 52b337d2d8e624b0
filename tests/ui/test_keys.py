import pytest
from textual import events

from blackjack_tui.errors import UserError
from blackjack_tui.i18n import explain
from blackjack_tui.ui.keys import Key, Keymap, keys_on
from blackjack_tui.ui.routes import Route
from tests.driver import launch, seated


@pytest.mark.parametrize("route", Route)
def test_no_two_keys_on_a_screen_are_pressed_alike(route):
    presses = [
        press for key in keys_on(route) for press in Keymap().spellings(key, route).split(",")
    ]
    assert len(presses) == len(set(presses))


@pytest.mark.parametrize("press", ["j", "J", "ㅓ"])
async def test_a_changed_key_plays_and_is_shown_everywhere(sit, press):
    keys = ("hit", "j"), ("hint", "f2"), ("settings", ";")
    async with seated(sit("T 9 2 9 3", keys=keys)) as game:
        assert game.shows("J Hit", "F2 Hint", "Press ; to change")
        await game.press("h")
        assert game.actions == []
        await game.press(press, "?")
        assert game.actions == ["hit"] and game.shows("j Hit: one more card")
        await game.press("escape", "escape")
        await game.click("; Settings")
        assert game.shows("Deal speed")


async def test_two_keys_can_change_places(sit):
    async with seated(sit("T 9 2 9 3", keys=(("hit", "s"), ("stand", "h")))) as game:
        await game.press("s", "h")
        assert game.actions == ["hit", "stand"]


@pytest.mark.parametrize(
    ("keys", "causes"),
    [
        ({"hit": "j", "stand": "j"}, ["hit", "stand", '"j"']),
        ({"hit": "j", "quit": "j"}, ["hit", "quit"]),
        ({"double_bet": "j", "hit": "h,j"}, ["hit", "double_bet"]),
        ({"hti": "j"}, ["did you mean hit?"]),
        ({"hit": "jj"}, ["hit", "not a key"]),
        ({"hit": ""}, ["hit", "not a key"]),
        ({"hit": "ctrl+c"}, ["hit", "not a key"]),
    ],
)
def test_a_wrong_key_is_refused_by_name(keys, causes):
    with pytest.raises(UserError) as refused:
        Keymap(keys.items())
    assert all(cause in explain(refused.value) for cause in causes)


@pytest.mark.parametrize("command", [(), ("drill",)])
def test_a_clash_in_the_file_stops_the_launch(run, home, command):
    home.mkdir()
    (home / "settings.toml").write_text('[keys]\nHit = "S"\nstand = "s"\n')
    assert all(word in run(*command).refusal for word in ("settings.toml", "hit", "stand"))


@pytest.mark.parametrize(("more", "less"), [("add", "subtract"), ("plus", "minus")])
async def test_the_keypad_changes_the_bet(sit, more, less):
    async with seated(sit("T 9 T 9")) as game:
        await game.press("s", more, more, less)
        assert game.shows("Bet 15")


@pytest.mark.parametrize("comes_back", [True, False])
async def test_enter_joins_in_a_window_that_was_unfocused_at_launch(sit, comes_back):
    async with launch(sit("T 9 7 9")) as game:
        game.app.post_message(events.AppBlur())
        if comes_back:
            game.app.post_message(events.AppFocus())
        await game.press("enter")
        assert game.shows("▶ 17")


def test_every_key_works_somewhere():
    assert {key for route in Route for key in keys_on(route)} == set(Key)


async def test_ctrl_q_quits_unless_it_is_given_to_a_move(sit):
    async with seated(sit("T 9 2 9 3", keys=(("hit", "ctrl+q"),))) as game:
        await game.press("ctrl+q")
        assert game.actions == ["hit"] and game.app.is_running
    async with launch(sit()) as game:
        await game.press("ctrl+q")
        assert game.app._exit


@pytest.mark.parametrize("press", ["*", "left", "/", "]", "backspace", "tab"])
async def test_a_saved_key_keeps_its_press_where_a_betting_key_has_the_same(sit, press):
    async with seated(sit("T 9 2 9 3", keys=(("hit", press),))) as game:
        await game.press(
            {"/": "slash", "*": "asterisk", "]": "right_square_bracket"}.get(press, press)
        )
        assert game.actions == ["hit"]


def test_a_key_that_gives_way_shows_the_press_that_it_has_left():
    keys = Keymap([("hint", "x"), ("stand", "]"), ("left", "l")])
    assert [keys.shown(key) for key in (Key.DOUBLE_BET, Key.ADD_SPOT)] == ["*", "·"]
    assert keys.shown(Key.LEFT, Route.LOBBY) == "l" == keys.shown(Key.HISTORY, Route.TABLE)
    assert keys.shown(Key.HISTORY, Route.LOBBY) == "·"


async def test_a_chosen_key_wins_over_a_moves_default(sit):
    async with seated(sit("T 9 2 9 3", keys=(("hit", "s"),))) as game:
        await game.press("s", "2")
        assert game.actions == ["hit", "stand"]


def test_chosen_keys_that_meet_only_away_from_home_still_load():
    keys = Keymap([("type_bet", "y"), ("join", "y")])
    assert keys.shown(Key.TYPE_BET, Route.TABLE) == "y" == keys.shown(Key.JOIN, Route.LOBBY)
    assert keys.shown(Key.TYPE_BET, Route.LOBBY) == "·"
