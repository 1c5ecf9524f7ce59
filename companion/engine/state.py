"""State, the commands that ask to change it, and the events that do."""

from collections.abc import Iterable, Mapping
from dataclasses import field
from typing import Any, ClassVar, Generic, TypeVar

from companion.engine.story import Story
from companion.engine.values import Audience, Value


class State(Value):
    """A campaign at one moment. Each game adds its own fields, all with defaults: `State()` is before the start."""

    story: Story = Story()
    house_rules: Mapping[str, Any] = field(default_factory=dict)


S = TypeVar("S", bound=State)


class Command(Value):
    """What someone wants to happen, complete and free of wording. Characters are named by id."""

    gm_only: ClassVar[bool] = False
    """Corrections and set-up, which a player at a GM's table may not give."""

    aside: ClassVar[bool] = False
    """It concerns only the telling, so it does not shift the dice that follow."""


class Event(Value, Generic[S]):
    """Something that happened. It holds every number that it needs: `apply` reads no rules and decides nothing."""

    audience: ClassVar[Audience] = "table"

    def apply(self, state: S) -> S:
        return state


def replay(state: S, events: Iterable[Event[S]]) -> S:
    for event in events:
        state = event.apply(state)
    return state
