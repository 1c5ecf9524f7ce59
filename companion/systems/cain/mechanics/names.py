"""What characters, foes and tags are called."""

from collections.abc import Iterator

from companion.engine.display import Line
from companion.engine.errors import Refusal
from companion.engine.names import clean_name
from companion.engine.values import Pronouns
from companion.systems.cain.mechanics.base import (
    AdminCommand,
    CainCommand,
    CainEvent,
    with_character,
    with_foe,
    with_tag,
)
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.state import EXECUTION, Admin, CainState


class Rename(AdminCommand):
    subject: str
    name: str

    def decide(self, admin: Admin) -> None:
        admin.record(Renamed(self.subject, free_name(admin.state, self.name, self.subject)))


class Renamed(CainEvent):
    subject: str
    name: str

    def apply(self, state: CainState) -> CainState:
        if self.subject in state.characters:
            return with_character(state, self.subject, name=self.name)
        if self.subject in state.foes:
            state = with_foe(state, self.subject, name=self.name)
        return with_tag(state, self.subject, name=self.name)

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        yield Line(f"{state.name(self.subject)} is now called {self.name}.")


class SetPronouns(CainCommand):
    subject: str
    pronouns: Pronouns

    def decide(self, admin: Admin) -> None:
        if self.subject not in (*admin.state.characters, *admin.state.foes):
            raise Refusal(f"{admin.state.name(self.subject)} is a tag. Only characters and foes have pronouns.")
        admin.record(PronounsSet(self.subject, self.pronouns))


class PronounsSet(CainEvent):
    subject: str
    pronouns: Pronouns

    def apply(self, state: CainState) -> CainState:
        change = with_character if self.subject in state.characters else with_foe
        return change(state, self.subject, pronouns=self.pronouns)

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        yield Line(f'{state.name(self.subject)} is "{self.pronouns}" from now on.')


def free_name(state: CainState, name: str, but_for: str | None = None) -> str:
    """A name must tell its owner from everything else that can be named in a command."""
    name = clean_name(name)
    if name.casefold() == EXECUTION.casefold():
        raise Refusal(f"{EXECUTION} is the name of the anomaly's tag. Choose another.")
    if any(state.name(key).casefold() == name.casefold() for key in state.ids if key != but_for):
        raise Refusal(f"The name {name} is taken. Choose another.")
    return name


def spare_name(state: CainState, name: str) -> str:
    """The name, with a number after it if it is taken."""
    taken = {state.name(key).casefold() for key in state.ids} | {EXECUTION.casefold()}
    names = (name if number == 1 else f"{name[:76]} {number}" for number in range(1, len(taken) + 2))
    return next(name for name in names if name.casefold() not in taken)
