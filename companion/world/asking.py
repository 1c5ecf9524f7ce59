"""Questions about the world, answered from what the table knows or could see."""

import re
from collections.abc import Iterator
from typing import Any, ClassVar

from companion.engine.beats import Beat
from companion.engine.display import Line
from companion.engine.errors import Refusal
from companion.engine.requests import Query, Reply
from companion.engine.state import Unfolding
from companion.engine.text import as_sentence, capitalised, counted, listed, one_line
from companion.world.entities import Entity
from companion.world.looking import ANSWER_CHARACTERS, some_of, who_is_here
from companion.world.oracles import AskOracle, earlier_answer
from companion.world.reach import whereabouts
from companion.world.state import Keeper, WorldCommand, WorldEvent, WorldState

YES_OR_NO = re.compile(
    r"(?:(?:so|and|but|ok|okay|wait|hm+|well)\W+)*"
    r"(?:is|are|was|were|am|do|does|did|has|have|had|can|could|will|would|any|anyone|anybody|anything)(?:n['’]?t)?\b",
    re.IGNORECASE,
)
NOT_KNOWN = (
    "Nothing that is known says. It is the GM's call, or the `oracle`'s.",
    "Nothing that you know says. Ask somebody, or put it as a yes or no for the oracle.",
)


class Answered(WorldEvent):
    text: str
    subject: str | None = None
    learned: tuple[str, ...] = ()

    def apply(self, state: WorldState) -> WorldState:
        return state.with_world(state.world.learned(self.subject, *self.learned)) if self.subject else state

    def beats(self, turn: Unfolding[WorldState]) -> Iterator[Beat]:
        yield Beat("text", text=self.text)


class Wonder(WorldCommand):
    """A question of fact. Whoever read it names the fact that answers it, if one does."""

    communal: ClassVar[bool] = True
    enquiry: ClassVar[bool] = True
    question: str
    subject: str | None = None
    fact: str = ""

    def decide(self, keeper: Keeper) -> None:
        state: WorldState = keeper.state
        question = one_line(self.question)
        if self.subject and self.fact:
            entity = state.entity(self.subject)
            fact = next((each for each in entity.facts if each.text == self.fact and each.audience == "table"), None)
            if fact is None or not (fact.known or state.world.in_reach(entity)):
                raise Refusal("Nothing that is known answers that.")
            here = entity is state.world.place and not (fact.topic or fact.text[0].islower())
            keeper.record(Answered(as_sentence(fact.text) if here else entity.stated(fact), entity.id, (fact.text,)))
        elif answer := earlier_answer(state, question) or _introduction(state, question):
            keeper.record(Answered(answer))
        elif keeper.gm or keeper.private:
            keeper.record(Answered(NOT_KNOWN[0]))
        elif YES_OR_NO.match(question):
            AskOracle(_first_alternative(question)).answer(keeper)
        else:
            keeper.record(Answered(NOT_KNOWN[1]))


class Wants(WorldCommand):
    communal: ClassVar[bool] = True
    aside: ClassVar[bool] = True
    enquiry: ClassVar[bool] = True
    subject: str

    def decide(self, keeper: Keeper) -> None:
        state: WorldState = keeper.state
        entity = state.entity(self.subject)
        want = as_sentence(f"{entity.name} wants {entity.wants}")
        told = any(fact.text == want and fact.known for fact in entity.facts)
        if entity.wants and entity.audience == "table" and (told or state.world.in_reach(entity)):
            keeper.record(Answered(want, entity.id, (want,)))
        else:
            keeper.record(Answered(f"What {entity.name} wants is not known yet."))


class WhoIsHere(Query[WorldState, Any]):
    def reply(self, state: WorldState, rules: Any) -> Reply:
        party = [each.name for each in state.party]
        alone = f"Nobody is here but {listed(party)}." if party else "Nobody is here."
        waiting = [each.name for each in state.world.scene if each.speaks and each.audience == "gm"]
        unrevealed = [Line(f"Not yet revealed: {some_of(waiting)}.", audience="gm")] if waiting else []
        return Reply((Line(who_is_here(state) or alone), *unrevealed))


class Ways(Query[WorldState, Any]):
    def reply(self, state: WorldState, rules: Any) -> Reply:
        places = [each.name for each in elsewhere(state)]
        if not places:
            return Reply((Line("No other place is known. Name one, as in `place the kiosk: shut for the winter`."),))
        return Reply((Line(f"You can go to {some_of(places)}."),))


class Where(Query[WorldState, Any]):
    subject: str

    def reply(self, state: WorldState, rules: Any) -> Reply:
        entity, name = state.entity(self.subject), state.in_prose(self.subject)
        holder, place = state.world.entities.get(entity.at or ""), whereabouts(state, entity)
        if state.world.in_reach(entity):
            text = f"{name} is {f'with {holder.name}' if holder and holder.speaks else 'here'}."
        else:
            text = f"{name} is at {place.name}." if place else f"Nobody knows where {name} is."
        return Reply((Line(capitalised(text), audience="table" if state.is_known(entity.id) else "gm"),))


class Carried(Query[WorldState, Any]):
    who: str | None = None
    """Left out, everyone."""

    def reply(self, state: WorldState, rules: Any) -> Reply:
        bearers = [state.entity(self.who)] if self.who else state.party
        held = ((each, [state.in_prose(it.id) for it in state.world.at(each.id)]) for each in bearers)
        lines = [Line(f"{each.name} is carrying {listed(things) or 'nothing'}.") for each, things in held]
        return Reply(tuple(lines) or (Line("There is nobody to carry anything."),))


class Known(Query[WorldState, Any]):
    """Discoveries before small talk, and the latest of each."""

    about: str | None = None

    def reply(self, state: WorldState, rules: Any) -> Reply:
        known = state.world.known()
        if self.about:
            subject = state.entity(self.about)
            known = [(each, fact) for each, fact in known if each is subject or _mentions(fact.text, subject)]
        if not known:
            about = f" of {state.name(self.about)}" if self.about else ""
            return Reply((Line(f"Nothing has been learned{about} yet. Look around, and ask whoever is here."),))
        room, shown = ANSWER_CHARACTERS + 100, set[int]()
        for entity, fact in sorted(known, key=lambda pair: (pair[1].secret, pair[1].order), reverse=True):
            room -= len(entity.stated(fact)) + 1
            if room < 0 and shown:
                break
            shown.add(fact.order)
        lines = [Line(capitalised(entity.stated(fact))) for entity, fact in known if fact.order in shown]
        if rest := len(known) - len(shown):
            lines.append(Line(f"The `notebook` has {counted(rest, 'more thing')}.", spoken=""))
        return Reply(tuple(lines))


def elsewhere(state: WorldState) -> list[Entity]:
    """The places that the party could go to, those it has not seen first."""
    places = [each for each in state.world.of_kind("place") if each.id != state.world.here and not each.fixed]
    return sorted(places, key=lambda each: each.seen)


def _first_alternative(question: str) -> str:
    """ "Is he tired or frightened?" has no yes or no, but "is he tired?" has. "Any rope or chain?" has one as it is."""
    first, joint, _ = question.partition(" or ")
    return first.rstrip(",") if joint and not re.search(r"(?i)\b(?:any|there|an?\b)", first) else question


def _introduction(state: WorldState, question: str) -> str:
    """For "who is Vivian?": the first sentence that the table has heard her named in."""
    found = re.search(r"\b[Ww]ho(?:['’]s| is| was) ([A-Z][\w -]+)\?", question)
    texts = (state.tale().premise, *(fact.text for _, fact in state.world.known())) if found else ()
    sentences = (each for text in texts for each in re.split(r"(?<=[a-z]{3}[.!?]) ", text))
    return next((each for each in sentences if found and found[1] in each), "")


def _mentions(text: str, entity: Entity) -> bool:
    return any(name.casefold().removeprefix("the ") in text.casefold() for name in (entity.name, *entity.aliases))
