"""The beat of an executioner's roll."""

from dataclasses import replace

from companion.engine.beats import Beat
from companion.systems.cain.mechanics.events.actions import Rolled
from companion.systems.cain.mechanics.state import CainState
from companion.systems.cain.telling.actors import actor_of, progress


def attempt(roll: Rolled, before: CainState, after: CainState) -> Beat:
    """`after` is the state once the roll has had its effect, and before any reaction."""
    beat = Beat(
        "effort",
        actor_of(before, roll.who),
        others=tuple(actor_of(before, who) for who in roll.helpers),
        result="success" if roll.successes else "failure",
        degree=min(roll.successes, 3),
        skill=roll.pool.skill,
    )
    if roll.purpose == "threat":
        return _avert(beat, before)
    if roll.purpose == "set up":
        return replace(beat, kind="setup", target=actor_of(before, roll.subject or roll.who))
    key = roll.subject
    if roll.purpose == "analyze" and (key is None or key in before.foes) and not _slashed(key, before, after):
        found = next((tag.name for each, tag in after.tags.items() if each not in before.tags and tag.full), "")
        return replace(beat, kind="study", target=actor_of(before, key) if key else None, subject=found)
    if key is None:
        return beat
    return _attack(beat, key, before, after) if key in before.foes else _effort(beat, key, before, after)


def _slashed(key: str | None, before: CainState, after: CainState) -> bool:
    return key is not None and after.tags[key].marked > before.tags[key].marked


def _avert(beat: Beat, state: CainState) -> Beat:
    assert state.scene.threat
    blow = state.scene.threat.blow
    beat = replace(
        beat, kind="avert", target=actor_of(state, blow.foe) if blow.foe and blow.foe in state.foes else None
    )
    if not blow.reaction:
        return beat
    # A cue's {target} is the one who was threatened, and a beat can name only the one who answers.
    own = beat.actor and beat.actor.name in map(state.name, state.characters.keys() & blow.targets)
    cues = tuple(cue for cue in blow.reaction.ends if own or "{target" not in cue.lower())
    return replace(beat, subject=blow.reaction.name, cues=cues if beat.result == "success" else ())


def _attack(beat: Beat, foe: str, before: CainState, after: CainState) -> Beat:
    was, now, cues = before.tags[foe], after.tags[foe], before.foes[foe].cues
    beat = replace(beat, kind="attack", target=actor_of(before, foe))
    if beat.result == "failure":
        return replace(beat, cues=cues.missed)
    if now.marked == was.marked:
        shields = (tag.reaction for tag in before.troubles("shield") if tag.foe == foe and tag.reaction)
        return replace(beat, result="tie", degree=0, cues=next((row.lands for row in shields), ()))
    turning = was.marked * 2 <= now.length < now.marked * 2 or progress(was) != progress(now) == "failing"
    told = cues.defeated if now.full else (turning and cues.faltering) or cues.hit
    return replace(beat, standing=progress(now), cues=told)


def _effort(beat: Beat, key: str, before: CainState, after: CainState) -> Beat:
    tag = after.tags[key]
    if tag.kind == "created":
        return replace(beat, kind="study", subject=tag.name if tag.full else "")
    beat = replace(beat, standing=progress(tag), subject=tag.name)
    if not tag.reaction:
        return beat
    # What bites at a round's end is told then, and not as the cost of a failed roll.
    lingers = tag.reaction.lands if beat.result == "failure" and tag.trouble in ("hard", "scene") else ()
    cause = actor_of(before, tag.foe) if tag.foe and tag.foe in before.foes else None
    return replace(
        beat, target=cause, subject=tag.name if cause else "", cues=tag.reaction.ends if tag.full else lingers
    )
