"""One HTML file, with no scripts and nothing to fetch."""

from collections.abc import Iterator
from pathlib import Path

from jinja2 import Environment

from companion.journal.appendix import Appendix, epitaph
from companion.journal.chapters import cast_of, parts
from companion.journal.history import History


def lines(history: History, mechanics: bool) -> Iterator[str]:
    environment = Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True)
    template = environment.from_string(Path(__file__).with_suffix(".html").read_text(encoding="utf-8"))
    story = {"parts": parts(history, mechanics), "appendix": Appendix(history)}
    pending = ""
    for piece in template.generate(history=history, cast=cast_of(history), epitaph=epitaph, set=set, **story):
        *whole, pending = (pending + str(piece)).split("\n")
        yield from whole
    yield pending
