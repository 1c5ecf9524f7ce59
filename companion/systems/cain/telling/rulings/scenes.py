"""Rulings on how conflicts, scenes and the hunt move on."""

from collections.abc import Iterator

from companion.engine.display import Die, Line
from companion.engine.text import counted, listed
from companion.systems.cain.mechanics.events import scenes as e
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.state import CainState, Result
from companion.systems.cain.telling.rulings.register import rules_on

OUTCOMES: dict[Result, str] = {
    "won": "The executioners win.",
    "lost": "The executioners lose.",
    "draw": "The conflict ends with no winner.",
    "fled": "The executioners have fled.",
    "retreated": "The conflict ends in the anomaly's retreat.",
    "time": "Time has run out.",
}
_ENDINGS: dict[Result, str] = {
    "won": "A conflict is won when its goal tags are full or, with none, every foe's tag.",
    "lost": "A conflict is lost when every executioner is dead.",
    "draw": "The Admin may end a conflict whose stakes are settled.",
    "fled": "A conflict ends when all the living are out.",
    "retreated": "With the anomaly gone, no foe is left.",
    "time": "A conflict with a limit ends when its last round passes.",
}


@rules_on(e.ConflictStarted)
def _conflict_started(state: CainState, event: e.ConflictStarted, rules: Rules) -> Iterator[Line]:
    conflict = event.conflict
    kind = "Sneaking" if conflict.kind == "sneaking" else f"A {conflict.kind}"
    against = f" against {listed(map(state.name, conflict.foes))}" * bool(conflict.foes)
    goals = f" Fill {listed(map(state.name, conflict.goals))} to win." * bool(conflict.goals)
    limit = f" The limit is {counted(conflict.limit, 'round')}." if conflict.limit else ""
    why = "Executioners act once a round, in any order. Foes have no turns: each risky action draws one reaction."
    yield Line(f"{kind} begins{against}.{goals}{limit}", why)


@rules_on(e.StakesSet)
def _stakes_set(state: CainState, event: e.StakesSet, rules: Rules) -> Iterator[Line]:
    yield Line(f"At stake: to {event.stakes}. The other side wants to {event.their_stakes}.", spoken="")


@rules_on(e.PlaceSet)
def _place_set(state: CainState, event: e.PlaceSet, rules: Rules) -> Iterator[Line]:
    if event.place:
        yield Line(f"Place: {event.place}.", spoken="")


@rules_on(e.FoeJoined)
def _foe_joined(state: CainState, event: e.FoeJoined, rules: Rules) -> Iterator[Line]:
    yield Line(f"Now in the conflict: {state.name(event.foe)}.", tone="bad")


@rules_on(e.FoeRetreated)
def _foe_retreated(state: CainState, event: e.FoeRetreated, rules: Rules) -> Iterator[Line]:
    why = f"Outside its palace an anomaly retreats after {rules.retreat_slashes} slashes in one fight."
    yield Line(f"{state.name(event.foe)} retreats.", why)


@rules_on(e.FoeRecovered)
def _foe_recovered(state: CainState, event: e.FoeRecovered, rules: Rules) -> Iterator[Line]:
    name, track = state.name(event.foe), f"{event.marked} of {state.tags[event.foe].length}"
    if event.face is None:
        yield Line(f"{name}: back at full strength ({track}).", "More of a beaten lesser foe can always come.")
    else:
        why = f"After a retreat an anomaly heals a d{rules.recovery_die}, when next met or when pressure rises."
        yield Line(
            f"{state.tag_name(event.foe)} is at {track}.", why, (Die(str(event.face)),), f"{name} heals", tone="bad"
        )


@rules_on(e.ComplicationBit)
def _complication_bit(state: CainState, event: e.ComplicationBit, rules: Rules) -> Iterator[Line]:
    why = f"Until its tag is filled, {state.name(event.tag)} deals stress at each round's end."
    yield Line(f"The round ends with {state.name(event.tag)} still in play.", why, spoken="", tone="bad")


@rules_on(e.CountedDown)
def _counted_down(state: CainState, event: e.CountedDown, rules: Rules) -> Iterator[Line]:
    left = f"{counted(event.rounds_left, 'round')} left" if event.rounds_left else "time is up"
    yield Line(f"{state.name(event.tag)}: {left}.", "A countdown runs until its tag is filled.", tone="bad")


@rules_on(e.RoundPassed)
def _round_passed(state: CainState, event: e.RoundPassed, rules: Rules) -> Iterator[Line]:
    limit = state.conflict and state.conflict.limit
    of = ", the last" if limit == event.round else f" of {limit}" if limit else ""
    yield Line(f"Round {event.round}{of}.", "The round passes when everyone has acted and no threat is open.")


@rules_on(e.ConflictEnded)
def _conflict_ended(state: CainState, event: e.ConflictEnded, rules: Rules) -> Iterator[Line]:
    result = event.outcome.result
    why = "Either side may give up." if event.conceded else _ENDINGS[result]
    yield Line(
        OUTCOMES[result], why, tone="good" if result == "won" else "bad" if result in ("lost", "time") else "plain"
    )


@rules_on(e.ScenePassed)
def _scene_passed(state: CainState, event: e.ScenePassed, rules: Rules) -> Iterator[Line]:
    yield Line(f"A new scene: {event.place}." if event.place else "A new scene.")


@rules_on(e.TensionRose)
def _tension_rose(state: CainState, event: e.TensionRose, rules: Rules) -> Iterator[Line]:
    cause = (
        "on a risk die of 1 outside a conflict, once a scene"
        if event.from_risk
        else "when a scene with no conflict passes"
    )
    text = "Tension fills, and empties." if event.filled else f"Tension: {state.tension + 1} of {rules.tension_length}."
    yield Line(text, f"Tension rises {cause}.", tone="bad" if event.filled else "plain")


@rules_on(e.PressureRose)
def _pressure_rose(state: CainState, event: e.PressureRose, rules: Rules) -> Iterator[Line]:
    why = "Pressure rises when tension fills or the party rests, and lengthens the Execution tag."
    yield Line(f"Pressure: {state.pressure + 1} of {rules.most_pressure}.", why, tone="bad")


@rules_on(e.CategoryRose)
def _category_rose(state: CainState, event: e.CategoryRose, rules: Rules) -> Iterator[Line]:
    why = f"At pressure {rules.most_pressure} the anomaly gains a category."
    yield Line(f"{state.name(event.foe)} grows to category {state.foes[event.foe].category + 1}.", why, tone="bad")


@rules_on(e.TagResized)
def _tag_resized(state: CainState, event: e.TagResized, rules: Rules) -> Iterator[Line]:
    why = f"The Execution tag's length is {rules.execution_base} plus pressure plus category."
    yield Line(f"{state.tag_name(event.tag)} now has {event.length} segments.", why, spoken="")


@rules_on(e.TraumaDiscovered)
def _trauma_discovered(state: CainState, event: e.TraumaDiscovered, rules: Rules) -> Iterator[Line]:
    text = f"A trauma of {state.name(event.foe)} is known" + (f": {event.trauma.rstrip('.')}." if event.trauma else ".")
    yield Line(text, "Each known trauma can counter one of the anomaly's reactions.", tone="good")


@rules_on(e.SessionEnded)
def _session_ended(state: CainState, event: e.SessionEnded, rules: Rules) -> Iterator[Line]:
    yield Line("The session ends. Extreme agony can be used again.")
