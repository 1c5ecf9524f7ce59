"""Who is in a conflict, and whom they are against."""

from companion.engine.errors import Refusal
from companion.engine.text import listed
from companion.systems.solar.mechanics.state import Conflict, Party, SolarState


def party_in(state: SolarState, who: str) -> Party:
    """The party of someone who is still standing."""
    conflict, name = state.pain, state.name(who)
    if who in conflict.out:
        raise Refusal(f"{name} is out of this conflict. Still in it: {listed(state.names(conflict.fighters))}.")
    if not conflict.has(who):
        allies = [each for each in conflict.fighters if state[each].side == state[who].side]
        how = (
            f"{state.name(allies[0])}'s side" if allies else f"the conflict against {state.name(conflict.fighters[0])}"
        )
        raise Refusal(f"{name} is not in this conflict. Say `{name} joins {how}` first.")
    return conflict.party_of(who)


def check_target(state: SolarState, party: Party, target: str) -> None:
    if target in party.members:
        raise Refusal(f"{state.name(target)} is on the same side. Name an opponent.")
    party_in(state, target)


def facing(conflict: Conflict, party: Party) -> tuple[str, ...]:
    opponent = conflict.opponent(party)
    return conflict.standing(opponent) if opponent else ()


def enemies_of(state: SolarState, party: Party) -> list[str]:
    """The leaders of the parties that this one might turn on: first those that are against it or across the table."""
    conflict, side = state.pain, state[party.members[0]].side
    others = [other for other in conflict.parties_left if other != party]
    hostile = [it for it in others if conflict.opponent(it) == party or state[it.members[0]].side != side]
    return [conflict.leader(other) for other in hostile or others]
