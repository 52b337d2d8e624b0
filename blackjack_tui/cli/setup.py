"""What a command starts from: its streams, the language, the files and the table."""

import codecs
import io
import os
import sys
from contextlib import suppress
from functools import cached_property

from blackjack_tui.counting.systems import HI_LO, SYSTEMS, System
from blackjack_tui.engine.cards import SUIT_SYMBOLS
from blackjack_tui.engine.rules import Rules
from blackjack_tui.errors import UserError, unknown
from blackjack_tui.files import find_data_paths
from blackjack_tui.i18n import LANGUAGES, t, use_language
from blackjack_tui.readers.rules import read_rules
from blackjack_tui.solver.cache import Cache
from blackjack_tui.store.settings import Settings
from blackjack_tui.store.settings_file import load_settings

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
    """Spell what the encoding lacks: −10 becomes -10, K♦ becomes Kd, and ≥ becomes >=."""
    from anyascii import anyascii

    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end]
    return "".join(_STAND_INS.get(c) or anyascii(c) or "?" for c in lacking), error.end


class Setup:
    def __init__(self, rules: str | None, lang: str | None, data_dir: str | None) -> None:
        self.language = None if lang is None else pick("--lang", lang, list(LANGUAGES))
        speak(self.language or "auto")
        self.places = find_data_paths(data_dir or os.environ.get("BLACKJACK_HOME"))
        # A faulty settings file is reported by whatever needs more from it than the language.
        with suppress(UserError):
            speak(self.language or self.settings.language)
        self.reading = None if rules is None else read_rules(rules)
        """How `--rules` was read, if it was given."""

    @cached_property
    def settings(self) -> Settings:
        return load_settings(self.places.settings)

    @property
    def rules(self) -> Rules:
        return self.reading.rules if self.reading else self.settings.rules

    def cache(self, fresh: bool = False) -> Cache:
        return Cache(None if fresh else self.places.cache)

    def system(self, name: str | None) -> System:
        if name is None:
            return SYSTEMS.get(self.settings.count, HI_LO)
        return SYSTEMS[pick("--system", name, list(SYSTEMS))]


def flag_for(name: str) -> str:
    return "--" + name.replace("_", "-")


def pick(flag: str, word: str, known: list[str]) -> str:
    if word.lower() not in known:
        raise UserError("error.in", place=flag, problem=unknown("error.value", word, known))
    return word.lower()
