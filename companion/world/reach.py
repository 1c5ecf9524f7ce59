"""Whether somebody can act, and whether what they name is at hand."""

from companion.engine.errors import Refusal
from companion.engine.text import capitalised
from companion.world.entities import Entity
from companion.world.state import Keeper, WorldState


def doer(state: WorldState, who: str) -> Entity:
    entity = state.entity(who)
    if entity.kind in ("character", "foe") and not state.is_active(who):
        raise Refusal(f"{entity.name} is out of the story, and cannot do that.")
    return entity


def at_hand(state: WorldState, key: str) -> Entity:
    entity = state.entity(key)
    if state.world.in_reach(entity):
        return entity
    place = whereabouts(state, entity)
    way = f" Say `go to {place.name}` first." if place else ""
    raise Refusal(f"{capitalised(entity.name)} is not here.{way}")


def listener(state: WorldState, key: str) -> Entity:
    entity = at_hand(state, key)
    if not entity.speaks:
        raise Refusal(f"{capitalised(entity.name)} cannot answer. Say `look at {entity.name}`.")
    return entity


def whereabouts(state: WorldState, entity: Entity) -> Entity | None:
    """The place to go for it, if the table could know. A person can be asked after, but a thing must have been seen."""
    holder = state.world.entities.get(entity.at or "")
    if entity.kind == "place":
        return entity
    if holder is None or holder.audience != "table" or (entity.kind == "thing" and not holder.seen):
        return None
    return whereabouts(state, holder)


def check_known(keeper: Keeper, place: str) -> None:
    """A player cannot skip to a hidden place by guessing its name."""
    found = keeper.state.world.called(place, "place") if place else None
    if found and found.audience == "gm" and not keeper.private:
        raise Refusal("Nobody knows the way there yet.")
