"""The bases of CAIN's commands and events, and the changes of state that many events share."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, ClassVar, TypeVar

from companion.engine.command import Command
from companion.engine.state import Event
from companion.systems.cain.mechanics.state import CainState

T = TypeVar("T")


class CainCommand(Command):
    pass


class AdminCommand(CainCommand):
    gm_only: ClassVar[bool] = True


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
