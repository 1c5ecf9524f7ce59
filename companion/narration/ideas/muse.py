"""Drawing rows from the tables, with whoever and whatever is in the scene in their slots."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, count
from random import Random

from companion.engine.text import bare_name, words_in
from companion.narration import grammar
from companion.narration.ideas import sorts
from companion.narration.moments import Moment, definite, noun_for, place_nouns, thing
from companion.narration.passage import Passage
from companion.narration.slots import Noun
from companion.narration.writer import Writer
from companion.world.brief import Figure
from companion.world.ideas import Suggest

_TRIES = 12
_PUBLIC = "tavern hotel-lobby market fairground station street harbour town camp ballroom courtroom".split()
_THRONGED = re.compile(r"(?i)\b(?:crowd|packed|busy|bustl|throng|queue|customers|passengers|guests|drinkers)")
_OPPOSED = re.compile(r"(?i)\bthe other side\b(?! of)")
_DESERTED = re.compile(r"(?i)\b(?:empty|deserted|abandoned|derelict|silent|closed|shuttered|nobody|ruined)\b")


@dataclass(frozen=True)
class Asking:
    """All that ideas are made from."""

    wanted: Suggest
    passage: Passage
    subject: Figure | None = None
    struggle: str = "calm"
    """The arena, while a conflict is under way."""
    outcome: str = ""
    twists: tuple[str, ...] = ()
    """The cues of the foe's own complications."""


class Muse:
    def __init__(self, asking: Asking) -> None:
        self.asking, self.brief, self.passage = asking, asking.passage.brief(), asking.passage
        self.subject, self.about, self.struggle = asking.subject, asking.wanted.about, asking.struggle
        self.chance, self._draws = Random(asking.passage.seed), count()

    @cached_property
    def company(self) -> str:
        """Strangers come and go only where it is `busy`."""
        if not (place := self.brief.place):
            return "quiet"
        written = " ".join((place.actor.description, *place.facts))
        public = _THRONGED.search(written) or (self.brief.people and sorts.sort_of(place) in _PUBLIC)
        return "busy" if public and not _DESERTED.search(written) else "quiet"

    def rows(self, pool: str, *tags: str, nouns: dict[str, Noun] | None = None, after: str = "") -> Iterator[str]:
        """With no `nouns`, each is told of a fresh draw from the scene. `after` is a cue that opens each."""
        for _ in range(_TRIES):
            writer = self._writer()
            moment = Moment(
                frozenset((*tags, self.passage.era, self.company)), self.scene() if nouns is None else nouns
            )
            if after:
                writer.cue([after], moment.nouns, stale=True)
            if not writer.say((pool, moment), outcome=False):
                return
            row = " ".join(sentence.text for sentence in writer.sentences)
            self.passage = replace(self.passage, earlier_prose=(*self.passage.earlier_prose, row))
            if self.brief.foes or self.struggle != "calm" or not _OPPOSED.search(row):
                yield row

    def cue(self, cue: str, nouns: dict[str, Noun] | None = None) -> str:
        writer = self._writer()
        writer.cue([cue], nouns or self.scene(), stale=bool(nouns))
        return " ".join(sentence.text for sentence in writer.sentences)

    def scene(self) -> dict[str, Noun]:
        brief, subject = self.brief, self.subject
        things = tuple(each for each in brief.things if len(each.name.split()) <= 4)
        people = tuple(each for each in brief.people if not self.herd(each))
        among = {"actor": people, "foe": brief.foes, "subject": things, "target": brief.heroes}
        among |= {"absent": brief.absent, "elsewhere": brief.elsewhere}
        here = {each.name for each in brief.things}
        drawn = {role: self.chance.choice(each) for role, each in among.items() if each}
        if subject and subject.kind != "place" and (subject.kind != "thing" or subject.name in here):
            drawn[{"person": "actor", "foe": "foe", "character": "target"}.get(subject.kind, "subject")] = subject
        nouns = {role: self.noun(figure) for role, figure in drawn.items()}
        nouns |= {"aim": thing(aim)} if "actor" in drawn and (aim := self.aim(drawn["actor"])) else {}
        return {"target": Noun("you", "you"), **nouns, **self.place}

    @property
    def place(self) -> dict[str, Noun]:
        return place_nouns(self.passage.stage.place, self.passage)

    def noun(self, figure: Figure) -> Noun:
        if figure.kind in ("thing", "place"):
            name = grammar.shortened(re.split(r" (?:with|where|that) ", figure.name)[0])
            return thing(name if name[:1].isupper() else definite(name or "place"))
        return noun_for(figure.actor, self.passage)

    def herd(self, figure: Figure) -> str:
        """`beasts` or `crowd`, for whoever does not act as one person does."""
        sort = sorts.sort_of(figure) if figure.kind in ("person", "foe") else ""
        if sort in sorts.VOICELESS and not (figure.voice or figure.topics or figure.kind == "foe"):
            return "beasts"
        return "crowd" if figure.kind == "person" and (sort == "crowd" or self.noun(figure).plural) else ""

    def known(self, name: str) -> Figure:
        """Whoever here has a name, or else a stranger."""
        brief, words = self.brief, set(words_in(bare_name(name)))
        here = (*brief.heroes, *brief.people, *brief.foes, *brief.things, *brief.absent)
        return next((each for each in here if words <= set(words_in(each.name))), None) or sorts.stranger(name)

    def aim(self, figure: Figure, speaking: bool = False) -> str:
        """What they want, to follow "to". In their own mouth it must have no pronoun that could be theirs."""
        own = {grammar.pronoun(figure.actor.pronouns, case) for case in grammar.CASES}
        wants = re.sub(r"^(?=(?:an?|the|some|his|her|their) )", "to get ", figure.wants)
        if speaking:
            wants = re.sub(rf"\b{grammar.pronoun(figure.actor.pronouns, 'their')} (?=\w+(?: back)?$)", "my ", wants)
        return "" if not wants.startswith("to ") or (speaking and own & set(words_in(wants))) else wants[3:]

    def _writer(self) -> Writer:
        return Writer(replace(self.passage, seed=f"{self.passage.seed}/{next(self._draws)}"), ideas=True)


def in_turn(*sources: Iterator[str]) -> Iterator[str]:
    """One from each, and round again."""
    left = list(sources)
    while left:
        source = left.pop(0)
        if first := next(source, ""):
            left.append(source)
            yield first


def peeked(rows: Iterator[str]) -> Iterator[str] | None:
    """None if there are no rows."""
    return chain([first], rows) if (first := next(rows, "")) else None
