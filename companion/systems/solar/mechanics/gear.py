"""Weapons and armour, which change harm and never the roll."""

from collections.abc import Iterable, Mapping, Set

from companion.systems.solar.mechanics.attempts import pool_of, secrets_in
from companion.systems.solar.mechanics.modifiers import Modifier
from companion.systems.solar.mechanics.rules import Rules
from companion.systems.solar.mechanics.sheets import IMBUEMENT, Character, Rating
from companion.systems.solar.mechanics.state import Attempt, SolarState


def weapon_of(state: SolarState, rules: Rules, attempt: Attempt, victim: str) -> Modifier | None:
    """The best of those that are named. Almost anything will do as a plain weapon."""
    owner = state[attempt.who]
    others = {*owner.armour, *(secret.title for secret in owner.secrets)} - set(owner.weapons)
    plain = (Rating(rules.plain_rating),)
    items = {name: owner.weapons.get(name, plain) for name in attempt.using if name not in others}
    return _best(owner, items, {*state[victim].labels, attempt.ability, pool_of(attempt)}, rules) if items else None


def harm_parts(state: SolarState, rules: Rules, attempt: Attempt, victim: str, pool: str) -> list[Modifier]:
    """What is added to and taken from harm that lands. Armour that is worn counts without being named."""
    attacker, wearer = state[attempt.who], state[victim]
    blow = {*attacker.labels, attempt.ability, pool, *map(str.casefold, attempt.using)}
    armour = _best(wearer, wearer.armour, blow, rules)
    action = state.conflict.action_of(victim) if state.conflict else None
    parts = [
        weapon_of(state, rules, attempt, victim),
        Modifier(attempt.mighty, "Mighty Blow"),
        *(Modifier(secret.effect.harm, secret.title) for secret in secrets_in(attacker, attempt)),
        armour and Modifier(-armour.amount, armour.reason),
        *(Modifier(-each.effect.armour, each.title) for each in (secrets_in(wearer, action.attempt) if action else ())),
    ]
    return [part for part in parts if part and part.amount]


def harm_with(level: int, parts: Iterable[Modifier], rules: Rules) -> int:
    """Nothing is added to a miss, and armour never stops a hit altogether."""
    return level and max(min(level, rules.least_harm), level + sum(part.amount for part in parts))


def gear_account(name: str, ratings: tuple[Rating, ...]) -> str:
    rated = (f"+{each.bonus} against {each.against}" if each.against else f"+{each.bonus}" for each in ratings)
    return f"{name} ({', '.join(rated)})"


def _best(owner: Character, items: Mapping[str, tuple[Rating, ...]], words: Set[str], rules: Rules) -> Modifier | None:
    stems = {"", *map(_stem, words)}
    found = [
        Modifier(rating.bonus if owner.knows(IMBUEMENT, name) else min(rating.bonus, rules.plain_rating), name)
        for name, ratings in items.items()
        for rating in ratings
        if _stem(rating.against) in stems
    ]
    return max(found, key=lambda each: each.amount, default=None)


def _stem(word: str) -> str:
    """A rating against `the guards` applies to a `guard`."""
    return word.casefold().removeprefix("the ").removesuffix("s")
