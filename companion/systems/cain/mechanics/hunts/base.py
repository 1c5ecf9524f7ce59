"""What the events of a hunt share."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from companion.engine.beats import Beat
from companion.engine.errors import Refusal
from companion.engine.state import Unfolding
from companion.systems.cain.mechanics.base import CainEvent
from companion.systems.cain.mechanics.leads import Hunt
from companion.systems.cain.mechanics.state import CainState


class Written(CainEvent):
    """It carries `text`, which was written for it and is told as it stands."""

    def beats(self, turn: Unfolding[CainState]) -> Iterator[Beat]:
        if text := vars(self)["text"]:
            yield Beat("text", text=text)


def current(state: CainState) -> Hunt:
    if not state.hunt:
        raise Refusal("There are no leads to follow without a hunt. Say `new hunt`.")
    return state.hunt


def with_hunt(state: CainState, **changes: Any) -> CainState:
    return replace(state, hunt=replace(state.hunt, **changes)) if state.hunt else state


def with_lead(state: CainState, lead: str, **changes: Any) -> CainState:
    assert state.hunt
    return with_hunt(state, leads={**state.hunt.leads, lead: replace(state.hunt.leads[lead], **changes)})


def with_told(state: CainState, *texts: str) -> CainState:
    return with_hunt(state, told=(*state.hunt.told, *texts)) if state.hunt else state
