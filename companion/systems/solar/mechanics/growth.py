"""Between conflicts: refreshing pools, Keys and XP, and what advances buy."""

from companion.engine.errors import Refusal, nearest
from companion.engine.names import clean_name
from companion.engine.text import counted, listed, one_line
from companion.systems.solar.mechanics import commands as c
from companion.systems.solar.mechanics.attempts import ask_pool, usual_pool
from companion.systems.solar.mechanics.cast import bare, same_key
from companion.systems.solar.mechanics.entries import enter_key, enter_secret
from companion.systems.solar.mechanics.events.cast import (
    AbilitySet,
    AdvancesSpent,
    KeyBoughtOff,
    KeyTaken,
    PoolSet,
    Refreshed,
    SecretLearned,
    Transcended,
    XpGained,
)
from companion.systems.solar.mechanics.rules import Rules
from companion.systems.solar.mechanics.sheets import RANKS, Ability, Character, Key
from companion.systems.solar.mechanics.state import Guide


def refresh(guide: Guide, command: c.Refresh) -> None:
    character = guide.state.present(command.who)
    if guide.state.fighting(command.who):
        guide.state.between_conflicts("Refreshing a pool takes a scene of recreation, so it")
    full = character.full_pools[command.pool]
    if character.pools[command.pool] >= full:
        raise Refusal(f"{character.name}'s {command.pool} is already full, at {full}.")
    guide.record(Refreshed(command.who, command.pool, full, full, one_line(command.company)))


def hit_key(guide: Guide, command: c.HitKey) -> None:
    key = _key(guide.state.present(command.who), command.key)
    xp = min(key.pays) if command.xp is None else command.xp
    if xp not in key.pays:
        raise Refusal(f"The Key of {key.name} pays {listed(key.pays, 'or')} XP, not {xp}.")
    guide.record(XpGained(command.who, xp, key.name))


def buy_off(guide: Guide, command: c.BuyOffKey) -> None:
    key = _key(guide.state.present(command.who), command.key)
    guide.record(KeyBoughtOff(command.who, guide.rules.buyoff_xp, key.name))


def advances_of(character: Character, rules: Rules) -> int:
    """Those in hand, and those that their XP would buy."""
    return character.advances + character.xp // rules.xp_an_advance


def raise_pool(guide: Guide, command: c.RaisePool) -> None:
    character, pool = guide.state.present(command.who), command.pool
    _spend(guide, character, 1, "A pool point")
    guide.record(PoolSet(command.who, pool, character.pools[pool] + 1, character.full_pools[pool] + 1))


def raise_ability(guide: Guide, command: c.RaiseAbility) -> None:
    character, name = guide.state.present(command.who), clean_name(command.ability).lower()
    rank = character.rank(name) + 1
    if rank >= len(RANKS):
        raise Refusal(f"{character.name} is already a {RANKS[-1]} of {name}, and there is no higher rank.")
    _spend(guide, character, rank, f"Rank {rank} in {name}")
    pool = character.abilities[name].pool if name in character.abilities else usual_pool(guide.state, guide.rules, name)
    guide.record(AbilitySet(command.who, name, Ability(rank, pool or ask_pool(guide, character, name))))


def learn_secret(guide: Guide, who: str, name: str, cost: int = 1) -> None:
    character = guide.state.present(who)
    _spend(guide, character, cost, "A Secret")
    secret = enter_secret(guide, character, name)
    if any(each.title.casefold() == secret.title.casefold() for each in character.secrets):
        raise Refusal(f"{character.name} already knows the Secret of {secret.title}.")
    guide.record(SecretLearned(who, secret))


def take_key(guide: Guide, who: str, name: str, cost: int = 1) -> None:
    character, name = guide.state.present(who), bare(name)
    if any(same_key(each.name, name) for each in character.keys):
        raise Refusal(f"{character.name} already has the Key of {name}.")
    if any(same_key(each, name) for each in character.bought_off):
        raise Refusal(f"{character.name} bought off the Key of {name}, and that is for good. Take another.")
    if len(character.keys) >= guide.rules.most_keys:
        raise Refusal(f"{character.name} has {guide.rules.most_keys} Keys, which is the most. Buy one off first.")
    _spend(guide, character, cost, "A Key")
    guide.record(KeyTaken(who, enter_key(guide, name)))


def transcend(guide: Guide, command: c.Transcend) -> None:
    character = guide.state.present(command.who)
    if not character.transcendent:
        raise Refusal(f"Only a roll of level 7 in this scene can end {character.name}'s story.")
    guide.state.between_conflicts("Transcending")
    guide.record(Transcended(command.who))


def _key(character: Character, name: str) -> Key:
    names = [key.name for key in character.keys]
    found = [key for key in character.keys if not name or same_key(key.name, bare(name))]
    if len(found) == 1:
        return found[0]
    if not names:
        raise Refusal(f"{character.name} has no Keys. Say `{character.name} takes the Key of NAME`.")
    if not name:
        raise Refusal(f"Say which Key: {listed(names, 'or')}.")
    raise Refusal(f"{character.name} has no Key of {bare(name)}.{nearest(bare(name), names)}")


def _spend(guide: Guide, character: Character, cost: int, what: str) -> None:
    """Advances in hand go first, and XP buy the rest."""
    price = guide.rules.xp_an_advance
    if cost > advances_of(character, guide.rules):
        has = f"{counted(character.advances, 'advance')} and {character.xp} XP"
        raise Refusal(
            f"{what} costs {counted(cost, 'advance')}, at {price} XP each, and {character.name} has {has}. "
            "XP come from hitting Keys."
        )
    if cost:
        held = min(cost, character.advances)
        guide.record(AdvancesSpent(character.id, cost, held, (cost - held) * price))
