"""A note's front matter, as fields like those in its body."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from companion.content.files import yaml_data
from companion.content.files.tidying import tidy_yaml
from companion.content.vault.body import Passage
from companion.engine.errors import FileError

_OPENING = re.compile(r"\s*^---+[^\S\n]*\n", re.MULTILINE)
_CLOSING = re.compile(r"^(?:---+|\.\.\.)[^\S\n]*$", re.MULTILINE)
# YAML would take these for a list in a list, and for a comment.
_BARE_LINK = re.compile(r"^([\w -]{1,80}: +| *- +)(\[\[[^\[\]\n]*\]\].*|\[[^\[\]\n]*\]\(.*)$", re.MULTILINE)
_TAG_LINES = re.compile(r"^tags?:.*(?:\n *- .*)*", re.MULTILINE | re.IGNORECASE)


def read_properties(text: str, file: Path) -> tuple[list[Passage], int]:
    """The fields, and where the body starts in the text."""
    if not (opening := _OPENING.match(text)):
        return [], 0
    above = opening[0].count("\n")
    if not (closing := _CLOSING.search(text, opening.end())):
        raise FileError(file, "The properties that start here need a line of `---` after them.", above)
    written = tidy_yaml("\n" * above + text[opening.end() : closing.start()])
    written = _TAG_LINES.sub(lambda tags: re.sub(r"#(?=\w)", "", tags[0]), _BARE_LINK.sub(_quoted, written))
    data = yaml_data.parse(written, file) or {}
    if not isinstance(data, Mapping):
        raise FileError(file, "Properties are keys with values, as in `type: person`.", above + 1)
    lines = {line.partition(":")[0].strip("\"' "): at for at, line in reversed(list(enumerate(written.split("\n"), 1)))}
    fields = [
        Passage(text, lines.get(key, above), "field", key=path)
        for key, value in data.items()
        for path, text in _flat(key, value)
    ]
    return fields, closing.end()


def _quoted(found: re.Match[str]) -> str:
    return found[1] + "'" + found[2].strip().replace("'", "''") + "'"


def _flat(key: str, value: Any) -> Iterator[tuple[str, str]]:
    if isinstance(value, Mapping):
        for inner, each in value.items():
            yield from _flat(f"{key} {inner}", each)
    elif isinstance(value, list):
        for each in value:
            yield from _flat(key, each)
    elif value is not None:
        yield key, str(value)
