"""Looking up a game's rules, in our own words and with the campaign's numbers."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import field, fields, is_dataclass
from difflib import get_close_matches
from functools import cache, reduce
from itertools import groupby, pairwise
from math import log
from pathlib import Path
from typing import Any

from companion.content import folders
from companion.content.files import read_yaml
from companion.engine.display import Line
from companion.engine.errors import CompanionError, FileError
from companion.engine.text import listed
from companion.engine.values import Value

_SLOT = re.compile(r"\{(?P<path>[a-z_.]+)(?::(?P<form>faces))?\}")
_LIGHT = frozenset(
    "a about actually again all am an and any anyone are as at be been being but by can could did do does exactly "
    "explain for from get go happen happens has have he her him his how i if in into is it its just many may me mean "
    "means much my of on one or our please rule rules s she should so some someone tell than that the their them then "
    "there they this to us was we what when where which while who why will with work works would you your".split()
)
_MOST_WORDS = 40
_MUCH_LIKE = 0.6
_CLOSE_SECOND = 0.6
"""A topic that scores this share of the best is offered too."""


class Topic(Value):
    topic: str
    answer: str
    asks: tuple[str, ...] = ()
    """Ways in which people ask about it."""
    when: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """By house rule and then by its value: a sentence to add."""
    settings: tuple[str, ...] = ()
    """House rules that govern it, beyond those that `answer` and `when` use."""


class Rulebook(Value):
    topics: tuple[Topic, ...]
    synonyms: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """By the book's word: other words for it."""


def look_up(system_name: str, question: str, rules: Any) -> list[Line]:
    """The topic that best answers a question, with the house rules behind it. With no question, all the topics."""
    file = _file(system_name)
    index = _index(file, file.stat().st_mtime_ns)
    contents = Line(f"Topics: {'; '.join(topic.topic for topic in index.topics)}.", spoken="")
    if not question.strip():
        return [contents, Line("Say `rule` and a topic, or a question in your own words.")]
    if not (matches := index.matches(question)):
        return [Line("The rules here do not speak of that, so it is the table's call."), contents]
    best, *others = matches
    try:
        lines = _answer(best, rules)
    except AttributeError as error:
        raise FileError(file, f"{best.topic}: there is no house rule called {error.name}.") from None
    return lines + [Line(f"See also: {listed(each.topic for each in others)}.", spoken="")] * bool(others)


def is_asked_of(system_name: str, question: str) -> bool:
    """Whether it is much like one of the questions that the book answers."""
    file = _file(system_name)
    return _index(file, file.stat().st_mtime_ns).nearest(question) >= _MUCH_LIKE


def _file(system_name: str) -> Path:
    if not (files := folders.layers("rules", system_name, "rulebook.yaml")):
        raise CompanionError(f"There is no rulebook for {system_name}.")
    return files[-1]


def _answer(topic: Topic, rules: Any) -> list[Line]:
    added = (
        sentence
        for name, by_value in topic.when.items()
        for value, sentence in by_value.items()
        if value.lower() == _typed(_setting(rules, name)).lower()
    )
    text = " ".join((topic.answer.strip(), *added))
    governing = dict.fromkeys((*topic.when, *topic.settings, *(slot["path"] for slot in _SLOT.finditer(text))))
    text = _SLOT.sub(lambda slot: _in_words(_setting(rules, slot["path"]), slot["form"]), text)
    settings = "; ".join(f"{name} = {_typed(_setting(rules, name))}" for name in governing)
    note = Line(f"House rule{'s' * (len(governing) > 1)}: {settings}.", spoken="")
    return [Line(f"{topic.topic}: {text}")] + [note] * bool(governing)


def _setting(rules: Any, path: str) -> Any:
    return reduce(getattr, path.split("."), rules)


def _typed(value: Any) -> str:
    """A value as it is written in a file."""
    if is_dataclass(value):
        return "{" + ", ".join(f"{each.name}: {_typed(getattr(value, each.name))}" for each in fields(value)) + "}"
    if isinstance(value, tuple):
        return f"[{', '.join(map(_typed, value))}]"
    return str(value).lower() if isinstance(value, bool) else str(value)


def _in_words(value: Any, form: str | None) -> str:
    if form != "faces":
        return listed(value) if isinstance(value, tuple) else _typed(value)
    runs = [(result, [face for face, _ in run]) for result, run in groupby(enumerate(value, 1), lambda each: each[1])]
    return listed(f"{result} on {faces[0]}" + f"-{faces[-1]}" * (len(faces) > 1) for result, faces in runs)


class _Index:
    """Scores topics by the rarer words, and pairs of words, that they share with a question."""

    def __init__(self, book: Rulebook) -> None:
        self.topics = book.topics
        self._synonyms = {_stem(other): _stem(word) for word, others in book.synonyms.items() for other in others}
        self._asked = [[set(self._stems(text)) for text in (each.topic, *each.asks)] for each in book.topics]
        self._weights = [self._weigh(topic) for topic in book.topics]
        spread = Counter(term for weights in self._weights for term in weights)
        self._rarity = {term: log(1 + len(book.topics) / count) for term, count in spread.items()}

    def nearest(self, question: str) -> float:
        stems = self._stems(question)
        return max((_likeness(stems, asked) for asked in self._asked), default=0)

    def matches(self, question: str) -> list[Topic]:
        """An exclamation before the question is no part of it."""
        question = re.sub(r"^[^?]*[.!] (?=[^.!]+\?)", "", question) if self.nearest(question) < _MUCH_LIKE else question
        stems = [self._known(stem) for stem in self._stems(question)[:_MOST_WORDS]]
        terms = set(_with_pairs(stems))
        scores = [
            sum(weights[term] * self._rarity[term] for term in terms & weights.keys()) * (1 + _likeness(stems, asked))
            for weights, asked in zip(self._weights, self._asked, strict=True)
        ]
        # A word that only turns up in passing in an answer is no sign that the question is about it.
        ranked = sorted(
            (at for at, asked in enumerate(self._asked) if _likeness(stems, asked)), key=lambda at: -scores[at]
        )
        return [self.topics[at] for at in ranked[:3] if scores[at] >= _CLOSE_SECOND * scores[ranked[0]]]

    def _stems(self, text: str) -> list[str]:
        words = re.findall(r"[^\W_]+", text.casefold())
        return [self._synonyms.get(stem, stem) for word in words if word not in _LIGHT and (stem := _stem(word))]

    def _known(self, stem: str) -> str:
        if stem in self._rarity or len(stem) < 5:
            return stem
        close = get_close_matches(stem, (*self._rarity, *self._synonyms), n=1, cutoff=0.82)
        return self._synonyms.get(close[0], close[0]) if close else stem

    def _weigh(self, topic: Topic) -> dict[str, float]:
        weights = dict.fromkeys(self._stems(_SLOT.sub("", topic.answer)), 0.5)
        for weight, texts in ((2, topic.asks), (3, (topic.topic,))):
            weights |= {term: weight for text in texts for term in _with_pairs(self._stems(text))}
        return weights


@cache
def _index(file: Path, modified: int) -> _Index:
    return _Index(read_yaml(file).build(Rulebook))


def _likeness(stems: Iterable[str], asked: list[set[str]]) -> float:
    said = set(stems)
    return max(len(said & each) / (len(said | each) or 1) for each in asked)


def _with_pairs(stems: list[str]) -> list[str]:
    return stems + [" ".join(sorted(pair)) for pair in pairwise(stems)]


def _stem(word: str) -> str:
    stem = re.sub(r"(?<=...)(ing|ed|es|(?<!s)s)$", "", re.sub(r"ie[sd]$", "y", word) if len(word) > 4 else word)
    return re.sub(r"(?<=..)(.)\1$", r"\1", re.sub(r"(?<=...)e$", "", stem))
