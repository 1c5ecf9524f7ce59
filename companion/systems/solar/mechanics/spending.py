"""Spending pool points on a line of their own: for a declared action's die, or for whatever the table has agreed."""

from dataclasses import replace
from typing import ClassVar

from companion.engine.errors import Refusal
from companion.systems.solar.mechanics.actions import PointsPromised, objection_to
from companion.systems.solar.mechanics.attempts import settled
from companion.systems.solar.mechanics.base import SolarCommand
from companion.systems.solar.mechanics.pools import PoolSpent
from companion.systems.solar.mechanics.sheets import Pool
from companion.systems.solar.mechanics.state import Action, Guide


class Spend(SolarCommand):
    declaration: ClassVar[bool] = True
    who: str
    points: int = 1
    pool: Pool | None = None
    ally: str | None = None
    """The member of the group whose die it buys."""

    def decide(self, guide: Guide) -> None:
        """Points from the pool of an action that has been declared buy dice for it. Any others are simply gone."""
        state, character = guide.state, guide.state.present(self.who)
        if self.points < 1:
            raise Refusal("Spend 1 point or more.")
        roller = self.ally or self.who
        action = state.conflict.action_of(roller) if state.conflict else None
        if action and not action.box and (self.ally or self.pool in (None, action.attempt.pool)):
            self._buy_dice(guide, action)
        elif roller != self.who:
            name, deed = state.name(roller), "attacks" if state.conflict else f"rolls endure, {character.name} helps"
            raise Refusal(
                f"{name} has no roll to pay for yet. "
                f"Say both at once, as in `{name} {deed}, {character.name} pays for {name}`."
            )
        elif self.pool is None:
            raise Refusal(f"Say which pool, as in `{character.name} spends {self.points} vigor`.")
        elif character.pools[self.pool] < self.points:
            raise Refusal(
                f"{character.name} has {character.pools[self.pool]} {self.pool}, and cannot spend {self.points}."
            )
        else:
            guide.record(PoolSpent(self.who, self.pool, self.points, ""))

    def _buy_dice(self, guide: Guide, action: Action) -> None:
        """One character pays for a roll's dice, so a new payer takes over the bill."""
        was = action.attempt
        spend = was.spend + self.points if self.who == (was.payer or was.who) else max(was.spend, self.points)
        attempt = settled(guide, replace(was, spend=spend, pool=self.pool or was.pool, payer=self.who), action.kind)
        if reason := objection_to(guide, paid := replace(action, attempt=attempt)):
            raise Refusal(reason)
        guide.record(PointsPromised(paid))
