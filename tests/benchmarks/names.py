"""Uncommon names, and exploring in one's own words, in three synthetic voices. It needs the voice models."""

import tempfile
from collections import Counter
from pathlib import Path

import yaml

from companion.language.encoding import source_for
from companion.play.host import Host, Listener
from companion.voice.hearing import Hearing
from companion.voice.recordings import Recording
from companion.voice.responding import Responder
from tests.benchmarks.figures import Figure
from tests.table import Table
from tests.voice.fetch import VOICES
from tests.voice.speech import in_noise, save, spoken, spotter, whisper

CASES = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))


class Campaign(Listener):
    """A fresh campaign that is spoken to, or typed at."""

    def __init__(self, folder):
        self.folder, self.turns = Path(tempfile.mkdtemp(dir=folder)), []

    def __enter__(self):
        self.game = Table(self.folder, "names", CASES["scenario"], mode="table", seed=1).game
        self.host = Host(self.game).__enter__()
        self.responder = Responder(self.host, lambda _: None, None)
        for listener in (self.responder, self):
            self.host.listen(listener)
        return self

    def __exit__(self, *_):
        self.host.close()
        self.game.close()

    def turn(self, said, turn):
        self.turns.append(turn)

    def type(self, line):
        return _meaning(self.host.submit(line).result())

    def say(self, line, voice):
        self.turns.clear()
        with Recording(save(in_noise(spoken(f"Companion, {line}", voice), 25), self.folder / "said.wav")) as sound:
            Hearing(self.host, self.responder, whisper(), spotter(), print, None).hear(sound)
        return _meaning(self.turns[-1]) if self.turns else None


def _meaning(turn):
    """None for a refusal or a question back."""
    return (
        turn.understood if turn.ok and not (turn.question and turn.question.about in ("confirm", "clarify")) else None
    )


def run(report=lambda *_: None):
    source_for("auto").wait()
    with tempfile.TemporaryDirectory() as folder:
        yield from names(folder, report)
        yield from own_words(folder, report)


def names(folder, report):
    tally, (first, second) = Counter(), CASES["with a name"]
    for name, voice in ((name, voice) for name in CASES["names"] for voice in VOICES):
        with Campaign(folder) as table:
            meant = table.say(first.format(name), voice)
            report(name, voice, meant)
            if meant == f"{name} takes 2 stress":
                tally["right"] += 1
                continue
            tally["another"] += any(meant == f"{other} takes 2 stress" for other in CASES["names"])
            table.type(f"no, I meant {first.format(name)}" if meant else first.format(name))
            tally["learnt"] += table.say(second.format(name), voice) == f"{name} takes 1 stress"
    count = len(CASES["names"]) * len(VOICES)
    yield Figure(f"of {count} uncommon names, right at once", tally["right"], "")
    yield Figure("taken for another name", tally["another"], "", at_most=0)
    yield Figure(f"of the other {count - tally['right']}, right after one typed correction", tally["learnt"], "")


def own_words(folder, report):
    """Beside the same words typed, so that only the hearing is measured."""
    tally = Counter()
    for line in CASES["own words"]:
        with Campaign(folder) as table:
            typed = table.type(line)
        for voice in VOICES if typed else ():
            with Campaign(folder) as table:
                meant = table.say(line, voice)
            report(line, typed, meant)
            tally["same" if meant == typed else "other" if meant else "asked"] += 1
    yield Figure(f"of {tally.total()} lines in one's own words, as if typed", tally["same"], "")
    yield Figure("asked about or refused", tally["asked"], "")
    yield Figure("taken otherwise", tally["other"], "")
