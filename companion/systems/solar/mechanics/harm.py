"""The harm track: marking it, healing it, and shaking it out."""

from collections.abc import Collection, Mapping

from companion.engine.errors import Refusal
from companion.engine.text import listed
from companion.systems.solar.mechanics.commands import HealSelf, TakeHarm
from companion.systems.solar.mechanics.events.conflict import DroppedOut
from companion.systems.solar.mechanics.events.harm import HarmTaken, Healed
from companion.systems.solar.mechanics.events.rolls import PoolSpent
from companion.systems.solar.mechanics.rules import Rules
from companion.systems.solar.mechanics.sheets import LAST_BOX, Pool
from companion.systems.solar.mechanics.state import Guide, SolarState


def box_for(level: int, marked: Collection[int]) -> int | None:
    """The box that harm lands in: its own, or the next free one. None means that the character must give."""
    return next((box for box in range(level, LAST_BOX + 1) if box not in marked), None)


def box_healed(level: int, marked: Collection[int]) -> int | None:
    """The mark at the level of the check, or else the highest below it."""
    return max((box for box in marked if box <= level), default=None)


def shaken_out(harm: Mapping[int, Pool]) -> dict[int, Pool]:
    return {place: harm[box] for place, box in enumerate(sorted(harm), 1)}


def harm_of(state: SolarState, rules: Rules, who: str, level: int, pool: Pool) -> HarmTaken:
    """The box that is finally marked decides the effect."""
    box = box_for(level, state[who].harm)
    severity = rules.severity(box or LAST_BOX)
    bruised = box is not None and severity == "bruised" and state.fighting(who)
    return HarmTaken(who, level, pool, box, severity, rules.bruise_dice * bruised)


def drop_out(guide: Guide, harm: HarmTaken) -> None:
    """Harm past the last box forces anyone to give. A member of a group is out sooner."""
    if guide.state.fighting(harm.who):
        if harm.box is None:
            guide.record(DroppedOut(harm.who, "forced"))
        elif harm.box >= guide.rules.drop_out_at and len(guide.state.pain.party_of(harm.who).members) > 1:
            guide.record(DroppedOut(harm.who, "broken"))


def take_harm(guide: Guide, command: TakeHarm) -> None:
    guide.state.present(command.who)
    if not 1 <= command.level <= 99:
        raise Refusal(f"Harm has a level from 1 to 99, not {command.level}.")
    harm = harm_of(guide.state, guide.rules, command.who, command.level, command.pool or "vigor")
    guide.record(harm)
    drop_out(guide, harm)


def check_healing(state: SolarState, rules: Rules, healer: str, patient: str) -> None:
    name = state.present(patient).name
    if not rules.healing_in_conflict and (state.fighting(healer) or state.fighting(patient)):
        raise Refusal(
            "Healing must wait until the conflict is over. Defend instead, or allow it with the house rule "
            "`healing_in_conflict`."
        )
    if not state[patient].harm:
        raise Refusal(f"{name} has no harm to heal.")


def check_self_healing(state: SolarState, rules: Rules, command: HealSelf) -> None:
    character = state.present(command.who)
    if not rules.self_healing:
        raise Refusal(
            f"Healing takes another character's check of {listed(rules.healing_abilities, 'or')}. The house rule "
            f"`self_healing` would let {character.name} pay a mark off from its pool."
        )
    check_healing(state, rules, command.who, command.who)
    if command.box not in character.harm:
        raise Refusal(f"{character.name} has no mark in box {command.box}, only in {listed(sorted(character.harm))}.")
    pool = character.harm[command.box]
    if character.pools[pool] < command.box:
        has = f"{character.name} has {character.pools[pool]}"
        raise Refusal(f"That mark costs {command.box} {pool} to clear, and {has}. Refresh the pool first.")


def pay_off(guide: Guide, who: str, box: int) -> None:
    guide.record(PoolSpent(who, guide.state[who].harm[box], box, "healing"), Healed(who, box, who))


def heal_with(guide: Guide, healer: str, patient: str, level: int) -> None:
    guide.record(Healed(patient, box_healed(level, guide.state[patient].harm), healer))
