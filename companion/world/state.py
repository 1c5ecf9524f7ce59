"""The part of a campaign's state that is the same in every game, and what it asks of a game's own part."""

import re
from collections.abc import Mapping
from dataclasses import field, replace
from typing import Any, Self

from companion.engine.beats import Actor, Arena, Beat
from companion.engine.codec import Json
from companion.engine.command import Command
from companion.engine.display import Line
from companion.engine.errors import Refusal
from companion.engine.referee import Referee
from companion.engine.state import Event, State
from companion.engine.text import as_sentence, bare_name
from companion.engine.values import Pronouns, Value
from companion.world.entities import Entity, World

_DETERMINED = re.compile(r"(?:the|an?|some|his|her|its|their|my|one|two|three|\w+['’]s)\b")


class Story(Value):
    """How the story is told and where it is going."""

    title: str = ""
    style: str = ""
    """The prose style that the scenario asks for."""
    lines: tuple[str, ...] = ()
    """Topics that never appear."""
    veils: tuple[str, ...] = ()
    """Topics that may happen but are not described."""
    threads: tuple[str, ...] = ()
    """What is still to be settled."""
    scenes: int = 0
    summary: str = ""
    scene: str = ""
    """How many scenes the player has framed, and the last of them."""
    drawn: tuple[str, ...] = ()
    """The rows that the oracles gave lately."""
    spent: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    """For each table that is drawn from without replacement, the rows that are out."""


class Tale(Value):
    """The chapter in hand, or else the last one, in sentences."""

    title: str = ""
    premise: str = ""
    learned: tuple[str, ...] = ()
    """The weightiest last."""
    fallen: tuple[str, ...] = ()
    """Names."""
    ending: str = ""
    earlier: tuple[str, ...] = ()
    """A sentence for each chapter before it, oldest first."""
    threads: tuple[str, ...] = ()


class WorldState(State):
    """Each game adds its numbers, and overrides those methods that touch them."""

    world: World = World()
    story: Story = Story()

    def with_world(self, world: World) -> Self:
        return self if world is self.world else replace(self, world=world)

    def with_story(self, **changes: Any) -> Self:
        return replace(self, story=replace(self.story, **changes))

    def entity(self, key: str) -> Entity:
        if key not in self.world.entities:
            raise Refusal("That is no longer part of the story.")
        return self.world[key]

    def name(self, key: str) -> str:
        return self.entity(key).name

    def in_prose(self, key: str) -> str:
        """A name as it stands in a sentence: the Operator, the Cultists, the crowbar."""
        name, kind = self.name(key), self.world[key].kind
        if kind == "foe" and (actor := self.actor(key)):
            bare = actor.article or (actor.article is None and actor.plural and bare_name(name) == name.casefold())
        else:
            bare = kind == "thing" and name[0].islower() and not _DETERMINED.match(name)
        return f"the {name}" if bare else name

    def is_known(self, key: str) -> bool:
        """Whether the players know that it exists: it is not hidden, and is not inside anything that is."""
        entity = self.world.entities.get(key)
        return entity is None or (entity.audience == "table" and self.is_known(entity.at or ""))

    @property
    def party(self) -> list[Entity]:
        """The players' characters who can act."""
        return [each for each in self.world.scene if each.kind == "character" and self.is_active(each.id)]

    @property
    def company(self) -> list[Entity]:
        """Everyone else who is here, as far as the table knows."""
        others = (each for each in self.world.scene if each.kind in ("person", "foe") and each.audience == "table")
        return [each for each in others if each.kind == "person" or self.is_active(each.id)]

    def scene_summary(self) -> Json:
        """`scene` in the `state` of `play --json`."""
        world = self.world
        characters = (each for each in world.scene if each.kind == "character")
        return {
            "place": world.place_name or None,
            "people": [each.name for each in world.at(world.here, "person", "foe")],
            "things": [each.name for each in world.at(world.here, "thing")],
            "carried": {each.name: [thing.name for thing in world.at(each.id)] for each in characters},
        }

    def actor(self, key: str) -> Actor:
        """Somebody as a narrator sees them."""
        entity = self.world[key]
        return Actor(entity.name, entity.pronouns, description=entity.description)

    @property
    def chapter(self) -> str:
        """The title of the hunt or the trouble in hand, or of the one just ended."""
        return ""

    def remarks_on(self, line: str) -> tuple[Line, ...]:
        """What the game notices in a player's own words, which changes nothing."""
        return ()

    def in_rules_terms(self, question: str) -> str:
        """With the rulebook's word for whatever it names from a sheet."""
        return question

    def tale(self) -> Tale:
        """Discoveries count for more than talk."""
        known = sorted(self.world.known(), key=lambda pair: pair[1].secret)
        worth = [pair for pair in known if pair[1].secret or pair[1].topic or pair[0].kind == "setting"]
        told = ((entity.stated(fact), entity.name, fact) for entity, fact in worth)
        learned = (as_sentence(fact.text) if text.startswith(f"{name}: ") else text for text, name, fact in told)
        return Tale(premise=self.story.summary, learned=tuple(learned), threads=self.story.threads)

    def twists_of(self, foe: str) -> tuple[str, ...]:
        """Cues for the complications that a foe could bring."""
        return ()

    def portrait(self, words: str) -> Beat:
        """A look at something that is no entity, such as one of a game's own tags."""
        return Beat("portrait", subject=words, arena=self.arena)

    @property
    def arena(self) -> Arena:
        return "contest"

    def is_active(self, key: str) -> bool:
        """Whether a character or a foe is still in the story."""
        return True

    def has_withdrawn(self, key: str) -> bool:
        """Whether a foe has gone to ground, though it can be hunted down here."""
        return False

    def check_at_ease(self, doing: str) -> None:
        """Refuse something, such as "go anywhere", for which there is no time now."""

    def check_name(self, name: str, but_for: str | None) -> None:
        """Refuse a name that one of the game's own has taken."""

    def known_skill(self, skill: str, rules: Any) -> str:
        """The skill, unless the game has none of that name."""
        return skill

    def renamed(self, key: str, name: str) -> Self:
        return self.with_world(self.world.changed(key, name=name))

    def with_pronouns(self, key: str, pronouns: Pronouns) -> Self:
        return self.with_world(self.world.changed(key, pronouns=pronouns))

    def handed(self, thing: str, holder: str) -> Self:
        return self.with_world(self.world.changed(thing, at=holder, audience="table", scenery=False))

    def arrived(self, place: str) -> Self:
        """The party has walked to a place, and leaves behind whatever lasts for a scene."""
        return self.with_world(replace(self.world.changed(place, audience="table"), here=place))


Keeper = Referee[Any, Any]
"""The referee of any game. Its state is a `WorldState`."""


class WorldCommand(Command):
    pass


class WorldEvent(Event[WorldState]):
    pass
