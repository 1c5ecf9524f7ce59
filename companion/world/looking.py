"""Looking at the place, or at anyone or anything in it."""

import re
from collections.abc import Iterator
from typing import Any, ClassVar

from companion.engine.beats import Beat
from companion.engine.display import Line
from companion.engine.state import Unfolding
from companion.engine.text import as_sentence, bare_name, capitalised, counted, listed, one_line, words_in
from companion.engine.values import Audience
from companion.world.attempts import is_an_account
from companion.world.entities import Entity, Fact
from companion.world.portraying import introduction
from companion.world.reach import whereabouts
from companion.world.state import Keeper, WorldCommand, WorldEvent, WorldState

ANSWER_CHARACTERS = 520
"""An answer is a few sentences. What does not fit comes with the next look."""
_ANSWERED = re.compile(r"[^.!]+\? (?:Yes|No)\b")
_MOST_LISTED = 6
_THE_PLACE = ("", "here", "around", "place", "scene", "room", "surroundings")
_AFTER_THE_NOUN = re.compile(r" (?:of|on|in|at|by|for|from|with|under|over|across|behind|that|which|more|\w+ly)\b")
_SOME = re.compile(r"^(?:an? )?(?:row|pile|heap|stack|rack|shelf|shelve|line|pair)s? of ")
_ROLL_CALL = re.compile(
    r"(?:^|(?<=[.!?”] ))(?:(?:(?:Mrs?|Ms|Dr)\.|[^.!?])* (?:is|are) (?:here|with you)"
    r"|You (?:can (?:also )?see|(?:also )?notice) [^.]*)\."
)
_UNSEEN = re.compile(
    r"\b(?:smell|scent|stink|stench|reek|odou?r|sound|noise|drone|hum|buzz|murmur|roar|music|echo|voice|silence|chill"
    r"|cold|heat|draught|taste|ticking|drip|creak|crie|cry)s?(?=$|,| (?:of|from|and|that|in)\b)"
)
_PHRASES = re.compile(r"(?<=[.!?]) +|,? and (?=an? |the )|, (?=an? |the )")


class Looked(WorldEvent):
    subject: str | None
    """None for a scene with no place."""
    text: str
    learned: tuple[str, ...] = ()
    around: bool = False

    def apply(self, state: WorldState) -> WorldState:
        if self.subject is None:
            return state
        world, entity = state.world.learned(self.subject, *self.learned), state.world[self.subject]
        if entity.kind in ("place", "person", "thing") and world.in_reach(entity) and not entity.seen:
            world = world.changed(self.subject, seen=True)
        return state.with_world(world)

    def ruling(self, state: WorldState, rules: Any) -> Iterator[Line]:
        if self.subject:
            entity = state.world[self.subject]
            if not (self.text or self.around or entity.description or entity.kind == "place"):
                yield Line(f"Nothing is written of {entity.name} yet.", spoken="")
            yield from gm_notes(entity)

    def beats(self, turn: Unfolding[WorldState]) -> Iterator[Beat]:
        state = turn.after
        entity = state.world.entities.get(self.subject or "")
        if entity and entity.kind in ("character", "foe"):
            yield Beat("portrait", target=state.actor(entity.id), arena=state.arena)
        elif self.around and not (entity and entity.description):
            yield Beat("portrait", arena=state.arena)
        opens = getattr(turn.states[-1], "conflict", None) and not getattr(state, "conflict", None)
        text = _ROLL_CALL.sub("", self.text).strip() if opens and self.around else self.text  # the foe will enter
        if text:
            yield Beat("text", text=text)


class Glimpsed(WorldEvent):
    """A look at something that the world does not hold, or that only a game's numbers do."""

    words: str

    def ruling(self, state: WorldState, rules: Any) -> Iterator[Line]:
        if not (beat := state.portrait(self.words)).cues:
            yield Line(f"Nothing is written of {beat.subject} yet.", spoken="")

    def beats(self, turn: Unfolding[WorldState]) -> Iterator[Beat]:
        yield turn.after.portrait(self.words)


class Describe(WorldCommand):
    communal: ClassVar[bool] = True
    aside: ClassVar[bool] = True
    enquiry: ClassVar[bool] = True
    subject: str = ""
    """An id, or the words as they were said. Left out, the place."""

    def decide(self, keeper: Keeper) -> None:
        state: WorldState = keeper.state
        entity = state.world.entities.get(self.subject) or state.world.called(self.subject)
        if is_the_place(state, self.subject):
            keeper.record(look_around(state))
        elif entity is None and (written := written_of(state, self.subject)):
            keeper.record(
                Looked(state.world.here, " ".join(map(as_sentence, written)), tuple(_as_facts(state, written)))
            )
        elif entity is None or not (state.is_known(entity.id) or keeper.private):
            keeper.record(Glimpsed(one_line(self.subject)))
        elif not state.is_known(entity.id):
            keeper.record(Previewed(entity.id))
        else:
            keeper.record(look_at(state, entity))


class Previewed(WorldEvent):
    """The GM looks at something that the table does not know of."""

    audience: ClassVar[Audience] = "gm"
    subject: str

    def ruling(self, state: WorldState, rules: Any) -> Iterator[Line]:
        entity = state.world[self.subject]
        texts = [entity.description, *(fact.text for fact in entity.open_facts)]
        yield Line(
            " ".join([f"{capitalised(entity.name)} is not yet revealed.", *map(as_sentence, texts)]).strip(),
            audience="gm",
        )
        yield from gm_notes(entity)


def is_the_place(state: WorldState, subject: str) -> bool:
    place = state.world.place
    return bare_name(subject) in _THE_PLACE or bool(place and (subject == place.id or place.is_called(subject)))


def written_of(state: WorldState, words: str) -> list[str]:
    """What the place's facts say of some part of it, such as "the posters", or else the phrase of its description."""
    place, noun = state.world.place, words_in(_AFTER_THE_NOUN.split(bare_name(words))[0])[-1:]
    if not (place and noun) or len(noun[0]) < 3 or noun[0] in place.words or noun[0] in _THE_PLACE:
        return []
    named = re.compile(rf"(?i)\b{re.escape(noun[0].removesuffix('s'))}(?:e?s)?\b")
    if facts := [it.text for it in place.open_facts if named.search(it.text) and not is_an_account(it)]:
        return facts[-2:]
    return [capitalised(each) for each in _PHRASES.split(place.description) if named.search(each)][:1]


def _as_facts(state: WorldState, texts: list[str]) -> Iterator[str]:
    return (fact.text for fact in state.world[state.world.here or ""].facts if fact.text in texts)


def look_around(state: WorldState, briefly: bool = False) -> Looked:
    world, place = state.world, state.world.place
    described = bool(place and place.description)
    # A place with no description is told by the narrator, from its scenery.
    things = [each.name for each in world.at(world.here, "thing") if not each.scenery or (described and not briefly)]
    things = _unmentioned(things, place.description if place and not briefly else "")
    also = bool(world.details) and not (described or briefly)
    tail = [who_is_here(state), in_view(some_of(things), also) if things else ""]
    head = [as_sentence(place.description)] if place and described and not briefly else []
    if place and briefly:
        found = some_of([state.in_prose(each.id) for each in _in_sight(state) if not each.follows])
        led = some_of([state.in_prose(each.id) for each in state.company if each.follows])
        finding = f", and find {found} there" if found else ""
        tail[0] = f"You come back to {place.name}{f' with {led}' if led else ''}{finding}."
    # What the oracle has said is kept with its question, and is no part of a description.
    plain = [fact for fact in place.open_facts if not _ANSWERED.match(fact.text)] if place and not briefly else []
    facts = _fitting(plain, [*head, *tail])
    text = " ".join(filter(None, [*head, *(as_sentence(fact.text) for fact in facts), *tail]))
    return Looked(place.id if place else None, text, tuple(fact.text for fact in facts), around=not briefly)


def look_at(state: WorldState, entity: Entity) -> Looked:
    """From a distance, only what is already known."""
    world, name = state.world, capitalised(state.in_prose(entity.id))
    near = world.in_reach(entity)
    names = {word for each in world.entities.values() for word in each.name.split()} - {"The", "A", "An"}
    head = [] if entity.kind in ("character", "foe") else [introduction(entity, names)]
    tail = []
    held = _unmentioned([state.in_prose(each.id) for each in world.at(entity.id, "thing")], entity.description)
    if near and entity.kind != "character" and held:
        own = entity.pronouns.title() if any(head) and entity.pronouns in ("he", "she") else name
        tail.append(f"{own} has {some_of(held)}.")
    if not near and entity.kind != "place":
        place, be = whereabouts(state, entity), "are" if state.actor(entity.id).plural else "is"
        tail.append(f"{name} {be} at {place.name}." if place else f"{name} {be} not here.")
    seen = (fact for fact in entity.open_facts if near or fact.known)
    wanting = as_sentence(f"{entity.name} wants {entity.wants}")  # neither that nor a secret is there to be seen
    seen = (fact for fact in seen if not (entity.speaks and any(head) and (fact.secret or fact.text == wanting)))
    facts = _fitting(list(seen), [*head, *tail])
    told = [entity.stated(fact) if fact.text[0].islower() else as_sentence(fact.text) for fact in facts]
    return Looked(entity.id, " ".join(filter(None, [*head, *told, *tail])), tuple(fact.text for fact in facts))


def who_is_here(state: WorldState) -> str:
    sentences = []
    for follows, where in ((False, "here"), (True, "with you")):
        if some := [each.id for each in _in_sight(state) if each.follows == follows]:
            be = "are" if len(some) > 1 or state.actor(some[0]).plural else "is"
            sentences.append(capitalised(f"{some_of(list(map(state.in_prose, some)))} {be} {where}."))
    return " ".join(sentences)


def in_view(things: str, also: bool = False) -> str:
    too = "also " * also
    return f"You {too}notice {things}." if _UNSEEN.search(things) else f"You can {too}see {things}."


def _in_sight(state: WorldState) -> list[Entity]:
    return [each for each in state.company if not state.has_withdrawn(each.id)]


def _unmentioned(names: list[str], description: str) -> list[str]:
    written = set(words_in(description))
    return [each for each in names if written.isdisjoint(words_in(_AFTER_THE_NOUN.split(_SOME.sub("", each))[0])[-1:])]


def some_of(names: list[str]) -> str:
    if len(names) <= _MOST_LISTED:
        return listed(names)
    return listed([*names[:_MOST_LISTED], f"{len(names) - _MOST_LISTED} more"])


def gm_notes(entity: Entity) -> Iterator[Line]:
    """A secret is only counted, since the GM may be reading the screen aloud."""
    hidden = [fact for fact in entity.facts if fact.audience == "gm"]
    if notes := [as_sentence(fact.text) for fact in hidden if not fact.secret]:
        yield Line(f"Your notes: {' '.join(notes[-_MOST_LISTED:])}", audience="gm")
    if secrets := len(hidden) - len(notes):
        yield Line(f"{counted(secrets, 'secret')}: say `secrets of {entity.name}`.", spoken="", audience="gm")


def _fitting(facts: list[Fact], rest: list[str]) -> list[Fact]:
    """As many as there is room for, and at least one: the unknown first, and then the latest."""
    room, chosen = ANSWER_CHARACTERS - sum(map(len, rest)), list[Fact]()
    for fact in sorted((each for each in facts if not is_an_account(each)), key=lambda fact: (fact.known, -fact.order)):
        room -= len(fact.text) + 1
        if room < 0 and chosen:
            break
        chosen.append(fact)
    return [fact for fact in facts if fact in chosen]
