"""The words of an utterance, by the spotter, the recogniser or both, as what is awaited calls for."""

from collections.abc import Callable, Iterator

from speech_recognition import AudioData

from companion.voice import checking, wake
from companion.voice.addressing import Addressing
from companion.voice.samples import samples_of, seconds_of
from companion.voice.spotter import Spotter
from companion.voice.transcripts import Recogniser, Spotted, Transcript

_LONGEST_SPOTTED = 15.0
_SURELY_STOP = 0.5
_CLEAR_OF_THE_EDGE = 0.6


class Transcriber:
    """Without a spotter, dice are taken as the recogniser writes them."""

    def __init__(
        self, recogniser: Recogniser, spotter: Spotter | None, addressing: Addressing, priming: Callable[[], str]
    ) -> None:
        self._recogniser, self._spotter, self._addressing, self._priming = recogniser, spotter, addressing, priming
        self.eager = recogniser.eager

    def hear(self, sound: AudioData) -> Iterator[Transcript]:
        """The likeliest words and then, for a caller who is not content with them, others that take longer."""
        expected = self._addressing.expected()
        spotted = self._spot(sound) if expected else None
        if spotted and not checking.may_be_counted(spotted.words) and (answer := checking.alone(spotted, expected)):
            yield answer
            return
        for heard in self._recogniser.hear(sound, self._priming()):
            if self._spotter and (runs := self._addressing.runs_in(heard.text)):
                spotted = spotted or self._spot(sound)
                yield checking.checked(heard, runs, spotted or Spotted({(): 1.0}))
            elif spotted and not self._addressing.makes_sense(heard.text):
                called = wake.addressed(heard.text, self._addressing.scene.wake_word) is not None
                yield heard if called else checking.in_place_of(heard, spotted, expected)
            else:
                yield heard

    def answer_within(self, sound: AudioData) -> Transcript | None:
        """In a stretch cut from talk that does not pause: an answer by somebody nearer, which the cuts left whole."""
        if (spotted := self._spot(sound)) and spotted.margin > _CLEAR_OF_THE_EDGE:
            return checking.alone(spotted, self._addressing.expected())
        return None

    def is_stop(self, sound: AudioData) -> bool:
        """Said over the companion's voice, the word is often too faint for Whisper."""
        spotted = self._spot(sound)
        return spotted is not None and spotted.chances.get(("stop",), 0) > _SURELY_STOP

    def _spot(self, sound: AudioData) -> Spotted | None:
        if self._spotter and seconds_of(sound) <= _LONGEST_SPOTTED:
            return self._spotter.spot(samples_of(sound))
        return None
