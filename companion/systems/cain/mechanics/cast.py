"""Adding executioners."""

from collections.abc import Iterator
from dataclasses import fields, replace

from companion.engine.display import Line
from companion.engine.errors import Refusal
from companion.engine.text import fresh_id
from companion.systems.cain.mechanics.base import AdminCommand, CainEvent
from companion.systems.cain.mechanics.checks import known_skills
from companion.systems.cain.mechanics.lines import tidied_lines
from companion.systems.cain.mechanics.names import free_name
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.sheets import MENTAL, Character, CharacterSheet, Profile
from companion.systems.cain.mechanics.state import Admin, CainState
from companion.world.entities import Entity


class AddCharacter(AdminCommand):
    sheet: CharacterSheet

    def decide(self, admin: Admin) -> None:
        add_character(admin, self.sheet)


class CharacterAdded(CainEvent):
    who: str
    character: Character

    def apply(self, state: CainState) -> CainState:
        sheet = self.character
        entity = Entity(self.who, "character", sheet.name, sheet.nicknames, sheet.pronouns, sheet.description)
        world = state.world.with_cast(entity)
        for name in sheet.gear:
            world = world.with_thing(name, self.who)
        characters = {**state.characters, self.who: replace(sheet, description="", gear=())}
        return replace(state, characters=characters, world=world)

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        name = self.character.name
        yield Line(f"{name} joins: {skills_account(self.character, rules)}.", spoken=f"{name} joins.")


def add_character(admin: Admin, sheet: CharacterSheet) -> str:
    rules, name = admin.rules, free_name(admin, sheet.name)
    given = dict(zip(known_skills(tuple(sheet.skills), rules), sheet.skills.values(), strict=True))
    if MENTAL in given:
        raise Refusal("Mental is half the category, rounded up: set `category` instead.", at=(MENTAL,))
    profile = {field.name: getattr(sheet, field.name) for field in fields(Profile)}
    earned = rules.category_after(sheet.hunts_survived) if rules.hunts_set_category and sheet.hunts_survived else 0
    character = replace(
        Character(**profile),
        name=name,
        category=max(sheet.category, earned),
        skills={skill: given.get(skill, rules.default_skill) for skill in rules.skills},
        afflictions=tuple(replace(each, hard=known_skills(each.hard, rules)) for each in sheet.afflictions),
        bursts=rules.bursts if sheet.bursts is None else sheet.bursts,
        kit=rules.kit_points if sheet.kit is None else sheet.kit,
        stress_track=sheet.max_stress or rules.max_stress,
        own_track=sheet.max_stress is not None,
        bonds=tidied_lines(sheet.bonds),
        marks=tidied_lines(sheet.marks),
    )
    for what in ("injuries", "stress", "pathos", *rules.skills):
        value = character.skills[what] if what in character.skills else getattr(character, what)
        if value > (most := highest(character, what, rules)):
            raise Refusal(f"{name}'s {what} can be 0 to {most}, not {value}.", at=(what,))
    who = fresh_id(name, admin.state.ids)
    admin.record(CharacterAdded(who, character))
    return who


def sheets_of(state: CainState) -> dict[str, CharacterSheet]:
    def sheet(who: str, character: Character) -> CharacterSheet:
        profile = {field.name: getattr(character, field.name) for field in fields(Profile)}
        profile |= {"description": state.world[who].description, "gear": state.gear(who)}
        max_stress = character.stress_track if character.own_track else None
        return CharacterSheet(**profile, bursts=character.bursts, kit=character.kit, max_stress=max_stress)

    return {each.name: sheet(who, each) for who, each in state.characters.items()}


def highest(character: Character, what: str, rules: Rules) -> int:
    if what in character.skills:
        return max(rules.highest_skill, rules.highest_sheet_skill)
    known = {"stress": character.max_stress - 1, "injuries": character.brink(rules), "pathos": rules.most_pathos}
    return known.get(what, 10 if what == "category" else 99)


def skills_account(character: Character, rules: Rules) -> str:
    unusual = sorted((-points, skill) for skill, points in character.skills.items() if points != rules.default_skill)
    rest = f"{'others' if unusual else 'every skill'} {rules.default_skill}"
    return ", ".join([*(f"{skill.title()} {-points}" for points, skill in unusual), rest])
