"""The server alone: a ruling's way to the last of 10 event streams, and reading back a story of 5,000 turns."""

import time
from itertools import cycle, islice
from queue import Queue
from statistics import median
from threading import Thread

import httpx

from companion import Game
from tests.benchmarks.figures import Figure, percentile
from tests.benchmarks.processes import seconds
from tests.benchmarks.scale import ENDLESS, ROUND, play
from tests.web.served import Served

LONG = 5000
ROLES = ("table", "gm", *["player"] * 8)
LINES = (ROUND[0], "1 stress", ROUND[1], "1 stress", *ROUND[2:])


def run():
    served, arrivals = Served("--from", ENDLESS, "--mode", "gm", "--seed", 1), [Queue() for _ in ROLES]
    for role, queue in zip(ROLES, arrivals, strict=True):
        Thread(target=follow, args=(f"{served.url}/api/{role}/events", queue), daemon=True).start()
    try:
        delays = [delay(served, line, arrivals) for line in islice(cycle(LINES), 180)]
    finally:
        served.close()
    yield Figure(f"{len(delays)} rulings to {len(ROLES)} streams, median", 1000 * median(delays), "ms")
    yield Figure("p95", 1000 * percentile(delays, 0.95), "ms", at_most=100)
    served = Served(campaign=long_story())
    try:
        served.view("gm")
        asked = [
            ("its latest turns", "view", {}, 1000),
            ("its first 50", "turns", {"before": 51}, 1000),
            ("50 from the middle", "turns", {"before": LONG // 2}, 1000),
            ("the first search", "search", {"words": "barricade"}, None),
            ("a later search", "search", {"words": "cultists force"}, None),
        ]
        for name, route, query, most in asked:
            taken = seconds(
                lambda *given: served.http.get(given[0], params=given[1]).raise_for_status(), f"/api/gm/{route}", query
            )
            yield Figure(f"a story of {LONG:,} turns, {name}", 1000 * taken, "ms", at_most=most)
    finally:
        served.close()


def long_story():
    with Game.open("long", ENDLESS, mode="gm", seed=1) as game:
        for line in islice(cycle(ROUND), LONG):
            play(game, line)
    return game.name


def follow(url, queue):
    try:
        with httpx.stream("GET", url, trust_env=False, timeout=None) as stream:
            for line in stream.iter_lines():
                if line == "event: view":
                    queue.put(time.perf_counter())
    except httpx.TransportError:
        pass  # the server has been stopped


def delay(served, line, arrivals):
    time.sleep(0.2)  # the last turn's prose and views have all arrived
    while any(not queue.empty() for queue in arrivals):
        next(queue for queue in arrivals if not queue.empty()).get()
    sent = time.perf_counter()
    assert served.say("gm", line)["ok"]
    return max(queue.get(timeout=10) for queue in arrivals) - sent
