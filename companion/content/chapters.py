"""Checking a case or a trouble, by reading it and then by playing it."""

from collections.abc import Iterator
from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from companion import systems
from companion.content import library
from companion.content.drawn import Files
from companion.content.files import Document
from companion.content.files.faults import folded
from companion.engine.errors import CompanionError
from companion.engine.text import percent

if TYPE_CHECKING:
    from companion.systems.protocol import System

T = TypeVar("T")
_GAMES = 30


class _Only(Files):
    """The files of play, with one chapter in place of all the others."""

    def __init__(self, folder: str, chapter: Any) -> None:
        self._folder, self._chapter = folder, chapter

    def names(self, folder: str) -> list[str]:
        return ["this"] if folder == self._folder else super().names(folder)

    def read(self, kind: type[T], name: str) -> T:
        return self._chapter if name == f"{self._folder}/this" else super().read(kind, name)


def game_of(keys: set[str]) -> "System[Any, Any] | None":
    """The game whose chapters have most of a file's keys, unless it is more like a foe's."""

    def shared(shape: type) -> int:
        return len(keys & {folded(field.name) for field in fields(shape)})

    games = [systems.find(name) for name in systems.names()]
    game = max(games, key=lambda each: shared(each.chapters.shape))
    rivals = (shared(shape) for each in games for shape in (each.foe, each.scenario))
    return game if shared(game.chapters.shape) > max(rivals) else None


def proved(system: "System[Any, Any]", document: Document, file: Path) -> Iterator[str]:
    """Raises FileError unless a careful player can win it."""
    from companion.play import simulation

    chapter, rules = document.build(system.chapters.shape), library.rules_for(system, {})
    for path, cause in system.chapters.faults(chapter, rules):
        raise document.fault(path, cause)
    content = _Only(system.chapters.folder, chapter)
    try:
        results = [each.result for each in simulation.chapters(system, system.state(), "careful", _GAMES, 0, content)]
    except CompanionError as error:
        raise document.fault((), str(error).partition("without a person: ")[2] or str(error)) from None
    if "unfinished" in results:
        raise document.fault((), "Some games of it never end.")
    if "won" not in results:
        raise document.fault((), f"A careful player won none of {_GAMES} games.")
    yield f"{file} is a sound {system.chapters.word} for {system.title}."
    yield f"It can be solved: a careful newcomer won {percent(results.count('won') / _GAMES)} of {_GAMES} games."
