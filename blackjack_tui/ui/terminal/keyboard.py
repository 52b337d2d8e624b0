"""From the bytes that a terminal sends to Textual's events, passing over any that make no sense."""

from codecs import getincrementaldecoder
from collections.abc import Iterator

# Private, but it is the only parser that Textual has, and its own reading loop cannot be told to
# forgive a byte (Textualize/textual#6456 and #6668).
from textual._xterm_parser import XTermParser
from textual.events import Key
from textual.message import Message

_OLD_MOUSE = b"\x1b[M"
"""Three raw bytes follow it: the button, the column and the row."""
_PARAMETERS = "0123456789:;<=>?"


class Keyboard:
    def __init__(self) -> None:
        self._parser = XTermParser()
        self._decode = getincrementaldecoder("utf-8")("ignore").decode
        self._last = b""
        self._raw_left = 0
        self._skipping = False
        """The rest of a sequence that was too long for the parser."""

    def events(self, data: bytes) -> Iterator[Message]:
        """With no data, an Escape that has waited long enough for the rest of a sequence."""
        for character in self._decode(bytes(map(self._blank_mouse, data))):
            if self._skipping:
                self._skipping = character in _PARAMETERS
            else:
                yield from self._feed(character)
        late = list(self._parser.tick())
        if not _spelt_out(late):
            yield from late

    def _feed(self, character: str) -> list[Message]:
        try:
            events = list(self._parser.feed(character))
        except (ValueError, ArithmeticError):
            # A sequence with an impossible number in it. The parser does not survive one.
            self._parser = XTermParser()
            return []
        if _spelt_out(events):
            self._skipping = character in _PARAMETERS
            return []
        return events

    def _blank_mouse(self, byte: int) -> int:
        """The parser skips an old-style report, but only if its bytes reach it as three letters."""
        if self._raw_left:
            self._raw_left -= 1
            return ord(" ")
        self._last = self._last[-2:] + bytes([byte])
        if self._last == _OLD_MOUSE:
            self._raw_left = 3
        return byte


def _spelt_out(events: list[Message]) -> bool:
    """The parser replays a sequence that it does not know as keys, whose digits would be moves."""
    opening = [event.key for event in events[:2] if isinstance(event, Key)]
    return len(events) > 1 and any(key.endswith("left_square_bracket") for key in opening)
