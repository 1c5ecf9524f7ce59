"""What a Story Guide rules at the table, in their own words."""

import pytest

from companion.systems.solar.mechanics.shares import shares_in
from companion.systems.solar.mechanics.sheets import Character

WHIP = {"weapons": {"Whip": 1}}


@pytest.fixture
def group(pain):
    """Bram helps Kessa, who has not yet declared."""

    def start(**changes):
        played = pain(**changes)
        played.say("Bram joins Kessa's side")
        played.say("Bram helps with brawling")
        return played

    return start


def test_dice_given_with_a_declaration_are_the_declarers(pain):
    played = pain()
    assert "Kept for Kessa" in played.say("Kessa attacks with dueling, I rolled - - 0").ruling
    played.resume()
    played.say("Varn attacks with brawling, I rolled + 0 0")
    assert (played.harm("Kessa"), played.harm("Varn"), played.asked) == ({3: "vigor"}, {}, [])
    played.say("no, Kessa + + +")
    assert (played.harm("Kessa"), played.harm("Varn")) == ({}, {2: "vigor"})
    played.round("attacks", 2, "attacks", 2)


def test_the_last_declarers_dice_outlast_the_questions_before_the_roll(pain):
    played = pain()
    played.say("Kessa attacks")
    played.say("Varn attacks with brawling, I rolled + 0 0", Kessa="- - 0")
    assert played.harm("Kessa") == {3: "vigor"}


@pytest.mark.parametrize(
    "line",
    ["Kessa rolled - - 0", "I rolled - - 0", "Kessa: minus minus blank", "Kessa got level 0", "she rolled 1 2 3"],
)
def test_dice_may_follow_on_a_line_of_their_own(pain, line):
    played = pain()
    played.say("Kessa attacks")
    played.say(line)
    played.say("Varn attacks", Varn="level 3")
    assert played.harm("Kessa") == {3: "vigor"}


def test_dice_may_be_given_while_the_table_is_asked_whether_to_roll(pain):
    played = pain()
    played.say("Kessa attacks")
    played.game.say("Varn attacks")
    played.say("Kessa rolled - - 0, Varn rolled + 0 0")
    assert played.harm("Kessa") == {3: "vigor"}


def test_dice_that_do_not_fit_are_refused_or_asked_for_again(pain):
    played = pain()
    assert "not declared" in played.refuses("Kessa rolled + 0 0")
    assert "4 dice" in played.refuses("Kessa attacks with dueling, spending 1 vigor, I rolled + 0 0")
    played.say("Kessa attacks with dueling, I rolled + 0 0")
    played.say("Kessa attacks with dueling, spending 1 vigor")
    played.say("Varn attacks", Kessa="0 0 0 0", Varn="0 0 0")
    assert played.harm("Varn") == {}


@pytest.mark.parametrize(
    "shares",
    [
        "2 on Bram and 1 on Kessa",
        "Bram 2, Kessa 1",
        "Kessa takes one and Bram takes two",
        "1 to Kessa, the rest to Bram",
        "split it between Bram and Kessa",
    ],
)
def test_the_winners_may_split_harm(group, shares):
    played = group()
    played.round("attacks", 1, "attacks", 4, Bram="level 1", harmed=shares)
    assert (played.harm("Bram"), played.harm("Kessa")) == ({2: "vigor"}, {1: "vigor"})


def test_shares_add_up_with_the_weapon_once_and_armour_comes_off_each(group):
    played = group(Bram={"armour": {"Coat": 1}})
    played.say("Kessa attacks")
    for line in ("Varn attacks using a club", "roll", "level 1", "level 1", "level 5"):
        played.game.say(line)
    assert "add up to 5" in played.refuses("2 on Bram and 2 on Kessa")
    assert "Bram" in played.refuses("3 on Tam and 2 on Kessa")
    played.say("3 on Bram and 2 on Kessa")
    assert (played.harm("Bram"), played.harm("Kessa")) == ({2: "vigor"}, {2: "vigor"})


def test_a_number_in_a_name_is_no_share():
    guards = [Character(name=f"Guard {number}", id=f"guard-{number}") for number in (1, 2)]
    assert shares_in("3 on Guard 2 and 1 on guard 1", guards) == {"guard-2": 3, "guard-1": 1}


@pytest.mark.parametrize(
    "lines",
    [
        "Kessa attacks with dueling, Bram spends 1 vigor for Kessa",
        "Bram spends 1 vigor for Kessa, Kessa attacks with dueling",
        "Bram spends a point of vigor and Kessa attacks",
        "Kessa attacks, Bram pays",
        "Kessa attacks and Bram pays for her die",
        "Kessa attacks, spending 1 vigor, Bram pays for it",
        "Kessa attacks with dueling, with Bram spending a vigor",
        "Kessa attacks with dueling, Bram buys her a bonus die",
        "Kessa attacks, spending 1 vigor from Bram",
        "Kessa attacks, spending 1 of Bram's vigor",
        "Kessa attacks with dueling, Bram helps with brawling and spends 1 vigor for Kessa",
        "Kessa attacks; Bram spends 1 vigor for Kessa",
        "Kessa attacks; Bram pays for Kessa's die",
        "Kessa attacks; Bram buys Kessa a die",
    ],
)
def test_one_member_pays_for_anothers_die(group, lines):
    played = group()
    for line in lines.split("; "):
        played.say(line)
    played.say("Varn attacks", Bram="level 1", Kessa="level 2", Varn="level 2")
    assert (played.dice()["Kessa"], played.pool("Bram", "vigor"), played.pool("Kessa", "vigor")) == (5, 2, 4)


def test_a_leader_pays_for_a_helper_in_a_contest(scene):
    played = scene()
    line = "Kessa contests Varn with dueling, Bram helps with brawling, Kessa spends 1 vigor for Bram"
    played.say(line, Bram="level 1", Kessa="level 2", Varn="level 2")
    assert (played.dice()["Bram"], played.pool("Bram", "vigor"), played.pool("Kessa", "vigor")) == (4, 3, 3)


@pytest.mark.parametrize(
    "line", ["Kessa spends a point of instinct", "Kessa burns 1 instinct", "Kessa spends an instinct"]
)
def test_a_point_may_be_spent_by_itself(scene, line):
    played = scene()
    played.say(line)
    assert played.pool("Kessa", "instinct") == 3
    assert "has 3" in played.refuses("Kessa spends 4 instinct")


@pytest.mark.parametrize(
    "line",
    [
        "Kessa and Bram against Varn and Hild",
        "Kessa and Bram contest Varn and Hild with dueling",
        "Kessa contests Varn with dueling against brawling, Bram helps with brawling, Hild helps Varn with dueling",
        "Kessa contests Varn with dueling, Hild helps, Bram helps",
    ],
)
def test_a_contest_between_groups_is_a_group_check_on_each_side_and_the_players_choose(scene, line):
    played = scene()
    played.say(line, Bram="level 2", Kessa="level 5", Hild="level 0", Varn="level 0")
    assert played.dice() == {"Bram": 3, "Kessa": 5, "Hild": 3, "Varn": 4}
    assert played.state["conflict"] is None
    played.say("Bram brings down the pain")
    assert set(played.state["conflict"]["waiting"]) == {"Kessa", "Bram", "Varn", "Hild"}


@pytest.mark.parametrize(
    "line",
    [
        "make that harm instinct",
        "make that instinct harm",
        "move Varn's harm 2 to instinct",
        "that harm should be instinct",
        "actually, that's instinct harm",
        "Varn takes it in instinct",
    ],
)
def test_the_last_mark_moves_to_another_pool(pain, line):
    played = pain(Varn={"harm": {5: "reason"}})
    played.round("attacks", 4, "attacks", 2)
    played.say(line)
    assert played.harm("Varn") == {2: "instinct", 5: "reason"}
    assert "already" in played.refuses(line)


def test_a_mark_can_be_moved_after_it_has_shaken_out(pain):
    played = pain(shake_out=True, Varn={"harm": {5: "reason"}})
    played.round("attacks", 5, "attacks", 2)
    played.say("Varn gives")
    played.say("make that harm instinct")
    assert played.harm("Varn") == {1: "instinct", 2: "reason"}


@pytest.mark.parametrize(
    ("weapon", "meanwhile", "then", "harm"),
    [
        ("Whip", None, "attacks", 3),
        ("a chair", None, "attacks", 3),
        ("Whip", None, "attacks with taunt", 2),
        ("Whip", "Kessa puts down the Whip", "attacks", 2),
        ("Whip", "Kessa drops the Whip", "does the same again", 2),
        ("Whip", "Kessa puts her Whip away", "does the same again", 2),
        ("a chair", "Kessa drops the chair", "attacks", 2),
    ],
)
def test_a_weapon_stays_in_hand_until_it_is_put_down_or_the_ability_changes(pain, weapon, meanwhile, then, harm):
    played = pain(Kessa=WHIP)
    played.round(f"attacks with dueling, using {weapon}", 2, "attacks", 2)
    if meanwhile:
        played.say(meanwhile)
    played.round(then, 4, "attacks", 2)
    assert list(played.harm("Varn")) == [harm]


@pytest.mark.parametrize(
    ("rating", "ability", "harm"),
    [
        ("against combat", "dueling", 4),
        ("in a fight", "dueling", 4),
        ("against combat", "taunt", 1),
        ("for debates", "taunt", 4),
        ("against chases", "dueling", 1),
    ],
)
def test_a_rating_may_name_a_kind_of_conflict(pain, rating, ability, harm):
    played = pain(Kessa={"secrets": ["Imbuement"]})
    played.say(f"give Kessa the weapon Whip rated 3 {rating}")
    played.round(f"attacks with {ability}, using Whip", 3, "attacks", 2)
    assert list(played.harm("Varn")) == [harm]


@pytest.mark.parametrize(("harm", "expected"), [({}, "goes parallel too"), ({1: "vigor"}, "defends")])
def test_odds_in_a_dispute_lead_with_what_the_foe_will_do(pain, harm, expected):
    played = pain(Varn={"harm": harm})
    played.say("Varn attacks")
    first = played.say("odds Kessa trades blows").lines[0].text
    assert first.endswith(f"if Varn {expected}.")
    assert (" 0% to be harmed" in first) == (expected == "defends")


@pytest.mark.parametrize(
    ("line", "reason"),
    [("Bram against Varn", "joins the conflict"), ("Kessa attacks with juggling, spending 3 points", "Enhancement")],
)
def test_a_ruling_that_cannot_apply_is_refused_before_any_question(pain, line, reason):
    assert reason in pain().refuses(line)


def test_a_lone_character_heals_by_a_house_rule(table):
    played = table({"system": "solar", "characters": {"Yara": {"harm": {5: "vigor", 1: "reason"}}}}, "solo")
    assert "house rule" in played.say("I heal myself").ruling
    yara = played.state["characters"]["Yara"]
    assert (yara["harm"], yara["pools"]["vigor"]) == ({"1": "reason"}, 0)
    played.say("house rule lone_healing to false")
    played.refuses("Yara heals own harm 1")


def test_a_pronoun_says_whose_dice_they_are(pain):
    played = pain()
    played.say("Bram joins Kessa's side")
    played.say("Bram's pronouns are he")
    turn = played.say("Kessa attacks with dueling, and Bram helps with brawling, he rolled + 0 0")
    assert "Kept for Bram" in turn.ruling


def test_joining_and_acting_are_both_carried_out(pain):
    assert "brawling" in pain().game.say("Bram joins Kessa's side and helps with brawling").ruling
