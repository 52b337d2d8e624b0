"""Progress in pictures: chips, accuracy, mastery, mistakes and drills."""

from functools import partial
from importlib import import_module

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widget import Widget

from blackjack_tui.game.drill_plan import DrillPlan
from blackjack_tui.game.progress import Progress, read_facts, work_out
from blackjack_tui.game.session import Session
from blackjack_tui.i18n import t
from blackjack_tui.solver.chart import Spot
from blackjack_tui.solver.rows import Row
from blackjack_tui.ui import progress_pages as pages
from blackjack_tui.ui.art.text import Lines, linked
from blackjack_tui.ui.keys import bind
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.screens.page import BACK, Hint, Page
from blackjack_tui.ui.widgets.painted import Picture


class ProgressScreen(Page):
    PAGE = "progress"
    BINDINGS = [
        *(bind(str(number + 1), f"tab({number})") for number in range(len(pages.TABS))),
        bind("right,tab", "step(1)"),
        bind("left,shift+tab", "step(-1)"),
        bind("g", "back"),
        bind("d", "drill"),
        bind("x", "open('reset')"),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._tab = 0
        self._progress: Progress | None = None
        self._asked: object = None
        self._plots = Horizontal(id="plots")
        self._plots.display = False

    def content(self) -> ComposeResult:
        yield from (self.body, self._plots)

    def on_screen_resume(self) -> None:
        session, asked = self.session, object()
        self._asked = asked
        solve = session.solver.cache.chart
        facts, now = read_facts(session.db), session.clock.wall()

        def worked_out(progress: Progress) -> None:
            if asked is self._asked and self.is_attached:
                self._progress = progress
                self._show()

        job = partial(work_out, facts, session.settings.rules, solve, now)
        session.workers.submit("reports", job, worked_out)

    def title_text(self, p: Palette) -> Text:
        tabs = (
            linked(
                Text(f" {n + 1} {t(f'progress.{name}')} ", p.marked if n == self._tab else p.dim),
                f"tab({n})",
            )
            for n, name in enumerate(pages.TABS)
        )
        return Text(" ").join(tabs)

    def hints(self) -> list[Hint]:
        leaks = bool(self._progress and self._progress.facts.leaks)
        drill = ("d", "drill_leaks" if leaks else "drills", "drill")
        return [BACK, ("←→", "tabs", "step(1)"), drill, ("x", "reset", "open('reset')")]

    def action_tab(self, number: int) -> None:
        self._tab = number
        self._show()

    def action_step(self, by: int) -> None:
        self.action_tab((self._tab + by) % len(pages.TABS))

    def action_drill(self) -> None:
        if self._progress:
            spots = {
                _drillable(Spot(Row(leak.hand), leak.up)) for leak in self._progress.facts.leaks
            }
            self.action_open("drill", DrillPlan(spots=tuple(sorted(spots))))

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        if self._progress is None:
            return [Text("…", p.dim)]
        return pages.TABS[list(pages.TABS)[self._tab]](self._progress, width, p)

    def _show(self) -> None:
        name = list(pages.TABS)[self._tab]
        graphs = pages.graphs(name, self._progress, self.game.palette) if self._progress else []
        self.body.styles.height = 4 if graphs else "1fr"
        self._plots.display = bool(graphs)
        self._plots.remove_children()
        self.repaint()
        if graphs:
            # The figures show first; the plotting library takes a moment to import.
            job = partial(import_module, "blackjack_tui.ui.widgets.plots")
            self.session.workers.submit("reports", job, lambda _: self._plot(name, graphs))

    def _plot(self, name: str, graphs: list[pages.Graph]) -> None:
        from blackjack_tui.ui.widgets.plots import Plot

        def framed(graph: pages.Graph) -> Widget:
            caption = Picture(lambda width, height, p: [graph.caption], "caption")
            return Vertical(caption, Plot(graph))

        if self.is_attached and name == list(pages.TABS)[self._tab]:
            self._plots.remove_children()
            self._plots.mount_all(map(framed, graphs))


def _drillable(spot: Spot) -> Spot:
    """A pair that could not be split has no row of its own."""
    return spot._replace(
        row={Row.HARD_4: Row.PAIR_2, Row.SOFT_12: Row.PAIR_A}.get(spot.row, spot.row)
    )
