"""The words and phrasings of a game: rules/phrasings.yaml, rules/GAME/phrasings.yaml, and the user's own of each."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import field
from functools import lru_cache
from pathlib import Path
from typing import Any

from companion.content import files, folders
from companion.engine.codec import type_name
from companion.engine.errors import nearest
from companion.engine.values import Value
from companion.language.patterns import Pattern, Slot, parse
from companion.language.tokens import Token, tokens_of, words_of
from companion.world.catalogue import SAYABLE

Senses = Mapping[str, Any]
"""What a word can be, by class: `blast` is {"verb": "blast"}."""
Several = str | tuple[str, ...]

_CHECKED = ("verb", "skill", "kind", "pool", "effort", "thing", "gear", "power")
"""The classes whose words are recognised through a slip of the pen."""
_FORMERLY = {type_name(kind): kind.formerly for kind in SAYABLE}


class OwnPhrasings(Value):
    """A user's file. What it has is added to what is bundled."""

    nicknames: Mapping[str, Several] = field(default_factory=dict)
    shortcuts: Mapping[str, str] = field(default_factory=dict)
    words: Mapping[str, Mapping[str, Several]] = field(default_factory=dict)
    commands: Mapping[str, Several] = field(default_factory=dict)


class Glossary:
    """Phrases and their senses, looked up as they are spelled or in any tense."""

    def __init__(self) -> None:
        self._exact: dict[tuple[str, ...], dict[str, Any]] = {}
        self._inflected: dict[tuple[str, ...], dict[str, Any]] = {}
        self._longest: dict[str, int] = {}
        self.checked: dict[str, str] = {}
        """The single words to check spelling against, with their stems."""

    def add(self, phrase: str, kind: str, value: str, inflected: bool) -> None:
        if not (tokens := tokens_of(phrase)):
            return
        key = tuple(token.stem if inflected else token.text for token in tokens)
        (self._inflected if inflected else self._exact).setdefault(key, {}).setdefault(kind, value)
        self._longest[key[0]] = max(len(key), self._longest.get(key[0], 0))
        if kind in _CHECKED:
            self.checked |= {token.text: token.stem for token in tokens if len(token.text) > 3}

    def at(self, tokens: Sequence[Token], at: int) -> Iterator[tuple[int, Senses]]:
        """Where each phrase that starts at a token ends, longest first."""
        longest = max(self._longest.get(tokens[at].text, 0), self._longest.get(tokens[at].stem, 0))
        for end in range(min(len(tokens), at + longest), at, -1):
            span = tokens[at:end]
            exact = self._exact.get(tuple(token.text for token in span), {})
            inflected = {} if "pronoun" in exact else self._inflected.get(tuple(token.stem for token in span), {})
            if exact or inflected:
                yield end, inflected | exact


class Lexicon:
    def __init__(self, game: str) -> None:
        shared, own = (
            files.read_bundled(folders.bundled("rules", *where, "phrasings.yaml")) for where in ((), (game,))
        )
        self.game = game
        self.glossary = Glossary()
        self.words: dict[str, dict[str, list[str]]] = {"deed": {}}
        self.patterns: list[tuple[str, Pattern]] = []
        self.nicknames: dict[str, list[str]] = {}
        self.shortcuts: dict[tuple[str, ...], str] = {}
        self.common = frozenset(shared["common"].split())
        """Everyday words, which are never taken for a misheard name or a misspelt command."""
        self.examples: dict[str, list[str]] = shared["examples"] | own["examples"]
        self.only_in_slots = frozenset(_several((shared["only_in_slots"], own["only_in_slots"])))
        self.heard_for_four = _several((shared["heard_for_four"], own.get("heard_for_four", "")))
        self.never: list[tuple[str, ...]] = [words_of(each) for each in _several(shared["never"])]
        self.manners = {skill: _several(manners) for skill, manners in own["manners"].items()}
        """The manners of doing a deed that each skill covers."""
        self.untrained = _several(own.get("untrained", ""))
        self._parts: dict[str, str] = shared["parts"] | own["parts"]
        self._slots: dict[str, str] = shared["slots"] | own["slots"]
        for data in (own, shared):
            self._add_words(data["words"], inflected=data is own)
            self.patterns += [
                (name, self._parse(text)) for name, texts in data["commands"].items() for text in _all(texts)
            ]
        for file in _own_files(game):
            self._add_own(files.read_yaml(file))
        self.spellings = {word: stem for _, pattern in self.patterns for word, stem in pattern.words if len(word) > 3}

    def _parse(self, text: str) -> Pattern:
        return parse(text, self._parts, self._slots)

    def _add_words(self, words: Mapping[str, Mapping[str, Several]], inflected: bool) -> None:
        for kind, values in words.items():
            for value, phrases in values.items():
                for phrase in _several(phrases):
                    self.glossary.add(phrase, kind, value, inflected)
                    self.words.setdefault(kind, {}).setdefault(value, []).append(phrase)

    def _add_own(self, document: files.Document) -> None:
        own = document.build(OwnPhrasings)
        for kind, values in own.words.items():
            if kind not in self.words:
                raise document.fault(
                    ("words", kind), f"There is no class of words called {kind}.{nearest(kind, self.words)}"
                )
            for value in values if kind not in ("skill", "deed") else ():
                if value not in self.words[kind]:
                    raise document.fault(
                        ("words", kind, value), f"There is no {kind} called {value}.{nearest(value, self.words[kind])}"
                    )
        self._add_words(own.words, inflected=True)
        for name, nicknames in own.nicknames.items():
            self.nicknames.setdefault(name.casefold(), []).extend(_several(nicknames))
        self.shortcuts |= {words_of(said): meant for said, meant in own.shortcuts.items()}
        for name, texts in own.commands.items():
            fields = {part.field for known, pattern in self.patterns if known == name for part in pattern.fields}
            if name not in (known := dict(self.patterns)):
                raise document.fault(("commands", name), f"There is no command called {name}.{nearest(name, known)}")
            for text in _all(texts):
                try:
                    pattern = self._parse(text)
                except ValueError as error:
                    raise document.fault(("commands", name), f"The phrasing `{text}` {error}.") from None
                for part in pattern.fields:
                    if part.field not in (*fields, *_FORMERLY.get(name, ())) and not (
                        isinstance(part, Slot) and part.field == "_"
                    ):
                        raise document.fault(
                            ("commands", name), f"{name} has no {part.field}.{nearest(part.field, fields)}"
                        )
                self.patterns.append((name, pattern))


def lexicon_for(game: str) -> Lexicon:
    return _lexicon(game, tuple((file, file.stat().st_mtime_ns) for file in _own_files(game)))


@lru_cache(maxsize=8)
def _lexicon(game: str, own: tuple[tuple[Path, int], ...]) -> Lexicon:
    """`own` is only part of the cache's key, so that an edit counts from the next line."""
    return Lexicon(game)


def _own_files(game: str) -> list[Path]:
    rules = folders.home() / "rules"
    return [file for file in (rules / "phrasings.yaml", rules / game / "phrasings.yaml") if file.is_file()]


def _all(texts: Several | list[str]) -> Iterable[str]:
    return (texts,) if isinstance(texts, str) else texts


def _several(phrases: Several) -> list[str]:
    return [phrase.strip() for each in _all(phrases) for phrase in each.split(",") if phrase.strip()]
