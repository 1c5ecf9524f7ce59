"""What the opposition does, and what blunts it."""

from dataclasses import replace
from typing import Literal

from companion.systems.cain.mechanics.events.base import CainEvent, with_conflict, with_scene, with_standing
from companion.systems.cain.mechanics.sheets import Reaction, ReactionKind
from companion.systems.cain.mechanics.state import Blow, CainState, Guard, Threat

REACTIONS_REMEMBERED = 6


class Reacted(CainEvent):
    """The Admin's pick. Its harm, threat or tag follows in events of their own."""

    foe: str | None
    kind: ReactionKind | Literal["stress", "none"]
    risk: int
    targets: tuple[str, ...] = ()
    reaction: Reaction | None = None
    stress: int = 0
    """Before counters and defences."""
    fury: int = 0
    """How much of the stress a complication added."""

    def apply(self, state: CainState) -> CainState:
        name = self.reaction.name if self.reaction else self.kind
        recent = (*state.scene.recent, name)[-REACTIONS_REMEMBERED:]
        complications = state.scene.complications + (self.kind == "complication")
        if self.kind == "severe" and self.foe:
            state = with_standing(state, self.foe, severe_used=True)
        if self.kind == "threat" and state.conflict:
            state = with_conflict(state, threats=state.conflict.threats + 1)
        return with_scene(state, recent=recent, complications=complications)


class SevereRolled(CainEvent):
    foe: str
    faces: tuple[int, ...]
    conditions_met: int


class Countered(CainEvent):
    who: str
    foe: str
    face: int
    relief: int

    def apply(self, state: CainState) -> CainState:
        return with_standing(state, self.foe, traumas_spent=state.standings[self.foe].traumas_spent + 1)


class Defended(CainEvent):
    who: str
    ally: str
    face: int
    relief: int
    cost: int

    def apply(self, state: CainState) -> CainState:
        spent = Guard(self.who, self.ally)
        return with_scene(state, guards=tuple(guard for guard in state.scene.guards if guard != spent))


class Endured(CainEvent):
    """The solo house rule takes some stress off a reaction."""

    who: str
    relief: int


class ThreatMade(CainEvent):
    blow: Blow

    def apply(self, state: CainState) -> CainState:
        return with_scene(state, threat=Threat(self.blow))


class FlightDelayed(CainEvent):
    """The threat stands between them and the way out."""

    who: tuple[str, ...]

    def apply(self, state: CainState) -> CainState:
        return with_scene(state, threat=state.scene.threat and replace(state.scene.threat, fleeing=self.who))


class ThreatSettled(CainEvent):
    blow: Blow
    landed: bool

    def apply(self, state: CainState) -> CainState:
        return with_scene(state, threat=None)
