"""A player's character as a file of its own: a `system`, and the keys that a scenario gives a character."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import yaml

from companion import systems
from companion.campaign import shelf
from companion.content import files
from companion.content.files.faults import folded, shown
from companion.content.scenarios import system_of
from companion.engine import codec
from companion.engine.command import Command
from companion.engine.errors import CompanionError, nearest
from companion.engine.text import listed

if TYPE_CHECKING:
    from companion.systems.protocol import System


def exported(campaign: str, name: str) -> str:
    with shelf.reading(campaign) as log:
        sheets, system = log.system.sheets(log.state), log.system.name
    sheet = next((sheet for each, sheet in sheets.items() if each.casefold() == name.strip().casefold()), None)
    if sheet is None:
        raise CompanionError(f"{campaign} has no player's character called {name}.{nearest(name, sheets)}")
    return yaml.safe_dump({"system": system, **codec.dump_briefly(sheet)}, sort_keys=False, allow_unicode=True)


def left_out_lines(left_out: Sequence[str]) -> list[str]:
    return ["Left out:", *(f"- {each}" for each in left_out)] if left_out else []


def read(file: Path) -> tuple["System[Any, Any]", Command]:
    """The game that a sheet is for, and the command that adds its character."""
    document = files.read_yaml(file)
    system = system_of(document, "A sheet")
    data = {key: value for key, value in document.data.items() if folded(key) != "system"}
    return system, _enlisting(system, document, data)


def imported(file: Path) -> tuple["System[Any, Any]", Command, Sequence[str]]:
    """As `read`, but the file may also be an actor from Foundry VTT. Last comes what was left out of it."""
    if not (export := foundry_export(file)):
        return *read(file), ()
    readers = {each.name: (each, each.from_foundry) for each in map(systems.find, systems.names()) if each.from_foundry}
    made_by = _made_by(export.data) or next(iter(readers))
    if made_by not in readers:
        games = listed(each.title for each, _ in readers.values())
        raise export.fault((), f"This is from Foundry's system {shown(made_by)}. Only actors of {games} can be read.")
    system, from_foundry = readers[made_by]
    data, left_out = from_foundry(export)
    return system, _enlisting(system, files.Document(file, data), data), left_out


def foundry_export(file: Path) -> files.Document | None:
    """Foundry's `system` holds an actor's numbers, where a sheet's names its game."""
    text = files.read_text(file)
    if not text.lstrip().startswith("{"):
        return None
    try:
        document = files.Document(file, json.loads(text))
    except (ValueError, RecursionError):
        document = files.read_yaml(file)  # it forgives a hand's edits, and names the line of a fault
    return document if isinstance(document.data, Mapping) and isinstance(document.data.get("system"), Mapping) else None


def _made_by(actor: Any) -> str:
    match actor:
        case {"_stats": {"systemId": str(name)}} | {"flags": {"exportSource": {"system": str(name)}}}:
            return name.strip().casefold()
    return ""


def _enlisting(system: "System[Any, Any]", document: files.Document, data: object) -> Command:
    sheet = document.build(system.sheet, data)
    if not getattr(sheet, "name", ""):
        raise document.fault((), "It needs a `name`.")
    return system.enlist(sheet)
