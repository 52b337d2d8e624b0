"""A home that each release left opens whole. Beside each is what that release printed for it."""

import gzip
import json
import shutil
from pathlib import Path

import pytest

from blackjack_tui.store.database import Database
from blackjack_tui.store.history import past_rounds
from tests.support import make_session, play_rounds

RELEASES = Path(__file__).with_name("releases")
COUNTED = ("chips", "staked", "rounds", "net", "wins", "losses", "pushes", "new_stacks")
COUNTED += ("decisions", "mistakes")


def within(old, new):
    """Whether the new JSON has all that the old had."""
    if isinstance(old, dict):
        return all(name in new and within(value, new[name]) for name, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(within, old, new))
    return old == new


@pytest.mark.parametrize("release", sorted(path.name for path in RELEASES.iterdir()))
def test_a_released_home_opens_whole(release, home, cache_dir, run):
    folder = RELEASES / release
    home.mkdir()
    shutil.copy(folder / "settings.toml", home)
    (home / "blackjack.sqlite3").write_bytes(
        gzip.decompress((folder / "blackjack.sqlite3.gz").read_bytes())
    )
    stats, history = (
        json.loads((folder / f"{name}.json").read_text("utf-8")) for name in ("stats", "history")
    )
    # First through a copy, as `stats` reads it, and then as the game converts it for good.
    for _ in range(2):
        found = run("stats", "--json").json
        assert {name: found[name] for name in COUNTED} == {name: stats[name] for name in COUNTED}
        answers = {name: drill["answers"] for name, drill in stats["drills"].items()}
        assert {name: found["drills"][name]["answers"] for name in answers} == answers
        assert found["lessons"]["done"] >= stats.get("lessons", {"done": 0})["done"]
        assert found["daily"] == stats.get("daily", []) and not found["ready"]
        assert within(history, run("history", "--json").json)
        Database.for_playing(home / "blackjack.sqlite3").close()
    session = make_session(home, cache_dir)
    play_rounds(session, 2)
    assert len(past_rounds(session.db, 1000)) == stats["rounds"] + 2
    session.db.close()
