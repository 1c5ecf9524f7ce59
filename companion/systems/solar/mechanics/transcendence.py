"""Ending a character's story, after a roll of the highest level."""

from collections.abc import Iterator
from typing import ClassVar

from companion.engine.beats import Beat
from companion.engine.display import Line
from companion.engine.errors import Refusal
from companion.engine.state import Unfolding
from companion.systems.solar.mechanics.base import SolarCommand, SolarEvent, with_character, without_contest
from companion.systems.solar.mechanics.rules import Rules
from companion.systems.solar.mechanics.state import Guide, SolarState


class Transcend(SolarCommand):
    leaves_scene: ClassVar[bool] = True
    who: str

    def decide(self, guide: Guide) -> None:
        character = guide.state.present(self.who)
        if not character.transcendent:
            raise Refusal(f"Only a roll of level 7 in this scene can end {character.name}'s story.")
        guide.state.between_conflicts("Transcending")
        guide.record(Transcended(self.who))


class Transcended(SolarEvent):
    who: str

    def apply(self, state: SolarState) -> SolarState:
        return without_contest(with_character(state, self.who, retired=True, transcendent=False))

    def ruling(self, state: SolarState, rules: Rules) -> Iterator[Line]:
        yield Line(f"{state.name(self.who)} transcends.", "A roll of level 7 may end a character's story.")

    def beats(self, turn: Unfolding[SolarState]) -> Iterator[Beat]:
        yield Beat("text", text=f"The story of {turn.before.name(self.who)} ends here, at its height.")


class TranscendenceDeclined(SolarEvent):
    """The chance passes with the scene, so `SceneSet` is all that is told."""

    silent: ClassVar[bool] = True
    who: str

    def apply(self, state: SolarState) -> SolarState:
        return with_character(state, self.who, transcendent=False)
