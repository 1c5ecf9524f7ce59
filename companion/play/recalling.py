"""The last few turns, for a screen that has just been opened."""

from dataclasses import dataclass
from functools import lru_cache

from companion.engine.display import Line
from companion.play.recorder import Recorder


@dataclass(frozen=True)
class Recalled:
    act: int
    understood: str
    lines: tuple[Line, ...]
    secret: bool
    """Its wording may hold something that the table is not to know."""
    prose: str


class Memory:
    def __init__(self, recorder: Recorder) -> None:
        self._recorder = recorder
        self._ruling = lru_cache(64)(self._ruling_of)

    def recent(self, most: int) -> list[Recalled]:
        """Those in effect, oldest first."""
        log, turns = self._recorder.log, list[Recalled]()
        act: int | None = log.bookmark.head
        while act is not None and len(turns) < most:
            parent, understood, lines, secret = self._ruling(act)
            turns.append(Recalled(act, understood, lines, secret, log.prose(act)))
            act = parent
        return turns[::-1]

    def _ruling_of(self, act: int) -> tuple[int | None, str, tuple[Line, ...], bool]:
        log = self._recorder.log
        entry, lines = log.entry(act), self._recorder.ruling_of(act)
        secret = "gm" in (*(event.audience for event in log.events(entry)), *(line.audience for line in lines))
        return entry.parent, entry.attempt.understood if entry.attempt else "", lines, secret
