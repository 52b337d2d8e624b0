"""Resetting the statistics, after a confirmation."""

from rich.text import Text

from blackjack_tui.i18n import t
from blackjack_tui.store.backups import reset
from blackjack_tui.store.database import StoreError
from blackjack_tui.ui.art.text import Lines, beside, linked, wrap
from blackjack_tui.ui.keys import bind
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.screens.page import Page
from blackjack_tui.ui.widgets.buttons import Button, pill


class ResetScreen(Page):
    PAGE = "reset"
    BINDINGS = [bind("y", "reset"), bind("n,enter", "back")]

    def action_reset(self) -> None:
        if not self.in_front:
            return
        try:
            backup = reset(self.session.db, self.session.clock.wall())
        except StoreError as error:
            self.game.report(error)
            return
        if backup:
            self.app.notify(t("progress.reset_done", path=backup), timeout=10, markup=False)
        self.action_back()

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        choices = (
            Button("N", t("progress.keep"), "back", primary=True),
            Button("Y", t("page.reset"), "reset"),
        )
        pills = ([linked(line, b.action) for line in pill(b, 24, True, p)] for b in choices)
        return [*wrap(t("progress.reset_ask"), 60, "bold"), Text(), *beside(*pills)]
