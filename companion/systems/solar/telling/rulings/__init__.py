"""Each event as the engine reports it: what happened in numbers, the rule behind it, and a short form for the ear."""

from collections.abc import Iterator

from companion.engine.display import Line
from companion.systems.solar.mechanics.events.base import SolarEvent
from companion.systems.solar.mechanics.rules import Rules
from companion.systems.solar.mechanics.state import SolarState
from companion.systems.solar.telling.rulings import cast, conflict, harm, rolls


def ruling(state: SolarState, event: SolarEvent, rules: Rules) -> Iterator[Line]:
    """`state` is as it was just before the event. Mere book-keeping has no ruling."""
    for part in (rolls, conflict, harm, cast):
        yield from part.ruling(state, event, rules)
