"""The flags of `play`, which `serve` takes too."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import wraps
from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Argument, Option


def _use_encoding(name: str | None) -> str | None:
    if name:
        from companion.content.files.decoding import use_encoding

        use_encoding(name)
    return name


Encoding = Annotated[
    str | None, Option(metavar="NAME", callback=_use_encoding, help="For files that are not UTF-8, as in cp1250.")
]
AsJson = Annotated[bool, Option("--json", help="Print JSON, for scripts.")]
Seed = Annotated[int | None, Option(metavar="N", help="The same seed gives the same dice.")]
Plain = Annotated[bool, Option("--plain", help="No colour or drawing: for screen readers and logs.")]


@dataclass(frozen=True)
class PlayFlags:
    campaign: Annotated[
        str | None, Argument(metavar="CAMPAIGN", help="Resumed if it exists, and created otherwise.")
    ] = None
    scenario: Annotated[
        str | None,
        Option(
            "--from", metavar="SCENARIO", help="A starter's name, a scenario file, or a game's name for an empty table."
        ),
    ] = None
    mode: Annotated[
        Literal["solo", "gm", "table"] | None,
        Option(help="Who plays the opposition: the companion, a GM, or a GM by voice."),
    ] = None
    dice: Annotated[
        Literal["auto", "players", "ask"] | None, Option(help="Which dice are real: none, the players', or all.")
    ] = None
    seed: Seed = None
    narrator: Annotated[Literal["template", "llm"] | None, Option(help="Who writes the prose.")] = None
    llm_url: Annotated[str | None, Option(metavar="URL", help="An OpenAI-compatible server.")] = None
    llm_model: Annotated[str | None, Option(metavar="NAME", help="A model on that server.")] = None
    listen: Annotated[bool | None, Option(help="Hear the microphone, as table mode does.")] = None
    speak: Annotated[bool | None, Option(help="Read each turn aloud, as table mode does.")] = None
    audio: Annotated[
        Path | None, Option(metavar="WAV_OR_FOLDER", help="Hear recordings in place of the microphone, then stop.")
    ] = None
    speak_to: Annotated[Path | None, Option(metavar="FOLDER", help="Write each turn's speech as a WAV file.")] = None
    encoding: Encoding = None
    plain: Plain = False
    as_json: AsJson = False

    @property
    def asks_for_voice(self) -> bool:
        return bool(self.listen or self.speak or self.audio or self.speak_to)


def takes_play_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Shows typer the fields of `PlayFlags` in place of a command's first parameter."""

    @wraps(command)
    def spread(**given: Any) -> None:
        command(PlayFlags(**{each.name: given.pop(each.name) for each in fields(PlayFlags)}), **given)

    _, *own = inspect.signature(command).parameters.values()
    parameters = [*inspect.signature(PlayFlags).parameters.values(), *own]
    vars(spread)["__signature__"] = inspect.Signature(parameters)
    spread.__annotations__ = {each.name: each.annotation for each in parameters}
    return spread
