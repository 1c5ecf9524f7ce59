"""The bases of CAIN's commands and events, and the changes of state that many events share."""

from collections.abc import Mapping
from typing import Any, ClassVar, TypeVar

from companion.engine.command import Command
from companion.engine.state import Event
from companion.engine.values import changed
from companion.systems.cain.mechanics.state import CainState

T = TypeVar("T")


class CainCommand(Command):
    def backers(self) -> tuple[str, ...]:
        effort = getattr(self, "effort", None)
        return effort.helpers if effort else ()

    def is_gm_call(self, state: CainState, rules: Any) -> bool:
        """Only the Admin waives risk or difficulty."""
        calls = getattr(self, "effort", None) or self
        return False in (getattr(calls, "hard", None), getattr(calls, "risky", None), getattr(self, "risky", None))


class AdminCommand(CainCommand):
    gm_only: ClassVar[bool] = True


class CainEvent(Event[CainState]):
    pass


def with_character(state: CainState, who: str, **changes: Any) -> CainState:
    return changed(state, characters={**state.characters, who: changed(state.characters[who], **changes)})


def with_foe(state: CainState, foe: str, **changes: Any) -> CainState:
    return changed(state, foes={**state.foes, foe: changed(state.foes[foe], **changes)})


def with_standing(state: CainState, foe: str, **changes: Any) -> CainState:
    return changed(state, standings={**state.standings, foe: changed(state.standings[foe], **changes)})


def with_tag(state: CainState, tag: str, **changes: Any) -> CainState:
    return changed(state, tags={**state.tags, tag: changed(state.tags[tag], **changes)})


def with_scene(state: CainState, **changes: Any) -> CainState:
    return changed(state, scene=changed(state.scene, **changes))


def with_conflict(state: CainState, **changes: Any) -> CainState:
    return changed(state, conflict=changed(state.conflict, **changes)) if state.conflict else state


def without(things: Mapping[str, T], key: str) -> dict[str, T]:
    return {each: thing for each, thing in things.items() if each != key}
