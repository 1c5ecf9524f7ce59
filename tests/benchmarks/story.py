"""Play in people's own words: how well it is understood, how quickly, and in how much memory.

The scenes were written first, then the lines, and the labels last. Nothing has been fitted or tuned on them.
"""

import tempfile
from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path

import yaml

from companion.content.settings import load_settings
from companion.language.encoding import source_for
from tests.benchmarks.figures import Figure, percentile
from tests.benchmarks.processes import peak_megabytes, seconds
from tests.process import Playing
from tests.table import Table

HELD_OUT = Path(__file__).with_name("held-out.yaml")
KINDS = {"means": "deeds and rulings", "mentions": "looks and questions", "fiction": "fiction"}
LONGEST_ANSWER, ENTITIES = 700, 30


def run():
    if trouble := source_for("auto").wait():
        raise SystemExit(trouble)
    scenes = yaml.safe_load(HELD_OUT.read_text(encoding="utf-8"))["situations"]
    with tempfile.TemporaryDirectory() as folder:
        yield from speed(scenes, Path(folder))
        for encoder, label in (("auto", "with the encoder"), ("off", "by shared words")):
            tallies = score(scenes, Path(folder), encoder)
            yield from shares(label, sum(tallies.values(), Counter()), targets=encoder == "auto")
            for kind, name in KINDS.items() if encoder == "auto" else ():
                yield from shares(f"  {name}", tallies[kind], targets=False)


def shares(label, tally, targets):
    def share(*verdicts):
        return 100 * sum(tally[each] for each in verdicts) / tally.total()

    least, asking, most = (75, 90, 1) if targets else (None, None, None)
    yield Figure(f"{label}, {tally.total()} lines, right at once", share("right"), "%", at_least=least)
    yield Figure(f"{label}, right with one question", share("right", "asked"), "%", at_least=asking)
    yield Figure(f"{label}, wrong", share("wrong"), "%", at_most=most)


def score(scenes, folder, encoder):
    tallies = defaultdict(Counter)
    for number, scene in enumerate(scenes):
        game = opened(scene, folder, f"{encoder}-{number}", encoder)
        for case in scene["lines"]:
            tallies[next(kind for kind in KINDS if kind in case)][verdict(game, scene, case)] += 1
        game.close()
    return tallies


def opened(scene, folder, name, encoder):
    settings = load_settings({"reading.encoder": encoder})
    game = Table(
        folder, name, scene["scenario"], mode=scene.get("mode", "solo"), dice="ask", seed=1, settings=settings
    ).game
    for step in scene.get("setup", []):
        turn, answers = game.say(step["say"]), {**step.get("dice", {}), **step.get("choose", {})}
        while question := turn.question:
            key = question.who if question.about == "check" else question.about
            turn = game.say(str(answers.get(key, getattr(question, "default", ""))))
    return game


def alone(game, line):
    """The turn that a line gives, after which the campaign is as it was."""
    campaign = game._campaign
    bookmark, step = campaign.log.bookmark, campaign.recorder.open
    turn = game.say(str(line))
    list(game.tell(turn))
    now = campaign.log.bookmark
    campaign.log.mark(replace(bookmark, last=now.last, serial=now.serial))
    campaign.recorder.open, campaign.focus, campaign.last_line = step, (), None
    return turn


def tracks(state):
    return {**state, "scene": (state["scene"]["place"], state["scene"]["carried"])}


def verdict(game, scene, case):
    before, turn = game.look().state, alone(game, case["said"])
    question, shown = turn.as_json()["question"], f"{turn.ruling} {turn.narration}".casefold()
    doubts = bool(question) and question["about"] in ("confirm", "clarify")
    acted = not doubts and (bool(question) or tracks(turn.state) != tracks(before))
    if any(secret.casefold() in shown for secret in scene.get("secret", [])):
        return "wrong"
    if "means" in case and turn.ok:
        plain = [alone(game, line) for line in ([case["means"]] if isinstance(case["means"], str) else case["means"])]
        meant = {each.understood for each in plain if each.ok}
        if doubts:
            return "asked" if meant & {turn.understood, *question["options"][:3]} else "missed"
        if turn.understood in meant:
            return "right"
    if acted or doubts or not turn.ok or "means" in case:
        return "wrong" if acted else "missed"
    if "fiction" in case:
        return "right" if turn.narration else "missed"
    holds = all(any(word in shown for word in str(either).casefold().split("|")) for either in case["mentions"])
    return "right" if holds and len(shown) <= LONGEST_ANSWER else "missed"


def speed(scenes, folder):
    """Each world is filled up to 30 entities in the one place. Its names are encoded first, as in play."""
    times = []
    for number, scene in enumerate(each for each in scenes if "world" in each["scenario"]):
        world = scene["scenario"]["world"]
        spare = ENTITIES - sum(len(world.get(section, {})) for section in ("places", "people", "things"))
        crates = {f"crate {at}": {"description": f"Stencilled with the number {at}."} for at in range(spare)}
        scene = {
            **scene,
            "scenario": {**scene["scenario"], "world": {**world, "things": world.get("things", {}) | crates}},
        }
        with opened(scene, folder, f"timed-{number}", "auto") as game:
            game.prepare().result()
            times += [seconds(game.read, str(case["said"])) for case in scene["lines"]]
    yield Figure(
        f"reading {len(times)} lines among {ENTITIES} entities, p95", 1000 * percentile(times, 0.95), "ms", at_most=40
    )
    with Playing(f"timed-{number}") as game:
        for case in scene["lines"]:
            game.say(str(case["said"]))
        yield Figure("memory after those of one scene", peak_megabytes(game.process.pid), "MB", at_most=200)
