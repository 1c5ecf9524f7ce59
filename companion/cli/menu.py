"""Which campaign to play."""

from pathlib import Path

from companion.campaign import shelf
from companion.cli.flags import PlayFlags


def chosen_campaign(flags: PlayFlags) -> tuple[str, str | None]:
    return flags.campaign or shelf.free_name(Path(flags.scenario or "campaign").stem), flags.scenario
