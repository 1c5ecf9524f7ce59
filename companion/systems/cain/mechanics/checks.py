"""What many commands must be sure of before anything happens."""

from companion.engine.errors import Refusal
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.state import Admin, CainState, Conflict


def present(admin: Admin, who: str) -> None:
    character = admin.state.characters[who]
    if character.status == "dead":
        raise Refusal(f"{character.name} is dead.")
    if character.status == "fled":
        raise Refusal(f"{character.name} has fled, and is safe and out of it until the scene ends.")


def alive(admin: Admin, who: str) -> str:
    if admin.state.characters[who].status == "dead":
        raise Refusal(f"{admin.state.name(who)} is dead.")
    return who


def under_way(admin: Admin) -> Conflict:
    if not admin.state.conflict:
        raise Refusal("There is no conflict. Begin one with `start a conflict`.")
    return admin.state.conflict


def checked_amount(amount: int) -> int:
    if not 1 <= amount <= 99:
        raise Refusal(f"Give an amount from 1 to 99, not {amount}.")
    return amount


def known_skills(skills: tuple[str, ...], rules: Rules) -> tuple[str, ...]:
    return tuple(CainState().known_skill(skill, rules) for skill in skills)
