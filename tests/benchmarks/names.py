"""Uncommon names, and exploring in one's own words, in three synthetic voices. It needs the voice models."""

from collections import Counter
from pathlib import Path

import yaml

from companion.language.encoding import source_for
from tests.benchmarks.figures import Figure
from tests.voice.fetch import VOICES
from tests.voice.playing import playing
from tests.voice.speech import in_noise, spoken

CASES = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))


def _said(table, line, voice):
    turn = table.hear(in_noise(spoken(f"Companion, {line}", voice), 25))
    return turn and _meaning(turn)


def _meaning(turn):
    """None for a refusal or a question back."""
    return (
        turn.understood if turn.ok and not (turn.question and turn.question.about in ("confirm", "clarify")) else None
    )


def run(report=lambda *_: None):
    source_for("auto").wait()
    yield from names(report)
    yield from own_words(report)


def names(report):
    tally, (first, second) = Counter(), CASES["with a name"]
    for name, voice in ((name, voice) for name in CASES["names"] for voice in VOICES):
        with playing(CASES["scenario"]) as table:
            meant = _said(table, first.format(name), voice)
            report(name, voice, meant)
            if meant == f"{name} takes 2 stress":
                tally["right"] += 1
                continue
            tally["another"] += any(meant == f"{other} takes 2 stress" for other in CASES["names"])
            table.type(f"no, I meant {first.format(name)}" if meant else first.format(name))
            tally["learnt"] += _said(table, second.format(name), voice) == f"{name} takes 1 stress"
    count = len(CASES["names"]) * len(VOICES)
    yield Figure(f"of {count} uncommon names, right at once", tally["right"], "")
    yield Figure("taken for another name", tally["another"], "", at_most=0)
    yield Figure(f"of the other {count - tally['right']}, right after one typed correction", tally["learnt"], "")


def own_words(report):
    """Beside the same words typed, so that only the hearing is measured."""
    tally = Counter()
    for line in CASES["own words"]:
        with playing(CASES["scenario"]) as table:
            typed = _meaning(table.type(line))
        for voice in VOICES if typed else ():
            with playing(CASES["scenario"]) as table:
                meant = _said(table, line, voice)
            report(line, typed, meant)
            tally["same" if meant == typed else "other" if meant else "asked"] += 1
    yield Figure(f"of {tally.total()} lines in one's own words, as if typed", tally["same"], "")
    yield Figure("asked about or refused", tally["asked"], "")
    yield Figure("taken otherwise", tally["other"], "")
