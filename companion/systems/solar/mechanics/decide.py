"""A command's rule, and then what the Story Guide does unprompted."""

from companion.engine.command import Command
from companion.systems.solar.mechanics.actions import withdraw_the_impossible
from companion.systems.solar.mechanics.base import SolarCommand
from companion.systems.solar.mechanics.cast import clear_the_beaten
from companion.systems.solar.mechanics.declarations import Declare, DeclareSide, Help, Lead, SameAgain
from companion.systems.solar.mechanics.early_dice import keep_dice
from companion.systems.solar.mechanics.endings import end_if_over
from companion.systems.solar.mechanics.foresight import refuse_before_asking
from companion.systems.solar.mechanics.healing import Heal
from companion.systems.solar.mechanics.policy import play_foes
from companion.systems.solar.mechanics.rounds import RollRound, roll_if_ready
from companion.systems.solar.mechanics.state import Attempt, Guide, SolarState
from companion.systems.solar.mechanics.troubles import settle_if_decided


def decide(guide: Guide, command: Command) -> None:
    before = guide.state
    _carry_out(guide, command)
    settle_if_decided(guide, before)


def _carry_out(guide: Guide, command: Command) -> None:
    if isinstance(command, RollRound) and guide.state.conflict:
        _story_guide(guide)
        if not guide.state.conflict:
            clear_the_beaten(guide)
            return
    refuse_before_asking(guide, command)
    declarer = _declarer(guide.state, command) or ""
    dice = guide.volunteered() if declarer else ()
    before = guide.state.conflict
    command.decide(guide)
    now = guide.state.conflict
    if before and now and before.round == now.round:
        if isinstance(command, SolarCommand) and command.declaration and now is not before:
            keep_dice(guide, dice, now.leader(now.party_of(declarer)) if isinstance(command, DeclareSide) else declarer)
            _story_guide(guide)
            # Once the others have rolled real dice, it is too late for them to think again.
            roll_if_ready(guide, settled=all(who in now.dice for who in now.fighters if who != declarer))
        elif len(now.out) > len(before.out):
            end_if_over(guide)
    if guide.state.conflict:
        withdraw_the_impossible(guide)
    _story_guide(guide)
    if before and not guide.state.conflict:
        clear_the_beaten(guide)


def _declarer(state: SolarState, command: Command) -> str | None:
    """Whose action a command declares, if it declares one."""
    if not state.conflict:
        return None
    match command:
        case Declare(Attempt(who)) | Help((Attempt(who), *_)) | Lead(who) | SameAgain(str(who)):
            return who
        case Heal(Attempt(who)) if state.fighting(who):
            return who
        case DeclareSide(side):
            return next(filter(state.fighting, side), None)
        case SameAgain():
            in_order = (each.who for each in state.conflict.last_actions if each.who in state.conflict.undeclared)
            return min((*in_order, *state.conflict.undeclared), key=lambda who: not state[who].player, default=None)
    return None


def _story_guide(guide: Guide) -> None:
    if guide.state.conflict and not guide.gm:
        play_foes(guide)
