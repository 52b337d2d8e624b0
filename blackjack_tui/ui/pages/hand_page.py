"""A screen on which a hand is played, with the move keys, the digits or the buttons."""

from functools import partial

from textual import events

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.legal import IllegalActionError, offered
from blackjack_tui.engine.state import View
from blackjack_tui.errors import UserError
from blackjack_tui.i18n import explain, t
from blackjack_tui.phrases.table import Remark, Tone
from blackjack_tui.play.clock import KeyGuard
from blackjack_tui.ui.keys import MOVES, PICKS, Key, is_syllable
from blackjack_tui.ui.pages.page import Page
from blackjack_tui.ui.widgets.buttons import ButtonRow
from blackjack_tui.ui.widgets.messages import MessageArea


class HandPage(Page):
    def __init__(self) -> None:
        super().__init__()
        self.guard = KeyGuard(self.host.clock)
        self.talk, self.buttons = MessageArea(), ButtonRow()

    @property
    def question(self) -> View | None:
        """The decision that is on screen and waiting."""
        raise NotImplementedError

    def play(self, move: Move) -> None:
        """A move has got past the guard. Raise `IllegalActionError` to refuse it."""
        raise NotImplementedError

    def tell(self, words: str, tone: Tone = Tone.WARN) -> None:
        self.talk.notice = Remark(words, tone) if words else None

    def absorbs(self, key: Key) -> bool:
        """Whether this key is used up without being a move or a button."""
        return False

    def act(self, key: Key) -> None:
        if key not in MOVES and key not in PICKS and key is not Key.ACCEPT:
            super().act(key)
            return
        self.guard.make_way(key.id)
        if self.absorbs(key):
            return
        # A digit stands for a button, and "yes" for whatever is offered.
        meant, question = key, self.question
        if key in PICKS:
            if PICKS.index(key) >= len(self.buttons.pills):
                return
            meant = self.buttons.pills[PICKS.index(key)].key
        elif key is Key.ACCEPT:
            meant = Key[((question and offered(question)) or Move.INSURE).name]
        self.guard.press(key.id, partial(self.from_player, self._reached, meant, question))

    def pressed_button(self, key: Key) -> None:
        """One that is not a move has got past the guard."""
        super().act(key)

    def clicked(self, target: str) -> None:
        """A button goes by its place, so that a double click cannot land on the next one there."""
        places = {
            pill.key.name: pick for pill, pick in zip(self.buttons.pills, PICKS, strict=False)
        }
        self.act(places.get(target) or Key[target])

    def refused(self, error: UserError) -> None:
        if isinstance(error, IllegalActionError):
            self.tell(explain(error))
        else:
            super().refused(error)

    def on_key(self, event: events.Key) -> None:
        if is_syllable(event.character):
            self.from_player(self.tell, t("table.hangul"))

    def _reached(self, key: Key, meant_for: View | None) -> None:
        if key not in MOVES:
            self.pressed_button(key)
        elif meant_for is self.question:
            self.play(MOVES[key])
