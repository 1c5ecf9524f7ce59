"""Checking the files that people write, and describing them to editors."""

from collections.abc import Iterator, Mapping
from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING, Any

from companion import systems
from companion.content import chapters, files, sheets
from companion.content.files.faults import folded
from companion.content.scenarios import Opening, read_scenario
from companion.content.settings import over_defaults
from companion.engine import codec
from companion.engine.codec import Json
from companion.engine.errors import nearest
from companion.engine.text import counted, listed
from companion.narration import slots, styles
from companion.world.outline import Outline

if TYPE_CHECKING:
    from companion.systems.protocol import System

_MOST_SKILLS = 20
_BORROWING = {
    "use": {"type": "string", "description": "A foe's file to start from, beside this one or in rules/."},
    "table": {"type": "string", "description": "A roll table for it to act from, beside this file or imported."},
}


def schema_of(system: "System[Any, Any]", what: str) -> Json:
    schema = codec.schema({"foe": system.foe, "scenario": system.scenario}.get(what, system.chapters.shape))
    if what == "scenario":
        schema["$defs"][system.foe.__name__]["properties"] |= _BORROWING
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}


def checked(file: Path, system_name: str | None) -> list[str]:
    """What a file is, with anything in it that is allowed but may not be meant. Raises FileError at a fault."""
    if file.suffix.lower() == ".toml":
        over_defaults(file)
        return [f"{file} is a sound settings file."]
    if file.suffix.lower() == ".json" and sheets.foundry_export(file):
        system, _, left_out = sheets.imported(file)
        return [f"{file} is a Foundry actor for {system.title}.", *sheets.left_out_lines(left_out)]
    if file.suffix.lower() not in (".yaml", ".yml"):
        from companion.content.tables.reading import read_drafts

        tables = [draft.checked() for draft in read_drafts(file)]
        notes = [f"{each.name}: {note}" for each in tables for note in each.notes]
        verdict = f"{file} holds {listed(f'{each.name} ({each.dice})' for each in tables)}"
        return [f"{verdict}." if notes else f"{verdict}, with no gap or overlap.", *notes]
    document = files.read_yaml(file)
    keys = set(map(folded, document.data)) if isinstance(document.data, Mapping) else set()
    if "system" not in keys and (game := chapters.game_of(keys)):
        return list(chapters.proved(game, document, file))
    if "system" in keys and "name" in keys:
        system, _ = sheets.read(file)
        return [f"{file} is a sound sheet for {system.title}."]
    if "system" in keys or not keys or keys & {"characters", "foes", "world"}:
        opening = read_scenario(file)
        state = opening.set_out().state
        board = opening.system.board(state, opening.rules)
        cast = listed(sheet.name for sheet in board.sheets) or "nobody"
        verdict = f"{file} is a sound scenario for {opening.system.title}, with {cast}."
        if (outline := opening.scenario.world) != Outline():
            verdict += f" Its world has {outline.size}."
        return [verdict, *_odd_slots(document.data), *_odd_skills(opening.system, state)]
    system = systems.find(system_name) if system_name else _likeliest(keys)
    foe = document.build(system.foe)
    if not (name := getattr(foe, "name", "")):
        raise document.fault((), "It needs a `name`.")
    scenario = system.scenario(system=system.name, foes={name: foe})  # type: ignore[call-arg]
    Opening(system, scenario, document).set_out()
    return [f"{file} is a sound foe for {system.title}.", *_odd_slots(document.data)]


def _likeliest(keys: set[str]) -> "System[Any, Any]":
    games = map(systems.find, systems.names())
    return max(games, key=lambda game: len(keys & {folded(field.name) for field in fields(game.foe)}))


def _odd_skills(system: "System[Any, Any]", state: Any) -> Iterator[str]:
    """Where a game lets anything be rolled, a slip of the pen cannot be refused."""
    known = {word.casefold() for word in system.words.hints(state)}
    skills = {approach.skill for entity in state.world for approach in entity.approaches}
    for skill in sorted(skills - known)[:_MOST_SKILLS]:
        hint = nearest(skill, known)
        yield f"An approach rolls {skill}, which is on no sheet.{hint if hint.endswith('?') else ''}"


def _odd_slots(data: Any) -> list[str]:
    odd = sorted({role for text in _texts(data) for role in slots.template(text).roles if role not in styles.ROLES})
    shown = listed(f"{{{role}}}" for role in odd)
    return [
        f"It has {counted(len(odd), 'slot')} that would be read out unfilled: {shown}. Use {{foe}} or {{target}}."
    ] * bool(odd)


def _texts(data: Any) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, Mapping | list):
        for each in data.values() if isinstance(data, Mapping) else data:
            yield from _texts(each)
