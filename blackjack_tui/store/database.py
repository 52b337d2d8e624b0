"""Opening the database safely, and turning its failures into messages."""

import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from blackjack_tui.errors import UserError
from blackjack_tui.store.schema import APPLICATION_ID, STEPS

_CHECKED_WHOLE = 2_000_000
"""Bytes. Checking every page of a larger file would slow the launch."""
_FAILURES = {
    sqlite3.SQLITE_FULL: "store.full",
    sqlite3.SQLITE_IOERR: "store.full",
    sqlite3.SQLITE_READONLY: "store.read_only",
    sqlite3.SQLITE_CANTOPEN: "store.read_only",
    sqlite3.SQLITE_PERM: "store.read_only",
    sqlite3.SQLITE_BUSY: "store.busy",
    sqlite3.SQLITE_LOCKED: "store.busy",
}


class StoreError(UserError):
    """Something could not be read or written. What was stored before is as it was."""


class Database:
    def __init__(self, path: Path | None = None) -> None:
        """An empty database in memory. `for_playing` and `for_reading` open files."""
        self.path = path
        self._lock: sqlite3.Connection | None = None
        self._sql = sqlite3.connect(":memory:", isolation_level=None)
        if path is None:
            self._migrate()

    @classmethod
    def for_playing(cls, path: Path) -> "Database":
        """Open or create the file, as the only copy of the game that may write to it."""
        db = cls(path)
        try:
            with db.explained():
                path.parent.mkdir(parents=True, exist_ok=True)
                if not all(os.access(p, os.W_OK) for p in (path.parent, path) if p.exists()):
                    raise StoreError("store.read_only", path=path, cause="read-only")
                db._take_lock(path)
                if path.exists():
                    db._connect(path, "mode=ro")
                    db._inspect(path)
                db._connect(path, "mode=rwc")
                db._sql.execute("PRAGMA journal_mode = WAL")
                # Safe against any crash of the game. A power cut may undo the last few actions.
                db._sql.execute("PRAGMA synchronous = NORMAL")
                # Play only appends. The default cache would fill with pages never read again.
                db._sql.execute("PRAGMA cache_size = -256")
                db._migrate()
        except BaseException:
            db.close()
            raise
        return db

    @classmethod
    def for_reading(cls, path: Path) -> "Database":
        """Open the file beside a running game. Nothing is created, and nothing is changed."""
        db = cls(path)
        try:
            with db.explained():
                if path.exists():
                    # Reading a write-ahead log needs a writable folder; with no log, skip it.
                    frozen = not os.access(path.parent, os.W_OK) and not _log_of(path).exists()
                    db._connect(path, "immutable=1" if frozen else "mode=ro")
                    if db._inspect(path) < len(STEPS):
                        # An older format is brought up to date in a temporary copy.
                        with closing(db._sql) as old:
                            db._sql = sqlite3.connect("", isolation_level=None)
                            old.backup(db._sql)
                db._migrate()
        except BaseException:
            db.close()
            raise
        return db

    def close(self) -> None:
        self._sql.close()
        if self._lock:
            self._lock.close()

    def rows(self, query: str, values: Sequence[object] = ()) -> Iterator[Any]:
        with self.explained():
            yield from self._sql.execute(query, values)

    def row(self, query: str, values: Sequence[object] = ()) -> Any:
        with self.explained():
            return self._sql.execute(query, values).fetchone()

    def run(self, statement: str, values: Sequence[object] = ()) -> int:
        """Change something, and return the id of the row that was last added."""
        with self.explained():
            return self._sql.execute(statement, values).lastrowid or 0

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing, and one unchanging picture for a reader. It may be nested."""
        if self._sql.in_transaction:
            yield
            return
        with self.explained(), self._sql:
            self._sql.execute("BEGIN")
            yield

    def back_up(self, target: Path) -> None:
        try:
            with self.explained(), closing(sqlite3.connect(target)) as copy:
                self._sql.backup(copy)
        except StoreError:
            target.unlink(missing_ok=True)
            raise

    @contextmanager
    def explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            key = _FAILURES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, "store.damaged")
            raise StoreError(key, path=self.path, cause=error) from None
        except OSError as error:
            raise StoreError("store.read_only", path=self.path, cause=error.strerror) from None

    @contextmanager
    def decoding(self) -> Iterator[None]:
        """Around code that makes sense of stored text: what it cannot read is damage."""
        try:
            yield
        except StoreError:
            raise
        except (ValueError, LookupError, TypeError, AttributeError, UserError):
            raise StoreError("store.damaged", path=self.path, cause="unreadable record") from None

    def _connect(self, path: Path, mode: str) -> None:
        self._sql.close()
        self._sql = sqlite3.connect(f"{path.as_uri()}?{mode}", uri=True, isolation_level=None)

    def _take_lock(self, path: Path) -> None:
        # SQLite's own file lock works on every platform, and dies with the process.
        self._lock = sqlite3.connect(path.with_suffix(".lock"), timeout=0, isolation_level=None)
        try:
            self._lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise StoreError("store.in_use", path=path.parent) from None
            raise

    def _inspect(self, path: Path) -> int:
        """The file's version, once it is known to be ours, whole and not from the future."""
        version: int = self.row("PRAGMA user_version")[0]
        size = path.stat().st_size
        # SQLite takes a file of one byte for an empty database.
        empty = self.row("SELECT count(*) FROM sqlite_master")[0] == 0 and size != 1
        if version > len(STEPS):
            raise StoreError("store.newer", path=path, version=version, known=len(STEPS))
        ours = self.row("PRAGMA application_id")[0] == APPLICATION_ID and version > 0
        if not ours and not (empty and version == 0):
            raise StoreError("store.foreign", path=path)
        if size < _CHECKED_WHOLE and self.row("PRAGMA quick_check(1)")[0] != "ok":
            raise StoreError("store.damaged", path=path, cause="integrity check failed")
        return version

    def _migrate(self) -> None:
        version = self.row("PRAGMA user_version")[0]
        if version < len(STEPS):
            with self._sql:
                self._sql.executescript(
                    f"BEGIN; {''.join(STEPS[version:])} PRAGMA user_version = {len(STEPS)};"
                    f"PRAGMA application_id = {APPLICATION_ID}; COMMIT;"
                )


def _log_of(path: Path) -> Path:
    return path.with_name(path.name + "-wal")
