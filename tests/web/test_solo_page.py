"""One player, from the front door on, in real Chromium."""

import pytest

from companion import Game
from tests.voice.speech import joined, require_models, save, silence, spoken
from tests.web.pages import FLAGS, button, chromium, tap, type_in
from tests.web.served import SCENE

pytestmark = pytest.mark.real


def test_a_newcomer_starts_plays_switches_and_stops_on_a_phone(serve, screen, expect):
    served = serve("--seed", 2, campaign=None)
    page = screen(served, "gm", size="player", link=served.url)
    tap(page, "Trying to Connect You")
    expect(page.locator("#story")).to_contain_text("You are Tess")
    tap(page, "Ask Constable Pryce about the calls")
    expect(page.locator("#story")).to_contain_text("They started on Monday")
    tap(page, "Listen in on the line")
    for part in (page.locator("#strip .die").first, page.locator("#strip").get_by_role("img", name="Stress")):
        expect(part).to_be_in_viewport(ratio=1)

    tap(page, "Notebook")
    tap(page, "Map")
    expect(page.locator(".node.clue").first).to_be_in_viewport(ratio=1)
    tap(page, "Constable Pryce", exact=True)
    expect(page.locator("dialog footer")).to_contain_text("linked to the green")
    page.keyboard.press("Escape")
    tap(page, "Story", exact=True)
    type_in(page, "quit")
    expect(page.locator("#refusal")).to_contain_text("front door")

    page.goto(served.url)
    page.get_by_label("Begin from a scenario file").set_input_files(SCENE)
    expect(page.locator("h1")).to_have_text("The <i>Crypt</i>")
    page.goto(served.url)
    page.get_by_label("Export switchboard").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Markdown").click()
    assert "They started on Monday" in download.value.path().read_text(encoding="utf-8")
    tap(page, "switchboard ·")
    expect(page.locator("#story")).to_contain_text("They started on Monday")

    door = screen(served, "gm", link=served.url)
    tap(door, "Stop the companion")
    tap(door, "Stop the companion")
    expect(page.locator("#connection")).to_have_text("The game has been saved and stopped.")
    assert served.process.wait(15) == 0


def test_the_story_scrolls_back_to_its_first_turn_and_is_searched(serve, screen, expect):
    with Game.open("night", "switchboard") as game:
        for number in range(130):
            game.say(f"journal: day {number}")
    served = serve()
    page = screen(served, "gm")
    story = page.locator("#story")
    expect(story.get_by_text("Journal: day 129", exact=True)).to_be_in_viewport()
    for shown in (62, 112, 131):
        story.evaluate("(box) => (box.scrollTop = 0)")
        expect(story.locator(".turn")).to_have_count(shown)
    served.say("gm", "journal: the last day")
    expect(story.locator(".turn")).to_have_count(132)
    expect(story.get_by_text("Journal: day 18", exact=True)).to_be_in_viewport()

    page.reload()
    tap(page, "Search the story")
    page.get_by_label("Words to find").fill("day 40")
    page.keyboard.press("Enter")
    tap(page, "day 40")
    expect(story.get_by_text("Journal: day 40", exact=True)).to_be_in_viewport()
    tap(page, "To the latest")
    expect(story.get_by_text("Journal: the last day", exact=True)).to_be_in_viewport()


def test_push_to_talk_is_heard_by_the_companions_recogniser(serve, driver, expect, tmp_path):
    require_models()
    save(joined(silence(0.5), spoken("Bring down the pain."), silence(20)), voice := tmp_path / "voice.wav")
    microphone = ("--use-fake-device-for-media-stream", f"--use-file-for-fake-audio-capture={voice}")
    browser = driver.chromium.launch(executable_path=chromium(), args=[*FLAGS, *microphone])
    page = browser.new_context(permissions=["microphone"]).new_page()
    page.goto(serve("--from", "ferry").link("gm"))
    button(page, "Hold to talk").hover()
    page.mouse.down()
    expect(button(page, "Hold to talk")).to_have_attribute("aria-pressed", "true")
    page.wait_for_timeout(2500)
    page.mouse.up()
    expect(page.locator("#round")).to_have_text("Round 1", timeout=60_000)
    browser.close()
