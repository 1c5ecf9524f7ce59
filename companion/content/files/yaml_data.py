"""YAML to plain data, built from the parser's events.

PyYAML's own composer recurses in C and crashes on deep nesting, and its constructor reads `No` as false and keeps the
last of two equal keys. Working from events avoids all three, and is quicker.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import yaml

from companion.content.files.faults import KeyPath, folded, shown
from companion.engine.errors import FileError
from companion.engine.limits import FILE_BYTES, FILE_DEPTH
from companion.engine.text import printable

MOST_VALUES = 300_000
"""In one file, with its aliases written out."""

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_WORDS = {
    **dict.fromkeys(("", "~", "null")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
}
_NUMBER = re.compile(r"[-+]?(?:0|[1-9][0-9]{0,17})(\.[0-9]{0,14}[1-9]|\.0)?")
_TAGS = {None, "!", *(f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "map", "seq"))}
_TOO_DEEP = f"This is nested deeper than the limit of {FILE_DEPTH} levels."
_QUOTE_IT = "Put the whole text in quotes."


@dataclass
class _Node:
    """A value, and what it would come to with its aliases written out."""

    value: Any
    values: int = 1
    characters: int = 0
    depth: int = 0


class _Builder:
    def __init__(self, text: str, source: object) -> None:
        self._events: Iterator[Any] = yaml.parse(text, _Loader)
        self._source = source
        self._anchors: dict[str, _Node] = {}
        self._values = self._characters = self._deepest = 0

    def document(self) -> Any:
        data = None
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                if (value := self._value(event, 0)) is not None and data is not None:
                    raise self._fault(event, "A second document starts here, after `---`. Keep one to a file.")
                data = data if value is None else value
        return data

    def _value(self, event: Any, depth: int, as_key: bool = False) -> Any:
        kind = type(event)
        if kind is yaml.AliasEvent:
            return self._alias(event, depth)
        if event.tag not in _TAGS:
            raise self._fault(event, f"Text cannot start with `!`, and tags are not read. {_QUOTE_IT}")
        values, characters, deepest = self._values, self._characters, self._deepest
        self._deepest = depth
        if kind is yaml.ScalarEvent:
            self._count(event, 1, len(event.value), depth)
            value = _scalar(event.value, plain=not (as_key or event.style or (event.tag or "").endswith("str")))
        else:
            self._count(event, 1, 0, depth + 1)
            value = self._mapping(depth + 1) if kind is yaml.MappingStartEvent else self._list(depth + 1)
        if event.anchor:
            grown = (self._values - values, self._characters - characters, self._deepest - depth)
            self._anchors[event.anchor] = _Node(value, *grown)
        self._deepest = max(deepest, self._deepest)
        return value

    def _alias(self, event: Any, depth: int) -> Any:
        if (node := self._anchors.get(event.anchor)) is None:
            cause = f"The alias *{event.anchor[:40]} refers to nothing complete above it. If it is text, quote it."
            raise self._fault(event, cause)
        self._count(event, node.values, node.characters, depth + node.depth)
        return node.value

    def _count(self, event: Any, values: int, characters: int, depth: int) -> None:
        self._values += values
        self._characters += characters
        self._deepest = max(self._deepest, depth)
        if depth > FILE_DEPTH:
            raise self._fault(event, _TOO_DEEP)
        if self._values > MOST_VALUES or self._characters > FILE_BYTES:
            limit = f"{MOST_VALUES:,} values" if self._values > MOST_VALUES else f"{FILE_BYTES // 2**20} MB"
            raise self._fault(event, f"With any aliases written out, this passes the limit of {limit}.")

    def _list(self, depth: int) -> list[Any]:
        items = []
        while type(event := next(self._events)) is not yaml.SequenceEndEvent:
            items.append(self._value(event, depth))
        return items

    def _mapping(self, depth: int) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        lines: dict[str, int] = {}
        while type(event := next(self._events)) is not yaml.MappingEndEvent:
            key = self._value(event, depth, as_key=True)
            if isinstance(key, dict | list):
                raise self._fault(event, "A key must be plain text. If this starts with a bracket, quote it.")
            key, value = str(key), self._value(next(self._events), depth)
            if key in lines:
                raise self._fault(event, f"{shown(key)} is given twice, here and on line {lines[key]}. Keep one.")
            lines[key] = event.start_mark.line + 1
            if key != "<<":
                mapping[key] = value
                continue
            for inherited in value if isinstance(value, list) else [value]:
                if not isinstance(inherited, dict):
                    raise self._fault(event, "`<<` takes an alias of keys with values, as in `<<: *base`.")
                mapping.update({name: each for name, each in inherited.items() if name not in mapping})
        return mapping

    def _fault(self, event: Any, cause: str) -> FileError:
        return FileError(self._source, cause, event.start_mark.line + 1)


def _scalar(text: str, plain: bool) -> Any:
    """Only what can be written back as it was typed is a number, so `007` and `1:30` stay text."""
    if plain and text in _WORDS:
        return _WORDS[text]
    if plain and (number := _NUMBER.fullmatch(text)):
        return float(text) if number[1] else int(text)
    return printable(text)


def parse(text: str, source: object) -> Any:
    try:
        return _Builder(text, source).document()
    except yaml.MarkedYAMLError as error:
        raise _syntax_fault(error, text, source) from None
    except yaml.reader.ReaderError as error:
        line = text.encode()[: error.position].count(b"\n") + 1
        raise FileError(source, "There is a control character here. Delete it, or retype the line.", line) from None


def _syntax_fault(error: yaml.MarkedYAMLError, text: str, source: object) -> FileError:
    problem, context = error.problem or "", error.context or ""
    began = error.context_mark.line if error.context_mark else 0
    number = error.problem_mark.line if error.problem_mark else began
    if "quoted scalar" in context or "flow" in context or "simple key" in context:
        number = began
    lines = text.split("\n", number + 1)
    number = min(number, len(lines) - 1)
    line = lines[number][:500].strip()
    above = lines[number - 1][:500].strip() if number else ""
    if "depth" in problem:
        cause = _TOO_DEEP
    elif "escape" in problem or "hexdecimal" in problem:
        cause = "A backslash has a meaning between double quotes. Use single quotes."
    elif ("anchor" in context or "alias" in context) and (name := re.search(r"[&*][\w-]+\.[\w.-]+", line)):
        cause = f"The name {name[0][:60]} cannot be read: an anchor's may have only letters, digits, - and _."
    elif "quoted scalar" in context:
        cause = "A quote opens here and is never closed."
    elif "flow" in context:
        cause = "A bracket opens here and is not closed, or a comma is missing. Text with brackets needs quotes."
    elif "simple key" in context:
        cause = "This line needs a colon and a space after its key, or a dash and a space before it."
    elif "mapping values" in problem and line.count(": ") + line.endswith(":") > 1:
        cause = f"There is a second colon on this line. {_QUOTE_IT}"
    elif "mapping values" in problem and above and ": " not in above and not above.endswith(":"):
        number, cause = number - 1, "This line needs a colon and a space after its key."
    elif odd := re.search(r"""(?:^|[:-] )(?:([{\["']).*[]}"'] *[^\s#:]|([@`%*&|>]).)""", line):
        cause = f"Text that starts with {odd[1] or odd[2]} is misread. {_QUOTE_IT}"
    else:
        cause = "This line does not line up with those above it. Check its indentation, colons and dashes."
    return FileError(source, cause, number + 1)


def line_of(text: str, path: KeyPath) -> int | None:
    """The line of a key or an item in text that parses, or else that of the nearest thing around it."""
    events: Iterator[Any] = yaml.parse(text, _Loader)
    event = next((each for each in events if isinstance(each, yaml.NodeEvent)), None)
    line = None
    for step in path:
        if not isinstance(event, yaml.CollectionStartEvent):
            break
        keyed = isinstance(event, yaml.MappingStartEvent)
        index = 0
        while not isinstance(first := next(events), yaml.CollectionEndEvent):
            event = next(events) if keyed else first
            if folded(getattr(first, "value", "")) == folded(step) if keyed else index == step:
                line = first.start_mark.line + 1
                break
            _skip(event, events)
            index += 1
        else:
            break
    return line


def _skip(event: Any, events: Iterator[Any]) -> None:
    depth = int(isinstance(event, yaml.CollectionStartEvent))
    while depth:
        event = next(events)
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
