"""Going from place to place, and saying where things are."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, ClassVar

from companion.engine.beats import Beat
from companion.engine.display import Line
from companion.engine.errors import Refusal
from companion.engine.state import Unfolding
from companion.engine.text import capitalised, one_line
from companion.engine.values import Audience
from companion.world.entities import AWAY
from companion.world.looking import look_around
from companion.world.notes import check_room
from companion.world.reach import check_known, whereabouts
from companion.world.state import Keeper, WorldCommand, WorldEvent, WorldState
from companion.world.talking import meet


class Went(WorldEvent):
    place: str

    def apply(self, state: WorldState) -> WorldState:
        followers = [replace(each, at=self.place) for each in state.company if each.follows]
        return state.with_world(state.world.having(*followers)).arrived(self.place)

    def ruling(self, state: WorldState, rules: Any) -> Iterator[Line]:
        yield Line(f"On to {state.name(self.place)}.")


class Go(WorldCommand):
    """The party goes together, to a place or to wherever somebody is."""

    communal: ClassVar[bool] = True
    place: str

    def decide(self, keeper: Keeper) -> None:
        state: WorldState = keeper.state
        state.check_at_ease("go anywhere")
        wanted = state.entity(self.place)
        place = whereabouts(state, wanted)
        if state.world.in_reach(wanted):
            here = "You are already there" if wanted.kind == "place" else f"{capitalised(wanted.name)} is here"
            raise Refusal(f"{here}. Say `look around`, or `where can I go`.")
        if place is None:
            raise Refusal(f"Nobody knows where {wanted.name} is.")
        keeper.record(Went(place.id))
        keeper.record(look_around(keeper.state, briefly=place.seen))


class PlaceSet(WorldEvent):
    place: str
    details: tuple[str, ...] = ()

    def apply(self, state: WorldState) -> WorldState:
        return state.with_world(state.world.set_in(self.place, self.details))

    def ruling(self, state: WorldState, rules: Any) -> Iterator[Line]:
        if self.place:
            yield Line(f"Place: {self.place}.", spoken="")

    def beats(self, turn: Unfolding[WorldState]) -> Iterator[Beat]:
        """The opening of a conflict sets the scene itself, and so does a look around."""
        last = turn.states[-1]
        opens = getattr(last, "conflict", None) and not getattr(turn.states[0], "conflict", None)
        if self.place and not opens and not (last.world.place and last.world.place.description):
            yield Beat("portrait", arena=last.arena)


class SetPlace(WorldCommand):
    """Say where the scene is, with none of the consequences of going there."""

    gm_only: ClassVar[bool] = True
    place: str

    def decide(self, keeper: Keeper) -> None:
        check_room(keeper.state)
        check_known(keeper, self.place)
        keeper.record(PlaceSet(one_line(self.place)))
        if (place := keeper.state.world.place) and place.description:
            keeper.record(look_around(keeper.state))


class Placed(WorldEvent):
    subject: str
    holder: str | None

    def apply(self, state: WorldState) -> WorldState:
        entity = state.world[self.subject]
        if entity.kind == "thing" and entity.audience == "table" and self.holder is not None:
            return state.handed(self.subject, self.holder)
        return state.with_world(
            state.world.changed(self.subject, at=AWAY if self.holder is None else self.holder, follows=False)
        )

    def ruling(self, state: WorldState, rules: Any) -> Iterator[Line]:
        holder = state.world.entities.get(self.holder or "")
        if self.holder is None:
            where = "has gone"
        elif holder is None or holder.id == state.world.here:
            where = "is here"
        else:
            where = f"is {'with' if holder.speaks else 'at'} {holder.name}"
        yield Line(f"{capitalised(state.name(self.subject))} {where}.", audience=self.audience)


class PlacedUnseen(Placed):
    audience: ClassVar[Audience] = "gm"


class CameAlong(WorldEvent):
    person: str

    def apply(self, state: WorldState) -> WorldState:
        return state.with_world(state.world.changed(self.person, at=state.world.here, follows=True))

    def ruling(self, state: WorldState, rules: Any) -> Iterator[Line]:
        name = state.name(self.person)
        yield Line(f"{capitalised(name)} goes where the party goes, until you say `{name} stays here`.")

    def beats(self, turn: Unfolding[WorldState]) -> Iterator[Beat]:
        yield Beat("text", text=f"{capitalised(turn.after.name(self.person))} falls in beside you.")


class Put(WorldCommand):
    """Move a person or a thing by fiat: to a place, into somebody's hands, here, or away."""

    gm_only: ClassVar[bool] = True
    aside: ClassVar[bool] = True
    subject: str
    holder: str | None = None
    away: bool = False
    openly: bool = False
    """Somebody hidden comes to light."""
    along: bool = False
    """A person joins the party's travels."""

    def decide(self, keeper: Keeper) -> None:
        state: WorldState = keeper.state
        entity = state.entity(self.subject)
        holder = state.entity(self.holder) if self.holder else None
        if entity.kind in ("place", "character"):
            raise Refusal("Only people and things can be put somewhere. Say `go to` a place, to move the party.")
        if holder and not (holder.kind == "place" or (holder.speaks and entity.kind == "thing")):
            raise Refusal(f"{capitalised(entity.name)} cannot be put there. Name a place.")
        if self.openly or self.along:
            meet(keeper, entity)
        if self.along and entity.kind == "person":
            keeper.record(CameAlong(entity.id))
            return
        unseen = "gm" in (keeper.state.world[entity.id].audience, holder.audience if holder else "table")
        where = None if self.away else holder.id if holder else state.world.here
        keeper.record((PlacedUnseen if unseen else Placed)(entity.id, where))
