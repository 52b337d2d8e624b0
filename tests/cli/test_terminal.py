import os
import re
import signal
import sys
from datetime import date

import pytest

if sys.platform == "win32":
    pytest.skip("needs a pseudo-terminal", allow_module_level=True)

import termios

import psutil

from blackjack_tui.play.daily import DailyFlow
from tests.play.daily_players import play_daily
from tests.support import deal
from tests.terminal import BIN, BLACKJACK, Terminal, patched

pytestmark = pytest.mark.slow
QUICK = ("--speed", "instant", "--timer", "0")


def mid_hand(sit):
    session = sit("8s 6d 8h Tc 3d Kh 9c 7s")
    deal(session, 10)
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
    assert "1 round, net +30" in summary[0] and len(summary) <= 5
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
        game.until("blackjack ")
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


@pytest.mark.parametrize("keys", ["c", "\x1b[O"])
@pytest.mark.parametrize("told", [True, False], ids=["with SIGHUP", "without"])
def test_a_window_closed_in_a_repaint_ends_the_game_and_keeps_the_hand(sit, keys, told):
    mid_hand(sit)
    deaf = patched("import signal; signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGHUP])")
    with Terminal(*([BLACKJACK] if told else deaf)) as game:
        game.until("Resume hand")
        game.child.send(keys)
        # 129 is the last resort, which a busy machine may come to.
        assert game.close_window() in (0, 129)
    assert sit().flow.table.in_round


def test_a_terminal_that_reads_no_more_cannot_hold_the_game():
    with Terminal(BLACKJACK) as game:
        game.until("Join")
        with open(psutil.Process(game.child.pid).terminal(), "wb", opener=watching) as tty:
            termios.tcflow(tty, termios.TCOOFF)
        game.child.kill(signal.SIGHUP)
        assert game.ended() == 129


def watching(path, flags):
    return os.open(path, flags | os.O_NOCTTY)


def test_bytes_that_make_no_sense_are_ignored():
    with Terminal(BLACKJACK, *QUICK, "--cards", "8s 6d 8h Tc") as game:
        game.until("Join")
        # The clicks are at a column that is no character, and at a row that is the letter q.
        game.child.send(b"\xe9\x1b[MC\x90*\x1b[M \x90q\xff\r")
        game.until("▶ 16")
        game.child.send("q")
        assert game.ended() == 0


@pytest.mark.parametrize(
    "victim",
    [
        "from blackjack_tui.ui.app import BlackjackApp as V; V.action_quit",
        "from blackjack_tui.ui.terminal_input import TerminalInput as V; V._blank_click",
    ],
    ids=["app", "keyboard"],
)
def test_a_crash_is_reported_as_one_and_shows_no_variables(victim):
    crash = "def crash(*args):\n shoe = 'sec' + 'ret'\n raise KeyError(7)\n"
    with Terminal(*patched(f"{crash}{victim} = crash")) as game:
        game.until("Join")
        game.child.sendintr()
        assert game.ended() == 1
    assert b"KeyError: 7" in game.raw.rsplit(b"\x1b[?1049l")[-1] and b"secret" not in game.raw


def test_ctrl_z_under_a_wrapper_gives_the_shell_back():
    with Terminal("bash", "--norc", "--noediting", "-ib", PS1="ready$ ") as shell:
        shell.until("ready$")
        shell.child.sendline(f"sh -c '{BLACKJACK}; echo status $?'")
        for before in ("", "bg; wait; "):
            shell.until("Join")
            shell.screen.reset()
            shell.child.sendcontrol("z")
            shell.until("Stopped")
            assert termios.tcgetattr(shell.child.child_fd)[3] & termios.ECHO
            shell.screen.reset()
            shell.child.sendline(f"{before}fg")
        shell.until("Join")
        shell.child.send("q")
        shell.until("status 0")


def test_ctrl_z_with_no_shell_to_return_to_plays_on():
    watch = """
from blackjack_tui.ui.app import BlackjackApp as App
def load(app):
    app.app_resume_signal.subscribe(app, lambda _: app.notify("back again"), immediate=True)
App.on_ready = load"""
    with Terminal(*patched(watch)) as game:
        game.until("Join")
        game.until("back again", pressing="\x1a")
        game.child.send("q")
        assert game.ended() == 0


def test_a_stop_from_outside_does_not_leave_the_terminal_raw():
    with Terminal(BLACKJACK) as game:
        game.until("Join")
        game.child.kill(signal.SIGSTOP)
        game.child.kill(signal.SIGCONT)
        game.child.send("q")
        assert game.ended() == 0
    assert game.raw.count(b"\x1b[?1049h") == 1


def test_the_window_knows_its_size_better_than_the_environment():
    with Terminal(BLACKJACK, COLUMNS="30", LINES="10") as game:
        game.until("Join")
        assert any(line[40:].strip() for line in game.screen.display[12:])


def test_kittys_keyboard_protocol_stays_off_and_its_text_plays_no_move():
    with Terminal(BLACKJACK, *QUICK, "--cards", "T 9 T 9") as game:
        game.until("Join")
        game.until("▶ 20", pressing="\r")
        game.child.send("\x1b[0;;50504:45397:54616:49464:50836u")
        game.until("Win +10", pressing="s")
    assert not re.search(rb"\x1b\[>\d+u", game.raw)


def test_the_daily_shoe_resumes_after_a_kill_and_ends_in_a_line_to_paste(sit, run):
    flow = DailyFlow(sit().context, date(2026, 3, 1))
    play_daily(flow, rounds=19)
    flow._home.db.close()
    with Terminal(BLACKJACK, "daily", "--date", "2026-03-01") as game:
        game.until("20 of 20")
        game.until("▶")
        game.child.kill(signal.SIGKILL)
        game.ended()
    with Terminal(BLACKJACK, "daily", "--date", "2026-03-01") as game:
        game.until("See the score", pressing="s")
        game.until("Par is", pressing="\r")
        game.child.send("q")
        assert game.ended() == 0
    assert b"Blackjack daily 2026-03-01  " in game.raw.rsplit(b"\x1b[?1049l")[-1]
    assert [day["date"] for day in run("stats", "--json").json["daily"]] == ["2026-03-01"]
