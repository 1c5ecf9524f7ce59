"""The Story Guide's corrections, which set things right without the rules' consequences."""

from collections.abc import Iterator
from typing import Literal

from companion.engine.display import Line
from companion.engine.errors import Refusal, nearest
from companion.engine.names import clean_name
from companion.engine.text import one_line
from companion.systems.solar.mechanics.advances import AbilitySet
from companion.systems.solar.mechanics.attempts import ask_pool, usual_pool
from companion.systems.solar.mechanics.base import GuideCommand, SolarEvent, with_character
from companion.systems.solar.mechanics.gear import gear_account
from companion.systems.solar.mechanics.healing import Healed
from companion.systems.solar.mechanics.keys import XpGained, take_key
from companion.systems.solar.mechanics.pools import PoolSet
from companion.systems.solar.mechanics.rules import Rules
from companion.systems.solar.mechanics.secrets import learn_secret
from companion.systems.solar.mechanics.sheets import INNATE, RANKS, Ability, Pool, Rating
from companion.systems.solar.mechanics.state import Guide, SolarState


class SetAbility(GuideCommand):
    who: str
    ability: str
    rank: int
    pool: Pool | None = None

    def decide(self, guide: Guide) -> None:
        character, name = guide.state[self.who], clean_name(self.ability).lower()
        _within(self.rank, 0, len(RANKS) - 1, "A rank")
        known = character.abilities.get(name)
        if known and name in INNATE.values() and self.pool not in (None, known.pool):
            raise Refusal(f"{name.capitalize()} always belongs to {known.pool}.")
        pool = self.pool or (known.pool if known else usual_pool(guide.state, guide.rules, name))
        guide.record(AbilitySet(self.who, name, Ability(self.rank, pool or ask_pool(guide, character, name))))


class SetPool(GuideCommand):
    who: str
    pool: Pool
    points: int
    full: bool = False
    """The size of the pool, and not only what is left in it."""

    def decide(self, guide: Guide) -> None:
        """A pool that grows or shrinks keeps what was spent from it."""
        character, pool, points = guide.state[self.who], self.pool, _within(self.points, 0, 99, "A pool")
        full = character.full_pools[pool]
        if self.full:
            guide.record(PoolSet(self.who, pool, max(0, character.pools[pool] + points - full), points))
        else:
            guide.record(PoolSet(self.who, pool, points, max(points, full)))


class ClearHarm(GuideCommand):
    who: str
    box: int | None = None

    def decide(self, guide: Guide) -> None:
        character = guide.state[self.who]
        boxes = [box for box in sorted(character.harm) if self.box in (None, box)]
        if not boxes:
            raise Refusal(f"{character.name} has no harm{f' in box {self.box}' if self.box is not None else ''}.")
        guide.record(*(Healed(self.who, box) for box in boxes))


class SetGear(GuideCommand):
    who: str
    kind: Literal["weapon", "armour"]
    name: str
    bonus: int = 1
    """0 takes the item away."""
    against: str = ""

    def decide(self, guide: Guide) -> None:
        """A rating against something new is added to those that the item has."""
        character, against = guide.state[self.who], one_line(self.against)
        gear, name = character.weapons if self.kind == "weapon" else character.armour, clean_name(self.name)
        name = next((each for each in gear if each.casefold() == name.casefold()), name)
        if not _within(self.bonus, 0, 3, "A rating") and name not in gear:
            raise Refusal(f"{character.name} has no {self.kind} called {name}.{nearest(name, gear)}")
        kept = tuple(each for each in gear.get(name, ()) if each.against.casefold() != against.casefold())
        if self.bonus:
            ratings = (*kept, Rating(self.bonus, against))
        elif against:
            ratings = kept
        else:
            ratings = ()
        guide.record(GearSet(self.who, self.kind, name, ratings))


class GearSet(SolarEvent):
    who: str
    kind: Literal["weapon", "armour"]
    name: str
    ratings: tuple[Rating, ...]
    """With none, the item is gone."""

    def apply(self, state: SolarState) -> SolarState:
        shelf = "weapons" if self.kind == "weapon" else "armour"
        gear = {**getattr(state[self.who], shelf), self.name: self.ratings}
        world = state.world
        lost = (each.id for each in world.at(self.who) if each.name == self.name)
        state = state.with_world(world.with_thing(self.name, self.who) if self.ratings else world.without(lost))
        state = state if self.ratings else state.without_weapon(self.who, self.name)
        return with_character(state, self.who, **{shelf: {name: rated for name, rated in gear.items() if rated}})

    def ruling(self, state: SolarState, rules: Rules) -> Iterator[Line]:
        if self.ratings:
            has = f"has the {self.kind} {gear_account(self.name, self.ratings)}"
        else:
            has = f"no longer has {self.name}"
        yield Line(f"{state.name(self.who)} {has}.", "Without the Secret of Imbuement, any rating counts as +1.")


class AwardXp(GuideCommand):
    who: str
    xp: int

    def decide(self, guide: Guide) -> None:
        guide.record(XpGained(self.who, _within(self.xp, -guide.state[self.who].xp, 99, "An award of XP")))


class Grant(GuideCommand):
    """A Secret or a Key that costs no advance."""

    who: str
    kind: Literal["secret", "key"]
    name: str

    def decide(self, guide: Guide) -> None:
        if self.kind == "secret":
            learn_secret(guide, self.who, self.name, cost=0)
        else:
            take_key(guide, self.who, self.name, cost=0)


def _within(number: int, least: int, most: int, what: str) -> int:
    if not least <= number <= most:
        raise Refusal(f"{what} can be {least} to {most}, not {number}.")
    return number
