"""The words and patterns of prompts/claims.yaml, compiled."""

import re
from functools import cache

from companion.content import files, folders


class Vocabulary:
    def __init__(self) -> None:
        data = files.read_bundled(folders.bundled("prompts", "claims.yaml"))
        self._lists = {name: "|".join(words.split()).replace("_", " ") for name, words in data["words"].items()}
        self._lists |= data["phrases"]
        self._sources: dict[str, str] = {}
        self._classes: dict[str, re.Pattern[str]] = {}
        self.claims = [(kind, self._compiled(each)) for kind, lines in data["claims"].items() for each in _each(lines)]
        self.speaker = self._compiled("<speaker>")
        self.figures = [self._compiled(each) for each in _each(data["figures of speech"])]
        self.strays = {kind: [self._compiled(each) for each in _each(lines)] for kind, lines in data["strays"].items()}

    def any_of(self, name: str) -> str:
        if name not in self._sources:
            self._sources[name] = f"(?:{self._expanded(self._lists[name])})"
        return self._sources[name]

    def has(self, word: str, name: str) -> bool:
        if name not in self._classes:
            self._classes[name] = re.compile(self.any_of(name))
        return self._classes[name].fullmatch(word) is not None

    def _compiled(self, pattern: str) -> re.Pattern[str]:
        return re.compile(rf"(?<!\S)(?:{self._expanded(pattern)})(?!\S)")

    def _expanded(self, pattern: str) -> str:
        pattern = re.sub(r"([a-z]+)~", lambda verb: _forms(verb[1]), pattern)
        return re.sub(r"<([a-z]+)>", lambda name: self.any_of(name[1]), pattern)


@cache
def vocabulary() -> Vocabulary:
    return Vocabulary()


def _each(lines: str) -> list[str]:
    return [line for line in lines.splitlines() if line]


def _forms(verb: str) -> str:
    if verb.endswith("e"):
        return f"{verb[:-1]}(?:e[sd]?|e?ing)"
    if verb.endswith("y"):
        return f"{verb[:-1]}(?:ys?|ie[sd]|yed|ying)"
    return f"{verb}(?:e?s|{verb[-1]}?(?:ed|ing))?"
