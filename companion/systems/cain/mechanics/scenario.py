"""The shape of a CAIN scenario file."""

from collections.abc import Mapping
from dataclasses import field

from companion.engine.values import Count, Name, Value
from companion.systems.cain.mechanics.sheets import CharacterSheet, Foe, Size
from companion.systems.cain.mechanics.state import OpeningConflict
from companion.world.scenario import Scenario


class TagSheet(Value):
    length: Size
    marked: Count = 0


class CainScenario(Scenario):
    characters: Mapping[Name, CharacterSheet] = field(default_factory=dict)
    foes: Mapping[Name, Foe] = field(default_factory=dict)
    tags: Mapping[Name, TagSheet | Size] = field(default_factory=dict)
    tension: Count = 0
    pressure: Count = 0
    place: str = ""
    """To follow "in" or "at": the flooded chapel."""
    details: tuple[str, ...] = ()
    """Things at hand, as noun phrases: a row of floating pews."""
    conflict: OpeningConflict | None = None
