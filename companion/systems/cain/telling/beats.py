"""A turn's events as a story."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate
from typing import Any

from companion.engine.beats import Actor, Beat, BeatKind
from companion.engine.questions import Choice
from companion.engine.state import Event
from companion.systems.cain.mechanics.events import actions, harm, reactions, scenes
from companion.systems.cain.mechanics.events.cast import TagAdded
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.sheets import MENTAL, Reaction
from companion.systems.cain.mechanics.state import CainState
from companion.systems.cain.telling import hunts
from companion.systems.cain.telling.actors import actor_of, arena_of, composure, progress, stage
from companion.systems.cain.telling.attempts import attempt

__all__ = ["beats", "reaction_beat", "stage", "with_beats"]

_DECLARED = ("attack", "effort", "setup", "study", "avert", "flight", "guard")
_REACTIONS: dict[str, BeatKind] = {"threat": "threat", "complication": "complication", "none": "lull"}


def beats(state: CainState, events: Sequence[Event[Any]], flavour: str) -> list[Beat]:
    states = list(accumulate(events, lambda before, event: event.apply(before), initial=state))
    told: list[Beat] = []
    for at, event in enumerate(events):
        before, later = states[at], events[at + 1 :]
        if isinstance(event, actions.Rolled):
            took_effect = later and isinstance(later[0], actions.Slashed | TagAdded)
            found = [attempt(event, before, states[at + 2] if took_effect else before)]
        else:
            found = [
                *hunts.beats_of(event, before),
                *_deeds(event, before, events[:at]),
                *_reactions(event, before, later),
                *_harm(event, before, states[at + 1]),
                *_scenes(event, before, states[-1], events),
            ]
        arena = arena_of(before if before.conflict else states[at + 1] if states[at + 1].conflict else state)
        told += [replace(beat, arena=arena) for beat in found]
    return _with_words(told, flavour, state)


def with_beats(state: CainState, choice: Choice, rules: Rules) -> Choice:
    """Give each reaction on offer the beat that it would be. `state` is as it stands when the choice is asked."""
    if choice.about != "reaction":
        return choice
    foe = next((key for key, sheet in state.foes.items() if sheet.name == choice.who), None)
    actor = actor_of(state, foe) if foe else None
    named = [who for who in state.active if choice.text.endswith(f" to {state.name(who)}?")] or state.active
    target = actor_of(state, max(named, key=lambda who: len(state.name(who)))) if named else None
    sheet = state.foes[foe] if foe else None
    generic = getattr(rules.generic, sheet.kind if sheet else "none").reactions
    own = {row.name: row for row in (*generic, *(sheet.reactions if sheet else ()))}
    options = []
    for option in choice.options:
        row = own.get(option.name) if option.kind else None
        beat = option.beat or reaction_beat(option.kind or option.name, row, None, None)
        options.append(replace(option, beat=replace(beat, actor=actor, target=target, arena=arena_of(state))))
    return replace(choice, options=tuple(options))


def reaction_beat(kind: str, row: Reaction | None, foe: Actor | None, target: Actor | None, degree: int = 2) -> Beat:
    name, cues = (row.name, row.cues) if row and row.name != "Complication" else ("", ())
    return Beat(_REACTIONS.get(kind, "strike"), foe, target, degree=degree, subject=name, cues=cues)


def _with_words(told: list[Beat], flavour: str, state: CainState) -> list[Beat]:
    """The player's words belong to the first thing that an executioner does."""
    for at, beat in enumerate(told):
        if flavour and beat.kind in _DECLARED and beat.actor:
            gear = (each for sheet in state.characters.values() if sheet.name == beat.actor.name for each in sheet.gear)
            means = next((each for each in gear if each.casefold() in flavour.casefold()), "")
            return [*told[:at], replace(beat, words=flavour, means=means), *told[at + 1 :]]
    return told


def _someone(state: CainState, key: str | None) -> Actor | None:
    return actor_of(state, key) if key and (key in state.characters or key in state.foes) else None


def _size(stress: int) -> int:
    return 1 if stress <= 2 else 2 if stress <= 4 else 3


def _deeds(event: Event[Any], state: CainState, earlier: Sequence[Event[Any]]) -> Iterator[Beat]:
    match event:
        case actions.GuardRaised(who, ally):
            yield Beat("guard", actor_of(state, who), actor_of(state, ally))
        case actions.Held(who):
            yield Beat("lull", actor_of(state, who))
        case actions.Fled(who):
            yield Beat("flight", actor_of(state, who), result="success")
        case reactions.FlightDelayed(fleeing):
            yield from (Beat("flight", actor_of(state, who), result="failure") for who in fleeing)
        case actions.FoeRevealed(foe) if state.foes[foe].wants and not state.standings[foe].revealed:
            yield Beat("motive", actor_of(state, foe), text=state.foes[foe].wants)
        case actions.Slashed(tag, by) if not earlier and tag in state.foes:
            # The Admin's own slash has no doer, so only a fall is worth telling.
            if progress(replace(state.tags[tag], marked=state.tags[tag].marked + by)) == "finished":
                yield Beat("out", target=actor_of(state, tag), cues=state.foes[tag].cues.defeated)
        case reactions.Countered(who, foe):
            trauma = state.foes[foe].traumas[state.standings[foe].traumas_spent :][:1]
            yield Beat("counter", actor_of(state, who), actor_of(state, foe), subject="".join(trauma))
        case reactions.Defended(who, ally, _, relief):
            yield Beat("shield", actor_of(state, who), actor_of(state, ally), degree=min(relief, 3))


def _reactions(event: Event[Any], state: CainState, later: Sequence[Event[Any]]) -> Iterator[Beat]:
    match event:
        case reactions.Reacted(foe, kind, _, targets, row, stress) if foe or kind != "none":
            size = 3 if kind == "severe" else _size(stress)
            yield reaction_beat(kind, row, _someone(state, foe), _someone(state, targets[0]), size)
            if kind not in _REACTIONS:
                yield from _unharmed(state, targets, later)
        case reactions.ThreatSettled(blow, True):
            target = _someone(state, blow.targets[0])
            beat = reaction_beat("attack", blow.reaction, _someone(state, blow.foe), target, 3)
            yield replace(beat, cues=blow.reaction.lands if blow.reaction else ())
            yield from _unharmed(state, blow.targets, later)
        case scenes.ComplicationBit(key) | scenes.CountedDown(key, 0):
            tag = state.tags[key]
            cues = tag.reaction.lands if tag.reaction else ()
            cause = _someone(state, tag.foe)
            yield Beat("strike", others=(cause,) if cause else (), subject=tag.name, cues=cues)


def _unharmed(state: CainState, targets: tuple[str, ...], later: Sequence[Event[Any]]) -> Iterator[Beat]:
    costs = (harm.StressTaken, harm.Injured, harm.Died, harm.FateDefied, harm.Afflicted, harm.HookMarked)
    felt = any(
        isinstance(each, costs) and each.who in targets and getattr(each, "cause", "") != "complication"
        for each in later
    )
    softened = any(isinstance(each, reactions.Countered | reactions.Defended) for each in later)
    if not (felt or softened):
        yield Beat("unharmed", target=_someone(state, targets[0]))


def _harm(event: Event[Any], state: CainState, after: CainState) -> Iterator[Beat]:
    match event:
        case harm.StressTaken(who, amount):
            standing = composure(after.characters[who])
            yield Beat("harm", target=actor_of(state, who), degree=_size(amount), standing=standing)
        case harm.Injured(who, brink):
            yield Beat("wound", target=actor_of(state, who), degree=3, standing="failing" if brink else "worn")
        case harm.Died(who, cause):
            yield Beat("death", target=actor_of(state, who), skill=MENTAL * (cause == "overflow"))
        case harm.FateDefied(who):
            yield Beat("reprieve", target=actor_of(state, who))
        case harm.Overflowed(who, True):
            yield Beat("condition", target=actor_of(state, who), skill=MENTAL)
        case harm.Afflicted(who, affliction):
            yield Beat("condition", target=actor_of(state, who), degree=2, subject=affliction.name)
        case harm.HookMarked(who, name, 0):
            yield Beat("condition", target=actor_of(state, who), degree=1, subject=name)
        case harm.HookSprung(who, name):
            yield Beat("complication", target=actor_of(state, who), subject=name)
        case harm.Cured(who, name):
            yield Beat("recovery", target=actor_of(state, who), subject=name)


def _scenes(event: Event[Any], state: CainState, last: CainState, turn: Sequence[Event[Any]]) -> Iterator[Beat]:
    match event:
        case scenes.ConflictStarted(conflict):
            foes = tuple(actor_of(state, foe) for foe in conflict.foes)
            stakes = _own_stakes((last.conflict or conflict).stakes)
            yield Beat("opening", others=foes, subject=last.scene.place, text=stakes, cues=_whole(conflict.opening))
            yield from (
                Beat("arrival", actor_of(state, foe), cues=state.foes[foe].cues.enters) for foe in conflict.foes
            )
        case scenes.FoeJoined(foe):
            yield Beat("arrival", actor_of(state, foe), cues=state.foes[foe].cues.enters)
        case scenes.FoeRetreated(foe):
            yield Beat("retreat", target=actor_of(state, foe), cues=state.foes[foe].cues.retreats)
        case scenes.RoundPassed(number):
            limit = state.conflict.limit if state.conflict else None
            yield Beat("round", degree=max(0, 3 - (limit - number)) if limit else 0)
        case scenes.PressureRose():
            yield Beat("round", degree=1)
        case scenes.ConflictEnded():
            yield from _ending(event, state)
        case scenes.TraumaDiscovered(foe, trauma):
            yield Beat("study", target=actor_of(state, foe), result="success", text=trauma)
        case scenes.PlaceSet(place) | scenes.ScenePassed(place) if place:
            if not any(isinstance(each, scenes.ConflictStarted) for each in turn):
                yield Beat("portrait")


def _ending(event: scenes.ConflictEnded, state: CainState) -> Iterator[Beat]:
    conflict, result = state.conflict, event.outcome.result
    assert conflict
    if event.conceded and result == "won":
        yield from (Beat("surrender", target=actor_of(state, foe)) for foe in state.opponents)
    theirs = result in ("lost", "time")
    living = [who for who, sheet in state.characters.items() if sheet.status != "dead"]
    winners = state.opponents if theirs else living if result == "won" else []
    triumphs = state.foes[winners[0]].cues.triumphs if theirs and winners else ()
    stakes = conflict.their_stakes if theirs else conflict.stakes if result == "won" else ""
    yield Beat(
        "ending",
        others=tuple(actor_of(state, key) for key in winners),
        outcome=result,
        text=_own_stakes(stakes),
        cues=_whole(conflict.endings.get(result, ())) or triumphs,
    )


def _whole(sentences: tuple[str, ...]) -> tuple[str, ...]:
    """A scenario's sentences are all told, in order, so they make one cue."""
    return (" ".join(sentences),) if sentences else ()


def _own_stakes(stakes: str) -> str:
    """The stakes that the rules supply when nobody names any say nothing worth telling."""
    usual = stakes in ("stop them", "break the executioners") or stakes.startswith("defeat ")
    return "" if usual or (stakes.startswith("see ") and stakes.endswith(" through")) else stakes
