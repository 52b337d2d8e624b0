"""The end of a sitting."""

from collections import Counter
from functools import partial

from rich.text import Text

from blackjack_tui.i18n import t
from blackjack_tui.learning.chart_items import added_edge
from blackjack_tui.learning.drills import DrillKind
from blackjack_tui.learning.hand_drills import Answered, Exam, HandSitting
from blackjack_tui.learning.lessons import FinalExam, Placement
from blackjack_tui.learning.sitting import Sitting
from blackjack_tui.phrases.coach import move_name
from blackjack_tui.phrases.drilling import closing_words
from blackjack_tui.phrases.numbers import share, signed
from blackjack_tui.phrases.patterns import pattern_words
from blackjack_tui.phrases.table import capital, spot_words
from blackjack_tui.runtime.key_guard import KeyGuard
from blackjack_tui.strategy.patterns import pattern_for
from blackjack_tui.ui.art.text import Lines, columns, heading, meter, wrap
from blackjack_tui.ui.keys import Key
from blackjack_tui.ui.pages.page import labelled
from blackjack_tui.ui.pages.sheet_page import SheetPage
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.routes import Route

_PATTERNS = 4


class SummaryScreen(SheetPage):
    ROUTE = Route.SUMMARY

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting, self._guard = sitting, KeyGuard(self.host.clock)
        self._guard.note(Key.CHOOSE.id)
        self._guard.question_changed()

    @property
    def _in_course(self) -> bool:
        return isinstance(self._sitting, FinalExam | Placement)

    def top_corner(self, p: Palette) -> Text:
        placing = isinstance(self._sitting, Placement)
        return Text(
            t("learn.testing_out" if placing else f"drill.{self._sitting.plan.kind}"), p.dim
        )

    def hints(self) -> dict[Key, str]:
        if self._in_course:
            return {Key.CHOOSE: t("learn.back")} | labelled(Key.QUIT)
        return labelled(Key.BACK, choose="again", quit="quit")

    def do_choose(self) -> None:
        again = partial(self.host.open, Route.DRILL, self._sitting.plan, instead=True)
        step = self.do_back if self._in_course else again
        self._guard.press(Key.CHOOSE.id, partial(self.from_player, step))

    def draw(self, width: int, p: Palette) -> Lines:
        sitting = self._sitting
        right, asked = sitting.right, len(sitting.answers)
        if isinstance(sitting, Exam):
            right, asked = sitting.score, sitting.done
        closing = closing_words(sitting) if isinstance(sitting, HandSitting) else []
        lines = [
            Text(t("summary.score", right=right, asked=asked, share=share(right, asked)), "bold"),
            meter(right / asked, 40, p.good, p),
            *(Text(t("summary.median", seconds=sitting.median_seconds), p.dim), Text()),
            *(
                *(
                    line
                    for said in closing
                    for line in wrap(said, width - 4, p.good * said.startswith("✓"))
                ),
                Text(),
            ),
        ]
        if right == asked:
            return [*lines, Text(t("summary.no_misses"), p.good)]
        if sitting.right == len(sitting.answers):
            # They were all made before the exam was left and taken up again.
            return lines
        misses = [heading(t("summary.misses"), p), *columns(self._misses(), "lllr", p)]
        return [*lines, *self._patterns(p), *misses]

    def _misses(self) -> list[tuple[str, ...]]:
        sitting = self._sitting
        found: Counter[tuple[str, ...]] = Counter()
        if isinstance(sitting, HandSitting):
            for question, move in _by_cost(sitting):
                hand = capital(spot_words(question.item.spot))
                hand += f" ({signed(question.true_count)})" if question.play else ""
                found[hand, move_name(move), move_name(question.answer)] += 1
        else:
            for number, answer in enumerate(sitting.answers, 1):
                if not answer.right:
                    asked = answer.question.replace("-", "−").replace("/", "÷")
                    if sitting.plan.kind is DrillKind.COUNT:
                        asked = t("summary.deck", number=number)
                    figures = answer.given, answer.wanted
                    if sitting.plan.kind is not DrillKind.DECKS:
                        figures = signed(float(answer.given)), signed(float(answer.wanted))
                    found[asked, *figures] += 1
        heads = tuple(t(f"summary.{name}") for name in ("asked", "given", "wanted", "times"))
        return [heads, *((*miss, str(times)) for miss, times in found.items())]

    def _patterns(self, p: Palette) -> Lines:
        """What the misses come to, the costliest first."""
        sitting = self._sitting
        if not isinstance(sitting, HandSitting) or sitting.counted:
            return []
        views = (miss.question.view for miss in _by_cost(sitting))
        found = dict.fromkeys(pattern_words(pattern_for(sitting.chart, view)) for view in views)
        return [heading(t("summary.patterns"), p), *map(Text, list(found)[:_PATTERNS]), Text()]


def _by_cost(sitting: HandSitting) -> list[Answered]:
    cells = sitting.chart.cells
    return sorted(sitting.misses, key=lambda m: -added_edge(cells[m.question.item.spot], m.move))
