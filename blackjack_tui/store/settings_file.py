"""The settings file: TOML as any editor saves it, rewritten with its comments kept."""

import codecs
import json
import os
import re
import tomllib
from pathlib import Path
from typing import Any, NamedTuple

from blackjack_tui.errors import UserError, unknown
from blackjack_tui.store.settings import DEFAULTS, KINDS, NOTES, Settings, read_value

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
_TYPED = str.maketrans("“”‘’\u00a0\u3000", "\"\"''  ")
_ASSIGNMENT = re.compile(r"(?m)^([^#=\n]+=[^\S\n]*)([^#\n]*?)([^\S\n]*(?:#.*)?)$")


class _Saved(NamedTuple):
    """A file's text, and how it was saved."""

    text: str
    mark: bytes = b""
    encoding: str = "utf-8"
    newline: str = os.linesep


def load_settings(path: Path) -> Settings:
    return Settings(**_parse(path, _read(path).text))


def save_settings(path: Path, changes: dict[str, Any]) -> None:
    """Change just these keys in the file as it is now, or write a commented new file."""
    saved = _read(path)
    _parse(path, saved.text)
    text = saved.text
    if changes:
        import tomlkit

        document = tomlkit.parse(text)
        spelling = {_key(key): key for key in document}
        for key, value in changes.items():
            document[spelling.get(key, key)] = KINDS[key].write(value)
        text = tomlkit.dumps(document)
    data = saved.mark + text.replace("\n", saved.newline).encode(saved.encoding)
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{os.getpid()}")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(data)
            if target.exists():
                if not os.access(target, os.W_OK):
                    raise UserError("settings.unwritable", path=path, cause="read-only")
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise UserError("settings.unwritable", path=path, cause=error.strerror) from None


def _read(path: Path) -> _Saved:
    try:
        data = path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return _Saved(_template())
    except OSError as error:
        raise UserError("store.unreadable", path=path, cause=error.strerror) from None
    mark, encoding = next((m for m in _MARKS if data.startswith(m[0])), (b"", "utf-8"))
    if not mark and b"\0" in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        text = data[len(mark) :].decode(encoding)
    except UnicodeDecodeError:
        # Keys and values are ASCII, and Latin-1 carries any code page's comments through intact.
        mark, encoding, text = b"", "latin-1", data.decode("latin-1")
    newline = next((end for end in ("\r\n", "\r", "\n") if end in text), os.linesep)
    text = _ASSIGNMENT.sub(_tidy, re.sub(r"\r+\n?", "\n", text.rstrip("\x1a")))
    return _Saved(text, mark, encoding, newline)


def _tidy(line: re.Match[str]) -> str:
    """Forgive what people type after `=`: curly quotes, `True`, or a word without quotes."""
    key, value, rest = (part.translate(_TYPED) for part in line.groups())
    comment = line[3].lstrip()
    if value.lower() in ("true", "false"):
        value = value.lower()
    elif value and not re.fullmatch(r"""[\["'{].*|0|[1-9]\d*""", value):
        value = json.dumps(value, ensure_ascii=False)
    return key + value + rest[: len(rest) - len(comment)] + comment


def _key(name: str) -> str:
    return name.lower().replace("-", "_")


def _parse(path: Path, text: str) -> dict[str, Any]:
    try:
        table = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise UserError("settings.syntax", path=path, cause=error) from None
    values: dict[str, Any] = {}
    # The limits come first, since they say how large a bet may be.
    for name, value in sorted(table.items(), key=lambda item: _key(item[0]) != "limits"):
        key = _key(name)
        if key not in DEFAULTS:
            problem = unknown("settings.unknown", name, list(DEFAULTS))
            raise UserError("error.in", place=path, problem=problem)
        try:
            if key in values:
                raise UserError("settings.twice")
            values[key] = read_value(key, value, Settings(**values))
        except UserError as problem:
            raise UserError("error.in", place=f"{path}: {name}", problem=problem) from None
    return values


def _template() -> str:
    lines = ["# Settings for blackjack. The game keeps your comments when it saves."]
    for key, value in DEFAULTS.items():
        kind = KINDS[key]
        lines += ["", f"# {NOTES[key]}" + f": {kind.allowed}" * bool(kind.allowed)]
        if key != "keys":
            lines.append(f"{key} = {json.dumps(kind.write(value))}")
    return "\n".join(lines) + "\n"
