import errno
import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from blackjack_tui.engine.actions import Move
from blackjack_tui.i18n import explain
from blackjack_tui.store.database import Database, StoreError
from blackjack_tui.store.totals import stretches, totals
from tests.support import deal, decide, fill_disk, play_rounds


@pytest.fixture
def path(sit):
    session = sit()
    play_rounds(session, 30, slips=0.3)
    session.db.close()
    return session.db.path


def refusal(opener, path):
    with pytest.raises(StoreError) as refused:
        opener(path)
    return explain(refused.value)


def alter(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute(statement)


def test_a_round_resumes_with_the_same_shoe(sit):
    first = sit("8 6 8 T 3 K 9 7")
    deal(first, 10)
    decide(first, Move.SPLIT)
    view, second = first.flow.table.view, sit(seed=99, rules="1D H17")
    second.flow.resume()
    assert second.flow.table.view == view
    for move in (Move.DOUBLE, Move.STAND):
        decide(second, move)
    assert second.flow.table.chips == 103_000
    second.flow.resume()
    assert second.flow.table.view.shoe_size == 52


def test_a_decision_left_ungraded_is_graded_by_the_next_run(sit):
    first = sit("T 4 3 9 T", held=True)
    deal(first, 10)
    decide(first, Move.HIT)
    second = sit()
    assert totals(second.db).decisions == 0
    second.grader.catch_up()
    assert totals(second.db).lost == pytest.approx(62.7, abs=0.1)


def test_a_second_copy_may_read_but_not_play(path):
    with closing(Database.for_playing(path)):
        assert "another copy of the game" in refusal(Database.for_playing, path)
        with closing(Database.for_reading(path)) as reader:
            assert totals(reader).rounds == 30
    Database.for_playing(path).close()


@pytest.mark.parametrize("opener", [Database.for_playing, Database.for_reading])
@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"not a database" * 99,
        lambda data: b"x",
        lambda data: data[: len(data) // 2],
        lambda data: data[:8192] + b"\xff" * 8192 + data[16384:],
    ],
    ids=["text", "one byte", "cut short", "overwritten"],
)
def test_a_damaged_file_is_left_as_it_is(path, opener, damage):
    path.write_bytes(damaged := damage(path.read_bytes()))
    assert f"{path} is damaged" in refusal(opener, path)
    assert path.read_bytes() == damaged


@pytest.mark.parametrize(
    ("statement", "cause"),
    [("PRAGMA user_version = 99", "newer version"), ("PRAGMA application_id = 7", "not this game")],
)
def test_a_newer_or_foreign_file_is_left_as_it_is(path, statement, cause):
    alter(path, statement)
    before = path.read_bytes()
    assert cause in refusal(Database.for_playing, path)
    assert path.read_bytes() == before


def test_an_unreadable_live_table_is_reported(path, sit):
    alter(path, "UPDATE live SET state = '{}'")
    assert "is damaged" in refusal(lambda path: sit(), path)


def test_a_read_only_folder_is_reported_and_still_read(path, monkeypatch):
    monkeypatch.setattr(os, "access", lambda path, mode: False)
    assert "Make it writable" in refusal(Database.for_playing, path)
    with closing(Database.for_reading(path)) as reader:
        assert totals(reader).rounds == 30


def test_on_a_full_disk_the_table_does_not_advance(sit):
    session = sit()
    fill_disk(session.db)
    assert "disk is full" in refusal(lambda _: play_rounds(session, 99), None)
    assert session.flow.table.view == sit().flow.table.view


def test_the_running_sums_equal_the_rows(sit):
    session = sit(practice=True)
    play_rounds(session, 60, slips=0.3)
    db, found = session.db, totals(session.db)
    assert (found.rounds, found.net) == db.row("SELECT count(*), sum(net) FROM rounds")
    graded = db.row("SELECT count(*), sum(cost > 0), sum(cost) FROM decisions")
    assert (found.decisions, found.mistakes, found.lost) == pytest.approx(graded)
    assert found.chips == 100_000 + found.net == 100_000 + sum(run.net for run in stretches(db))


@pytest.mark.parametrize("command", [("stats",), ("history",), ("stats", "--reset", "--yes")])
def test_a_folder_that_may_not_be_read_is_not_taken_for_an_empty_one(
    run, home, monkeypatch, command
):
    home.mkdir()
    stat = Path.stat

    def forbidden(path, **options):
        if path.parent == home and path.suffix == ".sqlite3":
            raise PermissionError(errno.EACCES, "Permission denied")
        return stat(path, **options)

    monkeypatch.setattr(Path, "stat", forbidden)
    # As it is from Python 3.14.
    monkeypatch.setattr(Path, "exists", os.path.exists)
    assert "Permission denied" in run(*command).refusal
