"""The harm track, weapons and armour, and healing."""

import pytest


def test_harm_marks_one_box_in_the_pool_of_its_cause_or_the_next_free_one(pain):
    played = pain(Varn={"harm": {2: "vigor", 3: "vigor"}})
    played.round("attacks with taunt", 4, "attacks", 2)
    played.round("attacks with dueling, harming reason", 3, "attacks", 2)
    assert played.harm("Varn") == {1: "reason", 2: "vigor", 3: "vigor", 4: "instinct"}


def test_a_bruise_costs_a_die_on_the_next_action_only(pain):
    played = pain()
    played.round("attacks", 1, "attacks", 2)
    for dice in (4, 3):
        played.round("attacks", 2, "attacks", 2)
        assert played.dice()["Kessa"] == dice


def test_being_bloodied_is_one_die_in_that_pool_however_many_marks(scene):
    played = scene(Kessa={"harm": {4: "vigor", 5: "vigor"}})
    played.say("Kessa rolls dueling", Kessa="0 0 0 0")
    played.say("Kessa rolls taunt", Kessa="0 0 0")


@pytest.mark.parametrize(("broken", "dice", "left"), [("pool", "0 0 0", 4), ("all", "0 0 0 0", 3)])
def test_being_broken_costs_a_point_and_a_die(scene, broken, dice, left):
    played = scene(broken=broken, Kessa={"pools": {"vigor": 1}, "harm": {5: "vigor", 6: "vigor"}})
    played.say("Kessa rolls dueling", Kessa="0 0 0 0")
    assert "Use taunt instead" in played.refuses("Kessa rolls dueling")
    played.say("Kessa rolls taunt", Kessa=dice)
    assert played.pool("Kessa", "instinct") == left


def test_harm_past_the_last_box_forces_a_give_and_two_at_once_are_a_draw(pain):
    full = {"harm": {5: "reason", 6: "reason"}}
    played = pain(Varn=full)
    played.round("trades blows", 5, "trades blows", 1)
    assert (played.state["outcome"]["result"], set(played.harm("Varn"))) == ("won", {5, 6})
    played = pain(Varn=full, Kessa=full)
    played.round("trades blows", 5, "trades blows", 5)
    assert played.state["outcome"] == {"result": "draw", "winners": []}


WHIP = {"weapons": {"Whip": [{"bonus": 1}, {"bonus": 3, "against": "Varn"}]}}


@pytest.mark.parametrize(
    ("kessa", "varn", "action", "level", "box"),
    [
        (WHIP, {}, "attacks", 3, 1),
        (WHIP, {}, "attacks using Whip", 2, None),
        (WHIP, {}, "attacks using Whip", 3, 2),
        (WHIP | {"secrets": ["Imbuement"]}, {}, "attacks using Whip", 3, 4),
        ({}, {}, "attacks using a chair", 3, 2),
        ({}, {"armour": {"Mail": 1}}, "attacks", 5, 2),
        ({}, {"armour": {"Mail": 3}, "secrets": ["Imbuement"]}, "attacks", 4, 1),
        ({"secrets": ["Mighty Blow"]}, {}, "attacks, mighty blow 2", 3, 3),
    ],
)
def test_weapons_and_armour_change_harm_that_lands(pain, kessa, varn, action, level, box):
    played = pain(Kessa=kessa, Varn=varn)
    played.round(action, level, "attacks", 2)
    assert played.dice()["Kessa"] == 3
    assert list(played.harm("Varn")) == [box] * bool(box)


@pytest.mark.parametrize(("level", "left"), [(3, {2, 6}), (5, {2, 6}), (2, {3, 6}), (1, {2, 3, 6})])
def test_healing_clears_the_mark_at_its_level_or_the_highest_below(scene, level, left):
    played = scene(Kessa={"harm": dict.fromkeys((2, 3, 6), "vigor")})
    played.say("Bram heals Kessa", Bram=f"level {level}")
    assert set(played.harm("Kessa")) == left


def test_healing_oneself_is_a_house_rule_paid_from_the_marks_pool(scene):
    hurt = {"harm": {3: "instinct"}}
    assert "self_healing" in scene(Kessa=hurt).refuses("Kessa heals own harm 3")
    played = scene(Kessa=hurt, self_healing=True)
    played.say("Kessa heals own harm 3")
    assert (played.harm("Kessa"), played.pool("Kessa", "instinct")) == ({}, 1)


def test_healing_in_the_conflict_is_a_house_rule_and_leaves_the_healer_open(pain):
    hurt = {"harm": {1: "vigor"}}
    assert "healing_in_conflict" in pain(Kessa=hurt).refuses("Bram heals Kessa")
    played = pain(Kessa=hurt, self_healing=True, healing_in_conflict=True)
    played.say("Kessa heals own harm 1")
    played.say("Varn attacks", Varn="level 3")
    assert played.harm("Kessa") == {3: "vigor"}


@pytest.mark.parametrize(("shake_out", "boxes"), [(False, (3, 5)), (True, (1, 2))])
def test_harm_shakes_out_by_house_rule(pain, shake_out, boxes):
    played = pain(shake_out=shake_out, Kessa={"harm": {3: "instinct", 5: "reason"}})
    played.say("Kessa gives")
    assert played.harm("Kessa") == dict(zip(boxes, ("instinct", "reason"), strict=True))
