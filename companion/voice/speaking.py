"""The thread that speaks, so that nothing else ever waits for a voice or a speaker."""

import threading
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from time import monotonic
from typing import Literal, Protocol

from speech_recognition import AudioData

from companion.content.settings import SpeakingSettings
from companion.engine.errors import CompanionError
from companion.voice.cast import NARRATOR, RULING, Timbre
from companion.voice.devices import Speaker
from companion.voice.models import Notify
from companion.voice.pronouncing import phrases
from companion.voice.recordings import SpeechFolder
from companion.voice.synthesis import Synthesiser, chime, load_any_voice, load_voice, thud

_AHEAD_SECONDS = 1.5
_AFTER_SENTENCE, _AFTER_CLAUSE = 0.22, 0.1
_RETRY_SECONDS = 2.0


class Witness(Protocol):
    """Told of all that is played, so that it is not taken for a player."""

    def playing(self, block: bytes, rate: int) -> None: ...

    def saying(self, text: str, start: float, end: float) -> None: ...

    def cut(self, now: float) -> None: ...


@dataclass
class _Cue:
    kind: Literal["ruling", "prose", "rehearsal", "chime", "thud", "voice", "end of turn"]
    text: str = ""
    rate: float = 1.0
    aloud: bool = True
    """A phrase that was cut off still goes into the turn's file."""
    pitch: float = 1.0


class Mouth:
    def __init__(
        self, settings: SpeakingSettings, notify: Notify, aloud: bool, folder: SpeechFolder | None = None
    ) -> None:
        """Raises CompanionError if it has no voice, or nowhere to speak."""
        self._settings, self._notify, self._folder = settings, notify, folder
        self.witness: Witness | None = None
        self._voice_name, self._rate = settings.voice, settings.rate
        self._cues: deque[_Cue] = deque()
        self._current: _Cue | None = None
        self._rehearsals: deque[str] = deque()
        self._rehearsed: frozenset[str] = frozenset()
        self._changed = threading.Condition()
        self._closing = False
        self._retry_at = 0.0
        self._speaker = self._first_speaker() if aloud else None
        self._wants_speaker = self._speaker is not None
        try:
            self._voice: Synthesiser | None = load_any_voice(settings.engine, settings.voice, notify)
        except BaseException:
            self._drop_speaker()
            raise
        self._thread = threading.Thread(target=self._run, name="speaking", daemon=True)
        self._thread.start()

    def say(self, texts: Iterable[str], *, prose: bool = False, aloud: bool = True, timbre: Timbre = NARRATOR) -> None:
        with self._changed:
            for text in texts:
                opening = not self.speaking
                kind: Literal["ruling", "prose"] = "prose" if prose else "ruling"
                pieces = phrases(text, opening=opening)
                if opening and pieces and (ready := pieces[0].partition(" "))[0] in self._rehearsed and ready[2]:
                    pieces[:1] = ready[0], ready[2]
                self._cues += (_Cue(kind, piece, self._rate * timbre.pace, aloud, timbre.pitch) for piece in pieces)
            self._changed.notify_all()

    def rehearse(self, texts: Iterable[str]) -> None:
        """Synthesise how each of these would begin, when there is nothing else to do, in place of any others.

        One that is a word and a comma also serves to begin any sentence that begins so.
        """
        if self._wants_speaker:
            with self._changed:
                self._rehearsals = deque(
                    piece
                    for text in texts
                    for piece in ([text] if text[-1] == "," else phrases(text, opening=True)[:1])
                )
                self._rehearsed = frozenset(self._rehearsals)
                self._changed.notify_all()

    @property
    def speaking(self) -> bool:
        return bool(self._cues or self._current or self._seconds_left())

    def chime(self) -> None:
        self._add(_Cue("chime"))

    def thud(self) -> None:
        """Unless something is being said, which it would only follow."""
        if not self.speaking:
            self._add(_Cue("thud"))

    def end_turn(self) -> None:
        self._add(_Cue("end of turn"))

    def prefer(self, voice: str, rate: float) -> None:
        self._rate = rate
        if voice != self._voice_name:
            self._voice_name = voice
            self._add(_Cue("voice", voice))

    def hush(self) -> None:
        with self._changed:
            self._mute(lambda cue: True)
            if self._speaker and self._speaker.seconds_left():
                self._speaker.hush()
                if self.witness:
                    self.witness.cut(monotonic())

    def skip_prose(self) -> None:
        """The game has moved on from what is still to be told."""
        with self._changed:
            self._mute(lambda cue: cue.kind == "prose")

    def finish(self) -> None:
        with self._changed:
            while self.speaking:
                self._changed.wait(0.05)
            if self._speaker:
                self._changed.wait(0.15)  # what the device still holds

    def close(self) -> None:
        self.hush()
        with self._changed:
            self._closing = True
            self._changed.notify_all()
        try:
            self._thread.join(None if self._folder else 0.5)
        finally:
            self._wants_speaker = False
            if self._voice:
                self._voice.close()
            self._drop_speaker()

    def _add(self, cue: _Cue) -> None:
        with self._changed:
            self._cues.append(cue)
            self._changed.notify_all()

    def _mute(self, stale: Callable[[_Cue], bool]) -> None:
        for cue in filter(stale, [*self._cues, *filter(None, [self._current])]):
            cue.aloud = False
        self._changed.notify_all()

    def _seconds_left(self) -> float:
        speaker = self._speaker
        return speaker.seconds_left() if speaker else 0.0

    def _run(self) -> None:
        while cue := self._next():
            try:
                self._perform(cue)
            except CompanionError as error:
                self._notify(str(error))

    def _next(self) -> _Cue | None:
        with self._changed:
            self._current = None
            self._changed.notify_all()
            while not (self._cues or self._closing or self._rehearsals):
                self._changed.wait()
            while self._cues and self._cues[0].aloud and (spare := self._seconds_left() - _AHEAD_SECONDS) > 0:
                self._changed.wait(spare)
            if self._cues:
                self._current = self._cues.popleft()
                return self._current
            return (
                None
                if self._closing
                else _Cue("rehearsal", self._rehearsals.popleft(), self._rate * RULING.pace, aloud=False)
            )

    def _perform(self, cue: _Cue) -> None:
        if cue.kind == "voice":
            self._change_voice(cue.text)
        elif cue.kind in ("chime", "thud"):
            self._play(cue, chime() if cue.kind == "chime" else thud())
        elif cue.kind == "end of turn":
            if self._folder:
                self._folder.end_turn()
        elif cue.kind == "rehearsal":
            self._sound(cue)
        elif (cue.aloud or self._folder) and (sound := self._sound(cue)):
            self._play(cue, sound)
            if self._folder:
                self._folder.add(sound)

    def _sound(self, cue: _Cue) -> AudioData | None:
        if not self._voice:
            return None
        try:
            sound = self._voice.say(cue.text, cue.rate / cue.pitch)
        except CompanionError as error:
            self._voice.close()
            self._voice = None
            if not self._closing:
                self._notify(f"{error} Going on in text. `set voice NAME` tries another.")
            return None
        if cue.pitch != 1:  # it was said more slowly by as much as it is now played faster
            faster = AudioData(sound.frame_data, round(sound.sample_rate * cue.pitch), 2)
            sound = AudioData(faster.get_raw_data(convert_rate=sound.sample_rate), sound.sample_rate, 2)
        gap = (_AFTER_CLAUSE if cue.text[-1] in ",;:" else _AFTER_SENTENCE) / cue.rate
        return AudioData(sound.frame_data + bytes(2 * round(gap * sound.sample_rate)), sound.sample_rate, 2)

    def _play(self, cue: _Cue, sound: AudioData) -> None:
        for again in (False, True):
            self._find_speaker()
            with self._changed:
                if not (self._speaker and cue.aloud):
                    return
                try:
                    start = self._speaker.play(sound)
                except CompanionError:
                    self._drop_speaker()
                    if again:
                        raise
                    continue
                if self.witness and cue.text:
                    seconds = len(sound.frame_data.rstrip(b"\0")) / 2 / sound.sample_rate
                    self.witness.saying(cue.text, start, start + seconds)
                return

    def _playing(self, block: bytes, rate: int) -> None:
        if self.witness:
            self.witness.playing(block, rate)

    def _find_speaker(self) -> None:
        if self._wants_speaker and not self._speaker and monotonic() >= self._retry_at:
            try:
                self._speaker, self._retry_at = Speaker(self._settings.device, self._playing), 0.0
            except CompanionError:
                if not self._retry_at:
                    self._notify("The speaker has gone. Going on in text until it is plugged in again.")
                self._retry_at = monotonic() + _RETRY_SECONDS

    def _first_speaker(self) -> Speaker | None:
        try:
            return Speaker(self._settings.device, self._playing)
        except CompanionError as error:
            if not self._folder:
                raise
            self._notify(str(error))
            return None

    def _drop_speaker(self) -> None:
        speaker, self._speaker = self._speaker, None
        if speaker:
            speaker.close()

    def _change_voice(self, name: str) -> None:
        voice, old = load_voice("auto", name, self._notify), self._voice
        self._voice = voice
        if old:
            old.close()
