"""Prose as clauses in which every name and pronoun has become a mark for whom it means.

"Mara swings, and her axe misses" becomes `@0 swings` and `@1's axe misses`. A subject that is only implied is written
in, with `&` for `@`.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from companion.engine.beats import Actor
from companion.narration.llm.aliases import Mention, aliases
from companion.narration.llm.vocabulary import vocabulary

_WORD = re.compile(r"@\d+(?:'s)?|[^\W_]+(?:['-][^\W_]+)*|[,;:()—–…]|(?<= )-(?= )")
_PRONOUNS = {
    word: (person, case)
    for person, forms in {
        "he": "he him his",
        "she": "she her her",
        "it": "it it its",
        "they": "they them their",
        "you": "you you your",
    }.items()
    for case, word in reversed(list(zip(("subject", "object", "owner"), forms.split(), strict=True)))
}
_ARTICLES = frozenset({"the", "a", "an"})
_CONTRACTIONS = {
    r"\bcan(?:not|'t)\b": "can not",
    r"\bwon't\b": "will not",
    r"n't\b": " not",
    r"'re\b": " are",
    r"'ve\b": " have",
    r"'ll\b": " will",
    r"(?i)\b(he|she|it|that|there)'s\b": r"\1 is",
}


@dataclass(frozen=True)
class Part:
    text: str
    supposed: bool
    """It follows the likes of "as if", and so claims nothing."""


class Reader:
    """Reads the sentences of one passage in order, since a pronoun leans on those before."""

    def __init__(self, cast: list[Actor], you: str | None) -> None:
        self.mentions: list[Mention] = []
        self.subjects: list[Mention] = []
        """The people who have been the subject of a clause."""
        self._cast, self._you = cast, you
        self._words = vocabulary()
        self._names = aliases(cast)
        self._things: set[str] = set()
        """Which of "it" and "they" would now mean a thing, since one was named after any person who fits."""

    @property
    def topic(self) -> Mention | None:
        return self.subjects[-1] if self.subjects else None

    def marked(self, text: str) -> str:
        """The text in lower case, with a mark for each name."""
        text = text.replace("’", "'").replace("@", " ").replace("&", " and ")
        for contraction, full in _CONTRACTIONS.items():
            text = re.sub(contraction, full, text)
        for pattern, mention in self._names:
            if pattern.search(text):
                text = re.sub(r"(@\d+)'(?!\w)", r"\1's", pattern.sub(self._mark(mention), text))
        return text.lower()

    def clauses(self, sentence: str) -> list[Part]:
        clauses: list[Part] = []
        subject, waiting, supposed = "", "", False
        for joint, words in self._pieces(_WORD.findall(self.marked(sentence))):
            supposed = self._words.has(" ".join(filter(str.isalpha, joint)), "supposing") or (
                supposed and joint == ["and"]
            )
            if "who" in joint and clauses and (last := re.findall(r"@\d+(?!\S)", clauses[-1].text)):
                subject = last[-1]
            words = self._resolved(words)
            core = self._without_lead(words)
            lead = words[: len(words) - len(core)]
            core = self._as_one(core)
            own = self._subject(core, first=not clauses)
            if waiting and own is None and not core[0].endswith("ing"):
                subject, waiting = waiting, ""  # "Mara, her axe raised, charges"
            implied = "" if core[0].startswith("@") or self._words.has(core[0], "determiner") else subject
            implied = "" if core[0] in _PRONOUNS else implied
            clauses.append(
                Part(" ".join([*lead, implied.replace("@", "&"), *core]).replace("  ", " ").strip(), supposed)
            )
            subject = subject if own is None else own
            if len(core) == 1 and own and len(clauses) == 1:
                waiting = own
            if own and re.fullmatch(r"@\d+", own):
                self.subjects.append(self.mentions[int(own[1:])])
            elif own and own not in _PRONOUNS and not re.search(r"@\d+(?!\S)", " ".join(core)):
                self._things.add("they" if own.endswith("s") else "it")
        return clauses

    def _mark(self, mention: Mention) -> str:
        self.mentions.append(mention)
        return f"@{len(self.mentions) - 1}"

    def _as_one(self, words: list[str]) -> list[str]:
        """What is said of "Mara and Oren" must be true of both."""
        if not (pair := re.fullmatch(r"@(\d+) and @(\d+)", " ".join(words[:3]))):
            return words
        names = tuple(name for mark in pair.groups() for name in self.mentions[int(mark)].names)
        return [self._mark(Mention(names, together=True)), *words[3:]]

    def _pieces(self, words: list[str]) -> Iterator[tuple[list[str], list[str]]]:
        """Each clause, with the commas and conjunctions that led to it."""
        joint: list[str] = []
        piece: list[str] = []
        for word, following in zip(words, [*words[1:], ""], strict=False):
            paired = word == "and" and len(piece) == 1 and piece[0].startswith("@") and following.startswith("@")
            joins = self._words.has(word, "joint") and (word != "only" or following == "to")
            if (word[0].isalnum() and not joins) or word[0] == "@" or paired:
                piece.append(word)
                continue
            if piece:
                yield joint, piece
                joint, piece = [], []
            joint.append(word)
        if piece:
            yield joint, piece

    def _resolved(self, words: list[str]) -> list[str]:
        resolved: list[str] = []
        for word, before, after in zip(words, ["", *words], [*words[1:], ""], strict=False):
            if word == "it" and not before and self._is_a_blow(after):
                resolved.append("the")
                word = "blow"
            elif word in _PRONOUNS:
                person, case = _PRONOUNS[word]
                if word == "her" and after and not self._words.has(after, "afterobject"):
                    case = "owner"
                elif word in ("it", "you") and before:
                    case = "object"
                if names := self._meant(person, case, words):
                    word = self._mark(Mention(names)) + ("'s" if case == "owner" else "")
            elif word in _ARTICLES and not self._words.has(before, "preposition"):
                self._things.add("it")
            if word.startswith("@"):
                self._things -= {_person(actor) for actor in self._cast if actor.name in self._named_by(word)}
            resolved.append(word)
        return resolved

    def _is_a_blow(self, verb: str) -> bool:
        """In "Oren fires, and it misses", "it" is not the monster."""
        fits = self.topic and any(_person(each) == "it" for each in self._cast if each.name in self.topic.names)
        return self._words.has(verb, "ofablow") and not fits

    def _meant(self, person: str, case: str, clause: list[str]) -> tuple[str, ...]:
        if person == "you":
            return (self._you,) if self._you else tuple(actor.name for actor in self._cast if actor.player)
        named = {name for mention in self.mentions for name in mention.names}
        # In "the axe kills it", the thing that was last named is not the one that is meant.
        other = case == "object" and clause[0] in _ARTICLES and _ARTICLES.isdisjoint(clause[1:])
        if person in self._things and not other:
            return ()
        fitting = [each.name for each in self._cast if person == _person(each)]
        fitting = [name for name in fitting if name != self._you]
        if person == "it" and clause[1:3] == ["is", "over"]:
            return ()
        if person in ("it", "they") and not named.intersection(fitting):
            return tuple(sorted(named)) if person == "they" and len(named) > 1 else tuple(fitting)
        fitting = [name for name in fitting if name in named] or fitting
        topic = [name for name in fitting if self.topic and name in self.topic.names]
        if case == "object" and clause[0].startswith("@"):  # in "Varro cuts him", he is not Varro
            return tuple(name for name in fitting if name not in self._named_by(clause[0])) or tuple(fitting)
        return tuple(topic if case == "subject" and topic else fitting)

    def _named_by(self, mark: str) -> tuple[str, ...]:
        return self.mentions[int(mark[1:].removesuffix("'s"))].names

    def _without_lead(self, words: list[str]) -> list[str]:
        """The clause from its subject on: "at last @0 falls" gives "@0 falls"."""
        at = next((at for at, word in enumerate(words) if not self._words.has(word, "adverb")), len(words) - 1)
        if self._words.has(words[at], "preposition"):
            later = range(at + 2, len(words) - 1)
            subjects = (n for n in later if words[n][0] == "@" and not self._words.has(words[n - 1], "preposition"))
            at = next(subjects, at)
        return words[at:]

    def _subject(self, words: list[str], *, first: bool) -> str | None:
        """The words of the clause's own subject, or None if it carries on with the last one."""
        if re.fullmatch(r"@\d+", words[0]):
            return words[0]
        if words[0].startswith("@") or self._words.has(words[0], "determiner"):
            end = next((at for at, word in enumerate(words) if at > 1 and re.search(r"(?:[^s]s|ed)$", word)), 2)
            return " ".join(words[: min(end, 4)])
        if first or words[0] in _PRONOUNS:
            return words[0]
        second = words[1] if len(words) > 1 else "the"
        noun_and_verb = words[0].endswith("s") != second.endswith("s") and not words[0].endswith(("ing", "ed"))
        plain = not second.startswith("@") and not self._words.has(second, "afterobject")
        return words[0] if noun_and_verb and plain else None


def _person(actor: Actor) -> str:
    return "they" if actor.plural else actor.pronouns
