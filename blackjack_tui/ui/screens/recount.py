"""After a wrong count: the cards since the last right one, with their tags."""

from rich.text import Text

from blackjack_tui.game.count_quiz import Marked
from blackjack_tui.game.session import Session
from blackjack_tui.i18n import t
from blackjack_tui.phrases.numbers import signed
from blackjack_tui.training.counting import System
from blackjack_tui.ui.art.cards import chip
from blackjack_tui.ui.art.text import Lines, block, fit
from blackjack_tui.ui.keys import bind
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.screens.page import Hint, Page

_CELL, _PER_ROW = 5, 13


class RecountScreen(Page):
    PAGE = "recount"
    BINDINGS = [bind("enter,space", "done"), bind("up", "scroll(-1)"), bind("down", "scroll(1)")]

    def __init__(self, session: Session, system: System, marked: Marked) -> None:
        super().__init__(session)
        self._system, self._marked = system, marked
        self._opened = session.clock.now()
        self._first_row = 0
        self._rows = -(-len(marked.cards) // _PER_ROW)

    def hints(self) -> list[Hint]:
        return [("Enter", "go_on", "back"), ("↑↓", "scroll", "")]

    def action_done(self) -> None:
        # The Enter that gave the answer may still be down.
        if self.session.clock.now() - self._opened > 0.5:
            self.action_back()

    def action_scroll(self, by: int) -> None:
        self._first_row = max(0, min(self._first_row + by, self._rows - 1))
        self.repaint()

    def draw(self, width: int, height: int, p: Palette) -> Lines:
        given, wanted, start, cards = self._marked
        lines = [
            Text(
                "✗ " + t("count.wrong", given=signed(given), wanted=signed(wanted)), f"bold {p.bad}"
            ),
            Text(t("count.since", start=signed(start)), p.dim),
            Text(),
        ]
        room = (height - 4) // 2
        self._first_row = first = max(0, min(self._first_row, self._rows - room))
        grid: Lines = []
        for row in range(first, min(self._rows, first + room)):
            end = (row + 1) * _PER_ROW
            some = cards[end - _PER_ROW : end]
            faces = Text().join(fit(chip(card, p), _CELL, "right") for card in some)
            tags = Text().join(
                fit(Text(signed(tag), p.gain(tag) if tag else p.dim), _CELL, "right")
                for tag in map(self._system.tag, some)
            )
            running = signed(start + self._system.sum(cards[:end]))
            grid += [
                faces,
                Text.assemble(
                    fit(tags, _CELL * min(len(cards), _PER_ROW)), (f"  = {running}", "bold")
                ),
            ]
        more = "▲" * (first > 0) + "▼" * (first + room < self._rows)
        return [*lines, *block(grid), Text(more, p.accent)]
