"""Marks on the harm track, made and cleared."""

from collections.abc import Mapping

from companion.systems.solar.mechanics.events.base import (
    Modifier,
    SolarEvent,
    with_character,
    with_conflict,
    without_contest,
)
from companion.systems.solar.mechanics.sheets import Pool, Severity
from companion.systems.solar.mechanics.state import SolarState


class HarmTaken(SolarEvent):
    who: str
    level: int
    pool: Pool
    box: int | None
    """Where it was marked. None is past the last box."""
    severity: Severity
    bruise_dice: int = 0
    by: str | None = None
    ability: str = ""
    weapon: str = ""
    parts: tuple[Modifier, ...] = ()
    """What adds up to the level."""

    def apply(self, state: SolarState) -> SolarState:
        if self.box is not None:
            state = with_character(state, self.who, harm={**state[self.who].harm, self.box: self.pool})
        if self.bruise_dice:
            bruises = state.pain.bruises
            state = with_conflict(state, bruises={**bruises, self.who: bruises.get(self.who, 0) + self.bruise_dice})
        return state


class Healed(SolarEvent):
    who: str
    box: int | None
    """None if no mark was within reach."""
    by: str | None = None
    """None for a correction."""

    def apply(self, state: SolarState) -> SolarState:
        harm = {box: pool for box, pool in state[self.who].harm.items() if box != self.box}
        state = with_character(state, self.who, harm=harm)
        return without_contest(state) if self.by else state


class HarmShakenOut(SolarEvent):
    who: str
    harm: Mapping[int, Pool]

    def apply(self, state: SolarState) -> SolarState:
        return with_character(state, self.who, harm=self.harm)
