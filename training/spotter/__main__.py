"""Fits companion/voice/spotter.npz: python -m training.spotter FOLDER. README.md says what the folder holds."""

import sys
from pathlib import Path

import numpy as np

from companion.voice.models import whisper_folder
from companion.voice.spotter import STEP, WEIGHTS, WORDS, states_of
from companion.voice.whisper import Whisper
from training.spotter.accents import synthesise_accents
from training.spotter.mixing import Mix, Mixer
from training.spotter.network import Example, trained
from training.spotter.sources import Sources, synthesise

SYNTHETIC, ACCENTS = 1000, 302
MIXES, PASSES = 14_000, 10
DINS, REVISED, PASSES_IN_A_DIN = 6000, 6000, 6
"""It then learns answers amid talk, beside so many of the first mixes, which it would otherwise forget."""


def example(mix: Mix, whisper: Whisper) -> Example:
    _, states = states_of(mix.samples, whisper)
    talk = np.pad(mix.talk[STEP // 2 :: STEP], (0, len(states)))[: len(states)]
    return Example(states.astype(np.float16), [WORDS.index(word) for word in mix.words], talk.astype(np.int8))


def main(folder: Path) -> None:
    synthesise(folder / "synthetic", SYNTHETIC)
    synthesise_accents(folder / "accents", folder / "voices", ACCENTS)
    mixer, whisper = Mixer(Sources(folder), seed=0), Whisper(whisper_folder("base", print), "Whisper base")
    mixes = [example(mixer.mix(), whisper) for _ in range(MIXES)]
    dins = [example(mixer.answer_in_a_din(), whisper) for _ in range(DINS)]
    np.savez(WEIGHTS, **trained([*dins, *mixes[:REVISED]], PASSES_IN_A_DIN, trained(mixes, PASSES)))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
