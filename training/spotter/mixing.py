"""Utterances as a table might give them: pieces of speech end to end, in a room, through a poor microphone."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeVar

import av
import numpy as np
from scipy import ndimage, signal

from companion.voice.samples import RATE, Samples
from companion.voice.spotter import WORDS
from tests.voice.people import levelled
from tests.voice.speech import clatter
from training.spotter.accents import SYNTHETIC_SPEAKER
from training.spotter.sources import Piece, Sources

T = TypeVar("T")
UNKNOWN = -1
_LEVEL = 0.05
_FUDGE_FACES = ("plus", "minus", "blank") * 3 + ("zero",)
_BRIEFEST = 0.2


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
        self._other_words = [name for name, said in sources.words.items() if name not in WORDS]

    def mix(self) -> Mix:
        """Anything that may be said while an answer is awaited, often with other talk before, behind and after it."""
        kind, sentences = self._chance.random(), self._sources.sentences
        if kind < 0.5:
            pieces = self._roll()
        elif kind < 0.6:
            pieces = [self._pick(self._rolls if self._maybe(0.5) else self._numbers)]
        elif kind < 0.7:
            pieces = [self._pick(sentences["synthetic"])]
        elif kind < 0.73:
            pieces = [self._pick(sentences["accents"])]
        elif kind < 0.83:
            pieces = [self._word(self._pick(("yes", "no", "stop")))]
        else:
            return self._mixed([self._talk()], din=self._maybe(0.15))
        if self._maybe(0.12):
            pieces.insert(self._pick([0, len(pieces)]), self._talk())
        return self._mixed(pieces, din=self._maybe(0.45))

    def _roll(self) -> list[Piece]:
        """In one voice, more often than not, so that the voice tells it from the talk behind."""
        faces = _FUDGE_FACES if self._maybe(0.1) else WORDS[:10] if self._maybe(0.08) else WORDS[:6]
        names = [self._pick(faces)]
        for _ in range(self._pick([0, 1, 1, 2, 2, 2, 2, 3, 3, 4])):
            names.append(names[-1] if self._maybe(0.15) else self._pick(faces))
        speakers = sorted(set.intersection(*(set(self._sources.words[name]) for name in names)))
        speaker = self._speaker(speakers) if speakers and self._maybe(0.65) else None
        return [self._word(name, speaker) for name in names]

    def _speaker(self, among: list[str]) -> str:
        people = [each for each in among if not each.startswith(SYNTHETIC_SPEAKER)]
        return self._pick(people if people and self._maybe(0.55) else among)

    def _mixed(self, pieces: list[Piece], din: bool) -> Mix:
        between = self._chance.uniform
        sounds = [np.zeros(round(RATE * between(0.1, 1.2 if din or self._maybe(0.1) else 0.4)))]
        talk = [sounds[0]]
        size, haste = self._chance.integers(17, 24), between(0.85, 1.7) if self._maybe(0.5) else 1.0
        gate = between(0.05, 0.4) if self._maybe(0.35) else 0.0
        for piece in pieces:
            sound = _voiced(piece.samples, size, haste if len(piece.words) == 1 else 1.0, gate * between(0.5, 1.2))
            gap = np.zeros(round(RATE * between(0.02, 1.1 if self._maybe(0.06) else 0.3)))
            loud = np.sqrt(signal.fftconvolve(sound**2, np.ones(1600) / 1600, "same").clip(0)) > _LEVEL / 4
            marks = np.where(loud, 1, UNKNOWN) if piece.talk else np.full(len(sound), 0 if piece.talk is False else -1)
            sounds += [sound * 10 ** (between(-3, 3) / 20), gap]
            talk += [marks, gap]
        after = np.zeros(round(RATE * between(0, 0.8) * din))
        sound = self._in_a_room(np.concatenate([*sounds, after]), din)
        words = tuple(word for piece in pieces for word in piece.words)
        return Mix(sound.astype(np.float32), words, np.concatenate([*talk, after]))

    def _word(self, name: str, speaker: str | None = None) -> Piece:
        said = self._sources.words[name]
        return self._pick(said[speaker or self._speaker([*said])])

    def _talk(self) -> Piece:
        if self._maybe(0.45):
            return self._word(self._pick(self._other_words))
        return Piece(self._stretch(round(RATE * self._chance.uniform(0.4, 2.5))), (), True)

    def _stretch(self, length: int) -> Samples:
        """The busiest of a few."""
        talk = self._pick(self._sources.talk)
        talk = np.resize(talk, max(len(talk), length + 1))
        starts = self._chance.integers(len(talk) - length, size=5)
        return levelled(max((talk[at : at + length] for at in starts), key=lambda each: np.median(abs(each))) + 1e-6)

    def _in_a_room(self, sound: Samples, din: bool) -> Samples:
        chance, length = self._chance, len(sound)
        if self._maybe(0.45):
            sound = signal.sosfilt(signal.butter(10, chance.uniform(3300, 4000), fs=RATE, output="sos"), sound)
        if self._maybe(0.6):
            tilted = signal.lfilter([1, chance.uniform(-0.9, 0.9)], [1, chance.uniform(-0.8, 0.3)], sound)
            sound = tilted * sound.std() / tilted.std()
        if self._maybe(0.08):  # a recorder of few bits
            step = abs(sound).max() / chance.uniform(4, 20)
            sound = signal.sosfilt(signal.butter(10, 3900, fs=RATE, output="sos"), np.round(sound / step) * step)
        if din or self._maybe(0.1):
            other = self._stretch(length)
            if self._maybe(0.2):
                other = np.resize(self._pick(self._sources.sentences["sentences"]).samples, length) * 0.7
            if din and self._maybe(0.4):
                other = levelled(self._echoing(other) + 1e-6)
            sound = sound + other * 10 ** (-chance.uniform(*((7, 17) if din else (14, 25))) / 20)
        if self._maybe(0.3):
            sound = self._echoing(sound)
        if self._maybe(0.08):
            sound = sound + np.resize(clatter(chance.integers(999)), length) * chance.uniform(0.1, 1)
        if self._maybe(0.06):
            sound = self._mangled(sound)
        if self._maybe(0.85):
            noise = np.resize(self._pick(self._sources.noise), length)
            if self._maybe(0.5) or not noise.any():
                noise = signal.lfilter([1], [1, -chance.uniform(0, 0.98)], chance.standard_normal(length))
            sound = sound + noise / noise.std() * _LEVEL * 10 ** (-chance.uniform(10, 45) / 20)
        return sound

    def _mangled(self, sound: Samples) -> Samples:
        """With holes at some pitches and moments, as removing an echo leaves."""
        *_, spectra = signal.stft(np.pad(sound, (0, 1024)), nperseg=1024, noverlap=768)
        holes = ndimage.gaussian_filter(self._chance.standard_normal(spectra.shape), (2, 4))
        kept = 1 / (1 + np.exp(-4 * (holes / holes.std() + self._chance.uniform(-0.3, 0.8))))
        return signal.istft(spectra * kept, nperseg=1024, noverlap=768)[1][: len(sound)]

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


def _voiced(samples: Samples, size: int, haste: float, gate: float) -> Samples:
    """By somebody bigger or smaller, in more of a hurry, and with its faint ends lost, as a noise gate loses them."""
    sound = signal.resample_poly(samples, size, 20).astype(np.float32)
    if (haste := min(haste, max(1.0, len(sound) / RATE / _BRIEFEST))) != 1:
        sound = _hastened(sound, haste)
    level = np.sqrt(signal.fftconvolve(sound**2, np.ones(320) / 320, "same").clip(0))
    loud = np.flatnonzero(level >= level.max() * gate)
    return sound[loud[0] : loud[-1] + 1]


def _hastened(sound: Samples, haste: float) -> Samples:
    """At the same pitch."""
    graph = av.filter.Graph()
    source = graph.add_abuffer(sample_rate=RATE, format="flt", layout="mono", time_base=Fraction(1, RATE))
    graph.link_nodes(source, graph.add("atempo", f"{haste:.3f}"), graph.add("abuffersink")).configure()
    frame = av.AudioFrame.from_ndarray(np.pad(sound, (0, RATE // 4))[None], format="flt", layout="mono")
    frame.sample_rate = RATE
    graph.push(frame)
    graph.push(None)
    pieces = []
    with suppress(av.EOFError):
        while True:
            pieces.append(graph.pull().to_ndarray()[0])
    return np.concatenate(pieces)[: round(len(sound) / haste)]
