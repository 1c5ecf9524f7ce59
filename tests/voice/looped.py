"""A microphone that hears the companion's voice in a simulated room, as fast as it can be read."""

import numpy as np

from companion.voice.devices import Microphone
from companion.voice.echo import Echo
from companion.voice.samples import sound_of
from tests.voice.fetch import VOICES
from tests.voice.speech import RATE, joined, silence, spoken

_STEP_BYTES = 2 * RATE // 100


class Looped(Microphone):
    def __init__(self, words, person, stalls=()):
        """At each of the `stalls`, a moment and a length, the echo falls behind, as it does on a busy machine."""
        played = joined(silence(0.5), spoken(words, VOICES[0]), silence(1.5))
        late = joined(silence(0.12), played)
        for moment, length in stalls:
            late = np.insert(late, round(moment * RATE), silence(length))
        room = np.random.default_rng(0).standard_normal(2000) * np.exp(-np.arange(2000) / 400) * 0.02
        heard = np.convolve(late, joined([0.6], room))[: len(played)]
        heard[: len(person)] += person
        self.echo, self.stream, self.now = Echo(), self, 0.0
        self.echo.saying(words, 0.5, len(played) / RATE - 1.5)
        self._played, self._raw, self._heard = sound_of(played).frame_data, sound_of(heard).frame_data, b""

    def read(self, frames):
        start = 2 * round(self.now * RATE)
        end = start + 2 * frames
        for at in range(len(self._heard), min(end, len(self._raw) - _STEP_BYTES), _STEP_BYTES):
            self.echo.playing(self._played[at : at + _STEP_BYTES], RATE)
            self._heard += self.echo.cancel(self._raw[at : at + _STEP_BYTES])
        self.raw, self.now = self._raw[start:end], end / 2 / RATE
        return self._heard[start:end]

    def behind(self):
        return 0.0
