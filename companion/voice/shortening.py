"""Less to listen to in a fight, where the table is waiting to go on."""

import re
from collections.abc import Iterable

from rapidfuzz.fuzz import partial_ratio

from companion.engine.text import listed
from companion.play.turn import Turn
from companion.voice import wake

_FOLLOWS_ON = re.compile(
    r"^(?:Then|But|And|So|Yet|Still|Even so|Instead|Meanwhile|(?:After|At) that|In return|This|That|These)\b"
    r"|\b(?:too|as well|instead|in return|in turn|the same)[.!]?$"
)
_PRONOUN = re.compile(r"\b(?:he|she|it|they|him|her|them|his|its|their)\b", re.IGNORECASE)
_AS_WRITTEN = 85
"""How like a sentence must be to a written passage, whose blanks it has filled."""


def together(lines: list[str], names: Iterable[str]) -> list[str]:
    """What several people take, one after another, is said once. A line about one of them may come between."""
    taking = re.compile(rf"({'|'.join(map(re.escape, names))}) takes (.+)")
    said: list[str] = []
    takers, taken, at = list[str](), "", 0
    for line in lines:
        found = taking.fullmatch(line)
        if found and takers and found[2] == taken and found[1] not in takers:
            takers.append(found[1])
            said[at] = f"{listed(takers)} take {taken}"
            continue
        if found:
            takers, taken, at = [found[1]], found[2], len(said)
        elif not line.startswith(tuple(takers)):
            takers = []
        said.append(line)
    return said


def is_mid_fight(turn: Turn) -> bool:
    """Dice fell or harm was done in a fight, even if that ended it, so the ruling has said what happened."""
    if not (turn.before and turn.before.round):
        return False
    return bool(any(line.dice for line in turn.lines) or turn.changed_tracks() or not turn.board.round)


def abridged(prose: list[str], turn: Turn) -> list[str]:
    """What the scenario's author wrote, how the fight ends, and unless that was written too, the best of the rest."""
    endings = [beat for beat in turn.beats if beat.kind == "ending"]
    cues = [cue for beat in endings for cue in beat.cues]
    passages = [*cues, *(beat.text for beat in turn.beats if beat.kind == "text")]
    kept = [each for each in prose if any(partial_ratio(each, passage) >= _AS_WRITTEN for passage in passages)]
    if not (cues and kept):
        kept += prose[-1:] if endings else []
        kept += highlight([each for each in prose if each not in kept], [sheet.name for sheet in turn.board.sheets])
    return [each for each in prose if each in kept]


def highlight(prose: list[str], names: Iterable[str]) -> list[str]:
    """The longest sentence that stands alone, which is seldom a stock one. Prose with speech in it is kept whole."""
    if re.search('[“"]', "".join(prose)):
        return prose
    parts = {word for name in names for word in wake.words(name)} - {"the", "a", "of"}
    return sorted([*prose[:1], *(each for each in prose[1:] if _stands_alone(each, parts))], key=len)[-1:]


def _stands_alone(sentence: str, names: set[str]) -> bool:
    """It does not carry on from another, and it names somebody before any pronoun."""
    opening = _PRONOUN.split(sentence)[0]
    named = names.intersection(wake.words(re.sub("['’]s\\b", "", opening)))
    return bool(named) and not _FOLLOWS_ON.search(sentence)
