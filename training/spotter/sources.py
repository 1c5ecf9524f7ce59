"""The speech that the spotter learns from: recordings of people, and synthetic voices for the words that they lack."""

import random
import subprocess
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from companion.voice import wake
from companion.voice.samples import Samples
from companion.voice.spotter import WORDS
from tests.voice.people import levelled, load, word
from tests.voice.speech import save, spoken

# The tests' usual voice is left out, so that they hear one that the spotter has not.
_PIPER = ("en_US-ljspeech-medium", "en_US-ljspeech-medium", "en_GB-cori-high")
_ACCENTS = ("en-us", "en-gb", "en-gb-scotland", "en-gb-x-rp", "en-029", "en-gb-x-gbclan", "en-us-nyc")
_VARIANTS = ("m1", "m2", "m3", "m4", "m7", "f1", "f2", "f3", "f4", "f5", "klatt", "klatt2")
_OPENINGS = (
    *("I rolled", "I got", "that's", "and a", "um", "counter", "risk", "she rolled a", "it's a", "okay", "make that"),
    *("Companion, Vera attacks with force, I rolled", "Tom goes for the door, rolling", "I want to parry, I got"),
)
_TALK = (
    *("Companion", "attack", "threat", "complication", "cancel", "undo", "counter", "repeat", "force", "yeah", "okay"),
    *("roll", "none", "stress", "defend", "sure", "thanks", "sticks", "fine", "free", "fix it", "please", "blast"),
    *(
        "go to the door",
        "wait for me",
        "I know",
        "mine is",
        "plan",
        "black",
        "bless",
        "the first",
        "what for",
        "me too",
    ),
)
_NEAR_MISSES = ("yeah", "yeah, yeah", "yep", "yet", "guess", "you know", "now", "so", "oh", "not", "mm-hm", "hello")


@dataclass(frozen=True)
class Piece:
    samples: Samples
    words: tuple[str, ...]
    """Those of its words that the spotter knows."""
    talk: bool | None
    """Whether it is other words, or None if it is some of each."""


def _piece(samples: Samples, text: str) -> Piece:
    said = wake.words(text)
    known = tuple(each for each in said if each in WORDS)
    return Piece(samples, known, not known or (False if len(known) == len(said) else None))


class Sources:
    def __init__(self, folder: Path) -> None:
        self.words: dict[str, dict[str, list[Piece]]] = defaultdict(lambda: defaultdict(list))
        """By word, and then by speaker."""
        self.sentences: dict[str, list[Piece]] = defaultdict(list)
        self.talk = [levelled(load(file)) for file in sorted(folder.glob("talk/*"))]
        self.noise = [load(file) for file in sorted(folder.glob("noise/*"))]
        for file in sorted((*folder.glob("*/*.wav"), *folder.glob("*/*.flac"), *folder.glob("cut/*/*.wav"))):
            if (kind := file.parent.name) in ("sentences", "synthetic", "accents"):
                self.sentences[kind].append(_piece(word(file), file.with_suffix(".txt").read_text("utf-8")))
            elif kind not in ("talk", "noise") and load(file).any():
                self.words[kind][file.stem.partition("_")[0]].append(_piece(word(file), kind))


def synthesise(folder: Path, count: int) -> None:
    """Whatever is not there yet: so many lines, and then each near miss in several voices."""
    folder.mkdir(exist_ok=True)
    for number in range(count + 8 * len(_NEAR_MISSES)):
        if (file := folder / f"{number}.wav").exists():
            continue
        chance = random.Random(number)
        text = _line(chance) if number < count else f"{_NEAR_MISSES[(number - count) // 8]}."
        file.with_suffix(".txt").write_text(text, "utf-8")
        if number % 2:
            save(spoken(text, chance.choice(_PIPER), chance.uniform(0.8, 1.3)), file)
        else:
            voice, pace = f"{chance.choice(_ACCENTS)}+{chance.choice(_VARIANTS)}", str(chance.randint(120, 190))
            subprocess.run(["espeak-ng", "-v", voice, "-s", pace, "-w", file, text], check=True)


def _line(chance: random.Random) -> str:
    if chance.random() < 0.2:
        return f"{chance.choice(_TALK)}."
    faces = chance.choice([WORDS[:6], ("plus", "minus", "blank") * 3 + ("zero",)])
    dice = chance.choice([", ", " "]).join(chance.choices(faces, k=chance.choice([1, 1, 2, 3, 3, 4])))
    return f"{chance.choice(_OPENINGS)} {dice}." if chance.random() < 0.25 else f"{dice}."
