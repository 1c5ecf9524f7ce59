"""The shape of a CAIN scenario file."""

from collections.abc import Mapping
from dataclasses import field

from companion.engine.scenario import Scenario
from companion.engine.values import Count, Name, Value
from companion.systems.cain.mechanics.sheets import CharacterSheet, Foe, Size
from companion.systems.cain.mechanics.state import ConflictKind, Result


class TagSheet(Value):
    length: Size
    marked: Count = 0


class OpeningConflict(Value):
    """A conflict that is under way when play begins."""

    kind: ConflictKind | None = None
    against: tuple[Name, ...] | None = None
    """Left out, every foe."""
    goals: Mapping[Name, Size] = field(default_factory=dict)
    limit: Size | None = None
    opening: tuple[str, ...] = ()
    """Sentences that set the scene."""
    endings: Mapping[Result, tuple[str, ...]] = field(default_factory=dict)
    stakes: str = ""
    """What the executioners want, to follow "to": get the pumps running."""
    their_stakes: str = ""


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
