"""Each file in formats/ was stored by real play at that format. Add to them; never change one."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from blackjack_tui.counting.plan import plain_ramp
from blackjack_tui.engine.actions import Move
from blackjack_tui.readers.rules import parse_rules
from blackjack_tui.store.history import past_rounds
from blackjack_tui.store.settings import Settings
from blackjack_tui.store.settings_file import load_settings
from blackjack_tui.training.course import course_progress
from tests.support import decide

FORMATS = Path(__file__).with_name("formats")
FIELDS = ("chips", "staked", "rounds", "net", "decisions", "mistakes", "ev_lost")
UNCOUNTED = dict.fromkeys(("running_count", "true_count", "ramp_bet", "bet_cost"))
NO_INDEX = dict.fromkeys(("count", "index", "index_right"))
STORED = {
    3: ((945, 25, 8, -30, 6, 1, 3.52008), 6, 9, "4h 2s", 945),
    4: ((925, 40, 8, -35, 12, 3, 29.30473), 6, 9, "8s 3d", 1005),
}
RESULTS = ("chips", "wins", "losses", "pushes", "new_stacks", "decisions", "ev_lost")
SPLIT = {
    3: ((435, 50), "5c 2h", (535, 2, 9, 1, 1, 14, 951.7456)),
    4: ((995.5, 30), "5d Th", (1055.5, 6, 9, 1, 1, 23, 66.52705)),
    5: ((4275, 125), "Jc 6h", (4525, 6, 9, 4, 2, 30, 150.99347)),
}
"""A counter among other players, killed after a split with a move still to be graded.

The JSON and the results are what that version printed once it had stood to the end of the round.
"""


def load(home, name):
    home.mkdir()
    with closing(sqlite3.connect(path := home / "blackjack.sqlite3")) as db:
        db.executescript((FORMATS / f"{name}.sql").read_text("utf-8"))
    return path


def history_in(name):
    """As it was printed then, with the fields that have been added since."""
    rounds = json.loads((FORMATS / f"{name}.json").read_text("utf-8"))
    for played in rounds:
        played |= UNCOUNTED | {"bets": [played["bet"]]} | played
        if played["ramp_bet"] is None:
            played |= {"ramp_hands": None, "leave": None}
        else:
            played |= {"ramp_hands": 1, "leave": False} | played
        for player in (played, *played["others"]):
            player["hands"] = [{"spot": 1} | hand for hand in player["hands"]]
        played["decisions"] = [NO_INDEX | {"spot": 1} | made for made in played["decisions"]]
        for decision in played["decisions"]:
            if decision["index_right"] is False and decision["aid"] is None:
                decision["mistake"] = True
    return rounds


@pytest.mark.parametrize("version", STORED)
def test_every_format_opens_whole(home, run, sit, version):
    figures, answers, bet_checks, hand, chips_after_standing = STORED[version]
    path = load(home, version)

    def check_reports():
        stats = run("stats", "--json").json
        assert [stats[field] for field in FIELDS] == pytest.approx(figures)
        assert stats["drills"]["strategy"]["answers"] == answers
        assert stats["checks"]["bet"]["asked"] == bet_checks
        assert bool(stats["mastery"]) == bool(answers)
        assert run("history", "--json").json == history_in(version)

    before = path.read_bytes()
    check_reports()
    assert path.read_bytes() == before
    session = sit()
    check_reports()
    assert " ".join(map(str, session.flow.table.view.active.cards)) == hand
    decide(session, Move.STAND)
    assert session.flow.table.chips == 100 * chips_after_standing
    assert [played.number for played in past_rounds(session.db, 99)] == list(range(9, 0, -1))


@pytest.mark.slow
@pytest.mark.parametrize("version", SPLIT)
def test_a_round_in_play_ends_as_it_would_have_then(home, run, sit, version):
    purse, hand, results = SPLIT[version]
    load(home, f"{version}-split")
    stats = run("stats", "--json").json
    assert (stats["chips"], stats["staked"]) == purse
    rounds = history_in(f"{version}-split")
    session = sit(rules=rounds[-1]["rules"], count="hi-lo", bots=len(rounds[-1]["others"]))
    session.grader.catch_up()
    assert " ".join(map(str, session.table.view.active.cards)) == hand
    while session.table.in_round:
        decide(session, Move.STAND)
    history = run("history", "--json").json
    if version == 3:
        # It kept no count with a grade, and the last round's are given only now.
        history[-1]["decisions"] = [made | NO_INDEX for made in history[-1]["decisions"]]
    assert history == rounds
    stats = run("stats", "--json").json
    assert [stats[name] for name in RESULTS] == pytest.approx(results)
    shown = [(past.view.net / 100, past.view.chips / 100) for past in past_rounds(session.db, 99)]
    assert shown[::-1] == [(played["net"], played["chips"]) for played in rounds]


def test_a_course_that_was_begun_stands_as_it_did(home, run, sit, cache):
    load(home, "4-course")
    stats = run("stats", "--json").json
    assert (stats["lessons"]["done"], stats["drills"]["exam"]["answers"]) == (2, 10)
    session = sit()
    rules = session.table.view.rules
    statuses = course_progress(session.db, rules, cache.chart(rules)).statuses
    assert list(statuses.values())[:5] == ["done", "begun", "begun", "done", "new"]


def test_a_saved_settings_file_opens_whole(tmp_path):
    path = Path(shutil.copy(FORMATS / "settings.toml", tmp_path))
    assert load_settings(path) == Settings(
        rules=parse_rules("2D H17 LS"),
        bet=25,
        timer=30,
        speed="fast",
        auto_deal=True,
        coach="strict",
        bots=2,
        seat=1,
        count="zen",
        count_check=3,
        ramp=plain_ramp(5, 10, 50),
        drill_length=20,
        language="ko",
        theme="midnight",
    )


def test_saved_stakes_and_keys_open_whole(tmp_path):
    path = Path(shutil.copy(FORMATS / "settings-4.toml", tmp_path))
    assert load_settings(path) == Settings(
        bet=800,
        count="ko",
        ramp=plain_ramp(25, 100, 2000),
        index_set="classic",
        sit_out_below=-1,
        limits=(25, 2000),
        stack=15_000,
        keys=(("hit", "j"), ("stand", "k,x")),
    )


def test_a_finished_daily_shoe_is_kept_and_one_left_is_not_scored(home, run):
    load(home, "5-split")
    assert run("stats", "--json").json["daily"] == [
        {"date": "2026-12-24", "net": -75, "par": 0, "decisions": 20, "mistakes": 10}
    ]
