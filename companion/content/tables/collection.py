"""Finding a table: by the name that a person says, or by a link in another table."""

import os
import re
from collections.abc import Sequence
from functools import cached_property
from itertools import groupby, takewhile
from pathlib import Path
from typing import TYPE_CHECKING

from companion.content import folders
from companion.content.tables.index import Index, Listed, index_of, key
from companion.content.tables.values import Call, Table
from companion.engine.errors import FileError, Refusal, nearest
from companion.engine.text import listed, one_line

if TYPE_CHECKING:
    from companion.content.tables.drafts import Draft


def folder() -> Path:
    return folders.home() / "tables"


class Collection:
    """The imported tables. One with a fault is in nobody's way until it is asked for."""

    def __init__(self, at_hand: Sequence["Draft"] = ()) -> None:
        """The tables `at_hand` come before those in the data folder."""
        self._at_hand = Index() if at_hand else None
        for source, drafts in groupby(at_hand, lambda draft: draft.source):
            assert self._at_hand
            self._at_hand.add(Path(str(source)), drafts)

    @cached_property
    def kept(self) -> Index:
        return index_of(folder()) if folder().is_dir() else Index()

    @property
    def _indexes(self) -> list[Index]:
        return [self._at_hand, self.kept] if self._at_hand else [self.kept]

    def named(self, name: str) -> Table:
        """By its name, its file's name, or words that only its name has. `NAME | COLUMN` is one column of it."""
        found = next(filter(None, (index.called(name) for index in self._indexes)), [])
        table, bar, column = name.rpartition("|")
        if bar and not found:
            return self.named(table).column(column.strip())
        found = found or next(filter(None, (index.having(name) for index in self._indexes)), [])
        if len(found) == 1:
            return found[0].table
        if found:
            names = [f"`{self.name_for(each)}`" for each in found[:8]] + [f"{len(found) - 8} more"] * (len(found) > 8)
            raise Refusal(f"{one_line(name)[:80]} could be {listed(names, 'or')}. Say which.")
        if faults := [fault for file, fault in self.kept.unreadable().items() if key(Path(file).stem) == key(name)]:
            raise Refusal(faults[0])
        titles = (each.title for index in self._indexes for each in index.everything())
        hint = nearest(name, titles) or " Bring one in with `companion table import`."
        raise Refusal(f"There is no table called {one_line(name)[:80]}.{hint}")

    def name_for(self, table: Listed) -> str:
        """The shortest name that means no other table."""
        names = (table.title, *table.long_names)
        return next((name for name in names if table.index.called(name) == [table]), names[-1])

    def find(self, call: Call, words: str, caller: Table) -> Table | None:
        """The table that a row calls. An export may have lost a table's id, so the link's words are tried too."""
        if call.file:
            found = self._linked(call, words, caller)
        else:
            found = self._nearest(call.table, caller) or (self._nearest(words, caller) if words else None)
        if found is None:
            return None
        return found.table.column(call.column) if call.column else found.table

    def _nearest(self, name: str, caller: Table) -> Listed | None:
        for index in self._indexes:
            if found := index.called(name, caller.file) or index.called(name):
                return max(found, key=lambda each: _shared(each.file, caller.file))
        return None

    def _linked(self, call: Call, words: str, caller: Table) -> Listed | None:
        stem = call.file.rpartition("/")[2]
        if not (place := self._file(call.file, caller)):
            return None if call.table else self._nearest(stem, caller)
        index, file = place
        if call.table:
            return next(iter(index.called(call.table, file)), None)
        tables = index.in_file(file)
        # A plain link to a note about goblins is no roll on the table of their loot.
        whole = [each for each in tables if key(each.title) in (key(stem), key(words))]
        return whole[0] if whole else tables[0] if len(tables) == 1 and not call.optional else None

    def _file(self, link: str, caller: Table) -> tuple[Index, str] | None:
        """Of the files with that name, the one whose folders the link names, or else the nearest."""
        *above, stem = link.split("/")
        here, wanted = Path(caller.file), {key(part) for part in above}
        own = link == "." or (not above and key(stem) in map(key, caller.file_names))
        for index in self._indexes:
            if own and index.in_file(caller.file):
                return index, caller.file
            files = [] if own else index.files_called(stem)
            if index is self._at_hand and not own and index.in_file(caller.file):
                files = self._beside(here.parent / f"{link}.md") or files
            if files:
                return index, max(
                    files, key=lambda file: (len(wanted & set(map(key, Path(file).parts))), _shared(file, caller.file))
                )
        return None

    def _beside(self, file: Path) -> list[str]:
        """A file that has not been imported may link to its neighbours."""
        from companion.content.tables.reading import read_drafts

        assert self._at_hand
        if not self._at_hand.in_file(str(file)):
            try:
                self._at_hand.add(file, read_drafts(file))
            except FileError:
                return []
        return [str(file)]


def is_file(path: Path | str) -> bool:
    """Whether a file is meant, be it there or not."""
    named_like_one = re.search(r"\.(?:csv|tsv|txt|md|json|ya?ml|xlsx?|ods|pdf|docx?)$", str(path), re.IGNORECASE)
    return bool(named_like_one) or os.path.isfile(path)  # noqa: PTH113 - Path's own raises for a name that is too long


def table_at(reference: str, beside: Path, name: str = "", header: bool | None = None) -> tuple[Table, Collection]:
    """A file's table (`name` picks one of several), or else an imported one. With it, what its rows may call."""
    path = beside / reference
    if not is_file(path):
        collection = Collection()
        return collection.named(f"{reference} {name}".strip()), collection
    from companion.content.tables.reading import read_drafts

    drafts = read_drafts(path, header=header)
    collection = Collection(drafts)
    if name:
        return collection.named(name), collection
    if len(drafts) > 1:
        titles = listed([draft.title for draft in drafts[:12]] + ["more"] * (len(drafts) > 12))
        raise Refusal(f"{path.name} holds several tables: {titles}. Name one after it.")
    return collection.named(drafts[0].title), collection


def _shared(one: str, other: str) -> tuple[int, int]:
    """How near two files are."""
    pairs = zip(Path(one).parts, Path(other).parts, strict=False)
    return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs))), -len(Path(one).parts)
