"""Loading the recogniser that the settings ask for."""

from typing import TYPE_CHECKING

from companion.content.settings import ListeningSettings
from companion.engine.errors import CompanionError
from companion.voice.models import Notify, moonshine_folder, whisper_folder
from companion.voice.needs import require
from companion.voice.transcripts import Recogniser

if TYPE_CHECKING:
    from companion.voice.checking import Checker
    from companion.voice.moonshine import Moonshine


def load_recogniser(settings: ListeningSettings, notify: Notify, *, download: bool = True) -> Recogniser:
    require("Listening", "faster_whisper", "livekit")
    if settings.url.strip():
        from companion.voice.server import TranscriptionServer

        return TranscriptionServer(settings)
    folder = whisper_folder(settings.model, notify, download=download)
    from companion.voice.whisper import Whisper

    return Whisper(folder, f"Whisper {settings.model}")


def load_second_model(settings: ListeningSettings, notify: Notify, *, download: bool = True) -> "Moonshine | None":
    if settings.second_model == "off" or settings.url.strip():
        return None
    folder = moonshine_folder(settings.second_model, notify, download=download)
    from companion.voice.moonshine import Moonshine

    return Moonshine(folder)


def load_checker(settings: ListeningSettings, recogniser: Recogniser, notify: Notify) -> "Checker | None":
    """A server gives one transcript and no odds, so there is nothing to check it with."""
    from companion.voice.checking import Checker
    from companion.voice.whisper import Whisper

    if not isinstance(recogniser, Whisper):
        return None
    try:
        return Checker(recogniser, load_second_model(settings, notify))
    except CompanionError as error:
        notify(f"{error} Whisper will hear dice alone, more slowly and less surely.")
        return Checker(recogniser, None)
