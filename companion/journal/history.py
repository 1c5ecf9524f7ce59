"""A campaign's story from the start, as the table saw it: no undone turns and no secrets."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from itertools import chain, pairwise
from typing import Any

from companion.campaign import shelf
from companion.campaign.log import Log
from companion.content import library
from companion.content.settings import load_settings
from companion.engine.display import Line, seen_by
from companion.engine.state import Event, replay
from companion.play.passages import Passages
from companion.play.preferences import preferences
from companion.play.rulings import ruling


@dataclass(frozen=True)
class PastTurn:
    """One turn that is in effect. `before` and `after` are whole states, secrets included."""

    number: int
    """0 is the scenario being set out."""
    at: datetime
    line: str
    """As it was said, or "" where the table may not know."""
    understood: str
    flavour: str
    lines: tuple[Line, ...]
    events: tuple[Event[Any], ...]
    prose: str
    before: Any
    after: Any


@dataclass(frozen=True)
class Fallen:
    name: str
    description: str
    place: str
    chapter: str
    prose: str
    """That of their last turn."""


class History:
    def __init__(self, name: str, log: Log, condensed: bool = False) -> None:
        self.name = name
        self.condensed = condensed
        """Of a conflict, only its opening, its turning points and its end are wanted."""
        self.fallen: list[Fallen] = []
        """Filled in as the turns go by."""
        self.title = log.heading.title or name
        self.system = log.system
        self._log = log
        self._settings = load_settings({"narration.narrator": "template"})
        self._passages = Passages(log, self._settings)

    @property
    def state(self) -> Any:
        return self._log.state

    def __iter__(self) -> Iterator[PastTurn]:
        log, state = self._log, self.system.state()
        self.fallen.clear()
        for number, following in pairwise(chain(log.in_effect(), [0])):
            entry = log.entry(number)
            events = log.events(entry)
            before, state = state, replay(state, events)
            whole = ruling(before, events, library.rules_for(self.system, state.house_rules))
            lines, attempt = seen_by("table", whole), entry.attempt
            public = attempt and not any(each.audience == "gm" for each in events) and len(lines) == len(whole)
            said = (attempt.line, attempt.understood, attempt.flavour) if attempt and public else ("", "", "")
            at = datetime.fromisoformat(entry.at)
            prose = self._prose(number, following)
            self._remember_the_dead(before, state, prose)
            yield PastTurn(entry.depth, at, *said, lines, seen_by("table", events), prose, before, state)

    def _remember_the_dead(self, before: Any, after: Any, prose: str) -> None:
        for each in before.party:
            if each.id in after.world.entities and after.actor(each.id).status == "dead":
                self.fallen.append(Fallen(each.name, each.description, before.world.place_name, before.chapter, prose))

    def _prose(self, act: int, following: int) -> str:
        """Prose that was never asked for, or was lost, is told now. A line's several acts share the last one's."""
        if told := self._log.prose(act):
            return told
        sequel = self._log.entry(following).attempt if following else None
        if sequel and sequel.follows and self._log.prose(following):
            return ""
        return self._passages.afresh(act, preferences(self._log.bookmark.preferences, self._settings))


@contextmanager
def read(campaign: str, condensed: bool = False) -> Iterator[History]:
    with shelf.reading_sound(campaign) as log:
        yield History(campaign, log, condensed)
