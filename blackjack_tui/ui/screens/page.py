"""What every screen has: a title bar, a bar of keys, and a way back."""

from typing import TYPE_CHECKING, Any, cast

from rich.text import Text
from textual.app import ComposeResult
from textual.screen import Screen

from blackjack_tui.game.session import Session
from blackjack_tui.i18n import t
from blackjack_tui.ui.art.text import Lines, ends, heading, linked
from blackjack_tui.ui.keys import bind
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.widgets.painted import Picture

if TYPE_CHECKING:
    from blackjack_tui.ui.app import BlackjackApp

Hint = tuple[str, str, str]
"""A key, the name of its label under `page`, and its action."""
BACK = ("Esc", "back", "back")
HELP = ("?", "help", "open('help')")
QUIT = ("q", "quit", "app.quit")


class Page(Screen[None]):
    BINDINGS = [bind("escape", "back"), bind("question_mark,f1", "open('help')")]
    PAGE = ""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.top = Picture(self._draw_top, "top")
        self.keys = Picture(self._draw_keys, "keys")
        self.body = Picture(self.draw, "body", centred=True)

    @property
    def game(self) -> "BlackjackApp":
        return cast("BlackjackApp", self.app)

    @property
    def in_front(self) -> bool:
        """Unlike the suspend event, this changes the moment another screen is pushed."""
        return self.is_attached and self.app.screen_stack[-1:] == [self]

    def compose(self) -> ComposeResult:
        yield self.top
        yield from self.content()
        yield self.keys

    def content(self) -> ComposeResult:
        yield self.body

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        """The body of a page that has no other content."""
        return []

    def title_text(self, p: Palette) -> Text:
        return heading(t(f"page.{self.PAGE}"), p)

    def top_corner(self, p: Palette) -> Text:
        return Text()

    def bottom_corner(self, p: Palette) -> Text:
        return Text()

    def hints(self) -> list[Hint]:
        """The last are left out when the bar is full."""
        return [BACK]

    def repaint(self) -> None:
        for part in (self.top, self.body, self.keys):
            part.refresh()

    def action_open(self, name: str, *details: Any) -> None:
        if self.in_front and name != self.PAGE:
            self.game.open(name, *details)

    def action_back(self) -> None:
        if self.in_front and len(self.app.screen_stack) > 1:
            self.app.pop_screen()

    def _draw_top(self, width: int, height: int, p: Palette) -> Lines:
        return [ends(self.title_text(p), self.top_corner(p), width)]

    def _draw_keys(self, width: int, height: int, p: Palette) -> Lines:
        corner, line = self.bottom_corner(p), Text()
        for key, name, action in self.hints():
            hint = Text.assemble((key, f"bold {p.accent}"), (f" {t(f'page.{name}')}", p.dim))
            if line.cell_len + hint.cell_len + corner.cell_len + (5 if corner else 3) <= width:
                line.append_text(linked(hint, action) if action else hint).append("  ")
        line.rstrip()
        return [ends(line, corner, width)]
