"""The shape of a Solar System scenario file."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated

from annotated_types import Interval, Len

from companion.engine.beats import Arena
from companion.engine.values import Name, Value
from companion.systems.solar.mechanics.rules import Result, Size
from companion.systems.solar.mechanics.sheets import CharacterSheet, Sentences
from companion.world.scenario import Scenario

Names = Annotated[tuple[Name, ...], Len(1)]


class OpeningContest(Value):
    """A contest that has just been rolled when play begins. The last name of each side is the one who rolled."""

    winners: Names
    losers: Names
    margin: Annotated[int, Interval(ge=0, le=7)] = 1


class SolarScenario(Scenario):
    characters: Mapping[Name, CharacterSheet] = field(default_factory=dict)
    foes: Mapping[Name, CharacterSheet] = field(default_factory=dict)
    people: Size | None = None
    """How many are playing, which is how many gift dice each player has. Left out, the players and a Story Guide."""
    place: str = ""
    """To follow "in" or "at": the salt market."""
    details: tuple[str, ...] = ()
    """Things at hand, as noun phrases: a pair of brass scales."""
    arena: Arena | None = None
    stakes: str = ""
    """What the players want, to follow "to": win back the ferry."""
    opening: Sentences = ()
    endings: Mapping[Result, Sentences] = field(default_factory=dict)
    contest: OpeningContest | None = None
