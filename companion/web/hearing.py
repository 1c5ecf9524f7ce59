"""A page's recording, heard by the companion's own recogniser."""

from threading import Lock
from typing import TYPE_CHECKING

from companion.content.settings import ListeningSettings
from companion.engine.errors import CompanionError
from companion.engine.limits import UTTERANCE_SECONDS
from companion.voice.needs import require
from companion.web.uploads import on_disk

if TYPE_CHECKING:
    from companion.voice.transcripts import Recogniser


class Ear:
    def __init__(self) -> None:
        self._lock = Lock()
        self._recogniser: Recogniser | None = None

    def hear(self, recording: bytes, settings: ListeningSettings, priming: str) -> str:
        """Empty if nobody spoke: the recogniser would make words of silence."""
        require("Listening", "faster_whisper")
        from speech_recognition import AudioData

        from companion.voice.detection import FRAME, SpeechFinder
        from companion.voice.recognisers import load_recogniser
        from companion.voice.recordings import Recording

        most = (UTTERANCE_SECONDS + 1) * Recording.SAMPLE_RATE
        with on_disk("the recording", recording) as file, Recording(file) as source:
            sound = source.read(most)
        if len(sound) >= 2 * most:
            raise CompanionError(f"That is longer than the limit of {UTTERANCE_SECONDS} s for an utterance.")
        with self._lock:
            finder = SpeechFinder()
            frames = (sound[at : at + 2 * FRAME] for at in range(0, len(sound) - 2 * FRAME + 1, 2 * FRAME))
            if not any((utterance := finder.feed(frame)) and utterance.is_speech for frame in frames):
                return ""
            self._recogniser = self._recogniser or load_recogniser(settings, lambda _: None)
            return self._recogniser.hear(AudioData(sound, Recording.SAMPLE_RATE, 2), priming).text
