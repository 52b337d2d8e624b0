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
from blackjack_tui.store.ledger import Counted

_NO_LIMIT = 1 << 62
COUNT_FIELDS = ("running_count", "true_count", "ramp_bet", "bet_cost")
"""A round that was not counted is stored without them."""


class PastDecision(NamedTuple):
    view: View
    action: str
    aid: str | None
    held: bool
    hand: str | None
    """The chart's row. This and what follows are None until the decision is graded."""
    best: str | None
    cost: float | None
    index_right: bool | None = None
    """None unless the count decided the play."""

    @property
    def mistake(self) -> bool:
        return bool(self.cost) and self.aid is None

    @property
    def wrong(self) -> bool:
        """With help or without, and even where the exact cards forgave a missed index."""
        return bool(self.cost) or self.index_right == 0


class PastRound(NamedTuple):
    number: int
    time: float
    view: View
    player: int
    new_stack: bool
    decisions: tuple[PastDecision, ...]
    counted: Counted | None = None


def past_rounds(
    db: Database, count: int, before: int | None = None, mistakes_only: bool = False
) -> list[PastRound]:
    """Up to `count` rounds, newest first."""
    query = "SELECT id, time, rules, record, scene FROM rounds WHERE id {} ORDER BY id DESC LIMIT ?"
    wrong = (
        "IN (SELECT round FROM decisions WHERE cost > 0 AND aid IS NULL AND round < ?"
        " UNION SELECT round FROM checks INDEXED BY wrong_bets"
        " WHERE kind = 'bet' AND NOT correct AND given > 0 AND round < ?"
        " ORDER BY round DESC LIMIT ? + 1)"
    )
    times = 1 + mistakes_only
    values = (*[before or _NO_LIMIT] * times, *[count] * times)
    rows = db.rows(query.format(wrong if mistakes_only else "< ?"), values)
    with db.decoding():
        return [_past_round(db, *row) for row in list(rows)]


def _past_round(
    db: Database, number: int, time: float, rules_text: str, record: str, scene: str
) -> PastRound:
    rules, facts = parse_rules(rules_text), json.loads(record)
    query = (
        "SELECT scene, action, aid, held, hand, best, cost, index_right FROM decisions"
        " WHERE round = ? ORDER BY id"
    )
    decisions = tuple(
        PastDecision(codec.read_scene(json.loads(asked), rules), *rest)
        for asked, *rest in db.rows(query, (number,))
    )
    view = codec.read_scene(json.loads(scene), rules)
    running, true, ramp_bet, cost = map(facts.get, COUNT_FIELDS)
    counted = None if running is None else Counted(running, true, ramp_bet, cost and cost * CHIP)
    seat, new_stack = facts["seat"] - 1, bool(facts["new_stack"])
    return PastRound(number, time, view, seat, new_stack, decisions, counted)


def export(db: Database, last: int | None = None) -> Generator[dict[str, Any], None, None]:
    """Finished rounds with their grades, oldest first, in flat memory."""
    with db.transaction(), db.decoding():
        first = 0
        if last is not None:
            query = "SELECT id FROM rounds ORDER BY id DESC LIMIT 1 OFFSET ?"
            (first,) = db.row(query, (last,)) or (0,)
        decisions = db.rows(
            "SELECT round, action, hand, up, best, cost, aid, held, count, play_index, index_right"
            " FROM decisions WHERE round > ? ORDER BY round, id",
            (first,),
        )
        waiting = next(decisions, None)
        for number, record in db.rows(
            "SELECT id, record FROM rounds WHERE id > ? ORDER BY id", (first,)
        ):
            grades = []
            while waiting and waiting[0] <= number:
                grades.append(_grade_json(*waiting[1:]))
                waiting = next(decisions, None)
            played = json.loads(record)
            yield played | {name: played.get(name) for name in COUNT_FIELDS} | {"decisions": grades}


def _grade_json(
    action: str,
    hand: str | None,
    up: int | None,
    best: str | None,
    cost: float | None,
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
        "mistake": bool(cost) and aid is None,
        "aid": aid,
        "held": bool(held),
        "count": count,
        "index": index,
        "index_right": None if index_right is None else bool(index_right),
    }
