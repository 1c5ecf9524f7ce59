"""Getting out of a conflict."""

from collections.abc import Iterator
from dataclasses import replace

from companion.engine.beats import Beat
from companion.engine.display import Line
from companion.engine.state import Unfolding
from companion.engine.text import listed
from companion.systems.cain.mechanics.base import CainEvent, with_character, with_scene
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.state import CainState


class FlightBegan(CainEvent):
    who: str

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        why = "Fleeing takes a roll only while an exit tag is unfilled, but it is risky, and the reaction lands first."
        yield Line(f"{state.name(self.who)} runs for it.", why, spoken="")


class FlightDelayed(CainEvent):
    """The threat stands between them and the way out."""

    who: tuple[str, ...]

    def apply(self, state: CainState) -> CainState:
        return with_scene(state, threat=state.scene.threat and replace(state.scene.threat, fleeing=self.who))

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        yield Line(f"{listed(map(state.name, self.who))} is not out until the threat is settled.")

    def beats(self, turn: Unfolding[CainState]) -> Iterator[Beat]:
        yield from (Beat("flight", turn.before.actor(who), result="failure") for who in self.who)


class Fled(CainEvent):
    who: str

    def apply(self, state: CainState) -> CainState:
        return with_character(state, self.who, status="fled")

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        yield Line(
            f"{state.name(self.who)} is out.", "One who has fled is safe, and stays out for the scene.", tone="good"
        )

    def beats(self, turn: Unfolding[CainState]) -> Iterator[Beat]:
        yield Beat("flight", turn.before.actor(self.who), result="success")
