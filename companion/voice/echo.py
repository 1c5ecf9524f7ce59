"""The companion's voice as it is played, and WebRTC's canceller, which takes it out of what the microphone hears."""

import threading
from dataclasses import dataclass, replace
from time import monotonic

from livekit import rtc

from companion.voice.samples import RATE, Resampler, Samples, floats

TAIL_SECONDS = 0.35
"""How long after it is played a sound may still be arriving, through the devices and the room."""

_KEPT_SECONDS = 40
_STEP = RATE // 100
_LATEST = 1.0
"""Sound that is played within so many seconds of a phrase's expected end is that phrase, running late."""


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
        now = monotonic()
        with self._lock:
            if self._phrases and 0 < now - self._phrases[-1].end < _LATEST and any(block):
                self._phrases = [*self._phrases[:-1], replace(self._phrases[-1], end=now)]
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
