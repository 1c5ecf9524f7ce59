"""Finding the speech models: in a folder the user names, in the cache, or on the Hugging Face hub the first time."""

import hashlib
import logging
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from companion.engine.errors import CompanionError, nearest
from companion.voice.needs import require

WHISPER_SIZES = ("tiny", "base", "small", "medium", "tiny.en", "base.en", "small.en", "medium.en", "large-v3-turbo")
DEFAULT_PIPER_VOICE = "en_US-ljspeech-medium"

_WHISPER_FILES = ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors")
_PIPER_NAME = re.compile(r"(([a-z]{2,3})_[A-Z]{2})-(\w+)-(x_low|low|medium|high)")

Notify = Callable[[str], None]


class NotDownloaded(CompanionError):
    """A model is not on this machine, and was not to be fetched."""


def whisper_folder(model: str, notify: Notify, *, download: bool = True, setting: str = "model") -> Path:
    """A folder that CTranslate2 can load. Once there is one, the hub is never contacted again."""
    if model in WHISPER_SIZES:
        target = _cache() / f"whisper-{model}"
        if not target.is_dir():
            source = _fetch(f"openai/whisper-{model}", _WHISPER_FILES, f"Whisper {model}", notify, download)
            _convert(source, target)
        return target
    source = Path(model).expanduser()
    if not model or not source.is_dir():
        hint = nearest(model, WHISPER_SIZES)
        raise CompanionError(f'listening.{setting} is "{model}", which is neither a Whisper model nor a folder.{hint}')
    converted = (source / "model.bin").is_file()
    for name in ("config.json", "tokenizer.json") if converted else _WHISPER_FILES:
        if not (source / name).is_file():
            raise CompanionError(f"{source} does not hold a whole Whisper model: {name} is missing.")
    if converted:
        return source
    weights = (source / "model.safetensors").stat()
    stamp = hashlib.sha256(repr((source.resolve(), weights.st_size, weights.st_mtime_ns)).encode()).hexdigest()
    target = _cache() / f"whisper-{stamp[:16]}"
    if not target.is_dir():
        _convert(source, target)
    return target


def is_piper_voice(voice: str) -> bool:
    return voice.lower().endswith(".onnx") or _PIPER_NAME.fullmatch(voice) is not None


def piper_file(voice: str, notify: Notify, *, download: bool = True) -> Path:
    """The voice's .onnx file, which has its .onnx.json beside it."""
    if named := _PIPER_NAME.fullmatch(voice):
        locale, language, speaker, quality = named.groups()
        file = f"{language}/{locale}/{speaker}/{quality}/{voice}.onnx"
        return _fetch("rhasspy/piper-voices", (f"{file}.json", file), f"the voice {voice}", notify, download) / (
            f"{voice}.onnx"
        )
    if not is_piper_voice(voice):
        raise CompanionError(
            f'"{voice}" is not a Piper voice. Give a name like {DEFAULT_PIPER_VOICE}, or an .onnx file.'
        )
    path = Path(voice).expanduser()
    for needed in (path, path.with_name(f"{path.name}.json")):
        if not needed.is_file():
            raise CompanionError(f"The Piper voice needs {needed}, which does not exist.")
    return path


def _cache() -> Path:
    from platformdirs import user_cache_path

    return user_cache_path("narration-companion", appauthor=False)


def _fetch(repository: str, files: tuple[str, ...], title: str, notify: Notify, download: bool) -> Path:
    """The folder that holds the files. The hub's client draws the progress bar and checks their size."""
    require(f"Fetching {title}", "huggingface_hub")
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    cached = [try_to_load_from_cache(repository, file) for file in files]
    if all(isinstance(path, str) for path in cached):
        return Path(str(cached[-1])).parent
    if not download:
        raise NotDownloaded(f"{title[0].upper()}{title[1:]} is not downloaded yet. It will be on first use.")
    notify(f"Downloading {title} from the Hugging Face hub ({repository}). This happens once.")
    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    try:
        paths = [hf_hub_download(repository, file) for file in files]
    except Exception as error:  # the client's errors come from whichever HTTP library its version uses
        full = isinstance(error, OSError) and error.errno is not None and error.strerror
        cause = f"({full})" if full else "(no connection, or the hub has no such model)"
        raise CompanionError(
            f"Could not download {title} {cause}. Try again when online, or copy it from another machine "
            "and give its path as the setting."
        ) from error
    return Path(str(paths[-1])).parent


def _convert(source: Path, target: Path) -> None:
    """The target appears whole or not at all, so an interrupted conversion is simply done again."""
    require("Listening", "ctranslate2", "safetensors")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
            draft = Path(scratch, "model")
            draft.mkdir()
            command = [sys.executable, "-P", str(Path(__file__).with_name("converting.py")), str(source), str(draft)]
            done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace")
            if done.returncode:
                cause = done.stderr.strip().rpartition("\n")[2][:200] or "out of memory?"
                raise CompanionError(f"The Whisper model in {source} could not be converted ({cause}).")
            if not target.is_dir():  # another process may have been quicker
                draft.rename(target)
    except OSError as error:
        raise CompanionError(f"The Whisper model could not be saved in {target.parent}: {error.strerror}.") from error
