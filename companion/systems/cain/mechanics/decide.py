"""A command's rule, and then whatever the Admin does unprompted."""

from companion.engine.command import Command
from companion.systems.cain.mechanics.ambush import spring_ambush
from companion.systems.cain.mechanics.hunts.course import EndHunt
from companion.systems.cain.mechanics.hunts.moves import upkeep
from companion.systems.cain.mechanics.hunts.places import lead_at
from companion.systems.cain.mechanics.hunts.travel import GoTo
from companion.systems.cain.mechanics.leads import PALACE
from companion.systems.cain.mechanics.removing import clear_the_beaten
from companion.systems.cain.mechanics.rounds import move_on
from companion.systems.cain.mechanics.scenes import drop_old_goals
from companion.systems.cain.mechanics.state import Admin
from companion.world.moving import Go


def decide(admin: Admin, command: Command) -> None:
    before = admin.state
    lead = lead_at(admin.state, command.place) if isinstance(command, Go) else None
    (GoTo(lead) if lead else command).decide(admin)
    if isinstance(command, Go):
        drop_old_goals(admin)
    spring_ambush(admin)
    timed = admin.state.conflict is not None and admin.state.hunt is not None and admin.state.hunt.at == PALACE
    move_on(admin)
    if timed and admin.state.outcome and admin.state.outcome.result == "time":
        EndHunt("fail").decide(admin)
    upkeep(admin)
    clear_the_beaten(admin, before)
