"""The last few sound copies of each campaign."""

import sqlite3
import sys
import warnings
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path

from companion.campaign.log import Log
from companion.engine.errors import Notice

KEPT = 3


def folder_for(save: Path) -> Path:
    return save.parents[1] / "backups" / save.stem


def backups_of(save: Path) -> list[Path]:
    """Newest first."""
    return sorted(folder_for(save).glob("*.sqlite"), reverse=True)


def back_up(log: Log) -> None:
    """Copy a campaign that has been played since its newest backup. Play goes on even if that fails."""
    if sys.is_finalizing():  # a game that was never closed is backed up when it is next opened
        return
    save, ending = log.save.path, f"-entry-{log.bookmark.last}.sqlite"
    draft = folder_for(save) / "unfinished"
    try:
        earlier = backups_of(save)
        if log.bookmark.last == 1 or (earlier and earlier[0].name.endswith(ending)):
            return
        draft.parent.mkdir(parents=True, exist_ok=True)
        draft.unlink(missing_ok=True)
        with closing(sqlite3.connect(draft, isolation_level=None)) as copy:
            copy.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
            log.save.db.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
        draft.replace(draft.with_name(f"{datetime.now(UTC):%Y-%m-%d-%H%M%S.%f}"[:-3] + ending))
        for old in earlier[KEPT - 1 :]:
            old.unlink()
    except (OSError, sqlite3.Error) as error:
        warnings.warn(f"No backup could be made in {draft.parent}: {error}.", Notice, stacklevel=1)
        with suppress(OSError):
            draft.unlink()
