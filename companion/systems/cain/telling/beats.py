"""A turn's events as a story, and the stage that it leaves."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from companion.engine.beats import Beat, Stage
from companion.engine.questions import Choice
from companion.engine.state import Event, unfolded
from companion.systems.cain.mechanics.blows import reaction_beat
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.state import CainState

_DECLARED = ("attack", "effort", "setup", "study", "avert", "flight", "guard")


def beats(state: CainState, events: Sequence[Event[Any]], flavour: str) -> list[Beat]:
    told: list[Beat] = []
    for turn in unfolded(state, events):
        arena = (turn.before if turn.before.conflict else turn.after if turn.after.conflict else state).arena
        told += [replace(beat, arena=arena) for beat in turn.event.beats(turn)]
    return _with_words(told, flavour, state)


def stage(state: CainState) -> Stage:
    foes = state.conflict.foes if state.conflict else ()
    cast = tuple(state.actor(key) for key in (*state.characters, *foes))
    stakes = state.conflict.stakes if state.conflict else ""
    return Stage(state.world.place_name, state.world.details, stakes, cast, state.arena)


def with_beats(state: CainState, choice: Choice, rules: Rules) -> Choice:
    """Give each reaction on offer the beat that it would be. `state` is as it stands when the choice is asked."""
    if choice.about != "reaction":
        return choice
    foe = next((key for key, sheet in state.foes.items() if sheet.name == choice.who), None)
    actor = state.actor(foe) if foe else None
    named = [who for who in state.active if choice.text.endswith(f" to {state.name(who)}?")] or state.active
    target = state.actor(max(named, key=lambda who: len(state.name(who)))) if named else None
    sheet = state.foes[foe] if foe else None
    scene = rules.generic.scenes.get(state.conflict.kind) if state.conflict else None
    generic = (scene or getattr(rules.generic, sheet.kind if sheet else "none")).reactions
    own = {row.name: row for row in (*generic, *(sheet.reactions if sheet else ()))}
    options = []
    for option in choice.options:
        row = own.get(option.name) if option.kind else None
        if not (row or option.effect):
            options.append(option)
            continue
        beat = option.beat or reaction_beat(option.kind or option.name, row, None, None)
        options.append(replace(option, beat=replace(beat, actor=actor, target=target, arena=state.arena)))
    return replace(choice, options=tuple(options))


def _with_words(told: list[Beat], flavour: str, state: CainState) -> list[Beat]:
    """The player's words belong to the first thing that an executioner does."""
    for at, beat in enumerate(told):
        if flavour and beat.kind in _DECLARED and beat.actor:
            gear = (each for who in state.characters if state.name(who) == beat.actor.name for each in state.gear(who))
            means = next((each for each in gear if each.casefold() in flavour.casefold()), "")
            return [*told[:at], replace(beat, words=flavour, means=means), *told[at + 1 :]]
    return told
