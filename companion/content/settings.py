"""The user's settings. config/default.toml explains each one and holds its default."""

import os
import tomllib
from collections.abc import Mapping
from dataclasses import field
from pathlib import Path
from typing import Annotated, Any, Literal

from annotated_types import Interval

from companion.content import files, folders
from companion.engine.errors import CompanionError, nearest
from companion.engine.values import DiceMode, Mode, Value

ProseLength = Literal["short", "medium", "long"]
FoesPlayer = Literal["gm", "companion"]


class PlaySettings(Value):
    mode: Mode
    dice: DiceMode | Literal[""]
    foes: FoesPlayer


class NarrationSettings(Value):
    narrator: Literal["template", "llm"]
    style: str
    length: ProseLength | Literal[""]
    second_person: bool
    lines: tuple[str, ...]
    veils: tuple[str, ...]


class LlmSettings(Value):
    url: str
    model: str
    key_variable: str
    role: Literal["colour", "full"]
    deadline: Annotated[float, Interval(gt=0, le=600)]
    temperature: Annotated[float, Interval(ge=0, le=2)]
    verify: bool = False
    reasoning_effort: str = "none"
    extra: Mapping[str, Any] = field(default_factory=dict)


class ListeningSettings(Value):
    wake_word: str
    wake: Literal["always", "never", "table"]
    push_to_talk: bool
    model: str
    url: str
    url_model: str
    key_variable: str
    device: str
    pause: Annotated[float, Interval(ge=0.1, le=5)]
    second_model: str = "auto"
    larger_model: str = "auto"


class SpeakingSettings(Value):
    engine: Literal["auto", "system", "piper"]
    voice: str
    rate: Annotated[float, Interval(ge=0.25, le=4)]
    device: str
    cast: bool = True


class WebSettings(Value):
    port: Annotated[int, Interval(ge=0, le=65535)]


class ReadingSettings(Value):
    encoder: str = "auto"


class Settings(Value):
    play: PlaySettings
    narration: NarrationSettings
    llm: LlmSettings
    listening: ListeningSettings
    speaking: SpeakingSettings
    web: WebSettings
    reading: ReadingSettings = ReadingSettings()


def load_settings(flags: Mapping[str, object] | None = None) -> Settings:
    """The defaults, then settings.toml, then the environment, then flags such as {"llm.url": ...} that are not None."""
    data = over_defaults(own if (own := folders.home() / "settings.toml").exists() else None)
    overrides = {**_from_environment(), **{name: value for name, value in (flags or {}).items() if value is not None}}
    _keep_keys_with_their_servers(data, overrides)
    for name, value in overrides.items():
        section, _, key = name.partition(".")
        if key not in data.get(section, {}):
            known = [f"{section}.{key}" for section, keys in data.items() for key in keys]
            raise CompanionError(f"There is no setting called {name}.{nearest(name, known)}")
        listing = isinstance(data[section][key], list) and isinstance(value, str)
        data[section][key] = [each.strip() for each in str(value).split(",") if each.strip()] if listing else value
    return files.Document("a flag or environment variable", data).build(Settings)


def over_defaults(file: Path | None) -> dict[str, Any]:
    """The defaults with a settings file laid over them, once it has been checked."""
    data = tomllib.loads(folders.bundled("config", "default.toml").read_text(encoding="utf-8"))
    if file:
        document = files.read_toml(file)
        data = files.merged(data, document.data)
        document.build(Settings, data)
    return data


def _from_environment() -> dict[str, object]:
    return {
        name.removeprefix("COMPANION_").lower().replace("__", "."): value
        for name, value in os.environ.items()
        if name.startswith("COMPANION_") and "__" in name
    }


def _keep_keys_with_their_servers(data: dict[str, Any], overrides: dict[str, object]) -> None:
    """A key that was set for one server must not follow a flag to another."""
    environment = _from_environment()
    for section in ("llm", "listening"):
        url, variable = f"{section}.url", f"{section}.key_variable"
        owner = environment.get(url, data[section]["url"]) if variable in environment else data[section]["url"]
        given_with_the_flag = variable in overrides and overrides[variable] != environment.get(variable)
        if str(overrides.get(url, owner)).rstrip("/") != str(owner).rstrip("/") and not given_with_the_flag:
            overrides[variable] = ""


def save_settings(changes: Mapping[str, Mapping[str, object]]) -> Path:
    """By section and key. The rest of the user's file stays as it was, comments and all."""
    import tomlkit

    file = folders.home() / "settings.toml"
    document = tomlkit.parse(files.read_text(file) if file.exists() else "")
    for section, values in changes.items():
        document.setdefault(section, tomlkit.table()).update(values)
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(tomlkit.dumps(document), encoding="utf-8")
    return file
