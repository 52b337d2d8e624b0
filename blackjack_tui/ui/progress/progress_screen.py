"""Progress in pictures: chips, accuracy, mastery, mistakes, drills, casino tests and records."""

from functools import partial
from importlib import import_module

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal

from blackjack_tui.counting.systems import HI_LO, System
from blackjack_tui.i18n import t
from blackjack_tui.learning.drills import DrillKind, DrillPlan
from blackjack_tui.progress.queries import Queries
from blackjack_tui.progress.stats import Progress
from blackjack_tui.runtime.solving import Solver
from blackjack_tui.ui.art.grid import spot_at
from blackjack_tui.ui.art.text import Lines
from blackjack_tui.ui.keys import Key
from blackjack_tui.ui.pages.page import labelled
from blackjack_tui.ui.pages.sheet_page import TabbedPage
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.progress import tabs
from blackjack_tui.ui.routes import Route


class ProgressScreen(TabbedPage):
    ROUTE = Route.PROGRESS
    TABS = tuple(tabs.TABS)

    def __init__(self, queries: Queries, solver: Solver, system: System | None) -> None:
        super().__init__()
        self._queries, self._solver, self._system = queries, solver, system
        self._progress: Progress | None = None
        self._plots = Horizontal(id="plots")
        self._graphs: list[tabs.Graph] = []

    def content(self) -> ComposeResult:
        yield from (self.sheet, self._plots)

    def resumed(self) -> None:
        self._queries.progress(self.later(self._worked_out))

    def show(self) -> None:
        super().show()
        graphs = tabs.graphs(self.tab, self._progress, self.host.palette) if self._progress else []
        self.set_class(bool(graphs), "plotted")
        if graphs != self._graphs:
            self._graphs = graphs
            self._plots.query("#plots > *").set(display=False)
            if graphs:
                # The figures show first; the plotting library takes a moment to import.
                load = partial(import_module, "blackjack_tui.ui.progress.plots")
                self._solver.in_background(load, self.later(self._plot))

    def hints(self) -> dict[Key, str]:
        drills = set(self._progress.leak_drills if self._progress else ())
        keys = labelled(Key.BACK, switch="tabs", drill="drill_leaks" if drills else "drills")
        both = {Key.INDICES: t("casino.index_plays")} if len(drills) > 1 else {}
        return keys | both | labelled(reset="reset")

    def draw(self, width: int, p: Palette) -> Lines:
        return (
            tabs.TABS[self.tab](self._progress, width, p) if self._progress else [Text("…", p.dim)]
        )

    def clicked(self, target: str) -> None:
        """A cell of the mastery chart."""
        self.host.open(Route.DRILL, DrillPlan(spots=(spot_at(target),)))

    def do_drill(self) -> None:
        """Each mistake goes to the drill that teaches its right play."""
        if self._progress:
            only_indices = set(self._progress.leak_drills) == {DrillKind.DEVIATIONS}
            self._drill(
                self._progress, DrillKind.DEVIATIONS if only_indices else DrillKind.STRATEGY
            )

    def do_indices(self) -> None:
        if self._progress and DrillKind.DEVIATIONS in self._progress.leak_drills:
            self._drill(self._progress, DrillKind.DEVIATIONS)

    def _drill(self, progress: Progress, kind: DrillKind) -> None:
        plan = DrillPlan(kind, spots=progress.leaky_spots(kind), system=self._system or HI_LO)
        self.host.open(Route.DRILL, plan)

    def _worked_out(self, progress: Progress) -> None:
        self._progress = progress

    def _plot(self, _: object) -> None:
        from blackjack_tui.ui.progress.plots import show_graphs

        show_graphs(self._plots, self._graphs)
