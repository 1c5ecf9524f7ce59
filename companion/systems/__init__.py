"""The games. Each is a package here and a folder of the same name in rules/."""

from importlib import import_module
from pkgutil import iter_modules
from typing import TYPE_CHECKING, Any

from companion.engine.errors import CompanionError, nearest

if TYPE_CHECKING:
    from companion.systems.protocol import System


def names() -> list[str]:
    return sorted(module.name for module in iter_modules(__path__) if module.ispkg)


def find(name: str) -> "System[Any, Any]":
    """Only the game that is played is imported."""
    if name not in names():
        raise CompanionError(f"There is no game called {name!r}.{nearest(name, names())}")
    system: System[Any, Any] = import_module(f"{__name__}.{name}.system").SYSTEM
    return system
