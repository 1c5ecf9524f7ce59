"""Acting, with a roll or without."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from companion.engine.beats import Beat
from companion.engine.display import Line
from companion.engine.state import Unfolding
from companion.systems.cain.mechanics.actions.attempts import Rolling, attempt, unrolled
from companion.systems.cain.mechanics.base import CainCommand, CainEvent
from companion.systems.cain.mechanics.conflict import StartConflict, start_conflict
from companion.systems.cain.mechanics.dice import Effort, Purpose
from companion.systems.cain.mechanics.rounds import take_action
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.state import Admin, CainState, OpeningConflict
from companion.systems.cain.mechanics.tags import add_tag, check_open, slash
from companion.world.attempts import record_attempt


class Act(Rolling):
    """A roll against a tag (a foe's tag has the foe's id), or against nothing that is tracked."""

    effort: Effort
    tag: str | None = None
    makes: str = ""
    length: int = 0
    """A new tag, in place of `tag`."""

    def decide(self, admin: Admin) -> None:
        """An attack on a foe who is at hand begins the fight, unless that is for a GM to say."""
        state = admin.state
        if self.makes:
            replace(self, tag=add_tag(admin, self.makes, self.length, "obstacle"), makes="").decide(admin)
            return
        if self.tag and self.tag in state.foes and not state.conflict and (admin.private or not admin.gm):
            if not state.tags[self.tag].full and (admin.private or state.is_near(self.tag)):
                start_conflict(admin, StartConflict((self.tag,)), OpeningConflict())
        take_action(admin, self.who, *self.effort.helpers)
        check_open(admin, self.tag)
        if self.tag:
            attempt(admin, self, self.effort, self.tag, lambda successes: slash(admin, self.tag, successes))
        else:
            record = partial(record_attempt, admin, self.who)
            attempt(admin, self, self.effort, None, lambda _: record(True), lambda: record(False))

    def aim(self, state: CainState) -> tuple[Purpose, str | None]:
        return "act", self.tag


class Hold(CainCommand):
    """An action with no roll of its own, such as waiting or pulling a lever."""

    who: str
    risky: bool | None = None

    def decide(self, admin: Admin) -> None:
        take_action(admin, self.who)
        admin.record(Held(self.who))
        unrolled(admin, self.who, self.risky)


class Held(CainEvent):
    who: str

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        why = "In a conflict even an action with no roll draws the risk die."
        yield Line(f"{state.name(self.who)} acts without a roll.", why, spoken="")

    def beats(self, turn: Unfolding[CainState]) -> Iterator[Beat]:
        yield Beat("lull", turn.before.actor(self.who))
