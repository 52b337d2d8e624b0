"""What the history says about the player: behind both `stats` and the progress screen."""

from collections import Counter
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from blackjack_tui.engine.cards import value_name
from blackjack_tui.engine.money import CHIP, in_chips
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.state import View
from blackjack_tui.play.stack_story import StackStory, expected_net, story_of
from blackjack_tui.solver.chart import Chart, Spot
from blackjack_tui.solver.rows import Row
from blackjack_tui.store import totals as stored
from blackjack_tui.store.daily_log import daily_json
from blackjack_tui.store.database import Database
from blackjack_tui.store.history import recent_endings
from blackjack_tui.store.training_log import CasinoTestResult, DrillLog, results
from blackjack_tui.training.drill_plan import DrillKind
from blackjack_tui.training.fairness import RECENT_ROUNDS, Fairness, fairness
from blackjack_tui.training.skill import (
    ExamRecord,
    Readiness,
    Skill,
    decisions_wanted,
    exams_taken,
    readiness,
    recent_skill,
    skill_json,
)
from blackjack_tui.training.today import Mastery, Today, today

_LEAKS = 10
_TREND_POINTS = 12
_TREND_ROUNDS = 10
"""Accuracy over fewer rounds than this is mostly noise."""
_UNSPLIT = {Row.HARD_4: Row.PAIR_2, Row.SOFT_12: Row.PAIR_A}
"""A pair that could not be split has no row of its own."""


class StoredProgress(NamedTuple):
    """Everything read from the database, in one transaction."""

    totals: stored.LifetimeTotals
    opening: int
    stretches: list[stored.RoundsSummary]
    leaks: list[stored.CostlyMistake]
    checks: dict[str, stored.Checks]
    index_plays: tuple[int, int]
    tests: list[CasinoTestResult]
    scores: dict[str, tuple[int, int]]
    best_times: dict[str, float]
    today: Today
    stack: stored.StackRecord | None
    records: stored.Records
    daily: list[dict[str, Any]]
    skill: Skill | None
    exams: list[ExamRecord]
    readiness: Readiness
    decisions_wanted: int
    recent_rounds: list[View]


class ChipsPoint(NamedTuple):
    rounds: int
    chips: float
    expected: float


class TrendPoint(NamedTuple):
    rounds: int
    accuracy: float
    ev_lost_per_100: float


class Progress(NamedTuple):
    facts: StoredProgress
    chart: Chart
    chips: list[ChipsPoint]
    """The chips, round by round. New stacks are left out, so they may go below zero."""
    trend: list[TrendPoint]
    story: StackStory | None
    fairness: Fairness | None

    @property
    def leak_drills(self) -> list[DrillKind]:
        """For each of the costliest mistakes, give the drill that teaches its right play."""
        leaks = self.facts.leaks
        return [DrillKind.DEVIATIONS if leak.on_index else DrillKind.STRATEGY for leak in leaks]

    @property
    def mastery(self) -> dict[Spot, Mastery]:
        return self.facts.today.mastery

    @property
    def due(self) -> int:
        return self.facts.today.outlook.due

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

    def leaky_spots(self, drill: DrillKind) -> tuple[Spot, ...]:
        """The cells in which this drill would mend the costliest mistakes."""
        rows = _UNSPLIT if drill is DrillKind.STRATEGY else {Row.PAIR_5: Row.HARD_10}
        leaks = zip(self.facts.leaks, self.leak_drills, strict=True)
        cells = ((Row(leak.hand), leak.up) for leak, its in leaks if its is drill)
        return tuple(sorted({Spot(rows.get(row, row), up) for row, up in cells}))


def read_facts(db: Database, rules: Rules, chart: Chart, stack: int, now: float) -> StoredProgress:
    """`stack` is what a player who has not yet sat down will start with."""
    log = DrillLog(db)
    with db.transaction(), db.decoding():
        tests = results(db)
        skills = [skill for test in tests for skill in test["skills"].values()]
        asked, right = (sum(skill[name] for skill in skills) for name in ("asked", "right"))
        return StoredProgress(
            stored.totals(db, stack),
            stored.opening_chips(db, stack),
            stored.stretches(db),
            stored.leaks(db, _LEAKS),
            stored.checks(db),
            stored.index_plays(db),
            tests,
            dict.fromkeys(map(str, DrillKind), (0, 0))
            | log.scores()
            | {DrillKind.CASINO: (asked, right)},
            log.best_times(DrillKind.COUNT),
            today(db, rules, chart, now),
            stored.current_stack(db),
            stored.records(db),
            daily_json(db),
            recent_skill(db),
            exams_taken(db),
            readiness(db, rules, chart),
            decisions_wanted(db),
            recent_endings(db, RECENT_ROUNDS),
        )


def work_out(facts: StoredProgress, rules: Rules, solve: Callable[[Rules], Chart]) -> Progress:
    """This may solve, so the screen runs it in the background."""
    solve = cache(solve)
    chart = solve(rules)
    chips = [ChipsPoint(0, facts.opening / CHIP, facts.opening / CHIP)]
    for run in facts.stretches:
        expected = expected_net(run, solve)
        rounds, had, hoped = chips[-1]
        chips.append(ChipsPoint(rounds + run.rounds, had + run.net / CHIP, hoped + expected / CHIP))
    dealt = fairness(facts.recent_rounds) if facts.recent_rounds else None
    story = story_of(facts.stack, solve) if facts.stack else None
    return Progress(facts, chart, chips, _trend(facts), story, dealt)


def _trend(facts: StoredProgress) -> list[TrendPoint]:
    size = max(_TREND_ROUNDS, facts.totals.rounds // _TREND_POINTS)
    groups: list[list[stored.RoundsSummary]] = []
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
    drills["casino"] |= {"tests": len(facts.tests), "results": facts.tests}
    checks: dict[str, dict[str, float]] = {
        kind: {"asked": made.asked, "right": made.right} for kind, made in facts.checks.items()
    }
    bets = facts.checks["bet"]
    checks["bet"] |= {"ev_lost": bets.cost / CHIP, "too_large": bets.too_high}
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
            {
                "hand": hand,
                "up": value_name(up),
                "best": best,
                "times": n,
                "ev_lost": cost / CHIP,
                "drill": drill,
            }
            for (hand, up, best, n, cost, _), drill in zip(
                facts.leaks, progress.leak_drills, strict=True
            )
        ],
        "trend": [point._asdict() for point in progress.trend],
        "chips_over_time": [point._asdict() for point in progress.chips],
        "drills": drills,
        "mastery": [
            {"hand": spot.row, "up": value_name(spot.up), "level": level.name.lower()}
            for spot, level in progress.mastery.items()
            if level
        ],
        "checks": checks,
        "lessons": {"done": facts.today.lessons_done, "total": facts.today.lessons_total},
        "streak_days": facts.today.streak_days,
        "index_plays": dict(zip(("asked", "right"), facts.index_plays, strict=True)),
        "stack": _story_json(progress.story) if progress.story else None,
        "records": {
            "longest_stack": facts.records.longest_stack,
            "peak": in_chips(facts.records.peak),
            "best_win": in_chips(facts.records.best_win),
        },
        "daily": facts.daily,
        **skill_json(facts.skill, facts.exams, facts.readiness),
    }


def _story_json(story: StackStory) -> dict[str, float]:
    return {
        "rounds": story.rounds,
        "net": in_chips(story.net),
        "peak": in_chips(story.peak),
        "best_win": in_chips(story.best_win),
        "luck": story.luck / CHIP,
    }
