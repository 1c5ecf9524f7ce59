"""Answering a threat."""

from companion.engine.errors import Refusal
from companion.systems.cain.mechanics.actions.attempts import Rolling, attempt
from companion.systems.cain.mechanics.checks import present
from companion.systems.cain.mechanics.dice import Effort, Purpose
from companion.systems.cain.mechanics.state import Admin, CainState
from companion.systems.cain.mechanics.threats import open_threat, settle_threat


class AnswerThreat(Rolling):
    effort: Effort

    def decide(self, admin: Admin) -> None:
        """A free roll by one executioner. It uses nobody's action."""
        open_threat(admin)
        present(admin, self.who)
        if self.effort.helpers:
            raise Refusal("One executioner answers a threat, without helpers.")
        attempt(admin, self, self.effort, None, lambda _: settle_threat(admin, False), lambda: settle_threat(admin))

    def aim(self, state: CainState) -> tuple[Purpose, str | None]:
        return "threat", None
