"""Defending an ally."""

from collections.abc import Iterator

from companion.engine.beats import Beat
from companion.engine.display import Line
from companion.engine.state import Unfolding
from companion.systems.cain.mechanics.actions.attempts import check_ally
from companion.systems.cain.mechanics.base import CainCommand, CainEvent, with_scene
from companion.systems.cain.mechanics.rounds import take_action
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.state import Admin, CainState, Guard


class Defend(CainCommand):
    who: str
    ally: str

    def decide(self, admin: Admin) -> None:
        take_action(admin, self.who)
        check_ally(admin, self.who, self.ally, "defend")
        admin.record(GuardRaised(self.who, self.ally))


class GuardRaised(CainEvent):
    who: str
    ally: str

    def apply(self, state: CainState) -> CainState:
        return with_scene(state, guards=(*state.scene.guards, Guard(self.who, self.ally)))

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        who, ally = state.name(self.who), state.name(self.ally)
        why = f"Defending draws no reaction. When one next deals {ally} stress, {who} rolls a die to lessen it."
        yield Line(f"{who} defends {ally}.", why)

    def beats(self, turn: Unfolding[CainState]) -> Iterator[Beat]:
        state = turn.before
        yield Beat("guard", state.actor(self.who), state.actor(self.ally))
