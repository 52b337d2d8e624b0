"""The settings file: TOML as any editor saves it, rewritten with its comments kept."""

import json
import os
import re
import tomllib
from itertools import accumulate
from pathlib import Path
from typing import Any

from blackjack_tui.errors import UserError, naming, unknown
from blackjack_tui.files import is_there, plain_lines, read_bytes, save_file
from blackjack_tui.store.settings import DEFAULTS, KINDS, NOTES, Settings

DEEPEST = 20
"""Nested brackets, or dots in a key. The parser recurses on one and crawls on the other."""
# The last is the no-break space of a Western code page, as it is carried through UTF-8.
_TYPED = str.maketrans("“”‘’\u00a0\u3000\udca0", "\"\"''   ")
# Each may end unclosed, so that no match fails and is tried again.
_STRING_OR_COMMENT = re.compile(
    r'''"""(?:[^\\]|\\.?)*?(?:"{3,5}|\Z)|"(?:[^"\\\n]|\\.?)*"?'''
    r"""|'''.*?(?:'{3,5}|\Z)|'[^'\n]*'?|#[^\n]*""",
    re.DOTALL,
)

_PATH_SETTING = re.compile(r'(?im)^([ \t]*index[-_]set[ \t]*=[ \t]*)["“]([^"”\n]*)["”]')


def _read_toml(text: str) -> tuple[str, dict[str, object]]:
    """The text as valid TOML, and its table. Raises ValueError for what tidying cannot mend.

    It forgives curly quotes, odd spaces, `True`, a word without its quotes, and a Windows path.
    """
    text = _PATH_SETTING.sub(_path_as_meant, text)
    try:
        return text, _toml_table(text)
    except ValueError:
        tidied = "\n".join(map(_tidy, text.split("\n")))
        return tidied, _toml_table(tidied)


def _path_as_meant(setting: re.Match[str]) -> str:
    """Double the backslashes of a path that was pasted as it stands. TOML would obey them."""
    name, path = setting.groups()
    if not re.search(r"\\(?!u[0-9a-fA-F]{4})", path.replace("\\\\", "")):
        return setting[0]
    return name + json.dumps(path, ensure_ascii=False)


def _toml_table(text: str) -> dict[str, object]:
    """Raises ValueError for what is not TOML."""
    bare = _STRING_OR_COMMENT.sub("", text)
    depths = accumulate(1 if sign in "[{" else -1 for sign in re.findall(r"[][{}]", bare))
    dots = (key.count(".") for key in re.split(r"[=,\n]", bare))
    if max(depths, default=0) > DEEPEST or max(dots) > DEEPEST:
        raise UserError("settings.too_deep", most=DEEPEST)
    # A number with a point is kept as it was written, since 10.000 may mean ten thousand.
    table = tomllib.loads(text, parse_float=str)
    # A hexadecimal number can be read that is too long for Python to write: find that out here.
    repr(table)
    return table


def _comments_in(text: str) -> list[str]:
    return [found for found in _STRING_OR_COMMENT.findall(text) if found.startswith("#")]


def _valid(text: str) -> bool:
    try:
        _toml_table(text)
    except ValueError:
        return False
    return True


def _tidy(line: str) -> str:
    code, sign, comment = line.partition("#")
    key, equals, spaced = code.translate(_TYPED).partition("=")
    value = meant = spaced.strip()
    if value.lower() in ("true", "false"):
        meant = value.lower()
    elif value and value[0] not in "[{\"'" and not _valid(f"key = {value}"):
        meant = json.dumps(value, ensure_ascii=False)
    return key + equals + spaced.replace(value, meant, 1) + sign + comment


def load_settings(path: Path) -> Settings:
    return _parse(path, _decode(path, read_bytes(path)))[1] if is_there(path) else Settings()


def save_settings(path: Path, changes: dict[str, Any]) -> None:
    """Change just these keys in the file as it is now, or write a commented new file."""
    data = read_bytes(path) if is_there(path) else _template().encode()
    saved = _decode(path, data)
    text, _ = _parse(path, saved)
    if changes:
        text = _changed(text, changes)
        # What would not load is never written.
        _parse(path, text)
    text = text.replace("\n", next((end for end in ("\r\n", "\r", "\n") if end in saved), "\n"))
    _replace(path, text.encode(json.detect_encoding(data), "surrogateescape"))


def _decode(path: Path, data: bytes) -> str:
    """Comments need not be understood, so those in a code page are carried as they are.

    TOML begins with ASCII, as JSON does, so JSON's rule tells its Unicode forms apart for certain.
    A detector that guesses gets short files wrong, and would slow every launch.
    """
    try:
        return data.decode(json.detect_encoding(data), "surrogateescape")
    except UnicodeDecodeError:
        raise UserError("store.not_text", path=path) from None


def _parse(path: Path, saved: str) -> tuple[str, Settings]:
    """The file as valid TOML, and what it says."""
    try:
        with naming(path):
            text, table = _read_toml(plain_lines(saved))
            return text, _settings(table)
    except ValueError as error:
        raise UserError("settings.syntax", path=path, cause=error) from None


def _settings(table: dict[str, object]) -> Settings:
    values: dict[str, Any] = {}
    for name, value in table.items():
        key = _setting_key(name)
        if key not in DEFAULTS:
            raise unknown("settings.unknown", name, list(DEFAULTS))
        with naming(name):
            if key in values:
                raise UserError("settings.twice")
            values[key] = KINDS[key].read(value)
    return Settings(**values)


def _setting_key(name: str) -> str:
    return name.lower().replace("-", "_")


def _changed(text: str, changes: dict[str, Any]) -> str:
    import tomlkit

    document = tomlkit.parse(text)
    spelling = {_setting_key(key): key for key in document}
    for key, value in changes.items():
        name, written = spelling.get(key, key), KINDS[key].write(value)
        old = document.get(name)
        # A list that runs over several lines may have comments inside it.
        comments = _comments_in(old.as_string()) if isinstance(old, tomlkit.items.Array) else []
        if comments:
            items = tomlkit.item(written).as_string().strip("[]")
            written = tomlkit.array("[\n    " + "\n    ".join([*comments, items]) + "\n]")
        document[name] = written
    return tomlkit.dumps(document)


def _replace(path: Path, data: bytes) -> None:
    try:
        save_file(path, data)
    except OSError as error:
        raise UserError("settings.unwritable", path=path, cause=error.strerror) from None


def _template() -> str:
    lines = ["# Settings for blackjack. The game keeps your comments when it saves."]
    for key, value in DEFAULTS.items():
        kind = KINDS[key]
        note = f"{NOTES[key]}: {kind.allowed}" if kind.allowed else NOTES[key]
        lines += ["", f"# {note}"]
        if key != "keys":
            lines.append(f"{key} = {json.dumps(kind.write(value))}")
    return os.linesep.join([*lines, ""])
