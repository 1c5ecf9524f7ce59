"""The body of a note, as passages that each know how secret they are."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Literal

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from companion.content.vault.asides import GAP, MARK, parted
from companion.content.vault.inline import EMBED, TAG, plain
from companion.content.vault.secrecy import Secrecy, gives_away, is_marked, is_only_a_marker, under
from companion.engine.text import words_in

_CALLOUT = re.compile(r"\[!(?P<type>[^\]|]{1,80})(?P<style>[^\]]{0,80})\](?P<fold>[+-]?)(?P<title>.*)")
_OPEN_CALLOUTS = ("quote", "cite", "abstract", "summary", "tldr", "description", "infobox", "readaloud", "read aloud")
_FIELD = re.compile(
    r"[*_]{0,3}(?P<dataview>[^\W_][\w '’/-]{0,60}?)[*_]{0,3}::[*_]{0,3}"
    r"|(?:\*\*|__)(?P<bold>[^*_:]{1,60})(?::(?:\*\*|__)|(?:\*\*|__):)"
    r"|(?P<short>[^\W\d_]{1,30}(?: [^\W\d_]{1,30})?):(?= )"
)
_FIELD_WITHIN = re.compile(r"[\[(]([^\W_][\w -]{0,60})::((?:\[\[[^\[\]]{0,300}\]\]|[^\[\]()]){0,500})[\])]")
_LABEL = re.compile(r"(?:\*\*|__)[^*_.!?]{1,60}(?:\*\*|__):?|[^:]{1,80}:[*_]{0,2}")
_TASK = re.compile(r"^\[.\] ")
_BAR_IN_LINK = re.compile(r"(\[\[[^\[\]|\n]{0,300}?)\\?\|")


@dataclass(frozen=True)
class Passage:
    written: str = ""
    line: int = 0
    form: Literal["paragraph", "bullet", "field", "tags"] = "paragraph"
    secrecy: Secrecy = Secrecy.OPEN
    key: str = ""
    """A field's."""
    section: str = ""
    """The heading, label or callout that it is under."""

    def beneath(self, title: str, secrecy: Secrecy) -> "Passage":
        return replace(self, section=re.sub(r"^\W+", "", title) or self.section, secrecy=max(self.secrecy, secrecy))


@dataclass
class Body:
    title: str = ""
    passages: list[Passage] = field(default_factory=list)
    skipped: int = 0
    """Code blocks and embeds."""


def read_body(text: str, line: int, name: str) -> Body:
    """`line` is where the text starts in its file, and `name` is what its title would be like."""
    body, parts = Body(), parted(_BAR_IN_LINK.sub(r"\1\\|", text), line)
    _Reader(body, parts.lines, name).blocks(_tree(parts.text), Passage())
    for aside, start in parts.asides:
        lines = list(range(start, start + aside.count("\n") + 1))
        _Reader(body, lines, "").blocks(_tree(aside.lstrip(" ")), Passage(secrecy=Secrecy.SECRET))
    return body


class _Reader:
    def __init__(self, body: Body, lines: list[int], name: str) -> None:
        self._body, self._lines, self._name = body, lines, set(words_in(name)) - {"the", "of"}
        self._marked = False
        """Whether a comment has said that everything from here on is secret."""

    def blocks(self, parent: SyntaxTreeNode, around: Passage) -> None:
        sections, here = [(0, around)], around
        first = next((node for node in parent.children if node.type == "heading"), None)
        for node in parent.children:
            if node is first and self._is_title(node.children[0].content, int(node.tag[1])):
                self._body.title = self._body.title or plain(node.children[0].content)
                here = here if here.secrecy == Secrecy.SECRET else sections[0][1]
                sections = [(0, here)]
            elif node.type == "heading":
                depth = int(node.tag[1])
                sections = [each for each in sections if each[0] < depth]
                here = _headed(node.children[0].content, sections[-1][1])
                sections.append((depth, here))
            elif node.type == "paragraph":
                here = self._paragraph(node, here, sections[-1][1])
                if parent.type == "blockquote" and _CALLOUT.search(node.children[0].content):
                    sections = [(0, here)]  # a heading in a callout does not end it
            elif node.type == "table":
                self._table(node, here)
            elif node.type in ("fence", "code_block"):
                self._body.skipped += 1
            elif node.type == "hr":
                if any(each.form == "paragraph" for each in self._body.passages):
                    here = here.beneath("", Secrecy.UNSURE)
            elif node.type == "blockquote":
                self.blocks(node, here)
            else:
                for item in node.children:
                    self.blocks(item, replace(here, form="bullet"))

    def _is_title(self, written: str, depth: int) -> bool:
        """Whether a note's first heading only names it."""
        words = set(words_in(plain(written))) - {"the", "of"}
        if MARK in written or any(map(is_marked, (*TAG.findall(written), *(words - self._name)))):
            return False
        return words == self._name or (depth == 1 and bool(words & self._name or not words))

    def _paragraph(self, node: SyntaxTreeNode, here: Passage, section: Passage) -> Passage:
        """Returns what holds for the text after it, since a label such as **Secrets** works as a heading."""
        content, prose = node.children[0].content, list[Passage]()
        is_alone = "\n" not in content and not node.next_sibling
        for number, written in enumerate(content.split("\n"), _start(node)):
            self._body.skipped += len(EMBED.findall(written))
            written = written.replace(GAP, "").strip()
            self._marked = self._marked or written == MARK
            line = replace(here, written=written, line=self._lines[number])
            if callout := _CALLOUT.match(written):
                self._join(prose)
                here = section = _called_out(callout, here)
                if len(words_in(plain(callout["title"]))) > 2 or is_alone:
                    self._add(replace(here.beneath("", Secrecy.UNSURE), written=callout["title"], section=""))
            elif written and not prose and not TAG.sub("", written).strip(" ,") and here.form != "bullet":
                self._add(replace(line, form="tags"))
            elif prose and written.startswith(("#", "(")):
                prose.append(line)
            elif _is_label(written) or (content.isalpha() and node.next_sibling):
                self._join(prose)
                label = plain(written).strip(": ")
                here = (here if here.secrecy == Secrecy.SECRET else section).beneath(label, under(label))
                if len(words_in(label)) > 4 or is_alone:
                    self._add(line.beneath("", here.secrecy))
            elif found := _FIELD.match(written):
                self._join(prose)
                key = found[found.lastgroup or 0]
                prose.append(replace(line, written=written[found.end() :].strip(), form="field", key=key))
                if is_marked(key) and not found["dataview"]:
                    here = here.beneath("", Secrecy.SECRET)
            elif written:
                if prose and prose[0].key and "::" in content and not is_marked(prose[0].key):
                    self._join(prose)
                prose.append(line)
                if _is_secret(written):
                    here = here.beneath("", Secrecy.UNSURE)
        # What is nested in a bullet is open only under an open label.
        nests = here.form == "bullet" and bool(prose)
        self._join(prose)
        return here.beneath("", Secrecy.UNSURE) if nests else here

    def _join(self, lines: list[Passage]) -> None:
        if lines:
            self._add(replace(lines[0], written="\n".join(each.written for each in lines)))
            lines.clear()

    def _table(self, node: SyntaxTreeNode, here: Passage) -> None:
        head, *rows = _rows(node)
        if any(under(cell) == Secrecy.SECRET for cell in head[1]):
            here = here.beneath("", Secrecy.SECRET)
        for number, cells in rows:
            row = replace(here, line=self._lines[number])
            if len(cells) == 2 and (key := plain(cells[0]).strip(": ")):
                self._add(replace(row, written=cells[1], form="field", key=key))
            else:
                self._add(replace(row.beneath("", Secrecy.UNSURE), written="; ".join(filter(plain, cells))))

    def _add(self, passage: Passage) -> None:
        written = passage.written
        if self._marked or (passage.form != "tags" and passage.key.lower() != "tags" and _is_secret(written)):
            passage = passage.beneath("", Secrecy.SECRET)
        if _TASK.match(written) or written.startswith("|"):  # a task, or a table that is out of shape
            passage = passage.beneath("", Secrecy.UNSURE)
        for key, value in _FIELD_WITHIN.findall(written):
            self._body.passages.append(replace(passage, written=value.strip(), form="field", key=key))
        written = _FIELD_WITHIN.sub(_read_out, _TASK.sub("", written)).replace(MARK, "").strip()
        if passage.key or plain(written) or passage.form == "tags":
            self._body.passages.append(replace(passage, written=written))


def _headed(written: str, around: Passage) -> Passage:
    title = plain(written.replace(MARK, ""))
    is_tagged = MARK in written or any(map(is_marked, TAG.findall(written)))
    return around.beneath(title, Secrecy.SECRET if is_tagged else under(title))


def _read_out(found: re.Match[str]) -> str:
    """A field in round brackets is part of its sentence, unless it may be something for the GM."""
    return found[2] if found[0][0] == "(" and found[1].casefold() in ("location", "at") else ""


def _is_secret(written: str) -> bool:
    return MARK in written or any(map(is_marked, TAG.findall(written))) or gives_away(plain(written))


def _is_label(written: str) -> bool:
    if written.endswith("::") and not is_marked(written):
        return False
    return bool(_LABEL.fullmatch(written)) or is_only_a_marker(written)


def _called_out(callout: re.Match[str], around: Passage) -> Passage:
    kind, title = " ".join(words_in(callout["type"])), plain(callout["title"])
    if is_marked(callout[0]) or MARK in callout[0]:
        return around.beneath(title if len(words_in(title)) <= 2 else "", Secrecy.SECRET)
    is_open = under(title) == Secrecy.OPEN if title else kind in _OPEN_CALLOUTS
    return around.beneath(title or kind, Secrecy.OPEN if is_open and callout["fold"] != "-" else Secrecy.UNSURE)


def _rows(table: SyntaxTreeNode) -> Iterator[tuple[int, list[str]]]:
    for row in (node for node in table.walk() if node.type == "tr"):
        yield _start(row), [cell.children[0].content for cell in row.children]


def _start(node: SyntaxTreeNode) -> int:
    return node.map[0] if node.map else 0


def _tree(text: str) -> SyntaxTreeNode:
    return SyntaxTreeNode(_parser().parse(text))


@cache
def _parser() -> MarkdownIt:
    return MarkdownIt("commonmark").enable("table").disable(["inline", "html_block", "reference"])
