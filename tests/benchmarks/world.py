"""The same turns in a world of 10 entities and in one of 1,000, taken in step so that both meet the same noise."""

import os
from contextlib import ExitStack
from itertools import cycle, islice, product
from pathlib import Path
from statistics import median

import yaml

from companion import Game
from tests.benchmarks.figures import Figure, percentile
from tests.benchmarks.processes import seconds

SMALL, LARGE, ROUNDS = 10, 1_000, 60
SKILLS = {"cain": "investigation", "solar": "react"}
ROUND = (
    "look around",
    "ask Mrs Kettle about the gala",
    "Mara tries to count the tiles, with {skill}",
    "go to the kiosk",
    "Mara takes the brass whistle",
    "look at the brass whistle",
    "Mara puts down the brass whistle",
    "what do we know",
    "go to the pump room",
    "status",
)
FIRST = "Amber Birch Cinder Dover Elder Fallow Garnet Hazel Indigo Juniper Larch Marl Nettle Ochre Pewter Quince Rowan"
SECOND = "Ash Brook Cross Dale Fen Gate Holm Ley Moor Ness Pool Ridge Stow Thorpe Vale Wick Worth Yard Garth Hythe"


def run():
    for system, skill in SKILLS.items():
        times, refused = {SMALL: [], LARGE: []}, set()
        with ExitStack() as held:
            games = {size: held.enter_context(opened(system, size)) for size in times}
            for number in range(ROUNDS + 1):
                for line, size in product(ROUND, sorted(games, reverse=bool(number % 2))):
                    taken = seconds(play, games[size], line.format(skill=skill), refused)
                    if number:  # the first round loads the phrasings and the prose
                        times[size].append(1000 * taken)
        if refused:
            yield Figure(f"{system}, not played ({'; '.join(sorted(refused))})", len(refused), "lines", at_most=0)
        for size, each in times.items():
            name = f"{system}, {size:,} entities"
            yield Figure(f"{name}, median of {len(each)} turns with prose", median(each), "ms")
            yield Figure(f"{name}, p95", percentile(each, 0.95), "ms", at_most=15)
        ratio = percentile(times[LARGE], 0.95) / percentile(times[SMALL], 0.95)
        yield Figure(f"{system}, p95 of {LARGE:,} beside {SMALL}", ratio, "times", at_most=1.5)


def play(game, line, refused):
    turn = game.say(line)
    if not turn.ok or turn.question:
        refused.add(line)
    if turn.question:
        game.say("cancel")
    list(game.tell(turn))


def opened(system, size):
    file = Path(os.environ["COMPANION_HOME"], f"{system}-{size}.yaml")
    scenario = {"system": system, "characters": {"Mara": {}}, "world": world(size - 1)}
    file.write_text(yaml.safe_dump(scenario, sort_keys=False), encoding="utf-8")
    return Game.open(file.stem, file, mode="solo", dice="auto", seed=1)


def world(size):
    """Where the turns are played, and then places elsewhere, each with a person and a thing."""
    kettle = {"at": "the pump room", "topics": {"the gala": "It was the last good day we had."}}
    parts = {
        "places": {"the pump room": written("tiled"), "the kiosk": written("shuttered")},
        "people": {"Mrs Kettle": written("upright") | kettle},
        "things": {"the brass whistle": written("bitten") | {"at": "the kiosk"}},
    }
    names = ((first, second) for first, second in product(FIRST.split(), SECOND.split()) for _ in parts)
    for part, (first, second) in islice(zip(cycle(parts), names), size - 4):
        place = f"{first} {second}"
        name = {"places": place, "people": f"{second}a {first}son", "things": f"the {place} ledger".lower()}[part]
        parts[part][name] = written(first.lower()) | ({} if part == "places" else {"at": place})
    return {"here": "the pump room", **parts}


def written(word):
    return {
        "description": f"Old, {word} and a little out of place in the afternoon light.",
        "facts": [f"It is said to have been {word} since the lido opened.", "Nobody has asked about it for years."],
        "secrets": ["It had a part in what happened on the night of the gala."],
    }
