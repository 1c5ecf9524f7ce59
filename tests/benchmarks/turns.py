"""Starting, a saved turn with its prose, and memory, in each game."""

import sys
from random import Random
from statistics import median

from companion import Game
from tests.benchmarks.figures import Figure, percentile
from tests.benchmarks.processes import peak_megabytes, resume, seconds, seconds_to_run
from tests.playing import answer, random_move
from tests.process import Playing

STARTERS = {"cain": "baggage", "solar": "ferry"}
FIGHTS, STARTS = 30, 9
BARE_IMPORTS = (sys.executable, "-c", "import typer, pydantic, rich.console, yaml")


def run():
    for system, starter in STARTERS.items():
        fights = [fight(f"{system}-{seed}", starter, seed) for seed in range(FIGHTS)]
        times = [time for each in fights for _, time in each]
        yield Figure(f"{system}, {len(times)} saved turns with prose, median", 1000 * median(times), "ms")
        yield Figure(f"{system}, p95", 1000 * percentile(times, 0.95), "ms", at_most=15)
        ours, bare = zip(
            *[(resume(f"{system}-0")[0], seconds_to_run(*BARE_IMPORTS)) for _ in range(STARTS)], strict=True
        )
        yield Figure(f"{system}, start to first reply", median(ours), "s")
        yield Figure(f"{system}, beside bare imports", median(ours) / median(bare), "times", at_most=3.5)
        with Playing(f"{system}-again", "--from", starter, "--seed", 0) as game:
            for line, _ in fights[0]:
                assert game.say(line)["ok"]
            yield Figure(f"{system}, memory after a fight", peak_megabytes(game.process.pid), "MB", at_most=100)


def fight(name, starter, seed):
    """Each line of a fight at random, and the seconds that it took."""
    chance, played, turns = Random(seed), [], []

    def take(line):
        turns.append(game.say(line))
        list(game.tell(turns[-1]))

    with Game.open(name, starter, seed=seed) as game:
        while len(played) < 60:
            asked = turns and turns[-1].question
            line = answer(asked, chance) if asked else random_move(game, chance)
            played.append((line, seconds(take, line)))
            if turns[-1].board.round is None and not turns[-1].question:
                break
    return played
