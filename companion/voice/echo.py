"""Taking the companion's own voice out of what the microphone hears.

WebRTC's canceller removes the echo in any room, but mangles whoever speaks at the same time. So its output says when a
person is speaking, and `subtract` recovers what they said.
"""

import threading
from dataclasses import dataclass, replace

import numpy as np
from livekit import rtc
from threadpoolctl import ThreadpoolController

from companion.voice.samples import RATE, Resampler, Samples, floats

TAIL_SECONDS = 0.35
"""How long after it is played a sound may still be arriving, through the devices and the room."""

_KEPT_SECONDS = 40
_STEP = RATE // 100
_WINDOW, _HOP = 1024, 256
_TAPS_BEFORE, _TAPS = 2, 14
_UNFITTED = 0.03
"""The share of the echo's power that no filter accounts for. What is no louder than that is turned down."""


@dataclass(frozen=True)
class _Phrase:
    start: float
    end: float
    text: str


class Echo:
    """The speaker's thread calls `playing` and the microphone's calls `cancel`, each as its sound goes by."""

    def __init__(self) -> None:
        self._canceller = rtc.AudioProcessingModule(echo_cancellation=True, high_pass_filter=True)
        self._resamplers: dict[int, Resampler] = {}
        self._played, self._unfed = bytearray(), bytearray()
        self._phrases: list[_Phrase] = []
        self._lock = threading.Lock()

    def playing(self, block: bytes, rate: int) -> None:
        if rate not in self._resamplers:
            self._resamplers[rate] = Resampler(rate)
        block = self._resamplers[rate].convert(block)
        with self._lock:
            self._played += block
            del self._played[: -2 * RATE * _KEPT_SECONDS]
            self._unfed += block
            while len(self._unfed) >= 2 * _STEP:
                self._canceller.process_reverse_stream(_frame(self._unfed[: 2 * _STEP]))
                del self._unfed[: 2 * _STEP]

    def cancel(self, block: bytes) -> bytes:
        """For a whole number of hundredths of a second."""
        frames = [_frame(bytearray(block[at : at + 2 * _STEP])) for at in range(0, len(block), 2 * _STEP)]
        with self._lock:
            for frame in frames:
                self._canceller.process_stream(frame)
        return b"".join(bytes(frame.data) for frame in frames)

    def recent(self, seconds: float) -> Samples:
        """What was played last."""
        with self._lock:
            return floats(bytes(self._played[-2 * round(RATE * seconds) :]))

    def saying(self, text: str, start: float, end: float) -> None:
        """Times are by the monotonic clock."""
        with self._lock:
            recent = [each for each in self._phrases if each.end > start - _KEPT_SECONDS]
            self._phrases = [*recent, _Phrase(start, end, text)]

    def cut(self, now: float) -> None:
        with self._lock:
            self._phrases = [replace(each, end=min(each.end, now)) for each in self._phrases if each.start < now]

    def words_during(self, start: float, end: float) -> str:
        return " ".join(each.text for each in self._phrases if each.start < end and start < each.end + TAIL_SECONDS)


def _frame(block: bytearray) -> rtc.AudioFrame:
    return rtc.AudioFrame(block, RATE, 1, _STEP)


# On a busy machine, sharing out hundreds of small products among threads takes a hundred times as long.
@ThreadpoolController().wrap(limits=1, user_api="blas")  # type: ignore[untyped-decorator]
def subtract(heard: Samples, played: Samples) -> Samples:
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
    taps = np.lib.stride_tricks.sliding_window_view(padded, _TAPS, axis=1)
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


def _spectra(samples: Samples) -> np.ndarray:
    windows = np.lib.stride_tricks.sliding_window_view(np.pad(samples, _WINDOW), _WINDOW)[::_HOP]
    return np.fft.rfft(windows * np.hanning(_WINDOW)).T.astype(np.complex64)


def _sound(spectra: np.ndarray) -> Samples:
    pieces = np.fft.irfft(spectra.T) * np.hanning(_WINDOW)
    samples = np.zeros(len(pieces) * _HOP + _WINDOW, np.float32)
    for at, piece in enumerate(pieces):
        samples[at * _HOP : at * _HOP + _WINDOW] += piece
    return samples[_WINDOW:] / np.float32(1.5)
