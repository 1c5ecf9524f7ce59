"""How one campaign is played. What it has not chosen for itself comes from the user's settings."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Annotated

from annotated_types import Interval, Len

from companion.content import files
from companion.content.settings import FoesPlayer, ProseLength, Settings
from companion.engine.errors import FileError, Refusal, nearest
from companion.engine.values import DiceMode, Mode, Value
from companion.narration import styles


class Preferences(Value):
    mode: Mode
    dice: DiceMode
    foes: FoesPlayer
    style: str
    """Left empty, the scenario chooses."""
    length: ProseLength
    voice: str
    rate: Annotated[float, Interval(ge=0.25, le=4)]
    wake_word: Annotated[str, Len(0, 80)]
    character: str = ""
    """Whom "I" means, for a solo player with a party."""

    @property
    def gm(self) -> bool:
        """A person plays the opposition."""
        return self.mode != "solo" and self.foes == "gm"


def preferences(chosen: Mapping[str, str], settings: Settings) -> Preferences:
    mode = chosen.get("mode", settings.play.mode)
    usual = {
        "mode": mode,
        "dice": "players" if mode == "table" else "auto",
        "foes": settings.play.foes,
        "style": settings.narration.style,
        "length": settings.narration.length or ("short" if mode == "table" else "medium"),
        "voice": settings.speaking.voice,
        "rate": settings.speaking.rate,
        "wake_word": settings.listening.wake_word,
        "character": "",
    }
    try:
        return files.Document(
            "That cannot be set", usual | {name: chosen[name] for name in usual if name in chosen}
        ).build(Preferences)
    except FileError as error:
        raise Refusal(str(error)) from None


def with_choice(chosen: Mapping[str, str], name: str, value: str) -> dict[str, str]:
    known = [field.name for field in fields(Preferences)]
    name, value = name.lower().replace(" ", "_"), value.strip()
    if name not in known:
        raise Refusal(f"There is no setting called {name}.{nearest(name, known)}")
    if name == "style":
        value = known_style(value)
    if name == "wake_word" and not any(map(str.isalpha, value)):
        raise Refusal("A wake word is a word that can be said, as in `set wake word keeper`.")
    return {**chosen, name: value if name in ("voice", "style", "character") else value.lower()}


def known_style(name: str) -> str:
    known = styles.names()
    style = next((style for style in known if style.casefold() == name.casefold()), None)
    if style is None:
        raise Refusal(f"There is no style called {name}.{nearest(name, known)}")
    return style
