"""Opening the database safely, and turning its failures into messages."""

import errno
import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path, PurePath
from typing import Any
from urllib.parse import quote

from blackjack_tui.errors import UserError
from blackjack_tui.files import is_there
from blackjack_tui.store.schema import APPLICATION_ID, DROPS, FORMAT, STEPS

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
    def __init__(self, path: Path | None = None, shared: bool = True) -> None:
        """An empty database in memory. `for_playing` and `for_reading` open files."""
        self.path, self._shared = path, shared
        self.blank = True
        """Whether it held nothing, not even our tables, when it was opened."""
        self._lock: sqlite3.Connection | None = None
        self._sql = sqlite3.connect(":memory:", isolation_level=None)
        if path is None:
            self._migrate()

    @classmethod
    def for_playing(cls, path: Path) -> "Database":
        """Open or create the file, as the only copy of the game that may write to it."""
        db = cls(path)
        with db._opening():
            db._lock = take_lock(path)
            if is_there(path):
                db._look_at(path)
            db._connect(path, "mode=rwc")
            # Safe against any crash of the game. A power cut may undo the last few actions.
            db._sql.execute("PRAGMA synchronous = NORMAL")
            db._sql.execute("PRAGMA journal_mode = WAL")
            # Play only appends. The default cache would fill with pages never read again.
            db._sql.execute("PRAGMA cache_size = -256")
            db._migrate()
        return db

    @classmethod
    def for_reading(cls, path: Path) -> "Database":
        """Open the file beside a running game. Nothing is created, and nothing is changed."""
        try:
            return cls(path)._open_to_read(path)
        except StoreError as error:
            if error.key != "store.full":
                raise
        # Sharing the file takes a second one, for which there is no room. Nobody else has it open.
        return cls(path, shared=False)._open_to_read(path)

    def close(self) -> None:
        self._sql.close()
        if self._lock:
            self._lock.close()

    def rows(self, query: str, values: Sequence[object] = ()) -> Iterator[Any]:
        with explained(self.path):
            # `yield from` would close the cursor of an abandoned query, perhaps after the database.
            for row in self._sql.execute(query, values):  # noqa: UP028
                yield row

    def row(self, query: str, values: Sequence[object] = ()) -> Any:
        with explained(self.path):
            return self._sql.execute(query, values).fetchone()

    def run(self, statement: str, values: Sequence[object] = ()) -> int:
        """Change something, and return the id of the row that was last added."""
        with explained(self.path):
            return self._sql.execute(statement, values).lastrowid or 0

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing, and one unchanging picture for a reader. It may be nested."""
        if self._sql.in_transaction:
            yield
            return
        with explained(self.path), self._sql:
            self._sql.execute("BEGIN")
            yield

    def copy_to(self, target: Path) -> None:
        """Make `target` the same as this database, all at once or not at all."""

        def give_up_if_busy(status: int, left: int, pages: int) -> None:
            # Python would try again for ever.
            if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
                raise StoreError("store.busy", path=target)

        with explained(target), closing(sqlite3.connect(target)) as copy:
            self._sql.backup(copy, progress=give_up_if_busy)

    def check_whole(self) -> None:
        """Check every page, index and table, which takes too long for a launch."""
        tables = "SELECT name FROM sqlite_master WHERE type = 'table'"
        with closing(Database()) as new:
            lacking = set(new.rows(tables)) - set(self.rows(tables))
        if lacking or self.row("PRAGMA integrity_check(1)")[0] != "ok":
            raise StoreError("store.damaged", path=self.path, cause=UserError("store.unsound"))

    @contextmanager
    def decoding(self) -> Iterator[None]:
        """Around code that makes sense of stored text: what it cannot read is damage."""
        try:
            yield
        except StoreError:
            raise
        except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, UserError):
            cause = UserError("store.bad_record")
            raise StoreError("store.damaged", path=self.path, cause=cause) from None

    @contextmanager
    def _opening(self) -> Iterator[None]:
        try:
            with explained(self.path):
                yield
        except BaseException:
            self.close()
            raise

    def _open_to_read(self, path: Path) -> "Database":
        with self._opening():
            if is_there(path) and self._look_at(path) < FORMAT:
                # An older format is brought up to date in a temporary copy.
                with closing(self._sql) as old:
                    self._sql = sqlite3.connect("", isolation_level=None)
                    old.backup(self._sql)
            self._migrate()
        return self

    def _connect(self, path: Path, mode: str) -> None:
        self._sql.close()
        self._sql = sqlite3.connect(f"{file_uri(path)}?{mode}", uri=True, isolation_level=None)
        if not self._shared:
            self._sql.execute("PRAGMA locking_mode = EXCLUSIVE")

    def _look_at(self, path: Path) -> int:
        """Connect for reading only, and return the file's version.

        The last connection to close folds the write-ahead log into the file and removes it, but
        only if it was opened for writing. That must not happen to a file that we refuse.
        """
        log, writable = log_of(path), _writable(path)
        # The attempt to share the file has just left an empty log.
        logged = is_there(log) and (self._shared or log.stat().st_size > 0)
        if logged:
            self._connect(path, "mode=ro")
        elif writable:
            self._connect(path, "mode=rw")
        else:
            # Reading a log needs a writable folder; with no log, a file can be read without one.
            self._connect(path, "immutable=1")
        version = self._inspect(path)
        self.blank = version == 0
        if logged and writable:
            self._connect(path, "mode=rw")
            # A connection takes up the log only once it has read something.
            self.row("PRAGMA schema_version")
        self._sql.execute("PRAGMA query_only = ON")
        return version

    def _inspect(self, path: Path) -> int:
        """The file's version, once it is known to be ours, whole and not from the future."""
        version: int = self.row("PRAGMA user_version")[0]
        size = path.stat().st_size
        # SQLite takes a file of one byte for an empty database.
        empty = self.row("SELECT count(*) FROM sqlite_master")[0] == 0 and size != 1
        if version > FORMAT:
            raise StoreError("store.newer", path=path, version=version, known=FORMAT)
        ours = self.row("PRAGMA application_id")[0] == APPLICATION_ID and version in STEPS
        if not ours and not (empty and version == 0):
            raise StoreError("store.foreign", path=path)
        if size < _CHECKED_WHOLE and self.row("PRAGMA quick_check(1)")[0] != "ok":
            raise StoreError("store.damaged", path=path, cause=UserError("store.unsound"))
        return version

    def _migrate(self) -> None:
        """Bring a new or older database to the present format, in one transaction."""
        version = self.row("PRAGMA user_version")[0]
        if version == FORMAT:
            return
        steps = "".join(sql for step, sql in STEPS.items() if step > version)
        with self._sql:
            self._sql.executescript(f"BEGIN; {steps}")
            if version:
                from blackjack_tui.store.migration import convert

                with self.decoding():
                    convert(self._sql, version)
            # `executescript` would commit first.
            for statement in DROPS.split(";"):
                self._sql.execute(statement)
            self._sql.execute(f"PRAGMA user_version = {FORMAT}")
            self._sql.execute(f"PRAGMA application_id = {APPLICATION_ID}")


def take_lock(path: Path) -> sqlite3.Connection:
    """Become the only copy of the game that may write to `path`, until the lock is closed."""
    with explained(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        if not _writable(path):
            raise StoreError("store.read_only", path=path, cause=UserError("store.no_write"))
    # SQLite's own file lock works on every platform, and dies with the process.
    with explained(name := path.with_suffix(".lock")):
        lock = sqlite3.connect(name, timeout=0, isolation_level=None)
        try:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            lock.close()
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise StoreError("store.in_use", path=path.parent) from None
            raise
    return lock


def log_of(path: Path) -> Path:
    return path.with_name(path.name + "-wal")


def file_uri(path: PurePath) -> str:
    """`Path.as_uri` makes a host of the server in a UNC path, and SQLite refuses any host."""
    name = path.as_posix()
    return "file://" + quote(os.fsencode(name if name.startswith("/") else f"/{name}"), safe="/:")


def _writable(path: Path) -> bool:
    return all(os.access(each, os.W_OK) for each in (path.parent, path) if is_there(each))


@contextmanager
def explained(path: Path | None) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        key = _FAILURES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, "store.damaged")
        raise StoreError(key, path=path, cause=error) from None
    except UnicodeDecodeError:
        # SQLite's own message quoted some damaged bytes.
        raise StoreError("store.damaged", path=path, cause=UserError("store.unsound")) from None
    except OSError as error:
        key = "store.full" if error.errno == errno.ENOSPC else "store.read_only"
        raise StoreError(key, path=path, cause=error.strerror) from None
