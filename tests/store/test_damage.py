"""A damaged file or a full disk gets one message, and never a traceback."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from random import Random

import pytest

from blackjack_tui.store.database import Database, StoreError
from tests.support import copy_folder, play_rounds


@pytest.fixture
def played(sit, home, cache_dir):
    session = sit()
    play_rounds(session, 15, slips=0.3)
    session.db.close()
    copy_folder(cache_dir, home / "cache", ignore=shutil.ignore_patterns(".*"))
    return home / "blackjack.sqlite3"


def test_a_schema_that_is_not_text_can_be_restored(played, run):
    backup = shutil.copy(played, played.with_name("backup.sqlite3"))
    played.write_bytes(played.read_bytes().replace(b"CREATE TABLE live", b"CREATE TABL\xff live"))
    assert "is damaged" in run("stats").refusal
    with pytest.raises(StoreError, match="damaged"):
        Database.for_playing(played)
    assert run("stats", "--restore", backup, "--yes").status == 0
    assert run("stats", "--json").json["rounds"] == 15


def test_a_round_that_cannot_be_read_gets_one_message(played):
    with closing(sqlite3.connect(played)) as db, db:
        db.execute("UPDATE rounds SET record = 'x' WHERE id = 3")
    ended = subprocess.run([sys.executable, "-m", "blackjack_tui", "history"], capture_output=True)
    assert ended.returncode == 2 and ended.stderr.count(b"\n") == 1


@pytest.mark.slow
def test_random_damage_is_read_or_refused(played, run):
    whole, rng = played.read_bytes(), Random(1)
    written = [place for place, byte in enumerate(whole) if byte]
    for _ in range(int(os.environ.get("DAMAGES", 60))):
        damaged = bytearray(whole)
        for place in rng.sample(written, 2):
            damaged[place] = rng.randrange(256)
        played.write_bytes(damaged)
        for command in ("stats", "history"):
            result = run(command)
            assert (result.status, result.err.count("\n")) in ((0, 0), (2, 1))
        assert played.read_bytes() == damaged


@pytest.mark.skipif(sys.platform == "win32", reason="it has no limit on a file's size")
@pytest.mark.parametrize("command", ["stats", "history"])
def test_reading_needs_no_room_on_the_disk(played, command):
    import resource

    ended = subprocess.run(
        [sys.executable, "-m", "blackjack_tui", command, "--json"],
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)),
    )
    assert (ended.returncode, ended.stderr) == (0, b"") and json.loads(ended.stdout)
