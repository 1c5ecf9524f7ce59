"""Dice, yes, no and stop, by a small network that knows only those words. training/spotter fits it.

A recogniser that writes sentences repeats and drops numbers, and is as confident when it does. This one marks each word
where it sounds, and is never told how many dice are wanted, so it has no cause to add one. It reads the spectrum
and the states of Whisper base's encoder, and has learnt to follow the nearest speaker.
"""

from collections import defaultdict
from pathlib import Path

import numpy as np

from companion.engine.text import SMALL_NUMBERS
from companion.voice.samples import RATE, Samples, evened, levels
from companion.voice.transcripts import Run, Spotted
from companion.voice.whisper import Whisper

WORDS = (*SMALL_NUMBERS[1:10], "zero", "plus", "minus", "blank", "yes", "no", "stop")
_HEARD_AS = tuple("blank" if word == "zero" else word for word in WORDS)
WEIGHTS = Path(__file__).with_name("spotter.npz")
REACHES = (1, 2, 4, 8, 16, 1)
STEP = 320
"""The samples from one of the encoder's states to the next."""

_PARTING = 0.15
"""Seconds of talk that part two groups of words."""
_QUIET_AFTER, _QUIET_READ = RATE // 2, RATE // 5
"""The encoder makes less of a word at the very end of its sound."""
_BEAM, _FAINTEST = 16, 1e-3


def states_of(samples: Samples, whisper: Whisper) -> Samples:
    """A row for each step: the encoder's state, the spectrum, and how loud it is."""
    samples = evened(samples)
    loudness = np.log(levels(np.pad(samples, (0, _QUIET_READ)), STEP) + 0.002) + 4
    spectrum = whisper.spectrum(np.pad(samples, (0, _QUIET_AFTER)))
    states, pitches = whisper.states(spectrum)[: len(loudness)], spectrum.T[: 2 * len(loudness)]
    states = (states - states.mean(axis=1, keepdims=True)) / states.std(axis=1, keepdims=True)
    pitches = pitches[::2] + pitches[1::2]
    return np.column_stack([states, 2 * (pitches - pitches.mean(axis=0)), 2 * loudness])


class Spotter:
    def __init__(self, whisper: Whisper) -> None:
        self._whisper = whisper
        with np.load(WEIGHTS) as saved:
            self._weights = {name: saved[name].astype(np.float32) for name in saved}

    def spot(self, samples: Samples) -> Spotted:
        return self._marked(self._scores(states_of(samples, self._whisper)), samples)

    def _marked(self, scores: Samples, samples: Samples) -> Spotted:
        odds = np.exp(scores[:, :-1] - scores[:, :-1].max(axis=1, keepdims=True))
        odds /= odds.sum(axis=1, keepdims=True)
        talk, best = np.cumsum(scores[:, -1] > 0) * STEP / RATE, odds.argmax(axis=1)
        marked = np.flatnonzero((best < len(WORDS)) & (np.diff(best, prepend=-1) != 0))
        if not len(marked):
            return Spotted(likeliest(odds), talk=float(talk[-1]))
        parts = np.split(marked, 1 + np.flatnonzero(np.diff(talk[marked]) > _PARTING))
        groups = tuple(tuple(_HEARD_AS[best[at]] for at in part) for part in parts)
        margin = min(marked[0], len(samples) / STEP - marked[-1]) * STEP / RATE
        return Spotted(likeliest(odds), groups, float(talk[-1]), float(talk[marked[0]]), float(margin))

    def _scores(self, states: Samples) -> Samples:
        """For each step: each word, no word, and last of all other talk."""
        weights = self._weights
        hidden = states @ weights["first.weight"].T + weights["first.bias"]
        for number, reach in enumerate(REACHES):
            padded, kernel = np.pad(hidden, ((reach, reach), (0, 0))), weights[f"middle.{number}.weight"]
            added = sum(padded[tap * reach :][: len(hidden)] @ kernel[:, :, tap].T for tap in range(3))
            hidden = hidden + np.maximum(0, added + weights[f"middle.{number}.bias"])
        scores: Samples = hidden @ weights["last.weight"].T + weights["last.bias"]
        return scores


def likeliest(odds: Samples) -> dict[Run, float]:
    """A beam search, given each step's chance of each word and of none. A word that is held over steps counts once."""
    beam: dict[tuple[Run, bool], float] = {((), False): 1.0}
    for step in odds:
        heard = [(_HEARD_AS[at], float(step[at])) for at in np.flatnonzero(step[:-1] > _FAINTEST)]
        longer: dict[tuple[Run, bool], float] = defaultdict(float)
        for (run, held), chance in beam.items():
            longer[run, False] += chance * float(step[-1])
            for word, odd in heard:
                longer[run if held and run[-1] == word else (*run, word), True] += chance * odd
        beam = dict(sorted(longer.items(), key=lambda each: -each[1])[:_BEAM])
    chances: dict[Run, float] = defaultdict(float)
    for (run, _), chance in beam.items():
        chances[run] += chance
    return dict(sorted(chances.items(), key=lambda each: -each[1]))
