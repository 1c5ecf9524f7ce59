"""Cutting a line where one action could end and the next begin."""

import re
from itertools import groupby
from typing import NamedTuple

from companion.language.scan import Scan

MOST_PARTS = 8
_CUT = re.compile(
    r"(?:(?<!\bMr)(?<!\bMrs)(?<!\bMs)(?<!\bDr)(?<!\bSt)[.!;]+|,? and|,? while|,? meanwhile|,)"
    r"\s+(?:(?:and )?then,? |and |after that,? )?"
    r"| then,? ",
    re.IGNORECASE,
)
_TWO_THINGS = re.compile(r"(?i)(.*?\b(?:take|grab|pocket|collect|snatch|\w+ up|drop)s?) (.+) and (.+)")
_NO_DEED = ("'s", "", ",", "and", ".")
_NOT_A_VERB = ("article", "link", "whose", "number", "skill", "effort", "kind", "help", "pool", "repair", "gear")


class Part(NamedTuple):
    line: str
    """With the subject that it shares with the part before."""
    who: str


def parts_of(scan: Scan) -> list[Part]:
    """A part begins with a character's name, with "I", or with what could be a verb."""
    line, marks = scan.line, {mark.tokens[0].start: mark for mark in scan.clause.said}
    doers = {
        each.start: each for each in scan.mentions if each.kind in ("player", "foe") and each.after not in _NO_DEED
    }
    cuts = [(0, 0)]
    for found in _CUT.finditer(line):
        mark, earlier = marks.get(found.end()), line[cuts[-1][1] : found.start()].split()
        quoted = any(start <= found.start() < end for start, end in scan.quotes)
        verb = mark is not None and (mark.has("help", "helps") or not (mark.any(*_NOT_A_VERB) or mark.named))
        opens = verb or (mark is not None and found.end() in doers)
        subjects = all(word.strip(",").istitle() for word in earlier)
        if opens and not quoted and not subjects and len(cuts) < MOST_PARTS:
            cuts.append(found.span())
    parts, subject, who = [], "", scan.implied
    for (_, start), (end, _) in zip(cuts, [*cuts[1:], (len(line), 0)], strict=True):
        text = line[start:end]
        named = next((each for at, each in doers.items() if start <= at < end and each.is_subject), None)
        if named:
            subject, who = f"{line[named.start : named.end]} ", named.id
        elif re.match(r"(?i)(?:i|we|they)\b", text):
            subject, who = "", scan.implied
        else:
            text = subject + re.sub(r"(?i)^(?:he|she) ", "", text) if subject else text
        parts += [Part(each, who) for each in _for_each_thing(scan, text, end)]
    return parts


def by_doer(scan: Scan) -> list[Part]:
    """The line, cut only before a character who is the subject of what follows. Empty unless it opens with one."""
    ends = {found.end(): found.start() for found in _CUT.finditer(scan.line)}
    named = [each for each in scan.mentions if each.kind in ("player", "foe") and each.after not in _NO_DEED]
    doers = [each for each in named if not each.start or (each.start in ends and each.is_subject)]
    doers = [next(same) for _, same in groupby(doers, lambda each: each.id)]
    if not doers or doers[0].start:
        return []
    stops = [*(ends[each.start] for each in doers[1:]), len(scan.line)]
    return [Part(scan.line[each.start : stop], each.id) for each, stop in zip(doers, stops, strict=True)]


def _for_each_thing(scan: Scan, text: str, end: int) -> list[str]:
    """ "I grab the letter and the book" is two deeds. The part is `text`, which ends at `end` in the line."""
    things = [each for each in scan.mentions if each.kind == "thing" and end - len(text) <= each.start < end]
    if len(things) != 2 or things[1].end < end - 1 or not (found := _TWO_THINGS.fullmatch(text)):
        return [text]
    joint = scan.line[things[0].end : things[1].start]
    return [f"{found[1]} {each}" for each in found.group(2, 3)] if joint.startswith(" and ") else [text]
