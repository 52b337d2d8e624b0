import pytest

from blackjack_tui.ui.terminal.keyboard import Keyboard


@pytest.mark.parametrize("size", [1, 99], ids=["byte by byte", "at once"])
@pytest.mark.parametrize(
    "noise",
    [
        b"\xe9",
        b"\xff\x80",
        b"\x1b[MC\x90*",
        b"\x1b[M \xc3\xa9",
        b"\x1b[M q\xe9",
        b"\x1b[99999999u",
        b"\x1b[1:2;3:4u",
        b"\x1b[0;;50504:45397:54616:49464:50836u",
        b"\x1b[" + b"5;" * 200 + b"5u",
    ],
)
def test_noise_presses_no_key_and_swallows_none(noise, size, monkeypatch):
    monkeypatch.setattr("textual.constants.ESCAPE_DELAY", 60)
    keyboard, data = Keyboard(), b"a" + noise + "hㅗs".encode()
    chunks = (data[start : start + size] for start in range(0, len(data), size))
    assert [key.key for chunk in chunks for key in keyboard.events(chunk)] == list("ahㅗs")


@pytest.mark.parametrize(("delay", "then"), [(60, b"\x1b[A"), (-1, b"")])
def test_a_report_that_nobody_asked_for_presses_no_key(delay, then, monkeypatch):
    monkeypatch.setattr("textual.constants.ESCAPE_DELAY", delay)
    keyboard = Keyboard()
    events = [*keyboard.events(b"\x1b[?62;4c" + then), *keyboard.events(b"[")]
    assert [key.key for key in events if key.key != "up"] == ["left_square_bracket"]
