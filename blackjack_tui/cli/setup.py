"""The options that commands share, and what follows: the language, the files and the table."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, wraps
from typing import Any

import click

from blackjack_tui.cli.streams import speak
from blackjack_tui.counting.systems import HI_LO, SYSTEMS, System
from blackjack_tui.engine.rules import Rules
from blackjack_tui.errors import UserError, unknown
from blackjack_tui.i18n import LANGUAGES
from blackjack_tui.readers.rules import read_rules
from blackjack_tui.solver.cache import Cache
from blackjack_tui.store.places import find_places
from blackjack_tui.store.settings import Settings
from blackjack_tui.store.settings_file import load_settings


class Setup:
    def __init__(self, rules: str | None, lang: str | None, data_dir: str | None) -> None:
        self.language = None if lang is None else pick("--lang", lang, list(LANGUAGES))
        speak(self.language or "auto")
        self.places = find_places(data_dir or os.environ.get("BLACKJACK_HOME"))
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


Command = Callable[..., Any]
SHARED = ("rules", "lang", "data_dir")

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON value.")
seen_option = click.option("--seen", default="", metavar="LIST", help="Cards already out.")
no_cache_option = click.option("--no-cache", is_flag=True, help="Solve afresh.")
system_option = click.option(
    "--system", metavar="NAME", help=f"{', '.join(SYSTEMS)}. Default: the saved one, or hi-lo."
)


def with_setup(command: Command) -> Command:
    """Add the shared options, which may stand before or after the command's name."""

    @click.option(
        "--rules", metavar="TEXT", help="A preset or shorthand. Default: the saved table."
    )
    @click.option("--lang", metavar="en|ko", help="The language.")
    @click.option("--data-dir", metavar="DIR", help="One folder for settings and data.")
    @wraps(command)
    def run(**options: Any) -> Any:
        context = click.get_current_context()
        before = context.find_root().params
        own = {name: options.pop(name) for name in SHARED}
        shared = {name: before[name] if value is None else value for name, value in own.items()}
        context.obj = Setup(**shared)
        return command(context.obj, **options)

    return run
