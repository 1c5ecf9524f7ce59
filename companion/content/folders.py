"""Where the bundled data and the user's own files are."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
_BUNDLED = _PACKAGE if (_PACKAGE / "rules").is_dir() else _PACKAGE.parent  # in a wheel, or beside a checkout


def home() -> Path:
    """The user's data folder: campaigns, settings, and their own rules/ and prompts/."""
    if chosen := os.environ.get("COMPANION_HOME"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("narration-companion", appauthor=False)


def own(folder: str) -> Path | None:
    """The user's rules/ or prompts/, if they have one. Whatever is built from such a folder is cached by this."""
    return path if (path := home() / folder).is_dir() else None


def bundled(*parts: str) -> Path:
    """A file or folder under rules/, prompts/ or config/."""
    return _BUNDLED.joinpath(*parts)


def layers(*parts: str) -> list[Path]:
    """The bundled file and then the user's file at the same path, as far as they exist."""
    return [path for path in (bundled(*parts), home().joinpath(*parts)) if path.exists()]


def catalogue(*parts: str) -> dict[str, Path]:
    """The YAML files of a folder by their stems. The user's file takes the place of a bundled one."""
    files = (file for folder in layers(*parts) if folder.is_dir() for file in sorted(folder.iterdir()))
    return {file.stem: file for file in files if file.suffix.lower() in (".yaml", ".yml")}
