"""The reports of casino tests."""

import json
from datetime import datetime
from typing import Any

from blackjack_tui.store import codec
from blackjack_tui.store.database import Database

Result = dict[str, Any]
"""As `stats --json` prints it."""


def add_result(db: Database, result: Result, now: float) -> None:
    time = datetime.fromtimestamp(now).astimezone().isoformat(timespec="seconds")
    report = codec.dumps({"time": time, **result})
    db.run("INSERT INTO casino_tests VALUES (NULL, ?, ?)", (now, report))


def results(db: Database) -> list[Result]:
    """Oldest first."""
    with db.decoding():
        return [
            json.loads(text) for (text,) in db.rows("SELECT report FROM casino_tests ORDER BY id")
        ]
