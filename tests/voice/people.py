"""Recordings of real people, from a folder that is no part of the project.

It has a folder for each word (`one` to `six`, `yes`, `no`, `stop`) of files called SPEAKER_ANYTHING, as the Speech
Commands data set does, and a folder `talk` of conversation.
"""

import random
from collections import defaultdict
from functools import cache

import numpy as np

from companion.voice.recordings import Recording
from companion.voice.samples import floats
from tests.voice.speech import RATE, joined, silence

FACES = ("one", "two", "three", "four", "five", "six")
_LEVEL = 0.05


@cache
def load(file):
    with Recording(file) as recording:
        return floats(recording.read(3600 * RATE))


def levelled(samples):
    """At one loudness, judged by its louder half."""
    power = np.sort((samples[: len(samples) // 160 * 160].reshape(-1, 160) ** 2).mean(axis=1))
    return samples * _LEVEL / np.sqrt(power[len(power) // 2 :].mean())


def word(file):
    """Without the quiet around it."""
    samples = load(file)
    level = np.sqrt(np.convolve(samples**2, np.ones(320) / 320, "same"))
    loud = np.flatnonzero(level > max(level.max() / 30, min(level.max() / 8, 2 * np.percentile(level, 10))))
    return levelled(samples[max(0, loud[0] - 480) : loud[-1] + 800])


class People:
    def __init__(self, folder, seed=0):
        self.folder, self.chance = folder, random.Random(seed)
        speakers = defaultdict(lambda: defaultdict(list))
        for face, name in enumerate(FACES, 1):
            for file in self.files(name):
                speakers[file.stem.partition("_")[0]][face].append(file)
        self.readers = [faces for _, faces in sorted(speakers.items()) if len(faces) >= 3]

    def files(self, name):
        return sorted(self.folder.glob(f"{name}/*.*"))

    def dice(self, number, count, pause=0.0):
        """Faces, and one speaker reading them with a pause before one of them."""
        reader, chance = self.readers[number % len(self.readers)], self.chance
        faces = [chance.choice(sorted(reader)) for _ in range(count)]
        slow, sounds = chance.randrange(1, count) if count > 1 else None, []
        for at, face in enumerate(faces):
            gap = pause if pause and at == slow else chance.uniform(0.05, 0.2) * bool(at)
            sounds += [silence(gap), word(chance.choice(reader[face]))]
        return faces, joined(*sounds)

    def behind(self, sound, decibels, around=0.85):
        """With somebody else talking all through it, so many decibels down, and for some seconds `around` it."""
        sound = joined(silence(around), sound, silence(around))
        talk = levelled(load(self.chance.choice(self.files("talk"))))
        starts = [self.chance.randrange(len(talk) - len(sound)) for _ in range(5)]
        busiest = max((talk[at : at + len(sound)] for at in starts), key=lambda each: np.median(abs(each)))
        return sound + levelled(busiest) / 10 ** (decibels / 20)
