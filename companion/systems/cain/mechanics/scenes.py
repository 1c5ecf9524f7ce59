"""Passing from one scene to the next."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import ClassVar

from companion.engine.beats import Beat
from companion.engine.display import Line
from companion.engine.errors import Refusal
from companion.engine.state import Unfolding
from companion.engine.text import one_line
from companion.systems.cain.mechanics.base import AdminCommand, CainEvent
from companion.systems.cain.mechanics.death import overflow_the_strained
from companion.systems.cain.mechanics.pressure import raise_tension
from companion.systems.cain.mechanics.removing import Removed
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.state import Admin, CainState, Scene
from companion.world.reach import check_known


class NextScene(AdminCommand):
    ends_scene: ClassVar[bool] = True
    place: str = ""

    def decide(self, admin: Admin) -> None:
        check_known(admin, self.place)
        next_scene(admin, one_line(self.place))


class ScenePassed(CainEvent):
    place: str = ""

    def apply(self, state: CainState) -> CainState:
        tags = {
            key: tag
            for key, tag in state.tags.items()
            if tag.kind == "foe" or (tag.kind in ("goal", "their goal", "obstacle") and not tag.full)
        }
        return replace(state, tags=tags, scene=Scene(), world=state.world.next_scene(self.place))

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        yield Line(f"A new scene: {self.place}." if self.place else "A new scene.")

    def beats(self, turn: Unfolding[CainState]) -> Iterator[Beat]:
        if self.place and not turn.states[-1].conflict:
            yield Beat("portrait")


def next_scene(admin: Admin, place: str) -> None:
    """A conflict's passing adds no tension, and its strain has already overflowed."""
    state = admin.state
    if state.conflict:
        raise Refusal("A conflict is under way. Finish it first, or say `we give up` or `end the conflict`.")
    if state.scene.threat:
        raise Refusal("A threat is still open. Answer it, or say `let the threat land`.")
    overflow_the_strained(admin)
    drop_old_goals(admin)
    admin.record(ScenePassed(place))
    if not state.scene.aftermath:
        raise_tension(admin, from_risk=False)


def drop_old_goals(admin: Admin, keeping: Iterable[str] = ()) -> None:
    tags, kept = admin.state.tags, {name.casefold() for name in keeping}
    old = (key for key in dict.fromkeys(admin.state.scene.goals) if key in tags)
    admin.record(*(Removed(key) for key in old if tags[key].name.casefold() not in kept))
