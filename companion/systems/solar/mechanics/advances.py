"""Spending advances, and the pool points and ranks that they buy."""

from collections.abc import Iterator

from companion.engine.display import Line
from companion.engine.errors import Refusal
from companion.engine.names import clean_name
from companion.engine.text import counted
from companion.systems.solar.mechanics.attempts import ask_pool, usual_pool
from companion.systems.solar.mechanics.base import SolarCommand, SolarEvent, with_character
from companion.systems.solar.mechanics.pools import PoolSet
from companion.systems.solar.mechanics.rules import Rules
from companion.systems.solar.mechanics.sheets import RANKS, Ability, Character, Pool
from companion.systems.solar.mechanics.state import Guide, SolarState


class RaisePool(SolarCommand):
    who: str
    pool: Pool

    def decide(self, guide: Guide) -> None:
        character, pool = guide.state.present(self.who), self.pool
        spend_advances(guide, character, 1, "A pool point")
        guide.record(PoolSet(self.who, pool, character.pools[pool] + 1, character.full_pools[pool] + 1))


class RaiseAbility(SolarCommand):
    who: str
    ability: str

    def decide(self, guide: Guide) -> None:
        character, name = guide.state.present(self.who), clean_name(self.ability).lower()
        rank = character.rank(name) + 1
        if rank >= len(RANKS):
            raise Refusal(f"{character.name} is already a {RANKS[-1]} of {name}, and there is no higher rank.")
        spend_advances(guide, character, rank, f"Rank {rank} in {name}")
        pool = (
            character.abilities[name].pool
            if name in character.abilities
            else usual_pool(guide.state, guide.rules, name)
        )
        guide.record(AbilitySet(self.who, name, Ability(rank, pool or ask_pool(guide, character, name))))


class AbilitySet(SolarEvent):
    who: str
    name: str
    ability: Ability

    def apply(self, state: SolarState) -> SolarState:
        return with_character(state, self.who, abilities={**state[self.who].abilities, self.name: self.ability})

    def ruling(self, state: SolarState, rules: Rules) -> Iterator[Line]:
        rank, pool = self.ability.rank, self.ability.pool
        yield Line(f"{state.name(self.who)} has {self.name} {rank}, {RANKS[rank]} ({pool}).")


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

    def ruling(self, state: SolarState, rules: Rules) -> Iterator[Line]:
        price = f" ({self.xp} XP)" if self.xp else ""
        why = "A pool point, a Secret or a Key costs one advance, and a rank costs its new number."
        yield Line(f"{state.name(self.who)} spends {counted(self.cost, 'advance')}{price}.", why)


def advances_of(character: Character, rules: Rules) -> int:
    """Those in hand, and those that their XP would buy."""
    return character.advances + character.xp // rules.xp_an_advance


def spend_advances(guide: Guide, character: Character, cost: int, what: str) -> None:
    """Advances in hand go first, and XP buy the rest."""
    price = guide.rules.xp_an_advance
    if cost > advances_of(character, guide.rules):
        has = f"{counted(character.advances, 'advance')} and {character.xp} XP"
        raise Refusal(
            f"{what} costs {counted(cost, 'advance')}, at {price} XP each, and {character.name} has {has}. "
            "XP come from hitting Keys."
        )
    if cost:
        held = min(cost, character.advances)
        guide.record(AdvancesSpent(character.id, cost, held, (cost - held) * price))
