"""From a stream of sound to verdicts: the one path that the microphone and recordings both take."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from time import monotonic

from speech_recognition import AudioSource

from companion.engine.limits import UTTERANCE_SECONDS
from companion.voice import wake
from companion.voice.addressing import Addressing
from companion.voice.detection import FRAME, FRAME_SECONDS, SpeechFinder, Utterance, holds_speech
from companion.voice.devices import Microphone
from companion.voice.echo import Echo
from companion.voice.recovering import Recovered, recovered
from companion.voice.samples import RATE, floats, level, sound_of
from companion.voice.transcribing import Transcriber
from companion.voice.transcripts import Transcript
from companion.voice.verdicts import IGNORE, NO_OVERLAP, Overlap, Verdict

_LULL, _LULL_FOR_AN_ANSWER, _LULL_IN_A_RECORDING = 0.09, 0.06, 0.21
_LONGEST_TRIED_EARLY = 9.0
_RUNS_ON = 5.0
"""Speech that has gone on so long is tried for an answer at its start, without waiting for a lull."""
_DIN, _DIN_EVERY_FRAMES = 3.0, 24
_WAITS = {"none": 0.0, "short": 0.55, "usual": 1.2, "long": 3.0}
"""Times the `pause` setting. A command gets a little longer, since people stop for breath at a comma."""
_DETECTOR_LAG = 0.06
_AS_LIKELY = 0.3
_ROOM_FRAMES = 80
"""How much sound from before an utterance helps to fit the echo."""
_LONGEST_DELAY = 1.5
_LIKELY, _CERTAIN = 0.5, 0.9
_HUSH = Verdict("hush", wait="none")
TOO_LONG = Verdict("decline", prompt=f"That is longer than the limit of {UTTERANCE_SECONDS} seconds for one utterance.")


@dataclass
class _Guess:
    voiced: int
    verdict: Verdict
    overlap: Overlap = NO_OVERLAP
    first: Transcript = Transcript("")
    others: Iterator[Transcript] = field(default_factory=lambda: iter(()))
    reconsidered: bool = False


class Ears:
    """Recognition starts at the first lull, so its result is ready before the closing pause is over."""

    def __init__(self, transcriber: Transcriber, addressing: Addressing, pause: float) -> None:
        self._transcriber, self._addressing, self._pause = transcriber, addressing, pause

    def hear(self, source: AudioSource) -> Iterator[Verdict]:
        """Until the source ends. Each verdict must be acted on before the next is asked for."""
        self._finder, live = SpeechFinder(), isinstance(source, Microphone)
        self._live = live
        self._echo: Echo | None = source.echo if live else None
        self._raw: deque[bytes] = deque(maxlen=round((UTTERANCE_SECONDS + 5) / FRAME_SECONDS))
        self._guess: _Guess | None = None
        self._overrun = False
        utterance = None
        while len(frame := source.stream.read(FRAME)) == 2 * FRAME:
            self._behind = source.behind() if live else 0.0
            self._now = monotonic() - self._behind
            self._raw.append(source.raw if live else frame)
            speaking = self._speaking_since(self._now)
            self._addressing.tick(FRAME_SECONDS, speaking=speaking)
            utterance = self._finder.feed(frame if speaking else self._raw[-1], mangled=speaking)
            if verdict := utterance and self._consider(utterance):
                utterance = None
                yield verdict
        if (
            utterance
            and utterance.is_speech
            and not (live or self._overrun or self._addressing.deaf(utterance.seconds))
        ):
            yield self._second_thoughts(self._guessed(utterance), utterance)

    def _consider(self, utterance: Utterance) -> Verdict | None:
        quiet = utterance.quiet + _DETECTOR_LAG
        closed, answering = quiet >= self._pause, bool(self._addressing.expected())
        if self._overrun or not utterance.is_speech or self._addressing.deaf(utterance.seconds):
            utterance.keep_last(0.6)
            return self._end(IGNORE) if closed else None
        if utterance.seconds - utterance.quiet > UTTERANCE_SECONDS:
            return self._overran(utterance)
        if roll := self._roll_in_the_din(utterance):
            return self._end(roll)

        fresh = self._guess is not None and self._guess.voiced == utterance.voiced
        early = self._transcriber.eager and self._behind < 0.1 and utterance.seconds < _LONGEST_TRIED_EARLY
        if early and answering and not self._guess and utterance.seconds >= _RUNS_ON:
            verdict = self._guessed(utterance).verdict
            return self._end(verdict) if verdict.wait == "none" else None
        # A recording has nobody waiting on it, so there the words are not needed before a pause could end them.
        lull = (_LULL_FOR_AN_ANSWER if answering else _LULL) if self._live else _LULL_IN_A_RECORDING
        if not (fresh or closed or (early and utterance.quiet >= lull)):
            return None
        guess = self._guessed(utterance)
        if closed:
            guess.verdict = self._second_thoughts(guess, utterance)
        if quiet < self._pause * _WAITS[guess.verdict.wait]:
            return None
        return self._end(self._second_thoughts(guess, utterance))

    def _guessed(self, utterance: Utterance) -> _Guess:
        if self._guess is None or self._guess.voiced != utterance.voiced:
            self._guess = self._guess_at(utterance)
        return self._guess

    def _guess_at(self, utterance: Utterance) -> _Guess:
        sound, overlap = utterance.sound(), Overlap(self._our_words(utterance))
        if overlap.words:
            person = self._without_us(utterance)
            if self._says_stop(person, overlap.words):
                return _Guess(utterance.voiced, _HUSH)
            clean = person.stands_out and level(person.samples) < 6 * level(utterance.samples())
            if not (person.samples.any() and holds_speech(person.samples if clean else utterance.samples())):
                return _Guess(utterance.voiced, IGNORE, overlap)
            sound, overlap = sound_of(person.samples) if clean else sound, replace(overlap, audible=not clean)
        others = self._transcriber.hear(sound)
        first = replace(next(others), sure=False) if overlap.audible else next(others)
        verdict = self._addressing.judge(first, utterance.seconds, overlap)
        if self._guess and verdict.action in ("ignore", "drop") and self._addressing.awaits_dice(utterance.seconds):
            verdict = self._guess.verdict if self._guess.verdict.is_roll else verdict  # talk followed the dice
        return _Guess(utterance.voiced, verdict, overlap, first, iter(()) if overlap.audible else others)

    def _roll_in_the_din(self, utterance: Utterance) -> Verdict | None:
        """Talk in the background may never pause, so its last few seconds are tried for dice every so often."""
        due = utterance.seconds > _DIN and len(utterance.frames) % _DIN_EVERY_FRAMES == 0 and self._behind < 0.5
        if not (due and self._addressing.awaits_dice(_DIN)) or self._speaking_since(self._now - _RUNS_ON):
            return None
        heard = self._transcriber.roll_within(Utterance(utterance.frames[-round(_RUNS_ON / FRAME_SECONDS) :]).sound())
        verdict = heard and self._addressing.judge(replace(heard, among_talk=True), _DIN)
        return verdict if verdict and verdict.is_roll else None

    def _speaking_since(self, moment: float) -> bool:
        return bool(self._echo and self._echo.words_during(moment, self._now))

    def _second_thoughts(self, guess: _Guess, utterance: Utterance) -> Verdict:
        """The first try may have cut a faint word short. Words in doubt are heard again by the larger model."""
        if guess.reconsidered:
            return guess.verdict
        guess.reconsidered, ours = True, guess.overlap.words
        if ours and guess.verdict.action in ("ignore", "drop"):
            if self._says_stop(self._without_us(utterance), ours):
                return _HUSH
        found = guess.verdict.action == "submit" or (guess.verdict.is_roll and not guess.first.among_talk)
        if not (ours or found) and self._addressing.awaits_dice(0):
            heard = self._transcriber.roll_within(utterance.sound())
            if heard and (verdict := self._addressing.judge(heard, utterance.seconds)).is_roll:
                return verdict
        if guess.verdict.unsure and (other := next(guess.others, None)):
            verdict = self._addressing.judge(other, utterance.seconds, guess.overlap)
            if other.confidence > guess.first.confidence - _AS_LIKELY and verdict.action not in ("ignore", "drop"):
                return verdict
        return guess.verdict

    def _our_words(self, utterance: Utterance) -> str:
        start, end = self._now - utterance.seconds + 0.3, self._now - utterance.quiet
        return self._echo.words_during(start, end) if self._echo else ""

    def _without_us(self, utterance: Utterance) -> Recovered:
        assert self._echo
        heard = floats(b"".join(list(self._raw)[-len(utterance.frames) - _ROOM_FRAMES :]))
        played = self._echo.recent(len(heard) / RATE + monotonic() - self._now + _LONGEST_DELAY)
        return recovered(heard, played, max(0, len(heard) - FRAME * len(utterance.frames)))

    def _says_stop(self, person: Recovered, ours: str) -> bool:
        """What is left of an echo can sound a little like the word, so more is asked of a sound that is no louder."""
        if not person.samples.any() or ("stop" in wake.words(ours) and not person.stands_out):
            return False
        return self._transcriber.chance_of_stop(sound_of(person.samples)) > (_LIKELY if person.stands_out else _CERTAIN)

    def _overran(self, utterance: Utterance) -> Verdict:
        """Talk that never pauses is dropped piece by piece. A command is refused, and the rest of it is not heard."""
        opening = Utterance(utterance.frames[: round(6 / FRAME_SECONDS)])
        heard = next(self._transcriber.hear(opening.sound()))
        verdict = self._addressing.judge(heard, utterance.seconds)
        if verdict.action != "submit":
            utterance.keep_last(3)
            return IGNORE
        self._overrun = True
        return TOO_LONG

    def _end(self, verdict: Verdict) -> Verdict:
        self._finder.end()
        self._guess, self._overrun = None, False
        return verdict
