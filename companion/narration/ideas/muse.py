"""Things for a GM to say next, from what the world's author wrote and from the tables in prompts/ideas/."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, count, islice
from random import Random
from typing import get_args

from companion.content.drawn import FILES
from companion.content.settings import ProseLength
from companion.engine.beats import Actor
from companion.engine.drawing import shuffled
from companion.engine.text import as_sentence, bare_name, capitalised, listed, words_in
from companion.narration import grammar, recap, sorts, styles
from companion.narration.moments import Moment, definite, in_sentence, noun_for, place_nouns, thing
from companion.narration.passage import Passage
from companion.narration.slots import Noun
from companion.narration.writer import Writer
from companion.world.brief import Figure
from companion.world.ideas import Keep, Suggest
from companion.world.oracles import Names

_BANDS = ("dire", "worse", "worse", "expected", "expected", "better")
"""By the face of a risk die."""
_NAMED = {"tavern": "inn", "boat": "ship", "shop": "shop", "street": "street", "crowd": "gang", "ship": "ship"}
_MOODS = {"won": "won", "retreated": "won", "lost": "lost", "fled": "lost", "time": "lost"}
_TRIES = 12
_QUOTES = '"“”'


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


def suggested(asking: Asking, most: int) -> list[Keep]:
    """Each is what `keep` would do. None has been heard lately."""
    return list(islice(_Muse(asking).ideas(), most))


class _Muse:
    def __init__(self, asking: Asking) -> None:
        self._asking, self._brief, self._passage = asking, asking.passage.brief(), asking.passage
        self._chance, self._draws = Random(asking.passage.seed), count()

    def ideas(self) -> Iterator[Keep]:
        asking = self._asking
        ways: dict[str, Callable[[], Iterator[Keep]]] = {
            "description": self._descriptions,
            "line": self._lines,
            "complication": self._complications,
            "consequence": self._consequences,
            "name": self._names,
            "next": lambda: map(Keep, self._rows("next", asking.struggle)),
            "opening": self._openings,
            "closing": lambda: map(Keep, self._rows("curtain-down", _MOODS.get(asking.outcome, "calm"))),
            "last time": self._recaps,
            "rumour": lambda: map(Keep, self._rows("rumour")),
            "answer": lambda: iter(()),
        }
        writer = Writer(asking.passage)
        for idea in ways[asking.wanted.wanted]():
            if writer.is_allowed(idea.text) and not any(
                idea.text in each for each in asking.passage.earlier_prose[-9:]
            ):
                yield idea

    def _descriptions(self) -> Iterator[Keep]:
        figure = self._asking.subject or self._brief.place or Figure("place", Actor(""))
        noun, written = self._noun(figure), as_sentence(figure.actor.description)
        if figure.kind == "place":
            pool, nouns = "detail", place_nouns(figure.name, self._passage)
        else:
            pool = "portrait-of-thing" if figure.kind == "thing" else "portrait-of-person"
            nouns = {"subject": noun, "target": noun}
        kinds = (sorts.sort_of(figure), sorts.UNSORTED)
        rows: Iterator[str] = chain(*(self._rows(pool, sort, nouns=nouns) for sort in kinds))
        if (senses := sorts.senses_in(self._asking.wanted.about)) and (figure.kind == "place" or "find" in senses):
            told = (chain(*(self._rows(it, sort) for sort in (sorts.sort_of(figure), sorts.UNSORTED))) for it in senses)
            rows = map(" ".join, zip(*told, strict=False))
        elif written:
            named = figure.kind == "place" or bare_name(figure.name) in written.casefold()
            fresh = not any(written in each for each in self._passage.earlier_prose[-9:])
            rows = chain([written if named else f"{capitalised(noun.name)}. {written}"] * fresh, rows)
        fixed = figure.kind == "thing" and sorts.sort_of(figure) not in (*sorts.PORTABLE, sorts.UNSORTED)
        return (Keep(row, figure.name, figure.kind, fixed=fixed) for row in rows)

    def _lines(self) -> Iterator[Keep]:
        figure = self._asking.subject or next(iter((*self._brief.people, *self._brief.foes)), None)
        if figure is None:
            return
        about = re.sub(r"(?i)^(?:.*?\b(?:about|regarding)|on) ", "", self._asking.wanted.about).strip(" ?.")
        intent, noun = sorts.intent_in(self._asking.wanted.about), self._noun(figure)
        asked = {word for word in words_in(about) if len(word) > 3} | {bare_name(about)}
        own = [it for it in figure.topics if asked & {*words_in(it.topic), bare_name(it.topic)}]
        own = [it for it in own if not (intent and it.known)]
        if intent == "confessing" and figure.secrets:
            secret = {"actor": noun, "text": thing(in_sentence(figure.secrets[0], self._passage))}
            yield from map(Keep, islice(self._rows("confession", nouns=secret), 1))
        for fact in own or [it for it in figure.topics if not (about or it.known)][:1]:
            words = f"{grammar.agreeing('say', noun.plural)}, “{as_sentence(fact.text.strip(_QUOTES))}”"
            yield Keep(f"Asked about {fact.topic}, {noun.name} {words}", figure.name, figure.kind, fact.topic)
        nouns = {"actor": noun, "dear": Noun(sorts.pet_name(figure), thing=True)}
        nouns |= {"text": thing(about)} if re.fullmatch(r"(?:the |[A-Z])[\w' -]{2,30}", about) else {}
        nouns |= {"aim": thing(aim)} if (aim := self._aim(figure, speaking=True)) else {}
        mute = sorts.sort_of(figure) in sorts.VOICELESS and not (figure.voice or figure.topics)
        questioned = bool(about) and not re.match(r"\w+ing\b|while |as |to ", about)
        intents = ["voiceless"] if mute else [intent] if intent else self._intents(figure, questioned, bool(own))
        topic = about[:60] if questioned and not (intent or own) else ""
        for manner in dict.fromkeys((sorts.manner_of(figure), sorts.UNSORTED)):
            rows = _in_turn([self._rows("speech", each, manner, nouns=nouns) for each in intents])
            yield from (Keep(row, figure.name, figure.kind, topic) if topic else Keep(row) for row in rows)

    def _intents(self, figure: Figure, asked: bool, knows: bool) -> list[str]:
        if asked:
            return ["evading", "refusing"] if knows else ["evading", "unknowing"] if figure.secrets else ["unknowing"]
        if figure.kind == "foe":
            return ["threatening", "wanting", "taunting"]
        return ["greeting" if self._asking.struggle == "calm" else "pleading", "wanting"]

    def _complications(self) -> Iterator[Keep]:
        own = map(self._cue, shuffled(self._chance, self._asking.twists))
        return map(Keep, _in_turn([filter(None, own), self._rows("twist", self._asking.struggle)]))

    def _consequences(self) -> Iterator[Keep]:
        risk = self._asking.wanted.risk
        bands = [_BANDS[risk - 1]] if risk else ["expected", "worse", "dire"]
        return map(Keep, _in_turn([self._rows("consequence", band, self._asking.struggle) for band in bands]))

    def _names(self) -> Iterator[Keep]:
        what, names, modern = self._asking.subject, FILES.read(Names, "oracles/names"), self._passage.era == "modern"
        sort, pools = sorts.sort_of(what) if what else "", styles.tables().pools
        kind = "animal" if sort in sorts.VOICELESS else _NAMED.get(sort, "")
        if what and (kind or what.kind == "place"):
            tags = frozenset((kind, self._passage.era))
            rows = [row for pool in pools["name"] if pool.fits(tags) for row in pool.lines] or list(names.towns)
            for name in shuffled(self._chance, rows):
                yield Keep(as_sentence(f"{what.name} is called {name}"), name, what.kind)
            return
        sexed = {"she": names.she, "he": names.he}.get(what.actor.pronouns if what else "")
        firsts = sexed or ((*names.she, *names.he, *names.they) if modern else names.faraway)
        sketches = [row for pool in pools["sketch"] for row in pool.lines]
        drawn = (shuffled(self._chance, each) for each in (firsts, names.surnames, sketches))
        for first, last, sketch in zip(*drawn, strict=False):
            name = f"{first} {last}" if modern else first
            yield Keep(f"{name}, {f'{what.name}, ' if what else ''}{sketch}.", name, "person")

    def _openings(self) -> Iterator[Keep]:
        place, company = self._brief.place, [self._noun(it) for it in (*self._brief.people, *self._brief.foes)]
        written = as_sentence(place.actor.description) if place else ""
        many = len(company) > 1 or any(each.plural for each in company)
        here = f"With you {'are' if many else 'is'} {listed(each.name for each in company)}." * bool(company)
        there = place_nouns(self._passage.stage.place, self._passage).get("there")
        details = self._rows("detail", sorts.sort_of(place) if place else sorts.UNSORTED)
        for first, last in zip(self._rows("curtain-up"), self._rows("curtain-call"), strict=False):
            placed = self._passage.stage.place in first or written.startswith("You ")
            where = f"You are {there.name}." if there and not placed else ""
            yield Keep(" ".join(filter(None, (first, where, written or next(details, ""), here, last))))

    def _recaps(self) -> Iterator[Keep]:
        lengths = (replace(self._passage, length=each) for each in get_args(ProseLength))
        told = dict.fromkeys(" ".join(recap.recap(passage)) for passage in lengths)
        return (Keep(f"{first} {story}") for story, first in zip(told, self._rows("last-time"), strict=False) if story)

    def _rows(self, pool: str, *tags: str, nouns: dict[str, Noun] | None = None) -> Iterator[str]:
        """Each is told of whoever and whatever is drawn from the scene."""
        for _ in range(_TRIES):
            writer = self._writer()
            moment = Moment(frozenset((*tags, self._passage.era)), self._scene() if nouns is None else nouns)
            if not writer.say((pool, moment), outcome=False):
                return
            row = " ".join(sentence.text for sentence in writer.sentences)
            self._passage = replace(self._passage, earlier_prose=(*self._passage.earlier_prose, row))
            yield row

    def _cue(self, cue: str) -> str:
        writer = self._writer()
        writer.cue([cue], self._scene())
        return " ".join(sentence.text for sentence in writer.sentences)

    def _scene(self) -> dict[str, Noun]:
        brief, subject = self._brief, self._asking.subject
        things = tuple(each for each in brief.things if len(each.name.split()) <= 4)
        among = {"actor": brief.people, "foe": brief.foes, "subject": things, "target": brief.heroes}
        among |= {"absent": brief.absent, "elsewhere": brief.elsewhere}
        drawn = {role: self._chance.choice(each) for role, each in among.items() if each}
        if subject:
            drawn[{"person": "actor", "foe": "foe", "character": "target"}.get(subject.kind, "subject")] = subject
        nouns = {role: self._noun(figure) for role, figure in drawn.items()}
        nouns |= {"aim": thing(aim)} if "actor" in drawn and (aim := self._aim(drawn["actor"])) else {}
        return {"target": Noun("you", "you"), **nouns, **place_nouns(self._passage.stage.place, self._passage)}

    def _noun(self, figure: Figure) -> Noun:
        if figure.kind in ("thing", "place"):
            return thing(figure.name if figure.name[:1].isupper() else definite(figure.name or "place"))
        return noun_for(figure.actor, self._passage)

    def _aim(self, figure: Figure, speaking: bool = False) -> str:
        """What they want, to follow "to". In their own mouth it must have no pronoun that could be theirs."""
        own = {grammar.pronoun(figure.actor.pronouns, case) for case in grammar.CASES}
        if not figure.wants.startswith("to ") or (speaking and own & set(words_in(figure.wants))):
            return ""
        return figure.wants[3:]

    def _writer(self) -> Writer:
        return Writer(replace(self._passage, seed=f"{self._passage.seed}/{next(self._draws)}"), ideas=True)


def _in_turn(sources: Sequence[Iterator[str]]) -> Iterator[str]:
    """One from each, and round again."""
    while sources:
        left, sources = sources, []
        for source in left:
            if first := next(source, ""):
                sources.append(source)
                yield first
