"""Markdown for Obsidian: properties, a heading for each chapter, the mechanics folded away, and linked names."""

import json
import re
from collections.abc import Iterator

from companion.engine.text import one_line
from companion.journal.appendix import Appendix, epitaph
from companion.journal.chapters import Entry, cast_of, parts
from companion.journal.history import History

# Markdown's own signs, and Obsidian's for tags, highlights, comments, maths and block ids.
_SIGNS = re.compile(r"[\\`*_\[\]<>#|~$^&]|(?<==)=|=(?==)|(?<=%)%|%(?=%)|(?<=:):|^[-+=:]")


def escaped(text: str) -> str:
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", _SIGNS.sub(r"\\\g<0>", one_line(text)))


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
    appendix = Appendix(history)
    for title, scenes in parts(history, mechanics):
        yield from [f"\n## {escaped(title)}"] * bool(title)
        linked: set[str] = set()
        for heading, entries in scenes:
            yield f"\n{'###' if title else '##'} {escaped(heading)}"
            for entry in entries:
                yield from _entry(entry, _linked(entry.prose, appendix, linked))
    yield from ["\n## In memory\n"] * bool(history.fallen)
    yield from (f"- **{escaped(each.name)}**: {escaped(epitaph(each))}" for each in history.fallen)
    for heading, listings in appendix.sections.items():
        yield from [f"\n## {heading}\n"] * bool(listings)
        for each in listings:
            yield f"- **{escaped(each.name)}**{f': {escaped(each.text)}' * bool(each.text)} ^{each.anchor}"


def _entry(entry: Entry, prose: str) -> Iterator[str]:
    yield from [f"\n*{escaped(entry.words)}*"] * bool(entry.words)
    if entry.rulings:
        yield f"\n> [!example]- {escaped(entry.turn.understood or 'The rules')}"
        yield from (f"> - {escaped(str(line))}" for line in entry.rulings)
    yield from (f"\n*{escaped(aside)}*" for aside in entry.asides)
    yield from [f"\n{prose}"] * bool(prose)


def _linked(prose: str, appendix: Appendix, linked: set[str]) -> str:
    """Escaping leaves a name of plain words as it is."""
    pieces = appendix.pieces(escaped(prose), linked)
    return "".join(f"[[#^{listing.anchor}|{text}]]" if listing else text for text, listing in pieces)
