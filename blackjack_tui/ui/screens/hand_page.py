"""A screen on which a hand is played with the move keys and buttons."""

from functools import partial

from textual import events

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.legal import legal_moves, why_not
from blackjack_tui.engine.state import View
from blackjack_tui.game.key_guard import KeyGuard
from blackjack_tui.game.session import Session
from blackjack_tui.i18n import t
from blackjack_tui.ui.keys import MOVE_BINDINGS, is_syllable
from blackjack_tui.ui.screens.page import Page
from blackjack_tui.ui.widgets.buttons import ButtonRow


class HandPage(Page):
    BINDINGS = [*MOVE_BINDINGS]

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.guard = KeyGuard(session.clock)
        self.buttons = ButtonRow()

    @property
    def question(self) -> View | None:
        """The decision that is on screen and waiting."""
        raise NotImplementedError

    def play(self, move: Move) -> None:
        """A legal move has got past the guard."""
        raise NotImplementedError

    def tell(self, words: str) -> None:
        raise NotImplementedError

    def absorbs(self, key: str) -> bool:
        """Whether this key is used up without being a move."""
        if not self.in_front:
            self.guard.note(key)
        return not self.in_front

    def press_other(self, key: str, action: str) -> None:
        """A button that is not a move."""

    def action_move(self, name: str, key: str = "") -> None:
        self.guard.make_way(key or name)
        if not self.absorbs(key or name):
            self.guard.press(key or name, partial(self._try, Move(name), self.question))

    def action_accept(self) -> None:
        even_money = self.question and Move.EVEN_MONEY in legal_moves(self.question)
        self.action_move(Move.EVEN_MONEY if even_money else Move.INSURE, "y")

    def action_button(self, number: int) -> None:
        self.guard.make_way(key := str(number))
        buttons = self.buttons.buttons
        if self.absorbs(key) or number > len(buttons):
            return
        if (action := buttons[number - 1].action) in tuple(Move):
            self.action_move(action, key)
        else:
            self.press_other(key, action)

    def on_key(self, event: events.Key) -> None:
        if is_syllable(event.character):
            self.tell(t("table.hangul"))

    def _try(self, move: Move, meant_for: View | None) -> None:
        if meant_for is not self.question or not self.in_front:
            return
        if reason := (why_not(meant_for, move) if meant_for else "illegal.no_decision"):
            self.tell(t(reason))
        else:
            self.play(move)
