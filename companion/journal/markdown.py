"""Markdown for Obsidian: properties, a heading for each chapter, and the mechanics folded away in callouts."""

import json
import re
from collections.abc import Iterator

from companion.engine.text import one_line
from companion.journal.chapters import cast_of, chapters
from companion.journal.history import History

# Markdown's own signs, and Obsidian's for tags, highlights, comments, maths and block ids.
_SIGNS = re.compile(
    r"[\\`*_\[\]<>#|~$^&]|(?<==)=|=(?==)|(?<=%)%|%(?=%)|^[-+=:]|(?<=^\d)[.)]|(?<=^\d\d)[.)]|(?<=^\d{4})[.)]"
)


def escaped(text: str) -> str:
    return _SIGNS.sub(lambda sign: f"\\{sign[0]}", one_line(text))


def front_matter(history: History, **more: object) -> Iterator[str]:
    """JSON's quoting is YAML's too."""
    properties = {
        "title": history.title,
        "ruleset": history.system.title,
        "pcs": [name for name, _ in cast_of(history)],
    }
    yield "---"
    yield from (f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in (properties | more).items())
    yield f"---\n\n# {escaped(history.title)}"


def lines(history: History, mechanics: bool) -> Iterator[str]:
    yield from front_matter(history, tags=["journal", history.system.name])
    if cast := cast_of(history):
        yield ""
        yield from (f"- **{escaped(name)}**{f': {escaped(look)}' * bool(look)}" for name, look in cast)
    for heading, entries in chapters(history, mechanics):
        yield f"\n## {escaped(heading)}"
        for entry in entries:
            if entry.rulings:
                yield f"\n> [!example]- {escaped(entry.turn.understood or 'The rules')}"
                yield from (f"> - {escaped(str(line))}" for line in entry.rulings)
            yield from (f"\n*{escaped(aside)}*" for aside in entry.asides)
            if entry.prose:
                yield f"\n{escaped(entry.prose)}"
