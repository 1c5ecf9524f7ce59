"""Everything that can be talked about, where it is, and what is known of it."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import field, replace
from functools import cached_property
from typing import Any, Literal, get_args

from companion.engine.text import as_sentence, bare_name, fresh_id, words_in
from companion.engine.values import Audience, Pronouns, Value

Kind = Literal["place", "person", "thing", "character", "foe", "setting"]

SETTING = "setting:"
"""The id of the entity that holds the facts which are about nothing in particular."""
NOWHERE = ""
"""Where play is when the scene has no named place."""
AWAY = "away:"
"""Where someone is who has left for no place in particular."""

_PAST = re.compile(r"(?:\w+[^e]ed|sold|stole|took|hid|saw|left|made|gave|had|did|knew|ran|wrote|broke|lost|found)\b")
_STANDING_IN = {"their": "'s", "he": "", "she": "", "his": "'s", "her": "'s", "its": "'s"}


class Fact(Value):
    text: str
    audience: Audience = "table"
    """Anyone may learn a fact for the table by looking or asking. The GM's must be revealed, or won by a roll."""
    known: bool = False
    secret: bool = False
    """It was hidden on purpose, and is not merely something that the GM jotted down."""
    topic: str = ""
    """For a person's own words: what they must be asked about."""
    order: int = 0
    """Later discoveries have higher numbers."""
    passing: bool = False
    """It is something that happened, and not how things are."""


class Approach(Value):
    """A roll that the scene invites."""

    deed: str
    """To follow "to": read the maintenance log."""
    skill: str
    reveals: str = ""
    finds: tuple[str, ...] = ()
    """The ids of hidden places, people and things that a success brings to light."""
    against: str | None = None
    """The id of a foe, against whom what is revealed can be used."""
    done: bool = False


class Entity(Value):
    """A character's or a foe's id is also the key of the numbers that its game keeps. Any other id has a colon."""

    id: str
    kind: Kind
    name: str
    aliases: tuple[str, ...] = ()
    pronouns: Pronouns = "it"
    description: str = ""
    at: str | None = None
    """The id of a place, or of whoever carries it. With None, it is wherever the story needs it."""
    audience: Audience = "table"
    """Until it comes to light, a hidden entity is the GM's."""
    facts: tuple[Fact, ...] = ()
    approaches: tuple[Approach, ...] = ()
    voice: str = ""
    wants: str = ""
    """To follow "wants"."""
    fixed: bool = False
    """A thing that cannot be carried off, or a place that the story has finished with."""
    scenery: bool = False
    """Its name is a whole phrase that sets the scene: a bench worn pale at one end."""
    seen: bool = False
    origin: str = ""
    """What brought it, where a game must find it again."""
    follows: bool = False
    """A person who goes where the party goes."""

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(word for name in (self.name, *self.aliases) for word in words_in(name))

    @cached_property
    def bare_names(self) -> frozenset[str]:
        return frozenset(map(bare_name, (self.name, *self.aliases)))

    @property
    def speaks(self) -> bool:
        return self.kind in ("person", "character", "foe")

    @property
    def topics(self) -> list[Fact]:
        return [fact for fact in self.facts if fact.topic and fact.audience == "table"]

    @property
    def open_facts(self) -> list[Fact]:
        """What a look would show."""
        return [fact for fact in self.facts if not fact.topic and fact.audience == "table"]

    def is_called(self, name: str) -> bool:
        return bare_name(name) in self.bare_names

    def stated(self, fact: Fact) -> str:
        """A fact as a sentence that can be understood away from its entity."""
        if fact.topic:
            return f"Asked about {fact.topic}, {self.name} said, “{as_sentence(fact.text)}”"
        first, _, rest = fact.text.partition(" ")
        own = self.kind != "setting" and (self.speaks or first.lower() in ("its", "their"))
        if own and (whose := _STANDING_IN.get(first.lower())) is not None:
            return as_sentence(f"{self.name}{whose} {rest}")
        if first == "They" and self.kind == "person" and self.pronouns == "they" and _PAST.match(rest):
            return as_sentence(f"{self.name} {rest}")
        named = self.kind == "setting" or bare_name(self.name) in fact.text.casefold()
        return as_sentence(
            fact.text if named or (fact.secret and self.kind == "place") else f"{self.name}: {fact.text}"
        )


class World(Value):
    entities: Mapping[str, Entity] = field(default_factory=lambda: {SETTING: Entity(SETTING, "setting", "")})
    here: str = NOWHERE
    discoveries: int = 0

    def __getitem__(self, key: str) -> Entity:
        return self.entities[key]

    def __iter__(self) -> Iterator[Entity]:
        return iter(self.entities.values())

    @property
    def place(self) -> Entity | None:
        return self.entities.get(self.here)

    @property
    def place_name(self) -> str:
        return self.place.name if self.place else ""

    def of_kind(self, *kinds: Kind) -> list[Entity]:
        """Those that the table knows of."""
        return [each for each in self._by_kind(kinds) if each.audience == "table"]

    def at(self, holder: str, *kinds: Kind) -> list[Entity]:
        """What the table would find in a place, or in somebody's hands."""
        found = (each for each in self._by_holder.get(holder, ()) if each.audience == "table")
        return [each for each in found if not kinds or each.kind in kinds]

    @property
    def details(self) -> tuple[str, ...]:
        return tuple(each.name for each in self.at(self.here, "thing") if each.scenery)

    def in_reach(self, entity: Entity) -> bool:
        if entity.kind == "place":
            return entity.id == self.here
        holder = self.entities.get(entity.at or "")
        return entity.at in (None, self.here) or (holder is not None and holder.speaks and self.in_reach(holder))

    @cached_property
    def scene(self) -> tuple[Entity, ...]:
        """The place, whoever is in it, and what lies there or is carried, hidden ones included."""
        cast = [each for each in self._by_holder.get(None, ()) if each.kind in ("character", "foe")]
        present = [*cast, *self._by_holder.get(self.here, ())]
        carried = [thing for each in present if each.speaks for thing in self._by_holder.get(each.id, ())]
        return (*([self.place] if self.place else []), *present, *carried)

    @cached_property
    def leverage(self) -> frozenset[str | None]:
        """The foes against whom a discovery can be used."""
        return frozenset(way.against for each in self for way in each.approaches if way.done)

    def called(self, name: str, *kinds: Kind) -> Entity | None:
        """Whatever has the name or the alias, the nearest first."""
        bare = bare_name(name)
        found = [each for each in self._by_kind(kinds) if bare in each.bare_names]
        return min(found, key=lambda each: (bare_name(each.name) != bare, not self.in_reach(each)), default=None)

    def meant(self, name: str) -> Entity | None:
        """As `called`, or else the only one that has these words in its name."""
        words = set(words_in(bare_name(name)))
        alike = [each for each in self if words and words <= each.words and not each.scenery]
        return self.called(name) or (alike[0] if len(alike) == 1 else None)

    def known(self) -> list[tuple[Entity, Fact]]:
        """All that the table has learned, oldest first."""
        pairs = [(each, fact) for each in self for fact in each.facts if fact.known]
        return sorted(pairs, key=lambda pair: pair[1].order)

    def new(self, kind: Kind, name: str, **details: Any) -> Entity:
        """An entity with an id of its own. It is not yet part of the world."""
        key = fresh_id(name, self.entities, prefix=f"{kind}:")
        return Entity(key, kind, name, **{"pronouns": "they" if kind == "person" else "it", **details})

    def having(self, *entities: Entity) -> "World":
        return replace(self, entities={**self.entities, **{each.id: each for each in entities}})

    def changed(self, key: str, **changes: Any) -> "World":
        return self.having(replace(self[key], **changes))

    def without(self, keys: Iterable[str]) -> "World":
        """Things go with whatever held them, and people are left without a place."""
        if not (gone := set(keys)):
            return self
        kept = (each for each in self if each.id not in gone and not (each.kind == "thing" and each.at in gone))
        entities = {each.id: replace(each, at=None) if each.at in gone else each for each in kept}
        return replace(self, entities=entities, here=NOWHERE if self.here in gone else self.here)

    def with_fact(self, key: str, fact: Fact) -> "World":
        facts = self[key].facts
        return self if any(each.text == fact.text for each in facts) else self.changed(key, facts=(*facts, fact))

    def learned(self, key: str, *texts: str, secret: bool = False, passing: bool = False) -> "World":
        """The table now knows these facts, whether or not the entity already had them."""
        world = self
        for text in texts:
            world = world.with_fact(key, Fact(text, secret=secret, passing=passing))
            facts = list(world[key].facts)
            at = next(at for at, fact in enumerate(facts) if fact.text == text)
            if not facts[at].known:
                facts[at] = replace(facts[at], audience="table", known=True, order=world.discoveries + 1)
                world = replace(world.changed(key, facts=tuple(facts)), discoveries=world.discoveries + 1)
        return world

    def without_fact(self, key: str, text: str) -> "World":
        return self.changed(key, facts=tuple(fact for fact in self[key].facts if fact.text != text))

    def with_cast(self, newcomer: Entity) -> "World":
        """A character or a foe. A person of the same name becomes them, with all that was known and carried."""
        person = self.called(newcomer.name, "person")
        if person is None or bare_name(person.name) != bare_name(newcomer.name):
            return self.having(newcomer)
        newcomer = replace(
            newcomer,
            aliases=(*newcomer.aliases, *person.aliases),
            description=newcomer.description or person.description,
            facts=person.facts,
            approaches=person.approaches,
            voice=person.voice,
            wants=person.wants,
        )
        carried = (replace(thing, at=newcomer.id) for thing in self._by_holder.get(person.id, ()))
        return self.having(newcomer, *carried).without([person.id])

    def without_sheet(self, key: str) -> "World":
        """A foe leaves. One that anything is known of, or that carries anything, goes on as a person who is away."""
        foe, carried = self[key], self._by_holder.get(key, ())
        if not (foe.facts or carried):
            return self.without([key])
        person = replace(foe, id=self.new("person", foe.name).id, kind="person", at=AWAY)
        return self.having(person, *(replace(thing, at=person.id) for thing in carried)).without([key])

    def with_thing(self, name: str, holder: str, **details: Any) -> "World":
        """Unless the holder already has one of that name."""
        if any(each.name == name for each in self._by_holder.get(holder, ())):
            return self
        return self.having(self.new("thing", name, at=holder, **details))

    def met(self, *keys: str) -> "World":
        """Foes come to light, and any that had a place of their own are now here."""
        come = (replace(self[key], audience="table", at=self[key].at and self.here) for key in keys)
        return self.having(*come)

    def set_in(self, name: str, details: Iterable[str] = ()) -> "World":
        """Play moves to the place of this name, which is made if need be. An empty name is nowhere in particular."""
        place = (self.called(name, "place") or self.new("place", name)) if name else None
        world = self.without(each.id for each in self.at(NOWHERE) if each.scenery)
        world = world.having(replace(place, audience="table", fixed=False)) if place else world
        world = replace(world, here=place.id if place else NOWHERE)
        for detail in details:
            world = world.with_thing(detail, world.here, scenery=True)
        return world

    def next_scene(self, name: str, details: Iterable[str] = ()) -> "World":
        """With no name, a place that has been written up is kept, and one that was only a name is left behind."""
        return self.set_in(name or (self.place_name if self.place and self.place.description else ""), details)

    def _by_kind(self, kinds: tuple[Kind, ...]) -> list[Entity]:
        if kinds not in self._of_kinds:
            wanted = set(kinds) or set(get_args(Kind)) - {"setting"}
            self._of_kinds[kinds] = [each for each in self.entities.values() if each.kind in wanted]
        return self._of_kinds[kinds]

    @cached_property
    def _of_kinds(self) -> dict[tuple[Kind, ...], list[Entity]]:
        return {}

    @cached_property
    def _by_holder(self) -> dict[str | None, list[Entity]]:
        holders: dict[str | None, list[Entity]] = {}
        for each in self.entities.values():
            holders.setdefault(each.at, []).append(each)
        return holders
