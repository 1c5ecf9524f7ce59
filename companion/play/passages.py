"""Makes each turn into a passage for the narrator, and remembers what was told."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from typing import Any

from companion.campaign.log import Log
from companion.content.settings import Settings
from companion.engine.beats import Beat
from companion.engine.display import seen_by
from companion.engine.errors import CompanionError, SaveError
from companion.engine.questions import Option
from companion.engine.state import Event
from companion.engine.text import printable
from companion.narration import recap, styles, templates
from companion.narration.narrator import Narrator
from companion.narration.passage import Passage
from companion.narration.prose import Prose
from companion.play.preferences import Preferences
from companion.play.turn import Turn
from companion.world.pins import pinned_facts

TURNS_WITHOUT_REPEATS = 40
TURNS_RECAPPED = 20
FACTS_IN_MIND = 40


class Passages:
    def __init__(self, log: Log, settings: Settings, keep: Callable[[int, str, str], None] | None = None) -> None:
        """`keep` saves an act's prose. An export has none."""
        self._keep_prose = keep
        self.narrator = Narrator(settings)
        self._log = log
        self._settings = settings.narration
        self._told = deque(log.latest_prose(TURNS_WITHOUT_REPEATS), TURNS_WITHOUT_REPEATS)
        self._prose: Prose | None = None
        self._retellings = 0

    def beats(self, before: Any, events: Sequence[Event[Any]], flavour: str) -> tuple[Beat, ...]:
        """A turn's prose is for the whole table, whoever is at the keyboard."""
        return seen_by("table", self._log.system.beats(before, events, flavour))

    def beats_of(self, act: int) -> tuple[Beat, ...]:
        entry = self._log.entry(act)
        flavour = entry.attempt.flavour if entry.attempt else ""
        return self.beats(self._log.state_after(entry.parent), self._log.events(entry), flavour)

    def last_told(self) -> tuple[int, tuple[Beat, ...]] | None:
        """The latest act that has a story."""
        acts = ((act, self.beats_of(act)) for act, _ in self._log.latest(TURNS_RECAPPED))
        return next((told for told in acts if told[1]), None)

    def recap(self, preferences: Preferences) -> list[str]:
        earlier = self._earlier(None)
        return list(recap.recap(replace(self._passage((), preferences), earlier_beats=lambda: earlier)))

    def with_lines(self, options: Sequence[Option], preferences: Preferences) -> tuple[Option, ...]:
        """Each option with its line to read out."""
        passage = self._passage((), preferences)
        return tuple(
            replace(each, line=templates.line_for(each.beat, passage)) if each.beat else each for each in options
        )

    def tell(self, turn: Turn, preferences: Preferences) -> Iterator[str]:
        if turn.narration or not turn.beats:
            return iter(turn.narration.splitlines())
        self._retellings += not turn.events
        self._prose = self.narrator.tell(self._passage(turn.beats, preferences, turn.entry))
        return self._sentences(turn, self._prose)

    def afresh(self, act: int, preferences: Preferences) -> str:
        """An act's prose from templates. Nothing is saved."""
        if not (beats := self.beats_of(act)):
            return ""
        self._told.append(" ".join(each.text for each in templates.compose(self._passage(beats, preferences, act))))
        return self._told[-1]

    def hurry(self) -> None:
        if prose := self._prose:
            prose.hurry()

    def _sentences(self, turn: Turn, prose: Prose) -> Iterator[str]:
        try:
            with closing(iter(prose)) as sentences:
                for sentence in map(printable, sentences):
                    turn.narration = f"{turn.narration} {sentence}".strip()
                    yield sentence
        except CompanionError as error:  # such as a faulty style of the user's own; the turn itself is safe
            turn.notices.append(str(error))
        finally:
            turn.narrator = prose.narrator
            turn.notices += prose.notices
            self._keep(turn)

    def _keep(self, turn: Turn) -> None:
        if turn.narration and not turn.secret:
            self._told.append(turn.narration)
        if turn.narration and turn.entry and self._keep_prose:
            try:
                self._keep_prose(turn.entry, turn.narrator, turn.narration)
            except SaveError as error:
                turn.notices.append(f"The turn is saved, but not its prose. {error}")

    def _earlier(self, but: int | None) -> list[tuple[Beat, ...]]:
        acts = [act for act, _ in self._log.latest(TURNS_RECAPPED) if but is None or act < but]
        return [beats for act in reversed(acts) if (beats := self.beats_of(act))]

    def _passage(self, beats: tuple[Beat, ...], preferences: Preferences, act: int | None = None) -> Passage:
        log = self._log
        state = log.state_after(act) if act else log.state
        stage, story = log.system.stage(state), log.state.story
        players = [actor.name for actor in stage.cast if actor.player and actor.status != "dead"]
        players = players or [actor.name for actor in stage.cast if actor.player][-1:]
        lone = preferences.mode == "solo" and self._settings.second_person and len(players) == 1
        return Passage(
            beats,
            stage,
            seed=f"{log.heading.seed}/{act or log.bookmark.last}/{self._retellings}",
            style=preferences.style or (story.style if story.style in styles.names() else "") or "dread",
            length=preferences.length,
            you=players[0] if lone else None,
            facts=tuple(pinned_facts(log.state)[-FACTS_IN_MIND:]),
            lines=(*self._settings.lines, *story.lines),
            veils=(*self._settings.veils, *story.veils),
            earlier_prose=tuple(self._told),
            earlier_beats=lambda: self._earlier(act),
        )
