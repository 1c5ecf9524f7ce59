"""What a narrator is given."""

from collections.abc import Callable, Sequence

from companion.content.settings import ProseLength
from companion.engine.beats import Beat, Stage
from companion.engine.values import Value


class Passage(Value):
    """One turn to tell. Nothing in it is secret from those who will hear it."""

    beats: tuple[Beat, ...]
    stage: Stage = Stage()
    seed: str = ""
    """The same seed and history give the same template prose."""
    style: str = "plain"
    length: ProseLength = "medium"
    you: str | None = None
    """The name of the character to call "you"."""
    facts: tuple[str, ...] = ()
    lines: tuple[str, ...] = ()
    veils: tuple[str, ...] = ()
    earlier_prose: tuple[str, ...] = ()
    """What was told in the last turns, oldest first. It serves to avoid repeats, and never as fact."""
    earlier_beats: Callable[[], Sequence[tuple[Beat, ...]]] = tuple
    """The beats of the last turns, oldest first, rebuilt from events when called."""
