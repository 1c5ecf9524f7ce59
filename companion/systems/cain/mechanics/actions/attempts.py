"""What every action has in common: the roll, its cost, and the reaction."""

from collections.abc import Callable

from companion.engine.errors import Refusal
from companion.systems.cain.mechanics.base import CainCommand
from companion.systems.cain.mechanics.bursts import check_affordable, pay_for_roll
from companion.systems.cain.mechanics.checks import present
from companion.systems.cain.mechanics.dice import Effort, Pool, Purpose, pool_for
from companion.systems.cain.mechanics.pathos import gain_pathos
from companion.systems.cain.mechanics.reactions import react, reacting_foe
from companion.systems.cain.mechanics.risk import roll_risk
from companion.systems.cain.mechanics.rolls import roll_pool
from companion.systems.cain.mechanics.state import Admin, CainState


class Rolling(CainCommand):
    """An action that may take a roll."""

    who: str

    def aim(self, state: CainState) -> tuple[Purpose, str | None]:
        """What the roll is for, and the tag that it would slash."""
        raise NotImplementedError


def attempt(
    admin: Admin,
    command: Rolling,
    effort: Effort,
    subject: str | None,
    succeed: Callable[[int], object],
    fail: Callable[[], object] = lambda: None,
) -> None:
    purpose, tag = command.aim(admin.state)
    pool = pool_for(admin.state, admin.rules, command.who, effort, purpose, tag)
    resolve(admin, command.who, effort, purpose, pool, subject, succeed, fail)


def resolve(
    admin: Admin,
    who: str,
    effort: Effort,
    purpose: Purpose,
    pool: Pool,
    subject: str | None,
    succeed: Callable[[int], object],
    fail: Callable[[], object],
) -> None:
    """One roll for the whole team, its result, and then the reaction if it was risky."""
    check_affordable(admin, who, pool, effort.strain)
    team = (who, *effort.helpers)
    if successes := roll_pool(admin, who, effort, purpose, pool, subject):
        succeed(successes)
    else:
        for each in team:
            gain_pathos(admin, each, "failure")
        fail()
    risk = roll_risk(admin, who) if pool.risky and who in admin.state.active else None
    pay_for_roll(admin, who, pool, effort.strain)
    if risk:
        react(admin, team, reacting_foe(admin.state, subject), risk)


def unrolled(admin: Admin, who: str, risky: bool | None, subject: str | None = None) -> None:
    if admin.state.conflict is not None if risky is None else risky:
        react(admin, (who,), reacting_foe(admin.state, subject), roll_risk(admin, who))


def check_ally(admin: Admin, who: str, ally: str, verb: str) -> None:
    if ally == who:
        raise Refusal(f"{admin.state.name(who)} can only {verb} an ally. Act, analyze or flee instead.")
    present(admin, ally)
