"""Trying one of the scene's approaches."""

from companion.systems.cain.mechanics.actions.attempts import Rolling, resolve
from companion.systems.cain.mechanics.dice import Effort, Pool, pool_for
from companion.systems.cain.mechanics.rounds import take_action
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.sheets import MENTAL
from companion.systems.cain.mechanics.state import Admin, CainState
from companion.systems.cain.mechanics.traumas import TraumaDiscovered
from companion.world.attempts import approach_for, succeed_at
from companion.world.entities import Approach


class Try(Rolling):
    """An approach is hard with any skill but its own and Mental."""

    deed: str
    """To follow "to"."""
    effort: Effort

    def decide(self, admin: Admin) -> None:
        entity, approach = approach_for(admin.state, self.deed)
        take_action(admin, self.who, *self.effort.helpers)

        def succeed(_: int) -> None:
            succeed_at(admin, entity, approach)
            _arm(admin, approach)

        resolve(admin, self.who, self.effort, "act", self.pool(admin.state, admin.rules), None, succeed, lambda: None)

    def pool(self, state: CainState, rules: Rules) -> Pool:
        own = approach_for(state, self.deed)[1].skill
        unsuited = "" if self.effort.skill in (own, MENTAL) else f"it calls for {own.title()}"
        return pool_for(state, rules, self.who, self.effort, "act", None, hindrance=unsuited)


def _arm(admin: Admin, approach: Approach) -> None:
    """What is learned against an anomaly is one of its traumas."""
    foe = admin.state.foes.get(approach.against or "")
    if (
        approach.against
        and foe
        and foe.kind == "anomaly"
        and foe.traumas_known < (len(foe.traumas) or admin.rules.traumas)
    ):
        admin.record(TraumaDiscovered(approach.against, foe.traumas[foe.traumas_known] if foe.traumas else ""))
