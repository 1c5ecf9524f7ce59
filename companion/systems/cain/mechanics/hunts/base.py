"""What the events of a hunt share."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from companion.engine.beats import Beat
from companion.engine.drawing import draw
from companion.engine.errors import Refusal
from companion.engine.state import Unfolding
from companion.systems.cain.mechanics.base import CainEvent
from companion.systems.cain.mechanics.leads import Hunt
from companion.systems.cain.mechanics.state import Admin, CainState

_REMEMBERED = 200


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
    lately = (*state.lately, *(unnamed(state, text) for text in texts if text))[-_REMEMBERED:]
    state = replace(state, lately=lately)
    return with_hunt(state, told=(*state.hunt.told, *texts)) if state.hunt else state


def unnamed(state: CainState, text: str) -> str:
    for lead in state.hunt.leads.values() if state.hunt else ():
        text = text.replace(lead.name, "{name}")
    return text


def untold(admin: Admin, about: str, texts: Sequence[str]) -> str:
    """One that has not been told lately, or else the one told longest ago."""
    lately = admin.state.lately
    last_told = {text: max((at for at, each in enumerate(lately) if each == text), default=-1) for text in texts}
    return draw(admin.chance(about), [text for text in texts if last_told[text] == min(last_told.values())])


class Interlude(Written):
    """A scene with no numbers of its own."""

    text: str

    def apply(self, state: CainState) -> CainState:
        return with_told(state, self.text)
