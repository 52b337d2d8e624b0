"""A field for a number, which the mouse alone can also fill in."""

from textual import events
from textual.widgets import Input

from blackjack_tui.errors import UserError
from blackjack_tui.i18n import t
from blackjack_tui.readers.numbers import number_in
from blackjack_tui.ui.keys import Key
from blackjack_tui.ui.widgets.buttons import ButtonSpec


def read_number(text: str) -> float:
    """As typed: `3`, `+3`, `−2`, `1.5` or `1,5`."""
    number = number_in(text)
    if number is None or abs(number) >= 1000:
        raise UserError("page.not_a_number")
    return number


class NumberEntry(Input):
    """Letters and `?` pass it by, so that the screen's own keys still work."""

    def __init__(self, value: str = "", step: float = 1) -> None:
        super().__init__(value, max_length=60, compact=True)
        self.cursor_blink, self.step = False, step

    @property
    def pills(self) -> tuple[ButtonSpec, ...]:
        less, more = ButtonSpec(Key.DOWN, f"−{self.step:g}"), ButtonSpec(Key.UP, f"+{self.step:g}")
        return less, more, ButtonSpec(Key.CHOOSE, t("page.confirm"), primary=True)

    def nudge(self, steps: int) -> None:
        now = number_in(self.value) or 0
        self.value = f"{now + steps * self.step:.10g}"
        self.cursor_position = len(self.value)

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return not _passes(character) and super().check_consume_key(key, character)

    def on_key(self, event: events.Key) -> None:
        if _passes(event.character):
            event.prevent_default()


def _passes(character: str | None) -> bool:
    return character is not None and (character.isalpha() or character == "?")
