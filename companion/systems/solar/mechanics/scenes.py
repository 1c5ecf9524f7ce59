"""Moving from scene to scene."""

from collections.abc import Iterator
from dataclasses import replace
from typing import ClassVar

from companion.engine.beats import Beat
from companion.engine.display import Line
from companion.engine.state import Unfolding
from companion.engine.text import one_line
from companion.systems.solar.mechanics.base import GuideCommand, SolarEvent
from companion.systems.solar.mechanics.cast import Removed
from companion.systems.solar.mechanics.rules import Rules
from companion.systems.solar.mechanics.state import Guide, Scene, SolarState
from companion.systems.solar.mechanics.transcendence import TranscendenceDeclined
from companion.world.looking import Looked
from companion.world.reach import check_known


class NextScene(GuideCommand):
    ends_scene: ClassVar[bool] = True
    place: str = ""

    def decide(self, guide: Guide) -> None:
        check_known(guide, self.place)
        leave(guide, "The next scene")
        guide.record(SceneSet(Scene(one_line(self.place))))


class SceneSet(SolarEvent):
    scene: Scene
    opening: tuple[str, ...] = ()
    """Told as it was written."""
    trouble: str = ""

    def apply(self, state: SolarState) -> SolarState:
        troubles = (*(each for each in state.troubles if each != self.trouble), self.trouble)
        world = state.world.next_scene(self.scene.place, self.scene.details)
        return replace(
            state,
            world=world,
            scene=replace(self.scene, place="", details=()),
            contest=None,
            troubles=troubles if self.trouble else state.troubles,
        )

    def ruling(self, state: SolarState, rules: Rules) -> Iterator[Line]:
        yield Line(f"Scene: {self.scene.place}." if self.scene.place else "A new scene.")
        if self.scene.stakes:
            yield Line(f"At stake: to {self.scene.stakes}.")

    def beats(self, turn: Unfolding[SolarState]) -> Iterator[Beat]:
        if self.opening:
            yield Beat("text", subject=self.trouble, text=" ".join(self.opening))
        elif self.scene.place and not any(isinstance(each, Looked) for each in turn.later):
            yield Beat("portrait")


def leave(guide: Guide, doing: str) -> None:
    state = guide.state
    state.between_conflicts(doing)
    guide.record(*(TranscendenceDeclined(each.id) for each in state.players if each.transcendent))
    guide.record(*(Removed(who) for who in state.scene.visitors))
