import signal
import sys

import pytest

if sys.platform == "win32":
    pytest.skip("needs a pseudo-terminal", allow_module_level=True)

import termios

from tests.terminal import BIN, BLACKJACK, Terminal

QUICK = ("--speed", "instant", "--timer", "0")


def mid_hand(sit):
    session = sit("8s 6d 8h Tc 3d Kh 9c 7s")
    session.deal(10)
    session.db.close()


def test_the_installed_command_plays_a_round(home):
    with Terminal(BLACKJACK, *QUICK, "--cards", "8s 6d 8h Tc 3d Kh 9c 7s") as game:
        game.until("Join")
        game.child.send("\r")
        game.until("▶ 16")
        for key, then in (("p", "▶ 11"), ("D", "▶ 17"), ("ㄴ", "Chips 1,030")):
            game.until(then, pressing=key)
        game.child.send("q")
        assert game.ended() == 0
    summary = game.raw.rsplit(b"\x1b[?1049l")[-1].decode().splitlines()
    assert len(summary) == 3 and "1 round, net +30" in summary[0]
    assert not (home / "blackjack.sqlite3").exists()


def test_the_installed_module_runs_in_korean():
    with Terminal(BIN / "python", "-m", "blackjack_tui", LANG="ko_KR.UTF-8") as game:
        game.until("참가")
        game.child.sendintr()
        assert game.ended() == 0


def test_after_kill_9_the_very_hand_resumes(sit, run):
    mid_hand(sit)
    with Terminal(BLACKJACK, *QUICK) as game:
        game.until("Resume hand")
        game.child.send("\r")
        game.until("▶ 11", pressing="p")
        with Terminal(BLACKJACK) as second:
            assert second.ended() == 2 and b"another copy" in second.raw
        game.child.kill(signal.SIGKILL)
        game.ended()
    with Terminal(BLACKJACK, *QUICK) as game:
        game.until("Resume hand")
        game.child.send("\r")
        game.until("▶ 17", pressing="d")
        game.until("Chips 1,030", pressing="s")
    assert run("history", "--json").json[0]["actions"] == ["split", "double", "stand"]


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP])
def test_a_signal_leaves_the_terminal_as_it_was_found(number):
    with Terminal(BLACKJACK) as game:
        game.until("Join")
        assert not termios.tcgetattr(game.child.child_fd)[3] & termios.ECHO
        game.child.kill(number)
        game.until("0 rounds")
        assert termios.tcgetattr(game.child.child_fd)[3] & termios.ECHO
        assert game.ended() == 0
    assert game.raw.rindex(b"\x1b[?1049l") > game.raw.rindex(b"\x1b[?1049h")
    assert not game.screen.cursor.hidden


def test_the_countdown_stands_a_hand_in_real_time():
    with Terminal(BLACKJACK, "--timer", "1", "--cards", "T 9 T 9") as game:
        game.until("Join")
        game.child.send("\r")
        game.until("Time ran out: you stood")
        game.until("Win +10")


def test_a_dumb_terminal_is_refused():
    with Terminal(BLACKJACK, TERM="dumb") as game:
        assert game.ended() == 2 and b"TERM=dumb" in game.raw
