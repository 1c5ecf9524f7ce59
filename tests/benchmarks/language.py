"""How well table talk is understood, and how quickly among 30 named characters."""

import tempfile
from itertools import product
from pathlib import Path

import yaml

from tests.benchmarks.figures import Figure, percentile
from tests.benchmarks.processes import seconds
from tests.language.scoring import PHRASES, score
from tests.table import Table

CROWD = [
    "".join(parts) for parts in product(("Al", "Bry", "Cor", "Hes", "Mor", "Yev"), ("wen", "ric", "tha", "lo", "gan"))
]
LONG_LINES = ("attacks the choir with force and then ", "qwzx vbnk ", "no wait I mean ", "4 5 6 ")


def run():
    with tempfile.TemporaryDirectory() as folder:
        for batch in ("tuning", "more-tuning", "late-tuning", "fresh"):
            tally, _ = score(batch, Path(folder))
            meant = tally.total() - tally["ignored"]
            yield Figure(f"{batch}, understood of {meant}", 100 * tally["right"] / meant, "%", at_least=90)
            yield Figure(f"{batch}, wrong of {tally.total()}", 100 * tally["wrong"] / tally.total(), "%", at_most=1)
        yield from speed(Path(folder))


def speed(folder):
    scenario = yaml.safe_load((PHRASES / "situations.yaml").read_text(encoding="utf-8"))["fight"]["scenario"]
    scenario["characters"] |= {name: {} for name in CROWD[len(scenario["characters"]) :]}
    groups = yaml.safe_load((PHRASES / "tuning.yaml").read_text(encoding="utf-8"))["fight"]
    with Table(folder, "crowd", scenario, mode="gm", dice="ask", seed=1).game as game:
        game.read("status")
        times = [seconds(game.read, line) for lines in groups.values() for line in lines.splitlines()]
        yield Figure(f"{len(times)} lines among 30 characters, p95", 1000 * percentile(times, 0.95), "ms", at_most=40)
        lines = [(each * 2000)[:2000] for each in (*LONG_LINES, " and ".join(CROWD))]
        slowest = max(seconds(game.read, line) for line in lines)
        yield Figure("2,000-character lines, slowest", 1000 * slowest, "ms", at_most=100)
