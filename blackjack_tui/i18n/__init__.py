"""Messages in English and Korean, a folder for each language, and a TOML file for each section."""

import os
import sys
import tomllib
from functools import cache
from pathlib import Path

from blackjack_tui.errors import UserError

LANGUAGES = ("en", "ko")
_language = "en"
_keys: dict[str, str] = {}


def use_language(choice: str) -> None:
    """`auto` follows the locale."""
    global _language
    _language = choice if choice in LANGUAGES else _locale_language()


def name_keys(names: dict[str, str]) -> None:
    """What a message shows for `{keys[hit]}`, now that keys can be changed."""
    _keys.update(names)


def t(key: str, /, **values: object) -> str:
    """The message for `key`. A `count` of 1 takes the key's `_one` form, where there is one."""
    section, _, key = key.partition(".")
    messages = _section(_language, section)
    if values.get("count") == 1 and f"{key}_one" in messages:
        key += "_one"
    filled = {k: explain(v) if isinstance(v, UserError) else v for k, v in values.items()}
    return messages[key].format_map({"keys": _keys, **filled})


def explain(error: UserError) -> str:
    return t(error.key, **error.values)


@cache
def _section(language: str, name: str) -> dict[str, str]:
    """Read when first needed: all of them would take 10 ms of every launch."""
    return tomllib.loads((Path(__file__).parent / language / f"{name}.toml").read_text("utf-8"))


def _locale_language() -> str:
    env = os.environ.get
    name = env("LC_ALL") or env("LC_MESSAGES") or env("LANG") or ""
    # As in gettext, LANGUAGE is a list of preferences that the plain C locale switches off.
    if env("LANGUAGE") and name not in ("C", "POSIX"):
        wanted = [entry[:2] for entry in env("LANGUAGE", "").split(":")]
        name = next((code for code in wanted if code in LANGUAGES), name)
    if not name and sys.platform == "win32":
        import locale

        name = locale.getlocale()[0] or ""
    name = name.lower()
    return "ko" if name == "ko" or name.startswith(("ko_", "ko.", "ko-", "korean")) else "en"
