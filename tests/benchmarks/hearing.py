"""How many spoken commands are carried out rightly, and whether chatter changes anything. It needs the voice models."""

import tempfile
from collections import Counter
from itertools import cycle, product
from pathlib import Path

import yaml

from companion.language.readings import Doubt, Order, Response, Unclear
from companion.play.host import Host
from companion.voice.hearing import Hearing
from companion.voice.recordings import Recording
from companion.voice.responding import Responder
from tests.benchmarks.figures import Figure
from tests.language.scoring import PHRASES
from tests.table import Table
from tests.voice.fetch import VOICES
from tests.voice.speech import RATE, clatter, in_noise, joined, listeners, save, spoken

VOICE = Path(__file__).parents[1] / "voice"
BATCHES = ("commands", "fresh-commands")
SITUATIONS = yaml.safe_load((PHRASES / "situations.yaml").read_text(encoding="utf-8"))


def run():
    with tempfile.TemporaryDirectory() as folder:
        for batch, (name, decibels, least) in product(BATCHES, (("clean", None, 95), ("noise at 10 dB", 10, 85))):
            tally = score(Path(folder), batch, decibels)
            label = f"{tally.total()} {batch}, {name}"
            yield Figure(f"{label}, right", 100 * tally["right"] / tally.total(), "%", at_least=least)
            yield Figure(f"{label}, wrong", 100 * tally["wrong"] / tally.total(), "%", at_most=1)
        yield Figure("changes in ten minutes of chatter", chatter(Path(folder), 600), "turns", at_most=0)


def set_up(folder, name, situation):
    table = Table(folder, name, SITUATIONS[situation]["scenario"], mode="table", dice="ask", seed=1)
    for line, answers in SITUATIONS[situation].get("setup", {}).items():
        table.say(line, **(answers or {}))
    return table.game


class Overheard(Responder):
    """Notes each line that would be played, and plays none."""

    def act(self, verdict):
        self.addressing.note(verdict)
        self.verdicts.append(verdict)
        self.lines += [verdict.line] * (verdict.action == "submit")


def heard(game, sound, folder):
    return overheard(game, sound, folder).lines


def overheard(game, sound, folder):
    with Host(game) as host, Recording(save(sound, folder / "said.wav")) as recording:
        responder = Overheard(host, lambda _: None, None)
        responder.lines, responder.verdicts = [], []
        Hearing(host, responder, listeners(), print, None).hear(recording)
    return responder


def meaning(reading):
    return (reading.command, reading.dice) if isinstance(reading, Order) else reading


def score(folder, batch, decibels, report=lambda *_: None):
    tally = Counter()
    for situation, openings in yaml.safe_load((VOICE / f"{batch}.yaml").read_text(encoding="utf-8")).items():
        game = set_up(folder, f"{batch}-{situation}-{decibels}", situation)
        for opening, lines in openings.items():
            assert not opening or game.say(opening).question
            for line in lines:
                meant = game.read(line)
                assert not isinstance(meant, Doubt | Unclear), line
                for voice in VOICES:
                    sound = in_noise(spoken(line if opening else f"Companion, {line}", voice), decibels, tally.total())
                    said = heard(game, sound, folder)
                    readings = list(map(game.read, said))
                    acted = any(isinstance(each, Order | Response) for each in readings)
                    verdict = (
                        "right" if list(map(meaning, readings)) == [meaning(meant)] else "wrong" if acted else "missed"
                    )
                    tally[verdict] += 1
                    report(verdict, line, voice, said)
            game.say("cancel")
        game.close()
    return tally


def chatter(folder, seconds):
    """Table talk and whole commands without the wake word, in turn in three voices, with dice between."""
    groups = yaml.safe_load((PHRASES / "tuning.yaml").read_text(encoding="utf-8"))
    lines = [line for each in groups.values() for line in each.get("chatter", "").splitlines()]
    lines += [meant.rstrip("?") for meant in groups["fight"] if meant != "chatter"]
    sounds, length = [], 0
    for number, (line, voice) in enumerate(zip(cycle(lines), cycle(VOICES))):
        sounds += [in_noise(spoken(line, voice), 20, number), *[clatter(number)] * (number % 7 == 0)]
        if (length := length + len(sounds[-1])) > seconds * RATE:
            break
    with set_up(folder, "chatter", "fight") as game:
        return len(heard(game, joined(*sounds), folder))
