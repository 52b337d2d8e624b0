"""The reports of casino tests, rehearsals among them."""

import json
from datetime import datetime
from typing import Any

from blackjack_tui.store import codec
from blackjack_tui.store.database import Database
from blackjack_tui.store.setting_kinds import OFF

CasinoTestResult = dict[str, Any]
"""As `stats --json` prints it."""


def add_result(db: Database, result: CasinoTestResult, now: float) -> None:
    time = datetime.fromtimestamp(now).astimezone().isoformat(timespec="seconds")
    report = codec.dumps({"time": time, **result})
    db.run("INSERT INTO casino_tests VALUES (NULL, ?, ?)", (now, report))


def results(db: Database) -> list[CasinoTestResult]:
    """Oldest first."""
    with db.decoding():
        return [
            json.loads(text) for (text,) in db.rows("SELECT report FROM casino_tests ORDER BY id")
        ]


def is_rehearsal(result: CasinoTestResult) -> bool:
    return bool(result["system"] == OFF)


def rehearsed(db: Database) -> bool:
    """The latest rehearsal that was long enough for a verdict was passed."""
    verdicts = [result["verdict"] for result in results(db) if is_rehearsal(result)]
    given = [verdict for verdict in verdicts if verdict in ("ready", "not yet")]
    return given[-1:] == ["ready"]
