"""Characters and the kind of struggle, as a beat names them."""

from companion.engine.beats import Actor, Arena, Standing
from companion.systems.solar.mechanics.sheets import LAST_BOX, Character, Pool
from companion.systems.solar.mechanics.state import SolarState

_SERIOUS = 4


def arena_of(state: SolarState, pool: Pool | None = None) -> Arena:
    """A blow is a blow even in a debate, and an argument is an argument even in a duel."""
    arena = state.scene.arena
    if pool == "vigor":
        return arena if arena in ("chase", "stealth", "contest") else "fight"
    if pool == "reason":
        return "debate" if arena in ("debate", "fight") else arena or "contest"
    return arena or ("fight" if state.conflict else "contest")


def actor_of(state: SolarState, who: str) -> Actor:
    sheet, out = state[who], state.status(who) == "out"
    return Actor(
        sheet.name,
        sheet.pronouns,
        sheet.plural,
        sheet.player,
        sheet.description,
        sheet.article,
        "out" if out else "active",
        sum(box >= _SERIOUS and pool == "vigor" for box, pool in sheet.harm.items()),
        "finished" if out else composure(sheet),
    )


def composure(sheet: Character) -> Standing:
    if sheet.worst_harm == LAST_BOX or (sheet.worst_harm >= _SERIOUS and len(sheet.harm) >= 3):
        return "failing"
    return "worn" if sheet.worst_harm >= _SERIOUS or len(sheet.harm) >= 2 else "fresh"
