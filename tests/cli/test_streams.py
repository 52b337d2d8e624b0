import io
import sys

import pytest

from blackjack_tui.cli import main
from blackjack_tui.engine.actions import Move
from tests.support import deal, decide

PAGES = ["cp949", "cp1252", "cp437", "cp850", "ascii"]
LOST = ("replay", "--cards", "Td Kd 6d 9d", "--actions", "stand")


@pytest.fixture
def piped(monkeypatch):
    def piped(encoding, *args):
        pipe = io.TextIOWrapper(io.BytesIO(), encoding)
        monkeypatch.setattr(sys, "stdout", pipe)
        with pytest.raises(SystemExit) as ended:
            main(list(args))
        assert ended.value.code == 0
        return pipe.buffer.getvalue().decode(encoding)

    return piped


@pytest.mark.parametrize("encoding", PAGES)
@pytest.mark.parametrize("language", ["en", "ko"])
def test_no_code_page_loses_a_sign_or_a_card(sit, piped, encoding, language):
    session = sit("Td Kd 6d 9d")
    deal(session, 10)
    decide(session, Move.STAND)
    for command, kept in (
        (("history",), ["10d 6d", "Kd 9d", " -10"]),
        (LOST, ["10d 6d", " -10"]),
        (("stats",), [" -10"]),
        (("ev", "T,6", "T"), [" -0.50000"]),
        (("count", "K", "K"), [" -2"]),
    ):
        out = piped(encoding, *command, "--lang", language)
        assert "?" not in out and all(part in out for part in kept), out


def test_korean_gives_way_to_english_only_where_it_cannot_be_written(piped):
    assert "딜러" in piped("cp949", *LOST, "--lang", "ko")
    assert "Dealer" in piped("cp1252", *LOST, "--lang", "ko")


@pytest.mark.parametrize(
    "args",
    [
        ("{}",),
        ("--{}",),
        ("count", "{}"),
        ("edge", "--rules", "{}"),
        ("edge", "--lang", "{}"),
        ("edge", "{}"),
        ("history", "--last", "{}"),
        ("stats", "--restore", "{}"),
        ("--bet", "{}"),
    ],
)
@pytest.mark.parametrize("text", ["x\x1b[2J\x9b\r\n\u2028\u202ey\udce9", "x" * 9000], ids=len)
def test_a_refusal_is_one_short_line_whatever_was_typed(run, args, text):
    line = run(*(arg.format(text) for arg in args)).refusal
    assert line[:-1].isprintable() and len(line) < 700


def test_a_list_of_cards_has_a_limit(run):
    assert "10,000 characters" in run("count", "K " * 5001).refusal
