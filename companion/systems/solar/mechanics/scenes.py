"""Moving from scene to scene, and the troubles that the Story Guide brings to a table without one of its own."""

from companion.engine.errors import Refusal
from companion.engine.text import one_line
from companion.systems.solar.mechanics import cast
from companion.systems.solar.mechanics.events.cast import Removed, SceneSet, SessionEnded, TranscendenceDeclined
from companion.systems.solar.mechanics.state import Guide, Scene


def next_scene(guide: Guide, place: str) -> None:
    _leave(guide, "The next scene")
    guide.record(SceneSet(Scene(one_line(place))))


def end_session(guide: Guide) -> None:
    guide.record(SessionEnded())


def seek_trouble(guide: Guide) -> None:
    """None comes twice until all have come once."""
    if not guide.state.players:
        raise Refusal("Trouble needs someone to happen to. Say `create a character` first.")
    _leave(guide, "New trouble")
    state, troubles = guide.state, guide.rules.generic.troubles
    free = [name for name, trouble in troubles.items() if not cast.is_taken(state, trouble.foe.name)]
    if not free:
        raise Refusal("Everyone that the Story Guide could bring is here already. Say `create a foe`.")
    met = [name for name in state.troubles if name in free]
    name = guide.chance("trouble").choice([each for each in free if each not in met] or met[: len(met) // 2 + 1])
    trouble = troubles[name]
    scene = Scene(trouble.place, trouble.details, trouble.stakes, trouble.arena)
    guide.record(SceneSet(scene, trouble.opening, name))
    cast.bring_in(guide, trouble.foe, "opposition", trouble.number, visiting=True)


def _leave(guide: Guide, doing: str) -> None:
    state = guide.state
    state.between_conflicts(doing)
    guide.record(*(TranscendenceDeclined(each.id) for each in state.players if each.transcendent))
    guide.record(*(Removed(who) for who in state.scene.visitors))
