"""Which abilities a character can use, what harm does to them, and which one fits best."""

from collections.abc import Iterable
from typing import Literal

from companion.systems.solar.mechanics.modifiers import Modifier
from companion.systems.solar.mechanics.rules import Rules
from companion.systems.solar.mechanics.sheets import INNATE, Character, Kind, Pool

Use = Kind | Literal["healing", "check"]


def is_broken(character: Character, pool: Pool, rules: Rules) -> bool:
    """Whether using an ability of this pool costs a point from it."""
    if character.worst_harm < rules.broken_from:
        return False
    return any(box >= rules.broken_from and (rules.broken == "all" or of == pool) for box, of in character.harm.items())


def hindrance(character: Character, pool: Pool, rules: Rules) -> Modifier | None:
    """Lasting harm is one penalty, however many marks there are."""
    if character.worst_harm < min(rules.bloodied_from, rules.broken_from):
        return None
    if is_broken(character, pool, rules):
        return Modifier(-rules.bloodied_dice, "broken")
    if any(box >= rules.bloodied_from and of == pool for box, of in character.harm.items()):
        return Modifier(-rules.bloodied_dice, f"bloodied in {pool}")
    return None


def points_to_spare(character: Character, pool: Pool, rules: Rules) -> int:
    """What is left once being broken is paid for. Below 0, the pool's abilities cannot be used."""
    return character.pools[pool] - rules.broken_cost * is_broken(character, pool, rules)


def worth(character: Character, ability: str, rules: Rules) -> float:
    """A penalty die costs about half a level."""
    known = character.abilities[ability]
    return known.rank - 0.55 * bool(character.harm and hindrance(character, known.pool, rules))


def ranked(character: Character, names: Iterable[str], rules: Rules) -> list[str]:
    """Those that are on the sheet and can be paid for, best first."""
    known = character.abilities
    usable = [name for name in names if name in known and points_to_spare(character, known[name].pool, rules) >= 0]
    return sorted(usable, key=lambda name: -worth(character, name, rules))


def fitting(character: Character, use: Use, rules: Rules) -> list[str]:
    """The abilities that suit a kind of action, best first. The innate ones attack only when nothing else can."""
    innate = INNATE.values()
    if use == "defensive":
        return ranked(character, innate, rules)
    if use == "healing":
        return ranked(character, rules.healing_abilities, rules)
    learned = [name for name in character.abilities if name not in innate and name not in rules.healing_abilities]
    return ranked(character, learned, rules) or ranked(character, character.abilities, rules)


def answer_to(character: Character, ability: str, pool: Pool, rules: Rules) -> str:
    """What opposes an ability in a contest: the best of the same pool, and among equals the same ability."""
    alike = [name for name, each in character.abilities.items() if each.pool == pool]
    learned_first = sorted(alike, key=lambda name: (name != ability, name in INNATE.values()))
    opposing = [name for name in learned_first if name == ability or name not in rules.healing_abilities]
    return next(iter(ranked(character, opposing, rules)), "")
