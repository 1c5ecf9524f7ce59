"""Finding speech in a stream of sound, with Silero's detector."""

from collections import deque
from dataclasses import dataclass, field

import numpy as np
from speech_recognition import AudioData

from companion.voice.samples import RATE, Samples, floats, sound_of

FRAME = 512
FRAME_SECONDS = FRAME / RATE

_CONTEXT = 64
_STARTS, _GOES_ON = 0.5, 0.35
_LEAD_IN_FRAMES = 10
_LEAST_VOICED_FRAMES = 3
_FORGETS_AFTER_FRAMES = 150
_PAUSE_FRAMES = 10
"""A longer pause is cut to this, since a recogniser takes it for the end."""
_LOUD, _ABOVE_THE_ROOM, _FAR_ABOVE_THE_ROOM = 0.004, 4.0, 12.0


@dataclass
class Utterance:
    """Speech so far, with a little of the sound before it and all of the quiet since."""

    frames: list[bytes] = field(default_factory=list)
    voiced: int = 0
    """How many frames held speech. It changes only when more is said."""
    stark: bool = False
    """Some of it was far louder than the room."""
    quiet_frames: int = 0
    pauses: list[range] = field(default_factory=list)
    """The middles of long pauses, as frames."""

    @property
    def seconds(self) -> float:
        return len(self.frames) * FRAME_SECONDS

    @property
    def quiet(self) -> float:
        return self.quiet_frames * FRAME_SECONDS

    @property
    def is_speech(self) -> bool:
        """It is more than a click or a murmur. A clipped word can be very short."""
        return self.voiced + self.stark >= _LEAST_VOICED_FRAMES

    def sound(self) -> AudioData:
        spare = {at for pause in self.pauses for at in pause}
        return AudioData(b"".join(frame for at, frame in enumerate(self.frames) if at not in spare), RATE, 2)

    def samples(self) -> Samples:
        return floats(b"".join(self.frames))

    def keep_last(self, seconds: float) -> None:
        del self.frames[: -round(seconds / FRAME_SECONDS)]
        self.pauses.clear()


class SpeechFinder:
    """Says where an utterance starts. Where it ends depends on its words, so the caller decides, with `end`."""

    def __init__(self) -> None:
        from faster_whisper.vad import get_vad_model

        # faster-whisper's own wrapper forgets its state between calls, so it cannot follow a stream.
        self._session = get_vad_model().session
        self._lead_in: deque[bytes] = deque(maxlen=_LEAD_IN_FRAMES)
        self._utterance: Utterance | None = None
        self._room = _LOUD
        self._forget()

    def _forget(self) -> None:
        self._hidden = self._cell = np.zeros((1, 1, 128), np.float32)
        self._context = np.zeros(_CONTEXT, np.float32)
        self._idle = 0

    def feed(self, frame: bytes, mangled: bool = False) -> Utterance | None:
        """The utterance that this frame belongs to, if any. Speech that is `mangled` is known only by its loudness."""
        likelihood, loudness = self.likelihood(frame), float(floats(frame).std())
        if mangled and loudness > max(_LOUD, _ABOVE_THE_ROOM * self._room):
            likelihood = 1.0
        elif not mangled and likelihood < _GOES_ON:
            self._room += (loudness - self._room) / 30
        if self._utterance is None:
            if likelihood < _STARTS:
                self._lead_in.append(frame)
                self._idle += 1
                if self._idle > _FORGETS_AFTER_FRAMES and likelihood < 0.05:
                    self._forget()  # after long steady noise the detector is slow to notice a short word
                return None
            self._utterance, self._idle = Utterance(list(self._lead_in)), 0
            self._lead_in.clear()
        utterance = self._utterance
        utterance.frames.append(frame)
        if likelihood >= (_STARTS if utterance.quiet_frames else _GOES_ON):
            if utterance.quiet_frames > _PAUSE_FRAMES:
                last = len(utterance.frames) - 1
                utterance.pauses.append(range(last - utterance.quiet_frames + 3, last - _PAUSE_FRAMES + 3))
            utterance.voiced += 1
            utterance.stark |= loudness > _FAR_ABOVE_THE_ROOM * self._room
            utterance.quiet_frames = 0
        else:
            utterance.quiet_frames += 1
        return utterance

    def end(self) -> None:
        if self._utterance and self._utterance.quiet_frames:
            self._lead_in.extend(self._utterance.frames[-self._utterance.quiet_frames :])
        self._utterance = None

    def likelihood(self, frame: bytes) -> float:
        window = np.concatenate([self._context, floats(frame)])
        self._context = window[-_CONTEXT:]
        state = {"input": window[None], "h": self._hidden, "c": self._cell}
        likelihood, self._hidden, self._cell = self._session.run(None, state)
        return float(likelihood.item())


def holds_speech(samples: Samples) -> bool:
    finder, data = SpeechFinder(), sound_of(samples).frame_data
    frames = (data[at : at + 2 * FRAME] for at in range(0, len(data) - 2 * FRAME + 1, 2 * FRAME))
    return sum(finder.likelihood(frame) >= _STARTS for frame in frames) >= _LEAST_VOICED_FRAMES
