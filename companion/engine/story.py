"""The part of a campaign's state that is the same in every game."""

from companion.engine.values import Value


class Story(Value):
    title: str = ""
    style: str = ""
    """The prose style that the scenario asks for."""
    facts: tuple[str, ...] = ()
    """Pinned by `remember`."""
    lines: tuple[str, ...] = ()
    """Topics that never appear."""
    veils: tuple[str, ...] = ()
    """Topics that may happen but are not described."""
