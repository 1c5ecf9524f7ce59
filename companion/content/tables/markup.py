"""A cell's words without their markup, and the further rolls that they ask for."""

import html
import re
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING
from urllib.parse import unquote

from companion.content.tables.enrichers import enriched
from companion.content.tables.values import Call
from companion.engine.errors import CompanionError
from companion.engine.notation import Expression
from companion.engine.text import one_line
from companion.language.notation import names_dice, read_expression

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_BRACKETED = r"(?:[^\[\]]|\[[^\[\]]{0,80}\]){1,300}"
_SPECIAL = re.compile(
    r"`dice(?:-mod|\+|-)?:(?P<times>[^`\[]{0,20})"
    r"(?:\[\[(?P<rolled>[^\[\]]{1,200})\]\]|\[(?P<shown>[^\[\]]{0,200})\]\((?P<path>[^`|]{1,300})\))(?P<flags>[^`]{0,80})`"
    r"|`dice(?:-mod|\+|-)?:(?P<dice>[^`|]{1,80})[^`]{0,80}`"
    r"|!\[\[[^\[\]]{1,200}\.(?:png|jpe?g|webp|svg|gif)[^\[\]]{0,40}\]\]"
    rf"|\[\[(?P<link>{_BRACKETED})\]\](?:\{{(?P<link_label>[^{{}}]{{0,200}})\}})?"
    rf"|(?:@|&amp;|&)(?P<kind>[A-Z][A-Za-z]{{2,20}})\[(?P<id>{_BRACKETED})\](?:\{{(?P<label>[^{{}}]{{0,200}})\}})?"
    r"|\[(?P<words>[^\[\]]{1,200})\]\(<?(?P<anchor>#[^()]{1,200}?|[^():]{1,200}?\.md(?:#[^()]{1,200}?)?)>?\)"
    r"|\[(?P<vault_name>[^\[\]]{1,200})\]\((?P<vault>oracle_rollable:[^()]{1,200})\)"
    r"|\{\{(?P<part>text[23]?|result)[>:](?P<oracle>[^{}|]{1,200})(?:\|(?P<oracle_name>[^{}]{1,200}))?\}\}"
    r"|\{\{table(?:_columns)?[>:][^{}]{1,200}\}\}"
)
_DISPLAY_FLAG = re.compile(r"(?:no)?(?:dice|form|render|paren|round)|avg|none|ceil|floor|signed|text\(.*|")
_ROLL_COMMANDS = ("r", "roll", "gmr", "gmroll", "br", "broll", "blindroll", "sr", "selfroll", "pr", "publicroll")
_ATTRIBUTES = r"(?:\s+[a-z-]+=[^<>]{0,500})?\s*/?>"
_BREAKS = re.compile(
    rf"</?(?:p|br|hr|div|li|ul|ol|h[1-6]|table|thead|tbody|tr|td|th|section|blockquote){_ATTRIBUTES}", re.I
)
_TAGS = re.compile(
    rf"</?(?:a|b|i|u|s|em|strong|span|sup|sub|small|code|font|mark|img){_ATTRIBUTES}|<!--.{{0,500}}?-->", re.I
)
_UNSEEN = re.compile(r"%%.{0,500}?%%|~~[^~]{1,500}~~(?=.*\w)|(?<=\w )~~[^~]{1,500}~~|\[\^[\w-]{1,40}\]")
"""Obsidian's comments, words that are struck out beside others, and the marks of footnotes."""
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
_Piece = tuple[str, Call | None] | tuple[str, Call | None, str]
"""Words, the roll that takes their place, and any words that follow it."""
_HELD = "\uf8f0"  # stands for a link while the markup around it is taken off


def plain(cell: str) -> str:
    return read_cell(cell)[0]


def read_cell(cell: str) -> tuple[str, tuple[Call, ...]]:
    held: list[_Piece] = []

    def hold(found: re.Match[str]) -> str:
        held.append(_special(found))
        return _HELD

    first, *rest = _without_markup(_SPECIAL.sub(hold, _UNSEEN.sub("", cell.replace(_HELD, "")))).split(_HELD)
    text, calls = first, []
    for (words, call, *more), after in zip(held, rest, strict=False):
        words = one_line(html.unescape(words))
        if call:
            calls.append(replace(call, at=(len(text), len(text) + len(words))))
        words = " ".join(filter(None, (words, *more)))
        text += words + (after if words or text.strip() == text != "" else after.lstrip())
    return text.rstrip(), tuple(calls or _said_in_words(text))


def _special(found: re.Match[str]) -> _Piece:
    """Obsidian's links and dice, Foundry's links and inline rolls, and Datasworn's templates."""
    if found["rolled"] or found["path"]:
        words, call = _link(found["rolled"] or f"{unquote(found['path'].strip('<>'))}|{found['shown']}")
        flags = (flag.strip(" \\") for flag in found["flags"].split("|")[1:])
        call = replace(call, column=next((flag for flag in flags if not _DISPLAY_FLAG.fullmatch(flag)), ""))
        times = found["times"].strip().rstrip("dD") or "1"
        return words, replace(call, times=int(times)) if times.isdecimal() else replace(call, count=_expression(times))
    if found["dice"]:
        return _dice(found["dice"])
    if link := found["link"]:
        command, _, arguments = link.removeprefix("/").partition(" ")
        if (link.startswith("/") and command not in _ROLL_COMMANDS) or command == "lookup":
            return _enriched(command, arguments, found["link_label"])
        if link.startswith("/") or (names_dice(link) and _expression(link) and not re.search("[A-Za-z]{4}", link)):
            words, roll = _dice(re.sub(r"^/\w+ *|\[.*?\]|#.*", "", link))
            return found["link_label"] or words, roll
    if link or found["anchor"]:
        words, call = _link(link or f"{unquote(found['anchor'])}|{_without_markup(found['words'])}")
        return words, replace(call, optional=True)
    if found["kind"] in ("Check", "Damage", "Template", "Reference"):
        return _enriched(found["kind"], found["id"], found["label"])
    if found["kind"]:
        name = (found["id"].partition(" ")[0] if found["kind"] == "Embed" else found["id"]).rpartition(".")[2]
        is_table = "RollTable" in (found["kind"], *found["id"].split(".")) or "table" in found["id"].lower()
        return found["label"] or name, Call(name, optional=True) if is_table else None
    if found["vault"]:  # Iron Vault's way to write a template
        return found["vault_name"], Call(found["vault"], optional=True)
    if oracle := found["oracle"]:
        column = found["part"] if found["part"][-1].isdigit() else ""
        name = found["oracle_name"] or oracle.rpartition("/")[2].replace("_", " ").title()
        return name, Call(oracle, optional=True, column=column)
    return "", None


def _enriched(command: str, arguments: str, label: str | None) -> _Piece:
    dice, words = enriched(command, arguments)
    return (label, None) if label else (*_dice(dice), words) if dice else (words, None)


def _link(inner: str) -> tuple[str, Call]:
    """`Folder/Note#Heading|words`, `Note#^block` or `Note^block`."""
    target, _, words = inner.replace("\\|", "|").partition("|")
    file, *anchors = (part.strip() for part in re.split("[#^]", target))
    file, anchor = re.sub(r"(?i)\.md$", "", file), anchors[-1] if anchors else ""
    return words or anchor or file.rpartition("/")[2] or target, Call(anchor, file=file or ".")


def _expression(written: str) -> Expression | None:
    with suppress(CompanionError):
        return read_expression(written)
    return None


def _dice(written: str) -> tuple[str, Call | None]:
    dice = _expression(written)
    return written, Call(dice=dice) if dice else None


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
