"""Writing down play as it happens: the live table, each decision, each round."""

import json
from enum import StrEnum
from typing import Any, NamedTuple

from blackjack_tui.engine.money import CHIP, in_chips
from blackjack_tui.engine.replay import hands_json, round_json
from blackjack_tui.engine.state import Outcome, State, View
from blackjack_tui.store import codec
from blackjack_tui.store.database import Database

COUNT_FIELDS = ("running_count", "true_count", "ramp_bet", "ramp_hands", "leave", "bet_cost")
"""A round that was not counted is stored without them."""
_WINS = (Outcome.WIN, Outcome.BLACKJACK, Outcome.EVEN_MONEY)
_OPTIONS = ("system", "index_set", "ramp")


class Aid(StrEnum):
    """Why a decision stays out of accuracy."""

    SHOW = "show"
    HINT = "hint"
    WHY = "why"
    CHART = "chart"
    STRICT = "strict"
    TIMEOUT = "timeout"
    COUNT = "count"


class CountBeforeDeal(NamedTuple):
    """A round as it stood before the deal, for a player who counts."""

    running: float
    true: float | None
    ramp_bet: int
    """The plan's bet in whole chips on each hand, or 0 if the plan was to sit out or to leave."""
    bet_cost: float | None = None
    """What a wrong bet cost, which may be nothing. None for a right one, or one not chosen."""
    shift: float = 0.0
    """How far the count moved the round's EV from the table's, as a share of the bet."""
    ramp_hands: int = 1
    leave: bool = False
    """The plan was to walk to a fresh shoe."""


class CountOrBetCheck(NamedTuple):
    """A count or a bet, as it was marked at the table."""

    kind: str
    wanted: float
    given: float
    right: bool
    cost: float = 0.0
    aided: bool = False


class Grade(NamedTuple):
    hand: str
    up: int
    best: str
    cost: float
    at: int | None = None
    """The whole count, for a player who counts."""
    play_index: int | None = None
    index_right: bool | None = None
    """None unless it was a question of the count."""
    wrong: bool = False


class StoredTable(NamedTuple):
    state: State
    round: int
    counted: CountBeforeDeal | None = None


class Decision(NamedTuple):
    view: View
    action: str
    aid: Aid | None = None
    held: bool = False
    system: str | None = None
    """This and what follows are the terms that it is to be judged by, however late."""
    index_set: Any = "all"
    """A name, or the lines of the player's own file."""
    ramp: Any = (1,)


class Ledger:
    def __init__(self, db: Database) -> None:
        self.db = db

    def load(self) -> StoredTable | None:
        row = self.db.row("SELECT state, round, counted FROM live")
        if row is None:
            return None
        state, number, counted = row
        with self.db.decoding():
            before = CountBeforeDeal(**json.loads(counted)) if counted else None
            return StoredTable(codec.read_state(json.loads(state)), number, before)

    def save(self, live: StoredTable) -> None:
        view = live.state.view
        state = codec.dumps(codec.write_state(live.state))
        counted = live.counted and codec.dumps(live.counted._asdict())
        self.db.run(
            "INSERT OR REPLACE INTO live VALUES (1, ?, ?, ?, ?, ?, NULL, ?)",
            (view.chips, view.staked, live.round, view.spots.start, state, counted),
        )

    def add_decision(self, number: int, decision: Decision) -> int:
        scene = codec.dumps(codec.write_scene(decision.view))
        options = {name: getattr(decision, name) for name in _OPTIONS}
        pending = codec.dumps({**codec.write_view(decision.view), **options})
        return self.db.run(
            "INSERT INTO decisions (round, action, aid, held, scene, pending) VALUES (?,?,?,?,?,?)",
            (number, decision.action, decision.aid, decision.held, scene, pending),
        )

    def grade(self, key: int, grade: Grade) -> None:
        self.db.run(
            "UPDATE decisions SET hand = ?, up = ?, best = ?, cost = ?, count = ?, play_index = ?,"
            " index_right = ?, wrong = ?, pending = NULL WHERE id = ?",
            (*grade, key),
        )

    def ungraded(self) -> dict[int, Decision]:
        """Decisions that the game ended too soon to grade."""
        found = {}
        query = "SELECT id, pending, action, aid, held FROM decisions WHERE pending IS NOT NULL"
        with self.db.decoding():
            for key, pending, action, aid, held in self.db.rows(query):
                data = json.loads(pending)
                view = codec.read_view(data)
                options = {name: data[name] for name in _OPTIONS}
                found[key] = Decision(
                    view, action, Aid(aid) if aid else None, bool(held), **options
                )
        return found

    def note_aid(self, aid: Aid) -> None:
        """Help with the decision on the table. It is forgotten when the table moves on."""
        self.db.run("UPDATE live SET aid = ?", (aid,))

    def aid_given(self) -> Aid | None:
        (aid,) = self.db.row("SELECT aid FROM live") or (None,)
        with self.db.decoding():
            return Aid(aid) if aid else None

    def was_held(self, number: int) -> bool:
        """Whether the last thing to happen in this round was a key being held back."""
        query = "SELECT held FROM decisions WHERE round = ? ORDER BY id DESC LIMIT 1"
        return bool((self.db.row(query, (number,)) or (False,))[0])

    def add_round(
        self, number: int, view: View, now: float, counted: CountBeforeDeal | None
    ) -> None:
        """One row, whatever the spots. Its `bet` is their first bets together."""
        outcomes = [hand.outcome for seat in view.own for hand in seat.hands]
        wins = sum(outcome in _WINS for outcome in outcomes)
        pushes = outcomes.count(Outcome.PUSH)
        bet = sum(view.bets)
        row = (
            *(number, now, str(view.rules)),
            *(bet, view.net, view.chips),
            *(wins, len(outcomes) - wins - pushes, pushes),
            codec.dumps(self._record(number, view, now, counted)),
            codec.dumps(codec.write_scene(view)),
            bet * counted.shift if counted else 0.0,
        )
        self.db.run("INSERT INTO rounds VALUES (?,?,?,?,?,?,?,?,?,?,?,?)", row)

    def _record(
        self, number: int, view: View, now: float, counted: CountBeforeDeal | None
    ) -> codec.Json:
        played = "SELECT action FROM decisions WHERE round = ? AND NOT held ORDER BY id"
        (given,) = self.db.row("SELECT sum(chips) FROM stacks WHERE round = ?", (number,))
        return {
            "round": number,
            "time": codec.local_time(now),
            "rules": str(view.rules),
            "bet": in_chips(view.bets[0]),
            "bets": list(map(in_chips, view.bets)),
            "actions": [action for (action,) in self.db.rows(played, (number,))],
            **round_json(view),
            "new_stack": given and in_chips(given),
            "seat": view.spots.start + 1,
            "others": [
                {"seat": place + 1, "hands": hands_json(other)}
                for place, other in enumerate(view.seats)
                if place not in view.spots
            ],
            **(_count_json(counted) if counted else {}),
        }

    def add_stack(self, number: int, chips: int, now: float) -> None:
        query = "INSERT INTO stacks (round, time, chips) VALUES (?, ?, ?)"
        self.db.run(query, (number, now, chips))

    def largest_stack(self) -> int:
        """The most chips that the player has started with, or been given at once."""
        largest: int = self.db.row(
            "SELECT max(coalesce((SELECT max(chips) FROM stacks), 0), coalesce("
            "(SELECT chips - net FROM rounds ORDER BY id LIMIT 1),"
            " (SELECT chips + staked FROM live), 0))"
        )[0]
        return largest

    def add_check(self, number: int, check: CountOrBetCheck) -> None:
        self.db.run("INSERT INTO checks VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", (number, *check))


def counted_in(record: codec.Json) -> CountBeforeDeal | None:
    """What a round's record keeps of the count."""
    if "running_count" not in record:
        return None
    cost = record["bet_cost"]
    return CountBeforeDeal(
        record["running_count"],
        record["true_count"],
        record["ramp_bet"],
        cost and cost * CHIP,
        ramp_hands=record["ramp_hands"],
        leave=record["leave"],
    )


def _count_json(counted: CountBeforeDeal) -> codec.Json:
    running, true, cost = counted.running, counted.true, counted.bet_cost
    return {
        "running_count": int(running) if running == int(running) else running,
        "true_count": true and round(true, 4),
        "ramp_bet": counted.ramp_bet,
        "ramp_hands": counted.ramp_hands if counted.ramp_bet else 0,
        "leave": counted.leave,
        "bet_cost": cost and round(cost / CHIP, 4),
    }
