"""When a conflict's goal has been reached."""

from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.state import CainState


def must_retreat(state: CainState, rules: Rules, foe: str) -> bool:
    sheet, slashes = state.foes[foe], state.conflict.slashes.get(foe, 0) if state.conflict else 0
    return sheet.kind == "anomaly" and not sheet.in_palace and slashes >= rules.retreat_slashes


def goal_reached(state: CainState, rules: Rules) -> bool:
    if not state.conflict:
        return False
    if state.conflict.goals:
        return (any if state.conflict.entrants else all)(state.tags[goal].full for goal in state.conflict.goals)
    return all(must_retreat(state, rules, foe) for foe in state.opponents)
