"""The base of the Solar System's events, and the changes that many of them share."""

from dataclasses import replace
from typing import Any

from companion.engine.state import Event
from companion.engine.values import Value
from companion.systems.solar.mechanics.state import SolarState


class SolarEvent(Event[SolarState]):
    pass


class Modifier(Value):
    """A reason for a number: bonus dice or harm if positive, penalty dice or armour if negative."""

    amount: int
    reason: str


def with_character(state: SolarState, who: str, **changes: Any) -> SolarState:
    return state.with_character(replace(state[who], **changes))


def with_conflict(state: SolarState, **changes: Any) -> SolarState:
    return replace(state, conflict=replace(state.pain, **changes))


def with_party(state: SolarState, who: str, **changes: Any) -> SolarState:
    parties = tuple(replace(party, **changes) if who in party.members else party for party in state.pain.parties)
    return with_conflict(state, parties=parties)


def without_contest(state: SolarState) -> SolarState:
    """The story has moved on, so it is too late to bring down the pain."""
    return replace(state, contest=None) if state.contest else state
