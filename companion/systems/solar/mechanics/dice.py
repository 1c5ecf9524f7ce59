"""How many Fudge dice a roll has, which three are kept, and the level that they make."""

from collections.abc import Iterable, Sequence

from companion.systems.solar.mechanics.abilities import hindrance
from companion.systems.solar.mechanics.attempts import pool_of, secrets_in
from companion.systems.solar.mechanics.modifiers import KEPT, Modifier
from companion.systems.solar.mechanics.rules import Rules
from companion.systems.solar.mechanics.sheets import SPECIALTY
from companion.systems.solar.mechanics.state import Attempt, SolarState
from companion.world.attempts import leverage_against


def kept_of(faces: Sequence[int], net: int) -> tuple[int, ...]:
    """The best three with bonus dice, and the worst three with penalty dice."""
    return tuple(sorted(faces, reverse=net >= 0)[:KEPT])


def level_of(kept: Iterable[int], rank: int) -> int:
    return max(0, rank + sum(kept))


def link_dice(level: int, rules: Rules) -> int:
    """What a roll of a chain hands on to the next."""
    return level or -rules.failed_link_dice


def modifiers_for(state: SolarState, rules: Rules, attempt: Attempt, facing: Iterable[str] = ()) -> list[Modifier]:
    """Every bonus and penalty die but a chain's. `facing` are the opponents."""
    character, who = state[attempt.who], attempt.who
    found = [
        Modifier(attempt.spend, pool_of(attempt)),
        Modifier(len(attempt.gifts) + character.gifts_held, "gift"),
        Modifier(attempt.bonus, "granted"),
        Modifier(-attempt.penalty, "imposed"),
        *(Modifier(secret.effect.dice, secret.title) for secret in secrets_in(character, attempt)),
    ]
    if character.player and any(leverage_against(state, foe) for foe in facing):
        found.append(Modifier(1, "what was learned"))
    for secret in character.secrets:
        if secret.is_called(SPECIALTY):
            fields = {attempt.ability, *map(str.casefold, attempt.using)}.union(*(state[it].labels for it in facing))
            if secret.title in attempt.using or secret.subject.casefold() in fields:
                found.append(Modifier(rules.specialty_dice, secret.title))
    if state.conflict and who in state.conflict.fighters:
        found.append(Modifier(state.conflict.banked.get(who, 0), "banked"))
        found.append(Modifier(-state.conflict.bruises.get(who, 0), "bruised"))
    if lasting := hindrance(character, pool_of(attempt), rules):
        found.append(lasting)
    return [each for each in found if each.amount]
