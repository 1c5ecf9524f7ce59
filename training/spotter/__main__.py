"""Fits companion/voice/spotter.npz: python -m training.spotter FOLDER. README.md says what the folder holds."""

import sys
from pathlib import Path

import numpy as np

from companion.voice.models import whisper_folder
from companion.voice.spotter import STEP, WEIGHTS, WORDS, Encode, states_of
from companion.voice.whisper import Whisper
from training.spotter.mixing import Mix, Mixer
from training.spotter.network import Example, trained
from training.spotter.sources import Sources, synthesise

SYNTHETIC, MIXES, PASSES = 1000, 14_000, 10


def example(mix: Mix, encode: Encode) -> Example:
    states = states_of(mix.samples, encode)
    talk = np.pad(mix.talk[STEP // 2 :: STEP], (0, len(states)))[: len(states)]
    return Example(states.astype(np.float16), [WORDS.index(word) for word in mix.words], talk.astype(np.int8))


def main(folder: Path) -> None:
    synthesise(folder / "synthetic", SYNTHETIC)
    mixer, whisper = Mixer(Sources(folder), seed=0), Whisper(whisper_folder("base", print), "Whisper base")
    np.savez(WEIGHTS, **trained([example(mixer.mix(), whisper.states) for _ in range(MIXES)], PASSES))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
