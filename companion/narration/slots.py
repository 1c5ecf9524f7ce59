"""Filling the slots of templates and cues, with names or pronouns as a listener would expect."""

import re
from collections.abc import Iterator, Mapping
from copy import copy
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

from companion.narration import grammar
from companion.narration.grammar import Person

SLOT = re.compile(
    r"\{(?:(?P<role>[A-Za-z]+)(?:(?P<owns>['’]s)|\.(?P<case>they|them|their|theirs|themself|themselves|name))?"
    r"(?::(?P<verb>[a-z']+)(?P<rest> [a-z ]+)?)?|\+(?P<also>[a-z']+))\}"
)
_CHOICE = re.compile(r"\[([^\[\]|]*(?:\|[^\[\]|]*)+)\]")
_SUBJECT = re.compile(
    r"(?:^|(?<=[.;:,!?] )|(?<=\b(?:and|but) )|(?<=\bas )|(?<=\b(?:when|that) )|(?<=\b(?:until|while) ))"
    r"\{(?P<role>[A-Za-z]+)\} (?P<verb>[a-z]+s)\b(?P<rest>(?:(?!,? and (?:\{|an? |the |it |he |she ))[^.;:!?])*)"
)
_AND_VERB = re.compile(r"((?:\band|\bthen|,) )([a-z]+s)\b")
_MOST_VARIANTS = 64


@dataclass(frozen=True)
class Noun:
    """Someone or something that can fill a slot."""

    name: str
    person: Person = "it"
    plural: bool = False
    thing: bool = False
    """It is always named, and never stands in the way of a pronoun."""
    short: str = ""
    """What they are called once they have been named: Dray, for Captain Dray."""


@dataclass(frozen=True)
class Template:
    text: str
    roles: frozenset[str]
    mark: str
    """Its longest stretch of fixed words, by which it is known again in earlier prose."""
    words: frozenset[str]
    """The stems of its weightier words, so that neighbouring sentences do not echo."""

    def variants(self) -> Iterator[str]:
        """Each way of settling its `[this|that]` choices."""
        parts = [part.split("|") if at % 2 else [part] for at, part in enumerate(_CHOICE.split(self.text))]
        for _, chosen in zip(range(_MOST_VARIANTS), product(*parts), strict=False):
            yield "".join(chosen)


@lru_cache(maxsize=4096)
def template(text: str) -> Template:
    slots = list(SLOT.finditer(text))
    fixed = SLOT.sub("\0", _CHOICE.sub("\0", text)).lower()
    verbs = [verb for slot in slots if (verb := slot["verb"] or slot["also"])]
    words = (word[:5] for word in (*re.findall(r"[a-z]{4,}", fixed), *verbs) if len(word) > 3 and word not in _LIGHT)
    roles = frozenset(slot["role"].lower() for slot in slots if slot["role"])
    return Template(text, roles, max(fixed.split("\0"), key=len).rstrip(".!?"), frozenset(words))


_LIGHT = {"that", "with", "from", "into", "have", "than", "then", "there", "what", "when", "were", "this", "does"}


def agreed(cue: str, nouns: Mapping[str, Noun]) -> str:
    """An author writes "{target} staggers, and falls", and it may be told of "you" or of a crowd."""

    def mended(found: re.Match[str]) -> str:
        noun, verb = nouns.get(found["role"].lower()), grammar.plain_form(found["verb"])
        if not (noun and verb) or noun.thing:
            return found[0]
        if not (noun.plural or noun.person == "you"):  # as a subject it may then be a pronoun
            return f"{{{found['role']}:{verb}}}{found['rest']}" if noun.person != "they" else found[0]
        rest = _AND_VERB.sub(lambda it: f"{it[1]}{grammar.stem_of(it[2]) or it[2]}", found["rest"])
        return f"{{{found['role']}:{verb}}}{rest}"

    return _SUBJECT.sub(mended, cue)


class Mentions:
    """Who has been spoken of so far in a passage, which decides where a pronoun is clear."""

    def __init__(self, lately: str = "") -> None:
        """Whoever is named in the prose of `lately` needs no full name."""
        self._lately = lately
        self._last: dict[Person, Noun] = {}
        """The last one mentioned with each pronoun."""
        self._rivalled: frozenset[Person] = frozenset()
        """Pronouns that could by now mean more than one."""
        self._unnamed: dict[Noun, int] = {}
        """How many sentences ago each was last named."""
        self._subject: Noun | None = None
        self._plural_verb = False

    def fork(self) -> "Mentions":
        """A copy to try a sentence on."""
        twin = copy(self)
        twin._last, twin._unnamed = dict(self._last), dict(self._unnamed)
        return twin

    def full_stop(self) -> None:
        self._unnamed = {noun: since + 1 for noun, since in self._unnamed.items()}

    def fill(self, text: str, nouns: Mapping[str, Noun], *, as_written: bool = False) -> str:
        """What fills a slot is never read as a template. `as_written` keeps an author's own pronouns."""

        def filled(slot: re.Match[str]) -> str:
            if slot["also"]:
                return grammar.agreeing(slot["also"], self._plural_verb)
            noun = nouns.get(slot["role"].lower())
            if noun is None:
                return slot[0]
            case = (slot["case"] or "").replace("themselves", "themself")
            words = self._refer(noun, case, bool(slot["owns"]), bool(slot["verb"]), as_written)
            if slot["verb"] or case == "they":
                self._subject = noun
                self._plural_verb = words in ("you", "they") or (words in (noun.name, noun.short) and noun.plural)
            if slot["verb"]:
                words += f" {grammar.agreeing(slot['verb'], self._plural_verb)}{slot['rest'] or ''}"
            opens = re.search(r"[.!?]\s+“?$|^[^“]*“$", text[: slot.start()])
            return words[:1].upper() + words[1:] if opens else words

        return SLOT.sub(filled, text)

    def _refer(self, noun: Noun, case: str, owns: bool, subject: bool, as_written: bool) -> str:
        wanted = case if case in grammar.CASES else "their" if owns else "they" if subject else "them"
        if case in grammar.CASES:
            pronoun = noun.thing or case == "themself" or self._may_keep(noun, case, as_written)
        else:
            pronoun = not (noun.thing or case) and (owns or subject or not as_written) and self._is_plain(noun, wanted)
        if not noun.thing:
            if self._last.get(noun.person, noun) != noun:
                self._rivalled |= {noun.person}
            self._last[noun.person] = noun
        if pronoun or noun.person == "you":
            return grammar.pronoun(noun.person, wanted)
        name = ((noun in self._unnamed or noun.name.lower() in self._lately) and noun.short) or noun.name
        self._unnamed[noun] = 0
        return grammar.possessive(name, noun.plural) if wanted in ("their", "theirs") else name

    def _may_keep(self, noun: Noun, case: str, as_written: bool) -> bool:
        """Whether a pronoun that the template asks for would be understood."""
        if noun not in self._unnamed:
            return False
        if as_written or (case in ("their", "theirs") and noun == self._subject):
            return True
        return self._last[noun.person] == noun

    def _is_plain(self, noun: Noun, case: str) -> bool:
        """Whether a pronoun would do better than the name that the template asks for."""
        since = self._unnamed.get(noun)
        going_on = noun == self._subject and case == "they"
        if since is None or since > 1 + (going_on or noun.plural) or self._last[noun.person] != noun:
            return False
        if noun.person in self._rivalled:
            return going_on or (since == 0 and noun == self._subject and case != "them")
        if noun.person in ("he", "she") or noun.plural:
            return True
        # "It" could be any blow or door in the sentence, unless it goes on from the last subject.
        return case == "their" or (going_on and (since == 0 if noun.person == "they" else since > 0))
