"""Dropping out of a conflict, by choice or by harm."""

from collections.abc import Iterator
from typing import ClassVar, Literal

from companion.engine.beats import Beat
from companion.engine.display import Line
from companion.engine.state import Unfolding
from companion.systems.solar.mechanics.base import SolarCommand, SolarEvent, with_conflict
from companion.systems.solar.mechanics.parties import party_in
from companion.systems.solar.mechanics.rules import Rules
from companion.systems.solar.mechanics.state import Guide, SolarState

_OUT = {
    "gave": ("gives", "Whoever gives lets the other side have its intention."),
    "forced": ("is forced to give", "Harm of 7 or more, dealt or pushed there, marks nothing and forces a give."),
    "broken": ("drops out", "A member of a group who takes harm at 6 or higher is out."),
}


class Give(SolarCommand):
    leaves_scene: ClassVar[bool] = True
    who: str
    whole_side: bool = False

    def is_gm_call(self, state: SolarState, rules: Rules) -> bool:
        """For a whole side to give is the end of the scene for more than one player."""
        conflict = state.conflict
        side = conflict.standing(conflict.party_of(self.who)) if conflict and conflict.has(self.who) else ()
        return self.whole_side and len(side) > 1

    def decide(self, guide: Guide) -> None:
        party = party_in(guide.state, self.who)
        givers = guide.state.pain.standing(party) if self.whole_side else (self.who,)
        guide.record(*(DroppedOut(who, "gave") for who in givers))


class DroppedOut(SolarEvent):
    who: str
    cause: Literal["gave", "forced", "broken"]
    """By choice, by harm past the last box, or by the last box as a member of a group."""

    def apply(self, state: SolarState) -> SolarState:
        actions = tuple(action for action in state.pain.actions if action.who != self.who)
        return with_conflict(state, out=(*state.pain.out, self.who), actions=actions)

    def ruling(self, state: SolarState, rules: Rules) -> Iterator[Line]:
        does, why = _OUT[self.cause]
        yield Line(f"{state.name(self.who)} {does}.", why, tone="bad" if state[self.who].player else "good")

    def beats(self, turn: Unfolding[SolarState]) -> Iterator[Beat]:
        state = turn.before
        rival = state.pain.party_of(self.who).target
        yield Beat(
            "surrender" if self.cause == "gave" else "out",
            state.actor(rival),
            state.actor(self.who),
            cues=state[self.who].cues.gives,
        )
