"""Rulings for the story's events, and the list of what is pinned."""

from collections.abc import Iterator
from typing import Any

from companion.engine.display import Line
from companion.engine.requests import Query, Reply
from companion.engine.state import State
from companion.story.mechanics import DiceRolled, HouseRuleSet, Pinned, StoryEvent, Unpinned
from companion.text import listed

_PINNED = {"facts": "Remembered", "lines": "Left out from now on", "veils": "Veiled from now on"}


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


class ListFacts(Query[State, Any]):
    def reply(self, state: State, rules: Any) -> Reply:
        story = state.story
        lines = [f"{number}. {fact}" for number, fact in enumerate(story.facts, 1)]
        lines = lines or ["No facts are pinned. Say `remember` and a fact to pin one."]
        lines += [f"Left out: {listed(story.lines)}."] * bool(story.lines)
        lines += [f"Veiled: {listed(story.veils)}."] * bool(story.veils)
        return Reply(tuple(map(Line, lines)))
