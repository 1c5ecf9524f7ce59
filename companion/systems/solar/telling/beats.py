"""A turn's events as a story, and the stage that it leaves."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from companion.engine.beats import Beat, Stage
from companion.engine.questions import Choice
from companion.engine.state import Event, Unfolding, unfolded
from companion.systems.solar.mechanics.actions import ActionDeclared
from companion.systems.solar.mechanics.rolls import Rolled
from companion.systems.solar.mechanics.rounds import RoundRolled
from companion.systems.solar.mechanics.rules import Rules
from companion.systems.solar.mechanics.state import SolarState

_DECLARED = ("attack", "effort", "contest", "setup", "defence")


def beats(state: SolarState, events: Sequence[Event[Any]], flavour: str) -> list[Beat]:
    told = [_in_arena(beat, turn) for turn in unfolded(state, events) for beat in turn.event.beats(turn)]
    speaker = _speaker(events, state)
    for at, beat in enumerate(told):
        if flavour and beat.kind in _DECLARED and beat.actor and beat.actor.name == speaker:
            return [*told[:at], replace(beat, words=flavour), *told[at + 1 :]]
    return told


def stage(state: SolarState) -> Stage:
    conflict = state.conflict
    ours = [party for party in conflict.parties if state[party.members[0]].player] if conflict else []
    stakes = ours[0].intention if ours else state.scene.stakes
    cast = tuple(state.actor(each.id) for each in state.cast if each.player or state.is_near(each.id))
    return Stage(state.world.place_name, state.world.details, stakes, cast, state.arena)


def with_beats(state: SolarState, choice: Choice, rules: Rules) -> Choice:
    """The Story Guide declares actions, and so is never offered lines to pick from."""
    return choice


def _in_arena(beat: Beat, turn: Unfolding[SolarState]) -> Beat:
    """The use of an ability has an arena of its own, as has all that happens in a round. The rest take the scene's."""
    if beat.skill or isinstance(turn.event, RoundRolled):
        return beat
    return replace(beat, arena=(turn.after if turn.after.conflict else turn.before).arena)


def _speaker(events: Sequence[Event[Any]], state: SolarState) -> str:
    """The name of whoever the line was about."""
    for event in events:
        if isinstance(event, ActionDeclared) and event.place == "last":
            return state.name(event.action.who)
        if isinstance(event, Rolled) and event.purpose in ("check", "contest"):
            return state.name(event.attempt.who)
    return ""
