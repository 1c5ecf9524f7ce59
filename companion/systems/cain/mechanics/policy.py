"""How the companion plays the Admin: one legal row, by weight, varied and mindful of the scene."""

from collections.abc import Sequence
from random import Random

from companion.engine.questions import Pick
from companion.systems.cain.mechanics.sheets import Reaction
from companion.systems.cain.mechanics.state import CainState

_ON_A_CLOCK = 0.45


def pick_reaction(
    state: CainState, foe: str | None, who: str, rows: Sequence[Reaction], clocks: Sequence[str], chance: Random
) -> Pick:
    if clocks and chance.random() < _ON_A_CLOCK:
        return Pick(chance.choice(clocks))
    weights = [row.weight * _freshness(state, row) * _aptness(state, foe, who, row) for row in rows]
    return Pick(chance.choices(rows, weights)[0].name) if any(weights) else Pick("attack")


def _freshness(state: CainState, row: Reaction) -> float:
    recent = state.scene.recent
    if recent and row.name == recent[-1]:
        return 0.001
    return 0.3 if row.name in recent else 1


def _aptness(state: CainState, foe: str | None, who: str, row: Reaction) -> float:
    character, effect = state.characters[who], row.effect
    if row.kind == "severe":
        return 3  # its one chance may not come again
    if row.kind == "complication":
        trouble = effect.complication
        if state.troubles(trouble):
            return 0  # equal effects do not add up
        if trouble in ("shield", "fury") and foe not in state.opponents:
            return 0
        if trouble in ("stress", "countdown") and not state.conflict:
            return 0  # there are no rounds
        return 0.6**state.scene.complications
    if any(held.name == effect.affliction for held in character.afflictions):
        return 0.3
    if row.kind == "threat" and character.injuries >= 2:
        return 2  # one who is close to death gets a chance to be saved
    return 1
