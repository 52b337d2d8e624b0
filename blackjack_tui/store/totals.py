"""Sums over everything played."""

from typing import NamedTuple

from blackjack_tui.engine.money import FIRST_STACK
from blackjack_tui.store.database import Database
from blackjack_tui.store.schema import BLOCK

_POINTS = 120
"""The most stretches that the rounds are cut into."""


class Totals(NamedTuple):
    chips: int
    staked: int
    rounds: int
    net: int
    wins: int
    losses: int
    pushes: int
    decisions: int
    mistakes: int
    lost: float
    new_stacks: int


class Stretch(NamedTuple):
    """A run of rounds."""

    rounds: int
    net: int
    bets: dict[str, int]
    """First bets, summed for each set of rules."""
    decisions: int
    mistakes: int
    lost: float
    given_up: float


class Leak(NamedTuple):
    hand: str
    up: int
    best: str
    times: int
    cost: float


def totals(db: Database) -> Totals:
    live = db.row("SELECT chips, staked FROM live") or (FIRST_STACK, 0)
    rounds = db.row(
        "SELECT sum(rounds), sum(net), sum(wins), sum(losses), sum(pushes) FROM round_blocks"
    )
    grades = db.row("SELECT sum(decisions), sum(mistakes), sum(lost) FROM grade_blocks")
    stacks = db.row("SELECT count(*) FROM stacks")
    return Totals._make(value or 0 for value in (*live, *rounds, *grades, *stacks))


def has_played(db: Database, rounds: int) -> bool:
    return db.row("SELECT 1 FROM rounds LIMIT 1 OFFSET ?", (rounds - 1,)) is not None


def opening_chips(db: Database) -> int:
    """What the player had before the first stored round."""
    chips: int = (db.row("SELECT chips - net FROM rounds ORDER BY id LIMIT 1") or (FIRST_STACK,))[0]
    return chips


def stretches(db: Database) -> list[Stretch]:
    """All finished rounds in equal runs, oldest first."""
    first, last = db.row("SELECT (SELECT min(id) FROM rounds), (SELECT max(id) FROM rounds)")
    if first is None:
        return []
    size = (last - first) // _POINTS + 1
    if size < BLOCK:
        rounds = (
            "SELECT (id - 1) / ?, rules, count(*), sum(bet), sum(net) FROM rounds GROUP BY 1, 2"
        )
        grades = (
            "SELECT (round - 1) / ?, sum(aid IS NULL), sum(aid IS NULL AND cost > 0),"
            " sum(cost * (aid IS NULL)), sum(cost * NOT held)"
            " FROM decisions WHERE cost IS NOT NULL GROUP BY 1"
        )
    else:
        size = -(-size // BLOCK)
        rounds = (
            "SELECT block / ?, rules, sum(rounds), sum(bets), sum(net)"
            " FROM round_blocks GROUP BY 1, 2"
        )
        grades = (
            "SELECT block / ?, sum(decisions), sum(mistakes), sum(lost), sum(given_up)"
            " FROM grade_blocks GROUP BY 1"
        )
    graded = {key: rest for key, *rest in db.rows(grades, (size,))}
    found: dict[int, Stretch] = {}
    for key, rules, played, bets, net in db.rows(rounds + " ORDER BY 1", (size,)):
        run = found.get(key) or Stretch(0, 0, {}, *graded.get(key, (0, 0, 0.0, 0.0)))
        found[key] = run._replace(
            rounds=run.rounds + played, net=run.net + net, bets={**run.bets, rules: bets}
        )
    return list(found.values())


def leaks(db: Database, most: int) -> list[Leak]:
    """The mistakes that have cost the most in all."""
    query = (
        "SELECT hand, up, best, count(*), sum(cost) FROM decisions WHERE cost > 0 AND aid IS NULL"
        " GROUP BY hand, up, best ORDER BY 5 DESC LIMIT ?"
    )
    return [Leak(*row) for row in db.rows(query, (most,))]


def checks(db: Database) -> dict[str, tuple[int, int]]:
    """For counts and for bets: how many were checked at the table, and how many were right."""
    rows = db.rows("SELECT kind, count(*), sum(correct) FROM checks GROUP BY kind")
    return {"count": (0, 0), "bet": (0, 0)} | {kind: (n, right) for kind, n, right in rows}
