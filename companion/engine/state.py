"""A campaign's state, and the events that change it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import field
from itertools import accumulate
from typing import Any, ClassVar, Generic, TypeVar

from companion.engine.beats import Beat
from companion.engine.display import Line
from companion.engine.values import Audience, Value


class State(Value):
    """A campaign at one moment. Each game adds its own fields, all with defaults: `State()` is before the start."""

    house_rules: Mapping[str, Any] = field(default_factory=dict)


S = TypeVar("S", bound=State)


class Event(Value, Generic[S]):
    """Something that happened. It holds every number that it needs: `apply` reads no rules and decides nothing."""

    audience: ClassVar[Audience] = "table"

    silent: ClassVar[bool] = False
    """It is book-keeping, or another event of its turn tells it, so it has neither a ruling nor a beat."""

    def apply(self, state: S) -> S:
        return state

    def ruling(self, state: S, rules: Any, /) -> Iterable[Line]:
        """What happened in numbers, and the rule behind it. `state` is as it was just before."""
        return ()

    def beats(self, turn: "Unfolding[S]", /) -> Iterable[Beat]:
        """What it adds to the story."""
        return ()


class Unfolding(Value, Generic[S]):
    """A turn, as seen from one of its events."""

    events: Sequence[Event[S]]
    states: Sequence[S]
    """Before each event, and then after the last."""
    at: int

    @property
    def event(self) -> Event[S]:
        return self.events[self.at]

    @property
    def before(self) -> S:
        return self.states[self.at]

    @property
    def after(self) -> S:
        return self.states[self.at + 1]

    @property
    def earlier(self) -> Sequence[Event[S]]:
        return self.events[: self.at]

    @property
    def later(self) -> Sequence[Event[S]]:
        return self.events[self.at + 1 :]


def unfolded(state: S, events: Sequence[Event[S]]) -> list[Unfolding[S]]:
    states = list(accumulate(events, lambda before, event: event.apply(before), initial=state))
    return [Unfolding(events, states, at) for at in range(len(events))]


def replay(state: S, events: Iterable[Event[S]]) -> S:
    for event in events:
        state = event.apply(state)
    return state
