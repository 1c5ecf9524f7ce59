"""Fleeing."""

from typing import ClassVar

from companion.engine.errors import Refusal
from companion.systems.cain.mechanics.actions.attempts import Rolling, attempt, unrolled
from companion.systems.cain.mechanics.checks import under_way
from companion.systems.cain.mechanics.dice import Effort, Purpose
from companion.systems.cain.mechanics.flight import Fled, FlightBegan, FlightDelayed
from companion.systems.cain.mechanics.rounds import take_action
from companion.systems.cain.mechanics.state import Admin, CainState
from companion.systems.cain.mechanics.tags import exit_tag, slash


class Flee(Rolling):
    leaves_scene: ClassVar[bool] = True
    effort: Effort | None = None
    """Needed only while there is an exit tag to fill."""
    risky: bool | None = None

    def decide(self, admin: Admin) -> None:
        """The reaction lands first, so a threat must be settled before they are out."""
        who, way_out = self.who, exit_tag(admin.state)
        under_way(admin)
        take_action(admin, who, *(self.effort.helpers if self.effort and way_out else ()))
        admin.record(FlightBegan(who))
        if way_out is None:
            unrolled(admin, who, self.effort.risky if self.effort and self.risky is None else self.risky)
        elif self.effort is None:
            tag, name = admin.state.name(way_out), admin.state.name(who)
            raise Refusal(f"{tag} must be filled first, so this takes a roll, as in `{name} flees with conditioning`.")
        else:
            attempt(admin, self, self.effort, way_out, lambda successes: slash(admin, way_out, successes))
        if who in admin.state.active and (way_out is None or admin.state.tags[way_out].full):
            threat = admin.state.scene.threat
            admin.record(FlightDelayed((who,)) if threat and who in threat.blow.targets else Fled(who))

    def aim(self, state: CainState) -> tuple[Purpose, str | None]:
        return "flee", exit_tag(state)
