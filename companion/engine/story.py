"""The part of a campaign's state that is the same in every game."""

from companion.engine.values import Value


class Person(Value):
    name: str
    notes: tuple[str, ...] = ()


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
    threads: tuple[str, ...] = ()
    """What is still to be settled."""
    people: tuple[Person, ...] = ()
    scenes: int = 0
    scene: str = ""
    """How many scenes the player has framed, and the last of them."""
    drawn: tuple[str, ...] = ()
    """The rows that the oracles gave lately."""
