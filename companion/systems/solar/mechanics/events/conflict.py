"""What can happen in Bringing Down the Pain."""

from dataclasses import replace
from typing import Literal

from companion.systems.solar.mechanics.events.base import SolarEvent, with_conflict, with_party
from companion.systems.solar.mechanics.state import Action, Conflict, Outcome, Party, SolarState


class PainBroughtDown(SolarEvent):
    who: str
    parties: tuple[Party, ...]

    def apply(self, state: SolarState) -> SolarState:
        return replace(state, contest=None, conflict=Conflict(self.parties), outcome=None)


class SidesChanged(SolarEvent):
    parties: tuple[Party, ...]
    joining: tuple[str, ...]
    """Those who are new to the conflict or to their party."""

    def apply(self, state: SolarState) -> SolarState:
        return with_conflict(state, parties=self.parties)


class IntentionChanged(SolarEvent):
    who: str
    intention: str
    target: str

    def apply(self, state: SolarState) -> SolarState:
        if state[self.who].player:  # the scenario's endings were written for what they wanted before
            state = replace(state, scene=replace(state.scene, endings={}))
        return with_party(state, self.who, intention=self.intention, target=self.target)


class ActionDeclared(SolarEvent):
    action: Action
    place: Literal["last", "helping", "same"] = "last"
    """In the order of rolling: last, before the group's leader, or, settling a dispute, where they already were."""

    def apply(self, state: SolarState) -> SolarState:
        conflict, who = state.pain, self.action.who
        if self.place == "same":
            actions = [self.action if action.who == who else action for action in conflict.actions]
        else:
            actions = [action for action in conflict.actions if action.who != who]
            allies = conflict.party_of(who).members if self.place == "helping" else ()
            rolls = [at for at, action in enumerate(actions) if action.who in allies and action.kind != "healing"]
            led = rolls and actions[rolls[-1]].kind != "supplementary"
            actions.insert(rolls[-1] if led else len(actions), self.action)
        return with_conflict(state, actions=tuple(actions))


class ActionWithdrawn(SolarEvent):
    """A declared action can no longer be paid for, or has nothing left to act on."""

    who: str
    reason: str

    def apply(self, state: SolarState) -> SolarState:
        return with_conflict(state, actions=tuple(action for action in state.pain.actions if action.who != self.who))


class RoundRolled(SolarEvent):
    """Every roll of the round is in, so what counted for one action only is used up."""

    free_to_change: tuple[str, ...]
    """The leaders of the parties who may now change their intention."""

    def apply(self, state: SolarState) -> SolarState:
        parties = tuple(
            replace(party, may_change=any(who in party.members for who in self.free_to_change))
            for party in state.pain.parties
        )
        return with_conflict(state, parties=parties, banked={}, bruises={})


class Clashed(SolarEvent):
    """How one party's action went. Harm and banked dice follow as events of their own."""

    action: Action
    level: int
    opponent: str | None
    """The leader of the party that it was aimed at, or held against."""
    answer: Action | None
    """What the opponent did about it. None if they were busy with someone else, or healing."""
    answer_level: int
    result: Literal["success", "failure", "tie"]
    """An attack succeeds if it harms, and any other action if it earns dice."""
    helpers: tuple[str, ...] = ()


class DiceBanked(SolarEvent):
    who: str
    dice: int
    source: Literal["contest", "defensive", "supplementary"]

    def apply(self, state: SolarState) -> SolarState:
        return with_conflict(state, banked={**state.pain.banked, self.who: self.dice})


class DroppedOut(SolarEvent):
    who: str
    cause: Literal["gave", "forced", "broken"]
    """By choice, by harm past the last box, or by the last box as a member of a group."""

    def apply(self, state: SolarState) -> SolarState:
        actions = tuple(action for action in state.pain.actions if action.who != self.who)
        return with_conflict(state, out=(*state.pain.out, self.who), actions=actions)


class RoundBegun(SolarEvent):
    number: int
    last_actions: tuple[Action, ...]
    """As they were declared, for "same again"."""

    def apply(self, state: SolarState) -> SolarState:
        return with_conflict(state, round=self.number, actions=(), last_actions=self.last_actions)


class ConflictEnded(SolarEvent):
    outcome: Outcome

    def apply(self, state: SolarState) -> SolarState:
        return replace(state, conflict=None, outcome=self.outcome, scene=replace(state.scene, stakes="", endings={}))
