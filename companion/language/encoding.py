"""Finding, downloading and loading the sentence encoder, off the thread that plays."""

import atexit
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from companion.language.ranking.encoder import Encoder

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
FILES = ("onnx/model_quantized.onnx", "tokenizer.json")
_BAR, _QUIET = 20, 50
_SECONDS_TO_CONNECT, _SECONDS_TO_FINISH = 3, 30
_WITHOUT = "Until then your own words are matched by shared words, which understands less."


class EncoderSource:
    """`choice` is `reading.encoder`: "auto" for the model cache, "off", or a folder."""

    def __init__(self, choice: str) -> None:
        self._choice = choice
        self._encoder: Encoder | None = None
        self._thread = threading.Thread(target=self._load, name="encoder", daemon=True)
        self._lock = threading.Lock()
        self._looked = threading.Event()
        """The model is loaded, or is known not to be on this machine."""
        self._share: float | None = None
        self._trouble = f"The sentence encoder (23 MB) is being downloaded, once. {_WITHOUT}"
        self._missed = self._told = False
        self._preparer = ThreadPoolExecutor(1, "encoding ahead")
        self._scene: Any = None

    def start(self) -> None:
        with self._lock:
            if self._choice != "off" and not self._thread.ident:
                self._thread.start()
                atexit.register(self._finish)

    def get(self) -> "Encoder | None":
        """It waits for a model on this machine to load, but never for a download."""
        if self._choice != "off":
            self.start()
            self._looked.wait()
            self._missed |= self._encoder is None
        return self._encoder

    def prepare(self, state: Any) -> Future[None] | None:
        """Encode a scene's names while the table is reading, if the encoder is in use. A later scene cuts it short."""
        if not self._thread.ident or (self._scene and self._scene.world is state.world):
            return None
        self._scene = state
        return self._preparer.submit(self._encode_ahead, state)

    def wait(self) -> str:
        """Wait for any download too, and say what went wrong, if anything."""
        if self._choice != "off":
            self.start()
            self._thread.join()
        return "" if self._encoder or self._choice == "off" else self._trouble

    def notices(self) -> list[str]:
        """Once, after the first line that had to do without it."""
        news, self._told = self._missed and not self._told, self._missed
        return [self._trouble] * news

    @property
    def progress(self) -> str:
        if self._share is None or not self._thread.is_alive():
            return ""
        full = round(self._share * _BAR)
        return f"Downloading the sentence encoder {'█' * full}{'░' * (_BAR - full)} {self._share:.0%}"

    def _load(self) -> None:
        try:
            files = self.cached() if self._choice == "auto" else _in_folder(Path(self._choice).expanduser())
            if not files:
                self._looked.set()
                files = self._download()
            from companion.language.ranking.encoder import Encoder

            self._encoder = Encoder(*files)
        except Exception as error:  # whatever the hub or the runtime raises, play goes on
            source = "could not be downloaded" if self._looked.is_set() else f"could not be loaded ({error})"
            self._trouble = f"The sentence encoder {source}. `companion doctor --download` tries again. {_WITHOUT}"
        finally:
            self._looked.set()

    def _encode_ahead(self, state: Any) -> None:
        self._looked.wait()
        if encoder := self._encoder:
            from companion.language.ranking import kinds, likeness, scoring

            kinds.classifier(kinds.file_for(True))
            scoring.weights(True)
            for text in likeness.texts_in(state):
                if self._scene is state and threading.main_thread().is_alive():
                    encoder.vector(text)

    def cached(self) -> list[Path]:
        from huggingface_hub import try_to_load_from_cache

        found = [try_to_load_from_cache(REPOSITORY, name) for name in FILES]
        return [Path(str(each)) for each in found] if all(isinstance(each, str) for each in found) else []

    def _download(self) -> list[Path]:
        from huggingface_hub import hf_hub_download, logging
        from tqdm import tqdm

        source = self

        class Bar(tqdm):  # type: ignore[misc]
            """The front end draws it, from `progress`."""

            def display(self, *_: Any, **__: Any) -> None:
                source._share = min(1.0, self.n / self.total) if self.total else 0.0

        logging.set_verbosity(_QUIET)
        return [Path(hf_hub_download(REPOSITORY, name, tqdm_class=Bar)) for name in FILES]

    def _finish(self) -> None:
        """A load is never cut short. A download that play was waiting for may finish, if it has begun to arrive."""
        self._looked.wait()
        self._thread.join(_SECONDS_TO_CONNECT * self._missed)
        self._thread.join(_SECONDS_TO_FINISH * (self._missed and self._share is not None))


@cache
def source_for(choice: str) -> EncoderSource:
    return EncoderSource(choice)


def _in_folder(folder: Path) -> list[Path]:
    """The files as the repository lays them out, or side by side."""
    files = [folder / name if (folder / name).is_file() else folder / Path(name).name for name in FILES]
    if missing := next((file for file in files if not file.is_file()), None):
        raise FileNotFoundError(f"reading.encoder names {folder}, which has no {missing.name}")
    return files
