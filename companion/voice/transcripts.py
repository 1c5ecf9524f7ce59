"""What a recogniser is, and what it gives."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Protocol

from speech_recognition import AudioData

from companion.content.settings import ListeningSettings
from companion.voice.models import Notify, whisper_folder
from companion.voice.needs import require


@dataclass(frozen=True)
class Transcript:
    text: str
    confidence: float = 0.0
    """The mean log probability of its tokens: 0 is certain, and below -1 is a guess."""


class Recogniser(Protocol):
    name: str
    eager: bool
    """It is cheap enough to try on speech that may not be over."""

    def hear(self, sound: AudioData, priming: str) -> Iterator[Transcript]:
        """The likeliest transcript and then, for a caller who is not content with it, others that take longer."""


def load_recogniser(settings: ListeningSettings, notify: Notify, *, download: bool = True) -> Recogniser:
    require("Listening", "faster_whisper")
    if settings.url.strip():
        from companion.voice.server import TranscriptionServer

        return TranscriptionServer(settings)
    folder = whisper_folder(settings.model, notify, download=download)
    from companion.voice.whisper import Whisper

    return Whisper(folder, f"Whisper {settings.model}")
