"""The save file: one SQLite database a campaign. Nothing here writes to a file that it could not read."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from companion.campaign import migrations
from companion.engine.errors import Damage, SaveError

APPLICATION_ID = int.from_bytes(b"cmpn")

PROSE_CHECKSUMS = "CREATE TABLE IF NOT EXISTS prose_checksums (entry INTEGER PRIMARY KEY, checksum INTEGER NOT NULL)"
"""A save may lack this table, or a row in it, and is no less sound for that."""

_SCHEMA = f"""
CREATE TABLE campaign (key TEXT PRIMARY KEY, value TEXT NOT NULL, checksum INTEGER NOT NULL);
CREATE TABLE entries (id INTEGER PRIMARY KEY, parent INTEGER, body TEXT NOT NULL, checksum INTEGER NOT NULL);
CREATE TABLE snapshots (entry INTEGER PRIMARY KEY, kept INTEGER, state TEXT NOT NULL, checksum INTEGER NOT NULL);
CREATE TABLE prose (entry INTEGER PRIMARY KEY, narrator TEXT NOT NULL, text TEXT NOT NULL);
{PROSE_CHECKSUMS};
CREATE INDEX passing_snapshots ON snapshots (entry) WHERE NOT kept;
"""

_DAMAGE = {
    "SQLITE_NOTADB": "is not a campaign, or its beginning is damaged",
    "SQLITE_CORRUPT": "is damaged or cut short",
}
_CAUSES = {
    "SQLITE_FULL": "cannot be written, because the disk is full. Free some space; every earlier turn is safe.",
    "SQLITE_IOERR": "cannot be read or written: the disk is full or failing. Every earlier turn is safe.",
    "SQLITE_READONLY": "cannot be written, because it or its folder is read-only.",
    "SQLITE_CANTOPEN": "cannot be opened: it or its folder is read-only, or out of reach.",
    "SQLITE_BUSY": "is held by another program. Close that and try again.",
}


class Save:
    def __init__(self, path: Path, writing: bool = False) -> None:
        """Only one who holds the campaign's lock may open it for writing. An older format is then migrated."""
        self.path = path
        self._logging_ahead = False
        with self.faults():
            self.db = _connect(path, writing)
        try:
            with self.faults():
                self._prepare(writing)
        except BaseException:
            self.db.close()
            raise

    def damaged(self, how: str) -> Damage:
        return _damage(self.path, f"is damaged: {how}")

    @contextmanager
    def faults(self) -> Iterator[None]:
        with explained(self.path):
            yield

    @contextmanager
    def writing(self, durable: bool = True) -> Iterator[sqlite3.Connection]:
        """All of the block's changes or none. A durable one is on the disk when the block ends."""
        with self.faults():
            if not self._logging_ahead:
                # A write-ahead log commits in a tenth of the time, and lets others read during play.
                self._logging_ahead = self.db.execute("PRAGMA journal_mode = WAL").fetchone()[0] == "wal"
            self.db.execute(f"PRAGMA synchronous = {'NORMAL' if self._logging_ahead and not durable else 'FULL'}")
            self.db.execute("BEGIN IMMEDIATE")
            try:
                yield self.db
                self.db.execute("COMMIT")
            finally:
                if self.db.in_transaction:
                    self.db.execute("ROLLBACK")

    def close(self) -> None:
        """At rest a campaign is one plain file, which can be copied or read from a read-only folder."""
        if self._logging_ahead:
            self._logging_ahead = False
            with suppress(sqlite3.Error):  # with a reader or a full disk, the write-ahead log stays, and is safe
                self.db.execute("PRAGMA busy_timeout = 0")
                self.db.execute("PRAGMA journal_mode = DELETE")
        self.db.close()

    def _prepare(self, writing: bool) -> None:
        size = self.path.stat().st_size
        if self._pragma("application_id") != APPLICATION_ID:
            raise _damage(self.path, "is not a campaign" if size else "is empty")
        version = self._pragma("user_version")
        if version > migrations.current():
            raise SaveError(
                f"{self.path} was saved by a newer companion (format {version}; this one reads up to "
                f"{migrations.current()}). It was left as it is: upgrade to open it."
            )
        if version < 1:
            raise self.damaged("it has no format version")
        if self._pragma("journal_mode") != "wal":
            self.db.execute("BEGIN")
            whole = self._pragma("page_count") * self._pragma("page_size") <= self.path.stat().st_size
            self.db.execute("COMMIT")
            if not whole:
                raise self.damaged("it is cut short")
        if version < migrations.current():
            self.db = migrations.migrated(self.db, self.path if writing else None, version)
        if not writing:
            self.db.execute("PRAGMA query_only = ON")
            self.db.execute("BEGIN")  # a reader sees one moment throughout, even during play

    def _pragma(self, name: str) -> Any:
        return self.db.execute(f"PRAGMA {name}").fetchone()[0]


def create(path: Path, fill: Callable[[sqlite3.Connection], None]) -> None:
    """The file appears whole or not at all."""
    draft = path.with_name(f"{path.name}.new")
    with explained(path):
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            for stale in (draft, *(path.with_name(path.name + ending) for ending in ("-wal", "-shm", "-journal"))):
                stale.unlink(missing_ok=True)
            with closing(sqlite3.connect(draft, isolation_level=None)) as db:
                db.executescript(
                    f"PRAGMA journal_mode = OFF; BEGIN; PRAGMA application_id = {APPLICATION_ID};"
                    f"PRAGMA user_version = {migrations.current()}; {_SCHEMA}"
                )
                fill(db)
                db.execute("COMMIT")
            draft.replace(path)
            _sync(path.parent)
        finally:
            with suppress(OSError):
                draft.unlink()


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Say what went wrong with a file in a player's terms."""
    try:
        yield
    except sqlite3.Error as error:
        name = "_".join((getattr(error, "sqlite_errorname", None) or "").split("_")[:2])
        if name in _CAUSES:
            raise SaveError(f"{path} {_CAUSES[name]}") from None
        raise _damage(path, _DAMAGE.get(name, f"is damaged ({error})")) from None
    except UnicodeDecodeError:  # SQLite's message quotes the damaged bytes
        raise _damage(path, _DAMAGE["SQLITE_CORRUPT"]) from None
    except OSError as error:
        raise SaveError(f"{path} cannot be used: {(error.strerror or str(error)).lower()}.") from None


def _damage(path: Path, what: str) -> Damage:
    name = f'"{path.stem}"' if " " in path.stem else path.stem
    return Damage(
        f"{path} {what}. It was left as it is. `companion verify {name} --copy NEW_NAME` makes a new campaign of all "
        "that is sound in it and in its backups."
    )


def _connect(path: Path, writing: bool) -> sqlite3.Connection:
    # Readers too open it read-write where they may, since only then can SQLite roll back what a crash interrupted.
    # Not beside a write-ahead log, which closing would then fold into a file that may be damaged.
    mode = "ro" if not writing and Path(f"{path}-wal").exists() else "rw"
    address = f"{path.absolute().as_uri()}?mode={mode}"
    db = sqlite3.connect(address, uri=True, isolation_level=None, check_same_thread=False)
    db.execute("PRAGMA fullfsync = ON")  # macOS
    return db


def _sync(folder: Path) -> None:
    with suppress(OSError):  # Windows cannot open a folder, and has no need to
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
