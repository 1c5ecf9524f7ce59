"""Things for a GM to say next, from what the world's author wrote and from the tables in prompts/ideas/."""

from collections.abc import Callable, Iterator
from itertools import islice

from companion.narration.ideas import consequences, descriptions, dialogue, names, pieces, sessions, turns
from companion.narration.ideas.muse import Asking, Muse
from companion.narration.writer import Writer
from companion.world.ideas import Keep, Wanted

__all__ = ["Asking", "suggested"]

_WAYS: dict[Wanted, Callable[[Muse], Iterator[Keep]]] = {
    "description": descriptions.descriptions,
    "line": dialogue.lines,
    "piece": pieces.pieces,
    "name": names.names,
    "complication": turns.complications,
    "consequence": consequences.consequences,
    "rumour": turns.rumours,
    "reaction": turns.reactions,
    "next": turns.next_moves,
    "opening": sessions.openings,
    "closing": sessions.closings,
    "last time": sessions.recaps,
    "answer": lambda _: iter(()),
}


def suggested(asking: Asking, most: int) -> list[Keep]:
    """Each is what `keep` would do. None has been heard lately."""
    writer, lately = Writer(asking.passage), asking.passage.earlier_prose[-9:]
    ideas = _WAYS[asking.wanted.wanted](Muse(asking))
    return list(
        islice((it for it in ideas if writer.is_allowed(it.text) and not any(it.text in each for each in lately)), most)
    )
