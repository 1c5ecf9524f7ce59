"""How many contradictions the check on a model's prose catches, and how much faithful prose it rejects."""

from tests.benchmarks.figures import Figure
from tests.narration.llm.scenes import labelled, objection


def shares(name):
    """Of the contradictions and of the faithful passages: how many there are, and the share that is stopped."""
    stopped = {True: [], False: []}
    for telling in labelled(name):
        stopped[telling.label == "faithful"].append(objection(telling) is not None)
    return [(len(each), sum(each) / len(each)) for each in (stopped[False], stopped[True])]


def run():
    for name in ("tuning", "held-out", "held-out-oblique"):
        (false, caught), (true, rejected) = shares(name)
        yield Figure(f"{name}, caught of {false} contradictions", 100 * caught, "%", at_least=90)
        yield Figure(f"{name}, rejected of {true} faithful passages", 100 * rejected, "%", at_most=5)
