"""What executioners do."""

from dataclasses import replace
from typing import Literal

from companion.engine.values import Value
from companion.systems.cain.mechanics.events.base import (
    CainEvent,
    with_character,
    with_conflict,
    with_scene,
    with_standing,
    with_tag,
    without,
)
from companion.systems.cain.mechanics.sheets import Boon
from companion.systems.cain.mechanics.state import CainState, Guard

Purpose = Literal["act", "set up", "analyze", "flee", "threat"]


class Pool(Value):
    """The dice of a roll and where they come from."""

    skill: str
    points: int
    advantages: tuple[str, ...] = ()
    """A reason for each advantage die that counts."""
    ignored: int = 0
    agony: int = 0
    hard: str = ""
    """Why it is hard, if it is."""
    eased: str = ""
    """Why it is not, if it would have been."""
    risky: bool = False
    safe: str = ""
    """Why it is not risky, if it would have been."""

    @property
    def dice(self) -> int:
        return self.points + len(self.advantages) + self.agony


class Acted(CainEvent):
    """They have had their action for the round, which ends any guard that they kept."""

    who: tuple[str, ...]

    def apply(self, state: CainState) -> CainState:
        if state.scene.guards:
            guards = tuple(guard for guard in state.scene.guards if guard.defender not in self.who)
            state = with_scene(state, guards=guards)
        return with_conflict(state, acted=state.conflict.acted + self.who) if state.conflict else state


class Rolled(CainEvent):
    who: str
    purpose: Purpose
    pool: Pool
    faces: tuple[int, ...]
    """Empty if only the successes were given."""
    needed: int
    successes: int
    subject: str | None = None
    """The tag, foe or ally that it is aimed at."""
    helpers: tuple[str, ...] = ()

    def apply(self, state: CainState) -> CainState:
        if state.session_over:
            state = replace(state, session_over=False)
        if state.characters[self.who].readied in self.pool.advantages:
            state = with_character(state, self.who, readied="")
        if not (state.scene.aftermath or state.scene.set_ups):
            return state
        return with_scene(state, set_ups=without(state.scene.set_ups, self.who), aftermath=False)


class RiskRolled(CainEvent):
    who: str
    face: int


class FateRolled(CainEvent):
    face: int


class Held(CainEvent):
    who: str


class FlightBegan(CainEvent):
    who: str


class Fled(CainEvent):
    who: str

    def apply(self, state: CainState) -> CainState:
        return with_character(state, self.who, status="fled")


class BurstSpent(CainEvent):
    who: str

    def apply(self, state: CainState) -> CainState:
        return with_character(state, self.who, bursts=state.characters[self.who].bursts - 1)


class AgonySpent(CainEvent):
    who: str

    def apply(self, state: CainState) -> CainState:
        return with_character(state, self.who, pathos=0, agony_used=True)


class Slashed(CainEvent):
    tag: str
    by: int
    blocked: int = 0
    """Slashes that a complication took away."""

    def apply(self, state: CainState) -> CainState:
        if state.conflict:
            slashes = state.conflict.slashes
            state = with_conflict(state, slashes={**slashes, self.tag: slashes.get(self.tag, 0) + self.by})
        return with_tag(state, self.tag, marked=state.tags[self.tag].marked + self.by)


class GuardRaised(CainEvent):
    who: str
    ally: str

    def apply(self, state: CainState) -> CainState:
        return with_scene(state, guards=(*state.scene.guards, Guard(self.who, self.ally)))


class SetUpMade(CainEvent):
    who: str
    ally: str
    boon: Boon

    def apply(self, state: CainState) -> CainState:
        return with_scene(state, set_ups={**state.scene.set_ups, self.ally: self.boon})


class FoeRevealed(CainEvent):
    foe: str

    def apply(self, state: CainState) -> CainState:
        return with_standing(state, self.foe, revealed=True)
