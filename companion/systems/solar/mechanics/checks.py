"""A check outside Bringing Down the Pain, alone or as a chain."""

from collections.abc import Sequence
from dataclasses import replace

from companion.engine.errors import Refusal
from companion.systems.solar.mechanics.attempts import check_affordable, settled
from companion.systems.solar.mechanics.base import SolarCommand
from companion.systems.solar.mechanics.rolls import Chain, roll_together
from companion.systems.solar.mechanics.state import Attempt, Guide
from companion.world.attempts import approach_for, record_attempt, succeed_at


class Check(SolarCommand):
    """One roll, or a chain in which each roll helps the next."""

    attempts: tuple[Attempt, ...]

    def decide(self, guide: Guide) -> None:
        (rolled,) = roll_together(guide, self.chain(guide))
        record_attempt(guide, rolled.attempt.who, rolled.level > 0)

    def chain(self, guide: Guide) -> Chain:
        if not self.attempts:
            raise Refusal("Say who rolls, and what.")
        attempts = chained(guide, self.attempts)
        check_affordable(guide.state, guide.rules, attempts)
        return Chain(attempts, "check")


class Try(Check):
    """A check for one of the scene's approaches, which takes a penalty die with any ability but its own."""

    deed: str
    """To follow "to"."""

    def decide(self, guide: Guide) -> None:
        if roll_together(guide, self.chain(guide))[0].level:
            succeed_at(guide, *approach_for(guide.state, self.deed))

    def chain(self, guide: Guide) -> Chain:
        attempts, own = self.attempts, approach_for(guide.state, self.deed)[1].skill
        if attempts and attempts[-1].ability.lower() == own:
            sheet = guide.state.present(attempts[-1].who).abilities
            own = own if own in sheet else next((it for it in sheet if it in (f"{own}ing", f"{own[:-1]}ing")), own)
            attempts = (*attempts[:-1], replace(attempts[-1], ability=own))  # haggling will do for haggle
        elif attempts:
            attempts = (*attempts[:-1], replace(attempts[-1], penalty=attempts[-1].penalty + 1))
        return Check(attempts).chain(guide)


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
