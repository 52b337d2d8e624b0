"""Reading past rounds, a page or a stream at a time."""

import json
from collections.abc import Generator
from typing import Any, NamedTuple

from blackjack_tui.engine.cards import value_name
from blackjack_tui.engine.money import CHIP
from blackjack_tui.engine.state import View
from blackjack_tui.readers.rules import parse_rules
from blackjack_tui.store import codec
from blackjack_tui.store.database import Database
from blackjack_tui.store.ledger import COUNT_FIELDS, CountBeforeDeal, counted_in

_NO_LIMIT = 1 << 62
_ROUNDS = "SELECT id, time, rules, record, scene FROM rounds"
_WITH_MISTAKES = """
    SELECT round FROM decisions WHERE wrong AND aid IS NULL AND round < ?
    UNION SELECT round FROM checks INDEXED BY wrong_bets
    WHERE kind = 'bet' AND NOT correct AND given > 0 AND round < ?
    ORDER BY round DESC LIMIT ? + 1  -- one may be the round that is still in play
"""


class PastDecision(NamedTuple):
    view: View
    action: str
    aid: str | None
    held: bool
    wrong: bool
    """The coach's verdict, with help or without."""
    hand: str | None
    """The chart's row. This and what follows are None until the decision is graded."""
    best: str | None
    cost: float | None

    @property
    def mistake(self) -> bool:
        return _is_mistake(self.wrong, self.aid)


class PastRound(NamedTuple):
    number: int
    time: float
    view: View
    new_stack: bool
    decisions: tuple[PastDecision, ...]
    counted: CountBeforeDeal | None = None


def _is_mistake(wrong: int, aid: str | None) -> bool:
    """Only an unaided decision counts against the player."""
    return bool(wrong) and aid is None


def past_rounds(
    db: Database, count: int, before: int | None = None, mistakes_only: bool = False
) -> list[PastRound]:
    """Give up to `count` rounds, newest first."""
    before = before or _NO_LIMIT
    which, values = "id < ?", [before, count]
    if mistakes_only:
        which, values = f"id IN ({_WITH_MISTAKES})", [before, before, count, count]
    rows = list(db.rows(f"{_ROUNDS} WHERE {which} ORDER BY id DESC LIMIT ?", values))
    with db.decoding():
        return [_past_round(db, *row) for row in rows]


def _past_round(
    db: Database, number: int, time: float, rules_text: str, record: str, scene: str
) -> PastRound:
    rules, facts = parse_rules(rules_text), json.loads(record)
    query = (
        "SELECT scene, action, aid, held, wrong, hand, best, cost FROM decisions"
        " WHERE round = ? ORDER BY id"
    )
    decisions = tuple(
        PastDecision(codec.read_scene(json.loads(asked), rules), *rest)
        for asked, *rest in db.rows(query, (number,))
    )
    view = codec.read_scene(json.loads(scene), rules)
    return PastRound(number, time, view, bool(facts["new_stack"]), decisions, counted_in(facts))


def recent_endings(db: Database, count: int) -> list[View]:
    """Give the table as each of the latest rounds ended, oldest first."""
    rows = list(db.rows(f"{_ROUNDS} ORDER BY id DESC LIMIT ?", (count,)))
    with db.decoding():
        rules = {text: parse_rules(text) for text in {row[2] for row in rows}}
        return [
            codec.read_scene(json.loads(scene), rules[text])
            for _, _, text, _, scene in reversed(rows)
        ]


def export(db: Database, last: int | None = None) -> Generator[dict[str, Any], None, None]:
    """Finished rounds with their grades, oldest first, in flat memory."""
    with db.transaction(), db.decoding():
        first = 0
        if last is not None:
            query = "SELECT id FROM rounds ORDER BY id DESC LIMIT 1 OFFSET ?"
            (first,) = db.row(query, (last,)) or (0,)
        decisions = db.rows(
            "SELECT round, json_extract(scene, '$.seat'), action, hand, up, best, cost, wrong, aid,"
            " held, count, play_index, index_right"
            " FROM decisions WHERE round > ? ORDER BY round, id",
            (first,),
        )
        waiting = next(decisions, None)
        for number, record in db.rows(
            "SELECT id, record FROM rounds WHERE id > ? ORDER BY id", (first,)
        ):
            played, grades = json.loads(record), []
            while waiting and waiting[0] <= number:
                _, place, *grade = waiting
                # A record numbers the seats from 1, and its own is the first spot's.
                grades.append(_grade_json(*grade) | {"spot": place + 2 - played["seat"]})
                waiting = next(decisions, None)
            yield played | {name: played.get(name) for name in COUNT_FIELDS} | {"decisions": grades}


def _grade_json(
    action: str,
    hand: str | None,
    up: int | None,
    best: str | None,
    cost: float | None,
    wrong: int,
    aid: str | None,
    held: int,
    count: int | None,
    index: int | None,
    index_right: int | None,
) -> dict[str, Any]:
    return {
        "action": action,
        "hand": hand,
        "up": up and value_name(up),
        "best": best,
        "cost": cost and round(cost / CHIP, 4),
        "mistake": _is_mistake(wrong, aid),
        "aid": aid,
        "held": bool(held),
        "count": count,
        "index": index,
        "index_right": None if index_right is None else bool(index_right),
    }
