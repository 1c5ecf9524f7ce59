"""More than two: own intentions, and groups."""

import pytest


def test_with_own_intentions_an_attack_on_someone_busy_lands_in_full(pain):
    played = pain()
    played.say("Bram joins the conflict against Varn")
    played.say("Hild joins the conflict against Bram")
    for line in ("Kessa attacks", "Varn attacks", "Bram attacks"):
        played.say(line)
    played.say("Hild attacks", Kessa="level 2", Varn="level 3", Bram="level 2", Hild="level 4")
    assert [list(played.harm(name)) for name in ("Kessa", "Varn", "Bram", "Hild")] == [[1], [2], [4], []]


@pytest.mark.parametrize(("level", "harm", "dice"), [(2, [1], 4), (4, [], 4)])
def test_a_defence_is_held_against_each_attacker_and_earns_dice_only_against_the_best(pain, level, harm, dice):
    played = pain()
    played.say("Bram joins the conflict against Varn")
    played.say("Kessa attacks")
    played.say("Bram attacks")
    played.say("Varn defends", Kessa="level 3", Bram="level 1", Varn=f"level {level}")
    assert list(played.harm("Varn")) == harm
    played.say("same again", Kessa="level 0", Bram="level 0", Varn="level 0")
    assert played.dice()["Varn"] == dice
    assert ("worst" if harm else "best") in next(each.text for each in played.asked if each.who == "Varn")


def test_a_new_target_is_a_change_of_intention_unless_the_old_one_is_out(pain):
    played = pain()
    played.say("Hild joins the conflict against Kessa")
    assert "intention" in played.refuses("Kessa attacks Hild")
    played.say("Varn gives")
    played.say("Kessa attacks Hild")
    played.say("Hild gives")
    assert played.state["outcome"]["winners"] == ["Kessa"]


def test_allies_left_standing_may_end_it_together(pain):
    played = pain()
    played.say("Bram joins the conflict against Varn")
    played.say("Varn gives", end="yes")
    assert played.state["outcome"] == {"result": "won", "winners": ["Kessa", "Bram"]}


@pytest.mark.parametrize(("group_harm", "chooser"), [("winners", "Varn"), ("losers", "Kessa")])
def test_a_group_rolls_as_a_chain_and_one_member_takes_the_hit(pain, group_harm, chooser):
    played = pain(group_harm=group_harm)
    played.say("Bram joins Kessa's side")
    played.say("Bram helps")
    played.say("Kessa attacks with dueling, spending 1 vigor, paid by Bram")
    played.say("Varn attacks", Bram="level 2", Kessa="level 1", Varn="level 4", harmed="Bram")
    assert played.dice()["Kessa"] == 6
    assert played.asked[-1].who == chooser
    assert (played.harm("Bram"), played.harm("Kessa"), played.pool("Bram", "vigor")) == ({3: "vigor"}, {}, 2)


def test_a_member_who_takes_harm_at_six_drops_out(pain):
    played = pain()
    played.say("Bram joins Kessa's side")
    played.say("Bram takes harm 6")
    assert played.state["characters"]["Bram"]["status"] == "out"
    assert played.state["conflict"]


def test_three_against_three_takes_two_lines_for_the_sides_and_four_for_a_round(scene):
    played = scene(dice="auto")
    played.say("add 3 foes called Guard")
    played.say("Kessa, Bram and Tam against the guards")
    played.say("Kessa brings down the pain")
    game = played.game
    game.say("we attack")
    read_back = game.say("the guards attack").question.text
    assert "Kessa leads and attacks with dueling, helped by Bram and Tam" in read_back
    assert "Bram leads" in game.say("Bram leads").question.text
    turn = game.say("roll")
    assert sum(bool(line.dice) for line in turn.lines) == 6
