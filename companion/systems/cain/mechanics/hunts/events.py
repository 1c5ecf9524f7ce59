"""What happens in a hunt and a career. Each event holds a copy of the words that were drawn for it."""

from dataclasses import replace
from typing import Any, ClassVar, Literal

from companion.engine.values import Audience
from companion.systems.cain.mechanics.events.base import CainEvent, with_character, with_foe, with_scene, with_standing
from companion.systems.cain.mechanics.events.cast import Removed
from companion.systems.cain.mechanics.leads import Hunt, Record
from companion.systems.cain.mechanics.sheets import Power
from companion.systems.cain.mechanics.state import CainState, Scene


class HuntEvent(CainEvent):
    pass


def with_hunt(state: CainState, **changes: Any) -> CainState:
    return replace(state, hunt=replace(state.hunt, **changes)) if state.hunt else state


def with_lead(state: CainState, lead: str, **changes: Any) -> CainState:
    assert state.hunt
    return with_hunt(state, leads={**state.hunt.leads, lead: replace(state.hunt.leads[lead], **changes)})


def _noted(state: CainState, *texts: str) -> CainState:
    return with_hunt(state, told=(*state.hunt.told, *texts)) if state.hunt else state


def _cleared(state: CainState, gone: tuple[str, ...]) -> CainState:
    for subject in gone:
        state = Removed(subject).apply(state)
    return replace(state, tension=0, pressure=0, move_due=False, scene=Scene(), hunt=None, session_over=False)


class HuntBegan(HuntEvent):
    bursts: int
    kit: int
    gone: tuple[str, ...] = ()
    """The dead, and what was left on the table."""
    title: str = ""
    briefing: str = ""

    def apply(self, state: CainState) -> CainState:
        state = replace(_cleared(state, self.gone), off_duty=False, outcome=None)
        for who, character in state.characters.items():
            gear = tuple(each for each in character.gear if each not in character.produced)
            state = with_character(state, who, stress=0, injuries=0, hooks={}, afflictions=(), bursts=self.bursts)
            state = with_character(state, who, kit=self.kit, gear=gear, produced=(), readied="")
        for foe in state.foes:
            state = with_standing(state, foe, severe_used=False, traumas_spent=0)
        return state


class HuntPrepared(HuntEvent):
    audience: ClassVar[Audience] = "gm"
    hunt: Hunt

    def apply(self, state: CainState) -> CainState:
        return replace(state, hunt=self.hunt, quarry=self.hunt.foe)


class LeadOpened(HuntEvent):
    lead: str
    name: str
    why: str
    text: str = ""

    def apply(self, state: CainState) -> CainState:
        return with_lead(state, self.lead, status="open")


class LeadVisited(HuntEvent):
    lead: str
    text: str
    """Empty after the first time."""

    def apply(self, state: CainState) -> CainState:
        assert state.hunt
        lead = state.hunt.leads[self.lead]
        state = with_foe(state, state.hunt.foe, in_palace=lead.kind == "palace")
        state = with_scene(state, place=lead.where or lead.name, details=lead.details)
        return with_hunt(with_lead(state, self.lead, visited=True), at=self.lead)


class LeadTried(HuntEvent):
    """The roll follows."""

    who: str
    lead: str
    skill: str


class SetbackSuffered(HuntEvent):
    """Its cost follows."""

    lead: str
    text: str

    def apply(self, state: CainState) -> CainState:
        assert state.hunt
        return with_lead(_noted(state, self.text), self.lead, failures=state.hunt.leads[self.lead].failures + 1)


class WantMet(HuntEvent):
    who: str
    lead: str
    text: str


class ClueFound(HuntEvent):
    lead: str
    text: str

    def apply(self, state: CainState) -> CainState:
        return replace(with_lead(state, self.lead, status="solved"), session_over=False)


class TruthSeen(HuntEvent):
    """Two clues have come together. The trauma's discovery follows."""

    text: str


class KeepsakeFound(HuntEvent):
    name: str

    def apply(self, state: CainState) -> CainState:
        return with_hunt(state, keepsakes=(*state.hunt.keepsakes, self.name)) if state.hunt else state


class AdminMoved(HuntEvent):
    """What it costs follows. With no name, the move was the GM's own or a fight that had begun anyway."""

    name: str = ""
    text: str = ""

    def apply(self, state: CainState) -> CainState:
        return replace(_noted(state, self.name, self.text), move_due=False)


class MovesSuggested(HuntEvent):
    audience: ClassVar[Audience] = "gm"
    moves: tuple[str, ...]


class LeadObstructed(HuntEvent):
    lead: str
    obstacle: str

    def apply(self, state: CainState) -> CainState:
        return with_lead(state, self.lead, obstacle=self.obstacle)


class HookCameDue(HuntEvent):
    who: str
    name: str
    text: str

    def apply(self, state: CainState) -> CainState:
        hooks = {name: marked for name, marked in state.characters[self.who].hooks.items() if name != self.name}
        return with_character(state, self.who, hooks=hooks)


class PalaceLeft(HuntEvent):
    """The anomaly heals as it does after a retreat."""

    def apply(self, state: CainState) -> CainState:
        assert state.hunt
        state = with_foe(with_standing(state, state.hunt.foe, recovering=True), state.hunt.foe, in_palace=False)
        return with_hunt(with_scene(state, place="", details=()), at=None)


class RestBegan(HuntEvent):
    text: str


class Rested(HuntEvent):
    who: str
    face: int
    use: Literal["stress", "bursts", "hook", "nothing"]
    amount: int
    hook: str = ""

    def apply(self, state: CainState) -> CainState:
        character = state.characters[self.who]
        if self.use == "hook":
            hooks = {**character.hooks, self.hook: character.hooks[self.hook] - self.amount}
            return with_character(state, self.who, hooks=hooks)
        if self.use == "bursts":
            return with_character(state, self.who, bursts=character.bursts + self.amount)
        return with_character(state, self.who, stress=character.stress - self.amount)


class KitSpent(HuntEvent):
    who: str
    points: int
    gear: str = ""
    """What it produced, if anything."""
    readied: bool = False

    def apply(self, state: CainState) -> CainState:
        character = state.characters[self.who]
        if self.gear and self.gear not in character.gear:
            state = with_character(
                state, self.who, gear=(*character.gear, self.gear), produced=(*character.produced, self.gear)
            )
        readied = self.gear if self.readied else character.readied
        return with_character(state, self.who, kit=character.kit - self.points, readied=readied)


class GearBought(HuntEvent):
    who: str
    gear: str
    scrip: int

    def apply(self, state: CainState) -> CainState:
        character = state.characters[self.who]
        return with_character(state, self.who, gear=(*character.gear, self.gear), scrip=character.scrip - self.scrip)


class PowerLearned(HuntEvent):
    """It takes the place of any power of the same name."""

    who: str
    power: Power

    def apply(self, state: CainState) -> CainState:
        others = (each for each in state.characters[self.who].powers if each.name.lower() != self.power.name.lower())
        return with_character(state, self.who, powers=(*others, self.power))


class PowerUsed(HuntEvent):
    """A roll or slashes follow in events of their own, and so does the cost."""

    who: str
    power: Power
    target: str | None = None

    def apply(self, state: CainState) -> CainState:
        effect = self.power.effect
        if self.target and effect == "heal":
            stress = max(0, state.characters[self.target].stress - self.power.amount)
            return with_character(state, self.target, stress=stress)
        if self.target and effect in ("advantage", "not hard", "not risky"):
            return with_scene(state, set_ups={**state.scene.set_ups, self.target: effect})
        return state


class HuntEnded(HuntEvent):
    record: Record
    anomaly: str
    """Its name."""
    text: str = ""
    gone: tuple[str, ...] = ()

    def apply(self, state: CainState) -> CainState:
        return replace(_cleared(state, self.gone), records=(*state.records, self.record), off_duty=True)


class Debriefed(HuntEvent):
    """A survivor's numbers after a hunt."""

    who: str
    scrip: int
    strain: int
    category: int

    def apply(self, state: CainState) -> CainState:
        hunts = min(99, state.characters[self.who].hunts_survived + 1)
        numbers = {"scrip": self.scrip, "strain": self.strain, "category": self.category}
        return with_character(state, self.who, hunts_survived=hunts, afflictions=(), **numbers)


class XpGained(HuntEvent):
    who: str
    reasons: tuple[str, ...]

    def apply(self, state: CainState) -> CainState:
        return with_character(state, self.who, xp=min(99, state.characters[self.who].xp + len(self.reasons)))


class Advanced(HuntEvent):
    """A power follows in an event of its own."""

    who: str
    xp: int
    skill: str = ""
    ability: str = ""
    scrip: int = 0

    def apply(self, state: CainState) -> CainState:
        character = state.characters[self.who]
        return with_character(
            state,
            self.who,
            xp=character.xp - self.xp,
            skills={skill: points + (skill == self.skill) for skill, points in character.skills.items()},
            abilities=character.abilities + (self.ability,) * bool(self.ability),
            scrip=min(99, character.scrip + self.scrip),
        )


class Enlisted(HuntEvent):
    """Follows the addition of an executioner who was made in play."""

    who: str
    text: str
    overruled: bool = False
    gone: tuple[str, ...] = ()
    """Those who stand down, so that the newcomer hunts alone."""

    def apply(self, state: CainState) -> CainState:
        for subject in self.gone:
            state = Removed(subject).apply(state)
        return state
