"""A campaign of 100,000 turns, with a growing cast, beside one of 100. Playing them out takes some minutes."""

import shutil
import sys
from itertools import cycle, islice

from companion import Game
from companion.campaign import shelf
from tests.benchmarks.figures import Figure
from tests.benchmarks.growth import ENDLESS, PEOPLE, ROUND, grow, play, ratio
from tests.benchmarks.processes import resume, seconds, seconds_to_run

SHORT, MIDDLING, LONG = 100, 10_000, 100_000


def run():
    played = 0
    for turns in (SHORT, MIDDLING, LONG):
        with Game.open("growing", None if played else ENDLESS, mode="gm", seed=1) as game:
            for turn, line in enumerate(islice(cycle(ROUND), turns - played), played + 1):
                play(game, line)
                if turn % (LONG // PEOPLE) == 0:
                    grow(game, turn * PEOPLE // LONG - 1)
        shutil.copy(shelf.path_of("growing"), shelf.path_of(str(played := turns)))
    yield Figure(f"the save at {LONG:,} turns", shelf.path_of(str(LONG)).stat().st_size / 2**20, "MB")
    with Game.open(str(SHORT)) as short, Game.open(str(LONG)) as long:
        for name, lines in (("a turn", ROUND * 100), ("an undo", ["undo"] * 400)):
            pairs = [(seconds(play, short, line), seconds(play, long, line)) for line in lines]
            yield Figure(f"{name}, beside {SHORT} turns", ratio(pairs), "times", at_most=1.2)
    times, memories = zip(*[zip(resume(str(SHORT)), resume(str(LONG)), strict=True) for _ in range(9)], strict=True)
    yield Figure(f"resuming, beside {SHORT} turns", ratio(times), "times", at_most=1.5)
    yield Figure(f"memory, beside {SHORT} turns", ratio(memories), "times", at_most=1.1)
    middling, longest = (seconds_to_run(sys.executable, "-m", "companion", "export", str(n)) for n in (MIDDLING, LONG))
    yield Figure(f"export of {LONG:,} turns", longest, "s")
    yield Figure(
        f"export, a turn, beside {MIDDLING:,} turns", longest / LONG / (middling / MIDDLING), "times", at_most=1.2
    )
