"""A check outside Bringing Down the Pain, alone or as a chain."""

from collections.abc import Sequence
from dataclasses import replace

from companion.engine.errors import Refusal
from companion.systems.solar.mechanics.attempts import check_affordable, settled
from companion.systems.solar.mechanics.base import SolarCommand
from companion.systems.solar.mechanics.rolls import Chain, roll_together
from companion.systems.solar.mechanics.state import Attempt, Guide


class Check(SolarCommand):
    """One roll, or a chain in which each roll helps the next."""

    attempts: tuple[Attempt, ...]

    def decide(self, guide: Guide) -> None:
        roll_together(guide, self.chain(guide))

    def chain(self, guide: Guide) -> Chain:
        if not self.attempts:
            raise Refusal("Say who rolls, and what.")
        attempts = chained(guide, self.attempts)
        check_affordable(guide.state, guide.rules, attempts)
        return Chain(attempts, "check")


def chained(guide: Guide, attempts: Sequence[Attempt]) -> list[Attempt]:
    """A helper who names no ability rolls the one that is being helped."""
    state, team = guide.state, {each.who for each in attempts}
    for attempt in attempts:
        name, using = state.name(attempt.who), f" with {attempt.ability}" if attempt.ability else ""
        if state.fighting(attempt.who):
            raise Refusal(f"{name} is in the conflict, where every roll is an action. Say `{name} attacks{using}`.")
        if attempt.payer and attempt.payer not in team:
            raise Refusal(f"Only someone in the same group can spend points for {name}. Give a gift die instead.")
    last = settled(guide, attempts[-1], "check")
    alike = (each if each.ability else replace(each, ability=last.ability, pool=last.pool) for each in attempts[:-1])
    return [*(settled(guide, each, "check") for each in alike), last]
