"""The chart for the table in force: to look at on screen, and saved as a card to print."""

from rich.cells import chop_cells
from rich.text import Text

from blackjack_tui.counting.plan import BetPlan
from blackjack_tui.counting.systems import HI_LO
from blackjack_tui.engine.legal import legal_moves
from blackjack_tui.engine.state import View
from blackjack_tui.errors import UserError, printable
from blackjack_tui.files import save_file
from blackjack_tui.i18n import t
from blackjack_tui.phrases.card import printed_page, wallet_card
from blackjack_tui.phrases.chart import cell_notes, chart_sheet
from blackjack_tui.phrases.counting import cell_lines, cell_plays
from blackjack_tui.phrases.numbers import signed
from blackjack_tui.phrases.patterns import pattern_words, short_pattern_words
from blackjack_tui.phrases.rules import table_line, table_name
from blackjack_tui.phrases.table import capital, move_name, spot_words
from blackjack_tui.play.preferences import Preferences
from blackjack_tui.play.solving import Solver
from blackjack_tui.solver.chart import INSURANCE, ROWS, UP_CARDS, Chart, Spot, spot_of
from blackjack_tui.solver.rows import Row
from blackjack_tui.strategy.advice import Strategy, StrategyOptions
from blackjack_tui.strategy.patterns import pattern_of
from blackjack_tui.ui.art import grid
from blackjack_tui.ui.art.text import Lines, block, first_fitting, flow, meter, wrap
from blackjack_tui.ui.keys import Key, step_through
from blackjack_tui.ui.pages.page import labelled
from blackjack_tui.ui.pages.sheet_page import SheetPage
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.routes import Route

_CORNER, _PROSE = 64, 72
_CARD_FILE = "card.html"
_STEPS = {Key.UP: (-1, 0), Key.DOWN: (1, 0), Key.LEFT: (0, -1), Key.RIGHT: (0, 1)}


class ChartScreen(SheetPage):
    """The cursor's cell is explained, and its pattern is marked."""

    ROUTE = Route.CHART

    def __init__(self, preferences: Preferences, solver: Solver, question: View | None) -> None:
        super().__init__()
        rules = question.rules if question else None
        self._options, self._solver = (
            preferences.strategy_options(rules, preferences.system or HI_LO),
            solver,
        )
        self._spot = spot_of(question, legal_moves(question)) if question else None
        self._chart: Chart | None = None
        self._strategy: Strategy | None = None
        self._with_indices = False

    def opened(self) -> None:
        self.follow(self._solver.progressed)
        self._solver.chart(self._options.rules, self.later(self._charted))

    def hints(self) -> dict[Key, str]:
        indices = "hide_indices" if self._with_indices else "indices"
        return labelled(Key.BACK, indices=indices) | labelled(Key.CARD)

    def top_corner(self, p: Palette) -> Text:
        return Text(table_line(self._options.rules, _CORNER), p.dim)

    def act(self, key: Key) -> None:
        if key not in _STEPS:
            super().act(Key.BACK if key is Key.CHOOSE else key)
        elif self._spot is None or self._spot.row not in ROWS:
            self._spot = Spot(Row.HARD_16, 10)
        else:
            (row, up), (down, across) = self._spot, _STEPS[key]
            self._spot = Spot(step_through(ROWS, row, down), step_through(UP_CARDS, up, across))

    def clicked(self, target: str) -> None:
        self._spot = grid.spot_at(target)

    def do_indices(self) -> None:
        self._with_indices = not self._with_indices
        self._solver.strategy(self._options, self.later(self._indexed))

    def draw(self, width: int, p: Palette) -> Lines:
        if self._chart is None:
            return [Text(t("chart.solving"), p.dim)]
        counted = self._strategy if self._with_indices else None
        pattern = pattern_of(self._chart, self._spot).spots if self._spot and not counted else ()
        plain = grid.codes(self._chart, p, pattern)

        def paint(spot: Spot) -> tuple[str, str]:
            code, style = plain(spot)
            if counted and (plays := cell_plays(counted, spot)):
                return signed(plays[0].learnt), grid.code_style(code, p, marked=True)
            return code, style

        cell = grid.cell_width(width)
        keys = [
            Text.assemble((f" {code} ", grid.code_style(code, p)), (f" {t(f'code.{code}')}", p.dim))
            for code in "HSPDR"
        ]
        doubles_late = self._options.rules.double_after_hit
        changes = "footnote.short_changes" if doubles_late else "footnote.short"
        note = t(changes if self._chart.by_cards else "chart.fallback")
        legend = [*flow(keys, grid.section_width(cell), "  "), Text(note, p.dim)]
        detail = (
            self._index_detail(p) if self._with_indices else self._detail(self._chart, width, p)
        )
        return [*grid.whole_grid(paint, cell, self._spot, legend, p), *detail]

    def _detail(self, chart: Chart, width: int, p: Palette) -> Lines:
        if self._spot is None:
            return [Text(), Text(t("chart.pick"), p.dim)]
        evs = chart.cells[self._spot].evs.items()
        figures = Text(
            "  ".join(f"{move_name(move)} {signed(ev, '.2f')}" for move, ev in evs), p.dim
        )
        named = Text.assemble(capital(spot_words(self._spot)), "  ", figures)
        pattern = pattern_of(chart, self._spot)
        forms = (pattern_words(pattern), short_pattern_words(pattern))
        said = first_fitting(width, *(Text(words, f"bold {p.accent}") for words in forms))
        notes = [Text(words, p.dim) for words in cell_notes(self._options.rules, chart, self._spot)]
        return [said, *(notes or [first_fitting(width, named, figures)])]

    def _index_detail(self, p: Palette) -> Lines:
        if self._strategy is None:
            return [Text(t("count.solving"), p.dim), meter(self._solver.progress, 30, p.accent, p)]
        said = cell_lines(self._strategy, self._spot) if self._spot else []
        if not said:
            about = t("chart.index_help" if self._strategy.indices else "chart.no_indices")
            said = [*cell_lines(self._strategy, INSURANCE), about][::-1]
        return [Text(words, f"bold {p.accent}") for words in [*said, ""][:2]]

    def _charted(self, chart: Chart) -> None:
        self._chart = chart

    def _indexed(self, strategy: Strategy) -> None:
        self._strategy = strategy


class CardScreen(SheetPage):
    """Saves the card as it opens, and says where. A counter's card has their plan on it too."""

    ROUTE = Route.CARD

    def __init__(self, preferences: Preferences, solver: Solver, plan: BetPlan | None = None):
        """With no `plan`, the card is for the table in force and any saved plan."""
        super().__init__()
        self._solver, self._options = solver, preferences.strategy_options()
        self._plan = plan or (preferences.bet_plan() if preferences.system else None)
        if plan:
            self._options = StrategyOptions(plan.rules, plan.system, plan.index_set, plan.kept)
        self._path = preferences.path.with_name(_CARD_FILE)
        self._saved = False

    def opened(self) -> None:
        self._solver.strategy(self._options, self.later(self._save))

    def do_choose(self) -> None:
        self.do_back()

    def draw(self, width: int, p: Palette) -> Lines:
        if not self._saved:
            return [Text(t("count.solving" if self._plan else "chart.solving"), p.dim)]
        table = table_name(self._options.rules)
        lines = [
            *wrap("✓ " + t("tables.card_for", table=table), _PROSE, f"bold {p.good}"),
            Text(),
            *(Text(part, p.accent) for part in chop_cells(printable(str(self._path)), width - 2)),
            Text(),
            *wrap(t("tables.card_how"), _PROSE),
        ]
        return block(lines)

    def _save(self, strategy: Strategy) -> None:
        bets = self._plan
        page = printed_page(chart_sheet(strategy, bets), wallet_card(strategy, bets))
        try:
            save_file(self._path, page.encode())
        except OSError as error:
            self.do_back()
            raise UserError(
                "tables.card_not_saved", path=self._path, cause=error.strerror
            ) from None
        self._saved = True
