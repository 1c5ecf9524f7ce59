"""What a setback, a favour or a move of the Admin's costs."""

from companion.systems.cain.mechanics.afflictions import gain_hook
from companion.systems.cain.mechanics.harm import StrainTaken, take_stress
from companion.systems.cain.mechanics.hunts.kit import KitSpent
from companion.systems.cain.mechanics.leads import Cost
from companion.systems.cain.mechanics.pressure import raise_tension
from companion.systems.cain.mechanics.state import Admin

PRICES = {"time": 1, "kit": 2, "stress": 2, "strain": 2}


def pay(admin: Admin, who: str, cost: Cost, amount: int, hook: str = "") -> None:
    """Nothing outside a conflict can injure. Lost kit that is not there is paid in time."""
    kit = admin.state.characters[who].kit
    if cost == "stress":
        take_stress(admin, who, amount, nonlethal=True)
    elif cost == "strain":
        admin.record(StrainTaken(who, amount))
    elif cost == "hook" and hook:
        gain_hook(admin, who, hook)
    elif cost == "kit" and kit:
        admin.record(KitSpent(who, min(amount, kit)))
    else:
        for _ in range(amount if cost == "time" else 1):
            raise_tension(admin, from_risk=False)
