"""The settings file: TOML as any editor saves it, rewritten with its comments kept."""

import codecs
import json
import os
from pathlib import Path
from typing import Any

from blackjack_tui.errors import UserError, naming, unknown
from blackjack_tui.files import is_there, plain_lines, read_bytes, save_file
from blackjack_tui.readers import toml
from blackjack_tui.store.settings import DEFAULTS, KINDS, NOTES, Settings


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
    if data.startswith(codecs.BOM_UTF16_BE):
        # Python's "utf-16" reads either order of bytes, but writes only this machine's.
        _replace(path, codecs.BOM_UTF16_BE + text.encode("utf-16-be"))
    else:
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
            text, table = toml.read(plain_lines(saved))
            return text, _settings(table)
    except ValueError as error:
        raise UserError("settings.syntax", path=path, cause=error) from None


def _settings(table: dict[str, object]) -> Settings:
    values: dict[str, Any] = {}
    for name, value in table.items():
        key = _key(name)
        if key not in DEFAULTS:
            raise unknown("settings.unknown", name, list(DEFAULTS))
        with naming(name):
            if key in values:
                raise UserError("settings.twice")
            values[key] = KINDS[key].read(value)
    return Settings(**values)


def _key(name: str) -> str:
    return name.lower().replace("-", "_")


def _changed(text: str, changes: dict[str, Any]) -> str:
    import tomlkit

    document = tomlkit.parse(text)
    spelling = {_key(key): key for key in document}
    for key, value in changes.items():
        name, written = spelling.get(key, key), KINDS[key].write(value)
        old = document.get(name)
        # A list that runs over several lines may have comments inside it.
        comments = toml.comments_in(old.as_string()) if isinstance(old, tomlkit.items.Array) else []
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
