"""Scores batches of table talk: each line is read in its situation, and nothing is played."""

from collections import Counter
from pathlib import Path

import yaml

from companion.engine.requests import Request
from companion.language.readings import Doubt, Order, Several
from tests.table import Table

PHRASES = Path(__file__).with_name("phrases")


def score(batch, folder):
    """How many lines were right, asked about, refused or acted on wrongly, and each that was not right."""
    situations = yaml.safe_load((PHRASES / "situations.yaml").read_text(encoding="utf-8"))
    tally, misses = Counter(), []
    for name, groups in yaml.safe_load((PHRASES / f"{batch}.yaml").read_text(encoding="utf-8")).items():
        table = Table(folder, f"{batch}-{name}", situations[name]["scenario"], mode="gm", dice="ask", seed=1)
        for line, answers in situations[name].get("setup", {}).items():
            table.say(line, **(answers or {}))
        for meant, lines in groups.items():
            for line in lines.strip().splitlines():
                verdict, got = _verdict(table.game, meant, line)
                tally[verdict] += 1
                if verdict not in ("right", "ignored"):
                    misses.append(f"{verdict}: {line!r} gave {got!r}, not {meant!r}")
        table.game.close()
    return tally, misses


def _verdict(game, meant, line):
    """`chatter` must start nothing, though it may join the story. A meaning that ends in `?` may be offered first."""
    reading = game.read(line)
    got = reading.understood if isinstance(reading, Doubt) else getattr(reading, "reason", None)
    if isinstance(reading, Order | Request):
        got = game._campaign.wording(reading.command if isinstance(reading, Order) else reading)
    acts = isinstance(reading, Several) or (
        isinstance(reading, Order) and not (reading.command.aside or reading.command.enquiry)
    )
    if meant == "chatter":
        return "wrong" if acts else "ignored", got
    if got == meant.rstrip("?") and (meant.endswith("?") or not isinstance(reading, Doubt)):
        return "right", got
    return "wrong" if acts else "asked" if isinstance(reading, Doubt) else "refused", got
