"""Rulings on characters, foes and tags being added, corrected and removed."""

from collections.abc import Iterator

from companion.engine.display import Line
from companion.engine.text import capitalised
from companion.systems.cain.mechanics import tables
from companion.systems.cain.mechanics.events import cast as e
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.sheets import Character, Tag
from companion.systems.cain.mechanics.state import CainState
from companion.systems.cain.telling.rulings.actions import BOONS
from companion.systems.cain.telling.rulings.register import rules_on


def skills_account(character: Character, rules: Rules) -> str:
    unusual = sorted((-points, skill) for skill, points in character.skills.items() if points != rules.default_skill)
    rest = f"{'others' if unusual else 'every skill'} {rules.default_skill}"
    return ", ".join([*(f"{skill.title()} {-points}" for points, skill in unusual), rest])


def tag_account(tag: Tag, rules: Rules) -> str:
    """What a tag does while it is in play."""
    if tag.reaction:
        return tables.describe_trouble(rules, tag.reaction.effect, tag.rounds_left)
    if tag.boon:
        return f"{'' if tag.full else 'once full, '}each Act roll {BOONS[tag.boon]}"
    return {"goal": "the goal", "exit": "the way out"}.get(tag.kind, "")


@rules_on(e.CharacterAdded)
def _character_added(state: CainState, event: e.CharacterAdded, rules: Rules) -> Iterator[Line]:
    name = event.character.name
    yield Line(f"{name} joins: {skills_account(event.character, rules)}.", spoken=f"{name} joins.")


@rules_on(e.TagAdded)
def _tag_added(state: CainState, event: e.TagAdded, rules: Rules) -> Iterator[Line]:
    tag, account = event.sheet, tag_account(event.sheet, rules)
    if foe := state.foes.get(event.tag):
        if foe.kind == "anomaly":
            why = f"The Execution tag's length is {rules.execution_base} plus pressure plus category."
            yield Line(
                f"{foe.name}: an anomaly of category {foe.category}, with an Execution tag of {tag.length}.", why
            )
        else:
            yield Line(
                f"{foe.name}: a lesser foe, with a tag of {tag.length}.", "A lesser foe's tag follows its number."
            )
    elif tag.kind == "complication":
        yield Line(f"Until {tag.name} ({tag.length}) is filled, {account}.", tone="bad")
    elif tag.kind == "created":
        why = "A tag made by analysis lasts for the scene, and helps every executioner."
        track = "" if tag.full else f" ({tag.marked} of {tag.length})"
        yield Line(f"New tag {tag.name}{track}: {account}.", why, tone="good")
    else:
        yield Line(f"New tag {tag.name}, of {tag.length}" + (f": {account}." if account else "."))


@rules_on(e.Corrected)
def _corrected(state: CainState, event: e.Corrected, rules: Rules) -> Iterator[Line]:
    why = "A correction sets a number without the rules' consequences."
    if event.subject and event.what == "marked":
        yield Line(
            f"{state.tag_name(event.subject)} is now at {event.value} of {state.tags[event.subject].length}.", why
        )
    elif event.subject and event.what == "in_palace":
        yield Line(f"{state.name(event.subject)} is now {'in' if event.value else 'outside'} its palace.", why)
    else:
        whose = f"{state.name(event.subject)}'s " if event.subject else ""
        yield Line(capitalised(f"{whose}{event.what.replace('_', ' ')} is now {event.value}."), why)


@rules_on(e.Renamed)
def _renamed(state: CainState, event: e.Renamed, rules: Rules) -> Iterator[Line]:
    yield Line(f"{state.name(event.subject)} is now called {event.name}.")


@rules_on(e.PronounsSet)
def _pronouns_set(state: CainState, event: e.PronounsSet, rules: Rules) -> Iterator[Line]:
    yield Line(f'{state.name(event.subject)} is "{event.pronouns}" from now on.')


@rules_on(e.Removed)
def _removed(state: CainState, event: e.Removed, rules: Rules) -> Iterator[Line]:
    yield Line(f"Removed: {state.name(event.subject)}.")
