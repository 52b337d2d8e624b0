"""Reading the files that people hand us: settings, charts and lists of indices."""

import re
from pathlib import Path

from blackjack_tui.errors import UserError

LARGEST_FILE = 250_000
"""Bytes. A chart written one cell to a line takes 6,000."""
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp949", "cp1252", "latin_1"]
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
    from charset_normalizer import from_bytes

    # A table of letters and signs looks like noise beside prose, so no amount of it disqualifies.
    readings = from_bytes(read_bytes(path), cp_isolation=_ENCODINGS, threshold=float("inf"))
    # They come likeliest first, as prose. But bytes are never valid UTF-8 text by accident.
    utf_8 = [each for each in readings if each.encoding == "utf_8" and 0 not in each.raw[:2]]
    return plain_lines(str((utf_8 or readings)[0]))


def plain_lines(text: str) -> str:
    """With any system's line ends as ours, and without the mark that ends a DOS file."""
    return re.sub(r"\r+\n?", "\n", text.rstrip("\x1a"))
