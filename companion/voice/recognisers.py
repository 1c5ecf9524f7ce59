"""Loading the recogniser that the settings ask for."""

from typing import TYPE_CHECKING

from companion.content.settings import ListeningSettings
from companion.engine.errors import CompanionError
from companion.voice.models import Notify, whisper_folder
from companion.voice.needs import require
from companion.voice.transcripts import Recogniser

if TYPE_CHECKING:
    from companion.voice.spotter import Spotter
    from companion.voice.whisper import Whisper

_SMALLER = ("tiny", "tiny.en", "base", "base.en")


def load_recogniser(settings: ListeningSettings, notify: Notify, *, download: bool = True) -> Recogniser:
    require("Listening", "faster_whisper", "livekit")
    if settings.url.strip():
        from companion.voice.server import TranscriptionServer

        return TranscriptionServer(settings)
    folder = whisper_folder(settings.model, notify, download=download)
    from companion.voice.whisper import Whisper

    return Whisper(folder, f"Whisper {settings.model}")


def load_spotter(
    settings: ListeningSettings, recogniser: Recogniser, notify: Notify, *, download: bool = True
) -> "Spotter | None":
    """It reads Whisper base's encoder, which is loaded as well if that is not the recogniser. A server has none."""
    if settings.second_model == "off" or settings.url.strip():
        return None
    from companion.voice.spotter import Spotter
    from companion.voice.whisper import Whisper

    if isinstance(recogniser, Whisper) and recogniser.is_base:
        return Spotter(recogniser)
    model = "base" if settings.second_model == "auto" else settings.second_model
    whisper = Whisper(whisper_folder(model, notify, download=download, setting="second_model"), f"Whisper {model}")
    if not whisper.is_base:
        raise CompanionError(f'listening.second_model is "{model}", which is not auto, off or Whisper base.')
    return Spotter(whisper)


def load_larger(settings: ListeningSettings, notify: Notify, *, download: bool = True) -> "Whisper | None":
    """The Whisper that hears again what is in doubt. With "auto", only a smaller one has its help."""
    model = settings.larger_model
    if model == "off" or settings.url.strip() or (model == "auto" and settings.model not in _SMALLER):
        return None
    from companion.voice.whisper import Whisper

    model = "small" if model == "auto" else model
    folder = whisper_folder(model, notify, download=download, setting="larger_model")
    return Whisper(folder, f"Whisper {model}", seldom=True)
