"""What a hand drill or a lesson says about an answer."""

from blackjack_tui.engine.actions import Move
from blackjack_tui.i18n import t
from blackjack_tui.learning.chart_items import HandQuestion
from blackjack_tui.learning.exam_paper import Paper
from blackjack_tui.learning.habits import Habit
from blackjack_tui.learning.hand_drills import AnsweredHand, HandDrillSession, PaperSitting, Quiz
from blackjack_tui.learning.hands import HandForm
from blackjack_tui.learning.lessons import PatternLesson, Placement
from blackjack_tui.learning.sitting import DrillSession
from blackjack_tui.phrases.coach import index_words, judged
from blackjack_tui.phrases.patterns import (
    hands_words,
    pattern_words,
    short_pattern_words,
    ups_words,
)
from blackjack_tui.phrases.reasons import teaching
from blackjack_tui.phrases.remarks import Remark, Tone, graded, lesson
from blackjack_tui.phrases.rules import edge_words
from blackjack_tui.phrases.table import capital
from blackjack_tui.phrases.today import known_words, outlook_words
from blackjack_tui.solver.chart import ROWS, UP_CARDS
from blackjack_tui.strategy.patterns import pattern_for
from blackjack_tui.strategy.verdict import judge


def verdict_remarks(drill: HandDrillSession, answered: AnsweredHand) -> tuple[Remark, ...]:
    """The verdict, its pattern or its index, and the reason."""
    (asked, move), advice = answered, drill.advice(answered.question)
    cost = judge(advice, move).cost if advice else 0.0
    if not cost and not answered.right and not asked.play:
        # The solver has yet to answer, or these exact cards happen to suit the move.
        evs = drill.chart.cell_of(asked.view).evs
        cost = (evs[asked.answer] - evs[move]) * asked.view.active.bet
    words = judged(asked.item.spot, move, asked.answer, cost, wrong=not answered.right)
    return graded(words, answered.right), *explanation(drill, asked, move)


def explanation(
    drill: HandDrillSession, asked: HandQuestion, played: Move | None = None
) -> tuple[Remark, Remark]:
    """The pattern keeps to one line, which leaves two for the reason."""
    advice, pattern = drill.advice(asked), pattern_for(drill.chart, asked.view)
    if asked.play:
        rule = index_words(asked.play, asked.true_count)
    elif isinstance(drill, PatternLesson) and drill.before_surrender:
        rule = pattern_words(pattern, surrender_later=True)
    else:
        rule = short_pattern_words(pattern)
    return lesson(rule, teaching(advice, played)[1] if advice else "")


def drill_title(drill: DrillSession) -> str:
    if isinstance(drill, Placement):
        return t("learn.testing_out")
    return t("exam.quiz" if isinstance(drill, Quiz) else f"drill.{drill.plan.kind}")


def closing_remarks(drill: HandDrillSession) -> list[Remark]:
    """What a sitting's summary says under its score."""
    if not isinstance(drill, PaperSitting):
        ahead = outlook_words(drill.outlook())
        return [Remark(ahead if drill.counted else f"{known_words(drill.patterns())} {ahead}")]
    paper = drill.paper
    if isinstance(drill, Placement):
        said = [_placed(drill)]
    else:
        said = [Remark(t("exam.quiz_only"), Tone.DIM) if isinstance(drill, Quiz) else _mark(paper)]
    if paper.gaps:
        edge = edge_words(drill.chart.player_ev - paper.cost)
        said.append(Remark(t("exam.cost", added=added_words(paper.cost), edge=edge)))
    return said


def added_words(cost: float) -> str:
    return f"{cost:.2%}" if cost >= 0.0001 else "<0.01%"


def habit_words(habit: Habit) -> str:
    """Such as "Standing on hard 12 to 16 against a 7"."""
    move, shunned = habit.fault
    if move is Move.INSURE:
        return t("exam.insure")
    spots = {case.spot for case in habit.costs}
    rows = [row for row in ROWS if any(spot.row is row for spot in spots)]
    ups = [up for up in UP_CARDS if any(spot.up == up for spot in spots)]
    doing = t(f"exam.no_{move}" if shunned else f"exam.{move}")
    words = t("exam.habit", doing=doing, hands=hands_words(rows))
    if len(ups) < len(UP_CARDS):
        words = t("exam.against", habit=words, ups=ups_words(ups))
    if all(case.form is HandForm.LATER for case in habit.costs):
        words = t("exam.later", habit=words)
    return capital(words)


def _mark(paper: Paper) -> Remark:
    if not paper.passes:
        why = (
            t("exam.too_many", slips=paper.size.slips)
            if paper.too_many_misses
            else t("exam.has_gaps")
        )
        return Remark(f"{t('exam.failed')}. {why}", Tone.WARN)
    if not paper.misses:
        return Remark(t("exam.passed"), Tone.GOOD)
    why = t("exam.harmless" if paper.gaps else "exam.slips")
    return Remark(f"{t('exam.passed')}. {why}", Tone.GOOD)


def _placed(test: Placement) -> Remark:
    if not (numbers := [str(lesson.number) for lesson in test.excused]):
        return Remark(t("learn.excused_none"))
    return Remark(t("learn.excused", count=len(numbers), lessons=", ".join(numbers)), Tone.GOOD)
