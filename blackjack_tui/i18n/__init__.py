"""The messages. Each language is one TOML file here, named by its two-letter code."""

import os
import re
import sys
import tomllib
from functools import cache
from pathlib import Path

from blackjack_tui.errors import UserError

_FOLDER = Path(__file__).parent
LANGUAGES = tuple(sorted(path.stem for path in _FOLDER.glob("*.toml")))

_ONE_CHIPS = re.compile(r"(?<![\d.,])1 chips")
_language = "en"
_keys: dict[str, str] = {}


def use_language(choice: str) -> None:
    """Speak this language from now on. The choice `auto` follows the locale."""
    global _language
    _language = choice if choice in LANGUAGES else _locale_language()


def name_keys(names: dict[str, str]) -> None:
    """Set what a message shows for `{keys[hit]}` and its like, since keys can be changed."""
    _keys.update(names)


def t(key: str, /, **values: object) -> str:
    """The message for `key`. A `count` of 1 takes the key's `_one` form, where there is one."""
    section, _, key = key.partition(".")
    messages = _section(_language, section)
    if values.get("count") == 1 and f"{key}_one" in messages:
        key += "_one"
    filled = {k: explain(v) if isinstance(v, UserError) else v for k, v in values.items()}
    text = messages[key].format_map({"keys": _keys, **filled})
    # Amounts come ready written, so no message can choose its own singular for them.
    return _ONE_CHIPS.sub("1 chip", text) if "1 chips" in text else text


def explain(error: UserError) -> str:
    return t(error.key, **error.values)


def language_name(language: str) -> str:
    """Give a language's name in that language."""
    return _section(language, "language")["name"]


@cache
def _section(language: str, name: str) -> dict[str, str]:
    """Parse a section when it is first needed. The whole file would add 10 ms to every launch."""
    after_heading = _file(language).partition(f"\n[{name}]\n")[2]
    return tomllib.loads(after_heading.partition("\n[")[0])


@cache
def _file(language: str) -> str:
    return (_FOLDER / f"{language}.toml").read_text("utf-8")


def _locale_language() -> str:
    env = os.environ.get
    name = env("LC_ALL") or env("LC_MESSAGES") or env("LANG") or ""
    # As in gettext, LANGUAGE is a list of preferences that the plain C locale switches off.
    if env("LANGUAGE") and name not in ("C", "POSIX"):
        wanted = [entry[:2] for entry in env("LANGUAGE", "").split(":")]
        name = next((code for code in wanted if code in LANGUAGES), name)
    if not name and sys.platform == "win32":
        import locale

        # Windows spells the language out, as in Korean_Korea.
        name = locale.normalize((locale.getlocale()[0] or "").partition("_")[0])
    code = re.split(r"[_.@-]", name.lower())[0]
    return code if code in LANGUAGES else "en"
