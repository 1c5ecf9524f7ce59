"""Holds a model's sentences against what happened. It knows wordings and not meanings, so it is no guarantee."""

import re
from collections.abc import Iterator

from companion.narration.llm.aliases import Mention
from companion.narration.llm.clauses import Part, Reader
from companion.narration.llm.faults import Cause
from companion.narration.llm.truth import Fact, Truth
from companion.narration.llm.vocabulary import vocabulary
from companion.narration.passage import Passage
from companion.narration.topics import touches

_QUOTATION = re.compile(r"""["“]([^"“”]*)(?:["”]|$)|(?<!\w)['‘](\w.*?[,.!?…—])['’](?!\w)""")
_OF_THE_ATTACKER = ("hits", "misses")
_LESSER = {"dead": "bloodied", "maimed": "bloodied", "beaten": "hurt"}
"""One of a mob can fall to any good blow."""


class Check:
    """Give it the sentences of one telling, in order."""

    def __init__(self, passage: Passage) -> None:
        self.stated: set[Fact] = set()
        """What the sentences that passed have said."""
        self._passage = passage
        self._truth = Truth(passage)
        self._reader = Reader(self._truth.cast, passage.you)
        self._players = {actor.name for actor in self._truth.cast if actor.player}
        self._words = vocabulary()
        self._attacker: Mention | None = None
        stage = passage.stage
        declared = [
            each for beat in passage.beats for each in (beat.words, beat.said, beat.means, beat.subject, beat.text)
        ]
        cast = [each for actor in self._truth.cast for each in (actor.name, actor.description)]
        self._given = (
            f" {_bare(' '.join((*declared, *cast, stage.place, stage.stakes, *stage.details, *passage.facts)))} "
        )
        typed = (beat.said or beat.words or beat.text * (beat.kind == "deed") for beat in passage.beats)
        self._declared = f" {_bare(' '.join(typed))} "

    def objection(self, sentence: str) -> Cause | None:
        """Why the sentence must not be told, if it must not."""
        quoted = [found[1] or found[2] or "" for found in _QUOTATION.finditer(sentence)]
        narrated = _QUOTATION.sub(", ", sentence)
        if cause := self._stray(sentence, narrated):
            return cause
        wanted = self._passage.wanted.wanted if self._passage.wanted else ""
        if wanted == "last time" or any(beat.kind == "recap" for beat in self._passage.beats):
            return None  # the beats of this turn say nothing of what happened earlier
        if wanted == "line":
            quoted = []
        clauses = self._reader.clauses(narrated)
        claims = [claim for clause in clauses for claim in self._claims(clause)]
        if not all(self._is_true(kind, who) for kind, who in claims) or self._misquotes(quoted, clauses):
            return Cause.CONTRADICTED
        self.stated |= {(kind, name) for kind, who in claims for name in (who.names if who else ("",))}
        return None

    def overhear(self, sentence: str) -> None:
        """Take in a sentence of the templates', so that the pronouns after it are understood."""
        self._reader.clauses(_QUOTATION.sub(", ", sentence))

    def has_told(self, beat: int) -> bool:
        """Whether the sentences so far say how that beat came out."""
        facts = self._truth.of_beats[beat]
        weightiest = next((kind for kind in _BY_WEIGHT if any(kind == each for each, _ in facts)), None)
        wanted = {fact for fact in facts if fact[0] in _BY_WEIGHT[weightiest]} if weightiest else facts
        return any((kind, name) in self.stated or (kind, "") in self.stated for kind, name in wanted)

    def _stray(self, sentence: str, narrated: str) -> Cause | None:
        unnamed = Reader(self._truth.cast, None).marked(sentence)
        if touches(re.sub(r"@\d+", "someone", unnamed), (*self._passage.lines, *self._passage.veils)):
            return Cause.VEILED
        everything = _bare(re.sub(r"@\d+", "someone", unnamed))
        places = {"refusal": _bare(narrated), "aside": _bare(narrated), "rules": everything}
        for kind, cause in (("refusal", Cause.REFUSED), ("rules", Cause.CONTRADICTED), ("aside", Cause.STRAYED)):
            found = (each[0] for pattern in self._words.strays[kind] for each in pattern.finditer(places[kind]))
            if any(f" {each} " not in self._given or each in ("i", "me", "my", "we") for each in found):
                return cause
        return None

    def _claims(self, clause: Part) -> Iterator[tuple[str, Mention | None]]:
        text = clause.text
        for figure in self._words.figures:
            text = figure.sub("-", text)
        for kind, pattern in self._words.claims if not clause.supposed else ():
            for found in pattern.finditer(text):
                if any(self._words.has(word, "hedge") for word in text[: found.start()].split()):
                    continue
                people = [self._reader.mentions[int(mark)] for mark in found.groups() if mark]
                if kind == "assails":
                    if self._are_at_blows(*people):
                        yield "hurt", people[1]
                    continue
                if kind == "maimed" and not people:  # "the bone snaps"
                    people = self._reader.mentions[-1:]
                if kind == "acts":
                    self._attacker = people[0]
                yield kind, people[0] if people else self._striker() if kind in _OF_THE_ATTACKER else None

    def _are_at_blows(self, one: Mention, other: Mention) -> bool:
        opposed = self._players.isdisjoint(one.names) != self._players.isdisjoint(other.names)
        return opposed and self._passage.stage.arena == "fight"

    def _striker(self) -> Mention | None:
        """Whose "the blow" is, if that is plain and the beats say how a blow of theirs went."""
        who = self._reader.topic
        if who is None or not (who == self._attacker or set(self._reader.subjects) == {who}):
            return None
        blows = {(kind, name) for kind in _OF_THE_ATTACKER for name in who.names}
        return who if any(blows & facts for facts in self._truth.of_beats) else None

    def _is_true(self, kind: str, who: Mention | None) -> bool:
        if who and who.one_of_many:
            kind = _LESSER.get(kind, kind)
        allowed = [self._truth.allows(kind, name) for name in (who.names if who else ("",))]
        return all(allowed) if who and who.together else any(allowed)

    def _misquotes(self, quoted: list[str], clauses: list[Part]) -> bool:
        """Whether a player's character is given words that the player did not say."""
        if all(f" {_bare(each)} " in self._declared or f" {_bare(each)} " in self._given for each in quoted):
            return False
        speaker, attributed = self._reader.topic, False
        for clause in clauses:
            if found := self._words.speaker.search(clause.text):
                mark = next(filter(None, found.groups()), None)
                speaker, attributed = self._reader.mentions[int(mark)] if mark else None, True
                break
        if speaker and any(self._words.has(_bare(each), "givingin") for each in quoted):
            return not self._is_true("yields", speaker)
        return not attributed if speaker is None else self._players.issuperset(speaker.names)


_BY_WEIGHT = {
    "over": ("over", "wins", "beaten", "escapes"),
    "dead": ("dead",),
    "escapes": ("escapes",),
    "beaten": ("beaten", "yields"),
}


def _bare(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+(?:'[^\W_]+)*|%", text.lower().replace("’", "'")))
