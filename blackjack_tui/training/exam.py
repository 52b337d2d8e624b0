"""The exam: decisions as real rounds bring them, until it is sure what the player's mistakes cost.

docs/internals/training.md has the method.
"""

from collections import defaultdict
from functools import partial
from math import log
from random import Random
from typing import NamedTuple

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.legal import IllegalActionError
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.state import View
from blackjack_tui.play.clock import Stopwatch
from blackjack_tui.play.context import Context
from blackjack_tui.play.solving import Signal
from blackjack_tui.solver.chart import Chart
from blackjack_tui.store.review_schedule import STRATEGY, ReviewItem, question_name
from blackjack_tui.store.training_log import (
    DrillAnswer,
    DrillLog,
    ReviewSchedule,
    SkillLog,
    SkillTest,
    SkillTestKind,
    open_exam,
)
from blackjack_tui.strategy.patterns import Pattern, pattern_for
from blackjack_tui.training.course import Lesson, finish_lessons_by_exam
from blackjack_tui.training.drill_plan import DrillKind
from blackjack_tui.training.round_decisions import LARGEST_STAKE, DecisionDraw, RoundDecision
from blackjack_tui.training.skill import Sample, Skill, chart_plays, measure

LEAST_HANDS, PERFECT_HANDS, MOST_HANDS = 30, 130, 240
_GOOD_COST, _BAD_COST = 0.00088, 0.0038
"""Wald's test tells these two costs apart. It is undecided at the pass mark, between them."""
_SURE_OF_PASS, _SURE_OF_FAIL = -3.2, 5.5
"""The logarithms of the odds at which the exam stops. A few early slips should fail nobody."""
_SHOWS_A_LESSON = 5
"""A lesson is excused by this many right answers, of more than one move, and no wrong one."""


class ExamAnswer(NamedTuple):
    decision: RoundDecision
    move: Move
    seconds: float = 0.0

    @property
    def loss(self) -> float:
        """What the move loses, scaled for how often the exam asks such a hand."""
        answer = self.decision.answer
        if self.move is answer.move:
            return 0.0
        return max(0.0, answer.losses[self.move]) * LARGEST_STAKE / answer.stake

    @property
    def right(self) -> bool:
        return not self.loss


class ExamPaper(NamedTuple):
    """The questions of one exam, which follow from its seed, and the answers that count so far."""

    draw: DecisionDraw
    seed: int
    answers: tuple[ExamAnswer, ...] = ()

    def question(self, number: int) -> RoundDecision:
        return self.draw.decision(self.seed / 2**32, number)

    def answered(self, move: Move, seconds: float = 0.0) -> "ExamPaper":
        answer = ExamAnswer(self.question(len(self.answers)), move, seconds)
        return self._replace(answers=(*self.answers, answer))

    @property
    def sample(self) -> Sample:
        rounds = len(self.answers) * LARGEST_STAKE / self.draw.total_stake
        losses = tuple(answer.loss for answer in self.answers if not answer.right)
        return Sample(len(self.answers), rounds, losses)

    @property
    def skill(self) -> Skill:
        return measure([self.sample])

    @property
    def finished(self) -> bool:
        hands = len(self.answers)
        if hands < LEAST_HANDS:
            return False
        by_hand = self.skill.cost * log(_BAD_COST / _GOOD_COST) - (_BAD_COST - _GOOD_COST)
        odds = by_hand * hands / self.draw.total_stake
        # Where much is at stake in a round, even perfect play would take too long to be sure.
        perfect = (_GOOD_COST - _BAD_COST) * (PERFECT_HANDS - 1.5) / self.draw.total_stake
        # The last hand to be shown only makes the answer before it final.
        return not max(_SURE_OF_PASS, perfect) < odds < _SURE_OF_FAIL or hands + 1 >= MOST_HANDS


class ExamReport(NamedTuple):
    rules: Rules
    skill: Skill
    right: int
    bet: int
    player_ev: float
    patterns: list[tuple[Pattern, float]]
    """The patterns that were missed, each with its part of the cost. The dearest is first."""
    excused: list[Lesson]


class Exam:
    """An exam in progress. Until it ends, only its answers are stored, and never a verdict.

    An answer counts once the next is given. So it can be taken back, and the end of the exam says
    nothing about an answer that could still be changed.
    """

    def __init__(self, context: Context) -> None:
        self._context, self.rules = context, context.preferences.settings.rules
        self._stored = open_exam(context.db, self.rules)
        self.watch, self.changed = Stopwatch(context.clock), Signal()
        self.latest: tuple[Move, float] | None = None
        """The answer that can still be taken back, and the seconds that it took."""
        self.hand: View | None = None
        """The hand to answer. It is None until the exam is ready, and after its end."""
        self.report: ExamReport | None = None
        self.number = 0
        """How many hands have been answered."""

    def start(self) -> None:
        def charted(chart: Chart) -> None:
            self._chart = chart
            solver.in_background(partial(DecisionDraw, self.rules, chart), self._begin)

        solver = self._context.solver
        solver.chart(self.rules, charted)

    def answer(self, move: Move) -> None:
        paper = self._paper.answered(*self.latest) if self.latest else self._paper
        if paper.finished:
            self._finish(paper)
        else:
            self._keep(paper, (move, round(self.watch.seconds, 2)))

    def take_back(self) -> None:
        if self.latest is None:
            raise IllegalActionError("exam.nothing_to_take_back")
        self._keep(self._paper, None)

    def _begin(self, draw: DecisionDraw) -> None:
        kept = self._stored.load() or {"seed": self._context.rng.getrandbits(32), "answers": []}
        with self._context.db.decoding():
            paper, latest = ExamPaper(draw, kept["seed"]), kept.get("latest")
            for move, seconds in kept["answers"]:
                paper = paper.answered(Move(move), seconds)
            self._ask(paper, latest and (Move(latest[0]), latest[1]))
        self.changed.tell()

    def _keep(self, paper: ExamPaper, latest: tuple[Move, float] | None) -> None:
        """If the answer cannot be stored, the exam stays as it was."""
        answers = [(answer.move, answer.seconds) for answer in paper.answers]
        kept = {"seed": paper.seed, "answers": answers, "latest": latest}
        self._stored.save(kept, self._context.clock.wall())
        self._ask(paper, latest)

    def _ask(self, paper: ExamPaper, latest: tuple[Move, float] | None) -> None:
        self._paper, self.latest = paper, latest
        self.number = len(paper.answers) + bool(latest)
        suits = Random(paper.seed + self.number)
        self.hand = paper.question(self.number).situation.view(self.rules, suits)
        self.watch.restart()

    def _finish(self, paper: ExamPaper) -> None:
        context, skill = self._context, paper.skill
        by_pattern: dict[Pattern, list[ExamAnswer]] = defaultdict(list)
        for answer in paper.answers:
            view = answer.decision.situation.view(self.rules)
            by_pattern[pattern_for(self._chart, view)].append(answer)

        def knows(patterns: tuple[Pattern, ...]) -> bool:
            asked = [answer for pattern in patterns for answer in by_pattern.get(pattern, ())]
            varied = len({answer.move for answer in asked}) > 1
            return len(asked) >= _SHOWS_A_LESSON and varied and all(a.right for a in asked)

        with context.db.transaction():
            self._store(paper)
            excused = finish_lessons_by_exam(context, self._chart, skill.passes, knows)
        right = sum(answer.right for answer in paper.answers)
        context.tally.answers += len(paper.answers)
        context.tally.right_answers += right
        lost = {pattern: sum(a.loss for a in asked) for pattern, asked in by_pattern.items()}
        missed = sorted(filter(lost.__getitem__, lost), key=lost.__getitem__, reverse=True)
        patterns = [(p, skill.cost * lost[p] / sum(lost.values())) for p in missed]
        bet, player_ev = context.preferences.settings.flat_bet, self._chart.player_ev
        self.report = ExamReport(self.rules, skill, right, bet, player_ev, patterns, excused)
        self.hand = None

    def _store(self, paper: ExamPaper) -> None:
        db, now = self._context.db, self._context.clock.wall()
        hands, rounds, losses = paper.sample
        kind, passed = SkillTestKind.EXAM, paper.skill.passes
        test = SkillTest(kind, now, str(self.rules), hands, rounds, tuple(losses), passed)
        SkillLog(db).add_test(test, chart_plays(self._chart))
        for answer in paper.answers:
            spot, wanted, *_ = answer.decision.answer
            asked = question_name(spot, None), wanted, answer.move, answer.right, answer.seconds
            DrillLog(db).add(DrillAnswer(DrillKind.EXAM, *asked), now)
            item = ReviewItem(spot, wanted)
            ReviewSchedule(db).note(STRATEGY, item, answer.right, now, answer.seconds)
        self._stored.close()
