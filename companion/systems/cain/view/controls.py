"""What can be set by tapping: the parts of a roll, a sheet, and the less usual moves."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from companion.content.drawn import FILES
from companion.engine import dials as d
from companion.engine.command import Command
from companion.engine.content import Content
from companion.engine.text import capitalised, counted
from companion.systems.cain.mechanics.actions.act import Act, Hold
from companion.systems.cain.mechanics.actions.analyze import Analyze
from companion.systems.cain.mechanics.actions.set_up import SetUp
from companion.systems.cain.mechanics.actions.trying import Try
from companion.systems.cain.mechanics.cast import highest
from companion.systems.cain.mechanics.conflict import JoinConflict
from companion.systems.cain.mechanics.dice import Effort
from companion.systems.cain.mechanics.endings import GiveUp, SettleConflict
from companion.systems.cain.mechanics.hunts.creation import NewCharacter
from companion.systems.cain.mechanics.hunts.foe_making import NewFoe
from companion.systems.cain.mechanics.hunts.investigation import Investigate
from companion.systems.cain.mechanics.hunts.kit import Produce
from companion.systems.cain.mechanics.hunts.material import Recruits
from companion.systems.cain.mechanics.hunts.powers import AIMED_AT_TAGS, Invoke, power_of
from companion.systems.cain.mechanics.hunts.rest import Rest
from companion.systems.cain.mechanics.removing import Remove
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.scenes import NextScene
from companion.systems.cain.mechanics.sheet_writing import NUMBERS, EditSheet, FillInSheet, number_on
from companion.systems.cain.mechanics.sheets import MENTAL
from companion.systems.cain.mechanics.state import CainState
from companion.systems.cain.mechanics.tags import BOONS, AddTag
from companion.systems.cain.mechanics.traumas import DiscoverTrauma
from companion.systems.cain.view import hunts
from companion.systems.cain.view.moves import best_effort
from companion.world.oracles import Names
from companion.world.profiles import profile_dials

_CALLS = {"": None, "yes": True, "no": False}
_TAGS = {"obstacle": "An obstacle", "goal": "A goal", "their goal": "The other side's goal", "exit": "An exit"}


def dials(state: CainState, rules: Rules, command: Any) -> Iterator[d.Turnable]:
    def put(field: str) -> d.Setter:
        return lambda value: replace(command, **{field: value})

    tags = _named(state, (key for key, tag in state.tags.items() if not tag.full and state.is_known(key)))
    tags = {key: name for key, name in tags.items() if key not in state.foes or key in state.opponents}
    match command:
        case Act(tag=tag) if tags:
            targets = {**tags, "": "Nothing that is tracked"}
            yield d.one("target", "Target", tag or "", targets, lambda it: replace(command, tag=it or None))
        case Analyze(foe=str(foe)):
            yield d.one("target", "Target", foe, _named(state, state.opponents), put("foe"))
        case SetUp(who, _, ally, boon):
            yield d.one("ally", "Ally", ally, _allies(state, who), put("ally"))
            yield d.one("boon", "Their next roll", boon, {str(key): BOONS[key] for key in BOONS}, put("boon"))
        case Investigate(who, kit=kit) if state.characters[who].kit:
            yield d.switch("kit", "Use kit", kit, put("kit"), group="Spend")
        case Invoke(who, name, target, strain):
            if target and power_of(state, who, name).effect in AIMED_AT_TAGS:
                yield d.one("target", "Target", target, tags, put("target"))
            yield d.switch("strain", "Take strain in place of bursts", strain, put("strain"), group="Spend")
        case Produce(who, gear, points):
            yield d.text("gear", "What", gear, put("gear"))
            yield d.number("points", "Kit points", points, state.characters[who].kit, put("points"))
        case AddTag(name, length, kind):
            yield d.text("name", "Name", name, put("name"))
            yield d.number("length", "Length", length, 20, put("length"))
            yield d.one("kind", "It is", kind, _TAGS, put("kind"))
        case NextScene(place):
            yield d.text("place", "Where", place, put("place"))
        case SettleConflict(terms):
            yield d.text("terms", "Terms, if any", terms, put("terms"))
        case Remove(subject):
            yield d.one("subject", "Who or what", subject, _named(state, _removable(state)), put("subject"))
        case FillInSheet():
            yield from _new_sheet(rules, command)
        case EditSheet():
            yield from _sheet(state, rules, command)
    if effort := getattr(command, "effort", None):
        yield from _effort(state, rules, command, effort)


def more(state: CainState, rules: Rules) -> Iterator[tuple[str, Command]]:
    approaches = [] if state.conflict else [each for each, _ in hunts.exploring(state) if isinstance(each, Try)]
    for who in state.to_act if state.conflict else state.active:
        for each in approaches:
            yield f"{capitalised(each.deed)} ({each.effort.skill.title()})", replace(each, who=who)
        if not state.scene.threat:
            yield "Roll a skill", Act(who, best_effort(state, rules, who, None))
        if state.conflict and not state.scene.threat:
            yield "Act without a roll", Hold(who)
        if state.characters[who].kit:
            yield "Produce gear", Produce(who, "", 1)
    if state.conflict:
        yield "The other side gives up", GiveUp("opposition")
        yield "Agree terms", SettleConflict()
        absent = (foe for foe in state.foes if foe not in state.conflict.foes and not state.tags[foe].full)
        yield from ((f"Bring in {state.name(foe)}", JoinConflict(foe)) for foe in absent if state.is_known(foe))
    else:
        yield "Next scene", NextScene()
        yield from [("Rest", Rest())] * (state.hunt is not None)
    for foe in state.opponents:
        if state.foes[foe].traumas_known < len(state.foes[foe].traumas):
            yield f"Reveal a trauma of {state.name(foe)}", DiscoverTrauma(foe)
    yield "New foe", NewFoe()
    yield "New tag", AddTag("", 4, "obstacle")
    yield "New character, by questions", NewCharacter()
    yield from (("Remove", Remove(first)) for first in _removable(state)[:1])


def blank_sheet(state: CainState, rules: Rules, content: Content, chance: Random) -> Command:
    tables = content.read(Recruits, "cain/recruits")
    background, taken = chance.choice(tables.backgrounds), {state.name(key) for key in state.ids}
    likely = sorted(rules.skills, key=(*background.skills, *rules.skills).index)
    names = [each for each in content.read(Names, "oracles/names").they if each not in taken]
    return FillInSheet(
        chance.choice(names or [""]),
        "they",
        background.look,
        tuple(likely[: rules.strong_skills]),
        tuple(likely[::-1][: rules.weak_skills]),
        chance.choice(tables.agendas).name,
        chance.choice(tables.defiances).name,
    )


def sheet_of(state: CainState, rules: Rules, who: str) -> Command:
    entity = state.world[who]
    return EditSheet(who, entity.name, entity.pronouns, entity.description, {})


def improvisations(state: CainState, rules: Rules) -> Iterator[str]:
    yield from ("1 stress", "2 stress", "3 stress", "2 nonlethal stress", "an injury", "1 strain", "lose ground")
    yield from (f"tick {tag.name}" for tag in state.tags.values() if tag.kind == "their goal" and not tag.full)
    yield from ("the hook ", "the affliction ", "threat: ", "complication: ")


def _effort(state: CainState, rules: Rules, command: Any, effort: Effort) -> Iterator[d.Turnable]:
    def put(field: str) -> d.Setter:
        return lambda value: replace(command, effort=replace(effort, **{field: value}))

    character = state.characters[command.who]
    skills = {skill: f"{skill.title()} {character.skill(skill)}" for skill in rules.rolled_skills}
    yield d.one("skill", "Skill", effort.skill, skills, put("skill"))
    bursts = f"A burst, for one more die ({character.bursts} left)"
    yield d.switch("burst", bursts, effort.burst, put("burst"), group="Spend")
    if effort.burst or effort.skill == MENTAL:
        yield d.switch("strain", "Take strain in place of bursts", effort.strain, put("strain"), group="Spend")
    if character.pathos and not character.agony_used:
        agony = f"Extreme agony, for {counted(character.pathos, 'more die', 'more dice')}"
        yield d.switch("agony", agony, effort.agony, put("agony"), group="Spend")
    free = state.to_act if state.conflict and not state.scene.threat else state.active
    if helpers := _named(state, (who for who in free if who not in (command.who, getattr(command, "ally", None)))):
        yield d.many("helpers", "Helped by", effort.helpers, helpers, put("helpers"))
    yield d.number(
        "advantages",
        "Advantages",
        effort.advantages,
        rules.most_advantages,
        put("advantages"),
        group="From the fiction",
    )
    for call in ("hard", "risky"):
        now = next(key for key, value in _CALLS.items() if value is getattr(effort, call))
        options = {"": "By the rules", "yes": call.title(), "no": f"Not {call}"}
        turn = partial(lambda setter, key: setter(_CALLS[key]), put(call))
        yield d.one(call, "Difficulty" if call == "hard" else "Risk", now, options, turn, audience="gm")


def _new_sheet(rules: Rules, sheet: FillInSheet) -> Iterator[d.Turnable]:
    tables, skills = FILES.read(Recruits, "cain/recruits"), {each: each.title() for each in rules.skills}
    yield from profile_dials(sheet)
    label = f"{counted(rules.strong_skills, 'strong skill')}, with {rules.strong_skill} dice"
    yield d.many("strong", label, sheet.strong, skills, lambda it: replace(sheet, strong=it))
    label = f"{counted(rules.weak_skills, 'weak skill')}, with none"
    yield d.many("weak", label, sheet.weak, skills, lambda it: replace(sheet, weak=it))
    agendas = {each.name: f"{each.name}: {each.always}; boldly, {each.bold}" for each in tables.agendas}
    yield d.one("agenda", "Agenda, which earns XP", sheet.agenda, agendas, lambda it: replace(sheet, agenda=it))
    defiances = {each.name: f"{each.name}: {each.text}" for each in tables.defiances}
    label = "Defiance, which gives a power"
    yield d.one("defiance", label, sheet.defiance, defiances, lambda it: replace(sheet, defiance=it))


def _sheet(state: CainState, rules: Rules, edit: EditSheet) -> Iterator[d.Turnable]:
    character = state.characters[edit.who]

    def put(what: str, value: int) -> EditSheet:
        numbers = {**edit.numbers, what: value}
        return replace(edit, numbers={key: it for key, it in numbers.items() if it != number_on(character, key)})

    yield from profile_dials(edit)
    for what in (*character.skills, *NUMBERS):
        value, most = edit.numbers.get(what, number_on(character, what)), highest(character, what, rules)
        group, label = "Skills" if what in character.skills else "Numbers", "XP" if what == "xp" else what.title()
        yield d.number(f"number {what}", label, value, max(value, most), partial(put, what), group=group, audience="gm")


def _removable(state: CainState) -> list[str]:
    return [key for key in (*state.tags, *state.characters) if state.is_known(key)]


def _allies(state: CainState, who: str) -> dict[str, str]:
    return _named(state, (each for each in state.active if each != who))


def _named(state: CainState, keys: Iterable[str]) -> dict[str, str]:
    return {key: state.name(key) for key in keys}


CONTROLS = d.Controls(dials, more, blank_sheet, sheet_of, improvisations)
