"""Paying for a power, with a burst or with strain."""

from collections.abc import Iterator

from companion.engine.display import Line
from companion.engine.errors import Refusal
from companion.engine.questions import Dice
from companion.systems.cain.mechanics.base import CainCommand, CainEvent, with_character
from companion.systems.cain.mechanics.checks import alive
from companion.systems.cain.mechanics.dice import Pool, bursts_for
from companion.systems.cain.mechanics.harm import StrainTaken
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.sheets import MENTAL
from companion.systems.cain.mechanics.state import Admin, CainState


class UsePower(CainCommand):
    """Pay for a power that needs no roll."""

    who: str
    strain: bool = False

    def decide(self, admin: Admin) -> None:
        pay_burst(admin, alive(admin, self.who), self.strain)


class BurstSpent(CainEvent):
    who: str

    def apply(self, state: CainState) -> CainState:
        return with_character(state, self.who, bursts=state.characters[self.who].bursts - 1)

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        character = state.characters[self.who]
        why = "A burst fuels a power or buys one advantage. Say `with strain` to take strain instead."
        left = f"{character.bursts - 1} left"
        yield Line(f"{character.name} spends a burst ({left}).", why, spoken=f"Spending a burst: {left}.")


def check_affordable(admin: Admin, who: str, pool: Pool, with_strain: bool) -> None:
    if not _needs_real_burst(pool, admin.rules):
        return
    character = admin.state.characters[who]
    if not character.bursts:
        raise Refusal(f"{character.name} has no burst left, and strain cannot buy an extra die. Roll without it.")
    if with_strain and (pool.skill != MENTAL or admin.rules.one_burst_a_roll):
        raise Refusal("Strain cannot buy an extra die. Spend a burst, or roll without it.")


def pay_for_roll(admin: Admin, who: str, pool: Pool, with_strain: bool) -> None:
    """A roll of Mental costs a burst, and so does an extra die."""
    cost = min(1, bursts_for(pool)) if admin.rules.one_burst_a_roll else bursts_for(pool)
    if _needs_real_burst(pool, admin.rules):
        pay_burst(admin, who, with_strain=False)
        cost -= 1
    for _ in range(cost):
        pay_burst(admin, who, with_strain)


def _needs_real_burst(pool: Pool, rules: Rules) -> bool:
    return rules.advantage_needs_burst and "burst" in pool.advantages


def pay_burst(admin: Admin, who: str, with_strain: bool) -> None:
    character = admin.state.characters[who]
    if character.bursts and not with_strain:
        admin.record(BurstSpent(who))
        return
    sides = admin.rules.strain_die
    text = f"{character.name}, roll a d{sides} for strain in place of a burst."
    admin.record(StrainTaken(who, admin.roll(Dice("strain", text, sides=sides, who=character.name)).faces[0], True))
