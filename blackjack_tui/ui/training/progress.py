"""Progress on three pages: how good the player is, how the chips have gone, what to practise."""

from functools import partial
from importlib import import_module

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import Static

from blackjack_tui.counting.systems import HI_LO, System
from blackjack_tui.i18n import t
from blackjack_tui.phrases import progress as words
from blackjack_tui.phrases.course import patterns_words
from blackjack_tui.phrases.patterns import subject_words
from blackjack_tui.phrases.skill import cost_words, readiness_words
from blackjack_tui.play.solving import Solver
from blackjack_tui.solver.chart import Spot
from blackjack_tui.training.drill_plan import DrillKind, DrillPlan
from blackjack_tui.training.progress import Progress
from blackjack_tui.training.queries import RecordQueries
from blackjack_tui.training.today import Mastery
from blackjack_tui.ui.art import grid
from blackjack_tui.ui.art.text import (
    Lines,
    bar,
    beside,
    block,
    columns,
    first_fitting,
    flow,
    heading,
    large,
    nothing_yet,
    wrap,
)
from blackjack_tui.ui.keys import Key
from blackjack_tui.ui.pages.page import Page, labelled
from blackjack_tui.ui.pages.sheet_page import TabbedPage
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.routes import Route
from blackjack_tui.ui.widgets.buttons import ButtonRow, ButtonSpec

_ROUNDS_TO_PLOT = 50
_EXAMS_SHOWN = 3
_HEAT = {
    Mastery.UNSEEN: ("·", None),
    Mastery.MISSED: ("×", 4),
    Mastery.LEARNING: ("○", 1),
    Mastery.KNOWN: ("●", 3),
    Mastery.SOLID: ("◆", 2),
}
"""Each level has a mark, and one of the palette's fills to go under it."""


class ProgressScreen(TabbedPage):
    ROUTE = Route.PROGRESS
    TABS = ("skill", "chips", "practice")

    def __init__(self, queries: RecordQueries, solver: Solver, system: System | None) -> None:
        super().__init__()
        self._queries, self._solver, self._system = queries, solver, system
        self._progress: Progress | None = None
        self._plot, self._showing_mastery = Vertical(id="plots"), False
        self._plotted: object = None

    def content(self) -> ComposeResult:
        yield from (self.sheet, self._plot)

    def resumed(self) -> None:
        self._queries.progress(self.later(self._worked_out))

    def show(self) -> None:
        super().show()
        progress = self._progress
        if not progress or self.tab != "chips" or progress.facts.totals.rounds < _ROUNDS_TO_PLOT:
            self.remove_class("plotted")
            return
        self.add_class("plotted")
        if (wanted := (progress.chips, self.host.palette, t("progress.actual"))) != self._plotted:
            self._plotted = wanted
            # The figures show first, since the plotting library takes a moment to import.
            load = partial(import_module, "blackjack_tui.ui.training.chips_plot")
            self._solver.in_background(load, self.later(lambda _: self._draw_plot(progress)))

    def hints(self) -> dict[Key, str]:
        keys = labelled(Key.BACK, switch="tabs")
        if self.tab != "practice":
            return keys | labelled(reset="reset")
        drills = set(self._progress.leak_drills if self._progress else ())
        keys |= labelled(drill="drill_leaks" if drills else "drills")
        if len(drills) > 1:
            keys[Key.INDICES] = t("page.indices")
        return keys | labelled(chart="mistakes" if self._showing_mastery else "mastery")

    def draw(self, width: int, p: Palette) -> Lines:
        if not self._progress:
            return [Text("…", p.dim)]
        if self.tab == "skill":
            return _skill(self._progress, width, p)
        if self.tab == "chips":
            return _chips(self._progress, width, p)
        return (_mastery if self._showing_mastery else _practice)(self._progress, width, p)

    def clicked(self, target: str) -> None:
        """A click on a cell of the mastery chart drills that cell."""
        self.host.open(DrillPlan(spots=(grid.spot_at(target),)))

    def do_chart(self) -> None:
        self._showing_mastery = self.tab != "practice" or not self._showing_mastery
        self.pick(self.TABS.index("practice"))

    def do_drill(self) -> None:
        """Each mistake goes to the drill that teaches its right play."""
        if self._progress:
            only_indices = set(self._progress.leak_drills) == {DrillKind.DEVIATIONS}
            kind = DrillKind.DEVIATIONS if only_indices else DrillKind.STRATEGY
            self._drill(self._progress, kind)

    def do_indices(self) -> None:
        if self._progress and DrillKind.DEVIATIONS in self._progress.leak_drills:
            self._drill(self._progress, DrillKind.DEVIATIONS)

    def _drill(self, progress: Progress, kind: DrillKind) -> None:
        spots = progress.leaky_spots(kind)
        self.host.open(DrillPlan(kind, spots=spots, system=self._system or HI_LO))

    def _worked_out(self, progress: Progress) -> None:
        self._progress = progress

    def _draw_plot(self, progress: Progress) -> None:
        from blackjack_tui.ui.training.chips_plot import show_chips

        show_chips(self._plot, progress.chips, self.host.palette)


def _skill(progress: Progress, width: int, p: Palette) -> Lines:
    facts, (first, *rest) = progress.facts, words.skill_lines(progress)
    lines: Lines = []
    if facts.skill:
        number = cost_words(facts.skill.cost).removeprefix("<")
        lines += [*large(number, p.accent), Text()]
    lines += wrap(first, width - 4, "bold")
    lines += [line for sentence in rest for line in wrap(sentence, width - 4, p.dim)]
    ready = facts.readiness
    lines += [Text(), *wrap(readiness_words(ready), width - 4, p.good if ready.ready else "")]
    if facts.totals.decisions:
        lines += [Text(), *_tiles(words.accuracy_rows(progress), width, p)]
    if facts.exams:
        lines += [Text(), *columns(words.exam_table(progress, _EXAMS_SHOWN), "llrrl", p, gap=2)]
    if notes := [*words.counting_lines(progress), *words.daily_lines(progress)]:
        lines += [Text(), *(line for note in notes for line in wrap(note, width - 4, p.dim))]
    return lines


def _chips(progress: Progress, width: int, p: Palette) -> Lines:
    if not progress.fairness:
        return nothing_yet("progress.no_rounds", p)
    dealt = columns(words.fairness_table(progress.fairness), "lrr", p, gap=2)
    records = columns([(t("stats.records"), ""), *words.record_rows(progress)], "lr", p, gap=2)
    tables = beside(dealt, records, gap=5)
    if tables[0].cell_len > width - 2:
        tables = [*dealt, Text(), *records]
    return [*_tiles(words.chips_rows(progress), width, p), Text(), *tables]


def _practice(progress: Progress, width: int, p: Palette) -> Lines:
    leaks = progress.facts.leaks
    if not leaks:
        empty = nothing_yet("progress.no_mistakes", p)
        return [*empty, Text(), Text(), *_next_to_learn(progress, width, p)]
    table = columns(words.leak_table(progress), "llrr", p, gap=2)
    longest = min(14, width - table[0].cell_len - 4)
    # Missed indices may all have cost nothing.
    if longest > 2 and leaks[0].cost:
        bars = [bar(leak.cost / leaks[0].cost, longest, p.bad) for leak in leaks]
        table = beside(table, [Text(), *bars])
    both = len(set(progress.leak_drills)) > 1
    advice = t("progress.drill_both" if both else "progress.drill_these")
    return [heading(advice, p), Text(), *table, Text(), *_next_to_learn(progress, width, p)]


def _next_to_learn(progress: Progress, width: int, p: Palette) -> Lines:
    """Say how many patterns are known, and name the most valuable of those that are not."""
    today = progress.facts.today
    lines = wrap(patterns_words(today), width - 2, "bold")
    unknown = [pattern for pattern, level in today.patterns.items() if level < Mastery.KNOWN]
    names = list(dict.fromkeys(map(subject_words, unknown)))[:3]
    if not names:
        return [*lines, Text(t("progress.due", count=progress.due), p.dim)]
    lists = (" · ".join(names[:count]) for count in range(len(names), 0, -1))
    notes = (Text(t("progress.to_learn", patterns=listed), p.dim) for listed in lists)
    return [*lines, first_fitting(width - 2, *notes)]


def _mastery(progress: Progress, width: int, p: Palette) -> Lines:
    """Draw how well each cell of the chart is known, with the drills' scores under it."""

    def heat(level: Mastery) -> tuple[str, str]:
        mark, colour = _HEAT[level]
        return mark, p.faint if colour is None else p.fill(colour)

    def paint(spot: Spot) -> tuple[str, str]:
        return heat(progress.mastery[spot])

    keys = [
        Text.assemble((f" {mark} ", style), (f" {t(f'mastery.{level.name}')}", p.dim))
        for level, (mark, style) in zip(Mastery, map(heat, Mastery), strict=True)
    ]
    cell = grid.cell_width(width)
    lines = grid.whole_grid(paint, cell, None, flow(keys, grid.section_width(cell), "  "), p)
    if not any(progress.mastery.values()):
        lines += [Text(), Text(t("progress.no_mastery"))]
    if len(scores := words.drill_table(progress)) > 1:
        times = [Text(line, p.dim) for line in words.best_time_lines(progress)]
        lines += [Text(), *columns(scores, "lrr", p), *times]
    return lines


def _tiles(rows: words.TextRows, width: int, p: Palette) -> Lines:
    """Set figures side by side. As they grow, they close up, and then take a second row."""
    tiles = [
        block([Text(value, "bold"), Text(name, p.dim)], None, "center") for name, value in rows
    ]
    for gap in (4, 2):
        if (lines := beside(*tiles, gap=gap))[0].cell_len <= width:
            return lines
    half = (len(tiles) + 1) // 2
    return [*beside(*tiles[:half], gap=4), *beside(*tiles[half:], gap=4)]


class ResetScreen(Page):
    ROUTE = Route.RESET

    def __init__(self, queries: RecordQueries) -> None:
        super().__init__()
        self._queries = queries

    def content(self) -> ComposeResult:
        buttons = ButtonRow(classes="big")
        buttons.pills = (
            ButtonSpec(Key.DECLINE, t("progress.keep"), primary=True),
            ButtonSpec(Key.ACCEPT, t("page.reset")),
        )
        yield Vertical(
            Static(t("store.reset_ask") + "\n", classes="prose", markup=False), buttons, id="middle"
        )

    def act(self, key: Key) -> None:
        backup = self._queries.reset() if key is Key.ACCEPT else None
        super().act(Key.BACK if key in (Key.ACCEPT, Key.DECLINE, Key.CHOOSE) else key)
        if backup:
            self.app.notify(t("store.reset_done", name=backup.name), timeout=10, markup=False)
