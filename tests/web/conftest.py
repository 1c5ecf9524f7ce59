import pytest

from tests.web.pages import FLAGS, chromium, tap, viewport
from tests.web.served import Served


@pytest.fixture
def serve():
    running = []

    def start(*arguments, **options):
        running.append(Served(*arguments, **options))
        return running[-1]

    yield start
    for each in running:
        each.close()


@pytest.fixture(scope="module")
def driver():
    playwright = pytest.importorskip("playwright.sync_api", reason="needs Playwright")
    with playwright.sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="module")
def browser(driver):
    return driver.chromium.launch(executable_path=chromium(), args=FLAGS)


@pytest.fixture
def expect(driver):
    from playwright.sync_api import expect

    expect.set_options(timeout=15_000)
    return expect


@pytest.fixture
def screen(browser):
    """Opens pages, none of which may meet a fault or ask anything of another server."""
    contexts, faults = [], []

    def open_view(served, role, name=None, *, size=None, link=None, **options):
        contexts.append(browser.new_context(viewport=viewport(size or role), **options))
        page = contexts[-1].new_page()
        page.set_default_timeout(15_000)
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("request", lambda request: request.url.startswith((served.url, "data:")) or faults.append(request.url))
        page.goto(link or served.link(role))
        if name:
            tap(page, name)
            page.locator("#strip").get_by_text(name).first.wait_for()
        return page

    yield open_view
    for context in contexts:
        context.close()
    assert not faults
