"""A cell's words without their markup, and the further rolls that they ask for."""

import html
import re
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

from companion.content.tables.values import Call
from companion.engine.errors import CompanionError
from companion.engine.text import one_line
from companion.language.notation import names_dice, read_expression

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_SPECIAL = re.compile(
    r"`dice(?:-mod|\+|-)?: *(?P<times>[0-9]{0,2})d?\[\[(?P<rolled>[^\[\]]{1,200})\]\][^`]{0,80}`"
    r"|`dice(?:-mod|\+|-)?:(?P<dice>[^`|]{1,80})[^`]{0,80}`"
    r"|\[\[(?P<link>[^\[\]]{1,200}(?:\[[^\[\]]{0,80}\])?)\]\](?:\{(?P<link_label>[^{}]{0,200})\})?"
    r"|(?:@|&amp;|&)(?P<kind>[A-Z][A-Za-z]{2,20})\[(?P<id>[^\[\]]{1,300})\](?:\{(?P<label>[^{}]{0,200})\})?"
    r"|\[(?P<words>[^\[\]]{1,200})\]\(#(?P<anchor>[^()]{1,200})\)"
    r"|\{\{table(?:_columns)?[>:][^{}]{1,200}\}\}"
)
_ATTRIBUTES = r"(?:\s+[a-z-]+=[^<>]{0,500})?\s*/?>"
_BREAKS = re.compile(
    rf"</?(?:p|br|hr|div|li|ul|ol|h[1-6]|table|thead|tbody|tr|td|th|section|blockquote){_ATTRIBUTES}", re.I
)
_TAGS = re.compile(
    rf"</?(?:a|b|i|u|s|em|strong|span|sup|sub|small|code|font|mark|img){_ATTRIBUTES}|<!--.{{0,500}}?-->", re.I
)
_MARKED_UP = re.compile(r"[*_`~\\]|\]\(")
_TIMES = {"twice": 2, "two": 2, "2": 2, "thrice": 3, "three": 3, "3": 3}
_HOW_OFTEN = r"(?: (?P<times>once|twice|thrice|(?:two|three|2|3)(?= (?:more )?times))(?: more)?(?: times)?)?"
_ROLL_ON = re.compile(
    rf"\broll(?: again)?{_HOW_OFTEN} on (?:the )?(?P<table>[^.,;:()]{{1,80}}?)(?: table)?(?:[.,;)]|$)", re.I
)
_ROLL_AGAIN = re.compile(
    r"^(?:re-?roll|roll again|roll(?= (?:twice|thrice|(?:two|three|2|3) (?:more )?times)))"
    rf"{_HOW_OFTEN}(?: on this table)?(?:$|[.,;]| and | \()",
    re.I,
)
_HELD = "\uf8f0"  # stands for a link while the markup around it is taken off


def plain(cell: str) -> str:
    return read_cell(cell)[0]


def read_cell(cell: str) -> tuple[str, tuple[Call, ...]]:
    held: list[tuple[str, Call | None]] = []

    def hold(found: re.Match[str]) -> str:
        held.append(_special(found))
        return _HELD

    first, *rest = _without_markup(_SPECIAL.sub(hold, cell.replace(_HELD, ""))).split(_HELD)
    text, calls = first, []
    for (words, call), after in zip(held, rest, strict=False):
        words = one_line(html.unescape(words))
        if call:
            calls.append(replace(call, at=(len(text), len(text) + len(words))))
        text += words + (after if words or text.strip() == text != "" else after.lstrip())
    return text.rstrip(), tuple(calls or _said_in_words(text))


def _special(found: re.Match[str]) -> tuple[str, Call | None]:
    """Obsidian's links and dice, and Foundry's links and inline rolls."""
    if found["rolled"]:
        target, words = _link(found["rolled"])
        return words, Call(target, times=max(1, int(found["times"] or 1)))
    if found["dice"]:
        return _dice(found["dice"])
    if link := found["link"]:
        if link.startswith("/") or (names_dice(link) and _dice(link)[1] and not re.search("[A-Za-z]{4}", link)):
            words, call = _dice(re.sub(r"^/\w+ *|\[.*\]|#.*", "", link))
            return found["link_label"] or words, call
        target, words = _link(link)
        return words, Call(target, optional=True)
    if found["kind"]:
        name = found["id"].rpartition(".")[2]
        is_table = "RollTable" in (found["kind"], *found["id"].split(".")) or "table" in found["id"].lower()
        return found["label"] or name, Call(name, optional=True) if is_table else None
    if found["anchor"]:
        return _without_markup(found["words"]), Call(found["anchor"].replace("%20", " "), optional=True)
    return "", None


def _link(inner: str) -> tuple[str, str]:
    """`Note#Heading|words` and `Note^block` name a table by their last part."""
    target, _, words = inner.replace("\\|", "|").partition("|")
    name = re.split("[#^/]", target)[-1].strip() or target
    return name, words or name


def _dice(written: str) -> tuple[str, Call | None]:
    with suppress(CompanionError):
        return written, Call(dice=read_expression(written))
    return written, None


def _said_in_words(text: str) -> list[Call]:
    if found := _ROLL_AGAIN.search(text):
        return [Call(times=_TIMES.get((found["times"] or "").lower(), 1))]
    return [
        Call(found["table"], times=_TIMES.get((found["times"] or "").lower(), 1), optional=True)
        for found in _ROLL_ON.finditer(text)
    ]


def _without_markup(text: str) -> str:
    """Only tags that HTML has are taken off, so `<name>` stays as it was written."""
    if "<" in text:
        text = _TAGS.sub("", _BREAKS.sub(" ", text))
    if _MARKED_UP.search(text):
        # A star between two letters or digits is a times sign.
        tokens = _inline().parseInline(re.sub(r"(?<=[^\W_])\*(?=[^\W_])", r"\\*", text))[0].children or []
        text = "".join(" " if token.type.endswith("break") else token.content for token in tokens)
    if "&" in text:
        text = re.sub(r"&#?\w{1,10};", lambda found: html.unescape(found[0]), text)
    return one_line(re.sub("[\u00ad\u200b\u2060]", "", text.replace("\n", " ")))


@cache
def _inline() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("zero").enable(["emphasis", "strikethrough", "backticks", "link", "image", "escape"])
