"""Knowing the companion's own voice when the microphone picks it up."""

import threading
from dataclasses import dataclass, replace

import numpy as np
from speech_recognition import AudioData

from companion.voice.samples import RATE, Samples, samples_of

TAIL_SECONDS = 0.35
"""How long after it is played a sound may still be arriving, through the devices and the room."""

_KEPT_SECONDS = 60
_MOST_DELAY = 0.6
_HOP, _WINDOW = 160, 512
_BAND_EDGES = np.unique(np.geomspace(250, 5000, 25) * _WINDOW // RATE).astype(int)
_ALIKE = 0.4


@dataclass(frozen=True)
class _Played:
    start: float
    end: float
    sound: AudioData
    text: str


class Echo:
    """What was played and when, by the monotonic clock."""

    def __init__(self) -> None:
        self._played: list[_Played] = []
        self._lock = threading.Lock()

    def played(self, sound: AudioData, text: str, start: float) -> None:
        end = start + len(sound.frame_data.rstrip(b"\0")) / sound.sample_width / sound.sample_rate
        with self._lock:
            recent = [each for each in self._played if each.end > start - _KEPT_SECONDS]
            self._played = [*recent, _Played(start, end, sound, text)]

    def cut(self, now: float) -> None:
        with self._lock:
            self._played = [replace(each, end=min(each.end, now)) for each in self._played if each.start < now]

    def last_sound(self) -> float:
        """When the last thing said ended, or will end."""
        return max((each.end for each in self._played), default=float("-inf"))

    def words_during(self, start: float, end: float) -> str:
        return " ".join(each.text for each in self._played if each.start < end and start < each.end + TAIL_SECONDS)

    def is_in(self, heard: AudioData, end: float) -> bool:
        return self.likeness(heard, end) > _ALIKE

    def likeness(self, heard: AudioData, end: float) -> float:
        """How closely a sound that was heard until `end` follows what was played, at the likeliest delay: 0 to 1.

        The movement of the spectrum is compared, which survives a room and a cheap speaker as the waveform does not.
        """
        samples = samples_of(heard)
        start = end - len(samples) / RATE
        if len(samples) < 4 * _WINDOW or not self.words_during(start, end):
            return 0.0
        ours, theirs = _bands(self._between(start - _MOST_DELAY, end + 0.1)), _movement(_bands(samples))
        delays = range(len(ours) - len(theirs) + 1)
        return max(float((_movement(ours[at : at + len(theirs)]) * theirs).sum()) for at in delays)

    def _between(self, start: float, end: float) -> Samples:
        track = np.zeros(round((end - start) * RATE), np.float32)
        for each in self._played:
            if each.start < end and start < each.end:
                offset = round((each.start - start) * RATE)
                piece = samples_of(each.sound)[max(0, -offset) : round((each.end - each.start) * RATE)]
                room = track[max(0, offset) :][: len(piece)]
                room[:] = piece[: len(room)]
        return track


def _bands(samples: Samples) -> Samples:
    windows = np.lib.stride_tricks.sliding_window_view(samples, _WINDOW)[::_HOP] * np.hanning(_WINDOW)
    power = np.add.reduceat(np.abs(np.fft.rfft(windows)) ** 2, _BAND_EDGES, axis=1)[:, :-1]
    levels: Samples = np.log(power + power.mean(axis=0) * 0.1 + 1e-9).astype(np.float32)
    return levels


def _movement(bands: Samples) -> Samples:
    """Without each band's level (the room's colour) or each moment's (which any two phrases share), at unit length."""
    shape = bands - bands.mean(axis=0)
    shape -= shape.mean(axis=1, keepdims=True)
    unit: Samples = shape / (np.sqrt((shape**2).sum()) + 1e-6)
    return unit
