"""Turning what a terminal sends into Textual's events, so that no part of a sequence is a key.

Textual's parser replays a sequence that it does not know as separate keys, and here a digit is a
move. So the input is first cut into whole sequences, by their grammar (ECMA-48), and a sequence
counts only if the parser reads it as exactly one event.
"""

import re
import time
from codecs import getincrementaldecoder
from collections.abc import Callable, Iterator

from textual import constants

# Private, but it is the only parser that Textual has.
from textual._xterm_parser import BRACKETED_PASTE_END, BRACKETED_PASTE_START, FOCUSIN, XTermParser
from textual.events import Key, Paste
from textual.message import Message

_ESCAPE = "\x1b"
_WHOLE = re.compile(
    r"""
      \x1b\[M...                                 # a click, in the old style
    | \x1b\[\[.                                  # F1 to F5 on the Linux console
    | \x1b\[\d+\$                                # Shift with a key, in rxvt
    | \x1b\[[ -?]*[@-~]?                         # a control sequence, even one that is cut short
    | \x1bO[\d;]*[@-~]?                          # the keypad, and F1 to F4
    | \x1b[]PX^_][^\x07\x1b]*(\x07|\x1b\\)?      # a report in words
    | \x1b[^\x1b]                                # Alt with a key
    | .
    """,
    re.VERBOSE | re.DOTALL,
)
_UNFINISHED = re.compile(
    r"\x1b(\[M.{0,2}|\[\[|\[(?!\d+\$)[ -?]*|O[\d;]*|[]PX^_][^\x07\x1b]*\x1b?)?", re.DOTALL
)
_PATIENCE = 1.0
"""Seconds to wait for the rest of what can only be a sequence, as over a slow connection."""
_SENT_UNASKED = {"\x1b[27u": _ESCAPE, "\x1b[99;5u": "\x03"}
"""Esc and Ctrl+C, from a terminal that is set to use Kitty's key protocol for every program."""
_OLD_CLICK = b"\x1b[M"
"""Three raw bytes follow this: the button, the column and the row."""


class _Parser(XTermParser):
    def _parse_extended_key(self, sequence: str) -> None:  # type: ignore[override]
        """Skip Kitty's protocol, whose parser takes the unknown `ESC [ 49 ~` for the key 1."""


class TerminalInput:
    """A stand-in for Textual's parser: `feed` it what arrives, and `tick` it as time passes."""

    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now = now
        self._parser = _Parser()
        self._unread = ""
        self._arrived = now()
        self._decoder = getincrementaldecoder("utf-8")("ignore")
        self._last_bytes = b""
        self._click_bytes_left = 0

    def feed_bytes(self, data: bytes) -> Iterator[Message]:
        """Bytes that are not UTF-8 are passed over."""
        return self.feed(self._decoder.decode(bytes(map(self._blank_click, data))))

    def feed(self, text: str) -> Iterator[Message]:
        if text:
            self._unread += text
            self._arrived = self._now()
        while self._unread and not _UNFINISHED.fullmatch(self._unread):
            if self._unread.startswith(BRACKETED_PASTE_START):
                pasted, ended, rest = self._unread.partition(BRACKETED_PASTE_END)
                if not ended:
                    return
                self._unread = rest
                yield Paste(pasted.removeprefix(BRACKETED_PASTE_START).replace("\0", ""))
            elif whole := _WHOLE.match(self._unread):
                self._unread = self._unread[whole.end() :]
                yield from self._events_for(whole[0])

    def tick(self) -> Iterator[Message]:
        """Give up on a sequence that never ended. If only its first byte came, that was Esc."""
        # Two characters may be all that there is, as for Alt+[.
        patience = constants.ESCAPE_DELAY if len(self._unread) <= 2 else _PATIENCE
        if self._now() - self._arrived >= patience:
            unread, self._unread = self._unread, ""
            if unread == _ESCAPE:
                yield from self._events_for(unread)

    def _events_for(self, sequence: str) -> list[Message]:
        sequence = _SENT_UNASKED.get(sequence, sequence)
        if sequence == _ESCAPE:
            return [Key("escape", _ESCAPE)]
        try:
            # A known sequence after ours makes the parser give up waiting for more of ours.
            *events, _ = self._parser.feed(sequence + FOCUSIN)
        except (ValueError, ArithmeticError):
            # The parser does not survive a sequence with an impossible number in it.
            self._parser = _Parser()
            return []
        return events if len(events) == 1 else []

    def _blank_click(self, byte: int) -> int:
        """Keep the raw bytes of an old-style click from being decoded as text."""
        if self._click_bytes_left:
            self._click_bytes_left -= 1
            return ord(" ")
        self._last_bytes = self._last_bytes[-2:] + bytes([byte])
        if self._last_bytes == _OLD_CLICK:
            self._click_bytes_left = 3
        return byte
