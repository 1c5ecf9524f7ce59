"""A turn's events as a story."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate
from typing import Any

from companion.engine.beats import Beat
from companion.engine.questions import Choice
from companion.engine.state import Event
from companion.systems.solar.mechanics.events import cast, conflict, harm, rolls
from companion.systems.solar.mechanics.rules import Rules
from companion.systems.solar.mechanics.state import SolarState
from companion.systems.solar.telling.actors import actor_of, arena_of, stage
from companion.systems.solar.telling.clashes import harm_beat, round_beats

__all__ = ["beats", "stage", "with_beats"]

_DECLARED = ("attack", "effort", "contest", "setup", "defence")


def beats(state: SolarState, events: Sequence[Event[Any]], flavour: str) -> list[Beat]:
    states = list(accumulate(events, lambda before, event: event.apply(before), initial=state))
    told: list[Beat] = []
    for at, event in enumerate(events):
        before, after = states[at], states[at + 1]
        if isinstance(event, conflict.RoundRolled):
            told += round_beats(list(zip(events[at:], states[at:], strict=False)))
        else:
            found = (
                *_checks(event, before, events[at + 1 :]),
                *_conflict(event, before, after),
                *_scenes(event, before, after),
            )
            told += [
                beat if beat.skill else replace(beat, arena=arena_of(after if after.conflict else before))
                for beat in found
            ]
    speaker = _speaker(events, state)
    for at, beat in enumerate(told):
        if flavour and beat.kind in _DECLARED and beat.actor and beat.actor.name == speaker:
            return [*told[:at], replace(beat, words=flavour), *told[at + 1 :]]
    return told


def with_beats(state: SolarState, choice: Choice, rules: Rules) -> Choice:
    """The Story Guide declares actions, and so is never offered lines to pick from."""
    return choice


def _speaker(events: Sequence[Event[Any]], state: SolarState) -> str:
    """The name of whoever the line was about."""
    for event in events:
        if isinstance(event, conflict.ActionDeclared) and event.place == "last":
            return state.name(event.action.who)
        if isinstance(event, rolls.Rolled) and event.purpose in ("check", "contest"):
            return state.name(event.attempt.who)
    return ""


def _checks(event: Event[Any], state: SolarState, later: Sequence[Event[Any]]) -> Iterator[Beat]:
    match event:
        case rolls.Rolled(attempt, "check", level=level):
            if not any(isinstance(each, rolls.Rolled) and each.late for each in later):
                yield Beat(
                    "effort",
                    actor_of(state, attempt.who),
                    result="success" if level else "failure",
                    degree=min(3, (level + 1) // 2),
                    skill=attempt.ability,
                    arena="contest",
                )
        case rolls.ContestDecided(result, (ours, theirs)):
            yield Beat(
                "contest",
                actor_of(state, ours.who),
                actor_of(state, theirs.who),
                tuple(actor_of(state, who) for who in result.sides[0].members if who != ours.who),
                "success" if result.winner == ours.who else "failure",
                max(1, min(3, result.margin)),
                skill=ours.ability,
                arena=arena_of(state, ours.pool),
            )
        case rolls.SecretUsed(_, _, text) if text:
            yield Beat("text", text=text)
        case harm.HarmTaken(by=None):
            yield harm_beat(event, state)
        case harm.Healed(who, box, by) if by and box:
            yield Beat("recovery", actor_of(state, by) if by != who else None, actor_of(state, who))


def _conflict(event: Event[Any], state: SolarState, after: SolarState) -> Iterator[Beat]:
    match event:
        case conflict.PainBroughtDown(_, (ours, *others)):
            foes = [who for party in others for who in party.members]
            if not state.scene.stakes:
                yield Beat(
                    "opening",
                    others=tuple(actor_of(state, who) for who in foes),
                    subject=state.scene.place,
                    text=ours.intention,
                )
            for party in others:
                first = state[party.members[-1]]
                yield Beat(
                    "intention",
                    actor_of(state, first.id),
                    actor_of(state, party.target),
                    text=party.intention,
                    cues=first.cues.enters,
                )
        case conflict.SidesChanged(_, joining):
            yield from (Beat("arrival", actor_of(state, who)) for who in joining[:2] if not state.pain.has(who))
        case conflict.IntentionChanged(who, intention, target):
            yield Beat(
                "intention",
                actor_of(state, who),
                actor_of(state, target),
                text=intention,
                cues=state[who].cues.escalates,
            )
        case conflict.DroppedOut(who, cause):
            rival = state.pain.party_of(who).target
            cues = state[who].cues.gives
            yield Beat(
                "surrender" if cause == "gave" else "out", actor_of(state, rival), actor_of(state, who), cues=cues
            )
        case conflict.ConflictEnded(outcome):
            winners = [each for each in state.cast if each.name in outcome.winners]
            written = state.scene.endings.get(outcome.result, ())
            yield Beat(
                "ending",
                others=tuple(actor_of(state, each.id) for each in winners),
                outcome=outcome.result,
                text=next(iter(outcome.intentions), ""),
                cues=(" ".join(written),) if written else (),
            )


def _scenes(event: Event[Any], state: SolarState, after: SolarState) -> Iterator[Beat]:
    match event:
        case cast.SceneSet(_, opening) if opening:
            yield Beat("text", text=" ".join(opening))
        case cast.SceneSet(scene) if scene.place:
            yield Beat("portrait")
        case cast.PlaceSet():
            yield Beat("portrait")
        case cast.Arrived(who, False) if not state[who[0]].player:
            yield Beat("arrival", actor_of(state, who[0]))
        case cast.Refreshed(who):
            yield Beat("recovery", target=actor_of(state, who))
        case rolls.ResultAccepted() if state.contest:
            winner = state[state.contest.winner]
            written = state.scene.endings.get("won" if winner.player else "lost", ())
            yield from [Beat("text", text=" ".join(written))] * bool(written)
        case cast.Transcended(who):
            yield Beat("text", text=f"The story of {state.name(who)} ends here, at its height.")
