"""Audio files in place of the microphone, and a folder of them in place of the speaker."""

import re
import tempfile
from collections.abc import Generator
from pathlib import Path
from typing import Self

from speech_recognition import AudioData, AudioSource

from companion.engine.errors import FileError
from companion.voice.needs import require

_SUFFIXES = (".wav", ".flac", ".aif", ".aiff", ".mp3", ".m4a", ".ogg", ".opus", ".webm")
# Only formats that hold their own sound: FFmpeg would also follow a playlist to other files and to the network.
_FORMATS = {"format_whitelist": "wav,w64,flac,aiff,mp3,mov,ogg,matroska", "protocol_whitelist": "none"}


class Recording(AudioSource):  # type: ignore[misc]
    """A file as a source, decoded as it is read. Unlike SpeechRecognition's own, it takes what recorders save."""

    SAMPLE_RATE = 16_000
    SAMPLE_WIDTH = 2
    CHUNK = 512

    def __init__(self, path: Path) -> None:
        self.path = path
        self.stream: Self | None = None

    def __enter__(self) -> Self:
        self._blocks, self._unread = _decode(self.path), b""
        self.stream = self
        return self

    def __exit__(self, *_: object) -> None:
        self._blocks.close()

    def read(self, frames: int) -> bytes:
        while len(self._unread) < 2 * frames and (block := next(self._blocks, None)) is not None:
            self._unread += block
        block, self._unread = self._unread[: 2 * frames], self._unread[2 * frames :]
        return block


def recordings(path: Path) -> list[Recording]:
    """The file, or a folder's audio files in name order. Each is checked first, so that none is refused halfway."""
    if not path.exists():
        raise FileError(path, "there is no such file or folder.")
    require("Hearing a recording", "faster_whisper")
    try:
        files = sorted(filter(_is_audio, path.iterdir()), key=_name_order) if path.is_dir() else [path]
    except OSError as error:
        raise FileError(path, f"it cannot be read ({error.strerror}).") from None
    if not files:
        raise FileError(path, f"this folder holds no audio files ({', '.join(_SUFFIXES)}).")
    for file in files:
        if not sum(map(len, _decode(file))):
            raise FileError(file, "it holds no sound.")
    return [Recording(file) for file in files]


def _is_audio(file: Path) -> bool:
    return file.suffix.lower() in _SUFFIXES and not file.name.startswith(".") and not file.is_dir()


def _name_order(file: Path) -> list[str | int]:
    """As a file manager shows them: 2 comes before 10."""
    parts = re.split(r"([0-9]+)", file.stem.casefold())
    return [int(part) if at % 2 else part for at, part in enumerate(parts)]


def _decode(path: Path) -> Generator[bytes, None, None]:
    import av

    from companion.voice.samples import RATE, raw

    if not path.is_file():
        raise FileError(path, "it is not a regular file.")
    try:
        with path.open("rb") as file, av.open(file, "r", options=_FORMATS, metadata_errors="ignore") as container:
            resampler = av.AudioResampler("s16", "mono", RATE)
            for frame in container.decode(audio=0):
                frame.pts = None
                yield raw(resampler.resample(frame))
            yield raw(resampler.resample(None))
    except PermissionError:
        raise FileError(path, "you are not allowed to read it.") from None
    except (av.FFmpegError, OSError, IndexError, ValueError):
        raise FileError(path, "it is not an audio file, or it is damaged. Save it as WAV.") from None


class SpeechFolder:
    """One WAV file for each turn, numbered on from those that are already there."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._sounds: list[AudioData] = []
        try:
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
            taken = [int(file.stem) for file in folder.glob("*.wav") if re.fullmatch("[0-9]+", file.stem)]
        except FileExistsError:
            raise FileError(folder, "this is a file, and --speak-to needs a folder.") from None
        except OSError as error:
            raise FileError(folder, f"speech cannot be saved there ({error.strerror}).") from None
        self._number = max(taken, default=0)

    def add(self, sound: AudioData) -> None:
        self._sounds.append(sound)

    def end_turn(self) -> None:
        sounds, self._sounds = self._sounds, []
        if not sounds:
            return
        rate = sounds[0].sample_rate
        whole = AudioData(b"".join(sound.get_raw_data(convert_rate=rate) for sound in sounds), rate, 2)
        self._number += 1
        file = self._folder / f"{self._number:04}.wav"
        try:
            draft = file.with_suffix(".part")  # whoever watches the folder never sees half a file
            draft.write_bytes(whole.get_wav_data())
            draft.replace(file)
        except OSError as error:
            raise FileError(file, f"it could not be saved ({error.strerror}).") from None
