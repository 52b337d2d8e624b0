"""Resetting the statistics, after a confirmation."""

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import Static

from blackjack_tui.i18n import t
from blackjack_tui.progress.queries import RecordQueries
from blackjack_tui.ui.keys import Key
from blackjack_tui.ui.pages.page import Page
from blackjack_tui.ui.routes import Route
from blackjack_tui.ui.widgets.buttons import ButtonRow, ButtonSpec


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
