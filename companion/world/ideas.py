"""Asking for something to say, and making it true. The narrator supplies the words."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, ClassVar, Literal

from companion.engine.beats import Beat
from companion.engine.display import Line
from companion.engine.names import clean_name
from companion.engine.requests import Request
from companion.engine.state import Unfolding
from companion.engine.text import one_line
from companion.world.entities import SETTING, Fact, Kind
from companion.world.notes import Noted, check_room, fitted
from companion.world.state import Keeper, WorldCommand, WorldEvent, WorldState
from companion.world.talking import meet

Wanted = Literal[
    "description",
    "line",
    "complication",
    "consequence",
    "name",
    "next",
    "opening",
    "closing",
    "last time",
    "answer",
    "rumour",
    "reaction",
    "piece",
]


class Suggest(Request):
    wanted: Wanted
    subject: str = ""
    """An id, or the words as they were said."""
    about: str = ""
    """What else the request says: a topic, a mood, a deed. For a piece, all of it, as in "a toast to the bride"."""
    risk: int | None = None


class Ideas(Request):
    """A description, a complication and a line, for a GM who is stuck."""


class KeepIdea(Request):
    number: int | None = None


class Kept(WorldEvent):
    text: str
    name: str = ""
    kind: Kind = "setting"
    topic: str = ""
    fixed: bool = False

    def apply(self, state: WorldState) -> WorldState:
        if not self.name:
            return state.with_world(state.world.learned(state.world.here or SETTING, self.text))
        state = Noted(self.name, self.kind, "" if self.topic else self.text, here=self.kind != "place").apply(state)
        entity = state.world.called(self.name, self.kind)
        if not (entity and self.topic):
            return (
                state.with_world(state.world.changed(entity.id, fixed=True, seen=True))
                if entity and self.fixed
                else state
            )
        world = state.world.with_fact(entity.id, Fact(_spoken(self.text), topic=self.topic))
        return state.with_world(world.learned(entity.id, _spoken(self.text)))

    def ruling(self, state: WorldState, rules: Any) -> Iterator[Line]:
        yield Line(f"Kept, for {self.name}." if self.name else "Kept.", spoken="")

    def beats(self, turn: Unfolding[WorldState]) -> Iterator[Beat]:
        yield Beat("text", text=self.text)


class Keep(WorldCommand):
    """As if it had been typed: a fact of whatever has the name, which is made if need be, or else of the place."""

    gm_only: ClassVar[bool] = True
    aside: ClassVar[bool] = True
    text: str
    name: str = ""
    kind: Kind = "thing"
    topic: str = ""
    """For a person's words: what they answer."""
    fixed: bool = False
    """A new thing cannot be carried off."""

    def decide(self, keeper: Keeper) -> None:
        kept = Kept(fitted(self.text), self.name and clean_name(self.name), self.kind, one_line(self.topic), self.fixed)
        entity = keeper.state.world.called(self.name) if self.name else None
        if entity and (entity.audience == "table" or keeper.private):
            meet(keeper, entity)
            kept = replace(kept, name=entity.name, kind=entity.kind, fixed=False)
        elif entity:
            kept = Kept(kept.text)
        elif self.name:
            check_room(keeper.state)
        keeper.record(kept)


def _spoken(text: str) -> str:
    """The words within its quotation marks."""
    parts = text.replace("“", '"').replace("”", '"').split('"')[1::2]
    return " ".join(parts).rstrip(",") or text
