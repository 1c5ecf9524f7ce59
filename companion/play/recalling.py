"""Turns that have been played, for a screen that shows the story: the latest, earlier ones, and a search."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from companion.campaign.log import Log
from companion.content import library
from companion.engine.display import Line, seen_by
from companion.engine.values import Audience
from companion.play.rulings import ruling


@dataclass(frozen=True)
class Recalled:
    number: int
    """Its entry in the log."""
    understood: str
    said: str
    """The line in its speaker's own words, where those differ."""
    lines: tuple[Line, ...]
    narration: str = ""


class Memory:
    def __init__(self, log: Log) -> None:
        self._log = log
        self._ruling = lru_cache(64)(self._ruling_of)

    def latest(self, most: int, audience: Audience) -> list[Recalled]:
        """Those in effect, oldest first."""
        turns = list[Recalled]()
        act: int | None = self._log.bookmark.head
        while act is not None and len(turns) < most:
            turns.append(self.turn(act, audience))
            act = self._ruling(act)[0]
        return turns[::-1]

    def before(self, number: int, most: int, audience: Audience) -> list[Recalled]:
        acts = self._log.in_effect()
        return [self.turn(act, audience) for act in acts[: bisect_left(acts, number)][-most:]]

    def after(self, number: int, most: int, audience: Audience) -> list[Recalled]:
        acts = self._log.in_effect()
        return [self.turn(act, audience) for act in acts[bisect_left(acts, number + 1) :][:most]]

    def search(self, words: Iterable[str], audience: Audience, index: dict[int, str]) -> list[int]:
        """The turns that hold every word. `index` keeps each ruling's text for this audience, which never changes."""
        wanted, found = [word.casefold() for word in words], []
        for act in self._log.in_effect():
            if act not in index:
                turn = self._ruling(act)[1][audience]
                index[act] = " ".join((turn.understood, turn.said, *map(str, turn.lines))).casefold()
            text = f"{index[act]} {self._log.prose(act).casefold()}"
            if all(word in text for word in wanted):
                found.append(act)
        return found

    def turn(self, act: int, audience: Audience) -> Recalled:
        return replace(self._ruling(act)[1][audience], narration=self._log.prose(act))

    def _ruling_of(self, act: int) -> tuple[int | None, dict[Audience, Recalled]]:
        """A turn's wording may hold a secret if any of its events does. Its public lines are shown all the same."""
        log = self._log
        entry = log.entry(act)
        before, events, attempt = log.state_after(entry.parent), log.events(entry), entry.attempt
        lines = ruling(before, events, library.rules_for(log.system, log.state_after(act).house_rules))
        secret = "gm" in (*(event.audience for event in events), *(line.audience for line in lines))
        understood, said = (attempt.understood, attempt.line) if attempt else ("", "")
        said = "" if said.casefold().rstrip(".") == understood.casefold() else said
        whole = Recalled(act, understood, said, tuple(line for line in lines if str(line)))
        public = replace(whole, lines=seen_by("table", whole.lines))
        return entry.parent, {"gm": whole, "table": replace(public, understood="", said="") if secret else public}
