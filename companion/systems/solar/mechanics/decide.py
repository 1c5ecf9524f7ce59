"""A command's rule, and then what the Story Guide does unprompted."""

from companion.engine.command import Command
from companion.systems.solar.mechanics.actions import withdraw_the_impossible
from companion.systems.solar.mechanics.base import SolarCommand
from companion.systems.solar.mechanics.endings import end_if_over
from companion.systems.solar.mechanics.policy import play_foes
from companion.systems.solar.mechanics.rounds import roll_if_ready
from companion.systems.solar.mechanics.state import Guide


def decide(guide: Guide, command: Command) -> None:
    before = guide.state.conflict
    command.decide(guide)
    now = guide.state.conflict
    if before and now and before.round == now.round:
        if isinstance(command, SolarCommand) and command.declaration and now is not before:
            _story_guide(guide)
            roll_if_ready(guide)
        elif len(now.out) > len(before.out):
            end_if_over(guide)
    if guide.state.conflict:
        withdraw_the_impossible(guide)
    _story_guide(guide)


def _story_guide(guide: Guide) -> None:
    if guide.state.conflict and not guide.gm:
        play_foes(guide)
