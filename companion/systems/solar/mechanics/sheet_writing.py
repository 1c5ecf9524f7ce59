"""Making and changing a character on a sheet, all at once."""

from collections.abc import Mapping
from typing import ClassVar

from companion.engine.errors import Refusal
from companion.engine.names import clean_name
from companion.engine.text import listed, one_line
from companion.engine.values import Pronouns
from companion.systems.solar.mechanics.attempts import ask_pool, usual_pool
from companion.systems.solar.mechanics.base import SolarCommand
from companion.systems.solar.mechanics.cast import bring_in
from companion.systems.solar.mechanics.corrections import SetAbility, SetPool
from companion.systems.solar.mechanics.keys import take_key
from companion.systems.solar.mechanics.rules import Rules
from companion.systems.solar.mechanics.secrets import learn_secret
from companion.systems.solar.mechanics.sheets import INNATE, Ability, Character, CharacterSheet, Pool
from companion.systems.solar.mechanics.state import Guide, SolarState
from companion.world.profiles import rewrite


class FillInSheet(SolarCommand):
    """A new character, by the rules. A GM can then change any number."""

    communal: ClassVar[bool] = True
    personal: ClassVar[bool] = True
    name: str
    pronouns: Pronouns
    description: str
    pools: Mapping[Pool, int]
    innate: tuple[str, ...]
    abilities: tuple[str, ...]
    """Each in the order of the ranks that the rules give a new character."""
    secret: str
    key: str

    def decide(self, guide: Guide) -> None:
        new, points = guide.rules.new_character, list(self.pools.values())
        if sum(points) != new.pool_points:
            raise Refusal(f"The pools come to {sum(points)} points, and a new character has {new.pool_points}.")
        if not all(new.least_pool <= each <= new.most_pool for each in points):
            raise Refusal(f"A new character's pools are {new.least_pool} to {new.most_pool} each.")
        if sorted(self.innate) != sorted(INNATE.values()):
            raise Refusal(f"Give each of {listed(INNATE.values())} one rank.")
        names = [clean_name(each).lower() for each in self.abilities if each.strip()]
        if len({*names, *self.innate}) != len(new.abilities) + len(self.innate):
            raise Refusal(f"Name {len(new.abilities)} different abilities, besides the innate ones.")
        abilities: dict[str, Ability | int] = dict(zip(self.innate, new.innate, strict=True))
        for name, rank in zip(names, new.abilities, strict=False):
            pool = usual_pool(guide.state, guide.rules, name) or ask_pool(guide, Character(self.name), name)
            abilities[name] = Ability(rank, pool)
        sheet = CharacterSheet(
            self.name,
            self.pronouns,
            description=one_line(self.description),
            pools=self.pools,
            advances=new.advances,
            abilities=abilities,
        )
        (who,) = bring_in(guide, sheet, "players")
        learn_secret(guide, who, self.secret, cost=0)
        take_key(guide, who, self.key, cost=0)


class EditSheet(SolarCommand):
    who: str
    name: str
    pronouns: Pronouns
    description: str
    pools: Mapping[Pool, int]
    ranks: Mapping[str, int]
    """Only the pools and the abilities that are to change."""
    learned: str = ""
    """A new ability, which starts at rank 1."""

    def is_gm_call(self, state: SolarState, rules: Rules) -> bool:
        return bool(self.pools or self.ranks or self.learned)

    def decide(self, guide: Guide) -> None:
        before = guide.state
        rewrite(guide, self.who, self.name, self.pronouns, self.description)
        for pool, points in self.pools.items():
            SetPool(self.who, pool, points, full=True).decide(guide)
        for ability, rank in self.ranks.items():
            SetAbility(self.who, ability, rank).decide(guide)
        if self.learned.strip():
            if clean_name(self.learned).lower() in guide.state[self.who].abilities:
                raise Refusal(f"{guide.state.name(self.who)} already has {self.learned.strip()}.")
            SetAbility(self.who, self.learned, 1).decide(guide)
        if guide.state is before:
            raise Refusal("Nothing on the sheet has been changed.")
