"""Paying for a power, with a burst or with strain."""

from collections.abc import Iterator

from companion.engine.display import Line
from companion.engine.questions import Dice
from companion.systems.cain.mechanics.base import CainCommand, CainEvent, with_character
from companion.systems.cain.mechanics.checks import alive
from companion.systems.cain.mechanics.harm import StrainTaken
from companion.systems.cain.mechanics.rules import Rules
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
        yield Line(f"{character.name} spends a burst ({character.bursts - 1} left).", why, spoken="")


def pay_burst(admin: Admin, who: str, with_strain: bool) -> None:
    character = admin.state.characters[who]
    if character.bursts and not with_strain:
        admin.record(BurstSpent(who))
        return
    sides = admin.rules.strain_die
    text = f"{character.name}, roll a d{sides} for strain in place of a burst."
    admin.record(StrainTaken(who, admin.roll(Dice("strain", text, sides=sides, who=character.name)).faces[0], True))
