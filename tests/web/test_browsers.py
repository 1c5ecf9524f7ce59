"""A GM, two players and a table's screen, in real Chromium."""

import shutil

import pytest

from tests.web.served import SCENE

pytestmark = pytest.mark.real
SIZES = {"table": (1920, 1080), "gm": (1280, 800), "player": (390, 780)}
SETTLED = 500  # ms: a page ignores the second tap of a double tap


@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api", reason="needs Playwright")
    if not (program := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("needs Chromium")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=program, args=["--disable-quic"])


@pytest.fixture
def expect(browser):
    from playwright.sync_api import expect

    expect.set_options(timeout=15_000)
    return expect


@pytest.fixture
def screen(browser):
    contexts, faults = [], []

    def open_view(served, role, name=None, **options):
        width, height = SIZES[role]
        contexts.append(browser.new_context(viewport={"width": width, "height": height}, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("request", lambda request: request.url.startswith(served.url) or faults.append(request.url))
        page.goto(served.link(role))
        if name:
            tap(page, name)
        return page

    yield open_view
    for context in contexts:
        context.close()
    assert not faults


def tap(page, name, **options):
    page.wait_for_timeout(SETTLED)
    page.locator("#choices, #tools").get_by_role("button", name=name).first.click(**options)


def enter(page, *faces):
    for face in faces:
        page.locator(".pad").get_by_role("button", name=face).click()
    tap(page, "Send")


def type_in(page, line):
    page.get_by_label("Say what you do").fill(line)
    page.keyboard.press("Enter")


def test_a_gm_and_two_players_fight_a_scene_to_its_end(serve, screen, expect):
    served = serve("--from", SCENE, "--mode", "gm", "--dice", "players", "--seed", 1, "--lan")
    table, gm = screen(served, "table"), screen(served, "gm")
    mara, oren = (screen(served, "player", name) for name in ("Mara", "Oren"))
    expect(table.locator("#waiting")).to_have_text("Still to act: Mara and Oren.")
    expect(mara.get_by_role("button", name="Attack Cultists (Force)")).to_contain_text("2 dice, 75%")

    tap(mara, "Attack Cultists (Force)")
    expect(oren.locator("#waiting")).to_contain_text("Mara, roll 2 dice")
    expect(oren.locator(".pad")).to_have_count(0)
    enter(mara, "4", "6")
    expect(table.locator(".pending")).to_contain_text("2 successes")
    expect(gm.get_by_role("button", name="Knives")).to_contain_text("draw <b>knives</b> on Mara")
    for page in (table, mara, oren):
        expect(page.locator("#waiting")).to_have_text("The GM is choosing.")
        assert "Unchosen" not in page.content()
        assert "hidden purpose" not in page.content()
    gm.get_by_label("Target").select_option("Oren")
    tap(gm, "Knives")
    expect(table.locator(".prose").last).to_contain_text("draw <b>knives</b> on Oren")
    expect(table.get_by_role("img", name="2 of 4")).to_be_visible()

    type_in(oren, "I barge through them with conditioning, I rolled 5 5")
    tap(gm, "none")
    expect(table.locator("#round")).to_be_hidden()
    tap(gm, "Undo")
    expect(table.locator("#round")).to_have_text("Round 1")

    mara.locator("summary").first.click()
    expect(mara.locator("#sheets")).to_contain_text("<img src=x")
    expect(table.locator("h1")).to_have_text("The <i>Crypt</i>")
    for page in (table, gm, mara):
        assert page.evaluate("[window.hacked, document.querySelectorAll('main img, .prose b, h1 i').length]") == [
            None,
            0,
        ]
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_duel_is_played_by_keyboard_alone_with_fudge_dice(serve, screen, expect):
    served = serve("--from", "ferry", "--dice", "players", "--seed", 2)
    page = screen(served, "player", "Isaude", color_scheme="light")

    def press(name):
        page.wait_for_timeout(SETTLED)
        wanted = page.get_by_role("button", name=name).first
        for _ in range(40):
            if wanted.evaluate("(button) => button === document.activeElement"):
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {name}")

    for name in ("Bring down the pain", "Defend", "plus", "plus", "blank", "Send"):
        press(name)
    expect(page.locator("#announcer")).to_contain_text("level 4, amazing")
    expect(page.locator("#round")).to_have_text("Round 2")
    assert page.evaluate("[...document.querySelectorAll('button')].every((each) => each.textContent || each.ariaLabel)")
    themes = [page.evaluate("getComputedStyle(document.body).color")]
    press("Switch between dark and light")
    assert page.evaluate("getComputedStyle(document.body).color") not in themes


def test_a_double_tap_plays_once(serve, screen, expect):
    served = serve("--from", "ferry", "--seed", 2)
    page = screen(served, "gm")
    tap(page, "Bring down the pain")
    tap(page, "Defend", click_count=2, delay=60)
    page.wait_for_timeout(SETTLED)
    expect(page.locator("#round")).to_have_text("Round 2")
    assert served.view("gm")["board"]["round"] == 2


def test_views_recover_after_a_restart_with_the_open_question(serve, screen, expect):
    served = serve("--from", SCENE, "--mode", "gm", "--dice", "ask", "--lan")
    table, mara = screen(served, "table"), screen(served, "player", "Mara")
    tap(mara, "Attack Cultists (Force)")
    expect(mara.locator(".pad")).to_be_visible()
    served.close()
    expect(table.locator("#connection")).to_have_text("Reconnecting…")
    serve("--lan", port=served.port)
    for page in (table, mara):
        expect(page.locator("#connection")).to_be_hidden()
    enter(mara, "6", "1")
    expect(table.locator(".pending")).to_contain_text("1 success")


def test_a_players_link_does_not_open_the_gms_view(serve, screen, expect):
    served = serve("--from", SCENE, "--mode", "gm", "--lan")
    served.tokens["gm"] = served.tokens["player"]
    page = screen(served, "gm")
    expect(page.locator("#connection")).to_contain_text("needs its own link")
    expect(page.locator(".sheet")).to_have_count(0)
