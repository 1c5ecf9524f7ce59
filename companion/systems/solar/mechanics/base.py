"""The bases of the Solar System's commands and events, and the changes of state that many events share."""

from typing import Any, ClassVar

from companion.engine.command import Command
from companion.engine.state import Event
from companion.engine.values import changed
from companion.systems.solar.mechanics.state import Attempt, SolarState


class SolarCommand(Command):
    declaration: ClassVar[bool] = False
    """In a conflict it declares an action, after which the round may be ready to roll."""

    def doers(self) -> tuple[str, ...]:
        return tuple(each.who for each in self._attempts()[-1:]) or super().doers()

    def backers(self) -> tuple[str, ...]:
        return tuple(who for each in self._attempts() for who in (each.who, each.payer, *each.gifts) if who)

    def _attempts(self) -> tuple[Attempt, ...]:
        """The rolls of its own side, of which the last leads."""
        own = (self.attempt,) if hasattr(self, "attempt") else getattr(self, "attempts", ())
        return (*getattr(self, "helpers", ()), *own)


class GuideCommand(SolarCommand):
    gm_only: ClassVar[bool] = True


class SolarEvent(Event[SolarState]):
    pass


def with_character(state: SolarState, who: str, **changes: Any) -> SolarState:
    return state.with_character(changed(state[who], **changes))


def with_conflict(state: SolarState, **changes: Any) -> SolarState:
    return changed(state, conflict=changed(state.pain, **changes))


def with_party(state: SolarState, who: str, **changes: Any) -> SolarState:
    parties = tuple(changed(party, **changes) if who in party.members else party for party in state.pain.parties)
    return with_conflict(state, parties=parties)


def without_contest(state: SolarState) -> SolarState:
    """The story has moved on, so it is too late to bring down the pain."""
    return changed(state, contest=None) if state.contest else state
