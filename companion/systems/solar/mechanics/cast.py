"""Adding characters and foes."""

import re
from collections.abc import Mapping
from dataclasses import fields, replace

from companion.engine.errors import Refusal, nearest
from companion.engine.names import clean_name
from companion.engine.text import fresh_id, one_line
from companion.engine.values import Side
from companion.systems.solar.mechanics.events.cast import Arrived, CharacterAdded, FoeAdded
from companion.systems.solar.mechanics.rules import Rules
from companion.systems.solar.mechanics.sheets import (
    INNATE,
    POOLS,
    Ability,
    Character,
    CharacterSheet,
    Cues,
    Key,
    Profile,
    Rating,
    Secret,
)
from companion.systems.solar.mechanics.state import Guide, SolarState

LARGEST_GROUP = 12
_TITLE = re.compile(r"^(?:the )?(?:secret|key) of ", re.IGNORECASE)
_SUBJECT = re.compile(r"(.+?)\s*(?:\((.+)\)|:\s*(.+))")


def is_taken(state: SolarState, name: str, but_for: str | None = None) -> bool:
    return any(each.name.casefold() == name.casefold() and who != but_for for who, each in state.characters.items())


def free_name(state: SolarState, name: str, but_for: str | None = None) -> str:
    name = clean_name(name)
    if is_taken(state, name, but_for):
        raise Refusal(f"The name {name} is taken. Choose another.")
    return name


def bare(name: str) -> str:
    """A Secret's or a Key's name without "the Secret of"."""
    return clean_name(_TITLE.sub("", one_line(name)))


def secret_called(name: str, rules: Rules) -> Secret:
    """One of the game's own if it is one, or else no more than the name. `Specialty (rooftops)` has a subject."""
    name = bare(name)
    parts = _SUBJECT.fullmatch(name)
    name, subject = (parts[1], parts[2] or parts[3]) if parts else (name, "")
    for known in rules.generic.secrets:
        if found := re.fullmatch(rf"{re.escape(known.name)}(?: (?:of|in|for) (.+))?", name, re.IGNORECASE):
            return replace(known, subject=subject or found[1] or "")
    return Secret(name, subject)


def key_called(name: str, rules: Rules) -> Key:
    name = bare(name)
    return next((key for key in rules.generic.keys if same_key(key.name, name)), Key(name))


def same_key(one: str, other: str) -> bool:
    return one.casefold().removeprefix("the ") == other.casefold().removeprefix("the ")


def add(guide: Guide, sheet: CharacterSheet, side: Side) -> str:
    rules, name = guide.rules, free_name(guide.state, sheet.name)
    if sheet.temperament not in rules.temperaments:
        hint = nearest(sheet.temperament, rules.temperaments)
        raise Refusal(f"There is no temperament called {sheet.temperament}.{hint}", at=("temperament",))
    if len(sheet.keys) > rules.most_keys:
        raise Refusal(f"{name} has {len(sheet.keys)} Keys, and {rules.most_keys} is the most.", at=("keys",))
    pools = {pool: sheet.pools.get(pool, sheet.full_pools.get(pool, rules.default_pools[pool])) for pool in POOLS}
    character = replace(
        Character(**{field.name: getattr(sheet, field.name) for field in fields(Profile)}),
        id=fresh_id(name, guide.state.characters),
        name=name,
        side=side,
        pools=pools,
        full_pools={pool: max(points, sheet.full_pools.get(pool, 0)) for pool, points in pools.items()},
        abilities=_abilities(sheet, rules),
        weapons=_gear(sheet.weapons),
        armour=_gear(sheet.armour),
        secrets=tuple(
            secret_called(each, rules) if isinstance(each, str) else replace(each, name=bare(each.name))
            for each in sheet.secrets
        ),
        keys=tuple(
            key_called(each, rules) if isinstance(each, str) else replace(each, name=bare(each.name))
            for each in sheet.keys
        ),
        cues=rules.generic.cues if side == "opposition" and sheet.cues == Cues() else sheet.cues,
    )
    guide.record(CharacterAdded(character) if character.player else FoeAdded(character))
    return character.id


def bring_in(
    guide: Guide, sheet: CharacterSheet, side: Side, number: int = 1, visiting: bool = False
) -> tuple[str, ...]:
    """Add one in play, or several from one sheet."""
    if not 1 <= number <= LARGEST_GROUP:
        raise Refusal(f"Add 1 to {LARGEST_GROUP} at a time.")
    sheets = [sheet]
    if number > 1:
        name = clean_name(sheet.name)
        group = sheet.group or (name if name.endswith("s") else f"{name}s").lower()
        numbered = (f"{name} {count}" for count in range(1, number + len(guide.state.characters) + 1))
        free = [each for each in numbered if not is_taken(guide.state, each)]
        sheets = [replace(sheet, name=each, group=group, article=False, nicknames=()) for each in free[:number]]
    newcomers = tuple(add(guide, each, side) for each in sheets)
    guide.record(Arrived(newcomers, visiting))
    return newcomers


def sheets_of(state: SolarState) -> dict[str, CharacterSheet]:
    kept = [field.name for field in fields(CharacterSheet)]
    return {
        each.name: CharacterSheet(**{name: getattr(each, name) for name in kept})
        for each in state.characters.values()
        if each.player
    }


def _abilities(sheet: CharacterSheet, rules: Rules) -> dict[str, Ability]:
    abilities = {name: Ability(0, pool) for pool, name in INNATE.items()}
    for written, given in sheet.abilities.items():
        name = clean_name(written).lower()
        innate = abilities[name].pool if name in INNATE.values() else None
        pool = given.pool if isinstance(given, Ability) else innate or rules.usual_pool(name)
        if pool is None:
            raise Refusal(f"Give {name} a pool, as in `{name}: {{rank: {given}, pool: vigor}}`.", at=(written,))
        if innate and pool != innate:
            raise Refusal(f"{name.capitalize()} always belongs to {innate}.", at=(written,))
        abilities[name] = given if isinstance(given, Ability) else Ability(given, pool)
    return abilities


def _gear(items: Mapping[str, tuple[Rating, ...] | int]) -> dict[str, tuple[Rating, ...]]:
    return {
        clean_name(name): (Rating(rated),) if isinstance(rated, int) else rated or (Rating(),)
        for name, rated in items.items()
    }
