"""The log of a campaign, and the state that it gives. Rows are only ever added; snapshots are a cache."""

import json
import sqlite3
import warnings
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from companion import systems
from companion.campaign import save as saves
from companion.campaign.records import Bookmark, Entry, Heading, Submission
from companion.engine import codec
from companion.engine.errors import Notice, SaveError
from companion.engine.state import Event, State, replay
from companion.engine.values import Value
from companion.world import catalogue

if TYPE_CHECKING:
    from companion.systems.protocol import System

V = TypeVar("V", bound=Value)
Events = Sequence[Event[Any]]

SNAPSHOT_EVERY = 50
KEPT_EVERY = 500  # of the other snapshots, only the newest few stay
PASSING_SNAPSHOTS = 5
STATES_IN_MEMORY = 64


class Log:
    def __init__(self, save: saves.Save) -> None:
        self.save = save
        self.heading = self._record(Heading, "heading")
        self.bookmark = self._record(Bookmark, "bookmark")
        self._states: dict[int, State] = {}
        self._stale: set[int] = set()
        if self._one("SELECT max(id) FROM entries") != (self.bookmark.last,):
            raise save.damaged("its log does not end where it should")

    @cached_property
    def system(self) -> "System[Any, Any]":
        if self.heading.system not in systems.names():
            raise self._newer(f"a game called {self.heading.system}")
        return systems.find(self.heading.system)

    @property
    def state(self) -> Any:
        return self.state_after(self.bookmark.head)

    def check(self) -> None:
        """See that every row is as it was written, without parsing any."""
        with self.save.faults():
            self.save.db.create_function("crc32", 1, zlib.crc32, deterministic=True)
        if self._one("PRAGMA quick_check(1)") != ("ok",):
            raise self.save.damaged("SQLite finds a fault in its pages")
        query = """SELECT count(*), min(id) FILTER (WHERE crc32(CAST(ifnull(body, '') AS BLOB)) IS NOT checksum
            OR NOT instr(body, '"parent":' || coalesce(parent, 'null') || ',')) FROM entries"""
        count, changed = self._one(query)
        if changed is not None:
            raise self.save.damaged(f"entry {changed} of its log has changed since it was written")
        if count != self.bookmark.last:
            raise self.save.damaged("entries are missing from its log")
        if self._one("SELECT 1 FROM sqlite_master WHERE name = 'prose_checksums'"):
            query = """SELECT min(entry) FROM prose_checksums LEFT JOIN prose USING (entry)
                WHERE crc32(CAST(ifnull(text, '') AS BLOB)) IS NOT checksum"""
            if (changed := self._one(query)[0]) is not None:
                raise self.save.damaged(f"the prose of entry {changed} has changed since it was written")

    def entry(self, number: int) -> Entry:
        row = self._one("SELECT body, checksum FROM entries WHERE id = ?", number)
        return self._checked(Entry, row, f"entry {number} of its log")

    def events(self, entry: Entry) -> list[Event[Any]]:
        try:
            return [self._family.load(event) for event in entry.events]
        except ValueError:
            raise self._newer("an event") from None

    def state_after(self, act: int | None) -> Any:
        """The nearest snapshot, and the acts since."""
        since: list[tuple[int, Entry]] = []
        while act is not None and (state := self._states.get(act) or self._snapshot(act)) is None:
            since.append((act, entry := self.entry(act)))
            act = entry.parent
        if act is None:
            state = self.system.state()
        else:
            self._remember(act, state)
        for number, entry in reversed(since):
            state = self._remember(number, replay(state, self.events(entry)))
        return state

    def in_effect(self) -> list[int]:
        """The acts that have not been undone, oldest first."""
        query = """WITH RECURSIVE chain(id) AS (VALUES (?) UNION ALL
            SELECT parent FROM entries JOIN chain USING (id) WHERE parent < id) SELECT id FROM chain"""
        with self.save.faults():
            return [number for (number,) in self.save.db.execute(query, (self.bookmark.head,))][::-1]

    def latest(self, most: int) -> Iterator[tuple[int, Entry]]:
        """The last acts in effect, newest first."""
        number: int | None = self.bookmark.head
        while number is not None and (most := most - 1) >= 0:
            yield number, (entry := self.entry(number))
            number = entry.parent

    def mark(self, bookmark: Bookmark, moved_on: bool = True) -> None:
        """Save where play stands, with no entry. Unless it has moved on, an open question keeps its id."""
        self._commit(replace(bookmark, serial=bookmark.serial - (not moved_on)))

    def act(self, bookmark: Bookmark, attempt: Submission, events: Events, state: State, aside: bool) -> int:
        parent = self.entry(attempt.replaces).parent if attempt.replaces else bookmark.head
        assert parent is not None
        before, number = self.entry(parent), bookmark.last + 1
        stored = tuple(map(codec.dump_typed, events))
        entry = Entry("act", _now(), parent, before.depth + 1, before.rolls + (not aside), stored, attempt)
        snapshot = None if entry.depth % SNAPSHOT_EVERY else state
        self._commit(replace(bookmark, last=number, head=number, redo=None), entry, snapshot)
        self._remember(number, state)
        return number

    def undo(self, bookmark: Bookmark) -> None:
        number, parent = bookmark.last + 1, self.entry(bookmark.head).parent
        assert parent is not None
        self.state_after(parent)  # a damaged past must show before anything is written
        entry = Entry("undo", _now(), target=bookmark.head, below=bookmark.redo)
        self._commit(replace(bookmark, last=number, head=parent, redo=number), entry)

    def redo(self, bookmark: Bookmark) -> None:
        assert bookmark.redo
        undo = self.entry(bookmark.redo)
        assert undo.target
        entry = Entry("redo", _now(), target=undo.target)
        self._commit(replace(bookmark, last=bookmark.last + 1, head=undo.target, redo=undo.below), entry)

    def prose(self, act: int) -> str:
        return str((self._one("SELECT text FROM prose WHERE entry = ?", act) or ("",))[0])

    def keep_prose(self, act: int, narrator: str, text: str) -> None:
        with self.save.writing(durable=False) as db:
            db.execute(saves.PROSE_CHECKSUMS)
            write_prose(db, act, narrator, text)

    def latest_prose(self, most: int) -> list[str]:
        """Oldest first, undone turns included: they were heard all the same."""
        with self.save.faults():
            rows = self.save.db.execute("SELECT text FROM prose ORDER BY entry DESC LIMIT ?", (most,)).fetchall()
        return [str(text) for (text,) in reversed(rows)]

    def stored_snapshot(self, act: int) -> State | None:
        """None if there is none, or if it was made by a version whose state had another shape."""
        row = self._one("SELECT state, checksum FROM snapshots WHERE entry = ?", act)
        if row is None:
            return None
        data = self._json(row, f"the snapshot after entry {act}")
        try:
            state: State = codec.load(self.system.state, data)
        except ValueError:
            state = None  # type: ignore[assignment]
        if state and codec.dump(state) == data:
            return state
        self._stale.add(act)
        return None

    @cached_property
    def _family(self) -> codec.Family[Any]:
        return codec.Family(self.system.event, catalogue.EVENT)

    def _snapshot(self, act: int) -> State | None:
        try:
            return self.stored_snapshot(act)
        except SaveError:
            warnings.warn(f"A snapshot in {self.save.path} is damaged. Its log takes its place.", Notice, stacklevel=1)
            self._stale.add(act)
            return None

    def _remember(self, act: int, state: Any) -> Any:
        self._states.pop(act, None)
        self._states[act] = state
        if len(self._states) > STATES_IN_MEMORY:
            del self._states[next(iter(self._states))]
        return state

    def _commit(self, bookmark: Bookmark, entry: Entry | None = None, snapshot: State | None = None) -> None:
        bookmark = replace(bookmark, at=_now(), serial=bookmark.serial + 1)
        with self.save.writing() as db:
            db.executemany("DELETE FROM snapshots WHERE entry = ?", [(act,) for act in self._stale])
            write(db, bookmark, entry, snapshot)
        self.bookmark = bookmark
        self._stale.clear()

    def _one(self, query: str, *values: object) -> Any:
        with self.save.faults():
            return self.save.db.execute(query, values).fetchone()

    def _record(self, kind: type[V], key: str) -> V:
        return self._checked(kind, self._one("SELECT value, checksum FROM campaign WHERE key = ?", key), f"its {key}")

    def _checked(self, kind: type[V], row: Any, what: str) -> V:
        data = self._json(row, what)
        try:
            return codec.load(kind, data)
        except ValueError:
            raise self._newer(f"something in {what}") from None

    def _json(self, row: Any, what: str) -> Any:
        if row is None:
            raise self.save.damaged(f"{what} is missing")
        if not isinstance(row[0], str) or zlib.crc32(row[0].encode()) != row[1]:
            raise self.save.damaged(f"{what} has changed since it was written")
        return json.loads(row[0])

    def _newer(self, what: str) -> SaveError:
        return SaveError(
            f"{self.save.path} holds {what} that this companion does not know, so a newer one must have saved it. "
            "It was left as it is: upgrade to open it."
        )


def create(path: Path, heading: Heading, bookmark: Bookmark, events: Events, state: State) -> None:
    """A new save, whose first act is the scenario."""

    def fill(db: sqlite3.Connection) -> None:
        write_heading(db, heading)
        first = Entry("act", _now(), events=tuple(map(codec.dump_typed, events)))
        write(db, replace(bookmark, at=first.at), first, state)

    saves.create(path, fill)


def write_heading(db: sqlite3.Connection, heading: Heading) -> None:
    db.execute("INSERT INTO campaign VALUES ('heading', ?, ?)", _sealed(heading))


def write_prose(db: sqlite3.Connection, act: int, narrator: str, text: str) -> None:
    db.execute("INSERT OR REPLACE INTO prose VALUES (?, ?, ?)", (act, narrator, text))
    db.execute("INSERT OR REPLACE INTO prose_checksums VALUES (?, ?)", (act, zlib.crc32(text.encode())))


def write(db: sqlite3.Connection, bookmark: Bookmark, entry: Entry | None, snapshot: State | None) -> None:
    db.execute("INSERT OR REPLACE INTO campaign VALUES ('bookmark', ?, ?)", _sealed(bookmark))
    if entry:
        db.execute("INSERT INTO entries VALUES (?, ?, ?, ?)", (bookmark.last, entry.parent, *_sealed(entry)))
    if entry and snapshot:
        kept = entry.depth % KEPT_EVERY == 0
        db.execute("INSERT OR REPLACE INTO snapshots VALUES (?, ?, ?, ?)", (bookmark.last, kept, *_sealed(snapshot)))
        older = "SELECT entry FROM snapshots WHERE NOT kept ORDER BY entry DESC LIMIT -1 OFFSET ?"
        db.execute(f"DELETE FROM snapshots WHERE entry IN ({older})", (PASSING_SNAPSHOTS,))


def _sealed(value: Value) -> tuple[str, int]:
    text = json.dumps(codec.dump(value), separators=(",", ":"))
    return text, zlib.crc32(text.encode())


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")
