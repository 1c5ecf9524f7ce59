"""Bringing a save of an older format up to date.

A new event, or a new field with a default, needs no migration. Anything else that changes what is stored needs a
step here, and a campaign saved before it in tests/campaign/saved/.
"""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from itertools import count
from pathlib import Path

STEPS: list[Callable[[sqlite3.Connection], None]] = []
"""The first takes format 1 to 2, and so on."""


def current() -> int:
    return len(STEPS) + 1


def migrated(db: sqlite3.Connection, path: Path | None, version: int) -> sqlite3.Connection:
    """Migrate the file, after backing it up beside itself. With no path, migrate a passing copy and return that."""
    if path:
        _back_up(db, path, version)
    else:
        with closing(db) as original:
            db = sqlite3.connect("", isolation_level=None, check_same_thread=False)
            original.backup(db)
    db.execute("BEGIN IMMEDIATE")
    with db:
        for step in STEPS[version - 1 :]:
            step(db)
        db.execute("DELETE FROM snapshots")
        db.execute(f"PRAGMA user_version = {current()}")
    return db


def _back_up(db: sqlite3.Connection, path: Path, version: int) -> None:
    names = (f"{path.name}.format-{version}{f'-{number}' * (number > 1)}.backup" for number in count(1))
    backup = next(path.with_name(name) for name in names if not path.with_name(name).exists())
    try:
        with closing(sqlite3.connect(backup)) as copy:
            db.backup(copy)
    except BaseException:
        backup.unlink(missing_ok=True)
        raise
