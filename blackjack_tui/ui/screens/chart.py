"""The chart for this table, with the hand's cell marked."""

from rich.text import Text

from blackjack_tui.engine.legal import legal_moves
from blackjack_tui.engine.state import View
from blackjack_tui.game.session import Session
from blackjack_tui.i18n import t
from blackjack_tui.phrases.coach import index_rule, move_name
from blackjack_tui.phrases.numbers import signed
from blackjack_tui.phrases.rules import short_rules, table_name
from blackjack_tui.phrases.table import capital, spot_words
from blackjack_tui.solver.chart import INSURANCE, ROWS, UP_CARDS, Chart, Spot, spot_of
from blackjack_tui.solver.index_plays import IndexPlay, Indices
from blackjack_tui.solver.rows import Row
from blackjack_tui.training.counting import HI_LO
from blackjack_tui.ui.art import grid
from blackjack_tui.ui.art.text import Lines, flow, meter
from blackjack_tui.ui.keys import bind
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.screens.page import BACK, Hint, Page
from blackjack_tui.ui.stepping import step_through


class ChartScreen(Page):
    PAGE = "chart"
    BINDINGS = [
        bind("c,enter", "back"),
        bind("i", "indices"),
        bind("up", "step(-1, 0)"),
        bind("down", "step(1, 0)"),
        bind("left", "step(0, -1)"),
        bind("right", "step(0, 1)"),
    ]

    def __init__(self, session: Session, question: View | None = None) -> None:
        super().__init__(session)
        self._rules = question.rules if question else session.settings.rules
        self._spot = spot_of(question, legal_moves(question)) if question else None
        self._system = session.system or HI_LO
        self._chart: Chart | None = None
        self._indices: Indices = ()
        self._with_indices = False

    def on_mount(self) -> None:
        self.session.solver.chart(self._rules, self._charted)

    def hints(self) -> list[Hint]:
        switch = ("i", "hide_indices" if self._with_indices else "indices", "indices")
        return [BACK, ("←↑↓→", "inspect", ""), switch]

    def top_corner(self, p: Palette) -> Text:
        return Text(f"{table_name(self._rules)} · {short_rules(self._rules)}", p.dim)

    def bottom_corner(self, p: Palette) -> Text:
        if not self._with_indices or not self._system.balanced:
            return Text()
        if not self._indices:
            return meter(self.session.solver.index_progress, 20, p.accent, p)
        index = signed(self._plays(INSURANCE)[0].learnt)
        return Text(t("chart.insure_from", system=self._system.name, index=index), p.dim)

    def action_indices(self) -> None:
        self._with_indices = not self._with_indices
        if self._with_indices and self._system.balanced:
            self.session.solver.indices(self._rules, self._system, self._indexed, self.keys.refresh)
        self.repaint()

    def action_step(self, down: int, across: int) -> None:
        if self._spot is None or self._spot.row not in ROWS:
            self._spot = Spot(Row.HARD_16, 10)
        else:
            row, up = self._spot
            self._spot = Spot(step_through(ROWS, row, down), step_through(UP_CARDS, up, across))
        self.repaint()

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        if self._chart is None:
            return [Text(t("chart.solving"), p.dim)]
        plain = grid.codes(self._chart, p)

        def paint(spot: Spot) -> tuple[str, str]:
            code, style = plain(spot)
            if self._with_indices and (plays := self._plays(spot)):
                return signed(plays[0].learnt), f"{style} bold underline"
            return code, style

        cell = grid.cell_width(width)
        keys = [
            Text.assemble((f" {code} ", grid.code_style(code, p)), (f" {t(f'code.{code}')}", p.dim))
            for code in "HSPDR"
        ]
        legend = [*flow(keys, grid.section_width(cell), "  "), Text(t("chart.fallback"), p.dim)]
        return [*grid.whole_grid(paint, cell, self._spot, legend, p), *self._detail(self._chart, p)]

    def _detail(self, chart: Chart, p: Palette) -> Lines:
        lines = [Text(), Text()]
        if self._spot:
            evs = chart.cells[self._spot].evs.items()
            figures = "  ".join(f"{move_name(move)} {signed(ev, '.2f')}" for move, ev in evs)
            lines = [Text(capital(spot_words(self._spot)), f"bold {p.accent}"), Text(figures)]
            if self._with_indices and (plays := self._plays(self._spot)):
                lines[0] = Text(capital(index_rule(*plays)), f"bold {p.accent}")
        elif self._with_indices:
            lines[1] = Text(t("chart.index_help"), p.dim)
        if self._with_indices and not self._system.balanced:
            lines[1] = Text(t("count.chart_alone"), p.warn)
        return lines

    def _plays(self, spot: Spot) -> list[IndexPlay]:
        return [play for play in self._indices if play.spot == spot]

    def _charted(self, chart: Chart) -> None:
        self._chart = chart
        self.repaint()

    def _indexed(self, indices: Indices) -> None:
        self._indices = indices
        self.repaint()
