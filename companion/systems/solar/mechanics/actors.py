"""Characters, as a beat names them."""

from companion.engine.beats import Actor, Standing
from companion.systems.solar.mechanics.sheets import LAST_BOX, Character

_SERIOUS = 4


def sheet_actor(sheet: Character, description: str, out: bool) -> Actor:
    return Actor(
        sheet.name,
        sheet.pronouns,
        sheet.plural,
        sheet.player,
        description,
        sheet.article,
        "out" if out else "active",
        sum(box >= _SERIOUS and pool == "vigor" for box, pool in sheet.harm.items()),
        "finished" if out else composure(sheet),
    )


def composure(sheet: Character) -> Standing:
    if sheet.worst_harm == LAST_BOX or (sheet.worst_harm >= _SERIOUS and len(sheet.harm) >= 3):
        return "failing"
    return "worn" if sheet.worst_harm >= _SERIOUS or len(sheet.harm) >= 2 else "fresh"
