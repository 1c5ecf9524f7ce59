"""The microphone and the speaker."""

import json
import threading
from collections.abc import Callable
from contextlib import suppress
from math import inf
from time import monotonic
from typing import TYPE_CHECKING, Any, Literal, Self

from speech_recognition import AudioData, AudioSource

from companion.engine.errors import CompanionError, nearest
from companion.engine.text import one_line
from companion.voice.children import Child
from companion.voice.needs import missing_library, require

if TYPE_CHECKING:
    from companion.voice.echo import Echo

_SECONDS_TO_OPEN = 15.0
_MOST_SECONDS_BEHIND = 30
_SILENT_SECONDS = 10
_STEP_BYTES = 320
"""A hundredth of a second, which is what the echo canceller takes."""
_WORDS = {"input": ("Listening", "microphone"), "output": ("Speaking", "speaker")}


class Microphone(AudioSource):  # type: ignore[misc]
    """A source for SpeechRecognition that needs no PyAudio. `stream.read` gives nothing once the device has gone."""

    SAMPLE_RATE = 16_000
    SAMPLE_WIDTH = 2
    CHUNK = 512

    def __init__(self, device: str = "") -> None:
        self._device = device
        self._heard, self._raw = bytearray(), bytearray()
        self.raw = b""
        """What `read` last gave, as it was before the echo was cancelled."""
        self.echo: Echo | None = None
        self.on_silence: Callable[[], None] = lambda: None
        """Called once if the device gives nothing but zeros at first, as one that is muted or denied does."""
        self._arrived = threading.Condition()
        self._gone = False
        self.stream: Self | None = None

    def __enter__(self) -> Self:
        return self.open()

    def __exit__(self, *_: object) -> None:
        self.close()

    def open(self) -> Self:
        require("Listening", "faster_whisper")
        self._child, self.name, rate = _open("input", self._device)
        self._pump = threading.Thread(target=self._collect, args=(rate,), name="microphone", daemon=True)
        self._pump.start()
        self.stream = self
        return self

    def close(self) -> None:
        self._child.process.kill()
        self._pump.join()
        self._child.end()

    def _collect(self, rate: int) -> None:
        from companion.voice.samples import Resampler

        resampler, spare, zeros = Resampler(rate), b"", 0.0
        while block := self._child.output.read(2 * round(rate / 100)):
            if zeros < _SILENT_SECONDS:
                zeros = inf if any(block) else zeros + 0.01
                if _SILENT_SECONDS <= zeros < inf:
                    self.on_silence()
            spare += resampler.convert(block[: len(block) // 2 * 2])
            whole = len(spare) // _STEP_BYTES * _STEP_BYTES
            raw, spare = spare[:whole], spare[whole:]
            cancelled = self.echo.cancel(raw) if self.echo else raw
            with self._arrived:
                for kept, more in ((self._heard, cancelled), (self._raw, raw)):
                    kept += more
                    del kept[: -2 * self.SAMPLE_RATE * _MOST_SECONDS_BEHIND]
                self._arrived.notify()
        with self._arrived:
            self._gone = True
            self._arrived.notify()

    def read(self, frames: int) -> bytes:
        with self._arrived:
            self._arrived.wait_for(lambda: self._gone or len(self._heard) >= 2 * frames)
            if self._gone:
                return b""
            block, self.raw = bytes(self._heard[: 2 * frames]), bytes(self._raw[: 2 * frames])
            del self._heard[: 2 * frames], self._raw[: 2 * frames]
        return block

    def skip(self) -> None:
        """Drop whatever is unread."""
        with self._arrived:
            self._heard.clear()
            self._raw.clear()

    def behind(self) -> float:
        """Seconds of sound that have arrived and are not yet read."""
        return len(self._heard) / 2 / self.SAMPLE_RATE


class Speaker:
    """Plays sounds one after another without making the caller wait. It stays open, so a sound starts at once."""

    def __init__(self, device: str = "", playing: Callable[[bytes, int], None] = lambda block, rate: None) -> None:
        """`playing` is given all that goes to the device as it goes, silence too, with its sample rate."""
        self._child, self.name, self._rate = _open("output", device)
        self._ends = 0.0
        self._pump = threading.Thread(target=self._report, args=(playing,), name="speaker", daemon=True)
        self._pump.start()

    def _report(self, playing: Callable[[bytes, int], None]) -> None:
        while block := self._child.output.read(2 * round(self._rate / 100)):
            playing(block[: len(block) // 2 * 2], self._rate)

    def play(self, sound: AudioData) -> float:
        """When, by the monotonic clock, the sound will start."""
        samples = sound.get_raw_data(convert_rate=self._rate, convert_width=2)
        start = max(monotonic(), self._ends)
        try:
            if samples:
                self._send(samples)
        except (OSError, ValueError):
            raise CompanionError("The speaker has gone. Plug it in again and it will be used.") from None
        self._ends = start + len(samples) / 2 / self._rate
        return start

    def hush(self) -> None:
        self._ends = min(self._ends, monotonic())
        with suppress(OSError, ValueError):  # a speaker that has gone is quiet enough
            self._send(b"")

    def seconds_left(self) -> float:
        return max(0.0, self._ends - monotonic())

    def _send(self, piece: bytes) -> None:
        with self._child.within(5):
            self._child.send(len(piece).to_bytes(4) + piece)

    def close(self) -> None:
        self._child.process.kill()
        self._pump.join()
        self._child.end()


def _open(kind: Literal["input", "output"], device: str) -> tuple[Child, str, int]:
    require(_WORDS[kind][0], "sounddevice")
    child = Child("portaudio.py", kind, device)
    try:
        with child.within(_SECONDS_TO_OPEN):
            reply = json.loads(child.output.readline())
    except ValueError:
        reply = {"error": "unusable", "cause": "the sound system did not answer"}
    if "error" in reply:
        child.end()
        raise _explained(reply, device, *_WORDS[kind])
    return child, one_line(reply["name"]), reply["sample_rate"]


def _explained(reply: dict[str, Any], device: str, purpose: str, thing: str) -> CompanionError:
    setting = f"{purpose.lower()}.device"
    if reply["error"] == "no library":
        return missing_library(purpose, "PortAudio")
    if reply["error"] == "unusable":
        return CompanionError(
            f"The {thing} could not be opened ({one_line(reply['cause'])}). "
            f"Close whatever else is using it, or name another as {setting}."
        )
    if not reply["names"]:
        return CompanionError(f"No {thing} was found. Plug one in, and check that programs are allowed to use it.")
    problem = f'No {thing} has "{device}" in its name' if device else f"There is no default {thing}"
    return CompanionError(f"{problem}: set {setting}.{nearest(device, map(one_line, reply['names']))}")
