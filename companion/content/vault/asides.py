"""Taking comments and spoilers out of a note's text, before it is read as Markdown."""

import re
from dataclasses import dataclass, field

from companion.content.vault.secrecy import is_only_a_marker

GAP = "\ue000"
"""Stands where an aside was, so that the list or the callout around it holds together."""
MARK = "\ue001"
"""Stands where a comment said only that its surroundings are secret."""

_ASIDE = re.compile(
    r"(?P<code>^[> \t]{0,40}(?P<fence>`{3,}+|~{3,}+)[^`\n]*\n.*?(?:^[> \t]*(?P=fence)|\Z)|`[^`\n]{1,500}`)"
    r"|(?P<query><!-- QueryToSerialize.*?(?:-->|\Z)|<!-- SerializedQuery:.*?(?:<!-- SerializedQuery END -->|\Z))"
    r"|%%(?P<comment>.*?)(?:%%|\Z)"
    r"|<!--(?P<html>.*?)(?:-->|\Z)"
    r"|\|\|(?P<spoiler>[^\s|].{0,2000}?)\|\|"
    r"|>!(?P<folded>.{1,2000}?)!<"
    r"|~~(?P<struck>[^~]{1,2000})~~"
    r"|\^\[(?P<footnote>(?:\[\[[^\[\]]{0,300}\]\]|[^\[\]]){1,2000})\]"
    # Such elements nest, so one runs to the last closing tag of its name.
    r"|<(?P<tag>details|secret|spoiler|gm"
    r"|\w+(?=\s[^<>]{0,300}(?:secret|spoiler|hidden|private|display: ?none|\b[gd]m)))"
    r"\b[^<>]{0,500}>(?P<element>.*</(?P=tag)>|.*)",
    re.DOTALL | re.MULTILINE | re.IGNORECASE,
)


@dataclass
class Parted:
    text: str = ""
    lines: list[int] = field(default_factory=list)
    """Each line's number in the file."""
    asides: list[tuple[str, int]] = field(default_factory=list)


def parted(text: str, line: int) -> Parted:
    result, kept, at = Parted(lines=[line]), [], 0
    for found in (*(each for each in _ASIDE.finditer(text) if not each["code"]), None):
        between = text[at : found.start() if found else None]
        result.lines += range(line + 1, line + 1 + between.count("\n"))
        line += between.count("\n")
        kept.append(between)
        if found:
            aside = "" if found["query"] else found[found.lastgroup or 0]
            marks = is_only_a_marker(aside)
            kept.append(MARK if marks else GAP)
            if not marks:
                result.asides.append((re.sub(r"</?(?:details|summary|secret|spoiler|gm)>", " ", aside), line))
            line, at = line + found[0].count("\n"), found.end()
    result.text = "".join(kept)
    return result
