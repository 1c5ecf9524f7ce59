"""Tables by their names, so that rolling on one reads no other. On disk it is only a cache of the imported files."""

import json
import os
import re
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from companion.content.tables.values import Table
from companion.engine import codec
from companion.engine.errors import FileError, Refusal
from companion.engine.text import fresh_id

if TYPE_CHECKING:
    from companion.content.tables.drafts import Draft

_SCHEMA = """
CREATE TABLE IF NOT EXISTS files (file TEXT PRIMARY KEY, stamp TEXT, stem TEXT, fault TEXT);
CREATE TABLE IF NOT EXISTS tables (
    id INTEGER PRIMARY KEY, file TEXT REFERENCES files ON DELETE CASCADE,
    title TEXT, words TEXT, fault TEXT, body TEXT);
CREATE TABLE IF NOT EXISTS names (key TEXT, rank INTEGER, id INTEGER REFERENCES tables ON DELETE CASCADE);
CREATE INDEX IF NOT EXISTS tables_by_file ON tables (file);
CREATE INDEX IF NOT EXISTS names_by_key ON names (key);
CREATE INDEX IF NOT EXISTS names_by_table ON names (id);
PRAGMA foreign_keys = ON;
"""


@dataclass(frozen=True)
class Listed:
    index: "Index"
    id: int
    file: str
    title: str

    @property
    def table(self) -> Table:
        return self.index.table(self.id)

    @property
    def long_names(self) -> tuple[str, ...]:
        return _long_names(Path(self.file), self.title)


class Index:
    def __init__(self, file: Path | str = ":memory:") -> None:
        self._db = sqlite3.connect(file, check_same_thread=False)
        self._tables: dict[int, Table] = {}
        self._db.executescript(_SCHEMA)

    def __del__(self) -> None:
        with suppress(AttributeError):
            self._db.close()

    def add(self, file: Path, drafts: Iterable["Draft"], stamp: str = "", fault: str = "") -> None:
        self._db.execute("DELETE FROM files WHERE file = ?", (str(file),))
        self._db.execute("INSERT INTO files VALUES (?, ?, ?, ?)", (str(file), stamp, key(file.stem), fault))
        for draft in drafts:
            try:
                fault, body = "", json.dumps(codec.dump_briefly(draft.checked()))
            except FileError as error:
                fault, body = str(error), ""
            title = draft.title
            words = fresh_id(" ".join((title, file.stem, *draft.within)), ())
            row = (str(file), title, f"-{words}-", fault, body)
            number = self._db.execute("INSERT INTO tables VALUES (NULL, ?, ?, ?, ?, ?)", row).lastrowid
            ways = ((title,), draft.ids, (file.stem, f"{file.stem} {draft.block}", *_long_names(file, title)))
            # As it is written, and then loosely, so that `Loot (d6)` and `Loot (d8)` can both be named.
            names = {(fresh_id(name, ()), 2 * rank, number) for rank, names in enumerate(ways) for name in names}
            names |= {(key(name), 2 * rank + 1, number) for rank, names in enumerate(ways) for name in names}
            self._db.executemany("INSERT INTO names VALUES (?, ?, ?)", names)

    def follow(self, folder: Path) -> None:
        """Read again whichever of the folder's files have changed."""
        known, found = dict(self._db.execute("SELECT file, stamp FROM files")), dict(_stamps(str(folder)))
        if known == found:
            return
        from companion.content.tables.importing import read_kept

        with self._db:
            self._db.executemany("DELETE FROM files WHERE file = ?", [(file,) for file in known.keys() - found.keys()])
            for file in sorted(file for file, stamp in found.items() if known.get(file) != stamp):
                try:
                    self.add(Path(file), read_kept(Path(file)), found[file])
                except FileError as fault:
                    self.add(Path(file), (), found[file], str(fault))

    def called(self, name: str, file: str | None = None) -> list[Listed]:
        """By title, or else by id, or else by file, alone or before the title."""
        query = """SELECT rank, id, file, title FROM names JOIN tables USING (id)
            WHERE key IN (?, ?) AND (key = ?1 OR rank % 2) AND file = coalesce(?, file) ORDER BY rank, id"""
        rows = self._db.execute(query, (fresh_id(name, ()), key(name), file)).fetchall()
        return list(dict.fromkeys(Listed(self, *row) for rank, *row in rows if rank == rows[0][0]))

    def having(self, name: str) -> list[Listed]:
        """Those with all these words in their titles, or else in their titles, headings and files' names."""
        words = key(name).split("-")[:20]
        found = self._listed(" AND ".join(["instr(words, ?)"] * len(words)), *(f"-{word}-" for word in words))
        return [each for each in found if set(words) <= set(key(each.title).split("-"))] or found

    def in_file(self, file: str) -> list[Listed]:
        return self._listed("file = ?", file)

    def everything(self) -> list[Listed]:
        return self._listed("1")

    def files_called(self, stem: str) -> list[str]:
        return [file for (file,) in self._db.execute("SELECT file FROM files WHERE stem = ?", (key(stem),))]

    def unreadable(self) -> dict[str, str]:
        return dict(self._db.execute("SELECT file, fault FROM files WHERE fault != ''"))

    def table(self, number: int) -> Table:
        if number not in self._tables:
            fault, body = self._db.execute("SELECT fault, body FROM tables WHERE id = ?", (number,)).fetchone()
            if fault:
                raise Refusal(fault)
            self._tables[number] = codec.load(Table, json.loads(body))
        return self._tables[number]

    def _listed(self, condition: str, *values: str) -> list[Listed]:
        query = f"SELECT id, file, title FROM tables WHERE {condition} ORDER BY file, id"
        return [Listed(self, *row) for row in self._db.execute(query, values)]


def index_of(folder: Path) -> Index:
    """Where the cache cannot be used, it is thrown away and the files are read afresh."""
    file = folder / ".index.sqlite"
    try:
        index = Index(file)
        index.follow(folder)
    except sqlite3.Error:
        with suppress(OSError):
            file.unlink()
        index = Index()
        index.follow(folder)
    return index


def key(name: str) -> str:
    """`The Weather table (d6)` is `weather`."""
    bare = fresh_id(re.sub(r"(?i)\b[0-9]{0,3}d(?:[0-9]+\b|%)(?: ?[-+] ?[0-9]+\b)?", "", name[:300]), ())
    return fresh_id(name, ()) if bare == "unnamed" else re.sub(r"^the-|-table$", "", bare)


def _long_names(file: Path, title: str) -> tuple[str, ...]:
    """Ever fuller names, for tables that share a title."""
    above = file.parent.parts[-4:]
    stem = "" if key(file.stem) == key(title) else file.stem
    names = (" ".join(filter(None, (*above[at:], stem, title))) for at in range(len(above), -1, -1))
    return (*names, f"{file.stem} {title}", f"{file.name} {title}")


def _stamps(folder: str) -> Iterator[tuple[str, str]]:
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.startswith("."):
                continue
            if entry.is_dir(follow_symlinks=False):
                yield from _stamps(entry.path)
            elif entry.is_file():
                status = entry.stat()
                yield entry.path, f"{status.st_mtime_ns} {status.st_size} {_reader()}"


@cache
def _reader() -> int:
    """Changes when the code that reads tables does."""
    return max(file.stat().st_mtime_ns for file in Path(__file__).parent.glob("*.py"))
