"""A world as somebody writes it down, and adding it to a campaign."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import field, replace
from typing import Annotated, Any, ClassVar

from pydantic import Field

from companion.engine.display import Line
from companion.engine.errors import Refusal, nearest, within
from companion.engine.names import clean_name
from companion.engine.text import bare_name, capitalised, counted, fresh_id, listed, one_line, words_in
from companion.engine.values import Audience, Name, Pronouns, Value
from companion.world.entities import Approach, Entity, Fact, Kind, World
from companion.world.notes import check_room
from companion.world.state import Keeper, WorldCommand, WorldEvent, WorldState


class ApproachOutline(Value):
    do: Annotated[str, Field(min_length=1)]
    """To follow "to": read the maintenance log."""
    with_: Annotated[Name, Field(alias="with")]
    """The skill or ability that is rolled."""
    reveals: str = ""
    finds: tuple[Name, ...] = ()
    """Hidden places, people and things that a success brings to light."""
    against: Name | None = None
    """A foe, against whom what is revealed can be used."""


class PlaceOutline(Value):
    aliases: tuple[Name, ...] = ()
    description: str = ""
    facts: tuple[str, ...] = ()
    """Anyone may learn them by looking or asking."""
    secrets: tuple[str, ...] = ()
    """The GM's, until they are revealed."""
    approaches: tuple[ApproachOutline, ...] = ()
    hidden: bool = False
    """The players do not know of it until an approach `finds` it, or the GM reveals it."""


class PersonOutline(PlaceOutline):
    """With the name of a character or a foe, it adds to them."""

    at: Name | None = None
    pronouns: Pronouns | None = None
    voice: str = ""
    wants: str = ""
    """To follow "wants": to lock up and go home."""
    topics: Mapping[Name, str] = field(default_factory=dict)
    """What they say freely about each."""


class ThingOutline(PlaceOutline):
    at: Name | None = None
    """A place, a person or a character. Left out, where play begins."""
    fixed: bool = False
    """It cannot be carried off."""


class Outline(Value):
    here: Name | None = None
    """Where play begins."""
    places: Mapping[Name, PlaceOutline] = field(default_factory=dict)
    people: Mapping[Name, PersonOutline] = field(default_factory=dict)
    things: Mapping[Name, ThingOutline] = field(default_factory=dict)

    @property
    def size(self) -> str:
        return size_of(len(self.places), len(self.people), len(self.things))


def size_of(places: int, people: int, things: int) -> str:
    return listed((counted(places, "place"), counted(people, "person", "people"), counted(things, "thing")))


class WorldGrew(WorldEvent):
    """It holds secrets. The table learns of it by looking."""

    audience: ClassVar[Audience] = "gm"
    silent: ClassVar[bool] = True
    entities: tuple[Entity, ...]

    def apply(self, state: WorldState) -> WorldState:
        return state.with_world(state.world.having(*self.entities))


class WorldImported(WorldEvent):
    places: int
    people: int
    things: int

    def ruling(self, state: WorldState, rules: Any) -> Iterator[Line]:
        yield Line(f"Taken in: {size_of(self.places, self.people, self.things)}.")


class AddWorld(WorldCommand):
    gm_only: ClassVar[bool] = True
    aside: ClassVar[bool] = True
    outline: Outline

    def decide(self, keeper: Keeper) -> None:
        add_outline(keeper, self.outline)
        keeper.record(WorldImported(*map(len, (self.outline.places, self.outline.people, self.outline.things))))


def add_outline(keeper: Keeper, outline: Outline, home: str | None = None, origin: str = "") -> None:
    """An entry with the name of something that exists adds to it. `home` is where people and things are by default."""
    world: World = keeper.state.world
    sections: list[tuple[str, Kind, Mapping[str, PlaceOutline]]] = [
        ("places", "place", outline.places),
        ("people", "person", outline.people),
        ("things", "thing", outline.things),
    ]
    names = _Names(world)
    entries = []
    for section, kind, entities in sections:
        for name, entry in entities.items():
            with within(section, name):
                entries.append((section, name, entry, names.entity_for(clean_name(name), kind, origin)))
                names.alias(entries[-1][3], entry.aliases)
                check_room(keeper.state, names.added)
    start = names.find(home, "place").id if home else None
    grown = []
    for section, name, entry, entity in entries:
        with within(section, name):
            grown.append(
                _filled(entity, entry, names, start, lambda skill: keeper.state.known_skill(skill, keeper.rules))
            )
    if grown:
        keeper.record(WorldGrew(tuple(grown)))


def place_called(state: WorldState, name: str, key: str) -> Entity:
    """The place that a key of a file names."""
    return _Names(state.world).find(name, "place", at=(key,))


class _Names:
    """What each name in an outline refers to. A name comes before another's alias."""

    def __init__(self, world: World) -> None:
        self.added = 0
        self._ids = set(world.entities)
        self._named: dict[str, list[Entity]] = {}
        self._aliased: dict[str, list[Entity]] = {}
        self._outlined: set[str] = set()
        for entity in world:
            self._named.setdefault(bare_name(entity.name), []).append(entity)
            self.alias(entity, entity.aliases)

    def entity_for(self, name: str, kind: Kind, origin: str) -> Entity:
        namesakes = self._named.setdefault(bare_name(name), [])
        entity = next((each for each in namesakes if each.kind == kind or (kind == "person" and each.speaks)), None)
        if entity is None:
            key = fresh_id(name, self._ids, prefix=f"{kind}:")
            entity = Entity(key, kind, name, pronouns="they" if kind == "person" else "it", origin=origin)
            namesakes.append(entity)
            self._ids.add(key)
            self.added += 1
        if entity.id in self._outlined:
            raise Refusal(f"{name} is given twice. Keep one.")
        self._outlined.add(entity.id)
        return entity

    def alias(self, entity: Entity, aliases: tuple[str, ...]) -> None:
        for alias in aliases:
            self._aliased.setdefault(bare_name(alias), []).append(entity)

    def find(self, name: str, *kinds: Kind, at: tuple[str, ...] = ()) -> Entity:
        called: list[Entity] = [*self._named.get(bare_name(name), ()), *self._aliased.get(bare_name(name), ())]
        found = next((each for each in called if each.kind in kinds), None)
        if found is None and called:
            raise Refusal(f"{capitalised(called[0].name)} is a {called[0].kind}, not a {listed(kinds, 'or')}.", at)
        if found is None:
            known = (each.name for named in self._named.values() for each in named if each.kind in kinds)
            raise Refusal(f"There is no {listed(kinds, 'or')} called {name}.{nearest(name, known)}", at)
        return found


def _filled(
    entity: Entity, entry: PlaceOutline, names: _Names, start: str | None, skill: Callable[[str], str]
) -> Entity:
    facts = [
        *(Fact(one_line(text)) for text in entry.facts),
        *(Fact(one_line(text), "gm", secret=True) for text in entry.secrets),
    ]
    if isinstance(entry, PersonOutline):
        facts += [Fact(one_line(text), topic=one_line(topic)) for topic, text in entry.topics.items()]
        at = names.find(entry.at, "place", at=("at",)).id if entry.at else entity.at
        entity = replace(
            entity,
            at=None if entity.kind == "character" else at or (start if entity.kind == "person" else None),
            pronouns=entry.pronouns or entity.pronouns,
            voice=one_line(entry.voice) or entity.voice,
            wants=one_line(entry.wants).rstrip(".") or entity.wants,
        )
    elif isinstance(entry, ThingOutline):
        at = names.find(entry.at, "place", "person", "character", "foe", at=("at",)).id if entry.at else entity.at
        entity = replace(entity, at=at or start, fixed=entry.fixed or entity.fixed)
    # What was open, and has not been learned, may still be made a secret.
    secrets = set(map(one_line, entry.secrets))
    kept = [fact for fact in entity.facts if fact.known or fact.audience == "gm" or fact.text not in secrets]
    texts = {fact.text for fact in kept} | {""}
    approaches: dict[str, Approach] = {}
    for index, outline in enumerate(entry.approaches):
        with within("approaches", str(index)):
            approach = _approach(outline, names, skill)
            if approaches.setdefault(approach.deed, approach) is not approach:
                raise Refusal(f"To {approach.deed} is given twice. Keep one.", at=("do",))
    deeds = {each.deed for each in entity.approaches}
    return replace(
        entity,
        aliases=tuple(dict.fromkeys((*entity.aliases, *map(one_line, entry.aliases)))),
        description=one_line(entry.description) or ("" if entity.description in secrets else entity.description),
        audience="gm" if entry.hidden and not entity.seen and ":" in entity.id else entity.audience,
        facts=(*kept, *{fact.text: fact for fact in facts if fact.text not in texts}.values()),
        approaches=(*entity.approaches, *(each for each in approaches.values() if each.deed not in deeds)),
    )


def _approach(outline: ApproachOutline, names: _Names, skill: Callable[[str], str]) -> Approach:
    if not words_in(deed := one_line(outline.do).rstrip(".").removeprefix("to ")):
        raise Refusal("Say what is done, as in `read the log`.", at=("do",))
    with within("with"):
        rolled = skill(one_line(outline.with_).casefold())
    finds = tuple(
        names.find(name, "place", "person", "thing", at=("finds", str(index))).id
        for index, name in enumerate(outline.finds)
    )
    against = names.find(outline.against, "foe", at=("against",)).id if outline.against else None
    return Approach(deed, rolled, one_line(outline.reveals), finds, against)
