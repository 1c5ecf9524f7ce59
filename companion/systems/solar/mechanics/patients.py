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


def check_self_healing(state: SolarState, rules: Rules, who: str, box: int) -> None:
    character = state.present(who)
    if not rules.self_healing:
        raise Refusal(
            f"Healing takes another character's check of {listed(rules.healing_abilities, 'or')}. The house rule "
            f"`self_healing` would let {character.name} pay a mark off from its pool."
        )
    check_healing(state, rules, who, who)
    if box not in character.harm:
        raise Refusal(f"{character.name} has no mark in box {box}, only in {listed(sorted(character.harm))}.")
    pool = character.harm[box]
    if character.pools[pool] < box:
        has = f"{character.name} has {character.pools[pool]}"
        raise Refusal(f"That mark costs {box} {pool} to clear, and {has}. Refresh the pool first.")
