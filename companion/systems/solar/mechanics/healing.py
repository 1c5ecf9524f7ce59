"""Clearing a mark from the harm track, by another's check or from one's own pool."""

from collections.abc import Collection, Iterator
from typing import ClassVar

from companion.engine.beats import Beat
from companion.engine.display import Line
from companion.engine.errors import Refusal
from companion.engine.state import Unfolding
from companion.systems.solar.mechanics.actions import record_action
from companion.systems.solar.mechanics.attempts import check_affordable, settled
from companion.systems.solar.mechanics.base import SolarCommand, SolarEvent, with_character, without_contest
from companion.systems.solar.mechanics.patients import (
    check_healing,
    check_self_healing,
    healing_cost,
    heals_alone,
    may_heal_self,
    payable_marks,
)
from companion.systems.solar.mechanics.pools import PoolSpent
from companion.systems.solar.mechanics.rolls import Chain, roll_together
from companion.systems.solar.mechanics.rules import Rules
from companion.systems.solar.mechanics.state import Action, Attempt, Guide, SolarState


class Heal(SolarCommand):
    declaration: ClassVar[bool] = True
    attempt: Attempt
    patient: str

    def decide(self, guide: Guide) -> None:
        state, who = guide.state, self.attempt.who
        if who == self.patient and may_heal_self(state, guide.rules, who):
            marks = payable_marks(state, guide.rules, who) or sorted(state[who].harm) or [1]
            HealSelf(who, marks[0]).decide(guide)
            return
        if who == self.patient:
            name = state.name(who)
            raise Refusal(
                f"A check heals someone else. With the house rule `self_healing`, {name} can pay a mark off: "
                f"`{name} heals own harm {min(state[who].harm, default=1)}`."
            )
        check_healing(state, guide.rules, who, self.patient)
        attempt = settled(guide, self.attempt, "healing")
        if state.fighting(who):
            record_action(guide, Action(attempt, "healing", patient=self.patient))
            return
        if attempt.payer:
            raise Refusal(f"Only someone in the same group can spend points for {state.name(who)}.")
        check_affordable(state, guide.rules, [attempt])
        heal_with(guide, who, self.patient, roll_together(guide, Chain([attempt], "healing"))[0].level)


class HealSelf(SolarCommand):
    declaration: ClassVar[bool] = True
    who: str
    box: int

    def decide(self, guide: Guide) -> None:
        check_self_healing(guide.state, guide.rules, self.who, self.box)
        if guide.state.fighting(self.who):
            record_action(guide, Action(Attempt(self.who), "healing", patient=self.who, box=self.box))
        else:
            pay_off(guide, self.who, self.box)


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

    def ruling(self, state: SolarState, rules: Rules) -> Iterator[Line]:
        name, reach = state.name(self.who), "Healing clears the mark at its level, or the highest below."
        if self.box is None:
            yield Line(f"None of {name}'s harm is within reach.", reach)
        else:
            why = reach if self.by not in (None, self.who) else ""
            yield Line(f"{name}'s harm {self.box} is cleared.", why, tone="good")

    def beats(self, turn: Unfolding[SolarState]) -> Iterator[Beat]:
        if self.by and self.box:
            healer = turn.before.actor(self.by) if self.by != self.who else None
            yield Beat("recovery", healer, turn.before.actor(self.who))


def box_healed(level: int, marked: Collection[int]) -> int | None:
    """The mark at the level of the check, or else the highest below it."""
    return max((box for box in marked if box <= level), default=None)


def heal_with(guide: Guide, healer: str, patient: str, level: int) -> None:
    guide.record(Healed(patient, box_healed(level, guide.state[patient].harm), healer))


def pay_off(guide: Guide, who: str, box: int) -> None:
    state, rules = guide.state, guide.rules
    cost = healing_cost(state, rules, who, box)
    by_house_rule = heals_alone(state, rules, who) and (cost < box or not rules.self_healing)
    reason = "healing, by the house rule `lone_healing`" if by_house_rule else "healing"
    guide.record(PoolSpent(who, state[who].harm[box], cost, reason), Healed(who, box, who))
