"""YAML and TOML files as documents."""

import re
from functools import partial
from pathlib import Path
from typing import Any

from companion.content.files.decoding import read_text
from companion.content.files.document import Document
from companion.content.files.faults import KeyPath, folded
from companion.content.files.tidying import tidy_toml, tidy_yaml
from companion.engine.errors import FileError
from companion.engine.limits import FILE_DEPTH

_TOML_CHARACTERS = 100_000  # tomllib is slow, and settings are short
_TOML_CAUSES = {
    "Invalid value": 'This value cannot be read. Text goes in quotes, as in style = "plain"; yes is true, no is false.',
    "Cannot overwrite": "This key is given twice. Keep one.",
    "Cannot declare": "This section is given twice. Put its keys together.",
    "Expected '='": "This line should be `key = value`, or a section such as `[play]`.",
    "Expected newline": "There is more after the value. Text goes in quotes, and a comment starts with #.",
    "Illegal character": "A quote opens here and is never closed.",
    "Unterminated": "A quote opens here and is never closed.",
    "Unescaped": "A backslash has a meaning between double quotes. Use single quotes.",
    "Invalid hex": "A backslash has a meaning between double quotes. Use single quotes.",
}


def read_yaml(path: Path | str, text: str | None = None) -> Document:
    """An empty file is a document with no keys. With `text`, the path only names it."""
    from companion.content.files import yaml_data

    text = tidy_yaml(read_text(path) if text is None else text)
    data = yaml_data.parse(text, path)
    return Document(path, {} if data is None else data, partial(yaml_data.line_of, text))


def read_bundled(path: Path) -> Any:
    """The data of one of our own YAML files, which needs no tidying."""
    from companion.content.files import yaml_data

    return yaml_data.parse(path.read_text(encoding="utf-8"), path)


def read_toml(path: Path | str) -> Document:
    import tomllib

    if len(text := read_text(path)) > _TOML_CHARACTERS:
        raise FileError(path, f"This is longer than the limit of {_TOML_CHARACTERS:,} characters for settings.")
    text = tidy_toml(text)
    try:
        if re.search(rf"^(?:[^.=#\n]*\.){{{FILE_DEPTH}}}", text, re.MULTILINE):
            raise RecursionError
        return Document(path, tomllib.loads(text), partial(_toml_line, text))
    except RecursionError:
        raise FileError(path, f"This is nested deeper than the limit of {FILE_DEPTH} levels.") from None
    except ValueError as error:
        problem, _, place = str(error).partition(" (at ")
        cause = next((plain for start, plain in _TOML_CAUSES.items() if problem.startswith(start)), f"{problem}.")
        line = re.match(r"line (\d+)", place)
        raise FileError(path, cause, int(line[1]) if line else text.rstrip().count("\n") + 1) from None


def _toml_line(text: str, path: KeyPath) -> int | None:
    wanted = [folded(step) for step in path]
    section: list[str] = []
    best, line = 0, None
    for number, written in enumerate(text.split("\n"), 1):
        if found := re.match(r"(\[*)([^=\]#]+)[=\]]", written.strip()):
            keys = [folded(key.strip(" \"'")) for key in found[2].split(".")]
            section, keys = (keys, keys) if found[1] else (section, section + keys)
            if keys[: len(wanted)] == wanted[: len(keys)] and (depth := min(len(keys), len(wanted))) > best:
                best, line = depth, number
    return line
