"""Everything is on the table's screen, large and whole."""

from pathlib import Path

import pytest

pytestmark = pytest.mark.real
MELEE = Path(__file__).with_name("melee.yaml")
OURS = "Kessa, Bram, Wilhelmina Featherstonehaugh, Tam, Ysolde and Corm"
THEIRS = "Tuck, Brill, Merrow, Hanno, Varn and Captain Dray of the Harbour Watch"

MISFITS = Path(__file__).with_name("misfits.js").read_text(encoding="utf-8")


def play(served, page, expect, lines):
    """Each question is answered by default, and the screen is checked at every step."""
    for line in lines:
        while line is not None:
            reply = served.say("gm", line)
            assert reply["ok"], reply["ruling"]
            line = reply["question"] and reply["question"]["default"]
            view = served.view("table")
            rulings = (view["pending"], *(turn["lines"] for turn in reversed(view["turns"])))
            dice = next(filter(None, (sum(len(each["dice"]) for each in ruling) for ruling in rulings)), 0)
            awaited = view["question"]["text"] if view["question"] else view["next"]
            expect(page.locator("#waiting")).to_have_text(awaited.replace("`", ""))
            expect(page.locator(".die")).to_have_count(dice)
            expect(page.locator(".card")).to_have_count(len(view["board"]["sheets"]) + len(view["board"]["tracks"]))
            page.evaluate("document.fonts.ready")
            assert page.evaluate(MISFITS) == []


def test_six_against_six_fit_with_all_their_dice(serve, screen, expect):
    served = serve("--from", MELEE, "--mode", "gm", "--seed", 2)
    page = screen(served, "table")
    lines = [f"{OURS} against {THEIRS}", "Kessa brings down the pain", *[f"{OURS} attack", f"{THEIRS} attack"] * 2]
    play(served, page, expect, lines)
    expect(page.locator(".card")).to_have_count(12)
    assert page.locator(".rolls li").count() == 12


def test_tags_injuries_and_a_secret_turns_public_lines_fit(serve, screen, expect):
    served = serve("--from", "baggage", "--mode", "gm", "--seed", 1)
    page = screen(served, "table")
    harms = ["Nadia takes an injury", "Nadia gains the affliction Deafened", "Nadia gains the hook Marked"]
    tags = [f"add tag {name} of 12" for name in ("Rush Hour", "Uncontrollable Conflagration", "Alarm", "Flood", "Dark")]
    play(served, page, expect, ["Nadia attacks with force", *harms, *tags, "add character Tobias", "add foe Rats"])
    expect(page.locator(".results")).to_contain_text("Rats")
