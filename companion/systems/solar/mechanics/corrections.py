"""The Story Guide's corrections, which set things right without the rules' consequences."""

from companion.engine.errors import Refusal, nearest
from companion.engine.names import clean_name
from companion.engine.text import one_line
from companion.systems.solar.mechanics import commands as c
from companion.systems.solar.mechanics.attempts import ask_pool, usual_pool
from companion.systems.solar.mechanics.events.cast import AbilitySet, GearSet, PoolSet, Removed, XpGained
from companion.systems.solar.mechanics.events.harm import Healed
from companion.systems.solar.mechanics.sheets import INNATE, RANKS, Ability, Rating
from companion.systems.solar.mechanics.state import Guide


def remove(guide: Guide, command: c.Remove) -> None:
    state, name = guide.state, guide.state.name(command.who)
    if state.fighting(command.who):
        raise Refusal(f"{name} is in the conflict. Say `{name} gives`, and remove them once it is over.")
    state.between_conflicts(f"Removing {name}")
    guide.record(Removed(command.who))


def set_ability(guide: Guide, command: c.SetAbility) -> None:
    character, name = guide.state[command.who], clean_name(command.ability).lower()
    _within(command.rank, 0, len(RANKS) - 1, "A rank")
    known = character.abilities.get(name)
    if known and name in INNATE.values() and command.pool not in (None, known.pool):
        raise Refusal(f"{name.capitalize()} always belongs to {known.pool}.")
    pool = command.pool or (known.pool if known else usual_pool(guide.state, guide.rules, name))
    guide.record(AbilitySet(command.who, name, Ability(command.rank, pool or ask_pool(guide, character, name))))


def set_pool(guide: Guide, command: c.SetPool) -> None:
    """A pool that grows or shrinks keeps what was spent from it."""
    character, pool, points = guide.state[command.who], command.pool, _within(command.points, 0, 99, "A pool")
    full = character.full_pools[pool]
    if command.full:
        guide.record(PoolSet(command.who, pool, max(0, character.pools[pool] + points - full), points))
    else:
        guide.record(PoolSet(command.who, pool, points, max(points, full)))


def clear_harm(guide: Guide, command: c.ClearHarm) -> None:
    character = guide.state[command.who]
    boxes = [box for box in sorted(character.harm) if command.box in (None, box)]
    if not boxes:
        raise Refusal(f"{character.name} has no harm{f' in box {command.box}' if command.box is not None else ''}.")
    guide.record(*(Healed(command.who, box) for box in boxes))


def set_gear(guide: Guide, command: c.SetGear) -> None:
    """A rating against something new is added to those that the item has."""
    character, against = guide.state[command.who], one_line(command.against)
    gear, name = character.weapons if command.kind == "weapon" else character.armour, clean_name(command.name)
    name = next((each for each in gear if each.casefold() == name.casefold()), name)
    if not _within(command.bonus, 0, 3, "A rating") and name not in gear:
        raise Refusal(f"{character.name} has no {command.kind} called {name}.{nearest(name, gear)}")
    kept = tuple(each for each in gear.get(name, ()) if each.against.casefold() != against.casefold())
    ratings = (*kept, Rating(command.bonus, against)) if command.bonus else kept if against else ()
    guide.record(GearSet(command.who, command.kind, name, ratings))


def award_xp(guide: Guide, command: c.AwardXp) -> None:
    guide.record(XpGained(command.who, _within(command.xp, -guide.state[command.who].xp, 99, "An award of XP")))


def _within(number: int, least: int, most: int, what: str) -> int:
    if not least <= number <= most:
        raise Refusal(f"{what} can be {least} to {most}, not {number}.")
    return number
