"""What voice needs beyond the plain install, and how to say that it is missing."""

import sys
from importlib.util import find_spec

from companion.engine.errors import CompanionError

_SYSTEM_PACKAGES = {
    "PortAudio": "`sudo apt install libportaudio2` on Debian or Ubuntu, `sudo dnf install portaudio` on Fedora",
    "espeak-ng": "`sudo apt install espeak-ng` on Debian or Ubuntu, `sudo dnf install espeak-ng` on Fedora",
}


def installed(module: str) -> bool:
    return find_spec(module) is not None


def require(purpose: str, *modules: str, extra: str = "voice") -> None:
    if not all(map(installed, modules)):
        raise CompanionError(
            f"{purpose} needs the {extra} extra: in the companion's folder, "
            f'run `make talk` or `pip install ".[{extra}]"`.'
        )


def missing_library(purpose: str, name: str) -> CompanionError:
    advice = _SYSTEM_PACKAGES[name] if sys.platform == "linux" else "reinstall the voice extra, which brings it"
    return CompanionError(f"{purpose} needs {name}: {advice}.")
