"""Character sheets. The Story Guide's characters have the same sheet as the players'."""

from collections.abc import Iterable, Mapping
from dataclasses import field
from functools import cached_property
from typing import Annotated, Literal

from annotated_types import Interval, Len

from companion.engine.values import Count, Name, Pronouns, Side, Value

Pool = Literal["vigor", "instinct", "reason"]
Kind = Literal["perpendicular", "parallel", "defensive", "supplementary"]
Severity = Literal["bruised", "bloodied", "broken"]
Rank = Annotated[int, Interval(ge=0, le=4)]
Bonus = Annotated[int, Interval(ge=1, le=3)]
Box = Annotated[int, Interval(ge=1, le=6)]

POOLS: tuple[Pool, ...] = ("vigor", "instinct", "reason")
KINDS: tuple[Kind, ...] = ("perpendicular", "parallel", "defensive", "supplementary")
ATTACKS: tuple[Kind, ...] = ("perpendicular", "parallel")
INNATE: Mapping[Pool, str] = {"vigor": "endure", "instinct": "react", "reason": "resist"}
RANKS = ("unskilled", "competent", "adept", "master", "grand master")
LEVELS = ("failure", "marginal", "good", "great", "amazing", "legendary", "ultimate", "transcendent")
LAST_BOX = 6
ENHANCEMENT, SPECIALTY, MIGHTY_BLOW, IMBUEMENT = "Enhancement", "Specialty", "Mighty Blow", "Imbuement"


class Ability(Value):
    rank: Rank
    pool: Pool


class Rating(Value):
    """What a weapon adds to harm, or armour takes off it."""

    bonus: Bonus = 1
    against: str = ""
    """Narrows it to a name, a group, a trait, an ability, a pool, a weapon or a kind of conflict."""


class Effect(Value):
    """What a Secret does for the roll that uses it."""

    dice: Count = 0
    harm: Count = 0
    armour: Count = 0


class Secret(Value):
    name: Name
    subject: str = ""
    """The ability of Enhancement, the field of Specialty, the item of Imbuement."""
    text: str = ""
    cost: Count = 0
    pool: Pool | None = None
    """Where the cost comes from, if not from the pool of the ability that is rolled."""
    effect: Effect = Effect()

    @property
    def title(self) -> str:
        return f"{self.name} ({self.subject})" if self.subject else self.name

    @property
    def in_rolls(self) -> bool:
        """Whether the engine does something with it in a roll, so that to use it alone would be to waste it."""
        return self.effect != Effect() or self.name in (ENHANCEMENT, SPECIALTY, MIGHTY_BLOW, IMBUEMENT)

    def is_called(self, name: str) -> bool:
        return name.casefold() in (self.name.casefold(), self.title.casefold())


class Key(Value):
    name: Name
    text: str = ""
    pays: Annotated[tuple[Count, ...], Len(1, 3)] = (1, 3)
    buyoff: str = ""
    signs: tuple[str, ...] = ()
    """Words in a player's line which suggest that it has been hit."""


Sentences = tuple[str, ...]


class Cues(Value):
    """Sentences for the narrator. `{foe}` is their owner and `{target}` the other party."""

    actions: Mapping[Kind, Sentences | Mapping[Pool, Sentences]] = field(default_factory=dict)
    """The start of an action, with no outcome: for any ability, or by the ability's pool."""
    deals: Mapping[Pool, Mapping[Severity, Sentences]] = field(default_factory=dict)
    takes: Mapping[Pool, Mapping[Severity, Sentences]] = field(default_factory=dict)
    enters: Sentences = ()
    escalates: Sentences = ()
    gives: Sentences = ()
    wins: Sentences = ()

    def for_action(self, kind: Kind, pool: Pool) -> Sentences:
        found = self.actions.get(kind, ())
        return found.get(pool, ()) if isinstance(found, Mapping) else found


class Profile(Value):
    """What a sheet holds both in a file and in play."""

    name: str = ""
    pronouns: Pronouns = "they"
    plural: bool = False
    """The name takes a plural verb."""
    article: bool = False
    """Prose puts "the" before the name."""
    description: str = ""
    nicknames: tuple[Name, ...] = ()
    group: str = ""
    """What several are called together: `guards`."""
    traits: tuple[str, ...] = ()
    """Words that a narrow rating or a Specialty may name: `noble`, `beast`."""
    pools: Mapping[Pool, Count] = field(default_factory=dict)
    full_pools: Mapping[Pool, Count] = field(default_factory=dict)
    """What a refreshed pool holds, where that is more than it holds now."""
    harm: Mapping[Box, Pool] = field(default_factory=dict)
    bought_off: tuple[str, ...] = ()
    xp: Annotated[int, Interval(ge=0)] = 0
    advances: Count = 0
    temperament: str = "steady"
    """How the companion plays them, as the Story Guide."""
    intentions: Sentences = ()
    """What they want from a conflict, mildest first, to follow "to". `{target}` stands for the opponent."""
    cues: Cues = Cues()


class CharacterSheet(Profile):
    """A character or a foe as a file gives one. What is left out comes from the rules."""

    abilities: Mapping[Name, Ability | Rank] = field(default_factory=dict)
    weapons: Mapping[Name, tuple[Rating, ...] | Bonus] = field(default_factory=dict)
    armour: Mapping[Name, tuple[Rating, ...] | Bonus] = field(default_factory=dict)
    secrets: tuple[Secret | Name, ...] = ()
    keys: tuple[Key | Name, ...] = ()


class Character(Profile):
    id: str = ""
    side: Side = "players"
    abilities: Mapping[str, Ability] = field(default_factory=dict)
    """By name, in lower case. The innate three are always there."""
    weapons: Mapping[str, tuple[Rating, ...]] = field(default_factory=dict)
    armour: Mapping[str, tuple[Rating, ...]] = field(default_factory=dict)
    secrets: tuple[Secret, ...] = ()
    keys: tuple[Key, ...] = ()
    gifts_given: int = 0
    """This game session."""
    gifts_held: int = 0
    """Given by others, for this character's next check."""
    transcendent: bool = False
    """Has rolled the highest level, so the player may end their story."""
    retired: bool = False

    @property
    def player(self) -> bool:
        return self.side == "players"

    @cached_property
    def worst_harm(self) -> int:
        return max(self.harm, default=0)

    @property
    def labels(self) -> frozenset[str]:
        """Every word that picks this character out, in lower case."""
        return frozenset(word.casefold() for word in (self.name, self.group, *self.traits) if word)

    def rank(self, ability: str) -> int:
        return self.abilities[ability].rank if ability in self.abilities else 0

    def secret(self, name: str) -> Secret | None:
        return next((secret for secret in self.secrets if secret.is_called(name)), None)

    def weapons_among(self, using: Iterable[str]) -> tuple[str, ...]:
        """Whatever is neither armour nor a Secret will do as a weapon."""
        others = {*self.armour, *(secret.title for secret in self.secrets)} - set(self.weapons)
        return tuple(name for name in using if name not in others)

    def knows(self, name: str, subject: str) -> bool:
        """Whether they have a Secret for this subject, or for any."""
        subjects = ("", subject.casefold())
        return any(each.is_called(name) and each.subject.casefold() in subjects for each in self.secrets)
