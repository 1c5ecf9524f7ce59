"""Adding to the world in play: people, places, things and facts, in the open or in secret."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, ClassVar

from companion.engine.beats import Beat
from companion.engine.display import Line
from companion.engine.errors import Refusal
from companion.engine.limits import ENTITIES, NOTE_CHARACTERS
from companion.engine.names import clean_name
from companion.engine.questions import Choice, Option
from companion.engine.requests import Query, Reply
from companion.engine.state import Unfolding
from companion.engine.text import as_sentence, capitalised, one_line, words_in
from companion.engine.values import Audience, Pronouns, Value
from companion.world.entities import SETTING, Entity, Fact, Kind, World
from companion.world.picking import meant
from companion.world.state import Keeper, WorldCommand, WorldEvent, WorldState

_ROLE = re.compile(r"(?:^|\b(?:is|was) )(the (?:[\w'-]+ ){0,2}?[\w'-]+)(?=[,.;]|$| (?:and|who|of|at|here|in)\b)")
_PRONOUNS: dict[str, Pronouns] = {
    **dict.fromkeys(("she", "her", "mrs", "miss", "ms", "lady", "dame", "madame", "sister", "mother"), "she"),
    **dict.fromkeys(("he", "his", "mr", "sir", "lord", "brother", "father"), "he"),
}
_LEAST_WORDS_TO_RECALL = 2


class Person(Value):
    name: str
    notes: tuple[str, ...] = ()


class Noted(WorldEvent):
    """Something new about an entity, which is made if there is none of that name."""

    name: str
    kind: Kind
    text: str = ""
    here: bool = False
    secret: bool = False

    def apply(self, state: WorldState) -> WorldState:
        world = state.world
        entity = world[SETTING] if self.kind == "setting" else world.called(self.name, self.kind)
        if entity is None:
            entity = world.new(self.kind, self.name, at=world.here if self.here else None, audience=self.audience)
        elif self.audience == "table":
            entity = replace(entity, audience="table")
        return state.with_world(_noted(world, entity, Fact(self.text, self.audience, secret=self.secret)))

    def ruling(self, state: WorldState, rules: Any) -> Iterator[Line]:
        named = self.name.casefold() in self.text.casefold()
        note = self.text if named else ", ".join(filter(None, (self.name, self.text)))
        yield Line(f"Noted{'' if self.audience == 'table' else ', for the GM alone'}: {note}", audience=self.audience)


class NotedInSecret(Noted):
    audience: ClassVar[Audience] = "gm"


class SecretKept(WorldEvent):
    """What a solo player is told of their own secret note."""

    def ruling(self, state: WorldState, rules: Any) -> Iterator[Line]:
        yield Line("That is kept secret. Say `reveal` and some words of it when it comes out.")


class PersonNoted(WorldEvent):
    person: Person

    def apply(self, state: WorldState) -> WorldState:
        for note in self.person.notes or ("",):
            state = Noted(self.person.name, "person", note).apply(state)
        return state

    def ruling(self, state: WorldState, rules: Any) -> Iterator[Line]:
        yield Line(f"Noted: {', '.join((self.person.name, *self.person.notes[-1:]))}")


class Note(WorldCommand):
    """A note on whatever has the name. What a GM notes is theirs until it is revealed, unless they say `openly`."""

    communal: ClassVar[bool] = True
    aside: ClassVar[bool] = True
    name: str
    note: str = ""
    secret: bool | None = None
    kind: Kind = "person"
    """What to make, if nothing has the name."""
    here: bool = False

    def decide(self, keeper: Keeper) -> None:
        world: World = keeper.state.world
        name, note = clean_name(self.name), fitted(self.note) if self.note.strip() else ""
        entity = world.meant(name) if type(self) is Note and self.kind == "person" else world.called(name)
        if entity and entity.audience == "gm" and not keeper.private:
            raise Refusal(f"The name {name} is kept for something that has not come to light. Choose another.")
        if entity is None:
            check_room(keeper.state)
        elif not note or any(fact.text == note and (fact.known or keeper.private) for fact in entity.facts):
            raise Refusal(
                f"{entity.name} is already tracked. To add a note, say `note on {entity.name}: ` and the note."
            )
        name, kind = (entity.name, entity.kind) if entity else (name, self.kind)
        if is_private(keeper, self.secret):
            note_in_secret(keeper, NotedInSecret(name, kind, note, self.here, bool(self.secret)))
        elif kind == "person" and not self.here:
            keeper.record(PersonNoted(Person(name, (note,) if note else ())))
        else:
            keeper.record(Noted(name, kind, note, self.here))


class NotePerson(Note):
    """By a whole name, so that Tom can be somebody other than Tom Baker."""


class PersonDropped(WorldEvent):
    name: str

    def apply(self, state: WorldState) -> WorldState:
        entity = state.world.called(self.name, "person", "place", "thing")
        return state.with_world(state.world.without([entity.id])) if entity else state

    def ruling(self, state: WorldState, rules: Any) -> Iterator[Line]:
        yield Line(f"No longer tracked: {self.name}", audience=self.audience)


class DroppedInSecret(PersonDropped):
    audience: ClassVar[Audience] = "gm"


class DropPerson(WorldCommand):
    """Take a person out of the world, or a place or a thing by its whole name."""

    gm_only: ClassVar[bool] = True
    aside: ClassVar[bool] = True
    name: str

    def decide(self, keeper: Keeper) -> None:
        world: World = keeper.state.world
        visible = [each for each in world if keeper.private or each.audience == "table"]
        people = {each.name: each for each in visible if each.kind == "person"}
        entity = world.called(self.name, "person", "place", "thing")
        if entity not in visible:
            entity = people[meant(self.name, list(people), "people")]
        assert entity
        keeper.record((PersonDropped if entity.audience == "table" else DroppedInSecret)(entity.name))


class Revealed(WorldEvent):
    """An entity comes to light, with any of its facts."""

    subject: str
    name: str
    facts: tuple[str, ...] = ()

    def apply(self, state: WorldState) -> WorldState:
        return state.with_world(state.world.changed(self.subject, audience="table").learned(self.subject, *self.facts))

    def ruling(self, state: WorldState, rules: Any) -> Iterator[Line]:
        yield Line(
            f"Revealed: {self.name}." if state.world[self.subject].audience == "gm" else "Revealed.", tone="good"
        )

    def beats(self, turn: Unfolding[WorldState]) -> Iterator[Beat]:
        entity = turn.after.world[self.subject]
        told = [entity.stated(fact) for fact in entity.facts if fact.text in self.facts]
        lead = f"Something comes to light about {turn.after.in_prose(entity.id)}. "
        if told:
            label = re.compile(f"(?i)^{re.escape(entity.name)}: ")
            first, *rest = told
            yield Beat("text", text=" ".join((label.sub(lambda _: lead, first), *(label.sub("", it) for it in rest))))


class Reveal(WorldCommand):
    """By name, an entity and the GM's notes on it, or with `secret` one of its secrets. Or by some words of a fact."""

    gm_only: ClassVar[bool] = True
    aside: ClassVar[bool] = True
    words: str
    secret: bool = False

    def decide(self, keeper: Keeper) -> None:
        entity = keeper.state.world.meant(self.words) if keeper.private else None
        if entity is None:
            entity, fact = self._recalled(keeper)
            keeper.record(Revealed(entity.id, entity.name, (fact.text,)))
            return
        hidden = [fact for fact in entity.facts if fact.audience == "gm"]
        texts = [fact.text for fact in hidden if fact.secret == self.secret]
        if self.secret and len(texts) > 1:
            choice = Choice("secret", "Which secret?", tuple(map(Option, texts)), texts[-1], audience="gm")
            texts = [keeper.choose(choice).option]
        if not texts and (self.secret or entity.audience == "table"):
            way = f" Say `reveal the secret of {entity.name}`." if hidden and not self.secret else ""
            raise Refusal(f"There is no {'secret' if self.secret else 'note'} of {entity.name} left to reveal.{way}")
        keeper.record(Revealed(entity.id, entity.name, tuple(texts)))

    def _recalled(self, keeper: Keeper) -> tuple[Entity, Fact]:
        """A solo player may bring out only a secret that they can already put into words."""
        wanted = {word for word in words_in(self.words) if len(word) > 3} or set(words_in(self.words))
        least = 1 if keeper.private else _LEAST_WORDS_TO_RECALL
        found = [
            (each, fact)
            for each in keeper.state.world
            for fact in each.facts
            if fact.audience == "gm" and len(own := wanted - each.words) >= least and own <= set(words_in(fact.text))
        ]
        if len(found) != 1 or self.secret:
            raise Refusal("Give some words that are in one secret and no other, as in `reveal opened the drain`.")
        return found[0]


class Secrets(Query[WorldState, Any]):
    """What the GM has yet to reveal about one entity, or about the scene."""

    gm_only: ClassVar[bool] = True
    subject: str | None = None

    def reply(self, state: WorldState, rules: Any) -> Reply:
        lines = []
        for entity in [state.entity(self.subject)] if self.subject else (*state.world.scene, state.world[SETTING]):
            if entity.audience == "gm":
                lines.append(f"{capitalised(entity.name)} is not yet revealed.")
            lines += [entity.stated(fact) for fact in entity.facts if fact.audience == "gm"]
            lines += [
                f"To {each.deed} ({each.skill}) reveals: {as_sentence(each.reveals)}"
                for each in entity.approaches
                if each.reveals and not each.done
            ]
        heading = Line("Secrets are the GM's, until a roll or `reveal` brings them out.", spoken="")
        return Reply((heading, *(Line(text, audience="gm") for text in lines or ["Nothing is hidden."])))


def is_private(keeper: Keeper, secret: bool | None) -> bool:
    return keeper.private if secret is None else secret


def note_in_secret(keeper: Keeper, event: NotedInSecret) -> None:
    keeper.record(event)
    if not keeper.private:
        keeper.record(SecretKept())


def fitted(text: str) -> str:
    text = one_line(text)
    if not text.strip(".") or len(text) > NOTE_CHARACTERS:
        raise Refusal(f"Put it in 1 to {NOTE_CHARACTERS} characters.")
    return text


def check_room(state: WorldState, more: int = 1) -> None:
    if len(state.world.entities) - 1 + more > ENTITIES:
        raise Refusal(f"A world holds at most {ENTITIES:,} places, people and things.")


def _noted(world: World, entity: Entity, fact: Fact) -> World:
    """A note on a person also shows what they can be called: "the caretaker", "she"."""
    if entity.kind == "person" and entity.audience == fact.audience and not fact.secret:
        role = _ROLE.search(fact.text)
        if role and not entity.is_called(role[1]):
            entity = replace(entity, aliases=(*entity.aliases, role[1]))
    if entity.kind == "person" and entity.pronouns == "they" and not entity.facts:
        words = (*words_in(entity.name)[:1], *(word for word in words_in(fact.text) if len(word) < 4))
        entity = replace(entity, pronouns=next((_PRONOUNS[word] for word in words if word in _PRONOUNS), "they"))
    world = world.having(entity)
    if not fact.text:
        return world
    return world.learned(entity.id, fact.text) if fact.audience == "table" else world.with_fact(entity.id, fact)
