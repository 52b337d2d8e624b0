"""The table's rules and the game's settings. Each change is saved as it is made."""

from functools import partial

from rich.text import Text

from blackjack_tui.engine.rules import Rules
from blackjack_tui.game.session import Session
from blackjack_tui.i18n import t
from blackjack_tui.phrases.rules import edge_words
from blackjack_tui.phrases.table import capital
from blackjack_tui.store.settings import read_value
from blackjack_tui.ui import setting_rows as rows
from blackjack_tui.ui.art.text import Lines, beside, fit, heading, linked, wrap
from blackjack_tui.ui.keys import bind
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.screens.ask import AskScreen
from blackjack_tui.ui.screens.page import BACK, Hint, Page
from blackjack_tui.ui.stepping import step_through

_ROWS = rows.TABLE + rows.GAME


class SettingsScreen(Page):
    PAGE = "settings"
    BINDINGS = [
        bind("o", "back"),
        bind("up", "step(-1)"),
        bind("down", "step(1)"),
        bind("tab,shift+tab", "column"),
        bind("left", "change(-1)"),
        bind("right,space", "change(1)"),
        bind("enter", "type"),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._row = _ROWS[0]
        self._edge: tuple[Rules, float] | None = None

    def on_mount(self) -> None:
        self._solve()

    def hints(self) -> list[Hint]:
        typed = [("Enter", "type", "type")] * (self._row in rows.TYPED)
        return [
            BACK,
            ("↑↓", "choose", ""),
            ("←→", "change", ""),
            ("Tab", "column", "column"),
            *typed,
        ]

    def action_step(self, by: int) -> None:
        self.action_point(step_through(_ROWS, self._row, by))

    def action_column(self) -> None:
        here, there = (
            (rows.TABLE, rows.GAME) if self._row in rows.TABLE else (rows.GAME, rows.TABLE)
        )
        self.action_point(there[min(here.index(self._row), len(there) - 1)])

    def action_point(self, row: str) -> None:
        self._row = row
        self.repaint()

    def action_change(self, by: int, row: str = "") -> None:
        self._row = row or self._row
        if self._row == "ramp":
            self.action_type()
        else:
            self._apply(rows.stepped(self.session.settings, self._row, by))

    def action_type(self) -> None:
        row, settings = self._row, self.session.settings
        if row not in rows.TYPED:
            self.action_change(1)
            return
        now = rows.shown_value(settings, row) if row == "ramp" else str(getattr(settings, row))
        ask = AskScreen(
            t(f"setting.{row}"),
            partial(read_value, row, settings=settings),
            now,
            words=row == "rules",
        )
        self.app.push_screen(
            ask, lambda value: None if value is None else self._apply({row: value})
        )

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        settings = self.session.settings
        edge = Text(t("edge.solving"), p.dim)
        if self._edge and self._edge[0] == settings.rules:
            edge = Text(capital(edge_words(self._edge[1])), f"bold {p.accent}")
        table = [heading(" " + t("setting.table"), p), *(self._line(row, p) for row in rows.TABLE)]
        game = [heading(" " + t("setting.game"), p), *(self._line(row, p) for row in rows.GAME)]
        about = wrap(rows.about(settings, self._row), 76)
        changed = self.session.table.view.rules != settings.rules
        return [
            *beside([*table, Text(), fit(edge, 38, "center")], game),
            Text(),
            *(about + [Text()] * 2)[:2],
            Text(),
            Text(t("about.new_shoe") * changed, p.dim),
        ]

    def _line(self, row: str, p: Palette) -> Text:
        here = row == self._row
        value = fit(rows.shown_value(self.session.settings, row), 15, "center")
        line = Text.assemble(
            linked(fit(f" {t(f'setting.{row}')}", 19), f"point('{row}')"),
            linked(Text("◀ " if here else "‹ ", "" if here else p.faint), f"change(-1, '{row}')"),
            linked(value, f"change(1, '{row}')"),
            linked(Text("▶ " if here else "› ", "" if here else p.faint), f"change(1, '{row}')"),
        )
        line.style = p.marked if here else ""
        return line

    def _apply(self, changes: dict[str, object]) -> None:
        self.game.change(**changes)
        self._solve()
        self.repaint()

    def _solve(self) -> None:
        rules = self.session.settings.rules

        def solved(player_ev: float) -> None:
            self._edge = rules, player_ev
            self.repaint()

        if not self._edge or self._edge[0] != rules:
            self.session.solver.edge(rules, solved)
