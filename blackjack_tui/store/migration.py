"""Converting the rows that an earlier release stored. No other module knows the older formats.

`Database` calls `convert` once, after the SQL of `store/schema.py` and in the same transaction.
This module is loaded only when a file needs it.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from sqlite3 import Connection
from typing import Any, NamedTuple

from blackjack_tui.engine.cards import RANKS
from blackjack_tui.engine.rules import HOUSE
from blackjack_tui.solver.chart import SECTIONS, Spot
from blackjack_tui.solver.rows import Row, Section
from blackjack_tui.store.codec import Json, dumps, read_scene
from blackjack_tui.store.review_schedule import STRATEGY, ReviewItem, ReviewState, review


def convert(db: Connection, version: int) -> None:
    """Rewrite the rows of a database that was stored in format `version`."""
    _convert_rounds(db)
    _convert_schedule(db)
    _convert_course(db, version)


# ---- Rounds from before format 5, which had one spot and did not say so

_FIRST_OPTIONS = {"system": None, "index_set": "all", "ramp": [1]}
"""What a decision was judged by, before the player could choose."""


def _convert_rounds(db: Connection) -> None:
    for key, record, scene in _without_spots(db, "rounds", "record", "scene"):
        with _unless_damaged():
            played = _record_with_spots(json.loads(record))
            row = dumps(played), dumps(_with_spots(scene, played["seat"] - 1)), key
            db.execute("UPDATE rounds SET record = ?, scene = ? WHERE id = ?", row)
    for key, pending, scene in _without_spots(db, "decisions", "pending", "scene"):
        with _unless_damaged():
            pending = pending and dumps(_FIRST_OPTIONS | _with_spots(pending))
            row = pending, dumps(_with_spots(scene)), key
            db.execute("UPDATE decisions SET pending = ?, scene = ? WHERE id = ?", row)
    for _, seat, state in _without_spots(db, "live", "seat", "state"):
        db.execute("UPDATE live SET state = ?", (dumps(_with_spots(state, seat)),))


def _without_spots(db: Connection, table: str, other: str, scene: str) -> list[Any]:
    query = f"SELECT id, {other}, {scene} FROM {table} WHERE NOT instr({scene}, '\"spots\":')"
    return db.execute(query).fetchall()


def _unless_damaged() -> suppress:
    """A past round that cannot be read is left as it is, so that it locks nobody out."""
    return suppress(ValueError, LookupError, TypeError)


def _with_spots(text: str, place: int | None = None) -> Json:
    """The player's seat held what was left of the purse. In a decision it is the seat in turn."""
    scene: Json = json.loads(text)
    place = scene["seat"] if place is None else place
    scene |= {"spots": [place, place + 1], "purse": 0}
    scene["purse"] = scene["seats"][place]["chips"] - read_scene(scene, HOUSE).chips
    return scene


def _record_with_spots(record: Json) -> Json:
    record["bets"] = [record["bet"]]
    for player in (record, *record["others"]):
        for hand in player["hands"]:
            hand["spot"] = 1
    if "ramp_bet" in record:
        record |= {"ramp_hands": 1 if record["ramp_bet"] else 0, "leave": False}
    return record

    # The counter's plan.

    # The casino test and the rehearsal.

    # Play at the table.

    # Progress and the daily shoe.


# ---- The course

_SKIPPED = -1
_PATTERNS_A_LESSON = 3.3
"""Format 4 stored only the patterns of a finished lesson, and a lesson had three or four."""
_DOUBLED_ROWS = {f"hard {total}" for total in (9, 10, 11)}
_EASY_PAIR_ROWS = {f"pair {card}" for card in "A85T"}
_LESSON_ROWS: dict[str, set[str]] = {
    "stand_or_hit": set(map(str, SECTIONS[Section.HARD])) - _DOUBLED_ROWS,
    "double": _DOUBLED_ROWS,
    "split": _EASY_PAIR_ROWS,
    "other_pairs": set(map(str, SECTIONS[Section.PAIR])) - _EASY_PAIR_ROWS,
    "soft": set(map(str, SECTIONS[Section.SOFT])),
    "surrender": {Row.INSURANCE, "surrender"},
}
"""Format 6's lessons, by the names that they are stored under."""


def _convert_course(db: Connection, version: int) -> None:
    """Carry over lessons 2 to 7, which shared the patterns out by value and now go by topic.

    Every learnt pattern stays learnt. As many lessons stay finished as were, namely those that the
    learnt patterns cover best. What they lack is flagged as new, so one short lesson teaches it.
    """
    stored = list(db.execute("SELECT name, step, passed FROM lessons"))
    patterns = {name: passed for name, _, passed in stored if passed is not None and ":" in name}
    named = [name for name, _, passed in stored if passed is not None and name[:7] == "lesson "]
    taught = _rows_taught(patterns)
    skipped = _rows_taught(name for name, step, _ in stored if step == _SKIPPED)
    db.execute(
        "DELETE FROM lessons WHERE name GLOB 'lesson *' OR (passed IS NULL AND name != 'game')"
    )

    def coverage(topic: str) -> float:
        return len(_LESSON_ROWS[topic] & taught) / len(_LESSON_ROWS[topic])

    finished = len(named) if version >= 5 else round(len(patterns) / _PATTERNS_A_LESSON)
    for place, topic in enumerate(sorted(_LESSON_ROWS, key=coverage, reverse=True)):
        lacking = _LESSON_ROWS[topic] - taught
        if place < finished or not lacking:
            finished_at = max(patterns.values(), default=0)
            db.execute("INSERT INTO lessons VALUES (?, 0, ?)", (topic, finished_at))
            for row in lacking:
                db.execute(
                    "UPDATE drilled_chart SET changed = 1"
                    " WHERE ? = CASE WHEN code GLOB 'R*' THEN 'surrender' ELSE hand END",
                    (row,),
                )
        elif lacking <= skipped:
            db.execute("INSERT INTO lessons VALUES (?, ?, NULL)", (topic, _SKIPPED))


def _rows_taught(names: Iterable[str]) -> set[str]:
    """The chart rows that these patterns, or lessons of patterns joined by " & ", were about."""
    rows = set()
    for pattern in (pattern for name in names for pattern in name.split(" & ")):
        surrenders = pattern.endswith("play on")
        rows |= {"surrender"} if surrenders else set(pattern.partition(":")[0].split(", "))
    return rows


# ---- The review schedule

_QUESTION = re.compile(r"(.+) v (\w)(?: at ([+-]\d+))?")
Schedules = dict[str, dict[ReviewItem, ReviewState]]
_MOMENT = 1.0
"""Seconds. An answer and its memory were stamped one after the other."""
_ROUND = 600.0
"""Seconds. A mistake at the table has only the time at which its round ended."""


class _PastAnswer(NamedTuple):
    time: float
    spot: Spot
    wanted: str
    right: bool
    seconds: float | None = None
    """A decision at the table has no time."""
    true_count: int | None = None
    """The true count that the deviations drill gave."""


def _convert_schedule(db: Connection) -> None:
    """Work format 3's schedule out again, since it let the answers of one day compound.

    Formats 4 and 5 put this off until the next answer, and left a note in `chores`.
    """
    if not db.execute("SELECT 1 FROM chores WHERE name = 'reschedule'").fetchone():
        return
    columns = "course, hand, up, answer, stability, difficulty, reviewed, due"
    old: Schedules = defaultdict(dict)
    for course, row, up, answer, *memory in db.execute(f"SELECT {columns} FROM memories"):
        old[course][ReviewItem(Spot(Row(row), up), answer)] = ReviewState(*memory)
    for course, memories in reschedule(old, _attempts(db)).items():
        for item, new in memories.items():
            db.execute(
                f"INSERT OR REPLACE INTO memories ({columns}) VALUES (?,?,?,?,?,?,?,?)",
                (course, *item.spot, item.answer, *new),
            )


def _attempts(db: Connection) -> Iterator[_PastAnswer]:
    """Every unaided mistake at the table, and every answer to a hand in a drill."""
    for time, row, up, best in db.execute(
        "SELECT rounds.time, hand, up, best FROM decisions JOIN rounds ON rounds.id = round"
        " WHERE cost > 0 AND aid IS NULL"
    ):
        yield _PastAnswer(time, Spot(Row(row), up), best, right=False)
    for time, question, wanted, right, seconds in db.execute(
        "SELECT time, question, wanted, correct, seconds FROM answers"
        " WHERE drill IN ('strategy', 'exam', 'deviations')"
    ):
        if asked := _QUESTION.fullmatch(question):
            spot = Spot(Row(asked[1]), RANKS.index(asked[2]) + 1)
            count = int(asked[3]) if asked[3] else None
            yield _PastAnswer(time, spot, wanted, bool(right), seconds, count)


def reschedule(old: Schedules, attempts: Iterable[_PastAnswer]) -> Schedules:
    """No item is lost: one with no answer on record keeps its memory, and a miss stays a miss."""
    known: dict[Spot, list[tuple[str, ReviewItem, ReviewState]]] = defaultdict(list)
    for course, memories in old.items():
        for item, memory in memories.items():
            known[item.spot].append((course, item, memory))
    new: Schedules = defaultdict(dict)
    for attempt in sorted(attempts, key=lambda attempt: attempt.time):
        if found := _belongs(attempt, known[attempt.spot]):
            course, item = found
            so_far = new[course].get(item)
            new[course][item] = review(so_far, attempt.right, attempt.seconds, attempt.time)
    for course, memories in old.items():
        for item, was in memories.items():
            now = new[course].setdefault(item, was)
            # The round may still be in play, or its mistake may have been graded late.
            if was.due <= was.reviewed and not now.missed:
                new[course][item] = review(now, False, None, was.reviewed)
    return new


def _belongs(
    attempt: _PastAnswer, known: list[tuple[str, ReviewItem, ReviewState]]
) -> tuple[str, ReviewItem] | None:
    """An answer does not name its counting system, but its item was reviewed then or later."""
    if attempt.seconds is not None and attempt.true_count is None:
        return STRATEGY, ReviewItem(attempt.spot, attempt.wanted)
    slack = _MOMENT if attempt.seconds is not None else _ROUND
    fitting = [
        (abs(memory.reviewed - attempt.time), course, item)
        for course, item, memory in known
        if _teaches(item, attempt) and memory.reviewed >= attempt.time - slack
    ]
    return min(fitting)[1:] if fitting else None


def _teaches(item: ReviewItem, attempt: _PastAnswer) -> bool:
    """An index play's answer reads "hit +4 stand"; the chart's is one move."""
    words = item.answer.split()
    if attempt.true_count is None:
        return attempt.wanted.replace("even-money", "insure") in words
    return (
        len(words) == 3 and attempt.wanted == words[2 if attempt.true_count >= int(words[1]) else 0]
    )
