"""What the history says about the player: behind both `stats` and the progress screen."""

from collections import Counter
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from blackjack_tui.engine.cards import value_name
from blackjack_tui.engine.money import CHIP, in_chips
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.shorthand import parse_rules
from blackjack_tui.solver.chart import Chart, Spot
from blackjack_tui.store import totals as stored
from blackjack_tui.store.database import Database
from blackjack_tui.store.drill_log import DrillLog
from blackjack_tui.study.memories import STRATEGY, load_memories
from blackjack_tui.study.plan import DrillKind
from blackjack_tui.training.courses import StrategyCourse, spots_for
from blackjack_tui.training.mastery import Mastery, mastery
from blackjack_tui.training.schedule import Item, Memory

_LEAKS = 10
_TREND_POINTS = 12
_TREND_ROUNDS = 10
"""Accuracy over fewer rounds than this is mostly noise."""


class Facts(NamedTuple):
    """Everything read from the database, in one transaction."""

    totals: stored.Totals
    opening: int
    stretches: list[stored.Stretch]
    leaks: list[stored.Leak]
    checks: dict[str, tuple[int, int]]
    scores: dict[str, tuple[int, int]]
    best_times: dict[str, float]
    memories: dict[Item, Memory]


class ChipsPoint(NamedTuple):
    rounds: int
    chips: float
    expected: float


class TrendPoint(NamedTuple):
    rounds: int
    accuracy: float
    ev_lost_per_100: float


class Progress(NamedTuple):
    facts: Facts
    chart: Chart
    chips: list[ChipsPoint]
    """From before the first round. New stacks are left out, so it may go below zero."""
    trend: list[TrendPoint]
    mastery: dict[Spot, Mastery]
    due: int

    @property
    def accuracy(self) -> float | None:
        totals = self.facts.totals
        return 1 - totals.mistakes / totals.decisions if totals.decisions else None

    @property
    def lost_per_100(self) -> float | None:
        totals = self.facts.totals
        return 100 * totals.lost / CHIP / totals.rounds if totals.rounds else None

    @property
    def expected_net(self) -> float:
        return self.chips[-1].expected - self.chips[0].expected

    @property
    def luck(self) -> float:
        return self.chips[-1].chips - self.chips[-1].expected

    @property
    def mastered(self) -> dict[Mastery, int]:
        found = Counter(self.mastery.values())
        return {level: found[level] for level in Mastery}


def read_facts(db: Database) -> Facts:
    log = DrillLog(db)
    with db.transaction(), db.decoding():
        return Facts(
            stored.totals(db),
            stored.opening_chips(db),
            stored.stretches(db),
            stored.leaks(db, _LEAKS),
            stored.checks(db),
            dict.fromkeys(map(str, DrillKind), (0, 0)) | log.scores(),
            log.best_times(DrillKind.COUNT),
            load_memories(log, STRATEGY),
        )


def work_out(facts: Facts, rules: Rules, solve: Callable[[Rules], Chart], now: float) -> Progress:
    """This may solve, so the screen runs it in the background."""
    chart = solve(rules)

    @cache
    def player_ev(played: str) -> float:
        return (chart if played == str(rules) else solve(parse_rules(played))).player_ev

    chips = [ChipsPoint(0, facts.opening / CHIP, facts.opening / CHIP)]
    for run in facts.stretches:
        expected = sum(bets * player_ev(played) for played, bets in run.bets.items()) - run.given_up
        rounds, had, hoped = chips[-1]
        chips.append(ChipsPoint(rounds + run.rounds, had + run.net / CHIP, hoped + expected / CHIP))
    items = StrategyCourse(rules, chart, spots_for(chart)).worth
    due = sum(memory.is_due(now) for item, memory in facts.memories.items() if item in items)
    levels = mastery(items, facts.memories, now)
    return Progress(facts, chart, chips, _trend(facts), levels, due)


def _trend(facts: Facts) -> list[TrendPoint]:
    size = max(_TREND_ROUNDS, facts.totals.rounds // _TREND_POINTS)
    groups: list[list[stored.Stretch]] = []
    left = facts.totals.rounds
    for run in facts.stretches:
        # A short tail joins the group before it.
        if not groups or (sum(r.rounds for r in groups[-1]) >= size and left >= size / 2):
            groups.append([])
        groups[-1].append(run)
        left -= run.rounds
    points, played = [], 0
    for group in groups:
        rounds, decisions = sum(r.rounds for r in group), sum(r.decisions for r in group)
        played += rounds
        if decisions:
            accuracy = 1 - sum(r.mistakes for r in group) / decisions
            lost = 100 * sum(r.lost for r in group) / CHIP / rounds
            points.append(TrendPoint(played, accuracy, lost))
    return points


def progress_json(progress: Progress) -> dict[str, Any]:
    facts = progress.facts
    totals = facts.totals
    drills: dict[str, dict[str, Any]] = {
        drill: {"answers": given, "right": right} for drill, (given, right) in facts.scores.items()
    }
    drills["strategy"]["due"] = progress.due
    drills["count"]["best_seconds"] = facts.best_times
    return {
        "chips": in_chips(totals.chips),
        "staked": in_chips(totals.staked),
        "rounds": totals.rounds,
        "net": in_chips(totals.net),
        "wins": totals.wins,
        "losses": totals.losses,
        "pushes": totals.pushes,
        "new_stacks": totals.new_stacks,
        "decisions": totals.decisions,
        "mistakes": totals.mistakes,
        "accuracy": progress.accuracy,
        "ev_lost": totals.lost / CHIP,
        "ev_lost_per_100": progress.lost_per_100,
        "expected_net": progress.expected_net,
        "luck": progress.luck,
        "costliest": [
            {"hand": hand, "up": value_name(up), "best": best, "times": n, "ev_lost": cost / CHIP}
            for hand, up, best, n, cost in facts.leaks
        ],
        "trend": [point._asdict() for point in progress.trend],
        "chips_over_time": [point._asdict() for point in progress.chips],
        "drills": drills,
        "mastery": [
            {"hand": spot.row, "up": value_name(spot.up), "level": level.name.lower()}
            for spot, level in progress.mastery.items()
            if level
        ],
        "checks": {kind: {"asked": n, "right": right} for kind, (n, right) in facts.checks.items()},
    }
