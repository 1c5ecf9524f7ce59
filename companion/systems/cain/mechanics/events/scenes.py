"""How conflicts, scenes and the hunt move on."""

from dataclasses import replace

from companion.systems.cain.mechanics.events.base import (
    CainEvent,
    with_conflict,
    with_foe,
    with_scene,
    with_standing,
    with_tag,
)
from companion.systems.cain.mechanics.state import CainState, Conflict, Outcome, Scene


class ConflictStarted(CainEvent):
    conflict: Conflict

    def apply(self, state: CainState) -> CainState:
        quarry = next((foe for foe in self.conflict.foes if state.foes[foe].kind == "anomaly"), state.quarry)
        state = replace(state, conflict=self.conflict, outcome=None, quarry=quarry, off_duty=False)
        return with_scene(state, aftermath=False)


class StakesSet(CainEvent):
    stakes: str
    their_stakes: str

    def apply(self, state: CainState) -> CainState:
        return with_conflict(state, stakes=self.stakes, their_stakes=self.their_stakes)


class PlaceSet(CainEvent):
    place: str
    details: tuple[str, ...] = ()

    def apply(self, state: CainState) -> CainState:
        return with_scene(state, place=self.place, details=self.details)


class FoeJoined(CainEvent):
    foe: str

    def apply(self, state: CainState) -> CainState:
        return with_conflict(state, foes=(*state.conflict.foes, self.foe)) if state.conflict else state


class FoeRetreated(CainEvent):
    foe: str

    def apply(self, state: CainState) -> CainState:
        state = with_standing(state, self.foe, recovering=True)
        return with_conflict(state, retreated=(*state.conflict.retreated, self.foe)) if state.conflict else state


class FoeRecovered(CainEvent):
    """An anomaly heals by a die, or more of a beaten lesser foe arrive."""

    foe: str
    marked: int
    face: int | None = None

    def apply(self, state: CainState) -> CainState:
        return with_tag(with_standing(state, self.foe, recovering=False), self.foe, marked=self.marked)


class ComplicationBit(CainEvent):
    """At a round's end. The stress follows."""

    tag: str


class CountedDown(CainEvent):
    """At no rounds left the complication is spent, and its stress follows."""

    tag: str
    rounds_left: int

    def apply(self, state: CainState) -> CainState:
        tag = state.tags[self.tag]
        marked = tag.marked if self.rounds_left else tag.length
        return with_tag(state, self.tag, rounds_left=self.rounds_left, marked=marked)


class RoundPassed(CainEvent):
    round: int
    """The one that begins."""

    def apply(self, state: CainState) -> CainState:
        return with_conflict(state, round=self.round, acted=(), threats=0)


class ConflictEnded(CainEvent):
    outcome: Outcome
    conceded: bool = False

    def apply(self, state: CainState) -> CainState:
        characters = {
            who: replace(character, status="active") if character.status == "fled" else character
            for who, character in state.characters.items()
        }
        tags = {key: tag for key, tag in state.tags.items() if tag.kind not in ("created", "complication", "exit")}
        scene = Scene(state.scene.place, state.scene.details, aftermath=True)
        return replace(state, characters=characters, tags=tags, scene=scene, conflict=None, outcome=self.outcome)


class ScenePassed(CainEvent):
    place: str = ""

    def apply(self, state: CainState) -> CainState:
        tags = {
            key: tag
            for key, tag in state.tags.items()
            if tag.kind == "foe" or (tag.kind in ("goal", "obstacle") and not tag.full)
        }
        return replace(state, tags=tags, scene=Scene(self.place))


class TensionRose(CainEvent):
    from_risk: bool
    filled: bool

    def apply(self, state: CainState) -> CainState:
        state = replace(state, tension=0 if self.filled else state.tension + 1, move_due=state.move_due or self.filled)
        return with_scene(state, tension_marked=True) if self.from_risk else state


class PressureRose(CainEvent):
    def apply(self, state: CainState) -> CainState:
        return replace(state, pressure=state.pressure + 1)


class CategoryRose(CainEvent):
    foe: str

    def apply(self, state: CainState) -> CainState:
        return with_foe(state, self.foe, category=min(10, state.foes[self.foe].category + 1))


class TagResized(CainEvent):
    tag: str
    length: int

    def apply(self, state: CainState) -> CainState:
        return with_tag(state, self.tag, length=self.length, marked=min(self.length, state.tags[self.tag].marked))


class TraumaDiscovered(CainEvent):
    foe: str
    trauma: str = ""

    def apply(self, state: CainState) -> CainState:
        foe = state.foes[self.foe]
        known, secret = foe.traumas[: foe.traumas_known], foe.traumas[foe.traumas_known :]
        traumas = (*known, *sorted(secret, key=lambda each: each != self.trauma))  # the known ones come first
        return with_foe(state, self.foe, traumas=traumas, traumas_known=foe.traumas_known + 1)


class SessionEnded(CainEvent):
    def apply(self, state: CainState) -> CainState:
        characters = {who: replace(each, agony_used=False, scarred=False) for who, each in state.characters.items()}
        return replace(state, characters=characters, session_over=True)
