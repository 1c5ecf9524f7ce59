"""Rulings for the story's events, and the lists of what is pinned and tracked."""

from collections.abc import Iterator
from typing import Any

from companion.engine.display import Die, Line
from companion.engine.requests import Query, Reply
from companion.engine.state import State
from companion.engine.text import capitalised, listed
from companion.world.mechanics import DiceRolled, HouseRuleSet, Pinned, StoryEvent, Unpinned
from companion.world.notebook import Journalled, PersonDropped, PersonNoted, ThreadClosed, ThreadOpened
from companion.world.oracles import IdeaDrawn, OracleAnswered, SceneFramed
from companion.world.own_tables import TableRolled

_PINNED = {"facts": "Remembered", "lines": "Left out from now on", "veils": "Veiled from now on"}

_GLOSSES = {
    "Yes, and": "Yes, and more besides.",
    "Yes, but": "Yes, but there is a catch.",
    "No, but": "No, but not altogether.",
    "No, and": "No, and it goes further.",
}


def ruling(event: StoryEvent) -> Iterator[Line]:
    match event:
        case Pinned(shelf, text):
            yield Line(f"{_PINNED[shelf]}: {text}")
        case Unpinned(shelf, text):
            yield Line(f"{'Forgotten' if shelf == 'facts' else 'Allowed again'}: {text}")
        case HouseRuleSet(name, value):
            yield Line(f"House rule: {name} is now {str(value).lower()}.")
        case DiceRolled(expression, faces, total):
            yield Line(f"{expression}: {' '.join(map(str, faces))} = {total}", spoken=f"{expression}: {total}.")
        case _:
            yield from _solo(event)


class ListFacts(Query[State, Any]):
    def reply(self, state: State, rules: Any) -> Reply:
        story = state.story
        lines = [f"{number}. {fact}" for number, fact in enumerate(story.facts, 1)]
        lines = lines or ["No facts are pinned. Say `remember` and a fact to pin one."]
        lines += [f"Left out: {listed(story.lines)}."] * bool(story.lines)
        lines += [f"Veiled: {listed(story.veils)}."] * bool(story.veils)
        return Reply(tuple(map(Line, lines)))


def _solo(event: StoryEvent) -> Iterator[Line]:
    match event:
        case OracleAnswered(question, likelihood, chance, face, answer, twist):
            said = _GLOSSES.get(answer, f"{answer}.")
            asked = f"{capitalised(question).rstrip('?.')}? " if question else ""
            why = (
                f"At {likelihood} odds a d100 of {chance} or less is a yes. A roll near that line adds a but, "
                "one far from it adds an and, and a double brings a twist."
            )
            yield Line(f"{asked}{said}", why, (Die(str(face)),), f"oracle, {chance}%", spoken=said)
            if twist:
                yield Line(f"Twist: {twist}")
        case IdeaDrawn(table, text):
            yield Line(f"{capitalised(table)}: {text}", spoken=text)
        case SceneFramed(number, expected, result, change):
            yield Line(f"Scene {number}: {expected}", spoken=f"Scene {number}.")
            yield Line(f"It is {result}. {change}" if change else "It begins as you expect.")
        case ThreadOpened(text):
            yield Line(f"New thread: {text}")
        case ThreadClosed(text):
            yield Line(f"Thread closed: {text}")
        case PersonNoted(person):
            yield Line(f"Noted: {', '.join((person.name, *person.notes[-1:]))}")
        case PersonDropped(name):
            yield Line(f"No longer tracked: {name}")
        case TableRolled(results):
            yield from (Line(text, spoken=None if index == 0 else "") for index, text in enumerate(results))
        case Journalled(text):
            yield Line(f"Journal: {text}", spoken="Written down.")


def notebook_lines(state: State) -> list[Line]:
    story = state.story
    lines = [f"Scene {story.scenes}: {story.scene}"] * bool(story.scenes)
    lines += [f"Thread {number}: {thread}" for number, thread in enumerate(story.threads, 1)]
    lines += [": ".join(filter(None, (person.name, "; ".join(person.notes)))) for person in story.people]
    return [Line(text) for text in lines]


class ShowNotebook(Query[State, Any]):
    def reply(self, state: State, rules: Any) -> Reply:
        empty = Line("Nothing is tracked yet. Try `thread: find the ferryman` or `person Edda: owes me a favour`.")
        return Reply(tuple(notebook_lines(state)) or (empty,))
