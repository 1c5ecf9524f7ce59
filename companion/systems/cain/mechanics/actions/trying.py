"""Trying something in the world: one of the scene's approaches, or anything else."""

from companion.engine.text import one_line
from companion.systems.cain.mechanics.actions.attempts import Rolling, resolve
from companion.systems.cain.mechanics.dice import Effort, Pool, pool_for
from companion.systems.cain.mechanics.hunts.investigation import Investigate, pool_at
from companion.systems.cain.mechanics.hunts.places import lead_of
from companion.systems.cain.mechanics.rounds import take_action
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.sheets import MENTAL
from companion.systems.cain.mechanics.state import Admin, CainState
from companion.systems.cain.mechanics.traumas import TraumaDiscovered
from companion.world.attempts import approach_for, check_untried, record_attempt
from companion.world.entities import Approach


class Try(Rolling):
    """An approach is hard with any skill but its own and Mental."""

    deed: str
    """To follow "to"."""
    effort: Effort

    def decide(self, admin: Admin) -> None:
        if lead := self._as_lead(admin.state):
            lead.decide(admin)
            return
        found = check_untried(admin.state, self.deed)
        take_action(admin, self.who, *self.effort.helpers)

        def succeed(_: int) -> None:
            record_attempt(admin, self.who, one_line(self.deed), True)
            if found:
                _arm(admin, found[1])

        pool = self.pool(admin.state, admin.rules)
        resolve(
            admin,
            self.who,
            self.effort,
            "act",
            pool,
            None,
            succeed,
            lambda: record_attempt(admin, self.who, one_line(self.deed), False),
        )

    def pool(self, state: CainState, rules: Rules) -> Pool:
        if lead := self._as_lead(state):
            return pool_at(state, rules, lead)
        found, skill = approach_for(state, self.deed), self.effort.skill
        unsuited = f"it calls for {found[1].skill.title()}" if found and skill not in (found[1].skill, MENTAL) else ""
        return pool_for(state, rules, self.who, self.effort, "act", None, hindrance=unsuited)

    def _as_lead(self, state: CainState) -> Investigate | None:
        found = approach_for(state, self.deed)
        lead = lead_of(found[0]) if found and state.hunt and not found[1].reveals else None
        return Investigate(self.who, lead, self.effort) if lead else None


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
