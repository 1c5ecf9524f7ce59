"""What executioners suffer."""

from typing import Literal

from companion.systems.cain.mechanics.events.base import CainEvent, with_character, without
from companion.systems.cain.mechanics.sheets import Affliction
from companion.systems.cain.mechanics.state import CainState

Cause = Literal["reaction", "defending", "complication", "other"]


class StressTaken(CainEvent):
    who: str
    amount: int
    stress: int
    """The track afterwards. If that fills it, an injury follows."""
    cause: Cause = "other"
    nonlethal: bool = False

    def apply(self, state: CainState) -> CainState:
        return with_character(state, self.who, stress=self.stress)


class Injured(CainEvent):
    who: str
    brink: bool
    stress: int = 0
    """What carries over to the new track."""

    def apply(self, state: CainState) -> CainState:
        injuries = state.characters[self.who].injuries + 1
        return with_character(state, self.who, injuries=injuries, stress=self.stress, scarred=True)


class PathosGained(CainEvent):
    who: str
    reason: Literal["failure", "injury", "affliction", "hook"]

    def apply(self, state: CainState) -> CainState:
        return with_character(state, self.who, pathos=state.characters[self.who].pathos + 1)


class Died(CainEvent):
    who: str
    cause: Literal["brink", "overwhelmed", "overflow"]

    def apply(self, state: CainState) -> CainState:
        return with_character(state, self.who, status="dead")


class FateDefied(CainEvent):
    who: str

    def apply(self, state: CainState) -> CainState:
        return with_character(state, self.who, stress=0, injuries=max(0, state.characters[self.who].injuries - 1))


class StrainTaken(CainEvent):
    who: str
    amount: int
    rolled: bool = False
    """It is a die's face, taken in place of a burst."""

    def apply(self, state: CainState) -> CainState:
        return with_character(state, self.who, strain=min(99, state.characters[self.who].strain + self.amount))


class Overflowed(CainEvent):
    who: str
    resisted: bool
    face: int | None = None

    def apply(self, state: CainState) -> CainState:
        if not self.resisted:
            return state
        return with_character(state, self.who, strain=0, strain_marks=state.characters[self.who].strain_marks + 1)


class Afflicted(CainEvent):
    who: str
    affliction: Affliction

    def apply(self, state: CainState) -> CainState:
        afflictions = (*state.characters[self.who].afflictions, self.affliction)
        return with_character(state, self.who, afflictions=afflictions, scarred=True)


class HookMarked(CainEvent):
    """A new hook has no marks."""

    who: str
    name: str
    marked: int
    full: bool = False

    def apply(self, state: CainState) -> CainState:
        return with_character(state, self.who, hooks={**state.characters[self.who].hooks, self.name: self.marked})


class HookSprung(CainEvent):
    who: str
    name: str

    def apply(self, state: CainState) -> CainState:
        return with_character(state, self.who, hooks=without(state.characters[self.who].hooks, self.name))


class Cured(CainEvent):
    who: str
    name: str

    def apply(self, state: CainState) -> CainState:
        character = state.characters[self.who]
        afflictions = tuple(each for each in character.afflictions if each.name != self.name)
        return with_character(state, self.who, afflictions=afflictions, hooks=without(character.hooks, self.name))
