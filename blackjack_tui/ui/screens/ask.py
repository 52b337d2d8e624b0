"""A question at the foot of the screen, leaving the cards in view."""

import unicodedata
from collections.abc import Callable
from typing import Any

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.screen import ModalScreen
from textual.widgets import Input

from blackjack_tui.errors import UserError
from blackjack_tui.i18n import explain, t
from blackjack_tui.ui.art.text import Lines, heading, wrap
from blackjack_tui.ui.keys import bind
from blackjack_tui.ui.palette import Palette
from blackjack_tui.ui.widgets.entry import NumberEntry
from blackjack_tui.ui.widgets.painted import Picture


def read_count(text: str) -> float:
    """A count as typed: `3`, `+3`, `−2`, `1.5` or `1,5`."""
    plain = unicodedata.normalize("NFKC", text).replace("−", "-").replace(",", ".").replace(" ", "")
    try:
        if abs(count := float(plain)) < 1000:
            return count
    except ValueError:
        pass
    raise UserError("count.not_a_count")


class AskScreen(ModalScreen[Any]):
    """Dismissed with what `read` makes of the answer, or with None if it is cancelled."""

    BINDINGS = [bind("escape", "cancel"), bind("q", "app.quit")]

    def __init__(
        self, question: str, read: Callable[[str], Any], value: str = "", words: bool = False
    ) -> None:
        super().__init__()
        self._question, self._read, self._problem = question, read, ""
        self._field = Input(value, compact=True) if words else NumberEntry(value)
        self._field.set_class(words or len(value) > 5, "long")
        self._below = Picture(self._draw_below, "problem")

    def compose(self) -> ComposeResult:
        with Vertical():
            yield Picture(lambda w, h, p: [Text(), heading(self._question, p)], "question")
            yield Horizontal(self._field, id="field")
            yield self._below

    def on_input_submitted(self, event: Input.Submitted) -> None:
        # An empty answer is most likely the Enter that opened this, repeating.
        if event.value.strip() and self.app.screen is self:
            try:
                self.dismiss(self._read(event.value))
            except UserError as error:
                self._problem = explain(error)
                self._field.select_all()
                self._below.refresh()

    def action_cancel(self) -> None:
        if self.app.screen is self:
            self.dismiss(None)

    def _draw_below(self, width: int, height: int, p: Palette) -> Lines:
        if self._problem:
            return wrap(f"✗ {self._problem}", width - 2, p.bad)
        return [Text(), Text(t("page.ask_keys"), p.dim)]
