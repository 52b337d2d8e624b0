"""The end of a sitting."""

from collections import Counter
from functools import partial

from rich.text import Text

from blackjack_tui.i18n import t
from blackjack_tui.phrases.coach import move_name
from blackjack_tui.phrases.numbers import share, signed
from blackjack_tui.phrases.rules import edge_words
from blackjack_tui.phrases.table import capital, spot_words
from blackjack_tui.phrases.today import outlook_words
from blackjack_tui.runtime.key_guard import KeyGuard
from blackjack_tui.study.hand_sittings import Exam, HandSitting
from blackjack_tui.study.plan import DrillKind
from blackjack_tui.study.sitting import Sitting
from blackjack_tui.training.courses import added_edge
from blackjack_tui.ui.art.text import Lines, columns, heading, meter, wrap
from blackjack_tui.ui.keys import Key
from blackjack_tui.ui.pages.page import labelled
from blackjack_tui.ui.pages.sheet import SheetPage
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.routes import Route


class SummaryScreen(SheetPage):
    ROUTE = Route.SUMMARY

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting, self._guard = sitting, KeyGuard(self.host.clock)
        self._guard.note(Key.CHOOSE.id)
        self._guard.question_changed()

    def top_corner(self, p: Palette) -> Text:
        return Text(t(f"drill.{self._sitting.plan.kind}"), p.dim)

    def hints(self) -> dict[Key, str]:
        return labelled(Key.BACK, choose="again", quit="quit")

    def do_choose(self) -> None:
        again = partial(self.host.open, Route.DRILL, self._sitting.plan, instead=True)
        self._guard.press(Key.CHOOSE.id, partial(self.from_player, again))

    def draw(self, width: int, p: Palette) -> Lines:
        sitting = self._sitting
        right, asked = sitting.right, len(sitting.answers)
        lines = [
            Text(t("summary.score", right=right, asked=asked, share=share(right, asked)), "bold"),
            meter(right / asked, 40, p.good, p),
            *(Text(t("summary.median", seconds=sitting.median_seconds), p.dim), Text()),
            *(*(line for said in self._outlook() for line in wrap(said, width - 4)), Text()),
        ]
        if right == asked:
            return [*lines, Text(t("summary.no_misses"), p.good)]
        return [*lines, heading(t("summary.misses"), p), *columns(self._misses(), "lllr", p)]

    def _misses(self) -> list[tuple[str, ...]]:
        sitting = self._sitting
        found: Counter[tuple[str, ...]] = Counter()
        if isinstance(sitting, HandSitting):
            cells = sitting.chart.cells
            by_cost = sorted(sitting.misses, key=lambda m: -added_edge(cells[m[0].item.spot], m[1]))
            for question, move in by_cost:
                hand = capital(spot_words(question.item.spot))
                hand += f" ({signed(question.true_count)})" if question.play else ""
                found[hand, move_name(move), move_name(question.answer)] += 1
        else:
            for number, answer in enumerate(sitting.answers, 1):
                if not answer.right:
                    asked = answer.question.replace("-", "−").replace("/", "÷")
                    if sitting.plan.kind is DrillKind.COUNT:
                        asked = t("summary.deck", number=number)
                    found[asked, signed(float(answer.given)), signed(float(answer.wanted))] += 1
        heads = tuple(t(f"summary.{name}") for name in ("asked", "given", "wanted", "times"))
        return [heads, *((*miss, str(times)) for miss, times in found.items())]

    def _outlook(self) -> list[str]:
        sitting, said = self._sitting, []
        if isinstance(sitting, Exam):
            edge = edge_words(sitting.chart.player_ev - sitting.added_edge)
            said.append(t("summary.exam", added=f"{sitting.added_edge:.3%}", edge=edge))
            said += [t("summary.partial")] * (not sitting.over)
        if isinstance(sitting, HandSitting):
            said.append(outlook_words(sitting.outlook()))
        return said
