"""A typed table read back whole, with what was assumed marked, to check before it is used."""

from dataclasses import replace

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Static

from blackjack_tui.engine.rules import CHOICES
from blackjack_tui.errors import printable
from blackjack_tui.i18n import explain, t
from blackjack_tui.runtime.key_guard import KeyGuard
from blackjack_tui.runtime.solving import Solver
from blackjack_tui.store.settings import Settings
from blackjack_tui.ui.art.text import heading, wrap
from blackjack_tui.ui.keys import Key, step_through
from blackjack_tui.ui.menus import setting_rows as rows
from blackjack_tui.ui.pages.page import Page, labelled
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.routes import Route, TableToCheck
from blackjack_tui.ui.widgets.buttons import ButtonRow, ButtonSpec
from blackjack_tui.ui.widgets.listing import Listing

_ROWS = [*CHOICES, "limits"]
_REMARK_WIDTH = 26


class RuleListScreen(Page):
    ROUTE = Route.RULE_LIST

    def __init__(self, solver: Solver, typed: TableToCheck) -> None:
        super().__init__()
        self._typed = typed
        reading = typed.reading
        self._as_read = Settings(reading.rules, limits=reading.limits(typed.usual_limits))
        self._draft = self._before = self._as_read
        self._row = _ROWS[0]
        self._list, self._edge, self._buttons = Listing(), rows.Edge(solver), ButtonRow()
        self._leftovers = VerticalScroll(Static(), id="leftovers", can_focus=False)
        self._about = Static(id="about", classes="prose", markup=False)
        self._buttons.pills = (
            ButtonSpec(Key.CHOOSE, t("rules.list_use"), primary=True),
            ButtonSpec(Key.BACK, t("rules.list_edit")),
        )
        self._guard = KeyGuard(self.host.clock, Key.CHOOSE.id)

    def content(self) -> ComposeResult:
        rules = Vertical(Static(t("rules.list_rules"), classes="heading"), self._list, self._edge)
        yield Vertical(Horizontal(rules, self._leftovers, id="columns"), self._about, id="middle")
        yield self._buttons

    def opened(self) -> None:
        p, reading = self.host.palette, self._typed.reading
        remarks = [
            (t("rules.list_left"), "× ", [explain(problem) for problem in self._typed.problems]),
            (t("rules.list_passed"), "· ", [printable(words) for words in reading.passed_over]),
        ]
        lines = []
        for title, mark, items in remarks:
            if items:
                lines.append(heading(title, p))
                for item in items:
                    first, *rest = wrap(item, _REMARK_WIDTH)
                    lines.append(Text.assemble((mark, p.bad if mark == "× " else p.dim), first))
                    lines += [Text.assemble("  ", line) for line in rest]
                lines.append(Text())
        lines += wrap(t("rules.list_key"), _REMARK_WIDTH + 2, p.dim)
        self._leftovers.query_one(Static).update(Text("\n").join(lines))

    def show(self) -> None:
        super().show()
        self._list.show(map(self._line, _ROWS))
        self._list.highlighted = _ROWS.index(self._row)
        self._about.update(rows.about(self._draft, self._row), layout=False)
        self._edge.show(self._draft.rules, self)

    def title_text(self, p: Palette) -> Text:
        return heading(t("rules.list_title"), p)

    def hints(self) -> dict[Key, str]:
        more = {Key.SWITCH: t("rules.list_more")} if self._leftovers.max_scroll_y else {}
        return labelled(down="choose", right="change") | more

    def act(self, key: Key) -> None:
        if key in (Key.UP, Key.DOWN):
            self._point(step_through(_ROWS, self._row, -1 if key is Key.UP else 1), None)
        elif key in (Key.LEFT, Key.RIGHT):
            by = -1 if key is Key.LEFT else 1
            change = rows.stepped(self._draft, self._before, self._row, by)
            self._draft = replace(self._draft, **change)
        else:
            super().act(key)

    def do_switch(self) -> None:
        if self._leftovers.is_vertical_scroll_end:
            self._leftovers.scroll_home(animate=False)
        else:
            self._leftovers.scroll_page_down(animate=False)

    def do_choose(self) -> None:
        self._guard.press(Key.CHOOSE.id, self.later(self._use))

    def on_click(self, event: events.Click) -> None:
        if click := rows.clicked(self._list, event):
            line, key = click
            self.from_player(self._point, _ROWS[line], Key.RIGHT if key is Key.CHOOSE else key)

    def _point(self, row: str, key: Key | None) -> None:
        if row != self._row:
            self._row, self._before = row, self._draft
        if key:
            self.act(key)

    def _use(self) -> None:
        self.host.back()
        self._typed.accept((self._draft.rules, self._draft.limits))

    def _line(self, row: str) -> Text:
        p, reading = self.host.palette, self._typed.reading
        line = rows.line(self._draft, row, p.dim)
        if rows.shown_value(self._draft, row) != rows.shown_value(self._as_read, row):
            return line
        if row == "limits":
            named = bool(reading.minimum or reading.maximum)
        else:
            named = row in reading.named
        if named:
            return Text.assemble(line, (" ✓", p.good))
        return Text.assemble(line, " ", (t("rules.list_assumed"), p.dim))
