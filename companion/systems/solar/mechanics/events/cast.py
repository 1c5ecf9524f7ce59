"""Who is in the story, where it stands, and how their sheets change between conflicts."""

from dataclasses import replace
from typing import ClassVar, Literal

from companion.engine.values import Audience, Pronouns
from companion.systems.solar.mechanics.events.base import SolarEvent, with_character, without_contest
from companion.systems.solar.mechanics.sheets import Ability, Character, Key, Pool, Rating, Secret
from companion.systems.solar.mechanics.state import Scene, SolarState


class SceneSet(SolarEvent):
    scene: Scene
    opening: tuple[str, ...] = ()
    """Told as it was written."""
    trouble: str = ""

    def apply(self, state: SolarState) -> SolarState:
        troubles = (*(each for each in state.troubles if each != self.trouble), self.trouble)
        return replace(state, scene=self.scene, contest=None, troubles=troubles if self.trouble else state.troubles)


class PlaceSet(SolarEvent):
    place: str

    def apply(self, state: SolarState) -> SolarState:
        return replace(state, scene=replace(state.scene, place=self.place, details=()))


class PeopleCounted(SolarEvent):
    people: int

    def apply(self, state: SolarState) -> SolarState:
        return replace(state, people=self.people)


class SessionEnded(SolarEvent):
    def apply(self, state: SolarState) -> SolarState:
        cast = {who: replace(each, gifts_given=0, gifts_held=0) for who, each in state.characters.items()}
        return replace(state, characters=cast, contest=None)


class CharacterAdded(SolarEvent):
    character: Character

    def apply(self, state: SolarState) -> SolarState:
        return state.with_character(self.character)


class FoeAdded(CharacterAdded):
    """The sheet holds the foe's temperament and what they will want next, which the players are to find out."""

    audience: ClassVar[Audience] = "gm"


class Arrived(SolarEvent):
    who: tuple[str, ...]
    visiting: bool = False
    """They leave when the scene ends."""

    def apply(self, state: SolarState) -> SolarState:
        return replace(state, scene=replace(state.scene, visitors=self.who)) if self.visiting else state


class Removed(SolarEvent):
    who: str

    def apply(self, state: SolarState) -> SolarState:
        cast = {who: each for who, each in state.characters.items() if who != self.who}
        scene = replace(state.scene, visitors=tuple(who for who in state.scene.visitors if who != self.who))
        return replace(state, characters=cast, contest=None, scene=scene)


class Renamed(SolarEvent):
    who: str
    name: str

    def apply(self, state: SolarState) -> SolarState:
        return with_character(state, self.who, name=self.name)


class PronounsSet(SolarEvent):
    who: str
    pronouns: Pronouns

    def apply(self, state: SolarState) -> SolarState:
        return with_character(state, self.who, pronouns=self.pronouns)


class PoolSet(SolarEvent):
    who: str
    pool: Pool
    points: int
    full: int

    def apply(self, state: SolarState) -> SolarState:
        sheet = state[self.who]
        pools, full_pools = {**sheet.pools, self.pool: self.points}, {**sheet.full_pools, self.pool: self.full}
        return with_character(state, self.who, pools=pools, full_pools=full_pools)


class Refreshed(PoolSet):
    company: str = ""

    def apply(self, state: SolarState) -> SolarState:
        return without_contest(super().apply(state))


class AbilitySet(SolarEvent):
    who: str
    name: str
    ability: Ability

    def apply(self, state: SolarState) -> SolarState:
        return with_character(state, self.who, abilities={**state[self.who].abilities, self.name: self.ability})


class GearSet(SolarEvent):
    who: str
    kind: Literal["weapon", "armour"]
    name: str
    ratings: tuple[Rating, ...]
    """With none, the item is gone."""

    def apply(self, state: SolarState) -> SolarState:
        shelf = "weapons" if self.kind == "weapon" else "armour"
        gear = {**getattr(state[self.who], shelf), self.name: self.ratings}
        return with_character(state, self.who, **{shelf: {name: rated for name, rated in gear.items() if rated}})


class XpGained(SolarEvent):
    who: str
    xp: int
    key: str = ""

    def apply(self, state: SolarState) -> SolarState:
        return with_character(state, self.who, xp=state[self.who].xp + self.xp)


class KeyBoughtOff(XpGained):
    def apply(self, state: SolarState) -> SolarState:
        sheet = state[self.who]
        keys = tuple(key for key in sheet.keys if key.name != self.key)
        return with_character(super().apply(state), self.who, keys=keys, bought_off=(*sheet.bought_off, self.key))


class AdvancesSpent(SolarEvent):
    who: str
    cost: int
    """In advances."""
    held: int
    """How many of those were in hand."""
    xp: int
    """What the rest were bought with."""

    def apply(self, state: SolarState) -> SolarState:
        sheet = state[self.who]
        return with_character(state, self.who, advances=sheet.advances - self.held, xp=sheet.xp - self.xp)


class SecretLearned(SolarEvent):
    who: str
    secret: Secret

    def apply(self, state: SolarState) -> SolarState:
        return with_character(state, self.who, secrets=(*state[self.who].secrets, self.secret))


class KeyTaken(SolarEvent):
    who: str
    key: Key

    def apply(self, state: SolarState) -> SolarState:
        return with_character(state, self.who, keys=(*state[self.who].keys, self.key))


class Transcended(SolarEvent):
    who: str

    def apply(self, state: SolarState) -> SolarState:
        return without_contest(with_character(state, self.who, retired=True, transcendent=False))


class TranscendenceDeclined(SolarEvent):
    who: str

    def apply(self, state: SolarState) -> SolarState:
        return with_character(state, self.who, transcendent=False)
