"""A rules-keeper and narrator for tabletop role-playing games. These three names are the whole Python API."""

from typing import TYPE_CHECKING

from companion.engine.errors import CompanionError

if TYPE_CHECKING:
    from companion.play.game import Game
    from companion.play.turn import Turn

__all__ = ["CompanionError", "Game", "Turn"]


def __getattr__(name: str) -> object:
    """The game is imported on first use, so that `companion roll` and `--help` start at once."""
    if name not in ("Game", "Turn"):
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from importlib import import_module

    return getattr(import_module(f"{__name__}.play.{name.lower()}"), name)
