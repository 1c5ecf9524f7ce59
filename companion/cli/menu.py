"""Which campaign to play."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import typer

from companion.campaign import shelf
from companion.cli.campaigns import progress
from companion.cli.flags import PlayFlags
from companion.cli.piped import STDIN, at_terminal
from companion.content import scenarios
from companion.content.settings import load_settings
from companion.engine.errors import CompanionError
from companion.engine.text import fresh_id
from companion.play.game import Game

_OLDER_CAMPAIGNS = 4


@dataclass(frozen=True)
class Entry:
    label: str
    about: str
    name: str
    is_starter: bool = False
    group: str = ""


def open_game(flags: PlayFlags, settings: Mapping[str, object] | None = None) -> Game:
    """The campaign that the flags name, or that the user picks. `settings` are those of any other flags."""
    loaded = load_settings({**model_settings(flags), **(settings or {})})
    if flags.audio or flags.speak_to:
        from companion.voice.session import check_paths

        check_paths(flags.audio, flags.speak_to)
    campaign, scenario = _chosen_campaign(flags)
    return Game.open(campaign, scenario, mode=flags.mode, dice=flags.dice, seed=flags.seed, settings=loaded)


def model_settings(flags: PlayFlags) -> dict[str, object]:
    narrator = flags.narrator or ("llm" if flags.llm_url or flags.llm_model else None)
    return {"narration.narrator": narrator, "llm.url": flags.llm_url, "llm.model": flags.llm_model}


def _chosen_campaign(flags: PlayFlags) -> tuple[str, str | None]:
    """The campaign's name, and the scenario to begin it from."""
    if flags.scenario is not None:
        name = shelf.free_name(Path(flags.scenario).stem) if flags.campaign is None else flags.campaign
        return name, flags.scenario
    unattended = flags.as_json or flags.audio is not None
    if flags.campaign is not None:
        shelf.path_of(flags.campaign)
        if unattended or not at_terminal() or flags.campaign.casefold() in map(str.casefold, shelf.names()):
            return flags.campaign, None
        heading, entries = f"{flags.campaign} is a new campaign. Where does it begin?", _starters()
    else:
        saved = [each for each in shelf.campaigns() if not each.fault]
        latest = [Entry(f"Continue {each.name}", progress(each), each.name) for each in saved[:1]]
        older = [Entry(each.name, progress(each), each.name, group="Earlier campaigns") for each in saved[1:]]
        heading, entries = "What shall we play?", [*latest, *_starters(), *older[:_OLDER_CAMPAIGNS]]
    entry = entries[0] if unattended else _pick(heading, entries, flags.plain)
    return (flags.campaign or shelf.free_name(entry.name), entry.name) if entry.is_starter else (entry.name, None)


def _starters() -> list[Entry]:
    return [Entry(each.title, each.summary, each.name, True, each.system.upper()) for each in scenarios.starters()]


def _pick(heading: str, entries: list[Entry], plain: bool) -> Entry:
    from companion.cli.screen import Screen

    screen, group = Screen(plain), ""
    screen.gap()
    screen.say(heading, "bold")
    screen.gap()
    for number, entry in enumerate(entries, 1):
        if entry.group != group:
            screen.gap()
            screen.say(group := entry.group, "dim")
        screen.write(screen.text(f"{number:>2}  ", "cyan") + screen.text(entry.label, "bold"), hang=4)
        if entry.about:
            screen.say(entry.about, indent=4)
    screen.gap()
    while True:
        screen.say(f"Give a number from 1 to {len(entries)}. [Enter for 1]", "dim")
        if at_terminal():
            screen.prompt()
        if (line := STDIN.read()) is None or line.strip().casefold() in ("quit", "exit", "q"):
            raise typer.Exit
        if found := _named(line, entries):
            return found
        if not at_terminal():
            if line.strip().isdigit():
                raise CompanionError(f"The menu goes from 1 to {len(entries)}.")
            STDIN.put_back(line)  # a script that was written for play, and not for the menu
            return entries[0]


def _named(line: str, entries: list[Entry]) -> Entry | None:
    if not line.strip():
        return entries[0]
    wanted = fresh_id(line, ())
    for number, entry in enumerate(entries, 1):
        names = (str(number), entry.label, entry.name, entry.label.split()[0], entry.label.removeprefix("The "))
        if wanted in (fresh_id(name, ()) for name in names):
            return entry
    return None
