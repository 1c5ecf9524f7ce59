"""Which function rules on which event."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from companion.engine.display import Line
from companion.systems.cain.mechanics.events.base import CainEvent
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.state import CainState

E = TypeVar("E", bound=CainEvent)
Ruling = Callable[[CainState, E, Rules], Iterable[Line]]

_RULINGS: dict[type[CainEvent], Ruling[Any]] = {}


def rules_on(kind: type[E]) -> Callable[[Ruling[E]], Ruling[E]]:
    def register(function: Ruling[E]) -> Ruling[E]:
        _RULINGS[kind] = function
        return function

    return register


def ruling(state: CainState, event: CainEvent, rules: Rules) -> Iterable[Line]:
    """`state` is as it was just before the event. Mere book-keeping has no ruling.

    An event without a function of its own goes to that of its base class.
    """
    function = _RULINGS.get(type(event)) or _RULINGS.get(type(event).__mro__[1])
    return function(state, event, rules) if function else ()
