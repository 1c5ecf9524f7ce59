"""Kit points, scrip, and the gear that they give."""

from collections.abc import Iterator

from companion.engine.display import Line
from companion.engine.errors import Refusal
from companion.engine.names import clean_name
from companion.engine.text import counted
from companion.systems.cain.mechanics.base import CainCommand, CainEvent, with_character
from companion.systems.cain.mechanics.checks import present
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.state import KIT, Admin, CainState


class Produce(CainCommand):
    who: str
    gear: str
    points: int = 1

    def decide(self, admin: Admin) -> None:
        present(admin, self.who)
        if not 1 <= self.points <= 99:
            raise Refusal("Gear costs 1 kit point or more.")
        spend_kit(admin, self.who, self.points, clean_name(self.gear))


class KitSpent(CainEvent):
    who: str
    points: int
    gear: str = ""
    """What it produced, if anything."""
    readied: bool = False

    def apply(self, state: CainState) -> CainState:
        character = state.characters[self.who]
        if self.gear:
            state = state.with_world(state.world.with_thing(self.gear, self.who, origin=KIT))
        readied = self.gear if self.readied else character.readied
        return with_character(state, self.who, kit=character.kit - self.points, readied=readied)

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        left = f"{state.characters[self.who].kit - self.points} left"
        use = f" on {self.gear}" * bool(self.gear) + ", which gives the next roll an advantage" * self.readied
        yield Line(f"{state.name(self.who)} {'spends' if self.gear else 'is down'} {self.points} kit ({left}){use}.")


class Buy(CainCommand):
    who: str
    gear: str
    scrip: int = 1

    def decide(self, admin: Admin) -> None:
        admin.state.check_at_ease("buy gear")
        present(admin, self.who)
        character = admin.state.characters[self.who]
        if not 0 <= self.scrip <= character.scrip:
            raise Refusal(f"{character.name} has {character.scrip} scrip, and so cannot spend {self.scrip}.")
        admin.record(GearBought(self.who, clean_name(self.gear), self.scrip))


class GearBought(CainEvent):
    who: str
    gear: str
    scrip: int

    def apply(self, state: CainState) -> CainState:
        character = state.characters[self.who]
        state = state.with_world(state.world.having(state.world.new("thing", self.gear, at=self.who)))
        return with_character(state, self.who, scrip=character.scrip - self.scrip)

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        yield Line(f"{state.name(self.who)} buys {self.gear} for {self.scrip} scrip.")


def spend_kit(admin: Admin, who: str, points: int, gear: str = "") -> None:
    character = admin.state.characters[who]
    if character.kit < points:
        left = counted(character.kit, "kit point")
        raise Refusal(f"That takes {points}, and {character.name} has {left} left until the next hunt.")
    admin.record(KitSpent(who, points, gear, readied=bool(gear) and admin.rules.kit_advantage))
