"""What the world makes of a roll. Each game says how the dice are rolled, and then reports here."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, ClassVar

from companion.engine.beats import Beat
from companion.engine.display import Line
from companion.engine.errors import Refusal
from companion.engine.state import Unfolding
from companion.engine.text import as_sentence, capitalised, ends_as_plural, listed, words_in
from companion.world.entities import SETTING, Approach, Entity, Fact
from companion.world.notes import Revealed
from companion.world.state import Keeper, WorldEvent, WorldState

_IN_TRYING, _AT_THIS = "in an attempt to ", "at this: “"
_COUNTABLE = re.compile(
    r" (?:coat|cloak|hat|glove|shoe|key|letter|note|envelope|map|book|diary|ledger|list|ticket|card|photograph|tape"
    r"|box|bag|case|bottle|knife|gun|pistol|sword|ring|locket|watch|coin|badge|mask|doll|lamp|phone|manifest|charter)$"
)


class Attempted(WorldEvent):
    """A roll for a deed of the player's own. The roll tells it; this lets it be asked about later."""

    silent: ClassVar[bool] = True
    who: str
    words: str
    success: bool

    def apply(self, state: WorldState) -> WorldState:
        aim = self.words.removeprefix("tries to ")
        what = f"{_IN_TRYING}{aim}" if aim != self.words else f"{_AT_THIS}{aim}”"
        account = f"{state.name(self.who)} {'succeeded' if self.success else 'failed'} {what}."
        return state.with_world(state.world.learned(state.world.here or SETTING, account))


def is_an_account(fact: Fact) -> bool:
    """Of how a roll went, or what else befell. It answers a question, but is nothing to be seen."""
    return fact.passing or any(f"ed {each}" in fact.text for each in (_IN_TRYING, _AT_THIS))


class Discovered(WorldEvent):
    subject: str
    deed: str
    text: str

    def apply(self, state: WorldState) -> WorldState:
        approaches = state.world[self.subject].approaches
        done = tuple(replace(each, done=True) if each.deed == self.deed else each for each in approaches)
        world = state.world.changed(self.subject, approaches=done)
        return state.with_world(world.learned(self.subject, self.text, secret=True) if self.text else world)

    def ruling(self, state: WorldState, rules: Any) -> Iterator[Line]:
        yield Line("A discovery." if self.text else "It works.", "Any success at an approach is enough.", tone="good")

    def beats(self, turn: Unfolding[WorldState]) -> Iterator[Beat]:
        state, said = turn.states[-1], set(words_in(self.text)) - {"the", "a", "an", "of"}
        finds = (key for each in state.world[self.subject].approaches if each.deed == self.deed for key in each.finds)
        found = (each for each in map(state.world.entities.get, finds) if each and each.kind == "thing")
        if self.text:
            yield Beat("text", text=as_sentence(self.text))
        if untold := [_as_new(each) for each in found if state.world.in_reach(each) and said.isdisjoint(each.words)]:
            comes = "come" if len(untold) > 1 or ends_as_plural(untold[0].partition(" of ")[0]) else "comes"
            yield Beat("text", text=capitalised(f"{listed(untold)} {comes} to light."))


def _as_new(thing: Entity) -> str:
    """ "A glass vial", where its name or its description shows that it is one of a kind that can be counted."""
    common = re.fullmatch(r"the ([a-z][a-z -]*)", thing.name)
    countable = re.match(r"An? ", thing.description) or _COUNTABLE.search(thing.name)
    if not (common and countable) or ends_as_plural(common[1].partition(" of ")[0]):
        return thing.name
    return f"{'an' if re.match('[aeio]|un[^i]|u[^ns]', common[1]) else 'a'} {common[1]}"


def approaches_here(state: WorldState) -> list[tuple[Entity, Approach]]:
    """Those that are done come last."""
    found = [(each, approach) for each in state.world.scene if each.audience == "table" for approach in each.approaches]
    return sorted(found, key=lambda pair: pair[1].done)


def approach_for(state: WorldState, deed: str) -> tuple[Entity, Approach]:
    """The approach that a command names, if it can still be tried."""
    for entity, approach in approaches_here(state):
        if words_in(approach.deed) == words_in(deed):
            if approach.done:
                raise Refusal(f"That has been done. {as_sentence(approach.reveals)}".strip())
            return entity, approach
    raise Refusal(f"There is no way to {deed} here. Say `look around`.")


def succeed_at(keeper: Keeper, entity: Entity, approach: Approach) -> None:
    keeper.record(Discovered(entity.id, approach.deed, approach.reveals))
    found = (keeper.state.world.entities.get(key) for key in approach.finds)
    keeper.record(*(Revealed(each.id, each.name) for each in found if each and each.audience == "gm"))


def record_attempt(keeper: Keeper, who: str, success: bool) -> None:
    if keeper.words:
        keeper.record(Attempted(who, keeper.words, success))


def leverage_against(state: WorldState, foe: str) -> bool:
    """Whether the party has discovered something that can be used against a foe."""
    return foe in state.world.leverage
