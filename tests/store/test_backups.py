import shutil
import sqlite3
from contextlib import closing
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest

from blackjack_tui.store.database import Database, StoreError, file_uri, log_of
from tests.support import play_rounds

FORMATS = Path(__file__).with_name("formats")


@pytest.fixture
def database(sit):
    session = sit()
    play_rounds(session, 12)
    session.db.close()
    return session.db.path


@pytest.fixture
def backup(database, run):
    return Path(run("stats", "--reset", "--yes", "--json").json["backup"])


def rounds(run):
    return len(run("history", "--json").json)


def logs(folder):
    return [path.name for path in folder.iterdir() if path.name.endswith(("-wal", "-shm"))]


def killed_after_a_round(sit):
    """Leave the files as `kill -9` does, with the last round only in the log."""
    session = sit()
    play_rounds(session, 1)
    database = session.db.path
    left = {path: path.read_bytes() for path in (database, log_of(database))}
    session.db.close()
    for path, data in left.items():
        path.write_bytes(data)


def test_a_reset_is_undone_even_after_kill_9_and_so_is_the_undoing(backup, sit, run, home):
    killed_after_a_round(sit)
    before = backup.read_bytes()
    kept = run("stats", "--restore", backup, "--yes", "--json").json["backup"]
    assert logs(home) == [] and rounds(run) == 12 and backup.read_bytes() == before
    assert "Restored 1 round" in run("stats", "--restore", Path(kept).name, "--yes").out
    assert rounds(run) == 1


def test_restoring_asks_first_and_refuses_a_running_game(backup, database, run):
    assert "add --yes" in run("stats", "--restore", backup).refusal
    assert "cannot go with" in run("stats", "--restore", backup, "--reset").refusal
    assert "in use" in run("stats", "--restore", database, "--yes").refusal
    assert "no backup file" in run("stats", "--restore", "", "--yes").refusal
    with closing(Database.for_playing(database)):
        assert "another copy" in run("stats", "--restore", backup, "--yes").refusal
    assert rounds(run) == 0


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: b"", "not a backup"),
        (lambda data: b"text" * 999, "damaged"),
        (lambda data: data[: len(data) // 2], "damaged"),
        (lambda data: data[:8192] + b"\xff" * 8192 + data[16384:], "damaged"),
        ("PRAGMA application_id = 7", "not a backup"),
        ("PRAGMA user_version = 99", "newer version"),
        ("DROP TABLE answers", "damaged"),
        ("UPDATE live SET state = '{}'", "damaged"),
    ],
)
def test_a_bad_backup_is_refused_and_nothing_changes(backup, run, home, damage, cause):
    if callable(damage):
        backup.write_bytes(damage(backup.read_bytes()))
    else:
        with closing(sqlite3.connect(backup, isolation_level=None)) as db:
            db.execute(damage)
    before = {path: path.read_bytes() for path in home.glob("*.*")}
    refusal = run("stats", "--restore", backup, "--yes").refusal
    assert cause in refusal and "nothing has been restored" in refusal
    assert {path: path.read_bytes() for path in home.glob("*.*")} == before


def test_a_damaged_database_is_kept_as_it_is_and_replaced(backup, database, run):
    database.write_bytes(b"damaged" * 999)
    assert "stats --restore" in run("stats").refusal
    kept = run("stats", "--restore", backup, "--yes", "--json").json["backup"]
    assert rounds(run) == 12 and Path(kept).read_bytes() == b"damaged" * 999


def test_the_log_of_a_deleted_database_is_not_applied(backup, database, sit, run):
    killed_after_a_round(sit)
    database.unlink()
    assert run("stats", "--restore", backup, "--yes", "--json").json["backup"] is None
    assert rounds(run) == 12


def test_a_backup_in_an_older_format_is_restored(database, run, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.sqlite3")) as old:
        old.executescript((FORMATS / "3.sql").read_text("utf-8"))
        (played,) = old.execute("SELECT count(*) FROM rounds").fetchone()
    assert run("stats", "--restore", tmp_path / "old.sqlite3", "--yes").status == 0
    assert rounds(run) == played != 12


@pytest.mark.parametrize("killed", [False, True])
@pytest.mark.parametrize("command", ["stats", "history", "stats --reset --yes"])
def test_no_command_leaves_a_log_behind(database, sit, run, home, command, killed):
    if killed:
        killed_after_a_round(sit)
    assert run(*command.split()).status == 0 and logs(home) == []


def test_a_reader_that_outlasts_the_game_removes_the_log(database, sit, home):
    session = sit()
    play_rounds(session, 1)
    with closing(Database.for_reading(database)):
        session.db.close()
    assert logs(home) == []


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\server\share\a b\x.db"), "file:////server/share/a%20b/x.db"),
        (PureWindowsPath(r"C:\Users\x.db"), "file:///C:/Users/x.db"),
        (PurePosixPath("/a?b#c%/x.db"), "file:///a%3Fb%23c%25/x.db"),
    ],
)
def test_no_path_is_given_to_sqlite_with_a_host(path, uri):
    assert file_uri(path) == uri


@pytest.mark.parametrize("name", ["XDG_DATA_HOME", "HOME"])
def test_a_relative_home_works(database, run, tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("BLACKJACK_HOME")
    monkeypatch.setenv(name, "user" if name == "HOME" else "elsewhere")
    kept = Path(run("stats", "--reset", "--yes", "--json").json["backup"])
    shutil.copy(database, kept.with_name(database.name))
    assert kept.is_absolute() and rounds(run) == 12 and not Path("elsewhere").exists()


def test_a_restore_that_cannot_keep_a_copy_changes_nothing(backup, sit, run, home, monkeypatch):
    killed_after_a_round(sit)
    backups = set(home.glob("backup-*"))

    def fill_disk(db, target):
        target.write_bytes(b"half")
        raise StoreError("store.full", path=target, cause="full")

    monkeypatch.setattr(Database, "copy_to", fill_disk)
    assert "disk is full" in run("stats", "--restore", backup, "--yes").refusal
    assert rounds(run) == 1 and set(home.glob("backup-*")) == backups
