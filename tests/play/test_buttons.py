"""Playing by tapping alone."""

from random import Random

import pytest

from companion.engine.errors import Refusal
from companion.play.buttons import Buttons
from companion.play.campaign import Said

GM = Said("", role="gm")


class Tapping:
    def __init__(self, playing, said=GM):
        self.game, self.said, self.buttons = playing.game, said, Buttons(playing.game.campaign)

    def find(self, label, who=None):
        return next(each for each in self.buttons.all().values() if label in each.label and who in (None, each.who))

    def odds(self, label, who=None, **dials):
        return self.buttons.preview(self.said, self.find(label, who).id, dials).odds[0].text

    def tap(self, label, who=None, **dials):
        return self.game.take(self.said, self.buttons.meaning(self.said, self.find(label, who).id, dials))


def test_a_cain_roll_is_built_from_its_parts_with_the_odds_following(table):
    playing = table("baggage")
    playing.say("set Nadia's pathos to 2")
    page = Tapping(playing, Said("", "Nadia", "player"))
    assert page.odds("Attack", "Nadia", skill="mental") == "50% to succeed, with 1 die."
    assert page.odds("Attack", "Nadia", skill="mental", burst=True, agony=True) == "94% to succeed, with 4 dice."
    turn = page.tap("Attack", "Nadia", skill="mental", burst=True, agony=True, helpers=["ruth"])
    assert turn.understood == "Nadia attacks Foundling with mental, spending a burst, extreme agony, helped by Ruth"
    for dials in ({"skill": "luck"}, {"risky": "no"}, {"helpers": ["foundling"]}, {"advantages": 99}, {"burst": "y"}):
        with pytest.raises(Refusal, match="Choose again"):
            page.tap("Attack", "Felix", **dials)


def test_a_solar_contest_takes_points_gifts_helpers_and_an_intention(table):
    cast = {"Kessa": {"abilities": {"dueling": 2, "orate": 1}}, "Bram": {}}
    page = Tapping(table({"system": "solar", "characters": cast, "foes": {"Varn": {}}}))
    dials = {"ability": "orate", "spend": 1, "gifts": ["bram"], "helpers": ["bram"], "intention": "shame him"}
    assert page.odds("Contest", "Kessa", ability="orate") != page.odds("Contest", "Kessa", **dials)
    understood = page.tap("Contest", "Kessa", **dials).understood
    for part in ("with orate", "spending 1", "a gift die from Bram", "helped by Bram", "intending to shame him"):
        assert part in understood


@pytest.mark.parametrize(
    ("game", "broken", "number"), [("cain", {"strong": ["force"]}, "number xp"), ("solar", {"vigor": 1}, "reason")]
)
def test_a_player_makes_and_edits_a_sheet_and_only_the_gm_changes_its_numbers(table, game, broken, number):
    playing = table(game)
    player, gm = Tapping(playing, Said("", role="player")), Tapping(playing)
    assert not player.tap("New character", name="Ann", **broken).ok
    turn = player.tap("New character", name="Ann")
    while turn.question:
        turn = playing.game.say(turn.question.default)
    assert player.tap("Edit", name="Anna", description="Tall.").ok
    with pytest.raises(Refusal):
        player.tap("Edit", **{number: 5})
    sheet = gm.tap("Edit", **{number: 5}).state["characters"]["Anna"]
    assert sheet.get("pools", sheet)[number.split()[-1]] == 5
    playing.resume()
    assert "Tall." in playing.say("status Anna").ruling


def test_a_solo_player_has_no_button_that_plays_the_foe(table):
    playing = table("ferry", mode="solo", dice="auto")
    playing.say("bring down the pain")
    assert {each.who for each in Tapping(playing).buttons.all().values() if each.shelf in ("move", "more")} == {
        "Isaude",
        None,
    }


def any_setting(dial, chance):
    values = [value for value, _ in dial.options]
    return {
        "one": lambda: chance.choice(values),
        "many": lambda: chance.sample(values, chance.randint(0, min(2, len(values)))),
        "switch": lambda: chance.random() < 0.5,
        "number": lambda: chance.randint(0, dial.most),
        "text": lambda: chance.choice([*values, "", "the <b>long</b> way", "Zoë"]),
    }[dial.kind]()


def tap_at_random(playing, chance, taps):
    """Every button gives a turn or a refusal, and what its preview allows is not refused."""
    page, played = Tapping(playing), 0
    for _ in range(taps):
        offered = [each for each in page.buttons.all().values() if each.shelf == "move" or chance.random() < 0.3]
        button, dials = chance.choice(offered), {}
        preview = page.buttons.preview(GM, button.id, dials)
        for _ in range(3 * bool(preview.dials)):
            dial = chance.choice(preview.dials)
            preview = page.buttons.preview(GM, button.id, {**dials, dial.name: any_setting(dial, chance)})
            dials = {each.name: each.value for each in preview.dials if each.name in (*dials, dial.name)}
        turn = playing.game.take(GM, page.buttons.meaning(GM, button.id, dials))
        assert not (turn.ok and preview.objection), (button, dials)
        played += turn.ok
        for _ in range(30):
            if turn.question:
                turn = playing.game.say(turn.question.default)
        if turn.question:
            playing.game.say("cancel")
    return played


@pytest.mark.parametrize(("starter", "mode"), [("baggage", "gm"), ("switchboard", "solo"), ("guildhall", "gm")])
def test_any_button_with_any_dials_is_played_or_refused(table, starter, mode):
    assert tap_at_random(table(starter, mode=mode, dice="auto"), Random(1), 25) > 12
