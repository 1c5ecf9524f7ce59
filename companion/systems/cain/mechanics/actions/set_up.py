"""Setting an ally up."""

from collections.abc import Iterator

from companion.engine.display import Line
from companion.engine.errors import Refusal
from companion.systems.cain.mechanics.actions.attempts import Rolling, attempt, check_ally
from companion.systems.cain.mechanics.base import CainEvent, with_scene
from companion.systems.cain.mechanics.dice import Effort, Purpose
from companion.systems.cain.mechanics.rounds import take_action
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.sheets import Boon
from companion.systems.cain.mechanics.state import Admin, CainState
from companion.systems.cain.mechanics.tags import BOONS


class SetUp(Rolling):
    effort: Effort
    ally: str
    boon: Boon = "advantage"

    def decide(self, admin: Admin) -> None:
        take_action(admin, self.who, *self.effort.helpers)
        check_ally(admin, self.who, self.ally, "set up")
        if self.ally in admin.state.scene.set_ups:
            raise Refusal(f"{admin.state.name(self.ally)} is already set up, and a roll takes only one set-up.")
        made = SetUpMade(self.who, self.ally, self.boon)
        attempt(admin, self, self.effort, self.ally, lambda _: admin.record(made))

    def aim(self, state: CainState) -> tuple[Purpose, str | None]:
        return "set up", None


class SetUpMade(CainEvent):
    who: str
    ally: str
    boon: Boon

    def apply(self, state: CainState) -> CainState:
        return with_scene(state, set_ups={**state.scene.set_ups, self.ally: self.boon})

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        why = "Any success on a set-up helps the ally's next roll."
        yield Line(f"{state.name(self.ally)}'s next roll {BOONS[self.boon]}.", why, tone="good")
