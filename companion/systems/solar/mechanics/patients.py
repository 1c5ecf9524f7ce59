"""Who can be healed, and when. A declared healing is checked again until the round is rolled."""

from companion.engine.errors import Refusal
from companion.engine.text import listed
from companion.systems.solar.mechanics.rules import Rules
from companion.systems.solar.mechanics.state import SolarState


def check_healing(state: SolarState, rules: Rules, healer: str, patient: str) -> None:
    name = state.present(patient).name
    if not rules.healing_in_conflict and (state.fighting(healer) or state.fighting(patient)):
        raise Refusal(
            "Healing must wait until the conflict is over. Defend instead, or allow it with the house rule "
            "`healing_in_conflict`."
        )
    if not state[patient].harm:
        raise Refusal(f"{name} has no harm to heal.")


def heals_alone(state: SolarState, rules: Rules, who: str) -> bool:
    """The house rule for a character who has nobody to heal them."""
    return rules.lone_healing and [each.id for each in state.players] == [who]


def may_heal_self(state: SolarState, rules: Rules, who: str) -> bool:
    return rules.self_healing or heals_alone(state, rules, who)


def healing_cost(state: SolarState, rules: Rules, who: str, box: int) -> int:
    """A mark's level. For a lone character it is never more than a full pool, so that no mark is for ever."""
    return min(box, state[who].full_pools[state[who].harm[box]]) if heals_alone(state, rules, who) else box


def payable_marks(state: SolarState, rules: Rules, who: str) -> list[int]:
    """Highest first."""
    character = state[who]
    marks = sorted(character.harm, reverse=True) if may_heal_self(state, rules, who) else []
    return [box for box in marks if character.pools[character.harm[box]] >= healing_cost(state, rules, who, box)]


def check_self_healing(state: SolarState, rules: Rules, who: str, box: int) -> None:
    character = state.present(who)
    if not may_heal_self(state, rules, who):
        raise Refusal(
            f"Healing takes another character's check of {listed(rules.healing_abilities, 'or')}. The house rule "
            f"`self_healing` would let {character.name} pay a mark off from its pool."
        )
    check_healing(state, rules, who, who)
    if box not in character.harm:
        raise Refusal(f"{character.name} has no mark in box {box}, only in {listed(sorted(character.harm))}.")
    pool, cost = character.harm[box], healing_cost(state, rules, who, box)
    if character.pools[pool] < cost:
        has = f"{character.name} has {character.pools[pool]}"
        raise Refusal(f"That mark costs {cost} {pool} to clear, and {has}. Refresh the pool first.")
