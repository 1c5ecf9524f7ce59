"""What a narrator may know of the world, in a size that does not grow with it."""

from collections.abc import Mapping
from dataclasses import field
from itertools import islice

from companion.engine.beats import Actor
from companion.engine.text import as_sentence, words_in
from companion.engine.values import Value
from companion.world.asking import elsewhere
from companion.world.entities import AWAY, SETTING, Entity, Fact, Kind
from companion.world.state import Tale, WorldState

_MOST_OF_A_KIND, _MOST_FACTS = 6, 12


class Figure(Value):
    """A place, a person or a thing, as a narrator sees it."""

    kind: Kind
    actor: Actor
    aliases: tuple[str, ...] = ()
    voice: str = ""
    wants: str = ""
    facts: tuple[str, ...] = ()
    """Those that the table knows."""
    topics: tuple[Fact, ...] = ()
    secrets: tuple[str, ...] = ()
    """Empty, but for a GM's private prompt."""

    @property
    def name(self) -> str:
        return self.actor.name


class Source(Value):
    """Whom or what a discovery is a fact of."""

    kind: Kind
    actor: Actor
    deed: str = ""
    """The approach that brought it to light."""


class Brief(Value):
    place: Figure | None = None
    heroes: tuple[Figure, ...] = ()
    people: tuple[Figure, ...] = ()
    foes: tuple[Figure, ...] = ()
    things: tuple[Figure, ...] = ()
    absent: tuple[Figure, ...] = ()
    elsewhere: tuple[Figure, ...] = ()
    known: tuple[str, ...] = ()
    """What the table has learned: first whatever shares words with the matter in hand, and then the latest."""
    tale: Tale = Tale()
    secrets: tuple[str, ...] = ()
    sources: Mapping[str, Source] = field(default_factory=dict)
    """For the latest of what the tale has learned."""


def figure_of(state: WorldState, entity: Entity, private: bool = False) -> Figure:
    return Figure(
        entity.kind,
        state.actor(entity.id),
        entity.aliases,
        entity.voice,
        entity.wants,
        tuple(fact.text for fact in entity.facts if fact.known and not fact.topic)[-_MOST_OF_A_KIND:],
        tuple(entity.topics),
        tuple(fact.text for fact in entity.facts if private and fact.audience == "gm")[-_MOST_OF_A_KIND:],
    )


def brief_of(state: WorldState, matter: str = "", private: bool = False) -> Brief:
    world, company = state.world, state.company

    def figures(entities: list[Entity]) -> tuple[Figure, ...]:
        return tuple(figure_of(state, each, private) for each in islice(entities, _MOST_OF_A_KIND))

    words = {word for word in words_in(matter) if len(word) > 3}
    known = [entity.stated(fact) for entity, fact in reversed(world.known())]
    absent = [each for each in world.of_kind("person") if each.at not in (None, world.here, AWAY)]
    tale = state.tale()
    return Brief(
        figure_of(state, world.place, private) if world.place else None,
        figures(state.party),
        figures([each for each in company if each.kind == "person"]),
        figures([each for each in company if each.kind == "foe"]),
        figures(world.at(world.here, "thing")),
        figures([each for each in absent if state.is_known(each.id)]),
        figures(elsewhere(state)),
        tuple(sorted(known, key=lambda fact: words.isdisjoint(words_in(fact)))[:_MOST_FACTS]),
        tale,
        figure_of(state, world[SETTING], private).secrets,
        _sources(state, tale.learned[-_MOST_FACTS:]),
    )


def _sources(state: WorldState, learned: tuple[str, ...]) -> dict[str, Source]:
    return {
        text: Source(
            entity.kind,
            state.actor(entity.id),
            next((way.deed for way in entity.approaches if way.done and way.reveals == fact.text), ""),
        )
        for entity, fact in state.world.known()
        if entity.kind != "setting" and (text := as_sentence(fact.text)) in learned and state.is_known(entity.id)
    }
