"""What a person said under the companion's voice.

The canceller removes the echo in any room, but mangles whoever speaks at the same time. So its output only says when a
person may be speaking, and their words are recovered from the raw sound.
"""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from threadpoolctl import ThreadpoolController

from companion.voice.samples import RATE, Samples, level

_WINDOW, _HOP = 1024, 256
_TAPS_BEFORE, _TAPS = 2, 14
_UNFITTED = 0.03
"""The share of the echo's power that no filter accounts for. What is no louder than that is turned down."""
_PITCHES, _HARMONIC_WIDTH = slice(6, 256), 21
_COMPARED, _ALIKE = 16, 0.7
"""Over so many hops, an echo correlates with its source at 0.75 to 0.95, and another voice seldom above 0.65."""
_ONLY_ECHO, _STANDS_OUT = 0.2, 0.35
"""The loudness of what is left, beside that of all that was heard."""
_ABOVE_THE_ECHO = 3.0
"""The same, beside what is left of the second before."""
_MOST_OF_IT, _LITTLE_REMOVED = 0.8, 0.7


@dataclass(frozen=True)
class Recovered:
    samples: Samples
    """Silence, if there was only the companion's voice."""
    stands_out: bool
    """It is well above whatever is left of the echo."""


def recovered(heard: Samples, played: Samples, start: int) -> Recovered:
    """The person in `heard` from `start` on. The sound before that helps to fit the echo.

    Subtracting needs the echo to come at a steady delay, which a busy machine or a wireless speaker breaks. So what
    still sounds like the companion afterwards is silenced, and what is left must be more than the fringes of that.
    """
    left, ours = _subtracted(heard, played), _harmonics(played)
    person, loudness = _without_likenesses(left, ours)[start:], level(heard[start:])
    somebody = level(person) >= max(_ONLY_ECHO * loudness, _MOST_OF_IT * level(left[start:]))
    if somebody and level(person) > _LITTLE_REMOVED * loudness:
        somebody = level(_without_likenesses(heard, ours)[start:]) > level(person) / 2
    stands_out = level(person) > max(_ABOVE_THE_ECHO * level(left[:start][-RATE:]), _STANDS_OUT * loudness)
    return Recovered(person * somebody, somebody and stands_out)


# On a busy machine, sharing out hundreds of small products among threads takes a hundred times as long.
@ThreadpoolController().wrap(limits=1, user_api="blas")  # type: ignore[untyped-decorator]
def _subtracted(heard: Samples, played: Samples) -> Samples:
    """`heard` without the echo of `played`, which covers at least the same stretch of time.

    At each pitch, the room is a short filter that is fitted by least squares. Moments count for less the more is left
    of them, so that a person's speech does not bend the fit.
    """
    size = 1 << (len(heard) + len(played)).bit_length()
    cross = np.fft.rfft(played, size) * np.fft.rfft(heard, size).conj()
    lag = int(abs(np.fft.irfft(cross / (abs(cross) + 1e-9) ** 0.8)).argmax())
    ours = np.roll(np.pad(played, (0, size - len(played))), -lag)[: len(heard)]
    mixed = _spectra(heard)
    padded = np.pad(_spectra(ours), ((0, 0), (_TAPS - _TAPS_BEFORE - 1, _TAPS_BEFORE)))
    taps = sliding_window_view(padded, _TAPS, axis=1)
    # The second half lets the filter change steadily, as it does when the two devices' clocks differ.
    drift = np.linspace(-1, 1, mixed.shape[1], dtype=np.float32)[:, None]
    taps = np.concatenate([taps, taps[:, :, -6:] * drift], axis=2)
    left = mixed
    for _ in range(2):
        power = abs(left) ** 2
        weights = 1 / (power + power.mean(axis=0) + 0.01 * power.mean() + 1e-9)
        weighted = (taps.conj() * weights[:, :, None]).transpose(0, 2, 1)
        square = weighted @ taps
        square += (1e-5 * np.trace(square, axis1=1, axis2=2)[:, None, None] + 1e-6) * np.eye(
            taps.shape[2], dtype=np.float32
        )
        left = mixed - (taps @ np.linalg.solve(square, weighted @ mixed[:, :, None]))[:, :, 0]
    power = abs(left) ** 2
    left = left * power / (power + _UNFITTED * abs(mixed - left) ** 2 + 1e-12)
    return _sound(left)[: len(heard)]


def _without_likenesses(heard: Samples, ours: np.ndarray) -> Samples:
    """`heard`, silent wherever a quarter of a second of it has the harmonics of any such stretch of `ours`."""
    theirs = _harmonics(heard)
    rows, columns = theirs.shape[1] - _COMPARED + 1, ours.shape[1] - _COMPARED + 1
    if min(rows, columns) < 1:
        return heard
    products = theirs.T @ ours
    shared = sum(products[at : at + rows, at : at + columns] for at in range(_COMPARED))
    powers = [sliding_window_view((each**2).sum(axis=0), _COMPARED).sum(axis=1) for each in (theirs, ours)]
    alike = (shared / np.sqrt(np.outer(*powers) + 1e-9)).max(axis=1) > _ALIKE
    kept = np.repeat(np.convolve(alike, np.ones(_COMPARED)) == 0, _HOP)
    return heard * kept[_WINDOW // 2 + _HOP // 2 :][: len(heard)].astype(np.float32)


def _harmonics(samples: Samples) -> np.ndarray:
    """The ripple in each spectrum, without the broad shape that a loudspeaker and a room change."""
    heights = abs(_spectra(samples))[_PITCHES] ** 0.5
    padded = np.pad(heights, ((_HARMONIC_WIDTH // 2,) * 2, (0, 0)), "edge")
    shape = sliding_window_view(padded, _HARMONIC_WIDTH, axis=0).mean(axis=2)
    loudness = shape.mean(axis=0)
    ripple: np.ndarray = (heights - shape) / (shape + loudness / 2 + 1e-9) * loudness
    return ripple


def _spectra(samples: Samples) -> np.ndarray:
    windows = sliding_window_view(np.pad(samples, _WINDOW), _WINDOW)[::_HOP]
    return np.fft.rfft(windows * np.hanning(_WINDOW)).T.astype(np.complex64)


def _sound(spectra: np.ndarray) -> Samples:
    pieces = np.fft.irfft(spectra.T) * np.hanning(_WINDOW)
    samples = np.zeros(len(pieces) * _HOP + _WINDOW, np.float32)
    for at, piece in enumerate(pieces):
        samples[at * _HOP : at * _HOP + _WINDOW] += piece
    return samples[_WINDOW:] / np.float32(1.5)
