"""A hunt's leads as places and people of the world."""

import re
from dataclasses import replace

from companion.engine.text import as_sentence, bare_name
from companion.systems.cain.mechanics.leads import PALACE, Hunt, Lead
from companion.systems.cain.mechanics.state import KEEPSAKE, KIT, CainState
from companion.world.entities import AWAY, Approach, Entity, Fact, World

_ROLE = re.compile(r"(?:the|an?|\w+'s) ((?:[\w-]+ )?[\w-]+?)(?=,|$| (?:who|of|at|on|in|from)\b)")
HUNT = "hunt"
"""The origin of whatever a hunt brought. A lead's own entity has the lead's id after it."""


def lead_of(entity: Entity) -> str | None:
    return entity.origin.removeprefix(f"{HUNT}:") if entity.origin.startswith(f"{HUNT}:") else None


def entity_of(world: World, lead: str) -> Entity | None:
    return next((each for each in world if each.origin == f"{HUNT}:{lead}"), None)


def place_of(world: World, lead: str) -> Entity | None:
    entity = entity_of(world, lead)
    return world.entities.get(entity.at or "") if entity and entity.kind == "person" else entity


def lead_at(state: CainState, key: str) -> str | None:
    """The lead that someone must go to, to find an entity."""
    entity = state.entity(key)
    for lead in state.hunt.leads if state.hunt else ():
        if (place := place_of(state.world, lead)) and place.id in (entity.id, entity.at):
            return lead
    return None


def with_leads(world: World, hunt: Hunt) -> World:
    """All of them hidden, and the anomaly in its palace. When a case comes round again, its people are new."""
    again = {bare_name(name) for lead in hunt.leads.values() for name in (lead.name, *lead.people)}
    world = world.without(each.id for each in world.of_kind("person") if each.fixed and bare_name(each.name) in again)
    for key, lead in hunt.leads.items():
        world = _with_lead(world, key, lead)
    palace = entity_of(world, PALACE)
    return world.changed(hunt.foe, at=palace and palace.id)


def with_lead_open(world: World, key: str, why: str) -> World:
    entity, place = entity_of(world, key), place_of(world, key)
    if not (entity and place):
        return world
    introduction = as_sentence(f"{entity.name}, {why}")
    role = _ROLE.match(why) if entity.kind == "person" else None
    world = world.changed(place.id, audience="table").changed(entity.id, audience="table", description=introduction)
    return world.changed(entity.id, aliases=(*entity.aliases, f"the {role[1]}")) if role else world


def with_lead_visited(world: World, key: str, lead: Lead) -> World:
    if not (place := place_of(world, key)):
        return world.set_in(lead.where or lead.name, lead.details)
    world = replace(world.changed(place.id, seen=True, description=lead.arrival), here=place.id)
    for detail in () if place.seen else lead.details:
        world = world.with_thing(detail, place.id, scenery=True, origin=HUNT)
    return world


def with_clue(world: World, key: str, clue: str) -> World:
    if not (entity := entity_of(world, key)):
        return world
    done = tuple(each if each.reveals else replace(each, done=True) for each in entity.approaches)
    return world.changed(entity.id, approaches=done).learned(entity.id, *filter(None, [clue]), secret=True)


def without_hunt(world: World) -> World:
    """The places that were seen and the people who were met stay in the notebook, with what was learned of them."""
    brought = [each for each in world if each.origin.partition(":")[0] in (HUNT, KEEPSAKE)]
    seen = {each.id for each in brought if each.kind == "place" and each.seen}
    kept = [each for each in brought if each.id in seen or (each.kind == "person" and each.at in seen)]
    past = (
        replace(each, origin="", approaches=(), fixed=True, facts=tuple(fact for fact in each.facts if fact.known))
        for each in kept
    )
    world = world.having(*(replace(each, at=AWAY) if each.speaks else replace(each, aliases=()) for each in past))
    return world.without({each.id for each in brought} - {each.id for each in kept}).set_in("")


def without_kit(world: World) -> World:
    return world.without(each.id for each in world if each.origin == KIT)


def _with_lead(world: World, key: str, lead: Lead) -> World:
    own = {
        "audience": "gm",
        "origin": f"{HUNT}:{key}",
        "facts": (Fact(lead.clue, "gm", secret=True),) if lead.clue and lead.kind != "palace" else (),
        "approaches": tuple(Approach(deed, skill) for skill, deed in lead.ways.items()),
    }
    name = (lead.where or f"the home of {lead.name}") if lead.kind == "person" else lead.name
    world = world.without(
        each.id for each in world.of_kind("place") if each.fixed and bare_name(each.name) == bare_name(name)
    )
    if lead.kind != "person":
        return world.having(world.new("place", name, aliases=("the palace",) * (lead.kind == "palace"), **own))
    place = world.new("place", name, audience="gm", origin=HUNT)
    return world.having(
        place, world.new("person", lead.name, at=place.id, wants=lead.want, pronouns=lead.pronouns, **own)
    )
