import pytest
from hypothesis import given
from hypothesis import strategies as st
from textual.events import Key, MouseDown, Paste

from blackjack_tui.ui.keys import Keymap, keys_on
from blackjack_tui.ui.routes import Route
from blackjack_tui.ui.terminal_input import TerminalInput
from tests.support import FakeClock


def events_from(*steps):
    """A step is bytes as on Linux, text as on Windows, or a pause in seconds."""
    clock, events = FakeClock(), []
    reader = TerminalInput(clock.now)
    for step in (*steps, 9):
        if isinstance(step, bytes):
            events += reader.feed_bytes(step)
        elif isinstance(step, str):
            events += reader.feed(step)
        else:
            clock.advance(step)
        events += reader.tick()
    return events


def keys_from(*steps):
    return [event.key for event in events_from(*steps) if isinstance(event, Key)]


@pytest.mark.parametrize("size", [1, 999], ids=["byte by byte", "at once"])
@pytest.mark.parametrize(
    "noise",
    {
        "not UTF-8": b"\xe9",
        "never UTF-8": b"\xff\x80",
        "a click at no character": b"\x1b[MC\x90*",
        "a click at one character": b"\x1b[M \xc3\xa9",
        "a click at q": b"\x1b[M q\xe9",
        "an impossible key": b"\x1b[99999999u",
        "an impossible click": b"\x1b[<0;1;1;-M",
        "Kitty's alternates": b"\x1b[1:2;3:4u",
        "Kitty's text": b"\x1b[0;;50504:45397:54616:49464:50836u",
        "a long sequence": b"\x1b[" + b"5;" * 200 + b"5u",
        "Ctrl+Ins": b"\x1b[2;5~",
        "Alt+F5": b"\x1b[15;3~",
        "an unknown key": b"\x1b[49~",
        "Alt+Up": b"\x1b[1;3A",
        "Alt+Enter": b"\x1b\r",
        "Alt+plus": b"\x1b+",
        "Shift+F1 in Konsole": b"\x1bO2P",
        "Windows' own key report": b"\x1b[83;31;115;1;0;1_",
        "the terminal's make": b"\x1b[?62;4c",
        "the terminal's version": b"\x1bP>|tmux 3.4\x1b\\",
        "a colour": b"\x1b]11;rgb:1d1d/2121/3232\x07",
        "a paste": b"\x1b[200~12 h\x1b[A\x1b[201~",
    }.items(),
    ids=lambda noise: noise[0],
)
def test_noise_presses_no_key_and_swallows_none(noise, size):
    data = b"a" + noise[1] + "hㅗs".encode()
    chunks = (data[start : start + size] for start in range(0, len(data), size))
    assert keys_from(*chunks) == list("ahㅗs")


@pytest.mark.parametrize(
    ("steps", "keys"),
    [
        (["\x1b"], ["escape"]),
        (["\x1b\x1b"], ["escape", "escape"]),
        (["\x1b", 0.2, "h"], ["escape", "h"]),
        (["\x1b", 0.05, "[A"], ["up"]),
        (["\x1b[1;", 0.5, "2A"], ["shift+up"]),
        (["\x1b[1;", 2, "h"], ["h"]),
        (["\x1b[1;\x1b[B"], ["down"]),
        (["\x1b[1;\x03"], ["ctrl+c"]),
        (["\x1b[", 0.2, "h"], ["h"]),
        (["\x1b]", 0.2, "h"], ["h"]),
        (["\x1b[200~never ended", 2, "h"], ["h"]),
        (["\x1b[27u"], ["escape"]),
        (["\x1b[99;5u"], ["ctrl+c"]),
        (["\x1bOP\x1b[[A\x1b[11~"], ["f1", "f1", "f1"]),
        (["\x1b[3$", "h"], ["shift+delete", "h"]),
        (["\x1b[Z\x1bOr\r\x7f"], ["shift+tab", "2", "enter", "backspace"]),
    ],
)
def test_keys_are_read_whole_however_they_arrive(steps, keys):
    assert keys_from(*steps) == keys


def test_clicks_and_pastes_get_through():
    escape, click, paste = events_from("\x1b\x1b[<0;7;3M\x1b[200~6D ", "H17\x1b[201~")
    assert escape.key == "escape"
    assert isinstance(click, MouseDown) and (click.x, click.y) == (6, 2)
    assert isinstance(paste, Paste) and paste.text == "6D H17"


@given(
    st.lists(st.integers(0, 130), min_size=1, max_size=4),
    st.sampled_from("~~~uuucnty_ABRMm"),
    st.integers(0, 20),
)
def test_no_control_sequence_is_taken_for_a_character(numbers, final, cut):
    sequence = f"\x1b[{';'.join(map(str, numbers))}{final}"
    characters = {
        press
        for key in keys_on(Route.TABLE)
        for press in Keymap().spellings(key, Route.TABLE).split(",")
        if len(press) == 1
    }
    *keys, last = keys_from(sequence[:cut], sequence[cut:], "h")
    assert last == "h" and len(keys) <= 1 and not characters.intersection(keys)
