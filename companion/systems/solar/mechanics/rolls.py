"""Checks: how many Fudge dice, which three are kept, and the level that they make."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from companion.engine.questions import Choice, Dice, Option, Pick, Total
from companion.systems.solar.mechanics.abilities import hindrance
from companion.systems.solar.mechanics.attempts import costs, pool_of, secrets_in
from companion.systems.solar.mechanics.events.base import Modifier
from companion.systems.solar.mechanics.events.rolls import GiftGiven, PoolSpent, Purpose, Rolled, SecretUsed
from companion.systems.solar.mechanics.rules import Rules
from companion.systems.solar.mechanics.sheets import ENHANCEMENT, SPECIALTY
from companion.systems.solar.mechanics.state import Attempt, Guide, SolarState

KEPT = 3


class Chain(NamedTuple):
    """One roll, or several of which each helps the next."""

    attempts: Sequence[Attempt]
    purpose: Purpose
    facing: Sequence[str] = ()


def kept_of(faces: Sequence[int], net: int) -> tuple[int, ...]:
    """The best three with bonus dice, and the worst three with penalty dice."""
    return tuple(sorted(faces, reverse=net >= 0)[:KEPT])


def level_of(kept: Iterable[int], rank: int) -> int:
    return max(0, rank + sum(kept))


def net_of(modifiers: Iterable[Modifier]) -> int:
    return sum(each.amount for each in modifiers)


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


def roll_together(guide: Guide, *chains: Chain) -> list[Rolled]:
    """The result of each chain. Late dice for those results are offered once they have all been seen."""
    to_come = [attempt for chain in chains for attempt in chain.attempts]
    results = []
    for chain in chains:
        link: list[Modifier] = []
        for attempt in chain.attempts[:-1]:
            to_come.pop(0)
            level = _with_late_dice(guide, _roll(guide, attempt, "chain", chain.facing, link), to_come).level
            link = [Modifier(link_dice(level, guide.rules), f"{guide.state.name(attempt.who)}'s roll")]
        results.append(_roll(guide, to_come.pop(0), chain.purpose, chain.facing, link))
    return [_with_late_dice(guide, rolled, ()) for rolled in results]


def _with_late_dice(guide: Guide, rolled: Rolled, promised: Sequence[Attempt]) -> Rolled:
    """By house rule, dice can be added to a roll that has been seen. Each may stand in for the worst die kept."""
    while guide.rules.late_dice and rolled.faces and min(rolled.kept) < 1:
        attempt, character = rolled.attempt, guide.state[rolled.attempt.who]
        offers = _late_offers(guide.state, guide.rules, attempt, promised)
        options = (Option("no", "let the roll stand"), *(Option(name, "one more bonus die") for name in offers))
        text = f"{character.name} has level {rolled.level}. Add a die?"
        choice = Choice("late", text, options, "no", who=character.name, side=character.side)

        def policy(_: Random, wanted: bool = "spend" in offers and min(rolled.kept) < 0) -> Pick:
            return Pick("spend" if wanted else "no")

        if not offers or not (payment := offers.get(guide.choose(choice, policy).option)):
            break
        face = guide.roll(_dice(guide.state, attempt, 1, f"{character.name}, roll 1 more Fudge die.", None)).faces
        kept, bought = kept_of((*rolled.kept, *face), 1), isinstance(payment, PoolSpent)
        rolled = replace(
            rolled,
            attempt=replace(attempt, spend=attempt.spend + bought),
            modifiers=(*rolled.modifiers, Modifier(1, "added late")),
            faces=(*rolled.faces, *face),
            kept=kept,
            level=level_of(kept, rolled.rank),
            late=True,
        )
        guide.record(payment, rolled)
    return rolled


def _late_offers(
    state: SolarState, rules: Rules, attempt: Attempt, promised: Sequence[Attempt]
) -> dict[str, PoolSpent | GiftGiven]:
    """Points and gift dice that are promised to rolls still to come are not on offer."""
    character, pool = state[attempt.who], pool_of(attempt)
    owed = [cost for each in promised for cost in costs(state, rules, each)]
    held_back = sum(cost.points for cost in owed if (cost.who, cost.pool) == (attempt.who, pool))
    held_back += attempt.mighty * (pool == "vigor")
    allowed = attempt.spend < rules.points_a_check or character.knows(ENHANCEMENT, attempt.ability)
    offers: dict[str, PoolSpent | GiftGiven] = {}
    if allowed and character.pools[pool] > held_back:
        offers["spend"] = PoolSpent(attempt.who, pool, 1, "a late bonus die")
    for giver in state.players if character.player else ():
        if giver.id != attempt.who and state.gifts_left(giver.id) > sum(it.gifts.count(giver.id) for it in promised):
            offers[f"gift from {giver.name}"] = GiftGiven(giver.id, attempt.who, held=False)
    return offers


def _roll(guide: Guide, attempt: Attempt, purpose: Purpose, facing: Sequence[str], link: Sequence[Modifier]) -> Rolled:
    state, character = guide.state, guide.state[attempt.who]
    modifiers = (*modifiers_for(state, guide.rules, attempt, facing), *link)
    rank, net = character.rank(attempt.ability), net_of(modifiers)
    keeping = f", keeping the {'best' if net > 0 else 'worst'} three" if net else ""
    text = f"{character.name}, roll {KEPT + abs(net)} Fudge dice for {attempt.ability}{keeping}."
    roll = guide.roll(_dice(state, attempt, KEPT + abs(net), text, Total("level", max(0, rank - KEPT), rank + KEPT)))
    kept = kept_of(roll.faces, net)
    level = level_of(kept, rank) if roll.total is None else roll.total
    rolled = Rolled(attempt, purpose, rank, modifiers, roll.faces, kept, level)
    guide.record(*(SecretUsed(attempt.who, each.title) for each in secrets_in(character, attempt) if not each.cost))
    guide.record(*costs(state, guide.rules, attempt))
    guide.record(*(GiftGiven(giver, attempt.who, held=False) for giver in attempt.gifts), rolled)
    return rolled


def _dice(state: SolarState, attempt: Attempt, count: int, text: str, total: Total | None) -> Dice:
    character = state[attempt.who]
    return Dice("check", text, count, fudge=True, total=total, who=character.name, side=character.side)
