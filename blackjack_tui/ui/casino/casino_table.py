"""The table of the casino test: the usual one, less everything that helps."""

from functools import partial

from textual.app import ComposeResult

from blackjack_tui.i18n import t
from blackjack_tui.phrases.casino import progress_words
from blackjack_tui.play.casino.flow import CasinoFlow
from blackjack_tui.ui.keys import Key
from blackjack_tui.ui.pages.ask import AskScreen, Prompt
from blackjack_tui.ui.routes import Route
from blackjack_tui.ui.table.rails import table_pills
from blackjack_tui.ui.table.table_screen import TableScreen
from blackjack_tui.ui.widgets.buttons import ButtonSpec
from blackjack_tui.ui.widgets.entry import read_number

_SECOND_THOUGHTS = 4
"""Seconds in which a second Esc ends the test."""


class CasinoTable(TableScreen):
    ROUTE = Route.CASINO
    flow: CasinoFlow
    _leaving_until = 0.0

    @property
    def is_test(self) -> bool:
        return True

    def content(self) -> ComposeResult:
        self.panel.visible = self.tray.marked = False
        yield self.play_area()

    def hints(self) -> dict[Key, str]:
        hints = {Key.BACK: t("casino.end")}
        if self.takes_bets():
            hints |= self.sitting_hint()
        if self.flow.may_leave:
            hints[Key.NEW_SHOE] = t("count.new_shoe")
        return hints

    def name_words(self) -> str:
        return progress_words(self.flow)

    def greeting(self) -> str:
        return t("casino.first_bet" if self.takes_bets() else "casino.first_deal")

    def takes_bets(self) -> bool:
        return self.flow.plan.counts

    def pills(self) -> tuple[ButtonSpec, ...]:
        pills = table_pills(self.flow)
        if self.flow.between_rounds and not self.takes_bets():
            return pills[:1]
        return tuple(pill for pill in pills if pill.key is not Key.AUTO_DEAL)

    def show_panels(self) -> None:
        if self.flow.over:
            self.call_later(self.from_player, self._report)

    def do_back(self) -> None:
        now = self.host.clock.now()
        if not self.flow.paper.bets:
            super().do_back()
        elif now < self._leaving_until:
            self._report()
        else:
            self._leaving_until = now + _SECOND_THOUGHTS
            self.tell(t("casino.leave"))

    def ask_count(self) -> None:
        words = t("count.ask" if self.flow.asked is self.flow.table.view else "casino.ask_last")
        answered, passed = self.later(self._running_given), partial(self.flow.say, None)
        self.host.open(AskScreen(Prompt(words, read_number, answered, cancelled=passed)))

    def _running_given(self, running: float) -> None:
        say = partial(self.flow.say, running)
        if self.flow.asks_true:
            question = Prompt(t("numbers.ask_true"), read_number, self.later(say), cancelled=say)
            self.host.open(AskScreen(question))
        else:
            say()

    def _report(self) -> None:
        self.host.open(Route.REPORT, self.flow, instead=True)
