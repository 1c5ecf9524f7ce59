"""Loading the recogniser that the settings ask for."""

from companion.content.settings import ListeningSettings
from companion.voice.models import Notify, whisper_folder
from companion.voice.needs import require
from companion.voice.transcripts import Recogniser


def load_recogniser(settings: ListeningSettings, notify: Notify, *, download: bool = True) -> Recogniser:
    require("Listening", "faster_whisper")
    if settings.url.strip():
        from companion.voice.server import TranscriptionServer

        return TranscriptionServer(settings)
    folder = whisper_folder(settings.model, notify, download=download)
    from companion.voice.whisper import Whisper

    return Whisper(folder, f"Whisper {settings.model}")
