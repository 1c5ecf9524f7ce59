"""What the narrator knows about single words, from prompts/words.yaml."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from companion.content import files, folders
from companion.engine.values import Pronouns, Value


class _File(Value):
    classes: Mapping[str, str]
    approaches: Mapping[str, str]
    tools: Mapping[str, str]
    doings: Mapping[str, str]
    suits: Mapping[str, str]


class WordLists:
    def __init__(self, file: _File) -> None:
        self._classes = {name: frozenset(words.split()) for name, words in file.classes.items()}
        self.approaches = {word: name for name, words in file.approaches.items() for word in words.split()}
        """How each skill goes about things: `dueling` is `blade`."""
        self.tools = {word: name for name, words in file.tools.items() for word in words.split()}
        """What sort of thing each weapon is: `axe` is `heavy`."""
        self.doings = {word: name for name, words in file.doings.items() for word in words.split()}
        """What sort of deed each verb is: `tiptoe` is `sneaking`."""
        self.suits = {name: tuple(words.split()) for name, words in file.suits.items()}
        """The approaches that go with a sort of deed, unless any will do."""

    def has(self, word: str, *classes: str) -> bool:
        return any(word.lower() in self._classes[name] for name in classes)

    def is_grammar(self, word: str) -> bool:
        return self.has(word, "determiners", "prepositions", "joins", "objects", "openers", "auxiliaries", "small")

    def pronouns_for(self, words: Iterable[str]) -> Pronouns:
        """By words such as "widow" and "sir"."""
        sexed = (word for word in words if self.has(word, "women", "men"))
        return next(("she" if self.has(word, "women") else "he" for word in sexed), "they")


def word_lists() -> WordLists:
    return _word_lists(folders.own("prompts"))


@cache
def _word_lists(prompts: Path | None) -> WordLists:
    bundled, *own = folders.layers("prompts", "words.yaml")
    data = files.read_bundled(bundled)
    for path in own:
        document = files.read_yaml(path)
        added = document.build(_File, files.merged({section: {} for section in data}, document.data))
        for section, lists in vars(added).items():
            known = data[section]
            data = {**data, section: known | {name: f"{known.get(name, '')} {more}" for name, more in lists.items()}}
    return WordLists(_File(**data))
