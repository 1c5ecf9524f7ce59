"""What a character is called, and by which pronouns."""

from collections.abc import Iterator

from companion.engine.display import Line
from companion.engine.errors import Refusal
from companion.engine.names import clean_name
from companion.engine.values import Pronouns
from companion.systems.solar.mechanics.base import GuideCommand, SolarCommand, SolarEvent, with_character
from companion.systems.solar.mechanics.rules import Rules
from companion.systems.solar.mechanics.state import Guide, SolarState


class Rename(GuideCommand):
    who: str
    name: str

    def decide(self, guide: Guide) -> None:
        guide.record(Renamed(guide.state[self.who].id, free_name(guide.state, self.name, self.who)))


class Renamed(SolarEvent):
    who: str
    name: str

    def apply(self, state: SolarState) -> SolarState:
        return with_character(state, self.who, name=self.name)

    def ruling(self, state: SolarState, rules: Rules) -> Iterator[Line]:
        yield Line(f"{state.name(self.who)} is now called {self.name}.")


class SetPronouns(SolarCommand):
    who: str
    pronouns: Pronouns

    def decide(self, guide: Guide) -> None:
        guide.record(PronounsSet(self.who, self.pronouns))


class PronounsSet(SolarEvent):
    who: str
    pronouns: Pronouns

    def apply(self, state: SolarState) -> SolarState:
        return with_character(state, self.who, pronouns=self.pronouns)

    def ruling(self, state: SolarState, rules: Rules) -> Iterator[Line]:
        yield Line(f"{state.name(self.who)} is now told as {self.pronouns}.")


def is_taken(state: SolarState, name: str, but_for: str | None = None) -> bool:
    return any(each.name.casefold() == name.casefold() and who != but_for for who, each in state.characters.items())


def free_name(state: SolarState, name: str, but_for: str | None = None) -> str:
    name = clean_name(name)
    if is_taken(state, name, but_for):
        raise Refusal(f"The name {name} is taken. Choose another.")
    return name
