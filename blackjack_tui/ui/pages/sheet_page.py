"""Pages to read: one that scrolls, and one with tabs."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Tab, Tabs

from blackjack_tui.i18n import t
from blackjack_tui.ui.art.text import Lines
from blackjack_tui.ui.pages.page import Page
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.widgets.painted import Picture


class SheetPage(Page):
    """What it draws is centred if it fits, and scrolls if it does not."""

    def __init__(self) -> None:
        super().__init__()
        self.body = Picture(lambda width, height, p: self.draw(width, p), "body", centred=True)
        self.sheet = VerticalScroll(self.body, can_focus=False)

    def draw(self, width: int, p: Palette) -> Lines:
        raise NotImplementedError

    def content(self) -> ComposeResult:
        yield self.sheet

    def show(self) -> None:
        super().show()
        self.body.refresh(layout=True)

    def do_up(self) -> None:
        self.sheet.scroll_up(immediate=True)

    def do_down(self) -> None:
        self.sheet.scroll_down(immediate=True)

    def do_page_up(self) -> None:
        self.sheet.scroll_page_up()

    def do_page_down(self) -> None:
        self.sheet.scroll_page_down()

    def do_top(self) -> None:
        self.sheet.scroll_home(immediate=True)


class TabbedPage(SheetPage):
    """The tabs take the title's place. Each is named by a message in the route's own section."""

    TABS: ClassVar[Sequence[str]]

    def __init__(self, tab: str = "") -> None:
        super().__init__()
        self.tab = tab or self.TABS[0]
        self._tabs = Tabs(*(Tab(self._label(name), id=name) for name in self.TABS), active=self.tab)
        self._tabs.can_focus = False

    def header(self) -> Tabs:
        return self._tabs

    def restyled(self) -> None:
        for tab in self._tabs.query(Tab):
            tab.label = self._label(tab.id or "")
        super().restyled()

    def pick(self, number: int) -> None:
        if number < len(self.TABS):
            self.tab = self._tabs.active = self.TABS[number]
            self.do_top()

    def do_left(self) -> None:
        self.pick((self.TABS.index(self.tab) - 1) % len(self.TABS))

    def do_right(self) -> None:
        self.pick((self.TABS.index(self.tab) + 1) % len(self.TABS))

    def do_switch(self) -> None:
        self.do_right()

    def do_switch_back(self) -> None:
        self.do_left()

    def on_tabs_tab_activated(self) -> None:
        if self._tabs.active not in ("", self.tab):
            self.from_player(self.pick, self.TABS.index(self._tabs.active))

    def _label(self, name: str) -> Content:
        return Content(f"{self.TABS.index(name) + 1} {t(f'{self.ROUTE}.{name}')}")
