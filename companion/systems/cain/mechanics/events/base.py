"""The base of CAIN's events, and the changes that many of them share."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, TypeVar

from companion.engine.state import Event
from companion.systems.cain.mechanics.state import CainState

T = TypeVar("T")


class CainEvent(Event[CainState]):
    pass


def with_character(state: CainState, who: str, **changes: Any) -> CainState:
    return replace(state, characters={**state.characters, who: replace(state.characters[who], **changes)})


def with_foe(state: CainState, foe: str, **changes: Any) -> CainState:
    return replace(state, foes={**state.foes, foe: replace(state.foes[foe], **changes)})


def with_standing(state: CainState, foe: str, **changes: Any) -> CainState:
    return replace(state, standings={**state.standings, foe: replace(state.standings[foe], **changes)})


def with_tag(state: CainState, tag: str, **changes: Any) -> CainState:
    return replace(state, tags={**state.tags, tag: replace(state.tags[tag], **changes)})


def with_scene(state: CainState, **changes: Any) -> CainState:
    return replace(state, scene=replace(state.scene, **changes))


def with_conflict(state: CainState, **changes: Any) -> CainState:
    return replace(state, conflict=replace(state.conflict, **changes)) if state.conflict else state


def without(things: Mapping[str, T], key: str) -> dict[str, T]:
    return {each: thing for each, thing in things.items() if each != key}
