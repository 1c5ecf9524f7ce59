"""What the scenario files of every game have in common."""

from collections.abc import Mapping
from dataclasses import field, replace
from typing import Any

from companion.engine.errors import Refusal, nearest, within
from companion.engine.text import bare_name, one_line
from companion.engine.values import Value
from companion.world.entities import World
from companion.world.outline import Outline, PlaceOutline, WorldGrew, add_outline
from companion.world.state import Keeper


class Scenario(Value):
    """Each game adds `characters`, `foes` and the rest, all with defaults."""

    system: str
    title: str = ""
    summary: str = ""
    """One line for the menu of starters. With no opening passage, a recap begins with its last sentence."""
    style: str = ""
    facts: tuple[str, ...] = ()
    house_rules: Mapping[str, Any] = field(default_factory=dict)
    world: Outline = Outline()


def set_out(keeper: Keeper, outline: Outline, place: str, details: tuple[str, ...]) -> tuple[str, tuple[str, ...]]:
    """Add a scenario's world, once its cast is there, and say where play begins and what details are there.

    It begins at `here`, or else at `place`. If those differ, the details, and foes with no place, are left at `place`.
    """
    start = one_line(outline.here or place or next((name for name, at in outline.places.items() if not at.hidden), ""))
    named = {bare_name(name) for each, entry in outline.places.items() for name in (each, *entry.aliases)}
    with within("world"):
        if outline.here and outline.places and bare_name(start) not in named | {bare_name(place)}:
            raise Refusal(f"There is no place called {start}.{nearest(start, outline.places)}", at=("here",))
        implied = {name: PlaceOutline() for name in (start, one_line(place)) if name and bare_name(name) not in named}
        if outline != Outline():
            add_outline(keeper, replace(outline, places={**implied, **outline.places}), start or None)
    world: World = keeper.state.world
    if not (scene := world.called(place, "place") if place else None) or scene.is_called(start):
        return start, details
    scenery = (each for each in world.set_in(scene.name, details) if each.id not in world.entities)
    foes = (replace(each, at=scene.id) for each in world.of_kind("foe") if each.at is None)
    keeper.record(WorldGrew((*scenery, *foes)))
    return start, ()
