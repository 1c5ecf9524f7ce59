"""Making a character or a foe by answering questions."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import cycle
from typing import ClassVar, TypeVar, get_args

from companion.engine.display import Line
from companion.engine.drawing import draw, shuffled
from companion.engine.errors import Refusal
from companion.engine.names import clean_name
from companion.engine.questions import YES_OR_NO, Choice, Option, Text
from companion.engine.text import counted, listed, one_line
from companion.engine.values import Pronouns, Side
from companion.systems.solar.mechanics.attempts import ask_pool, usual_pool
from companion.systems.solar.mechanics.base import SolarCommand, SolarEvent
from companion.systems.solar.mechanics.cast import bring_in
from companion.systems.solar.mechanics.entries import ask_or_skip, numbers_in, pools_in
from companion.systems.solar.mechanics.keys import take_key
from companion.systems.solar.mechanics.rules import Rules
from companion.systems.solar.mechanics.secrets import SecretLearned, learn_secret
from companion.systems.solar.mechanics.sheets import (
    ENHANCEMENT,
    INNATE,
    POOLS,
    RANKS,
    Ability,
    Character,
    CharacterSheet,
    Pool,
)
from companion.systems.solar.mechanics.state import Guide, SolarState
from companion.systems.solar.mechanics.titles import secret_called
from companion.world.oracles import names

T = TypeVar("T")

_INNATE_USES = {"endure": "bearing pain and toil", "react": "quickness of body and mind", "resist": "force of will"}


class Create(SolarCommand):
    """Make a character or a foe by answering questions."""

    communal: ClassVar[bool] = True
    personal: ClassVar[bool] = True
    side: Side = "players"
    name: str = ""
    quick: bool = False
    """For a player's character: everything is drawn by lot."""

    def is_gm_call(self, state: object, rules: object) -> bool:
        return self.side != "players"

    def decide(self, guide: Guide) -> None:
        player = self.side == "players"
        if self.quick and player:
            _quick(guide, self.name)
            return
        stem = "Wanderer" if player else "Stranger"
        usual = (f"{stem} {number}" if number > 1 else stem for number in range(1, len(guide.state.characters) + 2))
        default = next(name for name in usual if not guide.state.is_taken(name))
        name = clean_name(self.name or guide.ask(Text("name", "What is the name?", default)))
        guide.state.check_name(name, None)
        if player:
            _character(guide, name)
        else:
            _foe(guide, name)


def _character(guide: Guide, name: str) -> None:
    new, offered = guide.rules.new_character, guide.rules.generic
    pronouns = _pronouns(guide, name)
    description = ask_or_skip(guide, "description", f"Who is {name}, in a sentence?")
    pools = _checked(guide, partial(_pools, guide))
    abilities: dict[str, Ability | int] = {**_innate(guide, name)}
    for rank in sorted(set(new.abilities), reverse=True):
        for ability in _checked(guide, partial(_abilities, guide, name, rank, list(abilities))):
            abilities[ability] = Ability(rank, _pool_for(guide, name, ability))
    sheet = CharacterSheet(
        name, pronouns, description=description, pools=pools, advances=new.advances, abilities=abilities
    )
    (who,) = bring_in(guide, sheet, "players")
    secrets, keys = (tuple(each.name for each in sort) for sort in (offered.secrets, offered.keys))
    text = f"Which Secret does {name} know? Name one from your book, or {listed(secrets, 'or')}."
    secret = guide.ask(Text("secret", text, next(iter(secrets), "Specialty"), brief=True, among=secrets))
    learn_secret(guide, who, secret, cost=0)
    text = f"Which Key drives {name}? Name one from your book, or {listed(keys, 'or')}."
    take_key(guide, who, guide.ask(Text("key", text, keys[0], brief=True, among=keys)), cost=0)


def _quick(guide: Guide, name: str) -> None:
    """The best ability is of the deepest pool, and each pool has at least one."""
    new, offered, chance = guide.rules.new_character, guide.rules.generic, guide.chance("character")
    name = clean_name(name or draw(chance, names(guide).faraway, [each.name for each in guide.state.cast]))
    order = shuffled(chance, POOLS)
    pools = {pool: (new.pool_points + extra) // len(POOLS) for pool, extra in zip(order, (2, 1, 0), strict=True)}
    abilities: dict[str, Ability | int] = dict(zip((INNATE[pool] for pool in order), new.innate, strict=True))
    for pool, rank in zip(cycle(order), sorted(new.abilities, reverse=True)):
        useful = [each for each in offered.abilities[pool] if each not in guide.rules.healing_abilities]
        abilities[draw(chance, useful[:4], abilities)] = Ability(rank, pool)
    (who,) = bring_in(guide, CharacterSheet(name, pools=pools, advances=new.advances, abilities=abilities), "players")
    if offered.secrets:
        best = next(each for each in abilities if each not in INNATE.values())
        guide.record(SecretLearned(who, replace(secret_called(ENHANCEMENT, guide.rules), subject=best)))
    take_key(guide, who, draw(chance, offered.keys).name, cost=0)
    ranks = listed(f"{each} {ability.rank}" for each, ability in guide.state[who].abilities.items())
    guide.record(SheetShown(f"{name}: {listed(f'{pool} {points}' for pool, points in pools.items())}; {ranks}."))


class SheetShown(SolarEvent):
    text: str

    def ruling(self, state: SolarState, rules: Rules) -> Iterator[Line]:
        yield Line(self.text)


def _foe(guide: Guide, name: str) -> None:
    rules = guide.rules
    options = tuple(Option(each, f"{RANKS[it.rank]}, with pools of {it.pool}") for each, it in rules.calibres.items())
    usual = options[min(1, len(options) - 1)].name
    calibre = rules.calibres[guide.choose(Choice("calibre", f"How formidable is {name}?", options, usual)).option]
    ability = clean_name(guide.ask(Text("ability", f"What is {name} best at?", "brawling", brief=True))).lower()
    pool = _pool_for(guide, name, ability)
    options = tuple(Option(each, it.manner) for each, it in rules.temperaments.items())
    temperament = guide.choose(
        Choice("temperament", f"How does {name} behave in a conflict?", options, options[0].name)
    )
    wants = ask_or_skip(guide, "wants", f"What does {name} want? Such as `throw them in the cells`.")
    number = numbers_in(guide.ask(Text("number", "How many are there?", "1")))
    if len(number) != 1:
        raise Refusal("Give one number, such as `3`.")
    innate = {each: max(0, calibre.rank - 1 - (of != pool)) for of, each in INNATE.items()}
    sheet = CharacterSheet(
        name,
        pools=dict.fromkeys(POOLS, calibre.pool),
        temperament=temperament.option,
        intentions=(wants,) if wants else (),
        abilities={**innate, ability: Ability(calibre.rank, pool)},
    )
    bring_in(guide, sheet, "opposition", number[0])


def _checked(guide: Guide, step: Callable[[], tuple[T, str]]) -> T:
    """Ask until the answer keeps to the rules, or the Story Guide lets it pass."""
    while True:
        answer, fault = step()
        text = f"{fault} Does the Story Guide allow it anyway?"
        overrule = Choice("overrule", text, YES_OR_NO, "no", audience="gm" if guide.gm else "table")
        if not fault or guide.agrees(overrule):
            return answer


def _pronouns(guide: Guide, name: str) -> Pronouns:
    known: tuple[Pronouns, ...] = get_args(Pronouns)
    picked = guide.choose(Choice("pronouns", f"Is {name} he, she, they or it?", tuple(map(Option, known)), "they"))
    return next(each for each in known if each == picked.option)


def _pools(guide: Guide) -> tuple[dict[Pool, int], str]:
    new = guide.rules.new_character
    even = " ".join(str((new.pool_points + extra) // len(POOLS)) for extra in (2, 1, 0))
    text = f"Share {new.pool_points} points among {listed(POOLS)}, {new.least_pool} to {new.most_pool} in each."
    answer = guide.ask(Text("pools", text, even))
    points, order = numbers_in(answer), pools_in(answer) or list(POOLS)
    if len(points) == len(POOLS) - 1 and "rest" in answer.split() and sum(points) < new.pool_points:
        points = [*points, new.pool_points - sum(points)]
    if len(points) > 1 and len(order) == 1 and "each" in answer.split():
        points, order = [*points[:2], points[1]], [*order, *(pool for pool in POOLS if pool not in order)]
    if len(points) != len(POOLS) or sorted(order) != sorted(POOLS) or max(points) > 99:
        raise Refusal(f"Give three numbers, for {listed(POOLS)}, such as `{even}`.")
    pools, fault = dict(zip(order, points, strict=True)), ""
    if sum(points) != new.pool_points:
        fault = f"That is {sum(points)} points, and a new character has {new.pool_points}."
    elif not all(new.least_pool <= each <= new.most_pool for each in points):
        fault = f"A new character's pools are {new.least_pool} to {new.most_pool} each."
    return pools, "" if answer == even else fault


def _innate(guide: Guide, name: str) -> dict[str, int]:
    ranks: dict[str, int] = {}
    for rank in guide.rules.new_character.innate:
        options = tuple(Option(each, use) for each, use in _INNATE_USES.items() if each not in ranks)
        text = f"Which innate ability does {name} have at rank {rank}, {RANKS[rank]}?"
        ranks[guide.choose(Choice("innate", text, options, options[0].name)).option] = rank
    return ranks


def _abilities(guide: Guide, name: str, rank: int, taken: Sequence[str]) -> tuple[list[str], str]:
    wanted = guide.rules.new_character.abilities.count(rank)
    by_pool = zip(*guide.rules.generic.abilities.values(), strict=False)
    ideas = [each for row in by_pool for each in row if each not in taken]
    amount, default = counted(wanted, "ability", "abilities"), ", ".join(ideas[:wanted])
    text = f"Name {amount} that {name} has at rank {rank}, {RANKS[rank]}. Anything will do: {', '.join(ideas[:6])}..."
    answer = one_line(guide.ask(Text("abilities", text, default, brief=True)))
    parts = [part.strip(" .") for part in re.split(r"[,;]|\band\b", answer.lower())]
    names = list(dict.fromkeys(clean_name(part) for part in parts if part))
    if len(names) == 1 < wanted == len(names[0].split()):  # a recogniser may leave the commas out
        names = list(dict.fromkeys(names[0].split()))
    if twice := [each for each in names if each in taken]:
        raise Refusal(f"{name} already has {listed(twice)}. Name another.")
    fault = f"That is {len(names)} ({listed(names)}), and a new character has {amount} at rank {rank}."
    return names, "" if len(names) == wanted or answer == default else fault


def _pool_for(guide: Guide, name: str, ability: str) -> Pool:
    innate = next((pool for pool, each in INNATE.items() if each == ability), None)
    return innate or usual_pool(guide.state, guide.rules, ability) or ask_pool(guide, Character(name), ability)
