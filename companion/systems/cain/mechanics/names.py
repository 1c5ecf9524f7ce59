"""Names for new characters, foes and tags."""

from companion.engine.names import clean_name
from companion.systems.cain.mechanics.removing import make_way_for
from companion.systems.cain.mechanics.state import EXECUTION, Admin, CainState


def free_name(admin: Admin, name: str) -> str:
    make_way_for(admin, name := clean_name(name))
    admin.state.check_name(name, None)
    return name


def spare_name(state: CainState, name: str) -> str:
    """The name, with a number after it if it is taken."""
    taken = {state.name(key).casefold() for key in state.ids} | {EXECUTION.casefold()}
    names = (name if number == 1 else f"{name[:76]} {number}" for number in range(1, len(taken) + 2))
    return next(name for name in names if name.casefold() not in taken)
