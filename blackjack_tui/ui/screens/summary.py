"""The end of a sitting."""

from collections import Counter

from rich.text import Text

from blackjack_tui.game.drill_plan import DrillPlan
from blackjack_tui.game.key_guard import KeyGuard
from blackjack_tui.game.session import Session
from blackjack_tui.game.sittings import Exam, HandSitting, Sitting
from blackjack_tui.i18n import t
from blackjack_tui.phrases.coach import move_name
from blackjack_tui.phrases.numbers import share, signed
from blackjack_tui.phrases.rules import edge_words
from blackjack_tui.phrases.table import capital, spot_words
from blackjack_tui.training.courses import added_edge
from blackjack_tui.training.schedule import DAY
from blackjack_tui.ui import routes
from blackjack_tui.ui.art.text import Lines, columns, heading, meter, wrap
from blackjack_tui.ui.keys import bind
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.screens.page import BACK, QUIT, Hint, Page


class SummaryScreen(Page):
    PAGE = "summary"
    BINDINGS = [bind("enter", "again"), bind("up", "scroll(-1)"), bind("down", "scroll(1)")]

    def __init__(self, session: Session, plan: DrillPlan, sitting: Sitting) -> None:
        super().__init__(session)
        self._plan, self._sitting = plan, sitting
        self._first_miss = 0
        self._guard = KeyGuard(session.clock)
        self._guard.note("enter")
        self._guard.question_changed()

    def top_corner(self, p: Palette) -> Text:
        return Text(t(f"drill.{self._plan.kind}"), p.dim)

    def hints(self) -> list[Hint]:
        return [BACK, ("Enter", "again", "again"), QUIT]

    def action_again(self) -> None:
        def again() -> None:
            if self.in_front:
                self.app.switch_screen(routes.screen("drill", self.session, self._plan))

        self._guard.press("enter", again)

    def action_scroll(self, by: int) -> None:
        self._first_miss = max(0, self._first_miss + by)
        self.repaint()

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        sitting = self._sitting
        right, asked = sitting.right, len(sitting.answers)
        score = t("summary.score", right=right, asked=asked, share=share(right, asked))
        top = [
            Text(score, "bold"),
            meter(right / asked, 40, p.good, p),
            Text(t("summary.median", seconds=sitting.median_seconds), p.dim),
            Text(),
        ]
        ending = [Text(), *(line for said in self._outlook() for line in wrap(said, width - 4))]
        heads, *misses = self._misses()
        if not misses:
            return [*top, Text(t("summary.no_misses"), p.good), *ending]
        room = height - len(top) - len(ending) - 3
        self._first_miss = first = max(0, min(self._first_miss, len(misses) - room))
        head, *rows = columns([heads, *misses], "lllr", p)
        more = t("summary.more", count=len(misses)) if len(misses) > room else ""
        table = [heading(t("summary.misses"), p), head, *rows[first : first + room]]
        return [*top, *table, Text(more, p.dim), *ending]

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
                    if self._plan.kind == "count":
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
            due, unseen, wait = sitting.outlook()
            said.append(t("summary.due", due=due, unseen=unseen))
            if wait is not None:
                said.append(t("summary.next", count=max(1, round(wait / DAY))))
        return said
