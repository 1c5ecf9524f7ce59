"""A command's rule, and then whatever the Admin does unprompted."""

from companion.engine.command import Command
from companion.systems.cain.mechanics.hunts.moves import upkeep
from companion.systems.cain.mechanics.rounds import move_on
from companion.systems.cain.mechanics.state import Admin


def decide(admin: Admin, command: Command) -> None:
    command.decide(admin)
    move_on(admin)
    upkeep(admin)
