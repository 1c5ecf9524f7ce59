"""The words of a line of a note, without Obsidian's markup."""

import re
from urllib.parse import unquote

from companion.content.tables import markup
from companion.engine.text import one_line

_LINK = re.compile(
    r"\[\[(?P<note>[^\[\]|]{0,300}?)(?:\\?\|(?P<shown>[^\[\]]{0,300}))?\]\]"
    r"|\[(?P<words>[^\[\]]{0,300})\]\((?P<file><[^<>]{1,300}>|(?:[^()]|\([^()]{0,80}\)){1,300})\)"
)
EMBED = re.compile(r"!\[\[[^\[\]]{0,300}\]\]|!\[[^\[\]]{0,300}\]\([^()]{0,2000}\)")
TAG = re.compile(r"(?<!\S)#((?!\d+\b)[\w/-]+)")
_NOT_WORDS = re.compile(
    r"`(?:\$?=|VIEW\[|INPUT\[|BUTTON\[)[^`]{0,500}`|\[\^[^\[\]]{1,80}\]:?|(?<!\S)\^[\w-]{1,80}$|==|\ue000", re.MULTILINE
)
_REFERENCE = re.compile(r"\[([^\[\]]{1,300})\]\[[^\[\]]{0,80}\]")


def plain(written: str) -> str:
    text = _LINK.sub(_shown, _NOT_WORDS.sub("", EMBED.sub("", written)))
    words = text.split()
    while words and TAG.fullmatch(words[-1]):
        words.pop()
    text = markup.plain(TAG.sub(r"\1", _REFERENCE.sub(r"\1", " ".join(words))))
    return re.sub(r" (?=[.,;](?: |$))", "", text) if re.search(r"[^\W_]", text) else ""


def linked(written: str) -> list[str]:
    """The names of the notes that it links to."""
    return [name for link in _LINK.finditer(written) if (name := _target(link))]


def _target(link: re.Match[str]) -> str:
    path = link["note"] if link["file"] is None else unquote(link["file"].strip("<>"))
    return one_line(re.sub(r"\.(?:md|markdown)$", "", path.partition("#")[0].rpartition("/")[2], flags=re.IGNORECASE))


def _shown(link: re.Match[str]) -> str:
    if link["file"] is not None:
        return link["words"]
    return link["shown"] or _target(link) or re.sub(r"\^.*", "", link["note"].lstrip("#"))
