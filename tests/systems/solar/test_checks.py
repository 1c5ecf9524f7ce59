"""Checks, contests, chains and the dice that go into them."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from companion.systems.solar.view.odds import levels


@pytest.mark.parametrize(
    ("line", "dice", "level"),
    [
        ("Kessa rolls dueling", "+ + -", 3),
        ("Kessa rolls taunt", "- - -", 0),
        ("Kessa rolls juggling", "+ 0 0", 1),
        ("Kessa rolls dueling", "1 4 6", 2),
        ("Kessa rolls dueling, 2 bonus dice", "+ - - + 0", 4),
        ("Kessa rolls dueling, 1 penalty die", "+ + 0 -", 2),
        ("Kessa rolls dueling, 2 bonus dice, 2 penalty dice", "+ 0 0", 3),
    ],
)
def test_a_level_is_three_dice_and_the_rank(scene, line, dice, level):
    assert f"level {level}," in scene().say(line, Kessa=dice).ruling


def test_dice_are_checked_for_count_and_range(scene):
    played = scene()
    played.game.say("Kessa rolls dueling")
    assert "3 dice, not 2" in played.refuses("+ +")
    assert "not 7" in played.refuses("7 1 1")
    assert "0 to 5" in played.refuses("level 6")


def test_a_point_from_the_abilitys_own_pool_buys_one_die(scene):
    played = scene()
    assert "spending 1 vigor" in played.refuses("Kessa rolls dueling, spending 2 vigor")
    assert "spending 1 vigor" in played.refuses("Kessa rolls dueling, spending 1 instinct")
    played.say("Kessa rolls dueling, spending 1 vigor", Kessa="+ 0 0 -")
    assert played.pool("Kessa", "vigor") == 3


def test_each_player_has_a_gift_die_for_each_person_playing_until_the_session_ends(scene):
    played = scene()
    played.say("Bram gives Kessa 3 gift dice")
    played.say("Kessa rolls dueling, a gift die from Bram", Kessa="level 2")
    assert played.dice() == {"Kessa": 7}
    assert "0 gift dice left" in played.refuses("Bram gives Kessa a gift die")
    assert "another's check" in played.refuses("Kessa gives Kessa a gift die")
    played.say("end session")
    played.say("Bram gives Kessa a gift die")


def test_dice_may_be_added_after_the_roll_only_by_house_rule(scene):
    assert [each.about for each in _asked(scene(), Kessa="0 0 -")] == ["check"]
    played = scene(late_dice=True)
    turn = played.say("Kessa rolls dueling", Kessa=["0 0 -", "+"], late=["spend", "no"])
    assert "level 3," in turn.ruling
    assert played.pool("Kessa", "vigor") == 3


def _asked(played, **dice):
    played.say("Kessa rolls dueling", **dice)
    return played.asked


@pytest.mark.parametrize(
    ("hers", "result"), [(4, "Kessa wins the contest with Varn by 2"), (2, "Varn wins the contest with Kessa on a tie")]
)
def test_the_higher_level_wins_a_contest_and_the_starter_loses_a_tie(scene, hers, result):
    assert result in scene().say("Kessa contests Varn with dueling", Kessa=f"level {hers}", Varn="level 2").ruling


def test_each_roll_of_a_chain_helps_only_the_next_and_a_failure_hinders_it(scene):
    played = scene()
    played.say(
        "Bram rolls brawling, then Tam rolls aim, then Kessa rolls dueling",
        Bram="level 2",
        Tam="level 0",
        Kessa="+ + + -",
    )
    assert played.dice() == {"Bram": 3, "Tam": 5, "Kessa": 4}
    assert "worst" in played.asked[-1].text


def test_a_transcendent_roll_ends_a_story_only_if_the_player_says_so(scene):
    played = scene(Kessa={"abilities": {"dueling": 4}})
    played.refuses("Kessa transcends")
    assert "Transcendent" in played.say("Kessa rolls dueling", Kessa="+ + +").ruling
    assert played.state["characters"]["Kessa"]["status"] == "active"
    played.say("Kessa transcends")
    assert played.state["characters"]["Kessa"]["status"] == "transcended"


def test_enhancement_specialty_and_a_secret_with_a_cost(scene):
    whisper = {"name": "Whispers", "cost": 2, "pool": "instinct"}
    played = scene(Kessa={"secrets": ["Enhancement (dueling)", "Specialty (rooftops)", whisper]})
    played.say("Kessa rolls dueling, spending 3 vigor, using Specialty", Kessa="level 2")
    assert played.dice() == {"Kessa": 7}
    played.say("Kessa uses the Secret of Whispers")
    assert played.pool("Kessa", "instinct") == 2


@pytest.mark.parametrize(("rank", "net"), list(product((0, 2, 4), range(-3, 4))))
def test_the_odds_match_plain_enumeration(rank, net):
    rolls = list(product((-1, 0, 1), repeat=3 + abs(net)))
    counts = Counter(max(0, rank + sum(sorted(faces, reverse=net > 0)[:3])) for faces in rolls)
    assert levels(rank, net) == {level: Fraction(count, len(rolls)) for level, count in counts.items()}


def test_the_odds_of_a_contest_and_of_a_declaration(scene, pain):
    assert scene().say("odds Kessa contests Varn with dueling against brawling").ruling.startswith("40% to win")
    played = pain()
    played.say("Varn attacks")
    assert played.say("odds Kessa attacks").ruling.startswith("40% to harm, and 40% to be harmed")
