"""Who is believed about dice, yes and no: the spotter where it is sure, and Whisper where the spotter bears it out."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from companion.voice import wake
from companion.voice.expecting import FACES, FUDGE_FACES, longest_run, written
from companion.voice.transcripts import Run, Spotted, Transcript

_SURE = 0.8
"""The spotter's chance for words that are taken on its say alone."""
_BORNE_OUT = 0.25
"""The same for words that Whisper wrote too."""
_WORTH_ASKING = 0.25
_A_SLIP, _A_FEW_WORDS = 0.15, 0.6
"""Seconds of other talk: what a breath or a cough may be taken for, and what "I rolled" takes."""
_COUNTED = re.compile(
    r"\b(?:all|both|double|triple|snake|(?:one|two|three|four|five|sixe|pluse|minuse|blank|[1-6]'?)s)\b"
    r"|\b(?:one|two|three|[1-3]) (?:plus|minus|blank)",
    re.I,
)
"""A roll that is not read die by die, which the spotter cannot bear out."""


def alone(spotted: Spotted, expected: Run) -> Transcript | None:
    """An answer with nothing else said, if it is clear."""
    return Transcript(written(spotted.words)) if _is_clear(spotted) and _fits(spotted.words, expected) else None


def may_be_counted(run: Run) -> bool:
    """The spotter would take "two sixes" for a two and a six."""
    return "two" in run[:-1] or run[:-1] in (("three",), ("four",))


def in_place_of(heard: Transcript, spotted: Spotted, expected: Run) -> Transcript:
    """For a transcript that makes no sense, which is what Whisper gives for poor sound or two people at once."""
    run, among_talk = spotted.words, spotted.talk >= _A_SLIP
    whole = not among_talk or (len(run) > 1 and spotted.groups == (run,))
    if whole and _fits(run, expected) and spotted.chance >= _WORTH_ASKING:
        sure = spotted.chance >= _SURE and spotted.talk_before < _A_FEW_WORDS
        return Transcript(written(run), sure=sure, among_talk=among_talk)
    # Its opening may yet be taken for an answer.
    opening = tuple(takewhile(expected.__contains__, wake.without_fillers(heard.text).split()))
    answer = opening or longest_run(heard.text)[0]
    return replace(heard, sure=not answer or spotted.chance_of(answer) >= _BORNE_OUT)


def checked(heard: Transcript, runs: Sequence[Run], spotted: Spotted) -> Transcript:
    """For a transcript that gives these runs of dice, or a yes or no. The longest roll may be put right."""
    longest, dice = max(runs, key=len), max(spotted.groups, key=len, default=())
    spelt, span = longest_run(heard.text)
    if spelt != longest and _COUNTED.search(heard.text):
        return replace(heard, sure=not _is_clear(spotted))
    doubted = [run for run in runs if spotted.chance_of(run) < _BORNE_OUT]
    differs = len(dice) > len(longest) or (longest in doubted and len(dice) > (len(spotted.groups) > 1))
    kind = FUDGE_FACES if longest[0] in FUDGE_FACES else FACES
    if spelt == longest and differs and _fits(dice, kind) and spotted.chance_of(dice) >= _WORTH_ASKING:
        text = f"{heard.text[: span.start]}{', '.join(dice)}{heard.text[span.stop :]}"
        return replace(heard, text=text, sure=spotted.chance_of(dice) >= _SURE and doubted in ([], [longest]))
    return replace(heard, sure=not doubted)


def _is_clear(spotted: Spotted) -> bool:
    return spotted.chance >= _SURE and spotted.talk < _A_SLIP


def _fits(run: Run, expected: Run) -> bool:
    """A roll is all numbers or all Fudge faces."""
    return bool(run) and set(run) <= set(expected) and len({word in FACES for word in run}) == 1
