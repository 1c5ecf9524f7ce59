"""Executioners, foes with their reaction tables, and tags."""

from collections.abc import Mapping
from dataclasses import field
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal

from annotated_types import Interval, Len

from companion.engine.values import Count, Name, Pronouns, Value

if TYPE_CHECKING:
    from companion.systems.cain.mechanics.rules import Rules

MENTAL = "mental"

Face = Annotated[int, Interval(ge=1, le=6)]
Size = Annotated[int, Interval(ge=1, le=99)]
Few = Annotated[int, Interval(ge=0, le=12)]
Status = Literal["active", "fled", "dead"]
Boon = Literal["advantage", "not hard", "not risky"]
ReactionKind = Literal["attack", "threat", "complication", "severe"]
Trouble = Literal["hard", "stress", "shield", "fury", "countdown", "scene"]
"""What a complication does: rolls are hard; stress at each round's end; the foe takes fewer slashes; it deals more
stress; time runs down; or the scene changes."""
TagKind = Literal["foe", "goal", "their goal", "obstacle", "exit", "created", "complication"]
Category = Annotated[int, Interval(ge=0, le=10)]


class Affliction(Value):
    name: Name
    hard: tuple[str, ...] = ()
    """The skills whose rolls it makes hard."""


PowerEffect = Literal["story", "advantage", "not hard", "not risky", "attack", "slash", "heal"]


class Power(Value):
    name: Name
    text: str = ""
    cost: Few = 1
    """In bursts."""
    effect: PowerEffect = "story"
    amount: Few = 1
    """The advantages of an attack with Mental, the slashes that need no roll, or the stress that is healed."""


class Ware(Value):
    """Something from the stores. What it does is a house rule."""

    name: Name
    scrip: Count
    text: str = ""
    effect: Literal["tool", "burst", "kit", "armour", "calm", "tip", "comfort"] = "comfort"
    """An advantage with `skill` at a lead; one more burst or kit point a hunt; one more stress; less strain, at once;
    the next hunt's first clue; or only a pleasure."""
    skill: str = ""


class Profile(Value):
    """What an executioner's sheet holds both in a file and in play."""

    name: str = ""
    pronouns: Pronouns = "they"
    description: str = ""
    nicknames: tuple[Name, ...] = ()
    gear: tuple[str, ...] = ()
    category: Category = 1
    skills: Mapping[str, Few] = field(default_factory=dict)
    stress: Count = 0
    injuries: Count = 0
    pathos: Count = 0
    strain: Count = 0
    strain_marks: Count = 0
    afflictions: tuple[Affliction, ...] = ()
    hooks: Mapping[Name, Count] = field(default_factory=dict)
    agenda: str = ""
    """What they try to do on every hunt, to follow "to"."""
    bold_agenda: str = ""
    """The harder thing that their agenda asks."""
    defiance: str = ""
    powers: tuple[Power, ...] = ()
    abilities: tuple[str, ...] = ()
    xp: Count = 0
    scrip: Count = 0
    hunts_survived: Count = 0
    max_injuries: Size | None = None
    """The injuries that bring the brink of death. Left out, the rules say."""
    max_strain: Size | None = None
    """The strain that overflows. Left out, the rules say."""
    bonds: Mapping[Name, str] = field(default_factory=dict)
    marks: Mapping[Name, str] = field(default_factory=dict)
    """What each strain mark gives, by its name. `strain_marks` is how many count against resisting."""
    wares: tuple[Ware, ...] = ()


class CharacterSheet(Profile):
    """An executioner as a file gives one. What is left out comes from the rules."""

    bursts: Count | None = None
    kit: Count | None = None
    max_stress: Size | None = None
    """With no injuries."""


class Character(Profile):
    """In play, its description and its gear are the world's."""

    __pydantic_config__: ClassVar[dict[str, Any]] = {**Value.__pydantic_config__, "extra": "ignore"}
    """Format 1 also stored `produced`, which the world holds."""

    bursts: int = 0
    stress_track: int = 0
    """Maximum stress with no injuries."""
    agony_used: bool = False
    kit: int = 0
    readied: str = ""
    """Gear just produced, which helps their next roll."""
    scarred: bool = False
    """They have taken an injury or an affliction this game session."""
    status: Status = "active"
    own_track: bool = False
    """`stress_track` is the sheet's own, and goes with it to another campaign."""

    @property
    def max_stress(self) -> int:
        return max(1, self.stress_track - self.injuries)

    def brink(self, rules: "Rules") -> int:
        """The injuries that bring the brink of death."""
        return self.max_injuries or rules.brink_injuries

    def on_the_brink(self, rules: "Rules") -> bool:
        return self.injuries >= self.brink(rules)

    def strain_cap(self, rules: "Rules") -> int:
        """The strain that overflows."""
        return self.max_strain or rules.overflow_strain

    def skill(self, name: str) -> int:
        return (self.category + 1) // 2 if name == MENTAL else self.skills.get(name, 0)


class Effect(Value):
    """What a reaction does beyond its kind, or in place of the usual."""

    stress: Count | None = None
    """In place of what the risk die gives. For a countdown, what everyone takes when it runs out."""
    nonlethal: bool = False
    injury: bool = False
    strain: Count = 0
    hook: str = ""
    affliction: str = ""
    hard: tuple[str, ...] = ()
    """The skills that the affliction or the complication makes hard. For a complication, none means all."""
    complication: Trouble = "scene"
    rounds: Size | None = None
    """How long a countdown runs."""


class Reaction(Value):
    """A row of a reaction table. A complication's tag takes the row's name."""

    name: Name
    kind: ReactionKind | Literal["ask"] = "attack"
    """With `ask`, the Admin says which it is when it is first picked."""
    faces: Annotated[tuple[Face, ...], Len(1)] = (1, 2, 3, 4, 5, 6)
    weight: Annotated[int, Interval(ge=1, le=1000)] = 1
    effect: Effect = Effect()
    """For a severe attack, what any die that shows 1 adds."""
    cues: tuple[str, ...] = ()
    """The attack striking, the threat looming, the complication arriving."""
    lands: tuple[str, ...] = ()
    """Cues for a threat that lands, or a complication that bites."""
    ends: tuple[str, ...] = ()
    """Cues for a threat that is stopped, or a complication that is cleared."""
    conditions: tuple[str, ...] = ()
    """For a severe attack: each that the party meets takes away a die."""


class FoeCues(Value):
    enters: tuple[str, ...] = ()
    hit: tuple[str, ...] = ()
    missed: tuple[str, ...] = ()
    faltering: tuple[str, ...] = ()
    """Its tag is more than half full."""
    defeated: tuple[str, ...] = ()
    retreats: tuple[str, ...] = ()
    triumphs: tuple[str, ...] = ()


class Foe(Value):
    name: str = ""
    kind: Literal["lesser", "anomaly"] = "lesser"
    size: Literal["one", "group", "horde"] = "one"
    category: Category = 1
    in_palace: bool = False
    pronouns: Pronouns | None = None
    """Left out, a group is "they" and anything else "it"."""
    article: str | None = None
    """What goes before the name in a sentence: "the", or "" for a personal name. Left out, the narrator guesses."""
    description: str = ""
    nicknames: tuple[Name, ...] = ()
    wants: str = ""
    """Secret until revealed, like the reactions and the traumas that are not yet known."""
    traumas: tuple[str, ...] = ()
    traumas_known: Few = 0
    marked: Count = 0
    """The slashes that its tag starts with."""
    cues: FoeCues = FoeCues()
    reactions: tuple[Reaction, ...] = ()


class Standing(Value):
    """What has happened to a foe during the hunt."""

    traumas_spent: int = 0
    severe_used: bool = False
    revealed: bool = False
    recovering: bool = False
    """It has retreated and not yet healed."""


class Tag(Value):
    """A foe's tag has the foe's id."""

    name: str
    length: int
    marked: int = 0
    kind: TagKind = "obstacle"
    boon: Boon | None = None
    """What a created tag grants once it is full."""
    reaction: Reaction | None = None
    """The row that made a complication."""
    foe: str | None = None
    """Whose complication it is."""
    rounds_left: int | None = None

    @property
    def full(self) -> bool:
        return self.marked >= self.length

    @property
    def trouble(self) -> Trouble | None:
        return self.reaction.effect.complication if self.reaction and not self.full else None
