"""Moving from scene to scene, and the troubles that the Story Guide brings to a table without one of its own."""

from collections.abc import Iterator
from dataclasses import replace

from companion.engine.beats import Beat
from companion.engine.display import Line
from companion.engine.errors import Refusal
from companion.engine.state import Unfolding
from companion.engine.text import one_line
from companion.systems.solar.mechanics.base import GuideCommand, SolarEvent
from companion.systems.solar.mechanics.cast import Removed, bring_in
from companion.systems.solar.mechanics.rules import Rules, Trouble
from companion.systems.solar.mechanics.state import Guide, Scene, SolarState
from companion.systems.solar.mechanics.transcendence import TranscendenceDeclined
from companion.world.looking import Looked
from companion.world.outline import Outline, add_outline
from companion.world.reach import check_known


class NextScene(GuideCommand):
    place: str = ""

    def decide(self, guide: Guide) -> None:
        check_known(guide, self.place)
        _leave(guide, "The next scene")
        guide.record(SceneSet(Scene(one_line(self.place))))


class SeekTrouble(GuideCommand):
    """The Story Guide sets a new scene, with someone in it to contest."""

    def decide(self, guide: Guide) -> None:
        """None comes twice until all have come once."""
        if not guide.state.players:
            raise Refusal("Trouble needs someone to happen to. Say `create a character` first.")
        _leave(guide, "New trouble")
        state = guide.state
        troubles = {
            stem.replace("-", " "): guide.content.read(Trouble, f"solar/troubles/{stem}")
            for stem in guide.content.names("solar/troubles")
        } | dict(guide.rules.generic.troubles)
        free = [name for name, trouble in troubles.items() if not state.is_taken(trouble.foe.name)]
        if not free:
            raise Refusal("Everyone that the Story Guide could bring is here already. Say `create a foe`.")
        met = [name for name in state.troubles if name in free]
        name = guide.chance("trouble").choice([each for each in free if each not in met] or met[: len(met) // 2 + 1])
        trouble = troubles[name]
        scene = Scene(trouble.place, trouble.details, trouble.stakes, trouble.arena)
        guide.record(SceneSet(scene, trouble.opening, name))
        bring_in(guide, trouble.foe, "opposition", trouble.number, visiting=True)
        add_outline(guide, Outline(people=trouble.people, things=trouble.things), trouble.place)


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
            yield Beat("text", text=" ".join(self.opening))
        elif self.scene.place and not any(isinstance(each, Looked) for each in turn.later):
            yield Beat("portrait")


def _leave(guide: Guide, doing: str) -> None:
    state = guide.state
    state.between_conflicts(doing)
    guide.record(*(TranscendenceDeclined(each.id) for each in state.players if each.transcendent))
    guide.record(*(Removed(who) for who in state.scene.visitors))
