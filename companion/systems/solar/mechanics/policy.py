"""How the companion plays the Story Guide: first and in the open, as each foe's temperament has it."""

from dataclasses import replace
from random import Random

from companion.systems.solar.mechanics.abilities import fitting, points_to_spare, worth
from companion.systems.solar.mechanics.declarations import Declare, Help
from companion.systems.solar.mechanics.endings import end_if_over
from companion.systems.solar.mechanics.gear import weapon_of
from companion.systems.solar.mechanics.giving import DroppedOut
from companion.systems.solar.mechanics.intentions import IntentionChanged, intentions_of
from companion.systems.solar.mechanics.parties import facing
from companion.systems.solar.mechanics.rules import Rules, Temperament
from companion.systems.solar.mechanics.sheets import ATTACKS, KINDS, MIGHTY_BLOW, Character, Kind
from companion.systems.solar.mechanics.state import Attempt, Guide, Party, SolarState


def play_foes(guide: Guide) -> None:
    waiting = [who for who in guide.state.pain.undeclared if not guide.state[who].player]
    if giving := [who for who in waiting if _gives(guide.state, guide.rules, who)]:
        guide.record(*(DroppedOut(who, "gave") for who in giving))
        end_if_over(guide)
    if not guide.state.conflict:
        return
    for party in guide.state.conflict.parties_left:
        if members := [who for who in party.members if who in waiting and who not in giving]:
            _declare_for(guide, party, members, guide.chance("policy"))


def armed(state: SolarState, rules: Rules, attempt: Attempt) -> Attempt:
    """With the best weapon on the sheet that applies to this attack."""
    weapons = tuple(state[attempt.who].weapons)
    targets = facing(state.pain, state.pain.party_of(attempt.who)) if weapons else ()
    pool = state[attempt.who].abilities[attempt.ability].pool
    weapon = weapon_of(state, rules, replace(attempt, pool=pool, using=weapons), targets[0]) if targets else None
    return replace(attempt, using=(*attempt.using, weapon.reason)) if weapon else attempt


def _temperament(character: Character, rules: Rules) -> Temperament:
    """A house rule may have taken away the one that they had."""
    return rules.temperaments.get(character.temperament) or next(iter(rules.temperaments.values()))


def _gives(state: SolarState, rules: Rules, who: str) -> bool:
    """Nobody gives before a blow is struck, or to someone who is worse off."""
    foe, conflict = state[who], state.pain
    if not fitting(foe, "check", rules):
        return True
    if conflict.round == 1 or foe.worst_harm < _temperament(foe, rules).gives_at:
        return False
    return any(state[each].worst_harm <= foe.worst_harm for each in facing(conflict, conflict.party_of(who)))


def _declare_for(guide: Guide, party: Party, members: list[str], chance: Random) -> None:
    state, rules = guide.state, guide.rules
    if state.pain.lead(party) or any(state[who].player for who in state.pain.standing(party)):
        Help(tuple(map(Attempt, members))).decide(guide)
        return
    leader = state[max(members, key=lambda who: _readiness(state, rules, who) + chance.random())]
    temperament = _temperament(leader, rules)
    if party.may_change and state.pain.opponent(party) and chance.random() < temperament.escalates:
        ladder = intentions_of(state, leader, party.target)
        if party.intention in ladder[:-1]:
            guide.record(IntentionChanged(leader.id, ladder[ladder.index(party.intention) + 1], party.target))
    kind = chance.choices(KINDS, _weights(state, rules, leader, temperament))[0]
    attempt = _attempt(state, rules, leader, kind, temperament, chance)
    Declare(attempt, kind, helpers=tuple(Attempt(who) for who in members if who != leader.id)).decide(guide)


def _readiness(state: SolarState, rules: Rules, who: str) -> float:
    best = fitting(state[who], "check", rules)[0]
    return worth(state[who], best, rules) + state.pain.banked.get(who, 0) - state.pain.bruises.get(who, 0)


def _weights(state: SolarState, rules: Rules, foe: Character, temperament: Temperament) -> list[float]:
    conflict = state.pain
    weights: dict[Kind, float] = {kind: temperament.actions.get(kind, 0) for kind in KINDS}
    hurt = (foe.id in conflict.bruises) + (foe.worst_harm >= rules.bloodied_from)
    weights["defensive"] += temperament.wary * hurt
    if hurt:
        weights["parallel"] /= 2
    held_back = any(action.who == foe.id and not action.attacks for action in conflict.last_actions)
    if held_back or conflict.banked.get(foe.id):  # dice in hand are for using, and two quiet rounds would drag
        weights["defensive"] = weights["supplementary"] = 0
    return list(weights.values()) if any(weights.values()) else [kind == "perpendicular" for kind in KINDS]


def _attempt(
    state: SolarState, rules: Rules, foe: Character, kind: Kind, temperament: Temperament, chance: Random
) -> Attempt:
    """Mostly their best ability, with a point or a Secret when they are in the mood to spend."""
    abilities = fitting(foe, kind, rules)
    ability = chance.choices(abilities, [4 ** worth(foe, each, rules) for each in abilities])[0]
    pool = foe.abilities[ability].pool
    attempt, spare = Attempt(foe.id, ability), points_to_spare(foe, pool, rules)
    if spare > 0 and chance.random() < temperament.spends:
        secrets = [
            secret.title
            for secret in foe.secrets
            if (secret.pool or pool) == pool
            and secret.cost <= spare
            and (secret.effect.dice or (secret.effect.harm if kind in ATTACKS else secret.effect.armour))
        ]
        ways = [
            replace(attempt, spend=min(1, rules.points_a_check)),
            *(replace(attempt, using=(it,)) for it in secrets),
        ]
        if kind in ATTACKS and pool == "vigor" and foe.secret(MIGHTY_BLOW):
            ways.append(replace(attempt, mighty=min(spare, 2)))
        attempt = chance.choice(ways)
    return armed(state, rules, attempt) if kind in ATTACKS else attempt
