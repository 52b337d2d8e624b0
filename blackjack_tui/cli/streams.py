"""Making standard output fit wherever it leads: a window, or a pipe in some code page."""

import codecs
import io
import os
import sys
from contextlib import suppress

from blackjack_tui.engine.cards import SUIT_SYMBOLS
from blackjack_tui.i18n import t, use_language

_STAND_INS = {
    **{symbol: letter for letter, symbol in SUIT_SYMBOLS.items()},
    "◀": "<",
    "▶": ">",
    "·": "|",
}
"""Where anyascii has a name such as :spades:, or a dash that would pass for a minus."""
_SPELT_IN_ASCII = "blackjack.ascii"


def prepare_streams() -> None:
    codecs.register_error(_SPELT_IN_ASCII, _spell_in_ascii)
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=_SPELT_IN_ASCII)
    # A window knows its own size. These variables go stale, so they count only where it does not.
    with suppress(OSError, ValueError):
        if all(os.get_terminal_size(sys.stdout.fileno())):
            os.environ.pop("COLUMNS", None)
            os.environ.pop("LINES", None)


def speak(language: str) -> None:
    """Use this language, or English if the output's encoding has no letters for it."""
    use_language(language)
    try:
        t("error.value", word="").encode(sys.stdout.encoding or "utf-8")
    except UnicodeEncodeError:
        use_language("en")


def discard_output() -> None:
    """Once a write has failed: whatever is still buffered would fail again as Python exits."""
    with suppress(OSError, ValueError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _spell_in_ascii(error: UnicodeError) -> tuple[str, int]:
    """For what the encoding lacks: −10 becomes -10, K♦ becomes Kd, and ≥ becomes >=."""
    from anyascii import anyascii

    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end]
    return "".join(_STAND_INS.get(c) or anyascii(c) or "?" for c in lacking), error.end
