"""From a stream of sound to verdicts: the one path that the microphone and recordings both take."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from time import monotonic

from speech_recognition import AudioSource

from companion.engine.limits import UTTERANCE_SECONDS
from companion.voice.addressing import IGNORE, Addressing, Overlap, Verdict
from companion.voice.detection import FRAME, FRAME_SECONDS, SpeechFinder, Utterance
from companion.voice.devices import Microphone
from companion.voice.echo import TAIL_SECONDS, Echo
from companion.voice.transcripts import Recogniser, Transcript

_LULL = 0.09
_LONGEST_TRIED_EARLY = 9.0
_WAITS = {"short": 0.6, "usual": 1.2, "long": 2.2}
"""Times the `pause` setting. A command gets a little longer, since people stop for breath at a comma."""
_DETECTOR_LAG = 0.06
_GLANCE_EVERY, _GLANCE_BACK = 0.7, 2.2
_AS_LIKELY = 0.3
TOO_LONG = Verdict("decline", prompt=f"That is longer than the limit of {UTTERANCE_SECONDS} seconds for one utterance.")


@dataclass
class _Guess:
    voiced: int
    first: Transcript
    others: Iterator[Transcript]
    overlap: Overlap
    verdict: Verdict


class Ears:
    """Recognition starts at the first lull, so its result is ready before the closing pause is over."""

    def __init__(
        self, recogniser: Recogniser, addressing: Addressing, priming: Callable[[], str], pause: float, echo: Echo
    ) -> None:
        self._recogniser = recogniser
        self._addressing = addressing
        self._priming = priming
        self._pause = pause
        self._echo = echo

    def hear(self, source: AudioSource) -> Iterator[Verdict]:
        """Until the source ends. Each verdict must be acted on before the next is asked for."""
        self._finder, self._live = SpeechFinder(), isinstance(source, Microphone)
        self._guess: _Guess | None = None
        self._glanced = 0.0
        self._overrun = self._was_speaking = False
        utterance = None
        while len(frame := source.stream.read(FRAME)) == 2 * FRAME:
            self._behind = source.behind() if self._live else 0.0
            self._now = monotonic() - self._behind
            speaking = self._live and self._now < self._echo.last_sound() + TAIL_SECONDS
            self._addressing.tick(FRAME_SECONDS, speaking=speaking)
            utterance = self._finder.feed(frame)
            verdict = utterance and self._consider(utterance, speaking)
            self._was_speaking = speaking
            if verdict:
                utterance = None
                yield verdict
        if (
            utterance
            and utterance.is_speech
            and not (self._live or self._overrun or self._addressing.deaf(utterance.seconds))
        ):
            yield self._second_thoughts(self._guessed(utterance), utterance)

    def _consider(self, utterance: Utterance, speaking: bool) -> Verdict | None:
        closed = utterance.quiet + _DETECTOR_LAG >= self._pause
        if self._overrun or not utterance.is_speech or self._addressing.deaf(utterance.seconds):
            utterance.keep_last(0.6)
            return self._end(IGNORE) if closed else None
        if utterance.seconds - utterance.quiet > UTTERANCE_SECONDS:
            return self._overran(utterance)
        if self._was_speaking and (verdict := self._under_our_voice(utterance, speaking)):
            return verdict

        fresh = self._guess is not None and self._guess.voiced == utterance.voiced
        early = self._recogniser.eager and self._behind < 0.1 and utterance.seconds < _LONGEST_TRIED_EARLY
        if not (fresh or closed or (early and utterance.quiet >= _LULL)):
            return None
        guess = self._guessed(utterance)
        if closed and guess.verdict.wait != "long":
            guess.verdict = self._second_thoughts(guess, utterance)
        if utterance.quiet + _DETECTOR_LAG < self._pause * _WAITS[guess.verdict.wait]:
            return None
        return self._end(self._second_thoughts(guess, utterance))

    def _guessed(self, utterance: Utterance) -> _Guess:
        if self._guess is None or self._guess.voiced != utterance.voiced:
            overlap = self._overlap(utterance)
            transcripts = self._recogniser.hear(utterance.sound(), self._priming())
            first = next(transcripts)
            verdict = self._addressing.judge(first.text, utterance.seconds, overlap)
            self._guess = _Guess(utterance.voiced, first, transcripts, overlap, verdict)
        return self._guess

    def _second_thoughts(self, guess: _Guess, utterance: Utterance) -> Verdict:
        """If the likeliest words make no sense, take others that are nearly as likely and do."""
        if guess.verdict.unsure:
            for other in guess.others:
                if other.confidence > guess.first.confidence - _AS_LIKELY:
                    verdict = self._addressing.judge(other.text, utterance.seconds, guess.overlap)
                    if verdict.action == "submit" and not verdict.unsure:
                        return verdict
        return guess.verdict

    def _under_our_voice(self, utterance: Utterance, speaking: bool) -> Verdict | None:
        """Through a loudspeaker the companion's voice is one long utterance, in which "stop" must still be heard."""
        if speaking and (utterance.seconds - self._glanced < _GLANCE_EVERY or self._behind > 0.2):
            return None
        self._glanced = utterance.seconds
        recent = Utterance(list(utterance.frames))
        recent.keep_last(_GLANCE_BACK)
        if not self._overlap(utterance).audible:
            return None
        if not speaking:
            return self._end(IGNORE)  # so that an answer which follows at once is heard by itself
        utterance.keep_last(_GLANCE_BACK)
        self._glanced = utterance.seconds
        if not self._recogniser.eager:
            return None
        text = next(self._recogniser.hear(recent.sound(), f"Stop. {self._addressing.scene.wake_word.title()}.")).text
        verdict = self._addressing.interruption(text, self._overlap(recent).words)
        return None if verdict is IGNORE else self._end(verdict)

    def _overlap(self, utterance: Utterance) -> Overlap:
        words = self._echo.words_during(self._now - utterance.seconds + 0.3, self._now) if self._live else ""
        return Overlap(words, bool(words) and self._echo.is_in(utterance.sound(), self._now))

    def _overran(self, utterance: Utterance) -> Verdict:
        """Talk that never pauses is dropped piece by piece. A command is refused, and the rest of it is not heard."""
        opening = replace(utterance, frames=utterance.frames[: round(6 / FRAME_SECONDS)])
        verdict = self._addressing.judge(
            next(self._recogniser.hear(opening.sound(), self._priming())).text, utterance.seconds
        )
        if verdict.action == "ignore":
            utterance.keep_last(3)
            return IGNORE
        self._overrun = True
        return TOO_LONG

    def _end(self, verdict: Verdict) -> Verdict:
        self._finder.end()
        self._guess, self._glanced, self._overrun = None, 0.0, False
        return verdict
