"""Lines typed in the course of an evening, as a hunt, a trouble or a scenario is played through."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from zlib import crc32

import yaml

from companion.language.candidates import Candidate
from companion.language.narrowing import candidates_for
from companion.language.readings import Situation
from companion.language.scan import Scan
from companion.play.campaign import Said
from training.haste import with_haste
from training.situations import Example, opened, scanned

_NAMED = ("ask", "go", "approach", "truth", "keepsake", "refresh", "key")


def label_of(candidate: Candidate, scan: Scan) -> str:
    """Its family, and what tells it from others of the family."""
    about = [scan.clause.name(key) for key in candidate.about if candidate.family != "go"]
    own = candidate.details[0][:30] if candidate.family == "fact" else "".join(candidate.names[:1])
    return " / ".join((candidate.family, *about, *[own] * (candidate.family in (*_NAMED, "fact")))).strip()


def evening(file: Path) -> Iterator[Example]:
    """At each stop some lines are played, and then others are only read. Each `is` any of some labels."""
    written = yaml.load(file.read_text(encoding="utf-8"), yaml.CSafeLoader)
    game = opened({"scenario": written["from"], "mode": written.get("mode", "solo")}, "auto", written["seed"])
    campaign, world = game._campaign, crc32(file.stem.encode())
    for stop in written["stops"]:
        for line in stop["play"]:
            game.say(line)
        situation, words = _frozen(campaign.situation(Said(""))), campaign.system.words
        for case, said in ((each, it) for each in stop["lines"] for it in with_haste(each["said"])):
            scan = scanned(said, situation, words)
            candidates = candidates_for(scan, words)
            doer = next((it.id for it in scan.mentions if it.is_subject and it.kind in ("player", "foe")), scan.implied)
            doers = (None, doer) if situation.private else (None, scan.implied)
            labelled = ((at, each) for at, each in enumerate(candidates) if label_of(each, scan) in case["is"])
            meant = ((at, each) for at, each in labelled if each.who in doers)
            right = {at: set(case.get("with", ())) & each.skills.keys() or {""} for at, each in meant}
            yield Example(world, game, case, scan, words, set(), candidates, right)


def _frozen(situation: Situation) -> Situation:
    """Evidence is gathered after the game has moved on."""
    last = situation.previous()
    return replace(situation, previous=lambda: last)
