"""Resetting the statistics, and going back to a backup. Each keeps a copy of what it replaces."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from datetime import datetime
from itertools import count
from pathlib import Path

from blackjack_tui.files import is_there
from blackjack_tui.store.database import Database, StoreError, explained, log_of, take_lock
from blackjack_tui.store.ledger import Ledger

_UNREADABLE = ("store.damaged", "store.foreign", "store.newer")


def reset(db: Database, now: float) -> Path | None:
    """Copy the database aside, then forget all but the chips and the round being played."""
    backup = db.path and _keep_copy(db, _free_name(db.path, now))
    with db.transaction():
        kept = list(db.rows("SELECT * FROM decisions WHERE round = (SELECT round FROM live)"))
        for (table,) in list(db.rows("SELECT name FROM sqlite_master WHERE type = 'table'")):
            if table not in ("live", "daily"):
                db.run(f'DELETE FROM "{table}"')
        # A daily shoe that has been seen must not be given a second first attempt.
        db.run("UPDATE daily SET cleared = 1 WHERE net NOTNULL")
        for row in kept:
            db.run(f"INSERT INTO decisions VALUES ({','.join('?' * len(row))})", row)
    return backup


def find_backup(path: Path, database: Path) -> Path:
    """The file that is meant. A backup beside the database may be given by its name alone."""
    with explained(path):
        if not is_there(path) and path.parent == Path.cwd():
            beside = database.with_name(path.name)
            path = beside if is_there(beside) else path
        if not is_there(path) or not path.is_file():
            raise StoreError("store.no_backup", path=path, folder=database.parent)
        if is_there(database) and path.samefile(database):
            raise StoreError("store.same_file", path=path)
    return path


@contextmanager
def opened(backup: Path) -> Iterator[Database]:
    """A backup to read, once all of it is known to be ours and whole."""
    with ExitStack() as stack:
        try:
            db = stack.enter_context(closing(Database.for_reading(backup)))
            if db.blank:
                raise StoreError("store.foreign", path=backup)
            db.check_whole()
            Ledger(db).load()
        except StoreError as error:
            if error.key not in _UNREADABLE:
                raise
            # The usual words would advise restoring a backup, or moving the file aside.
            raise StoreError(f"{error.key}_backup", **error.values) from None
        yield db


def restore(backup: Database, database: Path, now: float) -> Path | None:
    """Put `backup` in the database's place, and return where what was there has been kept."""
    with closing(take_lock(database)), explained(database):
        kept = _free_name(database, now) if is_there(database) else None
        if kept:
            _set_aside(database, kept)
        backup.copy_to(database)
    return kept


def _set_aside(database: Path, kept: Path) -> None:
    try:
        with closing(Database.for_reading(database)) as db:
            _keep_copy(db, kept)
    except StoreError as error:
        if error.key not in _UNREADABLE:
            raise
        # SQLite can neither copy such a file nor write over it, so it is moved, with its log.
        database.rename(kept)
        if is_there(log_of(database)):
            log_of(database).rename(log_of(kept))


def _keep_copy(db: Database, name: Path) -> Path:
    try:
        db.copy_to(name)
    except StoreError:
        name.unlink(missing_ok=True)
        raise
    return name


def _free_name(database: Path, now: float) -> Path:
    stamp = datetime.fromtimestamp(now).strftime("%Y%m%d-%H%M%S")
    names = (database.with_stem(f"backup-{stamp}" + (f"-{n}" if n else "")) for n in count())
    return next(name for name in names if not is_there(name))
