"""Finding which entry of a list somebody means."""

from collections.abc import Sequence

from companion.engine.errors import Refusal, nearest
from companion.engine.text import one_line


def meant(words: str, kept: Sequence[str], what: str) -> str:
    """By its whole text, by its number, or by some of its words."""
    wanted = one_line(words).casefold().rstrip(".")
    found = (
        [each for each in kept if each.casefold().rstrip(".") == wanted]
        or [each for number, each in enumerate(kept, 1) if str(number) == wanted]
        or [each for each in kept if wanted and all(word in each.casefold() for word in wanted.split())]
    )
    if not found:
        raise Refusal(f"Nothing among the {what} matches that.{nearest(words, kept)}")
    if len(set(found)) > 1:
        raise Refusal(f"That matches more than one: {'; '.join(found)}. Say more of it.")
    return found[0]
