"""Asking people about things, and telling them things. Neither takes a roll."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, ClassVar

from companion.engine.beats import Beat
from companion.engine.display import Line
from companion.engine.state import Unfolding
from companion.engine.text import as_sentence, bare_name, capitalised, listed, one_line, words_in
from companion.world.entities import Entity, Fact
from companion.world.notes import Revealed, fitted
from companion.world.reach import doer, listener, whereabouts
from companion.world.state import Keeper, WorldCommand, WorldEvent, WorldState

_MOST_SUGGESTED = 4
_OF_US = re.compile(r"(?i)\b(?:we|us|our|you|your)\b")
_THEIRS = {"we": "they", "us": "them", "our": "their"}
_REPORTED = re.compile(r"[\"“]|(?:that|about|of|(?:not )?to|all about|everything|wh\w+|how) (?!is\b|was\b)[^?]*$")
_A_CLAUSE = re.compile(r"(?i)(?:wh\w+|how|if|is|are|was|do|did|have|can|will|would)\b|.*(?:\byour?\b|,)")


class Replied(WorldEvent):
    speaker: str
    topic: str
    words: str

    def apply(self, state: WorldState) -> WorldState:
        return state.with_world(state.world.learned(self.speaker, self.words))

    def beats(self, turn: Unfolding[WorldState]) -> Iterator[Beat]:
        words, name = as_sentence(self.words.strip('"“”')), turn.after.in_prose(self.speaker)
        heard = any(fact.known and fact.text == self.words for fact in turn.before.world[self.speaker].facts)
        yield Beat("text", text=f"{capitalised(name)} says{' again' * heard}, “{words}”")


class Shrugged(WorldEvent):
    """Somebody has no words on a topic."""

    speaker: str
    topic: str

    def ruling(self, state: WorldState, rules: Any) -> Iterator[Line]:
        person = state.world[self.speaker]
        topics = [fact.topic for fact in sorted(raisable(state, person), key=lambda fact: fact.known)][:_MOST_SUGGESTED]
        subject = "that" if _A_CLAUSE.match(self.topic) else self.topic
        said = f"{capitalised(state.in_prose(person.id))} has nothing to say about {subject}." if self.topic else ""
        deeds = "".join(f", or {each.deed}" for each in person.approaches[:1] if not each.done)
        if other := _who_knows(state, person, self.topic):
            yield Line(f"{said} {capitalised(state.in_prose(other[0].id))} might know about {other[1].topic}.")
        elif topics:
            whom = "" if said else f"{person.name} "
            yield Line(f"{said} You could ask {whom}about {listed(topics, 'or')}{deeds}.".strip())
        else:
            way = f"Say what {person.name} answers, or ask the oracle a yes or no."
            yield Line(f"Nothing is written for {person.name} on that. {way}")


class Ask(WorldCommand):
    aside: ClassVar[bool] = True
    enquiry: ClassVar[bool] = True
    who: str
    person: str
    topic: str = ""

    def decide(self, keeper: Keeper) -> None:
        doer(keeper.state, self.who)
        person, topic = listener(keeper.state, self.person), one_line(self.topic).rstrip(".?!")
        meet(keeper, person)
        fact = words_on(keeper.state, person, topic)
        keeper.record(Replied(person.id, fact.topic, fact.text) if fact else Shrugged(person.id, topic))


class Told(WorldEvent):
    who: str
    person: str
    text: str

    def apply(self, state: WorldState) -> WorldState:
        account = as_sentence(f"{state.name(self.who)} told {state.name(self.person)} {self.text}")
        return state.with_world(state.world.learned(self.person, account, passing=True))

    def beats(self, turn: Unfolding[WorldState]) -> Iterator[Beat]:
        state = turn.after
        direct = _OF_US.search(self.text) and not re.search(r"\b(?:he|she|him|his|her)\b", self.text)
        yield telling(state, self.who, self.person, as_speech(self.text) if direct else self.text)
        if state is turn.states[-1]:
            yield Beat("listening", state.actor(self.person))


class Tell(WorldCommand):
    aside: ClassVar[bool] = True
    who: str
    person: str
    text: str
    """To follow the listener's name: that the drain was opened."""

    def decide(self, keeper: Keeper) -> None:
        doer(keeper.state, self.who)
        person, text = listener(keeper.state, self.person), fitted(self.text)
        meet(keeper, person)
        keeper.record(Told(self.who, self.person, text))
        if fact := next((fact for fact in person.topics if bare_name(fact.topic) in text.casefold()), None):
            if not fact.known:
                keeper.record(Replied(person.id, fact.topic, fact.text))


def telling(state: WorldState, who: str, person: str, text: str) -> Beat:
    name = state.in_prose(person)
    if text[0] in '"“':
        return Beat("deed", state.actor(who), text=f"I say to {name}, {text}")
    if _OF_US.search(text):
        theirs = re.sub(r"\b(?:we|us|our)\b", lambda it: _THEIRS[it[0]], text)
        return Beat("text", text=as_sentence(f"{state.name(who)} tells {name} {theirs}"))
    return Beat("deed", state.actor(who), text=f"I tell {name} {text}")


def as_speech(text: str) -> str:
    """In quotation marks, unless it has them or only reports what is said."""
    text = re.sub(r"^that (?=your?\b)", "", text)
    return text if _REPORTED.match(text) else f"“{as_sentence(capitalised(text))}”"


def _who_knows(state: WorldState, asked: Entity, question: str) -> tuple[Entity, Fact] | None:
    """Somebody else whom the table can find, who has words on a topic that the question names."""
    others = (each for each in state.world.of_kind("person") if each is not asked and whereabouts(state, each))
    topics = ((each, fact) for each in others if state.is_known(each.id) for fact in each.topics if not fact.known)
    said = set(words_in(question)).difference(*(words_in(fact.topic) for fact in asked.topics))
    return next((pair for pair in topics if said.issuperset(words_in(bare_name(pair[1].topic)) or [""])), None)


def with_a_lead_in(state: WorldState, ask: Ask, beats: tuple[Beat, ...]) -> tuple[Beat, ...]:
    """For an answer that may be beside the question."""
    lead = f"{capitalised(state.in_prose(ask.person))} speaks of {ask.topic}. “"
    return tuple(replace(each, text=re.sub(r"^.*? says, “", lambda _: lead, each.text)) for each in beats)


def words_on(state: WorldState, person: Entity, topic: str) -> Fact | None:
    """What somebody says on a topic, which may go by any name of what it is about."""
    subject = state.world.called(topic) if topic else None
    named = (fact for fact in person.topics if bare_name(fact.topic) == bare_name(topic))
    aliased = (fact for fact in person.topics if subject and subject.is_called(fact.topic))
    return next(named, None) or next(aliased, None)


def raisable(state: WorldState, person: Entity, line: str = "") -> list[Fact]:
    """Their topics, but for any about a thing that the party has not come across, unless the line has its name."""

    def is_ahead(topic: str) -> bool:
        subject = state.world.called(topic, "thing")
        unseen = subject is not None and not (
            subject.seen or (state.is_known(subject.id) and state.world.in_reach(subject))
        )
        return unseen and bare_name(topic).split()[-1] not in words_in(line)

    return [fact for fact in person.topics if not is_ahead(fact.topic)]


def remark_on(keeper: Keeper, person: Entity, thing: Entity) -> None:
    if fact := words_on(keeper.state, person, thing.name):
        keeper.record(Replied(person.id, fact.topic, fact.text))


def meet(keeper: Keeper, entity: Entity) -> None:
    """Only the GM can name somebody who is hidden, and to have a character deal with them reveals that they exist."""
    if entity.audience == "gm":
        keeper.record(Revealed(entity.id, entity.name))
