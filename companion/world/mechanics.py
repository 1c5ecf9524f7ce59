"""The commands that every game has, with their events."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, ClassVar, Literal

from companion.engine.command import Command
from companion.engine.errors import Refusal, nearest
from companion.engine.notation import Expression, throw
from companion.engine.referee import Referee
from companion.engine.state import Event, State
from companion.engine.text import one_line

# A model's prompt carries every fact and topic, so their number and length are bounded.
MOST_NOTES = 40
NOTE_CHARACTERS = 200

Keeper = Referee[Any, Any]
Shelf = Literal["facts", "lines", "veils"]


class StoryCommand(Command):
    def decide(self, keeper: Keeper) -> None:
        raise NotImplementedError


class StoryEvent(Event[State]):
    pass


class Began(StoryEvent):
    title: str
    style: str
    house_rules: Mapping[str, Any]

    def apply(self, state: State) -> State:
        story = replace(state.story, title=self.title, style=self.style)
        return replace(state, story=story, house_rules=self.house_rules)


class Pinned(StoryEvent):
    shelf: Shelf
    text: str

    def apply(self, state: State) -> State:
        return _shelved(state, self.shelf, (*getattr(state.story, self.shelf), self.text))


class Unpinned(StoryEvent):
    shelf: Shelf
    text: str

    def apply(self, state: State) -> State:
        return _shelved(state, self.shelf, (each for each in getattr(state.story, self.shelf) if each != self.text))


class HouseRuleSet(StoryEvent):
    name: str
    value: bool | int | str

    def apply(self, state: State) -> State:
        return replace(state, house_rules={**state.house_rules, self.name: self.value})


class DiceRolled(StoryEvent):
    expression: str
    faces: tuple[int, ...]
    total: int


class Remember(StoryCommand):
    aside: ClassVar[bool] = True
    fact: str

    def decide(self, keeper: Keeper) -> None:
        _pin(keeper, "facts", self.fact)


class Forget(StoryCommand):
    aside: ClassVar[bool] = True
    fact: str
    """The fact, some words of it, or its number in the list."""

    def decide(self, keeper: Keeper) -> None:
        _unpin(keeper, ("facts",), self.fact)


class LeaveOut(StoryCommand):
    aside: ClassVar[bool] = True
    topic: str
    kind: Literal["line", "veil"] = "line"

    def decide(self, keeper: Keeper) -> None:
        _pin(keeper, "lines" if self.kind == "line" else "veils", self.topic)


class Allow(StoryCommand):
    aside: ClassVar[bool] = True
    gm_only: ClassVar[bool] = True
    topic: str

    def decide(self, keeper: Keeper) -> None:
        _unpin(keeper, ("lines", "veils"), self.topic)


class SetHouseRule(StoryCommand):
    gm_only: ClassVar[bool] = True
    name: str
    value: bool | int | str

    def decide(self, keeper: Keeper) -> None:
        keeper.record(HouseRuleSet(self.name, self.value))


class RollDice(StoryCommand):
    expression: Expression

    def decide(self, keeper: Keeper) -> None:
        thrown = throw(self.expression, keeper.chance("roll"))
        keeper.record(DiceRolled(str(self.expression), tuple(thrown.faces), thrown.total))


def _shelved(state: State, shelf: Shelf, texts: Iterable[str]) -> State:
    change: dict[str, Any] = {shelf: tuple(texts)}
    return replace(state, story=replace(state.story, **change))


def _pin(keeper: Keeper, shelf: Shelf, text: str) -> None:
    text, kept = one_line(text), getattr(keeper.state.story, shelf)
    if not 0 < len(text) <= NOTE_CHARACTERS:
        raise Refusal(f"Put it in 1 to {NOTE_CHARACTERS} characters.")
    if text.casefold() in map(str.casefold, kept):
        raise Refusal(f"That is already among the {shelf}.")
    if len(kept) >= MOST_NOTES:
        raise Refusal(f"A campaign holds at most {MOST_NOTES} {shelf}: drop one first.")
    keeper.record(Pinned(shelf, text))


def _unpin(keeper: Keeper, shelves: tuple[Shelf, ...], words: str) -> None:
    kept = [Unpinned(shelf, text) for shelf in shelves for text in getattr(keeper.state.story, shelf)]
    wanted = one_line(words).casefold().rstrip(".")
    found = (
        [each for each in kept if each.text.casefold().rstrip(".") == wanted]
        or [each for number, each in enumerate(kept, 1) if str(number) == wanted]
        or [each for each in kept if all(word in each.text.casefold() for word in wanted.split())]
    )
    if not found:
        hint = nearest(words, (each.text for each in kept))
        raise Refusal(f"Nothing among the {' or '.join(shelves)} matches that.{hint}")
    if len({each.text for each in found}) > 1:
        raise Refusal(f"That matches more than one: {'; '.join(each.text for each in found)}. Say more of it.")
    keeper.record(*found)
