"""Before the casino test: what it asks, and what the player will be held to."""

from functools import partial

from rich.text import Text
from textual.app import ComposeResult

from blackjack_tui.i18n import t
from blackjack_tui.phrases.casino import terms_rows, threshold_words
from blackjack_tui.play.casino.flow import CasinoFlow
from blackjack_tui.runtime.key_guard import KeyGuard
from blackjack_tui.ui.art.text import Lines, beside, block, heading, wrap
from blackjack_tui.ui.keys import Key
from blackjack_tui.ui.pages.page import labelled
from blackjack_tui.ui.pages.sheet_page import SheetPage
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.routes import Route
from blackjack_tui.ui.widgets.buttons import ButtonRow, ButtonSpec


def title_of(test: CasinoFlow, p: Palette) -> Text:
    if not test.plan.counts:
        return heading(t("casino.rehearsal"), p)
    return Text.assemble(heading(t("drill.casino"), p), (f" · {test.plan.system.name}", p.dim))


class BriefingScreen(SheetPage):
    ROUTE = Route.REPORT

    def __init__(self, test: CasinoFlow) -> None:
        super().__init__()
        self._test, self._guard = test, KeyGuard(self.host.clock, Key.CHOOSE.id)

    def content(self) -> ComposeResult:
        buttons = ButtonRow(classes="big")
        buttons.pills = (ButtonSpec(Key.CHOOSE, t("page.start"), primary=True),)
        yield from (self.sheet, buttons)

    def title_text(self, p: Palette) -> Text:
        return title_of(self._test, p)

    def hints(self) -> dict[Key, str]:
        return labelled(Key.BACK, choose="start") | labelled(Key.HELP)

    def do_choose(self) -> None:
        start = partial(self.host.open, Route.CASINO, self._test, instead=True)
        self._guard.press(Key.CHOOSE.id, partial(self.from_player, start), needs_a_look=False)

    def draw(self, width: int, p: Palette) -> Lines:
        names: Lines = []
        values: Lines = []
        for name, value in terms_rows(self._test):
            lines = wrap(value, 56, "bold")
            names += [Text(name, p.dim), *[Text()] * (len(lines) - 1)]
            values += lines
        options = beside(block(names, None, "right"), values, gap=3)
        about = wrap(t("casino.intro" if self._test.plan.counts else "casino.rehearsal_intro"), 72)
        marks = wrap(threshold_words(self._test), 72, p.dim)
        return [*about, Text(), *options, Text(), *marks]
