"""Where the game's files live, and reading and saving those that people handle."""

import errno
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from blackjack_tui.errors import UserError

LARGEST_FILE = 250_000
"""Bytes. A chart written one cell to a line takes 6,000."""
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp949", "cp1252"]
"""What editors and spreadsheets save, here and on Korean and Western Windows."""
_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"\x89PNG", b"\xff\xd8\xff")
"""How workbooks, new and old, PDFs and pictures begin."""


def is_there(path: Path) -> bool:
    """Unlike `Path.exists`, this does not take a folder that may not be read for an empty one."""
    try:
        path.stat()
    except (FileNotFoundError, NotADirectoryError, ValueError):
        return False
    except OSError as error:
        raise UserError("store.unreadable", path=path, cause=error.strerror) from None
    return True


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except FileNotFoundError:
        raise UserError("store.no_file", path=path) from None
    except OSError as error:
        raise UserError("store.unreadable", path=path, cause=error.strerror) from None
    if data.startswith(_DOCUMENTS):
        raise UserError("store.not_text", path=path)
    if len(data) > LARGEST_FILE:
        raise UserError("store.too_large", path=path, most=LARGEST_FILE // 1000)
    return data


def read_text(path: Path) -> str:
    """A file's text, however it was saved."""
    import chardet

    data = read_bytes(path)
    encoding = chardet.detect(data, include_encodings=_ENCODINGS)["encoding"] or "utf-8"
    return plain_lines(data.decode(encoding, "replace"))


def plain_lines(text: str) -> str:
    """Turn any system's line ends into ours, and drop the mark that ends a DOS file."""
    return re.sub(r"\r+\n?", "\n", text.rstrip("\x1a"))


def save_file(path: Path, data: bytes) -> None:
    """Write a file all at once, so that a full disk or a kill leaves the old one whole.

    Raises OSError. The folder is made if it is missing, and a link stays a link.
    """
    # Path.resolve raises RuntimeError for a link that leads to itself.
    target = Path(os.path.realpath(path))
    target.parent.mkdir(parents=True, exist_ok=True)
    try:
        _replace(target, data)
    except FileNotFoundError:
        # Another copy of the game, saving at the same moment, took our draft for an abandoned one.
        _replace(target, data)
    discard_drafts(target)


def discard_drafts(path: Path) -> None:
    """Remove the drafts of this file that were left by a game that was killed as it saved."""
    target = Path(os.path.realpath(path))
    draft_name = re.compile(rf"\.{re.escape(target.name)}\.\d{{1,7}}")
    with suppress(OSError):
        for other in target.parent.iterdir():
            if draft_name.fullmatch(other.name):
                other.unlink(missing_ok=True)


def _replace(target: Path, data: bytes) -> None:
    mode = None
    with suppress(FileNotFoundError):
        mode = target.stat().st_mode
    # A rename would replace a read-only file or a device, where a plain write would not.
    if mode is not None and not (target.is_file() and os.access(target, os.W_OK)):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    draft = target.with_name(f".{target.name}.{os.getpid()}")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if mode is not None:
            draft.chmod(mode)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


_APP = "blackjack-tui"


class DataPaths(NamedTuple):
    database: Path
    settings: Path
    cache: Path


def user_path(text: str) -> Path:
    """A path as it was typed, with ~ for the home folder."""
    # Path.expanduser raises for a name such as ~$chart.csv, which a shell would leave alone.
    return Path(os.path.expanduser(text)).absolute()  # noqa: PTH111


def find_data_paths(home: str | None) -> DataPaths:
    """Everything under `home` or, without one, in the platform's own folders."""
    if home:
        data = config = user_path(home)
        cache = data / "cache"
    else:
        from platformdirs import PlatformDirs

        dirs = PlatformDirs(_APP, appauthor=False)
        # A relative XDG folder is ignored, as its standard says. HOME may still be relative.
        folders = dirs.user_data_path, dirs.user_config_path, dirs.user_cache_path
        data, config, cache = (folder.absolute() for folder in folders)
    if is_there(data) and not data.is_dir():
        raise UserError("store.not_folder", path=data)
    return DataPaths(data / "blackjack.sqlite3", config / "settings.toml", cache)
