"""The tables that a user has brought in: their own files, kept as they are in the data folder."""

import os
import re
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from pathlib import Path

from companion.content import folders
from companion.content.tables.drafts import Draft
from companion.content.tables.reading import read_drafts
from companion.content.tables.spans import DICE
from companion.content.tables.values import Table
from companion.engine.errors import CompanionError, FileError, Refusal, nearest
from companion.engine.text import fresh_id, listed, one_line


def folder() -> Path:
    return folders.home() / "tables"


class Collection:
    """Tables by name. One with a fault is in nobody's way until it is asked for."""

    def __init__(self, at_hand: Sequence[Draft] = ()) -> None:
        """The tables `at_hand` come before those in the data folder."""
        self.at_hand = list(at_hand)
        self._checked: dict[int, Table] = {}
        self._homes: dict[int, object] = {}
        self.unreadable: dict[Path, FileError] = {}

    @cached_property
    def kept(self) -> list[Draft]:
        drafts: list[Draft] = []
        for file in sorted(folder().rglob("*")):
            if file.is_file() and not any(part.startswith(".") for part in file.relative_to(folder()).parts):
                try:
                    drafts += _read(file, file.stat().st_mtime_ns, file.stat().st_size)
                except FileError as fault:
                    self.unreadable[file] = fault
        return drafts

    def named(self, name: str) -> Table:
        """The table that a person means: by its name, its file's name, or words that only its name has."""
        found = _called(name, self.at_hand) or _called(name, self.kept)
        everything = [*self.at_hand, *self.kept]
        words = set(_key(name).split("-"))
        found = found or [draft for draft in everything if words <= set(_key(draft.title).split("-"))]
        if len(found) == 1:
            return self.checked(found[0])
        if found:
            names = [f"`{Path(str(draft.source)).stem} {draft.title}`" for draft in found[:8]]
            raise Refusal(f"{one_line(name)[:80]} could be {listed(names, 'or')}. Say which.")
        if fault := next((fault for file, fault in self.unreadable.items() if _key(file.stem) == _key(name)), None):
            raise Refusal(str(fault))
        hint = nearest(name, (draft.title for draft in everything)) or " Bring one in with `companion table import`."
        raise Refusal(f"There is no table called {one_line(name)[:80]}.{hint}")

    def find(self, name: str, caller: Table) -> Table | None:
        """The table that a row calls. One in the caller's own file comes first."""
        found = _called(name, self.at_hand) or _called(name, self.kept)
        found.sort(key=lambda draft: draft.source != self._homes.get(id(caller)))
        return self.checked(found[0]) if found else None

    def checked(self, draft: Draft) -> Table:
        if id(draft) not in self._checked:
            try:
                table = self._checked[id(draft)] = draft.checked()
            except FileError as fault:
                raise Refusal(str(fault)) from None
            self._homes[id(table)] = draft.source
        return self._checked[id(draft)]


def is_file(path: Path | str) -> bool:
    """Whether a file is meant, be it there or not."""
    named_like_one = re.search(r"\.(?:csv|tsv|txt|md|json|ya?ml|xlsx?|ods|pdf|docx?)$", str(path), re.IGNORECASE)
    return bool(named_like_one) or os.path.isfile(path)  # noqa: PTH113 - Path's own raises for a name that is too long


def table_at(reference: str, beside: Path, name: str = "") -> tuple[Table, Collection]:
    """A file's table (`name` picks one of several), or else an imported one. With it, what its rows may call."""
    path = beside / reference
    if not is_file(path):
        collection = Collection()
        return collection.named(f"{reference} {name}".strip()), collection
    drafts = read_drafts(path)
    collection = Collection(drafts)
    if name:
        return collection.named(name), collection
    if len(drafts) > 1:
        titles = listed([draft.title for draft in drafts[:12]] + ["more"] * (len(drafts) > 12))
        raise Refusal(f"{path.name} holds several tables: {titles}. Name one after it.")
    return collection.checked(drafts[0]), collection


def keep(file_name: str, content: bytes, replace: bool) -> Path:
    """Put a checked file in the data folder, whole or not at all."""
    target = folder() / file_name.lstrip(".")
    partial = target.with_name(f".{os.getpid()}.importing")
    try:
        if target.exists() and not replace and target.read_bytes() != content:
            raise CompanionError(f"Another {target.name} has been imported. Add --replace, or give it a --name.")
        folder().mkdir(parents=True, exist_ok=True)
        try:
            partial.write_bytes(content)
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise FileError(target, f"This cannot be written: {error.strerror}.") from None
    return target


@lru_cache(maxsize=256)
def _read(file: Path, modified: int, size: int) -> list[Draft]:
    """`modified` and `size` are only part of the cache's key."""
    return read_drafts(file)


def _called(name: str, drafts: Iterable[Draft]) -> list[Draft]:
    """By title, or else by id, or else by file, alone or before the title."""
    wanted = _key(name)
    matches: dict[int, list[Draft]] = {}
    for draft in drafts:
        stem, title = Path(str(draft.source)).stem, draft.title
        ways = ((title,), draft.ids, (stem, f"{stem} {title}"))
        if (rank := next((at for at, names in enumerate(ways) if wanted in map(_key, names)), None)) is not None:
            matches.setdefault(rank, []).append(draft)
    return matches[min(matches)] if matches else []


@lru_cache(maxsize=4096)
def _key(name: str) -> str:
    """`The Weather table (d6)` is `weather`."""
    bare = re.sub(r"^the-|-table$", "", fresh_id(DICE.sub("", name[:300]), ()))
    return fresh_id(name, ()) if bare == "unnamed" else bare
