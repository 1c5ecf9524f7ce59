"""What the narrator must always bear in mind: pinned facts, lines and veils."""

from collections.abc import Iterator
from typing import Any, ClassVar, Literal

from companion.engine.display import Line
from companion.engine.errors import Refusal
from companion.engine.requests import Query, Reply
from companion.engine.text import listed
from companion.engine.values import Audience
from companion.world.entities import SETTING
from companion.world.notes import NotedInSecret, fitted, is_private, note_in_secret
from companion.world.picking import meant
from companion.world.state import Keeper, WorldCommand, WorldEvent, WorldState

MOST_TOPICS = 40
"""A model's prompt carries every line and veil, so their number is bounded."""

AGREED = "It was agreed that "
"""How a pinned fact begins that holds the terms on which a conflict ended."""

Shelf = Literal["facts", "lines", "veils"]
_PINNED = {"facts": "Remembered", "lines": "Left out from now on", "veils": "Veiled from now on"}


class Pinned(WorldEvent):
    shelf: Shelf
    text: str

    def apply(self, state: WorldState) -> WorldState:
        if self.shelf == "facts":
            return state.with_world(state.world.learned(SETTING, self.text))
        return state.with_story(**{self.shelf: (*getattr(state.story, self.shelf), self.text)})

    def ruling(self, state: WorldState, rules: Any) -> Iterator[Line]:
        yield Line(f"{_PINNED[self.shelf]}: {self.text}")


class Unpinned(WorldEvent):
    shelf: Shelf
    text: str

    def apply(self, state: WorldState) -> WorldState:
        if self.shelf == "facts":
            return state.with_world(state.world.without_fact(SETTING, self.text))
        kept = tuple(each for each in getattr(state.story, self.shelf) if each != self.text)
        return state.with_story(**{self.shelf: kept})

    def ruling(self, state: WorldState, rules: Any) -> Iterator[Line]:
        yield Line(f"{'Forgotten' if self.shelf == 'facts' else 'Allowed again'}: {self.text}", audience=self.audience)


class UnpinnedInSecret(Unpinned):
    audience: ClassVar[Audience] = "gm"


class Remember(WorldCommand):
    communal: ClassVar[bool] = True
    aside: ClassVar[bool] = True
    fact: str
    secret: bool | None = None

    def decide(self, keeper: Keeper) -> None:
        text = fitted(self.fact)
        if text.casefold() in map(str.casefold, pinned_facts(keeper.state)):
            raise Refusal("That is already among the facts.")
        if is_private(keeper, self.secret):
            note_in_secret(keeper, NotedInSecret("", "setting", text, secret=bool(self.secret)))
        else:
            keeper.record(Pinned("facts", text))


class Forget(WorldCommand):
    gm_only: ClassVar[bool] = True
    aside: ClassVar[bool] = True
    fact: str
    """The fact, some words of it, or its number in the list."""

    def decide(self, keeper: Keeper) -> None:
        known, hidden = pinned_facts(keeper.state), _hidden_facts(keeper.state) if keeper.private else []
        text = meant(self.fact, [*known, *hidden], "facts")
        keeper.record((Unpinned if text in known else UnpinnedInSecret)("facts", text))


class LeaveOut(WorldCommand):
    communal: ClassVar[bool] = True
    aside: ClassVar[bool] = True
    topic: str
    kind: Literal["line", "veil"] = "line"

    def decide(self, keeper: Keeper) -> None:
        shelf: Shelf = "lines" if self.kind == "line" else "veils"
        topic, kept = fitted(self.topic), getattr(keeper.state.story, shelf)
        if topic.casefold() in map(str.casefold, kept):
            raise Refusal(f"That is already among the {shelf}.")
        if len(kept) >= MOST_TOPICS:
            raise Refusal(f"A campaign holds at most {MOST_TOPICS} {shelf}: drop one first.")
        keeper.record(Pinned(shelf, topic))


class Allow(WorldCommand):
    aside: ClassVar[bool] = True
    gm_only: ClassVar[bool] = True
    topic: str

    def decide(self, keeper: Keeper) -> None:
        story = keeper.state.story
        topic = meant(self.topic, [*story.lines, *story.veils], "lines or veils")
        shelves: tuple[Shelf, ...] = ("lines", "veils")
        keeper.record(*(Unpinned(shelf, topic) for shelf in shelves if topic in getattr(story, shelf)))


class ListFacts(Query[WorldState, Any]):
    def reply(self, state: WorldState, rules: Any) -> Reply:
        known, story = pinned_facts(state), state.story
        lines = [Line(f"{number}. {fact}") for number, fact in enumerate(known, 1)]
        lines = lines or [Line("No facts are pinned for the table. Say `remember` and a fact to pin one.")]
        hidden = enumerate(_hidden_facts(state), len(known) + 1)
        lines += [Line(f"{number}. {fact} (secret)", audience="gm") for number, fact in hidden]
        if story.lines:
            lines.append(Line(f"Left out: {listed(story.lines)}."))
        if story.veils:
            lines.append(Line(f"Veiled: {listed(story.veils)}."))
        return Reply(tuple(lines))


def pinned_facts(state: WorldState) -> list[str]:
    return [fact.text for fact in state.world[SETTING].facts if fact.known]


def _hidden_facts(state: WorldState) -> list[str]:
    return [fact.text for fact in state.world[SETTING].facts if not fact.known]
