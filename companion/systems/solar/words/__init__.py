"""How people name the Solar System's commands."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from companion.content import library
from companion.engine.text import fresh_id, words_in
from companion.language import Words
from companion.language.clause import Clause
from companion.language.names import Named
from companion.systems.solar.mechanics.advances import RaiseAbility
from companion.systems.solar.mechanics.cast import AddCharacter
from companion.systems.solar.mechanics.catalogue import COMMANDS
from companion.systems.solar.mechanics.corrections import SetAbility
from companion.systems.solar.mechanics.early_dice import GiveDice
from companion.systems.solar.mechanics.gear import PutAway
from companion.systems.solar.mechanics.intentions import ChangeIntention
from companion.systems.solar.mechanics.pain import BringDownThePain
from companion.systems.solar.mechanics.sheets import CharacterSheet
from companion.systems.solar.mechanics.sides import JoinAgainst, JoinSide
from companion.systems.solar.mechanics.state import SolarState
from companion.systems.solar.telling.prompts import React
from companion.systems.solar.words.candidates import attempt, candidates, is_aimless, with_skill
from companion.systems.solar.words.dice import DICE, dice_given
from companion.systems.solar.words.errands import intention_in
from companion.systems.solar.words.reading import read
from companion.systems.solar.words.writing import write


def _names(state: SolarState) -> Iterator[Named]:
    groups: dict[tuple[str, str], list[str]] = {}
    for each in state.cast:
        kind = "player" if each.player else "foe"
        yield Named(each.id, each.name, kind, each.nicknames, each.pronouns)
        if each.group:
            groups.setdefault((each.group, kind), []).append(each.id)
    for (group, kind), members in groups.items():
        yield Named(f"{kind}s {group}", group, kind, pronouns="they", members=tuple(members))


def _terms(state: SolarState) -> Iterator[tuple[str, str]]:
    yield from dict.fromkeys(("skill", ability) for each in state.cast for ability in each.abilities)
    for each in state.cast:
        yield from (("gear", name) for name in (*each.weapons, *each.armour))
        yield from ((kind, name) for it in each.secrets for name in (it.title, it.name) for kind in ("gear", "secret"))
        yield from (("key", key.name) for key in each.keys)


def _actors(state: SolarState) -> list[str]:
    conflict, players = state.conflict, [each.id for each in state.players]
    rivals = state.contest.rivals if state.contest else ()
    for likely in (conflict.undeclared, conflict.fighters) if conflict else (rivals,):
        if found := [who for who in players if who in likely]:
            return found
    return players


def _finish(clause: Clause, made: Any) -> Any:
    match made:
        case ChangeIntention() | BringDownThePain() | JoinAgainst() if made.intention:
            return replace(made, intention=clause.tidied(intention_in(made.intention)))
        case AddCharacter(sheet, "opposition") if fresh_id(sheet.name, ()) in library.foe_names("solar"):
            return replace(made, sheet=library.load_foe("solar", sheet.name, CharacterSheet))
        case SetAbility() | RaiseAbility():
            return replace(made, ability=made.ability.lower())
        case JoinSide(who) if not who:
            return replace(made, who=(clause.actor(),))
        case GiveDice():
            return dice_given(clause)
        case PutAway(who):
            return _put_away(clause, who)
    return made


def _put_away(clause: Clause, who: str) -> PutAway | None:
    """Only what is in hand. A weapon of the sheet that is dropped is left where it falls, like any other thing."""
    state: SolarState = clause.state
    said = set(words_in(clause.line))
    if said & {"weapon", "weapons", "unarmed"}:
        return PutAway(who or clause.actor())
    for holder, held in state.in_hand.items():
        named = [name for name in held.weapons if said.intersection(words_in(name)[-1:])]
        if named and who in ("", holder) and holder in state.characters:
            dropped = named[0] in state[holder].weapons and said & {"down", "drop", "drops"}
            return None if dropped else PutAway(holder)
    return None


WORDS = Words(
    game="solar",
    phrased=(*COMMANDS, React),
    names=_names,
    terms=_terms,
    actors=_actors,
    read=read,
    candidates=candidates,
    attempt=attempt,
    with_skill=with_skill,
    is_aimless=is_aimless,
    write=write,
    finish=_finish,
    moment=lambda state: "conflict" if state.conflict else "between",
    dice=DICE,
    plain={
        "takes a perpendicular action": "attacks",
        "takes a parallel action": "trades blows",
        "takes a defensive action": "defends",
        "takes a supplementary action": "prepares",
    },
)
