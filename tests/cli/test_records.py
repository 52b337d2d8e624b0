import csv
import re
from contextlib import closing
from pathlib import Path

import pytest

from blackjack_tui.engine.actions import Move
from blackjack_tui.store.database import Database
from blackjack_tui.store.totals import totals
from tests.support import deal, decide, play_rounds


@pytest.fixture
def session(sit):
    """A game that is still running."""
    play_rounds(session := sit(), 80, slips=0.3)
    return session


def test_stats_before_any_play(run):
    stats = run("stats", "--json").json
    assert (stats["chips"], stats["rounds"], stats["accuracy"]) == (1000, 0, None)
    assert run("history", "--json").json == []
    assert "No rounds yet" in run("stats").out


def test_stats_agree_with_the_history(run, session):
    stats, rounds = run("stats", "--json").json, run("history", "--format", "json").json
    assert (stats["rounds"], stats["chips"]) == (80, rounds[-1]["chips"])
    assert stats["net"] == sum(played["net"] for played in rounds)
    hands = sum(len(played["hands"]) for played in rounds)
    assert stats["wins"] + stats["losses"] + stats["pushes"] == hands
    costs = [d["cost"] for played in rounds for d in played["decisions"] if d["mistake"]]
    assert (stats["mistakes"], stats["ev_lost"]) == pytest.approx((len(costs), sum(costs)), 1e-4)
    edge = run("edge", "--json").json["player_ev"]
    assert stats["expected_net"] == pytest.approx(800 * edge - stats["ev_lost"])
    assert stats["expected_net"] + stats["luck"] == pytest.approx(stats["net"])
    assert f"{stats['ev_lost']:.2f}" in run("stats").out


def test_a_round_in_the_history_is_as_replay_prints_it(run, sit):
    cards, session = "8s 6d 8h Tc 3d Kh 9c 7s", sit("8s 6d 8h Tc 3d Kh 9c 7s")
    deal(session, 10)
    for move in (Move.SPLIT, Move.DOUBLE, Move.STAND):
        assert run("history", "--json").json == []
        decide(session, move)
    (played,) = run("history", "--json").json
    replayed = run("replay", "--cards", cards, "--actions", " ".join(played["actions"]), "--json")
    assert played | replayed.json == played
    assert (played["bet"], played["time"]) == (10, "2026-12-25T12:00:00+00:00")


def test_no_csv_cell_turns_into_a_date_or_a_formula(run, session):
    rows = list(csv.DictReader(run("history", "--format", "csv").out.splitlines()))
    assert len(rows) == 80 and any("|" in row["hands"] for row in rows)
    for row in rows:
        for cell in (cell for column, cell in row.items() if column != "time"):
            number = re.fullmatch(r"-?\d+(\.\d+)?", cell)
            assert number or not re.match(r"[=+@-]|\d+ *[-/:.] *\d|\d+ *[ap]\b", cell)


def test_last_keeps_the_latest_rounds(run, session):
    assert [played["round"] for played in run("history", "--last", 2, "--json").json] == [79, 80]


def test_a_reset_asks_first_and_keeps_the_chips_and_a_backup(run, session):
    assert "add --yes" in run("stats", "--reset").refusal
    assert "another copy" in run("stats", "--reset", "--yes").refusal
    session.db.close()
    backup = run("stats", "--reset", "--yes", "--json").json["backup"]
    stats = run("stats", "--json").json
    assert (stats["rounds"], stats["decisions"], stats["chips"]) == (
        0,
        0,
        session.flow.table.chips / 100,
    )
    with closing(Database.for_reading(Path(backup))) as db:
        assert totals(db).rounds == 80
