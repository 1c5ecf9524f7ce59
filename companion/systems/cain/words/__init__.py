"""How people name CAIN's commands."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from companion.content import library
from companion.engine.text import fresh_id
from companion.language import Words
from companion.language.clause import Clause
from companion.language.names import Named
from companion.systems.cain.mechanics.actors import foe_actor
from companion.systems.cain.mechanics.catalogue import COMMANDS
from companion.systems.cain.mechanics.conflict import StartConflict
from companion.systems.cain.mechanics.consequences import RuleOnSeveral, is_plain_harm
from companion.systems.cain.mechanics.foes import AddFoe, SetReactions
from companion.systems.cain.mechanics.hunts.climax import (
    FreeVictim,
    ShowKeepsake,
    SpeakTruth,
    is_a_truth,
    keepsakes_left,
)
from companion.systems.cain.mechanics.hunts.downtime import TakeDayOff
from companion.systems.cain.mechanics.hunts.investigation import Oblige
from companion.systems.cain.mechanics.hunts.places import lead_of
from companion.systems.cain.mechanics.hunts.powers import AIMED_AT_TAGS, Invoke
from companion.systems.cain.mechanics.hunts.stores import Requisition
from companion.systems.cain.mechanics.sheets import Foe
from companion.systems.cain.mechanics.state import EXECUTION, CainState
from companion.systems.cain.mechanics.traumas import DiscoverTrauma
from companion.systems.cain.telling.prompts import React
from companion.systems.cain.view.hunts import Leads, Shop
from companion.systems.cain.words.candidates import attempt, candidates, is_aimless, with_skill
from companion.systems.cain.words.dice import DICE
from companion.systems.cain.words.errands import if_known
from companion.systems.cain.words.openings import opening_in
from companion.systems.cain.words.own_tables import reactions_in
from companion.systems.cain.words.reading import read
from companion.systems.cain.words.writing import write
from companion.world.talking import Ask, words_on
from companion.world.things import Hand, Show

_ANOMALY = ("anomaly", "sin", "monster", "creature")

_UP_TO_RISK = r"(.*?\brisk (?:die )?(?:of |is )?\w+)[,;.] +"
_FACE = "(?:[1-6]|one|two|three|four|five|six)"
_UP_TO_DICE = rf"(.+?\b{_FACE}(?:,? {_FACE})+)[,;.] +(?:and )?"
_CAUSE = re.compile(r"(?:(?<=stress)|(?<=strain)|(?<=injury)) (?:for the|from|because|due to) .+")


def _names(state: CainState) -> Iterator[Named]:
    for key, character in state.characters.items():
        yield Named(key, character.name, "player", character.nicknames, character.pronouns)
    for key, foe in state.foes.items():
        titles = (*_ANOMALY, *[EXECUTION] * (key == state.quarry)) if foe.kind == "anomaly" else ()
        yield Named(key, foe.name, "foe", (*foe.nicknames, *titles), foe_actor(foe).pronouns)
    troubles = [key for key, tag in state.tags.items() if tag.reaction and not tag.full]
    countdowns = [key for key in troubles if state.tags[key].trouble == "countdown"]
    for key, tag in state.tags.items():
        if key not in state.foes:
            aliases = ("complication",) * (troubles == [key]) + ("countdown", "timer") * (countdowns == [key])
            yield Named(key, tag.name, "tag", aliases)
    for key, lead in state.hunt.leads.items() if state.hunt else ():
        if lead.status != "hidden":
            yield Named(key, lead.name, "lead", ("palace",) * (lead.kind == "palace"))


def _terms(state: CainState) -> Iterator[tuple[str, str]]:
    characters = state.characters.values()
    yield from dict.fromkeys(("skill", skill) for each in characters for skill in each.skills)
    yield from (("power", power.name) for each in characters for power in each.powers)


def _actors(state: CainState) -> list[str]:
    return (state.to_act if not state.scene.threat else []) or state.active


def _finish(clause: Clause, made: Any) -> Any:
    state: CainState = clause.state
    match made:
        case AddFoe(foe) if foe == Foe(foe.name) and fresh_id(foe.name, ()) in library.foe_names("cain"):
            return AddFoe(library.load_foe("cain", foe.name, Foe))
        case StartConflict(foes, (), kind="fight") if foes:
            return replace(made, kind=None)
        case SetReactions(foe, table):
            return SetReactions(foe, *reactions_in(table))
        case DiscoverTrauma(""):
            return DiscoverTrauma(state.quarry) if state.quarry else clause.refuse("There is no anomaly here.")
        case RuleOnSeveral(who, words):
            made = replace(made, words=(words := _CAUSE.sub("", words)))
            several = len(who) > 1 or bool(clause.first("pronoun", "we") or re.search(r",| and | plus ", words))
            return made if several and is_plain_harm(state, words) else None
        case Shop() if any(map(state.world.called, ("shop", "stores"))) and not clause.asks and len(clause.said) > 1:
            return None
        case Leads() if not state.hunt and clause.first("asking", "what").text == "where":
            return None
        case Ask(_, person, topic) if lead_of(state.world[person]) and not words_on(state, state.world[person], topic):
            return None if any(not each.done for each in state.world[person].approaches) else made
        case TakeDayOff() | Requisition():
            return if_known(clause, made)
        case Show(who, thing) | Hand(who, thing) if state.name(thing) in keepsakes_left(state):
            return made if made.to in state.characters else ShowKeepsake(who, state.name(thing))
        case SpeakTruth(_, words) if words and not is_a_truth(state, words):
            return None  # it is put in other words, and so is ranked
        case SpeakTruth() | ShowKeepsake() | FreeVictim() if not state.hunt:
            return None
        case Oblige(who, ""):
            return Oblige(who, state.hunt.at) if state.hunt and state.hunt.at else None
        case Invoke(who, name, None):
            aimed = any(each.name == name and each.effect in AIMED_AT_TAGS for each in state.characters[who].powers)
            if aimed and state.opponents:
                return replace(made, target=clause.pick("target", "At whom: {}?", state.opponents))
    return made


WORDS = Words(
    game="cain",
    phrased=(*COMMANDS, Leads, React, Shop),
    names=_names,
    terms=_terms,
    actors=_actors,
    read=read,
    spot=opening_in,
    candidates=candidates,
    attempt=attempt,
    with_skill=with_skill,
    is_aimless=is_aimless,
    write=write,
    finish=_finish,
    moment=lambda state: "conflict" if state.conflict else "hunt" if state.hunt else "between",
    dice=DICE,
    plain={" against nothing": ""},
    early={
        "reaction": (
            r"(.+?)[,;.] +(?:and )?(?:the )?reaction(?: is|:)? (?P<surely>.+)",
            rf"{_UP_TO_RISK}(?P<surely>none|\w+ strain)",
            rf"{_UP_TO_RISK}(.+)",
            rf"{_UP_TO_DICE}(?:the foe|it|they) (?P<surely>attack|threat)(?:s|ens?)?\W*",
            rf"{_UP_TO_DICE}(?P<surely>(?:the foe|it|they) .+)",
        )
    },
)
