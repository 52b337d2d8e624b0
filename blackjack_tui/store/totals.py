"""Sums over everything played."""

from typing import NamedTuple

from blackjack_tui.engine.money import FIRST_STACK
from blackjack_tui.store.database import Database
from blackjack_tui.store.schema import BLOCK

_POINTS = 120
"""The most stretches that the rounds are cut into."""


class LifetimeTotals(NamedTuple):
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


class RoundsSummary(NamedTuple):
    """A run of rounds."""

    rounds: int
    net: int
    bets: dict[str, int]
    """First bets, summed for each set of rules."""
    by_count: float
    """What the count added to their EV."""
    decisions: int = 0
    mistakes: int = 0
    lost: float = 0.0
    given_up: float = 0.0
    """What every wrong move gave up, those made with help or by a time-out included."""


class StackRecord(NamedTuple):
    """The rounds since the player was last given chips."""

    run: RoundsSummary
    peak: int
    best_win: int


class Records(NamedTuple):
    """The player's records, over every stack."""

    longest_stack: int
    peak: int
    best_win: int


class CostlyMistake(NamedTuple):
    hand: str
    up: int
    best: str
    times: int
    cost: float
    on_index: bool
    """The count decided the play."""


class Checks(NamedTuple):
    asked: int = 0
    right: int = 0
    cost: float = 0.0
    too_high: int = 0


def totals(db: Database, stack: int = FIRST_STACK) -> LifetimeTotals:
    """`stack` is what a player who has not yet sat down will start with."""
    live = db.row("SELECT chips, staked FROM live") or (stack, 0)
    rounds = db.row(
        "SELECT sum(rounds), sum(net), sum(wins), sum(losses), sum(pushes) FROM round_blocks"
    )
    grades = db.row("SELECT sum(decisions), sum(mistakes), sum(lost) FROM grade_blocks")
    stacks = db.row("SELECT count(*) FROM stacks")
    return LifetimeTotals._make(value or 0 for value in (*live, *rounds, *grades, *stacks))


def opening_chips(db: Database, stack: int) -> int:
    """What the player had before the first stored round."""
    chips: int = (db.row("SELECT chips - net FROM rounds ORDER BY id LIMIT 1") or (stack,))[0]
    return chips


def stretches(db: Database) -> list[RoundsSummary]:
    """All finished rounds in equal runs, oldest first."""
    first, last = db.row("SELECT (SELECT min(id) FROM rounds), (SELECT max(id) FROM rounds)")
    if first is None:
        return []
    size = (last - first) // _POINTS + 1
    if size < BLOCK:
        rounds = (
            "SELECT (id - 1) / ?, rules, count(*), sum(bet), sum(net), sum(by_count)"
            " FROM rounds GROUP BY 1, 2"
        )
        grades = (
            "SELECT (round - 1) / ?, sum(aid IS NULL), sum(aid IS NULL AND wrong),"
            " total(cost) FILTER (WHERE aid IS NULL), total(cost) FILTER (WHERE NOT held)"
            " FROM decisions WHERE cost IS NOT NULL GROUP BY 1"
        )
    else:
        size = -(-size // BLOCK)
        rounds = (
            "SELECT block / ?, rules, sum(rounds), sum(bets), sum(net), sum(by_count)"
            " FROM round_blocks GROUP BY 1, 2"
        )
        grades = (
            "SELECT block / ?, sum(decisions), sum(mistakes), sum(lost), sum(given_up)"
            " FROM grade_blocks GROUP BY 1"
        )
    graded = {key: rest for key, *rest in db.rows(grades, (size,))}
    found: dict[int, RoundsSummary] = {}
    for key, rules, played, bets, net, by_count in db.rows(rounds + " ORDER BY 1", (size,)):
        run = found.get(key) or RoundsSummary(0, 0, {}, 0.0, *graded.get(key, ()))
        found[key] = run._replace(
            rounds=run.rounds + played,
            net=run.net + net,
            bets={**run.bets, rules: bets},
            by_count=run.by_count + by_count,
        )
    return list(found.values())


def current_stack(db: Database) -> StackRecord | None:
    """None until a round has been played with it."""
    (since,) = db.row("SELECT coalesce(max(round), 0) FROM stacks")
    rounds, net, by_count, peak, best_win = db.row(
        "SELECT sum(rounds), sum(net), sum(by_count), max(peak), max(best_win)"
        " FROM stack_sums WHERE since = ?",
        (since,),
    )
    if not rounds:
        return None
    bets = dict(db.rows("SELECT rules, bets FROM stack_sums WHERE since = ?", (since,)))
    query = "SELECT total(cost) FROM decisions WHERE wrong AND NOT held AND round >= ?"
    (given_up,) = db.row(query, (since,))
    return StackRecord(
        RoundsSummary(rounds, net, bets, by_count, given_up=given_up), peak, max(best_win, 0)
    )


def records(db: Database) -> Records:
    found = db.row(
        "SELECT max(rounds), max(peak), max(max(best_win, 0)) FROM ("
        " SELECT sum(rounds) AS rounds, max(peak) AS peak, max(best_win) AS best_win"
        " FROM stack_sums GROUP BY since)"
    )
    return Records._make(value or 0 for value in found)


def leaks(db: Database, most: int) -> list[CostlyMistake]:
    """The mistakes that have cost the most in all."""
    query = (
        "SELECT hand, up, best, count(*), sum(cost), index_right IS NOT NULL FROM decisions"
        " WHERE wrong AND aid IS NULL GROUP BY hand, up, best, index_right"
        " ORDER BY 5 DESC LIMIT ?"
    )
    return [CostlyMistake(*row) for row in db.rows(query, (most,))]


def checks(db: Database) -> dict[str, Checks]:
    """Counts and bets at the table, less those made with the count showing."""
    rows = db.rows(
        "SELECT kind, count(*), sum(correct), sum(cost), sum(given > wanted AND NOT correct)"
        " FROM checks WHERE NOT aided GROUP BY kind"
    )
    return {"count": Checks(), "bet": Checks()} | {kind: Checks(*sums) for kind, *sums in rows}


def index_plays(db: Database) -> tuple[int, int]:
    """Unaided decisions that the count decided: how many were asked, and how many were right."""
    asked, right = db.row(
        "SELECT count(*), sum(index_right) FROM decisions"
        " WHERE index_right IS NOT NULL AND aid IS NULL"
    )
    return asked, right or 0
