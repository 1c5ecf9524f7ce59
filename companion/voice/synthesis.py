"""A voice, kept in a child process so that it cannot hang the game."""

import json
import math
import tempfile
from array import array
from functools import lru_cache
from typing import Any

from speech_recognition import AudioData

from companion.engine.errors import CompanionError, nearest
from companion.engine.text import one_line
from companion.voice import models
from companion.voice.children import Child
from companion.voice.needs import installed, missing_library, require

_SECONDS_TO_LOAD = 60.0
_SECONDS_FOR_A_PHRASE = 20.0
_AUDIBLE = 200


class Synthesiser:
    """`say` is for one thread, and remembers what it has said. `close` may come from any."""

    def __init__(self, engine: str, voice: str) -> None:
        self._engine, self._voice = engine, voice
        self._scratch = tempfile.TemporaryDirectory(prefix="companion-voice-", ignore_cleanup_errors=True)
        self._closed = False
        self.say = lru_cache(maxsize=250)(self._say)
        try:
            self._start()
        except BaseException:
            self.close()
            raise

    def _start(self) -> None:
        self._child = Child("engines.py", self._engine, self._voice, scratch=self._scratch.name)
        self.name: str = self._exchange(None, _SECONDS_TO_LOAD)[0]["name"]

    def _say(self, text: str, rate: float) -> AudioData:
        request = {"text": text, "rate": rate}
        try:
            header, samples = self._exchange(request, _SECONDS_FOR_A_PHRASE)
        except CompanionError:
            if self._closed:
                raise
            self._child.end()
            self._start()
            header, samples = self._exchange(request, _SECONDS_FOR_A_PHRASE)
        return AudioData(_trimmed(samples, header["sample_rate"]), header["sample_rate"], 2)

    def _exchange(self, request: dict[str, Any] | None, seconds: float) -> tuple[dict[str, Any], bytes]:
        try:
            with self._child.within(seconds):
                if request:
                    self._child.send(json.dumps(request).encode() + b"\n")
                header = json.loads(self._child.output.readline())
                samples = self._child.output.read(header["bytes"])
        except (OSError, ValueError):
            raise CompanionError("The voice stopped answering.") from None
        if "error" in header:
            raise self._explained(header)
        return header, samples

    def _explained(self, reply: dict[str, Any]) -> CompanionError:
        if "voices" in reply:
            return CompanionError(
                f'There is no system voice called "{self._voice}".{nearest(self._voice, reply["voices"])}'
            )
        if self._engine == "system" and "espeak" in reply["error"].lower():
            return missing_library("The system's voice", "espeak-ng")
        which = f"The Piper voice {self._voice}" if self._engine == "piper" else "The system's voice"
        return CompanionError(f"{which} failed: {one_line(reply['error'])[:200].rstrip('.')}.")

    def close(self) -> None:
        self._closed = True
        self._child.end()
        self._scratch.cleanup()


def load_voice(engine: str, voice: str, notify: models.Notify, *, download: bool = True) -> Synthesiser:
    """The voice that the settings ask for. `auto` goes by the voice's name, or takes Piper if it is installed."""
    if engine == "auto":
        engine = "piper" if (models.is_piper_voice(voice) if voice else installed("piper")) else "system"
    if engine == "piper":
        require("A Piper voice", "piper", extra="piper")
        voice = str(models.piper_file(voice or models.DEFAULT_PIPER_VOICE, notify, download=download))
    return Synthesiser(engine, voice)


def load_any_voice(engine: str, voice: str, notify: models.Notify) -> Synthesiser:
    """The chosen voice, or failing that the one that needs no download."""
    try:
        return load_voice(engine, voice, notify)
    except CompanionError as error:
        try:
            fallback = Synthesiser("system", "")
        except CompanionError:
            raise error from None
        notify(f"{error} The system's default voice is used instead.")
        return fallback


def _trimmed(samples: bytes, sample_rate: int) -> bytes:
    """Without the silence at either end: the first delays the answer, and the last is the speaker's to choose."""
    levels = array("h", samples[: len(samples) // 2 * 2])
    first = next((at for at, level in enumerate(levels) if abs(level) > _AUDIBLE), len(levels))
    last = next((at for at in reversed(range(len(levels))) if abs(levels[at]) > _AUDIBLE), 0)
    margin = sample_rate // 100
    return levels[max(0, first - margin) : last + 3 * margin].tobytes()


def chime() -> AudioData:
    """Two quick rising notes: go ahead."""
    return _notes(660, 880)


def thud() -> AudioData:
    """Two low falling notes: that was heard, and nothing was done."""
    return _notes(392, 294)


def _notes(*pitches: int) -> AudioData:
    """No detector takes them for speech."""
    rate, length = 22_050, 1_500
    notes = (
        round(6000 * math.sin(math.pi * at / length) * math.sin(2 * math.pi * pitch * at / rate))
        for pitch in pitches
        for at in range(length)
    )
    return AudioData(array("h", notes).tobytes(), rate, 2)
