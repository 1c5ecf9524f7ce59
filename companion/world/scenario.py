"""What the scenario files of every game have in common."""

from collections.abc import Mapping
from dataclasses import field, replace
from typing import Any

from companion.engine.errors import Refusal, nearest, within
from companion.engine.text import bare_name, one_line
from companion.engine.values import Value
from companion.world.outline import Outline, PlaceOutline, add_outline
from companion.world.state import Keeper


class Scenario(Value):
    """Each game adds `characters`, `foes` and the rest, all with defaults."""

    system: str
    title: str = ""
    summary: str = ""
    """One line for the menu of starters."""
    style: str = ""
    facts: tuple[str, ...] = ()
    house_rules: Mapping[str, Any] = field(default_factory=dict)
    world: Outline = Outline()


def set_out(keeper: Keeper, outline: Outline, place: str) -> str:
    """Add a scenario's world, once its cast is there, and say where play begins: at its `here`, or else at `place`."""
    start = one_line(outline.here or place or next((name for name, at in outline.places.items() if not at.hidden), ""))
    named = {bare_name(name) for each, entry in outline.places.items() for name in (each, *entry.aliases)}
    with within("world"):
        if outline.here and outline.places and bare_name(start) not in named | {bare_name(place)}:
            raise Refusal(f"There is no place called {start}.{nearest(start, outline.places)}", at=("here",))
        implied = {name: PlaceOutline() for name in (start, one_line(place)) if name and bare_name(name) not in named}
        if outline != Outline():
            add_outline(keeper, replace(outline, places={**implied, **outline.places}), start or None)
    return start
