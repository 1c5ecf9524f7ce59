"""A GM, two players and a table's screen, in real Chromium."""

import pytest

from tests.web.pages import SETTLED, button, enter, tap, type_in
from tests.web.served import SCENE

pytestmark = pytest.mark.real


def test_a_gm_and_two_players_fight_a_scene_at_once(serve, screen, expect):
    served = serve("--from", SCENE, "--mode", "gm", "--dice", "players", "--seed", 1)
    table, gm = screen(served, "table"), screen(served, "gm")
    mara, oren = (screen(served, "player", name) for name in ("Mara", "Oren"))
    expect(table.locator("#waiting")).to_have_text("Still to act: Mara and Oren.")
    expect(button(mara, "Give up")).to_have_count(0)

    tap(mara, "Adjust: Attack Cultists (Force)")
    expect(mara.locator(".odds")).to_contain_text("75% to succeed")
    mara.get_by_label("A burst").check()
    expect(mara.locator(".odds")).to_contain_text("88% to succeed")
    tap(mara, "Do it")
    expect(oren.locator("#waiting")).to_contain_text("Mara, roll 3 dice")
    expect(oren.locator(".pad")).to_have_count(0)
    mara.locator(".pad").get_by_role("button", name="4").click()
    type_in(oren, "I barge through them with conditioning, I rolled 5 5")
    expect(mara.locator("#queue")).to_contain_text("Waiting: Oren attacks Cultists with conditioning")
    enter(mara, "6", "1")

    expect(table.locator(".pending")).to_contain_text("2 successes")
    expect(table.get_by_role("img", name="2 of 4")).to_be_visible()
    for part in (mara.locator("#strip .die").first, mara.locator("#strip").get_by_role("img", name="Stress")):
        expect(part).to_be_in_viewport(ratio=1)
    expect(button(gm, "Knives")).to_contain_text("draw <b>knives</b> on Mara")
    for page in (table, mara, oren):
        expect(page.locator("#waiting")).to_contain_text("The GM is choosing.")
        assert "Unchosen" not in page.content()
        assert "hidden purpose" not in page.content()
    gm.get_by_role("radio", name="Oren").check()
    gm.get_by_text("Improvise").click()
    tap(gm, "3 stress", exact=True)
    tap(gm, "Apply")
    expect(oren.locator("#strip").get_by_role("img", name="Stress 3 of 6")).to_be_visible()

    expect(table.locator(".pending")).to_contain_text("Oren, Conditioning")
    expect(oren.locator("#queue li")).to_have_count(0)
    tap(gm, "You choose")
    expect(table.locator("#round")).to_be_hidden()
    assert [each["understood"][:4] for each in served.view("gm")["turns"][1:]] == ["Mara", "Oren"]
    tap(gm, "Undo")
    expect(table.locator("#round")).to_have_text("Round 1")

    tap(mara, "Sheets")
    mara.get_by_label("Mara: sheet").click()
    expect(mara.locator("#sheets")).to_contain_text("<img src=x")
    expect(table.locator("h1")).to_have_text("The <i>Crypt</i>")
    for page in (table, gm, mara):
        marked_up = "[window.hacked, document.querySelectorAll('#app img, .prose b, h1 i').length]"
        assert page.evaluate(marked_up) == [None, 0]
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    for _ in range(3):
        button(gm, "Mara: +1 stress").click()
    expect(table.locator(".card", has_text="Mara").get_by_role("img", name="Stress 3 of 6")).to_be_visible()
    tap(gm, "Give up")
    tap(gm, "No, carry on")
    assert served.view("gm")["board"]["round"] == 1
    tap(gm, "Give up")
    gm.wait_for_timeout(SETTLED)
    tap(gm, "Give up")
    expect(table.locator("#round")).to_be_hidden()


def test_two_newcomers_make_characters_at_once_and_the_gm_prompts_and_reveals(serve, screen, expect):
    served = serve("--from", "switchboard", "--mode", "gm", "--seed", 1)
    gm, first, second = screen(served, "gm"), screen(served, "player"), screen(served, "player")
    type_in(first, "new character")
    expect(first.locator(".question h2")).to_contain_text("name?")
    tap(second, "New character")
    second.get_by_label("Name").fill("Bob")
    tap(second, "Save the sheet")
    expect(second.locator("#strip")).to_contain_text("Bob")
    type_in(first, "Ann")
    expect(first.locator(".question h2")).to_contain_text("Is Ann she")
    expect(second.locator(".question")).to_have_count(0)

    tap(second, "Scene", exact=True)
    tap(second, "Constable Pryce: Ask about the calls")
    expect(gm.locator("#story")).to_contain_text("Bob asks Constable Pryce about the calls")

    tap(gm, "GM", exact=True)
    tap(gm, "A complication")
    expect(gm.locator(".ideas li")).to_have_count(3)
    unkept, kept = gm.locator(".ideas .prose").all_inner_texts()[:2]
    tap(gm, "Keep 2")
    expect(second.locator("#story")).to_contain_text(kept)
    served.say("gm", "remember the vicar is a ghost")
    expect(button(gm, "vicar is a ghost")).to_be_visible()
    assert not [text for text in ("ghost", unkept) if text in second.content()]
    tap(gm, "vicar is a ghost")
    expect(second.locator("#story")).to_contain_text("vicar is a ghost")


def test_a_duel_is_played_by_keyboard_alone_with_fudge_dice(serve, screen, expect):
    served = serve("--from", "ferry", "--dice", "players", "--seed", 2)
    page = screen(served, "gm", color_scheme="light")

    def press(name):
        wanted = button(page, name)
        for _ in range(60):
            if wanted.evaluate("(button) => button === document.activeElement"):
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {name}")

    for name in ("Bring down the pain", "Defend", "plus", "plus", "blank", "Send"):
        press(name)
    expect(page.locator("#announcer")).to_contain_text("level 4, amazing")
    expect(page.locator("#round")).to_have_text("Round 2")
    expect(page.get_by_role("button", name="Give", exact=True)).to_have_count(1)
    assert page.evaluate("[...document.querySelectorAll('button')].every((each) => each.textContent || each.ariaLabel)")
    type_in(page, "oracle is it raining?")
    page.get_by_label("What the die shows").fill("7")
    page.keyboard.press("Enter")
    press("Send")
    expect(page.locator("#story")).to_contain_text("Is it raining? Yes")
    colour = page.evaluate("getComputedStyle(document.body).color")
    press("Switch between dark and light")
    expect(page.locator("body")).not_to_have_css("color", colour)


def test_a_double_tap_plays_once_and_a_lost_reply_swallows_nothing(serve, screen, expect):
    served = serve("--from", SCENE, "--seed", 2)
    page = screen(served, "player")
    button(page, "Mara").click(click_count=2, delay=150)
    expect(button(page, "Attack").first).to_be_visible()
    assert len(served.view("gm")["turns"]) == 1

    def lose_the_reply(route):
        route.fetch()
        route.abort()

    page.route("**/say?*", lose_the_reply, times=1)
    for taken in (1, 2):
        type_in(page, "I take 1 stress")
        expect(page.get_by_label("Say what you do")).to_have_value("")
        expect(page.locator("#strip").get_by_role("img", name=f"Stress {taken} of 6")).to_be_visible()

    tabs = [page.context.new_page() for _ in range(7)]
    for tab in tabs:
        tab.goto(served.link("player"))
    type_in(tabs[-1], "Mara takes 1 stress")
    for tab in tabs:
        expect(tab.locator("#strip").get_by_role("img", name="Stress 3 of 6")).to_be_visible()


@pytest.mark.parametrize("lost", ["dock.js", "style.css"])
def test_a_page_that_loses_one_of_its_files_loads_again(serve, screen, expect, lost):
    page = screen(serve("--from", SCENE, "--mode", "gm"), "player")
    page.route(f"**/static/{lost}", lambda route: route.abort(), times=1)
    page.reload()
    page.wait_for_event("load")
    tap(page, "Mara")
    expect(page.locator("#strip")).to_contain_text("Mara")


def test_views_recover_after_a_restart_and_need_their_own_links(serve, screen, expect):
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

    served.tokens["gm"] = served.tokens["player"]
    page = screen(served, "gm")
    expect(page.locator("#connection")).to_contain_text("needs its own link")
    expect(page.locator(".card")).to_have_count(0)
