"""A scenario's own conflict, which begins at once or waits at a place."""

from dataclasses import replace
from typing import ClassVar

from companion.engine.errors import Refusal, nearest
from companion.engine.text import one_line
from companion.engine.values import Audience
from companion.systems.cain.mechanics.base import CainEvent
from companion.systems.cain.mechanics.conflict import Goal, StartConflict, start_conflict
from companion.systems.cain.mechanics.state import Admin, Ambush, CainState, OpeningConflict
from companion.world.outline import place_called


class AmbushLaid(CainEvent):
    silent: ClassVar[bool] = True
    audience: ClassVar[Audience] = "gm"
    ambush: Ambush

    def apply(self, state: CainState) -> CainState:
        foes = (replace(state.world[foe], at=self.ambush.place) for foe in self.ambush.foes if not state.world[foe].at)
        return replace(state, ambush=self.ambush, world=state.world.having(*foes))


def lay_ambush(admin: Admin, opening: OpeningConflict) -> None:
    ids = {foe.name: key for key, foe in admin.state.foes.items()}
    against = tuple(ids) if opening.against is None else tuple(map(one_line, opening.against))
    for name in against:
        if name not in ids:
            raise Refusal(f"There is no foe called {name}.{nearest(name, ids)}", at=("against",))
    foes = tuple(ids[name] for name in against)
    place = place_called(admin.state, opening.at, "at").id if opening.at else admin.state.world.here
    if place == admin.state.world.here:
        _begin(admin, foes, opening)
    elif not (foes or opening.goals):
        raise Refusal("A conflict needs a foe or a goal.")
    else:
        admin.record(AmbushLaid(Ambush(place, foes, opening)))


def spring_ambush(admin: Admin) -> None:
    state = admin.state
    if (ambush := state.ambush) and ambush.place == state.world.here and state.active:
        foes = tuple(foe for foe in ambush.foes if foe in state.foes and not state.tags[foe].full)
        if (foes or ambush.opening.goals) and not (state.conflict or state.scene.threat):
            _begin(admin, foes, ambush.opening)


def _begin(admin: Admin, foes: tuple[str, ...], opening: OpeningConflict) -> None:
    ours, theirs = (tuple(Goal(*goal) for goal in each.items()) for each in (opening.goals, opening.their_goals))
    start_conflict(admin, StartConflict(foes, ours, opening.limit, opening.kind, theirs), opening)
