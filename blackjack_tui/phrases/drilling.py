"""What a hand drill or a lesson says about an answer."""

from blackjack_tui.i18n import t
from blackjack_tui.learning.chart_items import Question
from blackjack_tui.learning.course import pass_mark
from blackjack_tui.learning.hand_drills import Answered, Exam, HandSitting
from blackjack_tui.learning.lessons import FinalExam, Placement
from blackjack_tui.phrases.coach import index_words, judged
from blackjack_tui.phrases.patterns import pattern_words
from blackjack_tui.phrases.reasons import teaching
from blackjack_tui.phrases.remarks import Remark, graded, lesson
from blackjack_tui.phrases.rules import edge_words
from blackjack_tui.phrases.today import outlook_words
from blackjack_tui.strategy.patterns import pattern_for


def verdict_remarks(sitting: HandSitting, answered: Answered) -> tuple[Remark, ...]:
    """The verdict, its pattern or its index, and the reason."""
    (asked, move), advice = answered, sitting.advice(answered.question)
    cost = advice.cost(move) if advice else 0.0
    if not cost and not answered.right and not asked.play:
        # The solver has yet to answer, or these exact cards happen to suit the move.
        evs = sitting.chart.cell_of(asked.view).evs
        cost = (evs[asked.answer] - evs[move]) * asked.view.active.bet
    if cost or answered.right:
        words = judged(asked.item.spot, move, asked.answer, cost)
    else:
        words = t("drill.index_says", move=t(f"doing.{asked.answer}"))
    return graded(words, answered.right), *explanation(sitting, asked)


def explanation(sitting: HandSitting, asked: Question) -> tuple[Remark, Remark]:
    advice = sitting.advice(asked)
    if asked.play:
        rule = index_words(asked.play, asked.true_count)
    else:
        rule = pattern_words(pattern_for(sitting.chart, asked.view))
    return lesson(rule, teaching(advice)[1] if advice else "")


def closing_words(sitting: HandSitting) -> list[str]:
    """What a sitting's summary says under its score."""
    if isinstance(sitting, Placement):
        return [_placed(sitting)]
    if not isinstance(sitting, Exam):
        return [outlook_words(sitting.outlook())]
    said = []
    if sitting.over and sitting.qualifies:
        key = "summary.passed" if sitting.passed else "summary.failed"
        said.append(t(key, mark=pass_mark(sitting.length), length=sitting.length))
    if sitting.misses:
        edge = edge_words(sitting.chart.player_ev - sitting.added_edge)
        said.append(t("summary.exam", added=f"{sitting.added_edge:.3%}", edge=edge))
    if isinstance(sitting, FinalExam):
        return said
    return said + [t("summary.partial")] * (not sitting.over) + [outlook_words(sitting.outlook())]


def _placed(test: Placement) -> str:
    numbers = ", ".join(str(excused.number) for excused in test.excused)
    if not numbers:
        return t("learn.excused_none")
    return t("learn.excused", count=len(test.excused), lessons=numbers)
