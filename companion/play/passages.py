"""Makes each turn into a passage for the narrator, and remembers what was told."""

import re
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from functools import cache
from typing import Any

from companion.campaign.log import Log
from companion.campaign.records import Submission
from companion.content.settings import Settings
from companion.engine.beats import Actor, Beat
from companion.engine.display import seen_by
from companion.engine.errors import CompanionError, SaveError
from companion.engine.questions import Option
from companion.engine.state import Event
from companion.engine.text import capitalised, printable, words_in
from companion.narration import recap, styles, templates
from companion.narration.grammar import sentences
from companion.narration.narrator import Narrator
from companion.narration.passage import Passage
from companion.narration.prose import Prose
from companion.play.preferences import Preferences
from companion.play.turn import Turn
from companion.world.brief import Brief, brief_of, figure_of
from companion.world.ideas import Suggest
from companion.world.pins import pinned_facts
from companion.world.talking import as_speech, telling

TURNS_WITHOUT_REPEATS = 40
TURNS_IN_MIND, TURNS_RECAPPED = 20, 120
FACTS_IN_MIND, PEOPLE_IN_MIND = 40, 8
FIRST_ACT = 1
_MOST_DECLARATIONS = 12
_AN_AIM = re.compile(r"\b(?:try|tries|uses? \w+(?: \w+)?) to ((?:[\w'’-]+ ){2,}?[\w'’-]+)(?= with |[,.!]|$)")
_ROLLING = re.compile(
    r"\brolls? (?:(?:an?|the) [a-z -]+ )?(?:across|under|over|through|into|down|up|out|away|aside|off|along)\b[^,.!]*"
)
_A_LOOK = re.compile(r"You take a look at [^.:]+[.:] ")
_RETOLD, _LEAST_OF_ITS_OWN = ("take", "drop", "hand", "show", "refresh"), 4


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

    def beats(
        self, before: Any, events: Sequence[Event[Any]], said: Submission | None = None, act: int | None = None
    ) -> tuple[Beat, ...]:
        """A turn's prose is for the whole table, whoever is at the keyboard."""
        beats = seen_by("table", self._log.system.beats(before, events, said.flavour if said else ""))
        beats = _with_the_line(tuple(_as_said(beat, said) for beat in beats), said, before) if said else beats
        if act and any(beat.declared for beat in beats):
            declarations = list(self._declarations(act))
            return _miss_first(tuple(each for beat in beats for each in _as_declared(beat, declarations)))
        return beats

    def beats_of(self, act: int) -> tuple[Beat, ...]:
        entry = self._log.entry(act)
        return self.beats(self._log.state_after(entry.parent), self._log.events(entry), entry.attempt, act)

    def _declarations(self, act: int) -> Iterator[Submission]:
        """What has been said since the last round was rolled, the latest first. "Same again" reaches further."""
        log, entry, again = self._log, self._log.entry(act), False
        for _ in range(_MOST_DECLARATIONS):
            if not entry.attempt or entry.parent is None:
                return
            yield entry.attempt
            again = again or "same again" in entry.attempt.understood
            entry = log.entry(entry.parent)
            beats = log.system.beats(log.state_after(entry.parent), log.events(entry), "")
            if any(beat.declared or beat.kind in ("opening", "contest") for beat in beats):
                if not again:
                    return
                again = False

    def last_told(self) -> tuple[int, tuple[Beat, ...]] | None:
        """The latest act that has a story."""
        acts = ((act, self.beats_of(act)) for act, _ in self._log.latest(TURNS_IN_MIND))
        return next((told for told in acts if told[1]), None)

    def recap(self, preferences: Preferences) -> list[str]:
        return recap.recap(self.passage((), preferences))

    def with_lines(
        self, options: Sequence[Option], preferences: Preferences, heard: Sequence[str] = ()
    ) -> tuple[Option, ...]:
        """Each option with its line to read out."""
        passage = self.passage((), preferences, heard=heard)
        lines = (templates.line_for(each.beat, passage) if each.beat else ("", None) for each in options)
        return tuple(replace(each, line=line, beat=beat) for each, (line, beat) in zip(options, lines, strict=True))

    def tell(self, turn: Turn, preferences: Preferences) -> Iterator[str]:
        if turn.narration or not turn.beats:
            return iter(turn.narration.splitlines())
        self._retellings += not turn.events
        passage = self.passage(turn.beats, preferences, turn.entry, turn.offer.wanted if turn.offer else None)
        self._prose = self.narrator.tell(passage)
        return self._sentences(turn, self._prose)

    def afresh(self, act: int, preferences: Preferences) -> str:
        """An act's prose from templates. Nothing is saved."""
        if not (beats := self.beats_of(act)):
            return ""
        self._told.append(" ".join(each.text for each in templates.compose(self.passage(beats, preferences, act))))
        return self._told[-1]

    def hurry(self) -> None:
        if prose := self._prose:
            prose.hurry()

    def _sentences(self, turn: Turn, prose: Prose) -> Iterator[str]:
        joint = "\n" if turn.listed else " "
        try:
            with closing(iter(prose)) as sentences:
                for sentence in map(printable, sentences):
                    turn.narration = f"{turn.narration}{joint}{sentence}".strip()
                    yield sentence
        except CompanionError as error:  # such as a faulty style of the user's own; the turn itself is safe
            turn.notices.append(str(error))
        finally:
            turn.narrator = prose.narrator
            turn.notices += prose.notices
            if turn.offer and prose.invented:
                turn.offer.reword(prose.invented)
            self._keep(turn)

    def _keep(self, turn: Turn) -> None:
        if turn.narration and not turn.secret:
            self._told.append(turn.narration)
        if (
            turn.narration
            and turn.entry
            and self._keep_prose
            and not (turn.secret or (turn.offer and turn.offer.ideas))
        ):
            try:
                self._keep_prose(turn.entry, turn.narrator, turn.narration)
            except SaveError as error:
                turn.notices.append(f"The turn is saved, but not its prose. {error}")

    def _earlier(self, but: int | None, most: int) -> list[tuple[Beat, ...]]:
        acts = [act for act, _ in self._log.latest(most) if but is None or act < but]
        return [beats for act in reversed(acts) if (beats := self.beats_of(act))]

    def _brief(self, state: Any, matter: str, private: bool) -> Brief:
        """A story with no chapters is about the passage that its scenario opened with, or else its summary's end."""
        brief, first = brief_of(state, matter, private), self.beats_of(FIRST_ACT)
        sights = tuple(each.description for each in state.world.of_kind("place") if each.description)
        opening = (beat.text if beat.kind == "text" else "".join(beat.cues[:1]) for beat in first)
        written = next((text for text in opening if text and "{" not in text and not text.startswith(sights)), "")
        premise = brief.tale.premise if brief.tale.title else written or "".join(sentences(brief.tale.premise)[-1:])
        return replace(brief, tale=replace(brief.tale, premise=premise))

    def passage(
        self,
        beats: tuple[Beat, ...],
        preferences: Preferences,
        act: int | None = None,
        wanted: Suggest | None = None,
        heard: Sequence[str] = (),
    ) -> Passage:
        """`heard` is what only the GM has been told."""
        log = self._log
        state = log.state_after(act) if act else log.state
        stage, story = log.system.stage(state), log.state.story
        players = [actor.name for actor in stage.cast if actor.player and actor.status != "dead"]
        players = players or [actor.name for actor in stage.cast if actor.player][-1:]
        players = [each for each in players if each == preferences.character] or players
        lone = preferences.mode == "solo" and self._settings.second_person and len(players) == 1
        private = bool(beats) and all(beat.audience == "gm" for beat in beats)
        recapping = not beats or bool(wanted and wanted.wanted == "last time")
        named = state.world.entities.get(wanted.subject) if wanted else None
        asked = (named.name if named else wanted.subject, wanted.about) if wanted else ()
        matter = " ".join((*asked, *(f"{beat.said} {beat.text}" for beat in beats)))
        return Passage(
            beats,
            stage,
            seed=f"{log.heading.seed}/{act or log.bookmark.last}/{self._retellings}",
            style=preferences.style or (story.style if story.style in styles.names() else "") or log.system.style,
            length=preferences.length,
            you=players[0] if lone else None,
            facts=tuple(pinned_facts(log.state)[-FACTS_IN_MIND:]),
            lines=(*self._settings.lines, *story.lines),
            veils=(*self._settings.veils, *story.veils),
            earlier_prose=(*self._told, *heard),
            earlier_beats=cache(lambda: self._earlier(act, TURNS_RECAPPED if recapping else TURNS_IN_MIND)),
            people=tuple(state.actor(each.id) for each in state.company if each.kind == "person")[:PEOPLE_IN_MIND],
            brief=cache(lambda: self._brief(state, matter, private)),
            wanted=wanted,
            subject=figure_of(state, named, private) if named and (private or state.is_known(named.id)) else None,
            era=log.system.era,
        )


def cue_key(beat: Beat) -> str:
    return f"{beat.kind}/{beat.subject}"


def _as_said(beat: Beat, said: Submission) -> Beat:
    if cue := said.cues.get(cue_key(beat)):
        return replace(beat, cues=(cue,), chosen=True)
    return replace(beat, said=said.line) if beat.words else beat


def _deed_in(line: str) -> str:
    """One that may have been taken for talk of the rules: "tries to roll the cart away", "rolls a barrel down"."""
    if aim := _AN_AIM.search(line):
        return f"tries to {aim[1]}"
    return rolling[0] if (rolling := _ROLLING.search(line)) else ""


def _with_the_line(beats: tuple[Beat, ...], said: Submission, state: Any) -> tuple[Beat, ...]:
    """A deed that takes no roll is told in the player's words, if they say more than the ruling does."""
    kind, who, own = said.command.get("type"), said.command.get("who"), set(words_in(said.line))
    text = str(said.command.get("text"))
    if kind == "tell" and beats and said.line.partition(":")[2].strip().startswith(text.rstrip(".")):
        return (telling(state, str(who), str(said.command["person"]), as_speech(text)), *beats[1:])
    if beats and beats[0].kind in ("effort", "contest") and not beats[0].words and (deed := _deed_in(said.line)):
        return (replace(beats[0], words=deed, said=said.line), *beats[1:])
    worded = len(own - set(words_in(said.understood))) >= _LEAST_OF_ITS_OWN and "?" not in said.line
    if kind == "take" and beats and (look := _A_LOOK.match(beats[0].text)):  # the taking names the thing instead
        taking = Beat("deed", state.actor(who), text=said.line if worded else said.understood)
        seen = beats[0].text[look.end() :]
        return (taking, replace(beats[0], text=capitalised(seen) if worded else seen), *beats[1:])
    if kind not in _RETOLD or not worded:
        return beats
    doer = state.actor(who)
    if any(beat.kind == "recovery" for beat in beats):
        return tuple(replace(it, actor=doer, words=said.line, said=said.line) for it in beats[:1]) + beats[1:]
    return (Beat("deed", doer, text=said.line), *beats)


def _miss_first(beats: tuple[Beat, ...]) -> tuple[Beat, ...]:
    """A foe's miss comes before the blow that answers it, unless its own words may be an answer too."""
    misses = (at for at, it in enumerate(beats) if (it.kind, it.result) == ("strike", "failure") and not it.words)
    if not (at := next(misses, 0)) or beats[at].others or not any(it.result == "success" for it in beats[:at]):
        return beats
    end = at + 1 + any(it.kind in ("unharmed", "defence") for it in beats[at + 1 : at + 2])
    return (*beats[at:end], *beats[:at], *beats[end:])


def _as_declared(beat: Beat, declarations: Sequence[Submission]) -> Iterator[Beat]:
    """A helper who said how they help gets a beat of their own."""

    def own(doer: Actor) -> Submission | None:
        latest = next((each for each in declarations if each.understood.startswith(f"{doer.name} ")), None)
        return latest if latest and latest.flavour else None

    if not (beat.declared and beat.actor):
        yield beat
        return
    for helper in beat.others:
        if said := own(helper):
            yield Beat("help", helper, beat.actor, words=said.flavour, said=said.line, arena=beat.arena)
    said, beat = own(beat.actor), replace(beat, others=tuple(each for each in beat.others if not own(each)))
    yield replace(beat, words=said.flavour, said=said.line) if said else beat
