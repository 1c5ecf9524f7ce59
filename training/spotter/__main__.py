"""Fits companion/voice/spotter.npz: python -m training.spotter FOLDER. README.md says what the folder holds."""

import sys
from pathlib import Path

import numpy as np

from companion.voice.models import whisper_folder
from companion.voice.spotter import STEP, WEIGHTS, WORDS, states_of
from companion.voice.whisper import Whisper
from training.spotter.accents import synthesise_accents
from training.spotter.cutting import cut
from training.spotter.mixing import Mix, Mixer
from training.spotter.network import Example, trained
from training.spotter.sources import Sources, synthesise

SYNTHETIC, ACCENTS = 1000, 400
MIXES, PASSES = (13_000, 13_000, 3000), 12
"""How many mixes come from each seed."""


def example(mix: Mix, whisper: Whisper) -> Example:
    states = states_of(mix.samples, whisper)
    talk = np.pad(mix.talk[STEP // 2 :: STEP], (0, len(states)))[: len(states)]
    return Example(states.astype(np.float16), [WORDS.index(word) for word in mix.words], talk.astype(np.int8))


def main(folder: Path) -> None:
    synthesise(folder / "synthetic", SYNTHETIC)
    synthesise_accents(folder / "accents", folder / "voices", ACCENTS)
    cut(sorted((*folder.glob("sentences/*.wav"), *folder.glob("accents/*.wav"))), folder / "cut")
    sources, whisper = Sources(folder), Whisper(whisper_folder("base", print), "Whisper base")
    mixers = ((Mixer(sources, seed), count) for seed, count in enumerate(MIXES))
    examples = [example(mixer.mix(), whisper) for mixer, count in mixers for _ in range(count)]
    np.savez(WEIGHTS, **trained(examples, PASSES))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
