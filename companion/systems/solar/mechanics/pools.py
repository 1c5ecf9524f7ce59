"""Spending from a pool, and refreshing it."""

from collections.abc import Iterator

from companion.engine.beats import Beat
from companion.engine.display import Line
from companion.engine.errors import Refusal
from companion.engine.state import Unfolding
from companion.engine.text import one_line
from companion.systems.solar.mechanics.base import SolarCommand, SolarEvent, with_character, without_contest
from companion.systems.solar.mechanics.rules import Rules
from companion.systems.solar.mechanics.sheets import Pool
from companion.systems.solar.mechanics.state import Guide, SolarState


class PoolSpent(SolarEvent):
    who: str
    pool: Pool
    points: int
    reason: str

    def apply(self, state: SolarState) -> SolarState:
        pools = state[self.who].pools
        return with_character(state, self.who, pools={**pools, self.pool: pools[self.pool] - self.points})

    def ruling(self, state: SolarState, rules: Rules) -> Iterator[Line]:
        left = state[self.who].pools[self.pool] - self.points
        spends = f"{state.name(self.who)} spends {self.points} {self.pool}"
        if self.reason:
            yield Line(f"{spends} on {self.reason} ({left} left).", spoken="")
        else:
            yield Line(
                f"{spends} ({left} left).", "By itself a point buys no die. For one, say `spending` with the roll."
            )


class PoolSet(SolarEvent):
    who: str
    pool: Pool
    points: int
    full: int

    def apply(self, state: SolarState) -> SolarState:
        sheet = state[self.who]
        pools, full_pools = {**sheet.pools, self.pool: self.points}, {**sheet.full_pools, self.pool: self.full}
        return with_character(state, self.who, pools=pools, full_pools=full_pools)

    def ruling(self, state: SolarState, rules: Rules) -> Iterator[Line]:
        yield Line(f"{state.name(self.who)} has {self.points} of {self.full} {self.pool}.")


class Refresh(SolarCommand):
    who: str
    pool: Pool
    company: str = ""
    """Whom the time is spent with, in the player's words."""

    def decide(self, guide: Guide) -> None:
        character = guide.state.present(self.who)
        if guide.state.fighting(self.who):
            guide.state.between_conflicts("Refreshing a pool takes a scene of recreation, so it")
        full = character.full_pools[self.pool]
        if character.pools[self.pool] >= full:
            raise Refusal(f"{character.name}'s {self.pool} is already full, at {full}.")
        guide.record(Refreshed(self.who, self.pool, full, full, one_line(self.company)))


class Refreshed(PoolSet):
    company: str = ""

    def apply(self, state: SolarState) -> SolarState:
        return without_contest(super().apply(state))

    def ruling(self, state: SolarState, rules: Rules) -> Iterator[Line]:
        how = f", {'by' if self.company.split()[0].endswith('ing') else 'with'} {self.company}" if self.company else ""
        why = "Recreation with someone refills one pool."
        yield Line(f"{state.name(self.who)} refreshes {self.pool} to {self.points}{how}.", why)

    def beats(self, turn: Unfolding[SolarState]) -> Iterator[Beat]:
        yield Beat("recovery", target=turn.before.actor(self.who), subject=self.company)
