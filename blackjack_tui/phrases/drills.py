"""What a hand drill or a lesson says about an answer."""

from blackjack_tui.engine.actions import Move
from blackjack_tui.i18n import t
from blackjack_tui.phrases.coach import index_words, judged, teaching
from blackjack_tui.phrases.course import known_words, outlook_words
from blackjack_tui.phrases.patterns import (
    pattern_words,
    short_pattern_words,
)
from blackjack_tui.phrases.table import Remark, Tone, graded, lesson
from blackjack_tui.strategy.patterns import pattern_for
from blackjack_tui.strategy.verdict import judge
from blackjack_tui.training.drills import DrillSession
from blackjack_tui.training.hand_drills import AnsweredHand, HandDrillSession, Quiz
from blackjack_tui.training.lessons import PatternLesson
from blackjack_tui.training.questions import HandQuestion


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

    return t("exam.quiz" if isinstance(drill, Quiz) else f"drill.{drill.plan.kind}")


def closing_remark(drill: HandDrillSession) -> Remark:
    """Say what a drill's summary has under its score."""
    if isinstance(drill, Quiz):
        return Remark(t("exam.quiz_only"), Tone.DIM)
    ahead = outlook_words(drill.outlook())
    return Remark(ahead if drill.counted else f"{known_words(drill.patterns())} {ahead}")
