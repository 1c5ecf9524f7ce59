"""A campaign's history, cut into chapters of entries."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from companion.engine.display import Line
from companion.engine.text import capitalised
from companion.journal.history import History, PastTurn
from companion.world.notebook import Journalled
from companion.world.oracles import IdeaDrawn, OracleAnswered, SceneFramed
from companion.world.state import WorldEvent
from companion.world.table import TableRolled

_ASIDES = (OracleAnswered, SceneFramed, IdeaDrawn, TableRolled)


@dataclass(frozen=True)
class Entry:
    turn: PastTurn
    prose: str
    """The narrator's, or a line that the player wrote."""
    asides: tuple[str, ...]
    """What the oracles said, which is part of the story even without the mechanics."""
    rulings: tuple[Line, ...]


def chapters(history: History, mechanics: bool) -> Iterator[tuple[str, Iterator[Entry]]]:
    """A chapter ends when play moves to another place, or a scene is framed. Nothing is held but the entry in hand."""
    for (_, heading), group in groupby(_headed(history, mechanics), key=lambda pair: pair[0]):
        yield heading, (entry for _, entry in group)


def _headed(history: History, mechanics: bool) -> Iterator[tuple[tuple[int, str], Entry]]:
    number, heading, place = 0, "The beginning", ""
    for turn in history:
        stage = history.system.stage(turn.after)
        framed = next((event.expected for event in turn.events if isinstance(event, SceneFramed)), "")
        moved = stage.place and stage.place != place
        if framed or moved or (place and not stage.place and not turn.before.conflict and _opens(turn)):
            number, place = number + 1, stage.place
            heading = capitalised(framed or stage.place or "Afterwards")
        entry = _entry(turn, mechanics)
        if entry.prose or entry.asides or entry.rulings:
            yield (number, heading), entry


def _opens(turn: PastTurn) -> bool:
    return bool(turn.prose) and not isinstance(turn.events[0], WorldEvent)


def _entry(turn: PastTurn, mechanics: bool) -> Entry:
    written = [event.text for event in turn.events if isinstance(event, Journalled)]
    lines = tuple(line for line in turn.lines if str(line))
    if written:
        return Entry(turn, " ".join(written), (), ())
    if any(isinstance(event, _ASIDES) for event in turn.events):
        return Entry(turn, turn.prose, tuple(str(line) if mechanics else line.text for line in lines), ())
    return Entry(turn, turn.prose, (), lines if mechanics and turn.number else ())


def cast_of(history: History) -> list[tuple[str, str]]:
    """The players' characters as they stand at the end, each with a description."""
    return [(actor.name, actor.description) for actor in history.system.stage(history.state).cast if actor.player]
