"""A round, in which everything happens at once, as one thing after another."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from companion.engine.beats import Beat
from companion.engine.state import Event
from companion.systems.solar.mechanics.attempts import pool_of
from companion.systems.solar.mechanics.giving import DroppedOut
from companion.systems.solar.mechanics.harm import HarmTaken
from companion.systems.solar.mechanics.resolution import Clashed
from companion.systems.solar.mechanics.state import SolarState


def round_beats(moments: Sequence[tuple[Event[Any], SolarState]]) -> Iterator[Beat]:
    """As declared, since a later line may answer an earlier. A defence follows its attack, and a fall comes last."""
    wounds = {event.by: (event, state) for event, state in moments if isinstance(event, HarmTaken)}
    clashes = {event.action.who: (event, state) for event, state in moments if isinstance(event, Clashed)}
    out = {event.who for event, _ in moments if isinstance(event, DroppedOut) and event.cause != "gave"}
    defences = {
        clashed.answer.who: who
        for who, (clashed, _) in clashes.items()
        if clashed.action.kind == "defensive" and clashed.answer and clashed.answer.attacks
    }

    def order(who: str) -> tuple[bool, int]:
        declared = [action.who for action in clashes[who][1].pain.actions]
        return who in wounds and wounds[who][0].who in out, declared.index(who) if who in declared else len(declared)

    met = {defender for attacker, defender in defences.items() if attacker in clashes}
    for who in sorted((each for each in clashes if each not in met), key=order):
        clashed, state = clashes[who]
        wound, before = wounds.get(who, (None, state))
        beats = list(_attack(clashed, wound, before) if clashed.action.attacks else _other(clashed, state))
        if who in defences:
            beats[1:1] = _other(*clashes[defences[who]])
        yield from beats
        for event, moment in moments:
            if isinstance(event, HarmTaken) and event.by == who and event is not wound:
                yield event.beat(moment)  # another share of the same hit


def _deed(clashed: Clashed, state: SolarState) -> Beat:
    action = clashed.action
    return Beat(
        "attack",
        state.actor(action.who),
        state.actor(clashed.opponent) if clashed.opponent else None,
        tuple(state.actor(who) for who in clashed.helpers),
        clashed.result,
        degree=max(1, min(3, abs(clashed.level - clashed.answer_level))),
        skill=action.attempt.ability,
        means=next((each for each in action.attempt.using if not state[action.who].secret(each)), ""),
        arena=state.arena_for(action.harming or action.attempt.pool),
        declared=True,
    )


def _attack(clashed: Clashed, wound: HarmTaken | None, state: SolarState) -> Iterator[Beat]:
    beat, action = _deed(clashed, state), clashed.action
    attacker, victim = state[action.who], wound.who if wound else action.aim or clashed.opponent
    if victim is None or action.kind == "healing":
        return
    beat = replace(beat, target=state.actor(victim))
    if attacker.player or not state[victim].player:
        if wound:
            cost = wound.beat(state)
            cues = state[victim].cues.takes.get(wound.pool, {}).get(wound.severity, ())
            beat = replace(beat, degree=cost.degree, standing=cost.standing, cues=cues)
        yield beat
        return
    cues = attacker.cues.for_action(action.kind, pool_of(action.attempt))
    dealt = attacker.cues.deals.get(wound.pool, {}).get(wound.severity, ()) if wound else ()
    yield replace(beat, kind="strike", result="" if wound else "failure", cues=(*dealt, *cues))
    if wound:
        yield wound.beat(state)
    elif not clashed.answer or clashed.answer.kind in ("parallel", "supplementary"):
        yield Beat("unharmed", target=beat.target, arena=beat.arena)


def _other(clashed: Clashed, state: SolarState) -> Iterator[Beat]:
    beat, action, answer = _deed(clashed, state), clashed.action, clashed.answer
    sheet = state[action.who]
    cues = (
        () if sheet.player or action.kind == "healing" else sheet.cues.for_action(action.kind, pool_of(action.attempt))
    )
    attacked = answer is not None and answer.attacks
    if action.kind == "defensive" and answer and attacked:
        beat = replace(beat, kind="defence", skill=answer.attempt.ability, arena=state.arena_for(answer.attempt.pool))
    elif action.kind == "defensive":
        beat = Beat("lull", beat.actor, beat.target, arena=beat.arena, declared=True)
    else:
        beat = replace(
            beat, kind="setup", target=beat.actor, result="success" if clashed.result == "success" else "failure"
        )
    yield replace(beat, cues=cues)
