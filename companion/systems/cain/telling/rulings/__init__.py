"""Each event as the engine reports it: what happened in numbers, the rule behind it, and a short form for the ear."""

from companion.systems.cain.telling.rulings import actions, cast, harm, hunts, reactions, scenes
from companion.systems.cain.telling.rulings.register import ruling

__all__ = ["actions", "cast", "harm", "hunts", "reactions", "ruling", "scenes"]
