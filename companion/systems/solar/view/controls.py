"""What can be set by tapping: the parts of a roll, a sheet, and the less usual moves."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain
from random import Random
from typing import Any

from companion.engine import dials as d
from companion.engine.command import Command
from companion.engine.content import Content
from companion.engine.text import capitalised
from companion.systems.solar.mechanics.abilities import answer_to, fitting, points_to_spare
from companion.systems.solar.mechanics.advances import RaiseAbility, RaisePool, advances_of
from companion.systems.solar.mechanics.cast import Remove
from companion.systems.solar.mechanics.checks import Check, Try
from companion.systems.solar.mechanics.contests import Contest
from companion.systems.solar.mechanics.creation import Create
from companion.systems.solar.mechanics.declarations import Declare, Help, SameAgain
from companion.systems.solar.mechanics.endings import EndConflict
from companion.systems.solar.mechanics.gifts import EndSession, GiveGift
from companion.systems.solar.mechanics.healing import Heal
from companion.systems.solar.mechanics.intentions import ChangeIntention
from companion.systems.solar.mechanics.keys import HitKey
from companion.systems.solar.mechanics.pain import BringDownThePain
from companion.systems.solar.mechanics.rules import Rules
from companion.systems.solar.mechanics.scenes import NextScene
from companion.systems.solar.mechanics.sheet_writing import EditSheet, FillInSheet
from companion.systems.solar.mechanics.sheets import (
    ATTACKS,
    ENHANCEMENT,
    INNATE,
    KINDS,
    MIGHTY_BLOW,
    POOLS,
    RANKS,
    Pool,
)
from companion.systems.solar.mechanics.sides import FormSides
from companion.systems.solar.mechanics.state import Attempt, SolarState
from companion.systems.solar.view.moves import VERBS, moves
from companion.world.oracles import Names
from companion.world.profiles import profile_dials

_MOST_CALLED_DICE = 3


def dials(state: SolarState, rules: Rules, command: Any) -> Iterator[d.Turnable]:
    def put(field: str) -> d.Setter:
        return lambda value: replace(command, **{field: value})

    match command:
        case Declare():
            yield from _declaration(state, rules, command)
        case Contest():
            yield from _contest(state, rules, command)
        case Check(attempts):
            *helpers, last = attempts
            yield from _attempt(state, rules, last, "check", lambda it: replace(command, attempts=(*helpers, it)))
            friends = _friends(state, last.who)
            yield from _helpers(state, friends, helpers, lambda them: replace(command, attempts=(*them, last)))
        case Help((attempt,)):
            yield from _attempt(state, rules, attempt, "supplementary", lambda it: replace(command, attempts=(it,)))
        case Heal(attempt):
            yield from _attempt(state, rules, attempt, "healing", put("attempt"))
        case BringDownThePain(_, intention):
            yield d.text("intention", "Intending to (or leave it as it was)", intention, put("intention"))
        case ChangeIntention(who, intention, target):
            yield d.text("intention", "Intending to", intention, put("intention"))
            if len(others := _opponents(state, who)) > 1:
                targets = {"": "As before", **others}
                yield d.one("target", "Against", target or "", targets, lambda it: replace(command, target=it or None))
        case _:
            yield from _upkeep(state, rules, command, put)


def _upkeep(state: SolarState, rules: Rules, command: Any, put: Callable[[str], d.Setter]) -> Iterator[d.Turnable]:
    match command:
        case GiveGift(who, to, dice):
            yield d.one("to", "To", to, _named(state, _receivers(state, who)), put("to"))
            yield d.number("dice", "Gift dice", dice, state.gifts_left(who), put("dice"))
        case RaiseAbility(who, ability):
            yield d.text("ability", "Ability", ability, put("ability"), state[who].abilities)
        case RaisePool(_, pool):
            yield d.one("pool", "Pool", pool, {each: each.title() for each in POOLS}, put("pool"))
        case NextScene(place):
            yield d.text("place", "Where", place, put("place"))
        case Remove(who):
            yield d.one("who", "Who", who, _named(state, _known(state)), put("who"))
        case FillInSheet():
            yield from _new_sheet(rules, command)
        case EditSheet():
            yield from _sheet(state, command)


def more(state: SolarState, rules: Rules) -> Iterator[tuple[str, Command]]:
    conflict = state.conflict
    if conflict:
        for who in conflict.fighters:
            party, declared = conflict.party_of(who), conflict.action_of(who)
            if declared and declared.kind != "healing":
                yield "Change the declaration", Declare(declared.attempt, declared.kind)
            if party.may_change:
                yield "Change intention", ChangeIntention(who, party.intention)
            if not declared and any(each.who == who for each in conflict.last_actions):
                yield "Same again", SameAgain(who)
        yield "End the conflict", EndConflict()
    else:
        yield from _between_conflicts(state, rules)
    for player in state.players:
        if state.gifts_left(player.id) and (others := _receivers(state, player.id)):
            yield "Give a gift die", GiveGift(player.id, others[0])
        yield from ((f"Hit the Key of {key.name}", HitKey(player.id, key.name)) for key in player.keys)
    yield "New foe", Create("opposition")
    yield "New character, by questions", Create()


def blank_sheet(state: SolarState, rules: Rules, content: Content, chance: Random) -> Command:
    new, generic = rules.new_character, rules.generic
    names = [each for each in content.read(Names, "oracles/names").faraway if not state.is_taken(each)]
    ideas = [*chain(*zip(*generic.abilities.values(), strict=False)), *[""] * len(new.abilities)]
    return FillInSheet(
        chance.choice(names or [""]),
        "they",
        "",
        {pool: (new.pool_points + extra) // len(POOLS) for pool, extra in zip(POOLS, (2, 1, 0), strict=True)},
        tuple(INNATE.values()),
        tuple(ideas[: len(new.abilities)]),
        next((each.name for each in generic.secrets), "Specialty"),
        generic.keys[0].name,
    )


def sheet_of(state: SolarState, rules: Rules, who: str) -> Command:
    entity = state.world[who]
    return EditSheet(who, entity.name, entity.pronouns, entity.description, {}, {})


def _between_conflicts(state: SolarState, rules: Rules) -> Iterator[tuple[str, Command]]:
    approaches = [each for each in moves(state, rules) if isinstance(each, Try)]
    for player in state.players:
        for each in approaches:
            attempt = replace(each.attempts[-1], who=player.id)
            yield f"{capitalised(each.deed)} ({attempt.ability})", replace(each, attempts=(attempt,))
        for ability in fitting(player, "check", rules)[:1]:
            yield "Roll an ability", Check((Attempt(player.id, ability),))
            yield from [("Raise an ability", RaiseAbility(player.id, ability))] * bool(advances_of(player, rules))
    players, foes = tuple(each.id for each in state.players), tuple(_near_foes(state))
    if players and foes and len(players) + len(foes) > 2:
        yield "Everyone against everyone", FormSides(players, foes)
    yield "Next scene", NextScene()
    yield "End the game session", EndSession()
    yield from (("Remove", Remove(who)) for who in _known(state)[-1:])


def _declaration(state: SolarState, rules: Rules, command: Declare) -> Iterator[d.Turnable]:
    attempt, conflict = command.attempt, state.pain
    character, party = state[attempt.who], conflict.party_of(attempt.who)

    def of_kind(kind: Any) -> Declare:
        suits = (kind == "defensive") == (command.kind == "defensive")
        kept = replace(attempt, mighty=attempt.mighty if kind in ATTACKS else 0)
        return replace(
            command, kind=kind, attempt=kept if suits else Attempt(attempt.who, fitting(character, kind, rules)[0])
        )

    kinds = {str(kind): VERBS[kind] for kind in KINDS if fitting(character, kind, rules)}
    yield d.one("kind", "Action", command.kind, kinds, of_kind)
    opponent = conflict.opponent(party)
    within_reach = _opponents(state, attempt.who)
    if opponent and not party.may_change:
        within_reach = _named(state, conflict.standing(opponent))
    if command.kind in ATTACKS and len(within_reach) > 1:
        targets = {"": "Whoever is opposing", **within_reach}
        yield d.one("target", "Target", command.target or "", targets, lambda it: replace(command, target=it or None))
    yield from _attempt(state, rules, attempt, command.kind, lambda it: replace(command, attempt=it))
    free = [who for who in conflict.standing(party) if who in conflict.undeclared and who != attempt.who]
    yield from _helpers(state, free, command.helpers, lambda them: replace(command, helpers=them))


def _contest(state: SolarState, rules: Rules, command: Contest) -> Iterator[d.Turnable]:
    attempt = command.attempt

    def against(who: str, ours: Attempt = attempt) -> Contest:
        pool = state[ours.who].abilities[ours.ability].pool
        return replace(command, attempt=ours, against=Attempt(who, answer_to(state[who], ours.ability, pool, rules)))

    foes = _named(state, dict.fromkeys((command.against.who, *_near_foes(state))))
    if len(foes) > 1:
        yield d.one("target", "Against", command.against.who, dict(sorted(foes.items())), against)
    yield d.text("intention", "Intending to", command.intention, lambda it: replace(command, intention=it))
    yield from _attempt(state, rules, attempt, "check", partial(against, command.against.who))
    friends = _friends(state, attempt.who)
    yield from _helpers(state, friends, command.helpers, lambda them: replace(command, helpers=them))


def _attempt(state: SolarState, rules: Rules, attempt: Attempt, use: str, turn: d.Setter) -> Iterator[d.Turnable]:
    def put(field: str) -> d.Setter:
        return lambda value: turn(replace(attempt, **{field: value}))

    def with_ability(name: str) -> Any:
        return turn(attempt if name == attempt.ability else replace(attempt, ability=name, spend=0, pool=None))

    character = state[attempt.who]
    suited = {"defensive": INNATE.values(), "healing": rules.healing_abilities}.get(use, character.abilities)
    ranked = sorted((each for each in character.abilities if each in suited), key=lambda it: -character.rank(it))
    names = dict.fromkeys((*ranked, attempt.ability))
    abilities = {each: f"{capitalised(each)} {character.rank(each)}" if each else "The most fitting" for each in names}
    yield d.one("ability", "Ability", attempt.ability, abilities, with_ability)
    if known := character.abilities.get(attempt.ability):
        pool, spare = known.pool, max(0, points_to_spare(character, known.pool, rules))
        most = spare if character.knows(ENHANCEMENT, attempt.ability) else min(spare, rules.points_a_check)
        label = f"{pool.title()} points, for bonus dice ({character.pools[pool]} left)"
        yield d.number(
            "spend", label, attempt.spend, most, lambda it: turn(replace(attempt, spend=it, pool=pool if it else None))
        )
    givers = [each.id for each in state.players if each.id != attempt.who and state.gifts_left(each.id)]
    if givers and character.player:
        yield d.many("gifts", "A gift die from", attempt.gifts, _named(state, givers), put("gifts"))
    secrets = [
        each.title for each in character.secrets if each.in_rolls and each.name not in (MIGHTY_BLOW, ENHANCEMENT)
    ]
    if things := {each: each for each in (*character.weapons, *secrets, *attempt.using)}:
        yield d.many("using", "Using", attempt.using, things, put("using"))
    if use in ATTACKS and character.secret(MIGHTY_BLOW):
        yield d.number("mighty", "Vigor for a Mighty Blow", attempt.mighty, character.pools["vigor"], put("mighty"))
    for call in ("bonus", "penalty"):
        label = f"{call.title()} dice, for the circumstances"
        yield d.number(call, label, getattr(attempt, call), _MOST_CALLED_DICE, put(call), audience="gm")


def _helpers(state: SolarState, free: list[str], now: Iterable[Attempt], turn: d.Setter) -> Iterator[d.Turnable]:
    if free:
        chosen = [each.who for each in now]
        yield d.many("helpers", "Helped by", chosen, _named(state, free), lambda them: turn(tuple(map(Attempt, them))))


def _new_sheet(rules: Rules, sheet: FillInSheet) -> Iterator[d.Turnable]:
    new, generic = rules.new_character, rules.generic

    def with_pool(pool: Pool, points: int) -> FillInSheet:
        return replace(sheet, pools={**sheet.pools, pool: points})

    def with_one(field: str, at: int, name: str) -> FillInSheet:
        names: Any = (*getattr(sheet, field)[:at], name, *getattr(sheet, field)[at + 1 :])
        return replace(sheet, **{field: names})

    yield from profile_dials(sheet)
    for pool in POOLS:
        group = f"Pools: {new.pool_points} points in all"
        yield d.number(pool, pool.title(), sheet.pools[pool], new.most_pool, partial(with_pool, pool), group=group)
    innate = {each: each.title() for each in INNATE.values()}
    for at, (name, rank) in enumerate(zip(sheet.innate, new.innate, strict=True)):
        turn = partial(with_one, "innate", at)
        yield d.one(f"innate {at}", f"Rank {rank}, {RANKS[rank]}", name, innate, turn, group="Innate abilities")
    ideas = sorted(chain(*generic.abilities.values()))
    for at, (name, rank) in enumerate(zip(sheet.abilities, new.abilities, strict=True)):
        turn = partial(with_one, "abilities", at)
        yield d.text(f"ability {at}", f"Rank {rank}, {RANKS[rank]}", name, turn, ideas, group="Abilities")
    secrets, keys = [each.name for each in generic.secrets], [each.name for each in generic.keys]
    yield d.text(
        "secret", "Secret", sheet.secret, lambda it: replace(sheet, secret=it), secrets, group="What drives them"
    )
    yield d.text("key", "Key", sheet.key, lambda it: replace(sheet, key=it), keys, group="What drives them")


def _sheet(state: SolarState, edit: EditSheet) -> Iterator[d.Turnable]:
    character = state[edit.who]

    def with_pool(pool: Pool, points: int) -> EditSheet:
        pools = {**edit.pools, pool: points}
        return replace(edit, pools={key: it for key, it in pools.items() if it != character.full_pools[key]})

    def with_rank(ability: str, rank: int) -> EditSheet:
        ranks = {**edit.ranks, ability: rank}
        return replace(edit, ranks={key: it for key, it in ranks.items() if it != character.rank(key)})

    yield from profile_dials(edit)
    for pool in POOLS:
        points = edit.pools.get(pool, character.full_pools[pool])
        yield d.number(pool, pool.title(), points, 99, partial(with_pool, pool), group="Pools", audience="gm")
    for name in character.abilities:
        rank, turn = edit.ranks.get(name, character.rank(name)), partial(with_rank, name)
        yield d.number(f"rank {name}", capitalised(name), rank, len(RANKS) - 1, turn, group="Abilities", audience="gm")
    yield d.text("learned", "A new ability", edit.learned, lambda it: replace(edit, learned=it), audience="gm")


def _opponents(state: SolarState, who: str) -> dict[str, str]:
    own = state.pain.party_of(who).members
    return _named(state, (each for each in state.pain.fighters if each not in own))


def _friends(state: SolarState, who: str) -> list[str]:
    return [each.id for each in state.players if each.id != who]


def _receivers(state: SolarState, who: str) -> list[str]:
    return [*_friends(state, who), *_near_foes(state)]


def _near_foes(state: SolarState) -> list[str]:
    return [foe.id for foe in state.foes if state.is_near(foe.id) and state.is_known(foe.id)]


def _known(state: SolarState) -> list[str]:
    return [each.id for each in state.cast if state.is_known(each.id)]


def _named(state: SolarState, keys: Iterable[str]) -> dict[str, str]:
    return {key: state.name(key) for key in keys}


CONTROLS = d.Controls(dials, more, blank_sheet, sheet_of)
