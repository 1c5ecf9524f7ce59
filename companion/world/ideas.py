"""A detail, a complication and what the foe wants, for a GM who is stuck."""

from dataclasses import replace

from companion.engine.beats import Actor, Beat
from companion.engine.requests import Reply
from companion.engine.values import Value
from companion.world.state import WorldState


class Rival(Value):
    """The foe at hand."""

    actor: Actor
    engaged: bool
    wants: str = ""
    known: bool = False
    """The table knows what it wants."""
    twists: tuple[str, ...] = ()


def ideas(state: WorldState, rival: Rival | None) -> Reply:
    """What comes from the foe's sheet goes first. Those who may not hear it get the beat that follows."""
    actor = rival.actor if rival else None
    twists, motives = [Beat("twist", actor if rival and rival.engaged else None)], [Beat("motive", actor)]
    if rival and rival.engaged and rival.twists:
        twists.insert(0, Beat("twist", actor, cues=rival.twists, audience="gm"))
    if rival and rival.wants:
        motives.insert(0, Beat("motive", actor, text=rival.wants, audience="table" if rival.known else "gm"))
    return Reply(beats=tuple(replace(beat, arena=state.arena) for beat in (Beat("detail"), *twists, *motives)))
