"""What one action does against another. These few lines are the heart of Bringing Down the Pain."""

from companion.systems.solar.mechanics.rules import Rules
from companion.systems.solar.mechanics.sheets import ATTACKS


def harm_dealt(kind: str, level: int, answer: str | None, answer_level: int, rules: Rules) -> int:
    """Before weapons and armour. `answer` is None when the target does nothing about the attacker."""
    if kind not in ATTACKS:
        return 0
    if answer == "defensive" or answer == kind == "perpendicular":
        return max(0, level - answer_level)
    if answer == "supplementary" and rules.supplementary == "contested":
        return level if level > answer_level else 0
    return level


def dice_earned(kind: str, level: int, against: int, rules: Rules) -> int:
    """The bonus dice for the next action."""
    if kind == "defensive":
        return max(0, level - against)
    if kind == "supplementary":
        return level if level > against or rules.supplementary == "parallel" else 0
    return 0


def frees_intention(kind: str, level: int, answer: str | None, answer_level: int) -> bool:
    return kind == "defensive" or (kind == answer == "perpendicular" and level == answer_level)
