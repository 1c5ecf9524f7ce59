"""Changing what somebody or something is called."""

from collections.abc import Iterator, Mapping
from typing import Any, ClassVar

from companion.engine.display import Line
from companion.engine.errors import Refusal
from companion.engine.names import clean_name
from companion.engine.text import bare_name, capitalised
from companion.engine.values import Pronouns
from companion.world.state import Keeper, WorldCommand, WorldEvent, WorldState

_FORMERLY = {"who": "subject"}


class Renamed(WorldEvent):
    formerly: ClassVar[Mapping[str, str]] = _FORMERLY
    subject: str
    name: str

    def apply(self, state: WorldState) -> WorldState:
        return state.renamed(self.subject, self.name)

    def ruling(self, state: WorldState, rules: Any) -> Iterator[Line]:
        yield Line(f"{capitalised(state.name(self.subject))} is now called {self.name}.")


class Rename(WorldCommand):
    formerly: ClassVar[Mapping[str, str]] = _FORMERLY
    gm_only: ClassVar[bool] = True
    subject: str
    name: str

    def decide(self, keeper: Keeper) -> None:
        state: WorldState = keeper.state
        name = clean_name(self.name)
        _check_revealed(state, self.subject)
        state.check_name(name, self.subject)
        other = state.world.called(name, "person", "place")
        if (
            other
            and other.id != self.subject
            and other.audience == "table"
            and bare_name(other.name) == bare_name(name)
        ):
            raise Refusal(f"The name {name} is taken. Choose another.")
        keeper.record(Renamed(self.subject, name))


class PronounsSet(WorldEvent):
    formerly: ClassVar[Mapping[str, str]] = _FORMERLY
    subject: str
    pronouns: Pronouns

    def apply(self, state: WorldState) -> WorldState:
        return state.with_pronouns(self.subject, self.pronouns)

    def ruling(self, state: WorldState, rules: Any) -> Iterator[Line]:
        yield Line(f'{state.name(self.subject)} is "{self.pronouns}" from now on.')


class SetPronouns(WorldCommand):
    formerly: ClassVar[Mapping[str, str]] = _FORMERLY
    subject: str
    pronouns: Pronouns

    def doers(self) -> tuple[str, ...]:
        return (self.subject,)

    def decide(self, keeper: Keeper) -> None:
        entity = keeper.state.world.entities.get(self.subject)
        if not (entity and entity.speaks):
            raise Refusal(f"{capitalised(keeper.state.name(self.subject))} is not somebody, and has no pronouns.")
        _check_revealed(keeper.state, self.subject)
        keeper.record(PronounsSet(self.subject, self.pronouns))


def _check_revealed(state: WorldState, key: str) -> None:
    """The table is told of a new name, so it must know the old one."""
    if (entity := state.world.entities.get(key)) and entity.audience == "gm":
        raise Refusal(f"The table would hear of that. Say `reveal {entity.name}` first.")
