"""A field to type a number into."""

from textual import events
from textual.widgets import Input


class NumberEntry(Input):
    """Letters and `?` pass it by, so that the screen's own keys still work."""

    def __init__(self, value: str = "") -> None:
        super().__init__(value, max_length=60, compact=True)
        self.cursor_blink = False

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return not _passes(character) and super().check_consume_key(key, character)

    def on_key(self, event: events.Key) -> None:
        if _passes(event.character):
            event.prevent_default()


def _passes(character: str | None) -> bool:
    return character is not None and (character.isalpha() or character == "?")
