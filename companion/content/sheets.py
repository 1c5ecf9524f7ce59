"""A player's character as a file of its own: a `system`, and the keys that a scenario gives a character."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import yaml

from companion.campaign import shelf
from companion.content import files
from companion.content.files.faults import folded
from companion.content.scenarios import system_of
from companion.engine import codec
from companion.engine.command import Command
from companion.engine.errors import CompanionError, nearest

if TYPE_CHECKING:
    from companion.systems.protocol import System


def exported(campaign: str, name: str) -> str:
    with shelf.reading(campaign) as log:
        sheets, system = log.system.sheets(log.state), log.system.name
    sheet = next((sheet for each, sheet in sheets.items() if each.casefold() == name.strip().casefold()), None)
    if sheet is None:
        raise CompanionError(f"{campaign} has no player's character called {name}.{nearest(name, sheets)}")
    return yaml.safe_dump({"system": system, **codec.dump_briefly(sheet)}, sort_keys=False, allow_unicode=True)


def read(file: Path) -> tuple["System[Any, Any]", Command]:
    """The game that a sheet is for, and the command that adds its character."""
    document = files.read_yaml(file)
    system = system_of(document, "A sheet")
    data = {key: value for key, value in document.data.items() if folded(key) != "system"}
    sheet = document.build(system.sheet, data)
    if not getattr(sheet, "name", ""):
        raise document.fault((), "It needs a `name`.")
    return system, system.enlist(sheet)
