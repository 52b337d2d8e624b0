"""A page with a few words of introduction over a menu."""

from textual.app import ComposeResult
from textual.containers import Vertical

from blackjack_tui.game.session import Session
from blackjack_tui.ui.screens.page import BACK, Hint, Page
from blackjack_tui.ui.widgets.menu import Choice, Menu
from blackjack_tui.ui.widgets.painted import Picture


class MenuPage(Page):
    AUTO_FOCUS = "Menu"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.body = Picture(self.draw, "intro")
        self.menu = Menu(self.choices)

    def content(self) -> ComposeResult:
        yield Vertical(self.body, self.menu, id="middle")

    def choices(self) -> list[Choice]:
        raise NotImplementedError

    def hints(self) -> list[Hint]:
        return [BACK, ("↑↓", "choose", ""), ("Enter", "start", "")]

    def repaint(self) -> None:
        super().repaint()
        self.menu.refresh()
