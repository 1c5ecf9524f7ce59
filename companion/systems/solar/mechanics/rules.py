"""The shape of rules/solar/rules.yaml."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, field
from typing import Annotated, Literal

from annotated_types import Interval, Len

from companion.engine.beats import Arena
from companion.engine.values import Count, Name, Value
from companion.systems.solar.mechanics.sheets import (
    Bonus,
    Box,
    CharacterSheet,
    Cues,
    Key,
    Kind,
    Pool,
    Rank,
    Secret,
    Sentences,
    Severity,
)
from companion.world.outline import PersonOutline, ThingOutline

Few = Annotated[int, Interval(ge=0, le=12)]
Size = Annotated[int, Interval(ge=1, le=99)]
Share = Annotated[float, Interval(ge=0, le=1)]
Result = Literal["won", "lost", "draw"]


class Temperament(Value):
    """How the companion plays a character of the Story Guide."""

    manner: str
    actions: Mapping[Kind, Count]
    """The weight of each kind of action."""
    wary: Count
    """Added to the weight of defending while bruised, and once more while bloodied."""
    spends: Share
    escalates: Share
    gives_at: Annotated[int, Interval(ge=1, le=7)]
    """Gives once harm reaches this box, unless the opponent is worse off. 7 is never."""


class NewCharacter(Value):
    pool_points: Size
    least_pool: Count
    most_pool: Size
    innate: Annotated[tuple[Rank, ...], Len(3, 3)]
    abilities: tuple[Rank, ...]
    advances: Count


class Calibre(Value):
    """A foe who is made in play."""

    rank: Rank
    pool: Count


class Encounter(Value):
    place: str
    details: Sentences
    arena: Arena
    opening: Sentences
    stakes: str
    _: KW_ONLY
    title: str = ""
    people: Mapping[Name, PersonOutline] = field(default_factory=dict)
    things: Mapping[Name, ThingOutline] = field(default_factory=dict)
    """Who and what else is there, as in a scenario's `world`."""
    endings: Mapping[Result, Sentences] = field(default_factory=dict)
    changes: Mapping[Result, str] = field(default_factory=dict)
    """What is true of the world from then on."""


class Rematch(Encounter):
    """The same foe, on a later day."""

    since: Mapping[Result, str] = field(default_factory=dict)
    """What has become of them, by how the first meeting ended for the players."""
    intentions: tuple[str, ...] = ()
    """What they are after this time, if it is not what their sheet says."""


class Trouble(Encounter):
    """A file in rules/solar/troubles/: a scene that the Story Guide can bring, with someone in it to contest."""

    foe: CharacterSheet
    number: Annotated[int, Interval(ge=1, le=6)] = 1
    keys: Mapping[Name, str] = field(default_factory=dict)
    """The Keys that it aims at, each with a sentence for a character who has it."""
    rematch: Rematch | None = None


class Generic(Value):
    """rules/solar/generic.yaml: what the game offers to a table that has brought nothing of its own."""

    abilities: Mapping[Pool, tuple[Name, ...]]
    secrets: tuple[Secret, ...]
    keys: Annotated[tuple[Key, ...], Len(1)]
    cues: Cues
    troubles: Mapping[Name, Trouble] = field(default_factory=dict)
    """A user's own may be here, as well as in files."""


class Rules(Value):
    late_dice: bool
    opening_bonus: Literal["margin", "level"]
    supplementary: Literal["contested", "parallel"]
    broken: Literal["pool", "all"]
    self_healing: bool
    lone_healing: bool
    troubles_hit_keys: bool
    healing_in_conflict: bool
    shake_out: bool
    group_harm: Literal["winners", "losers"]

    points_a_check: Few
    failed_link_dice: Few
    bloodied_from: Box
    broken_from: Box
    bruise_dice: Few
    bloodied_dice: Few
    broken_cost: Few
    drop_out_at: Box
    plain_rating: Bonus
    least_harm: Few
    specialty_dice: Few
    healing_abilities: Annotated[tuple[Name, ...], Len(1)]

    default_pools: Annotated[Mapping[Pool, Count], Len(3)]
    new_character: NewCharacter
    xp_an_advance: Size
    buyoff_xp: Count
    most_keys: Size
    calibres: Annotated[Mapping[Name, Calibre], Len(1)]
    temperaments: Annotated[Mapping[Name, Temperament], Len(1)]

    generic: Generic

    def severity(self, box: int) -> Severity:
        return "broken" if box >= self.broken_from else "bloodied" if box >= self.bloodied_from else "bruised"

    def usual_pool(self, ability: str) -> Pool | None:
        return next((pool for pool, names in self.generic.abilities.items() if ability in names), None)
