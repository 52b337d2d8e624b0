"""What a command starts from: the language, the files and the table. It needs no parser."""

import os
from contextlib import suppress
from functools import cached_property

from blackjack_tui.cli.streams import speak
from blackjack_tui.counting.systems import HI_LO, SYSTEMS, System
from blackjack_tui.engine.rules import Rules
from blackjack_tui.errors import UserError, unknown
from blackjack_tui.i18n import LANGUAGES
from blackjack_tui.readers.rules import read_rules
from blackjack_tui.solver.cache import Cache
from blackjack_tui.store.places import find_data_paths
from blackjack_tui.store.settings import Settings
from blackjack_tui.store.settings_file import load_settings


class Setup:
    def __init__(self, rules: str | None, lang: str | None, data_dir: str | None) -> None:
        self.language = None if lang is None else pick("--lang", lang, list(LANGUAGES))
        speak(self.language or "auto")
        self.places = find_data_paths(data_dir or os.environ.get("BLACKJACK_HOME"))
        # A faulty settings file is reported by whatever needs more from it than the language.
        with suppress(UserError):
            speak(self.language or self.settings.language)
        self.reading = None if rules is None else read_rules(rules)
        """Of `--rules`, if it was given."""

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
