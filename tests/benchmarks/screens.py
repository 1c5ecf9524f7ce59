"""Real pages in Chromium: a ruling's way to the last of 10, and opening a story of 5,000 turns."""

import shutil
import time
from importlib.util import find_spec
from itertools import cycle, islice
from queue import Queue
from statistics import median
from threading import Thread

from tests.benchmarks.figures import Figure, percentile
from tests.benchmarks.scale import ENDLESS
from tests.benchmarks.streams import LINES, LONG, ROLES, follow, long_story
from tests.web.pages import FLAGS, chromium, viewport
from tests.web.served import Served

WATCH = """() => {
  new MutationObserver(() => (window.changed ??= Date.now())).observe(
    document.querySelector("#story, .telling"), { childList: true, characterData: true, subtree: true });
}"""
FIRST_TURN = """new MutationObserver(() => document.querySelector(".turn") && (window.changed ??= performance.now()))
  .observe(document, { childList: true, subtree: true });"""


def run():
    if not (find_spec("playwright") and (shutil.which("chromium") or shutil.which("chromium-browser"))):
        print("  not run: it needs Chromium, and `make .venv/ci.installed`")
        return
    from playwright.sync_api import sync_playwright

    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=chromium(), args=FLAGS)
        yield from rulings(browser, ROLES[:1])
        yield from rulings(browser, ROLES)
        yield from opening(browser)


def rulings(browser, drawn):
    """Of the 10 screens, those in `drawn` are pages. The rest are streams, as if they were drawn on other machines."""
    served = Served("--from", ENDLESS, "--mode", "gm", "--seed", 1, campaign=f"drawn-{len(drawn)}")
    context = browser.new_context()
    try:
        for role in ROLES[len(drawn) :]:
            Thread(target=follow, args=(f"{served.url}/api/{role}/events", Queue()), daemon=True).start()
        pages = [context.new_page() for _ in drawn]
        for role, page in zip(drawn, pages, strict=True):
            page.set_viewport_size(viewport(role))
            page.goto(served.link(role))
            page.locator("h1").wait_for()
            page.evaluate(WATCH)
        delays = [delay(served, line, pages) for line in islice(cycle(LINES), 60)]
    finally:
        context.close()
        served.close()
    yield Figure(
        f"{len(delays)} rulings to {len(ROLES)} screens, {len(drawn)} drawn here, median", median(delays), "ms"
    )
    yield Figure("p95", percentile(delays, 0.95), "ms", at_most=100)


def delay(served, line, pages):
    for page in pages:
        page.evaluate("window.changed = null")
    sent = 1000 * time.time()
    assert served.say("gm", line)["ok"]
    time.sleep(0.25)  # asking a page would take time from the others
    return max(map(changed, pages)) - sent


def changed(page):
    for _ in range(200):
        if at := page.evaluate("window.changed"):
            return at
        time.sleep(0.05)
    raise TimeoutError("a page never showed the ruling")


def opening(browser):
    served, times = Served(campaign=long_story()), []
    try:
        served.say("gm", "status")
        for _ in range(7):
            page = browser.new_page(viewport=viewport("gm"))
            page.add_init_script(FIRST_TURN)
            page.goto(served.link("gm"))
            times.append(changed(page))
            page.close()
    finally:
        served.close()
    yield Figure(f"a new page shows a story of {LONG:,} turns, slowest of {len(times)}", max(times), "ms", at_most=1000)
