"""Keeping tables in the data folder: each file's own text, in UTF-8, with a record of any flags that it was given."""

import json
import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from companion.content import files
from companion.content.tables.collection import folder
from companion.content.tables.drafts import Draft
from companion.content.tables.reading import NoTable, read_drafts
from companion.engine.errors import CompanionError, FileError

_ENDINGS = (".csv", ".tsv", ".tab", ".txt", ".md", ".markdown", ".json", ".db", ".yaml", ".yml")


@dataclass
class Outcome:
    """What came of one file in a folder. With no tables and no faults, it held no roll table."""

    kept: Path | None = None
    tables: int = 0
    faults: list[str] = field(default_factory=list)


def read_kept(file: Path) -> list[Draft]:
    try:
        flags = json.loads(_record(file).read_bytes())
    except (OSError, ValueError):
        flags = {}
    drafts = read_drafts(file, header=flags.get("header"))
    for draft in drafts:
        draft.former_file = flags.get("was", "")
    return drafts


def keep(name: Path, text: str, replace: bool, header: bool | None = None, was: str = "") -> Path:
    """Put a checked file in the data folder, whole or not at all. `was` is the name that its own links know it by."""
    target = folder() / name.with_name(name.name.lstrip("."))
    partial = target.with_name(f".{os.getpid()}.importing")
    try:
        if target.exists() and not replace and files.read_text(target) != text:
            raise CompanionError(f"Another {name} has been imported. Add --replace, or give it a --name.")
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            partial.write_bytes(text.encode())
            _record(target).unlink(missing_ok=True)
            if header is not None or was:
                _record(target).write_text(json.dumps({"header": header, "was": was}), encoding="utf-8")
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise FileError(target, f"This cannot be written: {error.strerror}.") from None
    return target


def files_in(top: Path) -> Iterator[Path]:
    """What may hold tables, at any depth. Hidden folders, such as a vault's settings and its bin, are passed over."""

    def refuse(error: OSError) -> None:
        raise FileError(error.filename, f"This folder cannot be read: {error.strerror}.")

    for place, folders, names in os.walk(top, onerror=refuse):
        here = Path(place)
        folders[:] = sorted(
            name for name in folders if name[0] != "." and (here / name).resolve() != folder().resolve()
        )
        found = (here / name for name in sorted(names) if name[0] != "." and name.lower().endswith(_ENDINGS))
        yield from filter(Path.is_file, found)


def import_from_folder(file: Path, name: Path, replace: bool, header: bool | None) -> Outcome:
    """A faulty table is reported, and the others in its file are kept all the same."""
    outcome = Outcome()
    try:
        text = files.read_text(file)
        drafts = read_drafts(file, text, header)
        for draft in drafts if any(draft.sure for draft in drafts) else ():
            try:
                draft.checked()
                outcome.tables += 1
            except FileError as fault:
                outcome.faults.append(str(fault))
        if outcome.tables:
            outcome.kept = keep(name, text, replace, header)
    except NoTable:
        pass
    except CompanionError as fault:
        return Outcome(faults=[str(fault)])
    return outcome


def _record(file: Path) -> Path:
    return file.with_name(f".{file.name}.flags")
