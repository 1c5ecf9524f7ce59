"""Settling what goes into a roll: the ability, its pool, and whether it can all be paid for."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from companion.engine.errors import Refusal
from companion.engine.names import clean_name
from companion.engine.questions import Choice, Option
from companion.engine.text import counted, listed
from companion.systems.solar.mechanics.abilities import Use, fitting, is_broken, points_to_spare
from companion.systems.solar.mechanics.gifts import check_gifts
from companion.systems.solar.mechanics.modifiers import MOST_DICE
from companion.systems.solar.mechanics.pools import PoolSpent
from companion.systems.solar.mechanics.rules import Rules
from companion.systems.solar.mechanics.sheets import (
    ATTACKS,
    ENHANCEMENT,
    INNATE,
    MIGHTY_BLOW,
    POOLS,
    SPECIALTY,
    Character,
    Pool,
    Secret,
)
from companion.systems.solar.mechanics.state import Attempt, Guide, SolarState
from companion.systems.solar.mechanics.titles import bare


def settled(guide: Guide, attempt: Attempt, use: Use) -> Attempt:
    """The attempt with nothing left open, or a refusal that names a legal one."""
    state, rules = guide.state, guide.rules
    character = state.present(attempt.who)
    ability = clean_name(attempt.ability).lower() if attempt.ability else _obvious(character, use, rules)
    _check_use(character, ability, use, rules)
    using = tuple(dict.fromkeys(_item(character, name) for name in attempt.using))
    held = state.in_hand.get(attempt.who)
    if held and held.ability == ability and use in ATTACKS and not character.weapons_among(using):
        using = (*held.weapons, *using)
    attempt = replace(
        attempt,
        ability=ability,
        pool=_pool(guide, character, attempt, ability, use),
        payer=attempt.payer if attempt.spend and attempt.payer != attempt.who else None,
        using=tuple(name for name in using if name != MIGHTY_BLOW),
        mighty=attempt.mighty or int(MIGHTY_BLOW in using),
    )
    _check_extras(state, rules, attempt, use)
    return attempt


def pool_of(attempt: Attempt) -> Pool:
    assert attempt.pool, "the attempt has not been settled"
    return attempt.pool


def secrets_in(character: Character, attempt: Attempt) -> list[Secret]:
    return [secret for secret in character.secrets if secret.title in attempt.using]


def costs(state: SolarState, rules: Rules, attempt: Attempt) -> Iterator[PoolSpent]:
    """What is paid as the dice are rolled. A Mighty Blow is paid for only when it lands."""
    character, pool = state[attempt.who], pool_of(attempt)
    if rules.broken_cost and is_broken(character, pool, rules):
        yield PoolSpent(attempt.who, pool, rules.broken_cost, "acting while broken")
    if attempt.spend:
        bought = "a bonus die" if attempt.spend == 1 else f"{attempt.spend} bonus dice"
        whose = f" for {character.name}" if attempt.payer else ""
        yield PoolSpent(attempt.payer or attempt.who, pool, attempt.spend, bought + whose)
    for secret in secrets_in(character, attempt):
        if secret.cost:
            yield PoolSpent(attempt.who, secret.pool or pool, secret.cost, secret.title)


def check_affordable(state: SolarState, rules: Rules, attempts: Iterable[Attempt]) -> None:
    """Rolls that are made together draw on the same pools and gift dice."""
    owed: dict[tuple[str, Pool], list[PoolSpent]] = {}
    gifts: Counter[str] = Counter()
    for attempt in attempts:
        gifts.update(attempt.gifts)
        blow = [PoolSpent(attempt.who, "vigor", attempt.mighty, "a Mighty Blow")] if attempt.mighty else []
        for cost in (*costs(state, rules, attempt), *blow):
            owed.setdefault((cost.who, cost.pool), []).append(cost)
    for (who, pool), bills in owed.items():
        payer = state[who]
        if sum(bill.points for bill in bills) > payer.pools[pool]:
            needs = listed(f"{bill.points} for {bill.reason}" for bill in bills)
            stuck = points_to_spare(payer, pool, rules) < 0
            way_out = _other_way(payer, rules) if stuck else "Spend less."
            raise Refusal(f"{payer.name} has {payer.pools[pool]} {pool}, and this takes {needs}. {way_out}")
    for who, dice in gifts.items():
        check_gifts(state, who, dice)


def usual_pool(state: SolarState, rules: Rules, ability: str) -> Pool | None:
    """For an ability that is not on a sheet: where others have it, or where the game does."""
    known = (each.abilities[ability].pool for each in state.cast if ability in each.abilities)
    return next(known, None) or rules.usual_pool(ability)


def ask_pool(guide: Guide, character: Character, ability: str) -> Pool:
    effects = ("strength and stamina", "reflexes, senses and charm", "thought and learning")
    options = tuple(Option(pool, effect) for pool, effect in zip(POOLS, effects, strict=True))
    text = f"Which pool does {ability} belong to?"
    picked = guide.choose(Choice("pool", text, options, POOLS[0], who=character.name)).option
    return next(pool for pool in POOLS if pool == picked)


def _obvious(character: Character, use: Use, rules: Rules) -> str:
    if found := fitting(character, use, rules):
        return found[0]
    if use == "healing":
        return rules.healing_abilities[0]
    raise Refusal(f"{character.name} is broken and has no points left to act with. Say `{character.name} gives`.")


def _other_way(character: Character, rules: Rules) -> str:
    others = fitting(character, "check", rules)
    return f"Use {others[0]} instead." if others else "Give, or refresh a pool once there is peace."


def _check_use(character: Character, ability: str, use: Use, rules: Rules) -> None:
    if use == "defensive" and ability not in INNATE.values():
        best = next(iter(fitting(character, use, rules)), "endure")
        raise Refusal(
            f"A defensive action is rolled with {listed(INNATE.values(), 'or')}. Say `{character.name} defends with "
            f"{best}`, or `{character.name} attacks with {ability}` to meet the blow with one."
        )
    if use == "healing" and ability not in rules.healing_abilities:
        raise Refusal(f"Healing is a check of {listed(rules.healing_abilities, 'or')}, not {ability}.")


def _pool(guide: Guide, character: Character, attempt: Attempt, ability: str, use: Use) -> Pool:
    if known := character.abilities.get(ability):
        pool: Pool | None = known.pool
    else:
        pool = usual_pool(guide.state, guide.rules, ability) or attempt.pool
    if pool and attempt.pool not in (None, pool):
        raise Refusal(f"A bonus die is bought from the ability's own pool. For {ability}, say `spending 1 {pool}`.")
    lasting_harm = character.worst_harm >= guide.rules.bloodied_from
    matters = attempt.spend or attempt.using or lasting_harm or use != "check"
    return pool or (ask_pool(guide, character, ability) if matters else POOLS[0])


def _item(character: Character, name: str) -> str:
    """A name as the sheet has it. Anything else is a weapon snatched up for the moment."""
    name = bare(name)
    for item in (*character.weapons, *character.armour):
        if item.casefold() == name.casefold():
            return item
    for secret in character.secrets:
        field = secret.is_called(SPECIALTY) and secret.subject.casefold() == name.casefold()
        if field or secret.is_called(name):
            return MIGHTY_BLOW if secret.is_called(MIGHTY_BLOW) else secret.title
    if name.casefold() in (MIGHTY_BLOW.casefold(), SPECIALTY.casefold(), ENHANCEMENT.casefold()):
        raise Refusal(f"{character.name} does not know the Secret of {name.title()}. Leave it out.")
    return name


def _check_extras(state: SolarState, rules: Rules, attempt: Attempt, use: Use) -> None:
    character = state[attempt.who]
    if not all(0 <= each <= MOST_DICE for each in (attempt.spend, attempt.bonus, attempt.penalty, attempt.mighty)):
        raise Refusal(f"A roll takes 0 to {MOST_DICE} dice or points of each kind.")
    if attempt.spend > rules.points_a_check and not character.knows(ENHANCEMENT, attempt.ability):
        raise Refusal(
            f"Without the Secret of Enhancement for {attempt.ability}, a check takes at most "
            f"{counted(rules.points_a_check, 'pool point')}. Say `spending {rules.points_a_check} {attempt.pool}`."
        )
    if attempt.who in attempt.gifts:
        raise Refusal(f"A gift die goes to another's check. {character.name} can say `spending 1 {attempt.pool}`.")
    if attempt.mighty and not character.secret(MIGHTY_BLOW):
        raise Refusal(f"{character.name} does not know the Secret of Mighty Blow. A weapon adds to harm too.")
    if attempt.mighty and use not in ATTACKS:
        raise Refusal("A Mighty Blow adds to harm, so it needs a perpendicular or a parallel action.")
