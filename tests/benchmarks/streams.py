"""From sending a line to the last of 10 browsers' streams holding its ruling."""

import time
from itertools import cycle, islice
from queue import Queue
from statistics import median
from threading import Thread

import httpx

from tests.benchmarks.figures import Figure, percentile
from tests.benchmarks.scale import ENDLESS, ROUND
from tests.web.served import Served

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
