"""The notebook: open threads, lines for the journal, and everything that the table has met and learned."""

from collections.abc import Iterator
from typing import Any, ClassVar

from companion.engine.display import Line
from companion.engine.errors import Refusal
from companion.engine.requests import Query, Reply
from companion.engine.text import one_line
from companion.engine.values import Audience
from companion.world.entities import Entity
from companion.world.notes import fitted
from companion.world.picking import meant
from companion.world.state import Keeper, WorldCommand, WorldEvent, WorldState


class ThreadOpened(WorldEvent):
    text: str

    def apply(self, state: WorldState) -> WorldState:
        return state.with_story(threads=(*state.story.threads, self.text))

    def ruling(self, state: WorldState, rules: Any) -> Iterator[Line]:
        yield Line(f"New thread: {self.text}")


class OpenThread(WorldCommand):
    communal: ClassVar[bool] = True
    aside: ClassVar[bool] = True
    text: str

    def decide(self, keeper: Keeper) -> None:
        text = fitted(self.text)
        if text.casefold().rstrip(".") in (each.casefold().rstrip(".") for each in keeper.state.story.threads):
            raise Refusal("That thread is already open.")
        keeper.record(ThreadOpened(text))


class ThreadClosed(WorldEvent):
    text: str

    def apply(self, state: WorldState) -> WorldState:
        return state.with_story(threads=tuple(each for each in state.story.threads if each != self.text))

    def ruling(self, state: WorldState, rules: Any) -> Iterator[Line]:
        yield Line(f"Thread closed: {self.text}")


class CloseThread(WorldCommand):
    communal: ClassVar[bool] = True
    aside: ClassVar[bool] = True
    text: str
    """The thread, some words of it, or its number in the list."""

    def decide(self, keeper: Keeper) -> None:
        keeper.record(ThreadClosed(meant(self.text, keeper.state.story.threads, "threads")))


class Journalled(WorldEvent):
    text: str

    def ruling(self, state: WorldState, rules: Any) -> Iterator[Line]:
        yield Line(f"Journal: {self.text}", spoken="Written down.")


class JournalledInSecret(WorldEvent):
    audience: ClassVar[Audience] = "gm"
    text: str

    def ruling(self, state: WorldState, rules: Any) -> Iterator[Line]:
        yield Line(f"Noted, for the GM alone: {self.text}", spoken="Written down.", audience="gm")


class Journal(WorldCommand):
    communal: ClassVar[bool] = True
    aside: ClassVar[bool] = True
    text: str
    private: bool = False
    """It is a note, and so a GM's is not for the table."""

    def decide(self, keeper: Keeper) -> None:
        if not (text := one_line(self.text)):
            raise Refusal("Say what to write, as in `journal: I should never have come back.`")
        keeper.record(JournalledInSecret(text) if self.private and keeper.private else Journalled(text))


class ShowNotebook(Query[WorldState, Any]):
    def reply(self, state: WorldState, rules: Any) -> Reply:
        empty = Line("Nothing is tracked yet. Try `thread: find the ferryman` or `person Edda: owes me a favour`.")
        return Reply(tuple(notebook_lines(state)) or (empty,))


def notebook_lines(state: WorldState) -> Iterator[Line]:
    story, world = state.story, state.world
    if story.scenes:
        yield Line(f"Scene {story.scenes}: {story.scene}")
    yield from (Line(f"Thread {number}: {thread}") for number, thread in enumerate(story.threads, 1))
    visited = {each.id for each in world if each.kind == "place" and each.seen}
    for entity in world:
        known = [f"on {fact.topic}, “{fact.text}”" if fact.topic else fact.text for fact in entity.facts if fact.known]
        met = entity.id in visited or (entity.kind == "person" and (entity.at is None or entity.at in visited))
        if entity.audience == "table" and (known or met):
            yield Line(_entry(entity, known))
        noted = [fact.text for fact in entity.facts if fact.audience == "gm" and not fact.secret]
        if noted or (entity.audience == "gm" and entity.kind == "person" and not entity.description):
            yield Line(_entry(entity, noted), audience="gm")


def _entry(entity: Entity, facts: list[str]) -> str:
    joined = "; ".join([*(fact.rstrip(".") for fact in facts[:-1]), *facts[-1:]])
    return ": ".join(filter(None, (entity.name, joined)))
