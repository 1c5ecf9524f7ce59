"""A campaign with years of foes, people and tables behind it, beside a new one."""

import os
import subprocess
import sys
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from companion import Game
from companion.content import folders
from tests.benchmarks.figures import Figure
from tests.benchmarks.processes import seconds
from tests.process import Playing
from tests.web.served import Served

ENDLESS = Path(__file__).with_name("endless.yaml")
ROUND = (
    "Mara attacks Cultists with force, I rolled 1 2, risk 3",
    "Oren attacks Cultists with coordination, I rolled 3 1, risk 4",
    "set Mara's stress to 0",
    "set Oren's stress to 0",
)
FOES, PEOPLE, TABLES = 300, 1_000, 300
SYLLABLES = "ba de fi go ku la me ni po ru".split()


def run():
    with Game.open("new", ENDLESS, mode="gm", seed=1) as new, Game.open("old", ENDLESS, mode="gm", seed=1) as old:
        for number in range(PEOPLE):
            grow(old, number)
        pairs = [(seconds(play, new, line), seconds(play, old, line)) for line in ROUND * 50]
        yield Figure("a turn of a fight", ratio(pairs), "times", at_most=1.5)
        lines = (f"journal: day {number}" for number in range(100))
        pairs = [(seconds(play, new, line), seconds(play, old, line)) for line in lines]
        yield Figure("a line for the journal", ratio(pairs), "times", at_most=1.5)
    yield Figure("a turn in the browser", ratio(in_the_browser()), "times", at_most=1.5)
    yield Figure("the first `roll on`", ratio(first_rolls()), "times", at_most=1.5)


def grow(game, number):
    """Somebody is met, and a foe may come and be beaten."""
    name = "".join(SYLLABLES[int(digit)] for digit in f"{number:04}").title()
    play(game, f"openly person {name}: owes a favour from day {number}")
    if number * FOES // PEOPLE < (number + 1) * FOES // PEOPLE:
        play(game, f"add foe Thrall {name}")
        play(game, f"set Thrall {name} to 2")


def play(game, line):
    turn = game.say(line)
    while turn.question:
        turn = game.say("1 stress" if turn.question.about == "reaction" else "no")
    assert turn.ok, turn.ruling
    list(game.tell(turn))


def ratio(pairs):
    short, long = zip(*pairs, strict=True)
    return median(long) / median(short)


def in_the_browser():
    """From sending a correction to having the view that shows it."""

    def turn(served, line):
        assert served.say("gm", line)["ok"]
        served.view("gm")

    lines = islice(cycle(f"set Mara's stress to {number}" for number in (1, 0)), 100)
    with closing(Served(campaign="new")) as new, closing(Served(campaign="old")) as old:
        return [(seconds(turn, new, line), seconds(turn, old, line)) for line in lines]


def first_rolls():
    """In a process that has just started, with one table imported and with many in one file."""
    rows = "".join(f"| {number} | The {number}th thing that may happen |\n" for number in range(1, 21))
    homes = {"new": folders.home() / "few", "old": folders.home() / "many"}
    for (name, home), count in zip(homes.items(), (1, TABLES), strict=True):
        (home / "campaigns").mkdir(parents=True)
        (folders.home() / "campaigns" / f"{name}.sqlite").replace(home / "campaigns" / f"{name}.sqlite")
        tables = (f"## Omens {number}\n\n| d20 | Result |\n|---|---|\n{rows}\n" for number in range(count))
        (home / "omens.md").write_text("".join(tables), encoding="utf-8")
        command = [sys.executable, "-m", "companion", "table", "import", home / "omens.md"]
        subprocess.run(command, env=os.environ | {"COMPANION_HOME": str(home)}, check=True, stdout=subprocess.DEVNULL)

    def first(name):
        with Playing(name, env=os.environ | {"COMPANION_HOME": str(homes[name])}) as game:
            game.say("status")
            turns = []
            taken = seconds(lambda: turns.append(game.say("roll on omens 0")))
            assert turns[0]["ok"], turns[0]["ruling"]
            return taken

    return [(first("new"), first("old")) for _ in range(7)]
