"""A new save from all that is still sound in a damaged one and in its backups. The damaged one is only read."""

import json
import shutil
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

from companion import systems
from companion.campaign import log as logs
from companion.campaign import save as saves
from companion.campaign.backups import backups_of
from companion.campaign.records import Bookmark, Entry, Heading
from companion.content import library
from companion.engine import codec
from companion.engine.errors import CompanionError, SaveError
from companion.engine.state import replay
from companion.engine.text import counted, listed
from companion.engine.values import Value
from companion.world import catalogue

V = TypeVar("V", bound=Value)
_UNREADABLE = (sqlite3.Error, UnicodeDecodeError, MemoryError)
_MISSES = 2_000  # so many unreadable entries in a row are the end of the log


@dataclass
class _Remains:
    """The rows of a file that match their checksums."""

    heading: Heading | None = None
    bookmark: Bookmark | None = None
    entries: dict[int, Entry] = field(default_factory=dict)
    prose: dict[int, tuple[str, str]] = field(default_factory=dict)

    def agrees_with(self, other: "_Remains") -> bool:
        """Whether both are of one campaign, and neither has gone its own way."""
        shared = max(self.entries.keys() & other.entries.keys(), default=None)
        return self.entries[shared] == other.entries[shared] if shared else self.heading in (None, other.heading)

    def head_after(self, number: int) -> int:
        """The last act in effect at an entry. One that is lost is taken for an act."""
        entry = self.entries.get(number)
        if entry is None or entry.target is None:
            return number
        return entry.target if entry.kind == "redo" else self.parent_of(entry.target)

    def parent_of(self, act: int) -> int:
        entry = self.entries.get(act)
        return (entry.parent or 0) if entry else self.head_after(act - 1)


def salvage(damaged: Path, target: Path) -> str:
    """Write `target`, with the turns that are in effect and none that were undone. Gives an account of it."""
    remains, restored = _remains(damaged), 0
    for backup in backups_of(damaged):
        last = remains.bookmark.last if remains.bookmark else None
        if remains.heading and last and len(remains.entries) >= last and len(remains.prose) >= last - 1:
            break
        if remains.agrees_with(older := _remains(backup)):
            restored += sum(number <= (last or number) for number in older.entries.keys() - remains.entries.keys())
            remains.heading = remains.heading or older.heading
            remains.entries, remains.prose = older.entries | remains.entries, older.prose | remains.prose
    if not remains.heading or 1 not in remains.entries or remains.heading.system not in systems.names():
        raise SaveError(f"Nothing can be made of {damaged}: its beginning is lost, and no backup has it.")
    acts = [remains.bookmark.head if remains.bookmark else remains.head_after(max(remains.entries))]
    while acts[-1] > 1:
        acts.append(remains.parent_of(acts[-1]))
    lost: list[int] = []
    dropped: list[int] = []
    saves.create(target, lambda db: _fill(db, remains, acts[::-1], lost, dropped))
    account = [f"It has {len(acts) - 1 - len(lost) - len(dropped)} of the {counted(len(acts) - 1, 'turn')} found."]
    if restored:
        account.append(f"{counted(restored, 'entry', 'entries')} came from a backup.")
    if lost:
        account.append(f"Lost, with whatever happened then: {_turns(lost)}. Check the sheets.")
    if dropped:
        account.append(f"Left out, since what came before is missing: {_turns(dropped)}.")
    if not remains.bookmark:
        account.append(
            "The mark of where play stood is lost, so the last turns may be too. Give --mode and --dice again."
        )
    return " ".join(account)


def _fill(db: sqlite3.Connection, remains: _Remains, acts: list[int], lost: list[int], dropped: list[int]) -> None:
    assert remains.heading
    system = systems.find(remains.heading.system)
    family: codec.Family[Any] = codec.Family(system.event, catalogue.EVENT)
    state, number = system.state(), 0
    old = remains.bookmark or Bookmark(at=remains.entries[max(remains.entries)].at)
    bookmark = Bookmark(old.at, preferences=old.preferences, unasked=old.unasked, lessons=old.lessons)
    logs.write_heading(db, remains.heading)
    for turn, act in enumerate(acts):
        if (entry := remains.entries.get(act)) is None:
            lost.append(turn)
            continue
        try:
            after = replay(state, [family.load(event) for event in entry.events])
            if lost:
                system.summary(after)
                system.board(after, library.rules_for(system, after.house_rules))
        except (LookupError, ValueError, AssertionError, AttributeError, TypeError, StopIteration, CompanionError):
            # Events take their past for granted, and fail in any way when a part of it is missing.
            dropped.append(turn)
            continue
        state, number = after, number + 1
        attempt = entry.attempt and replace(entry.attempt, replaces=None)
        entry = replace(entry, parent=number - 1 or None, depth=number - 1, attempt=attempt)
        snapshot = None if entry.depth % logs.SNAPSHOT_EVERY else state
        logs.write(db, replace(bookmark, last=number, head=number), entry, snapshot)
        if act in remains.prose:
            logs.write_prose(db, number, *remains.prose[act])


def _remains(file: Path) -> _Remains:
    """From a copy, since SQLite may write to a file that it opens."""
    remains = _Remains()
    with saves.explained(file), TemporaryDirectory() as folder:
        for ending in ("", "-wal", "-journal"):
            with suppress(FileNotFoundError):
                shutil.copyfile(f"{file}{ending}", Path(folder, f"copy{ending}"))
        with closing(sqlite3.connect(Path(folder, "copy"))) as db:
            db.text_factory = bytes
            _row(db, "PRAGMA writable_schema = ON")  # reads on in a file that is cut short
            record = "SELECT value, checksum FROM campaign NOT INDEXED WHERE key = ?"
            remains.heading = _sound(Heading, _row(db, record, "heading"))
            remains.bookmark = _sound(Bookmark, _row(db, record, "bookmark"))
            for number, entry in _entries(db, remains.bookmark):
                remains.entries[number] = entry
                told = _row(db, "SELECT narrator, text FROM prose WHERE entry = ?", number)
                seal = _row(db, "SELECT checksum FROM prose_checksums WHERE entry = ?", number)
                with suppress(UnicodeDecodeError, AttributeError, TypeError):
                    if told and seal in (None, (zlib.crc32(told[1]),)):
                        remains.prose[number] = told[0].decode(), told[1].decode()
    return remains


def _entries(db: sqlite3.Connection, bookmark: Bookmark | None) -> Iterator[tuple[int, Entry]]:
    """One at a time, so that a broken page loses only its own rows."""
    number = found = 0
    while (number := number + 1) <= (bookmark.last if bookmark else found + _MISSES):
        if entry := _sound(Entry, _row(db, "SELECT body, checksum FROM entries WHERE id = ?", number)):
            if max(entry.parent or 0, entry.target or 0) < number:
                yield (found := number), entry


def _row(db: sqlite3.Connection, query: str, *values: object) -> Any:
    with suppress(*_UNREADABLE):
        return db.execute(query, values).fetchone()
    return None


def _sound(kind: type[V], row: Any) -> V | None:
    with suppress(ValueError):
        if row and isinstance(row[0], bytes) and zlib.crc32(row[0]) == row[1]:
            return codec.load(kind, json.loads(row[0]))
    return None


def _turns(numbers: list[int]) -> str:
    shown = listed([*numbers[:10], *[f"{len(numbers) - 10} more"] * (len(numbers) > 10)])
    return f"turn{'s' * (len(numbers) > 1)} {shown}"
