"""Adding characters, foes and tags."""

from dataclasses import fields, replace

from companion.engine.errors import Refusal, nearest
from companion.engine.names import clean_name
from companion.engine.text import fresh_id, one_line
from companion.systems.cain.mechanics.events.cast import CharacterAdded, FoeAdded, Removed, TagAdded
from companion.systems.cain.mechanics.pressure import tag_length
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.sheets import (
    MENTAL,
    Character,
    CharacterSheet,
    Foe,
    Profile,
    Reaction,
    Tag,
    TagKind,
)
from companion.systems.cain.mechanics.state import EXECUTION, Admin, CainState

LONGEST_TAG = 99


def free_name(state: CainState, name: str, but_for: str | None = None) -> str:
    """A name must tell its owner from everything else that can be named in a command."""
    name = clean_name(name)
    if name.casefold() == EXECUTION.casefold():
        raise Refusal(f"{EXECUTION} is the name of the anomaly's tag. Choose another.")
    if any(state.name(key).casefold() == name.casefold() for key in state.ids if key != but_for):
        raise Refusal(f"The name {name} is taken. Choose another.")
    return name


def spare_name(state: CainState, name: str) -> str:
    """The name, with a number after it if it is taken."""
    taken = {state.name(key).casefold() for key in state.ids} | {EXECUTION.casefold()}
    names = (name if number == 1 else f"{name[:76]} {number}" for number in range(1, len(taken) + 2))
    return next(name for name in names if name.casefold() not in taken)


def known_skills(skills: tuple[str, ...], rules: Rules) -> tuple[str, ...]:
    for skill in skills:
        if skill.casefold() not in rules.rolled_skills:
            raise Refusal(f"There is no skill called {skill}.{nearest(skill, rules.rolled_skills)}", at=(skill,))
    return tuple(skill.casefold() for skill in skills)


def add_character(admin: Admin, sheet: CharacterSheet) -> str:
    rules, name = admin.rules, free_name(admin.state, sheet.name)
    given = dict(zip(known_skills(tuple(sheet.skills), rules), sheet.skills.values(), strict=True))
    if MENTAL in given:
        raise Refusal("Mental is half the category, rounded up: set `category` instead.", at=(MENTAL,))
    profile = {field.name: getattr(sheet, field.name) for field in fields(Profile)}
    character = replace(
        Character(**profile),
        name=name,
        skills={skill: given.get(skill, rules.default_skill) for skill in rules.skills},
        afflictions=tuple(replace(each, hard=known_skills(each.hard, rules)) for each in sheet.afflictions),
        bursts=rules.bursts if sheet.bursts is None else sheet.bursts,
        stress_track=rules.max_stress,
        kit=rules.kit_points,
    )
    for what in ("injuries", "stress", "pathos", *rules.skills):
        value = character.skills[what] if what in character.skills else getattr(character, what)
        if value > (most := highest(character, what, rules)):
            raise Refusal(f"{name}'s {what} can be 0 to {most}, not {value}.", at=(what,))
    who = fresh_id(name, admin.state.ids)
    admin.record(CharacterAdded(who, character))
    return who


def sheets_of(state: CainState) -> dict[str, CharacterSheet]:
    def sheet(character: Character) -> CharacterSheet:
        profile = {field.name: getattr(character, field.name) for field in fields(Profile)}
        return CharacterSheet(**profile, bursts=character.bursts)

    return {each.name: sheet(each) for each in state.characters.values()}


def highest(character: Character, what: str, rules: Rules) -> int:
    if what in character.skills:
        return rules.highest_skill
    known = {"stress": character.max_stress - 1, "injuries": rules.brink_injuries, "pathos": rules.most_pathos}
    return known.get(what, 10 if what == "category" else 99)


def add_foe(admin: Admin, sheet: Foe) -> str:
    name, rules = free_name(admin.state, sheet.name), admin.rules
    length = tag_length(sheet, admin.state.pressure, rules)
    if sheet.marked > length:
        raise Refusal(f"{name}'s tag has {length} segments, so {sheet.marked} cannot be marked.", at=("marked",))
    rows = checked_rows(name, sheet.reactions, rules)
    foe = fresh_id(name, admin.state.ids)
    admin.record(FoeAdded(foe, replace(sheet, name=name, marked=0, reactions=rows)))
    admin.record(TagAdded(foe, Tag(name, length, sheet.marked, "foe")))
    return foe


def rounded_out(foe: Foe, rules: Rules, name: str) -> Foe:
    """A foe with only a few reactions of its own, given the generic ones of every kind that it lacks."""
    kinds, names = {row.kind for row in foe.reactions}, {row.name.casefold() for row in foe.reactions}
    generic = getattr(rules.generic, foe.kind).reactions if foe.reactions else ()
    lacking = (row for row in generic if row.kind not in kinds and row.name.casefold() not in names)
    return replace(foe, name=name, reactions=(*foe.reactions, *lacking))


def checked_rows(name: str, given: tuple[Reaction, ...], rules: Rules) -> tuple[Reaction, ...]:
    rows = tuple(
        replace(row, name=one_line(row.name), effect=replace(row.effect, hard=known_skills(row.effect.hard, rules)))
        for row in given
    )
    taken = {"attack", "threat", "complication", "severe", "none", "stress", ""}
    for row in rows:
        if row.name.casefold() in taken:
            raise Refusal(f"Each reaction of {name} needs a name of its own, not {row.name!r}.", at=("reactions",))
        taken.add(row.name.casefold())
    return rows


def add_tag(admin: Admin, name: str, length: int, kind: TagKind, marked: int = 0, afresh: bool = False) -> str:
    """With `afresh`, it takes the place of an earlier goal or obstacle of the same name."""
    for key, tag in admin.state.tags.items() if afresh else ():
        if tag.kind in ("goal", "obstacle") and tag.name.casefold() == name.casefold():
            admin.record(Removed(key))
    return place_tag(admin, Tag(name, length, marked, kind))


def place_tag(admin: Admin, tag: Tag) -> str:
    name = free_name(admin.state, tag.name)
    check_length(tag.length, tag.marked)
    key = fresh_id(name, admin.state.ids)
    admin.record(TagAdded(key, replace(tag, name=name)))
    return key


def check_length(length: int, marked: int = 0) -> None:
    if not 1 <= length <= LONGEST_TAG or marked > length:
        raise Refusal(f"A tag has 1 to {LONGEST_TAG} segments, and no more marks than segments.")
