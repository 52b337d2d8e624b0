"""Progress in pictures: chips, accuracy, mastery, mistakes and drills."""

from functools import partial
from importlib import import_module

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal

from blackjack_tui.runtime.solving import Solver
from blackjack_tui.solver.chart import Spot
from blackjack_tui.solver.rows import Row
from blackjack_tui.study.plan import DrillPlan
from blackjack_tui.study.progress import Progress
from blackjack_tui.study.records import Records
from blackjack_tui.ui.art.grid import spot_at
from blackjack_tui.ui.art.text import Lines
from blackjack_tui.ui.keys import Key
from blackjack_tui.ui.pages.page import labelled
from blackjack_tui.ui.pages.sheet import TabbedPage
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.records import tabs
from blackjack_tui.ui.routes import Route

_UNSPLIT = {Row.HARD_4: Row.PAIR_2, Row.SOFT_12: Row.PAIR_A}
"""A pair that could not be split has no row of its own."""


class ProgressScreen(TabbedPage):
    ROUTE = Route.PROGRESS
    CSS_PATH = "records.tcss"
    TABS = tuple(tabs.TABS)

    def __init__(self, records: Records, solver: Solver) -> None:
        super().__init__()
        self._records, self._solver = records, solver
        self._progress: Progress | None = None
        self._plots = Horizontal(id="plots")
        self._graphs: list[tabs.Graph] = []

    def content(self) -> ComposeResult:
        yield from (self.sheet, self._plots)

    def resumed(self) -> None:
        self._records.progress(self.later(self._worked_out))

    def show(self) -> None:
        super().show()
        graphs = tabs.graphs(self.tab, self._progress, self.host.palette) if self._progress else []
        self.set_class(bool(graphs), "plotted")
        if graphs != self._graphs:
            self._graphs = graphs
            self._plots.query("#plots > *").set(display=False)
            if graphs:
                # The figures show first; the plotting library takes a moment to import.
                load = partial(import_module, "blackjack_tui.ui.records.plots")
                self._solver.in_background(load, self.later(self._plot))

    def hints(self) -> dict[Key, str]:
        leaks = bool(self._progress and self._progress.facts.leaks)
        return labelled(
            Key.BACK, switch="tabs", drill="drill_leaks" if leaks else "drills", reset="reset"
        )

    def draw(self, width: int, p: Palette) -> Lines:
        return (
            tabs.TABS[self.tab](self._progress, width, p) if self._progress else [Text("…", p.dim)]
        )

    def clicked(self, target: str) -> None:
        """A cell of the mastery chart."""
        self.host.open(Route.DRILL, DrillPlan(spots=(spot_at(target),)))

    def do_drill(self) -> None:
        if self._progress:
            rows = ((Row(leak.hand), leak.up) for leak in self._progress.facts.leaks)
            spots = {Spot(_UNSPLIT.get(row, row), up) for row, up in rows}
            self.host.open(Route.DRILL, DrillPlan(spots=tuple(sorted(spots))))

    def _worked_out(self, progress: Progress) -> None:
        self._progress = progress

    def _plot(self, _: object) -> None:
        from blackjack_tui.ui.records.plots import show_graphs

        show_graphs(self._plots, self._graphs)
