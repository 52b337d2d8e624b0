"""The tables to choose from. The one that is chosen becomes the table that everything is about."""

from functools import partial
from typing import NamedTuple

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from blackjack_tui.engine.money import CHIP, money
from blackjack_tui.engine.rules import Rules
from blackjack_tui.i18n import t
from blackjack_tui.phrases.numbers import signed
from blackjack_tui.phrases.rules import few_words, table_name, table_words
from blackjack_tui.phrases.table import capital
from blackjack_tui.play.preferences import (
    HOUSE_TABLE,
    LISTED_TABLES,
    TYPICAL_TABLE,
    PostedTable,
    RecentTables,
)
from blackjack_tui.play.solving import Solver
from blackjack_tui.ui.art.text import Lines, block, fit, heading, joined, padded, wrap
from blackjack_tui.ui.keys import PICKS, Key
from blackjack_tui.ui.pages.ask import AskScreen, table_prompt
from blackjack_tui.ui.pages.menu_page import ListPage
from blackjack_tui.ui.pages.page import labelled
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.routes import Route
from blackjack_tui.ui.widgets.painted import Picture

_NAME, _WORDS, _EDGE, _LIMITS = 18, 31, 10, 12
_WIDTH = 78
_PROSE = 73


class _Line(NamedTuple):
    key: Key
    name: str
    table: PostedTable | None
    """None for "My own", until one has been typed."""


class TableChooser(ListPage):
    """When the course asks where the player will play, "I don't know" is an answer too."""

    ROUTE = Route.TABLES

    def __init__(
        self, tables: RecentTables, solver: Solver, chips: int, for_course: bool = False
    ) -> None:
        super().__init__()
        self._tables, self._solver = tables, solver
        self._chips, self._for_course = chips, for_course
        self._own = tables.own()
        self._edges: dict[Rules, float] = {}
        self.menu.styles.width = _WIDTH

    def content(self) -> ComposeResult:
        intro, about = Picture(self._draw_intro, "columns-head"), Picture(self._draw_about, "rules")
        yield Vertical(intro, Horizontal(self.menu, id="choices"), about, id="middle")

    def opened(self) -> None:
        self.show()
        tables, in_force = [line.table for line in self._lines], self._tables.in_force
        undecided = self._for_course and in_force == HOUSE_TABLE
        self.menu.highlighted = 0 if undecided else len(tables) - 1 - tables[::-1].index(in_force)
        self._price_next()

    def show(self) -> None:
        super().show()
        self.menu.show(self._draw_line(line, self.host.palette) for line in self._lines)

    def title_text(self, p: Palette) -> Text:
        return heading(t("tables.where" if self._for_course else "page.tables"), p)

    def hints(self) -> dict[Key, str]:
        own = {Key.CHOOSE: t("tables.choose"), Key.RULES: t("tables.type")}
        return labelled(Key.BACK) | own | labelled(Key.HELP)

    # Keys and clicks

    def act(self, key: Key) -> None:
        if line := next((line for line in self._lines if line.key is key), None):
            self._take(line)
        else:
            super().act(key)

    def do_choose(self) -> None:
        self._take(self._pointed_at)

    def do_rules(self) -> None:
        limits = (self._own or self._tables.in_force).limits
        self.host.open(AskScreen(table_prompt(t("tables.ask"), self.later(self._typed), limits)))

    def on_option_list_option_highlighted(self) -> None:
        self.update()

    @property
    def _lines(self) -> list[_Line]:
        lines = [_Line(Key.UNDECIDED, t("tables.undecided"), TYPICAL_TABLE)] * self._for_course
        for key, table in zip(PICKS, LISTED_TABLES.values(), strict=False):
            lines.append(_Line(key, table_name(table.rules), table))
        return [*lines, _Line(PICKS[len(LISTED_TABLES)], t("tables.own"), self._own)]

    @property
    def _pointed_at(self) -> _Line:
        return self._lines[self.menu.highlighted or 0]

    def _take(self, line: _Line) -> None:
        if line.table is None:
            self.do_rules()
        else:
            self._switch_to(line.table)

    def _typed(self, rules: Rules, limits: tuple[int, int]) -> None:
        self._switch_to(PostedTable(rules, limits))

    def _switch_to(self, table: PostedTable) -> None:
        # A table that cannot be saved still holds for this run, so the screen closes either way.
        try:
            self._tables.switch_to(table)
        finally:
            self.do_back()

    def _price_next(self) -> None:
        """Solve one table at a time, so that leaving the screen stops the work."""
        listed = (line.table.rules for line in self._lines if line.table)
        if rules := next((rules for rules in listed if rules not in self._edges), None):
            solve = partial(self._solver.cache.chart, rules)
            priced = self.later(partial(self._priced, rules))
            self._solver.in_background(lambda: -solve().player_ev, priced)

    def _priced(self, rules: Rules, edge: float) -> None:
        self._edges[rules] = edge
        self._price_next()

    # Drawing

    def _draw_intro(self, width: int, height: int, p: Palette) -> Lines:
        intro = wrap(t("tables.intro_course" if self._for_course else "tables.intro"), _PROSE)
        heads = (
            fit("", 3 + _NAME + _WORDS - 2),
            fit(t("tables.edge"), _EDGE + 2, "right"),
            fit(t("tables.limits"), _LIMITS, "right"),
        )
        return [*block(padded(intro, 3), _WIDTH - 4), Text("".join(map(str, heads)), p.dim)]

    def _draw_line(self, line: _Line, p: Palette) -> Text:
        table, key = line.table, Text(f"{self.host.keys.shown(line.key)}  ", f"bold {p.accent}")
        name = Text(line.name, "bold")
        if table is None or line.key is Key.UNDECIDED:
            words = t("tables.about_undecided" if table else "tables.about_own")
            return joined((key, fit(name, _NAME), Text(words, p.dim)))
        if table == self._tables.in_force:
            name.append(" ✓", p.good)
        edge = self._edges.get(table.rules)
        figure = "…" if edge is None else signed(edge, ".2%").removeprefix("+")
        cells = (
            fit(name, _NAME),
            fit(Text(few_words(table.rules), p.dim), _WORDS),
            fit(figure, _EDGE, "right"),
            fit(Text(_limits_cell(*table.limits), p.dim), _LIMITS, "right"),
        )
        return joined((key, *cells))

    def _draw_about(self, width: int, height: int, p: Palette) -> Lines:
        if (table := self._pointed_at.table) is None:
            return []
        lines = wrap(capital(table_words(table.rules, 2 * _PROSE)), _PROSE, p.dim)
        if self._chips < table.limits[0] * CHIP:
            lines += wrap(t("tables.too_few", chips=money(self._chips)), _PROSE, p.warn)
        elif table == HOUSE_TABLE:
            lines += wrap(t("tables.about_house"), _PROSE)
        return block(lines, _WIDTH - 4)


def _limits_cell(least: int, most: int) -> str:
    """Where both limits do not fit, the minimum is the one that matters."""
    both = f"{least:,}–{most:,}"
    return both if len(both) < _LIMITS else f"{least:,}+"
