"""Sound as the recogniser wants it: mono, 16,000 samples a second."""

from typing import Any

import av
import numpy as np
from numpy.typing import NDArray
from speech_recognition import AudioData

RATE = 16_000

Samples = NDArray[np.float32]


class Resampler:
    """For a stream of 16-bit mono sound. SpeechRecognition's own has no filter, so hiss would fold into the speech."""

    def __init__(self, rate: int) -> None:
        self._rate = rate
        self._filter = av.AudioResampler("s16", "mono", RATE)

    def convert(self, block: bytes) -> bytes:
        if self._rate == RATE or not block:
            return block
        frame = av.AudioFrame.from_ndarray(np.frombuffer(block, np.int16)[None], format="s16", layout="mono")
        frame.sample_rate = self._rate
        return raw(self._filter.resample(frame))


def raw(frames: list[Any]) -> bytes:
    return b"".join(frame.to_ndarray().tobytes() for frame in frames)


def floats(block: bytes) -> Samples:
    return np.frombuffer(block, np.int16).astype(np.float32) / np.float32(32768)


def sound_of(samples: Samples) -> AudioData:
    return AudioData((samples.clip(-1, 1) * 32767).astype(np.int16).tobytes(), RATE, 2)


def seconds_of(sound: AudioData) -> float:
    return float(len(sound.frame_data) / sound.sample_width / sound.sample_rate)


def levels(samples: Samples, length: int = RATE // 10) -> Samples:
    """The loudness of each stretch of that length."""
    loudness: Samples = np.sqrt((samples[: len(samples) // length * length].reshape(-1, length) ** 2).mean(axis=1))
    return loudness


def level(samples: Samples) -> float:
    """The loudness of the loudest tenth of a second."""
    return float(levels(samples).max(initial=0))


def samples_of(sound: AudioData) -> Samples:
    return floats(Resampler(sound.sample_rate).convert(sound.get_raw_data(convert_width=2)))


def evened(samples: Samples) -> Samples:
    """At one loudness, however near the speaker sat."""
    return samples * np.float32(0.1 / max(level(samples), 1e-5))
