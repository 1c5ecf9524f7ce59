"""Bonus and penalty dice, and how they are put into words."""

from collections.abc import Iterable, Sequence

from companion.engine.text import counted
from companion.engine.values import Value

KEPT = 3
MOST_DICE = 20


class Modifier(Value):
    """A reason for a number: bonus dice or harm if positive, penalty dice or armour if negative."""

    amount: int
    reason: str


def net_of(modifiers: Iterable[Modifier]) -> int:
    return sum(each.amount for each in modifiers)


def dice_account(modifiers: Sequence[Modifier]) -> str:
    """How many dice, which are kept, and why: `4 dice, keep the best 3 (+2 banked, -1 bruised)`."""
    net = net_of(modifiers)
    keeping = f", keep the {'best' if net > 0 else 'worst'} {KEPT}" if net else ""
    reasons = ", ".join(f"{each.amount:+} {each.reason}" for each in modifiers)
    return f"{KEPT + abs(net)} dice{keeping}" + (f" ({reasons})" if reasons else "")


def bonus_dice(dice: int) -> str:
    kind = "bonus" if dice > 0 else "penalty"
    return counted(abs(dice), f"{kind} die", f"{kind} dice")
