"""The one measure of skill: what a player's mistakes add to the house edge.

`measure` owns the figure, and the exam, the rehearsal, the lobby and Progress all call it.
docs/internals/training.md has the method. The lobby reads this at launch, so nothing here solves.
"""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum, auto
from math import hypot, sqrt
from typing import Any, NamedTuple

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.rules import Rules
from blackjack_tui.readers.rules import parse_rules
from blackjack_tui.solver.chart import LETTERS, SPOTS, Chart, Spot
from blackjack_tui.store.codec import local_time
from blackjack_tui.store.database import Database
from blackjack_tui.store.training_log import DrillLog, SkillLog, SkillTest, SkillTestKind, open_exam

PASS_MARK = 0.002
"""A player passes whose mistakes cost less than this share of the bet."""
ENOUGH_DECISIONS = 100
"""With fewer decisions than this, and no exam, no figure is shown."""
RECENT_DECISIONS = 500
"""The figure that follows the player goes back this far, or to their latest exam."""
_DECISIONS_A_ROUND = 1.33
_LONE_MISTAKE = 0.7 * PASS_MARK
"""One mistake alone cannot be told from a freak, so it adds no more than this to the cost."""
_UNSEEN_LOSS = 0.3
"""The range allows for a mistake not yet seen, which loses this or twice the worst so far."""
_NINE_IN_TEN = 1.645
"""Nine draws in ten of a normal variable lie within this many standard deviations."""


class Sample(NamedTuple):
    """Some of a player's decisions."""

    decisions: int
    rounds: float
    """The rounds of play that the decisions stand for."""
    losses: Sequence[float]
    """What each mistake lost in those rounds, in bets."""


class Trend(StrEnum):
    BETTER = auto()
    STEADY = auto()
    WORSE = auto()


class Skill(NamedTuple):
    """What a player's mistakes add to the house edge, as a share of the bet."""

    cost: float
    low: float
    high: float
    """The true cost lies between `low` and `high` at least nine times in ten."""
    decisions: int
    trend: Trend | None = None
    """How it compares with the decisions before these, if there are enough of those."""

    @property
    def passes(self) -> bool:
        return self.cost < PASS_MARK


def measure(samples: Iterable[Sample | SkillTest]) -> Skill:
    """The skill that these decisions show, weighed together by the rounds that they stand for."""
    samples = list(samples)
    rounds = sum(sample.rounds for sample in samples)
    costs = counted_costs([loss / rounds for sample in samples for loss in sample.losses])
    whole = [loss / rounds for sample in samples for loss in sample.losses]
    unseen = max([_UNSEEN_LOSS / rounds, *(2 * cost for cost in whole)])
    return Skill(
        cost=sum(costs),
        low=_bound(costs, -_NINE_IN_TEN),
        high=_bound([*whole, unseen], _NINE_IN_TEN),
        decisions=sum(sample.decisions for sample in samples),
    )


def counted_costs(costs: Sequence[float], lone: float = _LONE_MISTAKE) -> list[float]:
    """What each mistake counts for. The dearest is cut down, unless a second is as dear."""
    limit = max([lone, *sorted(costs)[-2:-1]])
    return [min(cost, limit) for cost in costs]


def _bound(costs: Sequence[float], deviations: float) -> float:
    """A quantile of the gamma distribution that has the mean and variance of these chance costs.

    This is Fay and Feuer's interval for a weighted sum of Poisson counts, by Wilson and Hilferty's
    approximation.
    """
    total = sum(costs)
    if not total:
        return 0.0
    spread = sqrt(sum(cost**2 for cost in costs)) / total / 3
    return total * max(0.0, 1 - spread**2 + deviations * spread) ** 3


# ---- The number that follows the player


def recent_skill(db: Database) -> Skill | None:
    """The skill shown by the latest unaided decisions, or None until there are enough."""
    history = _newest_first(SkillLog(db))
    recent = _next_stretch(history)
    earlier = _next_stretch(history)
    if recent is None or earlier is None:
        return recent
    return recent._replace(trend=_trend(earlier, recent))


def decisions_wanted(db: Database) -> int:
    """How many more unaided decisions it takes before `recent_skill` has a figure."""
    made = sum(sample.decisions for sample in _newest_first(SkillLog(db)))
    return max(0, ENOUGH_DECISIONS - made)


def _newest_first(log: SkillLog) -> Iterator[Sample | SkillTest]:
    """Tests and play at the table. A drill picks the player's weak spots, so it is left out."""
    tests = log.tests()
    for key, loss in log.table_losses(2 * RECENT_DECISIONS):
        while tests and tests[-1].after_decision >= key:
            yield tests.pop()
        yield Sample(1, 1 / _DECISIONS_A_ROUND, (loss,) if loss else ())
    yield from reversed(tests)


def _next_stretch(history: Iterator[Sample | SkillTest]) -> Skill | None:
    """A stretch ends at an exam, so that how one played before studying is not held against one."""
    samples, decisions = [], 0
    for sample in history:
        samples.append(sample)
        decisions += sample.decisions
        is_exam = isinstance(sample, SkillTest) and sample.kind is SkillTestKind.EXAM
        if is_exam or decisions >= RECENT_DECISIONS:
            return measure(samples)
    return measure(samples) if decisions >= ENOUGH_DECISIONS else None


def _trend(earlier: Skill, recent: Skill) -> Trend:
    """A change counts only if it is more than the two ranges leave to chance."""
    better, worse = sorted((earlier, recent), key=lambda skill: skill.cost)
    if worse.cost - better.cost <= hypot(better.high - better.cost, worse.cost - worse.low):
        return Trend.STEADY
    return Trend.BETTER if better is recent else Trend.WORSE


# ---- Exams and readiness


class ExamRecord(NamedTuple):
    time: float
    rules: Rules
    hands: int
    cost: float
    passed: bool


class ReadyStep(StrEnum):
    """What stands between a player and being ready for a table."""

    EXAM = auto()
    """No exam that holds for this table has been passed, or a later one was failed."""
    DIFFERENCES = auto()
    """The exam was passed at a table that plays too differently, so the differences come first."""
    REHEARSAL = auto()
    """No full rehearsal has been played, or the latest cost too much."""
    READY = auto()


class Readiness(NamedTuple):
    rules: Rules
    """The table that this is about."""
    step: ReadyStep
    exam: ExamRecord | None = None
    """The latest exam that holds here. At `DIFFERENCES` it is the pass that does not hold yet."""
    skill: Skill | None = None
    """That exam weighed together with the latest full rehearsal, once there are both."""
    exam_begun: bool = False
    """An exam at this table waits to be finished."""

    @property
    def ready(self) -> bool:
        return self.step is ReadyStep.READY


def exams_taken(db: Database) -> list[ExamRecord]:
    """The finished exams, oldest first."""
    tests = SkillLog(db).tests()
    return [_exam_record(db, test) for test in tests if test.kind is SkillTestKind.EXAM]


def readiness(db: Database, rules: Rules, chart: Chart) -> Readiness:
    """Whether the player is ready for the table of these rules, whose chart is given."""
    log = SkillLog(db)
    tests = log.tests()[::-1]
    found = Readiness(rules, ReadyStep.EXAM, exam_begun=bool(open_exam(db, rules).load()))
    latest_at: dict[str, SkillTest] = {}
    for test in tests:
        if test.kind is SkillTestKind.EXAM:
            latest_at.setdefault(test.rules, test)
    for exam in latest_at.values():
        record = _exam_record(db, exam)
        cost, unlearnt = _difference(log, exam, record.rules, rules, chart)
        if cost < PASS_MARK:
            return _with_rehearsal(found._replace(exam=record), exam, tests)
        if record.passed and unlearnt and found.exam is None:
            found = found._replace(step=ReadyStep.DIFFERENCES, exam=record)
    return found


def chart_plays(chart: Chart) -> dict[str, str]:
    """Each cell's moves as letters, best first, as they are stored with an exam."""
    return {_name(spot): "".join(LETTERS[move] for move in chart.cells[spot].evs) for spot in SPOTS}


def _with_rehearsal(found: Readiness, exam: SkillTest, tests: list[SkillTest]) -> Readiness:
    """Pace is the same at any table, so a rehearsal elsewhere serves if there is none here."""
    if not exam.conclusive:
        return found._replace(step=ReadyStep.EXAM)
    rehearsals = [
        test for test in tests if test.kind is SkillTestKind.REHEARSAL and test.conclusive
    ]
    if not rehearsals:
        return found._replace(step=ReadyStep.REHEARSAL)
    here = [test for test in rehearsals if test.rules == str(found.rules)]
    skill = measure([exam, (here or rehearsals)[0]])
    step = ReadyStep.READY if skill.passes else ReadyStep.REHEARSAL
    return found._replace(step=step, skill=skill)


def _difference(
    log: SkillLog, exam: SkillTest, examined_at: Rules, rules: Rules, chart: Chart
) -> tuple[float, bool]:
    """What the exam's chart would cost at this table, and whether a lesson can still mend that.

    A cell that has changed costs nothing once its new play has been learnt.
    """
    if examined_at.for_chart == rules.for_chart:
        return 0.0, False
    plays, moves = log.examined_plays(exam.rules), {v: k for k, v in LETTERS.items()}
    unlearnt = DrillLog(log.db).changed_cells({spot: chart.code(spot) for spot in SPOTS})
    cost, can_learn = 0.0, False
    for spot in SPOTS:
        with log.db.decoding():
            known = [moves[letter] for letter in plays[_name(spot)]]
        cell = chart.cells[spot]
        if spot in unlearnt:
            can_learn = True
            cost += cell.first * _loss(cell.evs, known)
        for longer in (cell, *chart.by_cards.get(spot, {}).values()):
            evs = {move: ev for move, ev in longer.evs.items() if move in _later_moves(rules)}
            ranked = known if spot in unlearnt else list(longer.evs)
            tried = [move for move in ranked if move in _later_moves(examined_at)]
            cost += longer.later * _loss(evs, tried)
    return cost, can_learn


def _later_moves(rules: Rules) -> tuple[Move, ...]:
    """The moves that are open to a hand of three cards or more."""
    return (Move.HIT, Move.STAND, Move.DOUBLE) if rules.double_after_hit else (Move.HIT, Move.STAND)


def _loss(evs: dict[Move, float], preferred: Sequence[Move]) -> float:
    """What is lost by playing the first of the `preferred` moves that is open."""
    return max(evs.values()) - next(evs[move] for move in preferred if move in evs)


def _name(spot: Spot) -> str:
    return f"{spot.row} v {spot.up}"


def _exam_record(db: Database, exam: SkillTest) -> ExamRecord:
    with db.decoding():
        rules = parse_rules(exam.rules)
    return ExamRecord(exam.time, rules, exam.decisions, measure([exam]).cost, exam.conclusive)


def skill_json(
    skill: Skill | None, exams: Iterable[ExamRecord], ready: Readiness
) -> dict[str, Any]:
    """The fields `skill`, `exams` and `ready` of `stats --json`."""
    fields = ("cost", "low", "high", "decisions")
    return {
        "skill": {name: getattr(skill, name) for name in fields} if skill else None,
        "exams": [
            exam._asdict() | {"time": local_time(exam.time), "rules": str(exam.rules)}
            for exam in exams
        ],
        "ready": ready.ready,
    }
