"""Every command of CAIN, and then whatever the Admin does unprompted."""

from collections.abc import Callable
from typing import Any

from companion.systems.cain.mechanics import conflict
from companion.systems.cain.mechanics import decide as conflicts
from companion.systems.cain.mechanics.commands import CainCommand, EndSession
from companion.systems.cain.mechanics.hunts import career, creation, downtime, foe_making, investigation, moves, powers
from companion.systems.cain.mechanics.hunts import commands as c
from companion.systems.cain.mechanics.state import Admin


def decide(admin: Admin, command: CainCommand) -> None:
    if isinstance(command, EndSession):
        career.award_xp(admin)
    if isinstance(command, c.HuntCommand):
        _RULES[type(command)](admin, command)
        conflict.move_on(admin)
    else:
        conflicts.decide(admin, command)
    moves.upkeep(admin)


_RULES: dict[type[c.HuntCommand], Callable[[Admin, Any], None]] = {
    c.NewCharacter: creation.new_character,
    c.NewFoe: lambda admin, it: foe_making.new_foe(admin, it.name),
    c.AddPower: powers.add_power,
    c.Invoke: powers.invoke,
    c.NewHunt: lambda admin, it: career.new_hunt(admin, it.own),
    c.GoTo: lambda admin, it: investigation.go_to(admin, it.lead),
    c.Investigate: investigation.investigate,
    c.Oblige: investigation.oblige,
    c.Rest: lambda admin, _: downtime.rest(admin),
    c.Produce: downtime.produce,
    c.Buy: downtime.buy,
    c.EndHunt: lambda admin, it: career.end_hunt(admin, it.verdict),
    c.Advance: career.advance,
}
