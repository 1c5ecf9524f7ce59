"""Things changing hands."""

from collections.abc import Iterator
from typing import Any, ClassVar

from companion.engine.beats import Beat, BeatKind
from companion.engine.display import Line
from companion.engine.errors import Refusal
from companion.engine.state import Unfolding
from companion.engine.text import capitalised
from companion.world.entities import Entity
from companion.world.looking import look_at
from companion.world.reach import at_hand, doer, listener
from companion.world.state import Keeper, WorldCommand, WorldEvent, WorldState
from companion.world.talking import meet, remark_on


class Taken(WorldEvent):
    who: str
    thing: str

    def apply(self, state: WorldState) -> WorldState:
        return state.handed(self.thing, self.who)

    def ruling(self, state: WorldState, rules: Any) -> Iterator[Line]:
        holder = state.world.entities.get(state.world[self.thing].at or "")
        source = f" from {holder.name}" if holder and holder.speaks else ""
        yield Line(f"{state.name(self.who)} takes {state.in_prose(self.thing)}{source}.")


class Take(WorldCommand):
    aside: ClassVar[bool] = True
    who: str
    thing: str

    def decide(self, keeper: Keeper) -> None:
        state: WorldState = keeper.state
        _check_played(keeper, self.who)
        taker, thing = doer(state, self.who), at_hand(state, self.thing)
        holder = state.world.entities.get(thing.at or "")
        if thing.kind != "thing" or thing.fixed:
            raise Refusal(f"{capitalised(thing.name)} cannot be carried off. Say `look at {thing.name}`.")
        if holder is taker:
            raise Refusal(f"{taker.name} already has {thing.name}.")
        if holder and holder.kind == "foe" and state.is_active(holder.id) and not keeper.private:
            raise Refusal(
                f"{holder.name} has it. Win it with a roll, and then say `put {thing.name} with {taker.name}`."
            )
        keeper.record(Taken(self.who, self.thing))
        if not thing.seen and (thing.description or thing.open_facts):
            keeper.record(look_at(keeper.state, keeper.state.world[thing.id]))


class Handed(WorldEvent):
    who: str
    thing: str
    to: str

    def apply(self, state: WorldState) -> WorldState:
        return state.handed(self.thing, self.to)

    def ruling(self, state: WorldState, rules: Any) -> Iterator[Line]:
        yield Line(f"{state.name(self.who)} gives {state.in_prose(self.thing)} to {state.name(self.to)}.")

    def beats(self, turn: Unfolding[WorldState]) -> Iterator[Beat]:
        return _unremarked(turn, "given", self.to, self.thing)


class Hand(WorldCommand):
    aside: ClassVar[bool] = True
    who: str
    thing: str
    to: str

    def decide(self, keeper: Keeper) -> None:
        _check_played(keeper, self.who)
        thing = at_hand(keeper.state, self.thing)
        if thing.kind == "thing" and thing.at == keeper.state.world.here and not thing.fixed:
            keeper.record(Taken(doer(keeper.state, self.who).id, self.thing))
        thing, taker = _carried(keeper.state, self.who, self.thing), listener(keeper.state, self.to)
        if self.to == self.who:
            raise Refusal(f"{taker.name} already has {thing.name}.")
        meet(keeper, taker)
        keeper.record(Handed(self.who, self.thing, self.to))
        remark_on(keeper, taker, thing)


class Dropped(WorldEvent):
    who: str
    thing: str

    def apply(self, state: WorldState) -> WorldState:
        return state.handed(self.thing, state.world.here)

    def ruling(self, state: WorldState, rules: Any) -> Iterator[Line]:
        yield Line(f"{state.name(self.who)} puts down {state.in_prose(self.thing)}.")


class Drop(WorldCommand):
    aside: ClassVar[bool] = True
    who: str
    thing: str

    def decide(self, keeper: Keeper) -> None:
        _carried(keeper.state, self.who, self.thing)
        keeper.record(Dropped(self.who, self.thing))


class Shown(WorldEvent):
    who: str
    thing: str
    to: str

    def apply(self, state: WorldState) -> WorldState:
        return state.with_world(
            state.world.learned(self.to, f"{state.name(self.to)} has seen {state.in_prose(self.thing)}.", passing=True)
        )

    def ruling(self, state: WorldState, rules: Any) -> Iterator[Line]:
        yield Line(f"{state.name(self.who)} shows {state.in_prose(self.thing)} to {state.name(self.to)}.")

    def beats(self, turn: Unfolding[WorldState]) -> Iterator[Beat]:
        return _unremarked(turn, "shown", self.to, self.thing)


class Show(WorldCommand):
    aside: ClassVar[bool] = True
    who: str
    thing: str
    to: str

    def decide(self, keeper: Keeper) -> None:
        doer(keeper.state, self.who)
        thing, viewer = at_hand(keeper.state, self.thing), listener(keeper.state, self.to)
        meet(keeper, viewer)
        keeper.record(Shown(self.who, self.thing, self.to))
        remark_on(keeper, viewer, thing)


def _unremarked(turn: Unfolding[WorldState], kind: BeatKind, who: str, thing: str) -> Iterator[Beat]:
    """What somebody does who has no remark to make on a thing."""
    if turn.after is turn.states[-1] and turn.after.world[who].kind == "person":
        yield Beat(kind, turn.after.actor(who), subject=turn.after.in_prose(thing))


def _carried(state: WorldState, who: str, key: str) -> Entity:
    bearer, thing = doer(state, who), at_hand(state, key)
    if thing.at != who:
        way = "" if thing.fixed or thing.kind != "thing" else f" Say `{bearer.name} takes {thing.name}` first."
        raise Refusal(f"{bearer.name} is not carrying {thing.name}.{way}")
    return thing


def _check_played(keeper: Keeper, who: str) -> None:
    if keeper.gm and not keeper.private and keeper.state.entity(who).kind != "character":
        raise Refusal("That is for the GM to say.")
