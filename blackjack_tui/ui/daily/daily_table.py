"""The table of the daily shoe: a flat bet, and nothing that helps."""

from rich.text import Text
from textual.app import ComposeResult
from textual.widget import Widget

from blackjack_tui.engine.money import signed_money
from blackjack_tui.i18n import t
from blackjack_tui.play.daily import DailyFlow
from blackjack_tui.store.daily_log import ROUNDS
from blackjack_tui.ui.daily.calendar_screen import CalendarScreen
from blackjack_tui.ui.daily.score_screen import DailyScoreScreen
from blackjack_tui.ui.keys import Key
from blackjack_tui.ui.pages.page import Page, labelled
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.routes import Route
from blackjack_tui.ui.table.table_screen import TableScreen
from blackjack_tui.ui.widgets.buttons import ButtonSpec


class DailyTable(TableScreen):
    ROUTE = Route.DAILY
    flow: DailyFlow

    @property
    def is_test(self) -> bool:
        return True

    def header(self) -> Widget:
        # The table's own top line has chips and a shoe, and here neither matters.
        return Page.header(self)

    def content(self) -> ComposeResult:
        yield self.play_area()

    def hints(self) -> dict[Key, str]:
        return labelled(Key.HELP, Key.CALENDAR, Key.BACK, Key.QUIT)

    def title_text(self, p: Palette) -> Text:
        number = max(1, self.flow.attempt.dealt)
        return Text(t("daily.round_of", date=self.flow.day, number=number, rounds=ROUNDS), "bold")

    def top_corner(self, p: Palette) -> Text:
        net = signed_money(self.flow.net)
        return Text.assemble((t("daily.so_far") + " ", p.dim), (net, f"bold {p.accent}"))

    def greeting(self) -> str:
        if self.flow.again:
            return t("daily.not_kept")
        return t("daily.resumed") if self.flow.attempt.dealt else t("daily.greeting", rounds=ROUNDS)

    def takes_bets(self) -> bool:
        return False

    def pills(self) -> tuple[ButtonSpec, ...]:
        if not self.flow.between_rounds:
            return super().pills()
        label = t("daily.see_score" if self.flow.played_out else "table.deal")
        return (ButtonSpec(Key.DEAL, label, primary=True),)

    def do_calendar(self) -> None:
        self.host.open(CalendarScreen(self._queries, self.flow.day), instead=True)

    def show_panels(self) -> None:
        self.query_one("#top").refresh()

    def _deal(self) -> None:
        if self.flow.between_rounds and self.flow.played_out:
            self.host.open(DailyScoreScreen(self.flow, self._solver, self._queries), instead=True)
        else:
            super()._deal()
