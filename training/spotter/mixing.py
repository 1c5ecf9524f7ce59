"""Utterances as a table might give them: pieces of speech end to end, in a room, through a poor microphone."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np
from scipy import signal

from companion.voice.samples import RATE, Samples
from companion.voice.spotter import WORDS
from tests.voice.people import levelled
from tests.voice.speech import clatter
from training.spotter.sources import Piece, Sources

T = TypeVar("T")
UNKNOWN = -1
_LEVEL = 0.05


@dataclass(frozen=True)
class Mix:
    samples: Samples
    words: tuple[str, ...]
    talk: np.ndarray
    """For each sample: 1 where the nearest speaker says other words, 0 where they do not, or UNKNOWN."""


class Mixer:
    def __init__(self, sources: Sources, seed: int) -> None:
        self._sources, self._chance = sources, np.random.default_rng(seed)
        self._numbers = [each for each in sources.sentences["sentences"] if each.words]
        self._rolls = [each for each in self._numbers if each.talk is False and len(each.words) <= 5]
        self._other_words = [each for name, said in sources.words.items() if name not in WORDS for each in said]

    def mix(self) -> Mix:
        """Anything that may be said while an answer is awaited."""
        return self._mixed(self._pieces(), din=False)

    def answer_in_a_din(self) -> Mix:
        """Most often a roll, with other talk close behind it that begins before it and goes on after."""
        sources, kind = self._sources, self._chance.random()
        if kind < 0.42:
            pieces = [self._pick(sources.sentences["accents"])]
        elif kind < 0.7:
            pieces = [self._word(WORDS[:6]) for _ in range(self._chance.integers(1, 5))]
        elif kind < 0.82:
            pieces = [self._pick(self._rolls)]
        elif kind < 0.9:
            pieces = [self._word(("yes", "no", "stop"))]
        else:
            pieces = [self._talk()]
        return self._mixed(pieces, din=self._maybe(0.75))

    def _mixed(self, pieces: list[Piece], din: bool) -> Mix:
        between = self._chance.uniform
        sounds = [np.zeros(round(RATE * between(0.1, 1.2 if din or self._maybe(0.3) else 0.4)))]
        talk = [sounds[0]]
        for piece in pieces:
            sound = self._voiced(piece)
            gap = np.zeros(round(RATE * between(0.02, 1.1 if self._maybe(0.15) else 0.3)))
            loud = np.sqrt(signal.fftconvolve(sound**2, np.ones(1600) / 1600, "same").clip(0)) > _LEVEL / 4
            marks = np.where(loud, 1, UNKNOWN) if piece.talk else np.full(len(sound), 0 if piece.talk is False else -1)
            sounds += [sound * 10 ** (between(-3, 3) / 20), gap]
            talk += [marks, gap]
        after = np.zeros(round(RATE * between(0, 0.8) * din))
        sound = self._in_a_room(np.concatenate([*sounds, after]), din)
        words = tuple(word for piece in pieces for word in piece.words)
        return Mix(sound.astype(np.float32), words, np.concatenate([*talk, after]))

    def _pieces(self) -> list[Piece]:
        sources, kind = self._sources, self._chance.random()
        if kind < 0.28:
            pieces = [self._word(WORDS[:6] * 3 + WORDS[6:10]) for _ in range(self._chance.integers(1, 5))]
        elif kind < 0.55:
            pieces = [self._pick(self._numbers)]
        elif kind < 0.72:
            pieces = [self._pick(sources.sentences["synthetic"])]
        elif kind < 0.82:
            pieces = [self._word(("yes", "no", "stop"))]
        else:
            return [self._talk()]
        if self._maybe(0.2):
            pieces.insert(self._pick([0, len(pieces)]), self._talk())
        return pieces

    def _word(self, names: Sequence[str]) -> Piece:
        return self._pick(self._sources.words[self._pick(names)])

    def _talk(self) -> Piece:
        if self._maybe(0.45):
            return self._pick(self._other_words)
        return Piece(self._stretch(round(RATE * self._chance.uniform(0.5, 2.5))), (), True)

    def _stretch(self, length: int) -> Samples:
        """The busiest of a few, from a long conversation as often as from a short remark."""
        talks = self._sources.talk
        talk = self._pick([each for each in talks if len(each) > 20 * RATE] if self._maybe(0.4) else talks)
        talk = np.resize(talk, max(len(talk), length + 1))
        starts = self._chance.integers(len(talk) - length, size=5)
        return levelled(max((talk[at : at + length] for at in starts), key=lambda each: np.median(abs(each))) + 1e-6)

    def _voiced(self, piece: Piece) -> Samples:
        """By somebody bigger or smaller, and perhaps with its faint beginning and end lost, as a noise gate does."""
        sound = signal.resample_poly(piece.samples, self._chance.integers(17, 24), 20)
        if self._maybe(0.3):
            level = np.sqrt(signal.fftconvolve(sound**2, np.ones(320) / 320, "same").clip(0))
            loud = np.flatnonzero(level > level.max() * self._chance.uniform(0.05, 0.35))
            sound = sound[loud[0] : loud[-1] + 1]
        return sound

    def _in_a_room(self, sound: Samples, din: bool) -> Samples:
        chance, length = self._chance, len(sound)
        if self._maybe(0.45):
            sound = signal.sosfilt(signal.butter(10, chance.uniform(3300, 4000), fs=RATE, output="sos"), sound)
        if self._maybe(0.6):
            tilted = signal.lfilter([1, chance.uniform(-0.9, 0.9)], [1, chance.uniform(-0.8, 0.3)], sound)
            sound = tilted * sound.std() / tilted.std()
        if din or self._maybe(0.4):
            other = self._stretch(length)
            if self._maybe(0.2):
                other = np.resize(self._pick(self._sources.sentences["sentences"]).samples, length) * 0.7
            if din and self._maybe(0.4):
                other = levelled(self._echoing(other) + 1e-6)
            sound = sound + other * 10 ** (-chance.uniform(*((7, 14) if din else (8, 20))) / 20)
        if self._maybe(0.3):
            sound = self._echoing(sound)
        if self._maybe(0.08):
            sound = sound + np.resize(clatter(chance.integers(999)), length) * chance.uniform(0.1, 1)
        if self._maybe(0.85):
            noise = np.resize(self._pick(self._sources.noise), length)
            if self._maybe(0.5) or not noise.any():
                noise = signal.lfilter([1], [1, -chance.uniform(0, 0.98)], chance.standard_normal(length))
            sound = sound + noise / noise.std() * _LEVEL * 10 ** (-chance.uniform(10, 45) / 20)
        return sound

    def _echoing(self, sound: Samples) -> Samples:
        chance = self._chance
        echoes = chance.standard_normal(RATE // 2) * np.exp(-np.arange(RATE // 2) / chance.uniform(400, 1400))
        echoes *= chance.uniform(0.2, 1.0) / np.linalg.norm(echoes)
        echoes[0] = 1
        return signal.fftconvolve(sound, echoes)[: len(sound)]

    def _maybe(self, chance: float) -> bool:
        return self._chance.random() < chance

    def _pick(self, among: Sequence[T]) -> T:
        return among[self._chance.integers(len(among))]
