"""A campaign's history, cut into chapters of entries."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from companion.engine.display import Line
from companion.engine.text import capitalised, words_in
from companion.journal.history import History, PastTurn
from companion.world.notebook import Journalled
from companion.world.oracles import IdeaDrawn, OracleAnswered, SceneFramed
from companion.world.state import WorldEvent
from companion.world.table import TableRolled
from companion.world.things import Dropped, Handed, Shown, Taken

_ASIDES = (OracleAnswered, SceneFramed, IdeaDrawn, TableRolled)
_HANDLING = (Taken, Handed, Dropped, Shown)
"""Only their rulings tell them."""
_TURNING_POINTS = ("wound", "death", "reprieve", "out", "surrender", "retreat", "arrival", "text", "deed")
_SHORTEST_LINE = 3


@dataclass(frozen=True)
class Entry:
    turn: PastTurn
    prose: str
    """The narrator's, or a line that the player wrote."""
    asides: tuple[str, ...]
    """What the oracles said, which is part of the story even without the mechanics."""
    rulings: tuple[Line, ...]
    words: str = ""
    """The player's own line, where the prose does not retell it."""
    part: str = ""
    """The title of the hunt or the trouble that it belongs to."""


def chapters(history: History, mechanics: bool) -> Iterator[tuple[str, Iterator[Entry]]]:
    """A chapter ends when play moves to another place, or a scene is framed. Nothing is held but the entry in hand."""
    for (_, heading), group in groupby(_headed(history, mechanics), key=lambda pair: pair[0]):
        yield heading, (entry for _, entry in group)


def parts(history: History, mechanics: bool) -> Iterator[tuple[str, Iterator[tuple[str, Iterator[Entry]]]]]:
    """The chapters of each hunt or trouble under its title. Those that belong to none have an empty one."""
    for title, part in groupby(_headed(history, mechanics), key=lambda pair: pair[1].part):
        scenes = groupby(part, key=lambda pair: pair[0])
        yield title, ((heading, (entry for _, entry in group)) for (_, heading), group in scenes)


def _headed(history: History, mechanics: bool) -> Iterator[tuple[tuple[int, str], Entry]]:
    number, heading, place, part = 0, "The beginning", "", ""
    for turn in history:
        stage = history.system.stage(turn.after)
        framed = next((event.expected for event in turn.events if isinstance(event, SceneFramed)), "")
        moved, began = stage.place and stage.place != place, turn.after.chapter not in ("", part)
        if framed or moved or began or (place and not stage.place and not turn.before.conflict and _opens(turn)):
            number, place, part = number + 1, stage.place, turn.after.chapter or part
            heading = capitalised(framed or stage.place or ("The briefing" if began else "Afterwards"))
        entry = replace(_entry(turn, mechanics), part=part)
        if (
            history.condensed
            and turn.before.conflict
            and turn.after.conflict
            and not _is_a_turning_point(history, turn)
        ):
            continue
        if entry.prose or entry.asides or entry.rulings or entry.words:
            yield (number, heading), entry


def _is_a_turning_point(history: History, turn: PastTurn) -> bool:
    beats = history.system.beats(turn.before, turn.events, "")
    return any(beat.kind in _TURNING_POINTS or beat.standing == "finished" for beat in beats)


def _own_words(turn: PastTurn) -> str:
    """A command in so many words is no part of the story, and a line that the prose retells is there already."""
    typed, told = set(words_in(turn.line)), set(words_in(f"{turn.prose} {turn.understood}"))
    line = re.sub(r"(?i)^no,? (?:I meant )?", "", turn.line)
    return line if len(typed) > _SHORTEST_LINE and len(typed - told) > len(typed) / 2 else ""


def _opens(turn: PastTurn) -> bool:
    return bool(turn.prose) and not isinstance(turn.events[0], WorldEvent)


def _entry(turn: PastTurn, mechanics: bool) -> Entry:
    written = [event.text for event in turn.events if isinstance(event, Journalled)]
    lines = tuple(line for line in turn.lines if str(line))
    if written:
        return Entry(turn, " ".join(written), (), ())
    if any(isinstance(event, _ASIDES) for event in turn.events):
        return Entry(turn, turn.prose, tuple(str(line) if mechanics else line.text for line in lines), ())
    handled = (line.text for line in lines if not mechanics and any(isinstance(it, _HANDLING) for it in turn.events))
    prose = " ".join(filter(None, (next(handled, ""), turn.prose)))
    return Entry(turn, prose, (), lines if mechanics and turn.number else (), _own_words(turn))


def cast_of(history: History) -> list[tuple[str, str]]:
    """The players' characters as they stand at the end, each with a description."""
    return [(actor.name, actor.description) for actor in history.system.stage(history.state).cast if actor.player]
