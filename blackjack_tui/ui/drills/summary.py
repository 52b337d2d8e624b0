"""The end of a sitting."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from rich.text import Text

from blackjack_tui.i18n import t
from blackjack_tui.learning.drills import DrillKind, DrillPlan
from blackjack_tui.learning.hand_drills import Exam, HandDrillSession, PaperSitting
from blackjack_tui.learning.hands import HandForm
from blackjack_tui.learning.lessons import Placement
from blackjack_tui.learning.sitting import DrillSession
from blackjack_tui.phrases.drilling import added_words, closing_remarks, drill_title, habit_words
from blackjack_tui.phrases.numbers import share, signed
from blackjack_tui.phrases.patterns import pattern_words
from blackjack_tui.phrases.table import capital, move_name, spot_words
from blackjack_tui.runtime.key_guard import KeyGuard
from blackjack_tui.strategy.patterns import Pattern, pattern_for
from blackjack_tui.ui.art.text import Lines, beside, block, columns, heading, meter, wrap
from blackjack_tui.ui.keys import Key
from blackjack_tui.ui.pages.page import labelled
from blackjack_tui.ui.pages.sheet_page import SheetPage
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.routes import Route

_HABITS, _PATTERNS = 3, 4
_PROSE = 74


class SummaryScreen(SheetPage):
    ROUTE = Route.SUMMARY

    def __init__(self, drill: DrillSession) -> None:
        super().__init__()
        self._drill, self._guard = drill, KeyGuard(self.host.clock, Key.CHOOSE.id)
        self._guard.question_changed()

    def top_corner(self, p: Palette) -> Text:
        return Text(drill_title(self._drill), p.dim)

    def hints(self) -> dict[Key, str]:
        return labelled(Key.BACK) | {Key.CHOOSE: t(self._way_on()[0])} | labelled(Key.QUIT)

    def do_choose(self) -> None:
        go = partial(self.host.open, *self._way_on()[1:], instead=True)
        self._guard.press(Key.CHOOSE.id, partial(self.from_player, go))

    def _way_on(self) -> tuple[str, Route] | tuple[str, Route, DrillPlan]:
        """What Enter is called, and what it opens."""
        drill = self._drill
        if isinstance(drill, Exam) and not drill.paper.passes:
            spots = (spot for pattern in drill.paper.to_mend() for spot in pattern.spots)
            return "summary.drill_these", Route.DRILL, DrillPlan(spots=tuple(spots))
        if isinstance(drill, Exam | Placement):
            return "page.go_on", Route.LEARN
        return "page.again", Route.DRILL, drill.plan

    def draw(self, width: int, p: Palette) -> Lines:
        drill = self._drill
        right, asked = drill.right, drill.done
        lines = [
            Text(t("summary.score", right=right, asked=asked, share=share(right, asked)), "bold"),
            meter(right / asked, 40, p.good, p),
            Text(t("summary.median", seconds=drill.median_seconds), p.dim),
            Text(),
        ]
        if isinstance(drill, HandDrillSession):
            for words, tone in closing_remarks(drill):
                lines += wrap(words, _PROSE, getattr(p, tone))
            lines += [Text(), *_habits(drill, p), *_patterns(drill, p)]
        if right == asked:
            return [*lines, Text(t("summary.no_misses"), p.good)]
        misses = (
            _hands_missed(drill) if isinstance(drill, HandDrillSession) else _figures_missed(drill)
        )
        heads = tuple(t(f"summary.{name}") for name in ("asked", "given", "wanted", "times"))
        rows = [heads, *((*miss, str(times)) for miss, times in Counter(misses).items())]
        return [*lines, heading(t("summary.misses"), p), *columns(rows, "lllr", p)]


def _habits(drill: HandDrillSession, p: Palette) -> Lines:
    if not isinstance(drill, PaperSitting) or not drill.paper.gaps:
        return []
    lines = []
    for habit in drill.paper.gaps[:_HABITS]:
        cost = block([Text(added_words(habit.cost), p.bad)], 6, "right")
        lines += beside(cost, wrap(habit_words(habit), _PROSE - 8))
    return [heading(t("exam.gaps"), p), *block(lines), Text()]


def _patterns(drill: HandDrillSession, p: Palette) -> Lines:
    lines = [
        line
        for pattern in _to_mend(drill)
        for line in beside([Text("·", p.dim)], wrap(pattern_words(pattern), _PROSE), gap=1)
    ]
    return [heading(t("summary.patterns"), p), *block(lines), Text()] if lines else []


def _to_mend(drill: HandDrillSession) -> list[Pattern]:
    """After a drill, the few that were missed most."""
    if isinstance(drill, PaperSitting):
        return drill.paper.to_mend()
    if drill.counted:
        return []
    missed = Counter(pattern_for(drill.chart, asked.view) for asked, _ in drill.misses)
    return [pattern for pattern, _ in missed.most_common(_PATTERNS)]


def _hands_missed(drill: HandDrillSession) -> Iterator[tuple[str, str, str]]:
    """A paper has its misses from before it was left, too."""
    if isinstance(drill, PaperSitting):
        for case, move in drill.paper.misses:
            hand, wanted = capital(spot_words(case.spot)), drill.paper.items.cases[case].answer
            if case.form is HandForm.LATER:
                hand = t("summary.longer", hand=hand)
            yield hand, move_name(move), move_name(wanted)
        return
    for asked, move in drill.misses:
        count = f" ({signed(asked.true_count)})" if asked.play else ""
        yield capital(spot_words(asked.item.spot)) + count, move_name(move), move_name(asked.answer)


def _figures_missed(drill: DrillSession) -> Iterator[tuple[str, str, str]]:
    for number, answer in enumerate(drill.answers, 1):
        if answer.right:
            continue
        asked = answer.question.replace("-", "−").replace("/", "÷")
        if drill.plan.kind is DrillKind.COUNT:
            asked = t("summary.deck", number=number)
        if drill.plan.kind is DrillKind.DECKS:
            yield asked, answer.given, answer.wanted
        else:
            yield asked, signed(float(answer.given)), signed(float(answer.wanted))
