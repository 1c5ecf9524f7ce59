"""A threat, from its making to its settling."""

from collections.abc import Iterator
from dataclasses import replace
from typing import ClassVar

from companion.engine.beats import Beat
from companion.engine.display import Line
from companion.engine.errors import Refusal
from companion.engine.state import Unfolding
from companion.systems.cain.mechanics.base import CainCommand, CainEvent, with_scene
from companion.systems.cain.mechanics.blows import land, reaction_beat, unharmed
from companion.systems.cain.mechanics.flight import Fled
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.state import Admin, Blow, CainState, Threat
from companion.systems.cain.mechanics.tables import threat_account


class ThreatMade(CainEvent):
    blow: Blow

    def apply(self, state: CainState) -> CainState:
        return with_scene(state, threat=Threat(self.blow))

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        why = "Before anyone acts, one executioner may make a free roll against a threat. Any success cancels it."
        account = threat_account(state, self.blow)
        yield Line(f"Unless it is answered: {account}.", why, spoken=f"A threat: {account}.", tone="bad")


class LetThreatLand(CainCommand):
    communal: ClassVar[bool] = True

    def decide(self, admin: Admin) -> None:
        settle_threat(admin)


class ThreatSettled(CainEvent):
    blow: Blow
    landed: bool

    def apply(self, state: CainState) -> CainState:
        return with_scene(state, threat=None)

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        if self.landed:
            yield Line("The threat lands.", "A threat that nobody stops lands in full.", tone="bad")
        else:
            yield Line("The threat is stopped.", "Any success cancels a threat, and does nothing else.", tone="good")

    def beats(self, turn: Unfolding[CainState]) -> Iterator[Beat]:
        state = turn.before
        if self.landed:
            target = state.someone(self.blow.targets[0])
            beat = reaction_beat("attack", self.blow.reaction, state.someone(self.blow.foe), target, 3)
            yield replace(beat, cues=self.blow.reaction.lands if self.blow.reaction else ())
            yield from unharmed(state, self.blow.targets, turn.later)


def settle_threat(admin: Admin, landed: bool = True) -> None:
    threat = open_threat(admin)
    admin.record(ThreatSettled(threat.blow, landed))
    if landed:
        land(admin, threat.blow)
    admin.record(*(Fled(who) for who in threat.fleeing if who in admin.state.active))


def open_threat(admin: Admin) -> Threat:
    if not admin.state.scene.threat:
        raise Refusal("There is no threat to settle.")
    return admin.state.scene.threat
