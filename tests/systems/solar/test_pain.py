"""Bringing Down the Pain between two."""

from functools import cache
from itertools import product

import pytest

from companion import systems
from companion.content import library
from companion.engine.questions import Pick, Roll
from companion.engine.referee import Answers, Referee, Volunteered
from companion.systems.solar.mechanics.declarations import Declare
from companion.systems.solar.mechanics.sheets import KINDS
from companion.systems.solar.mechanics.state import Attempt
from tests.language.situations import set_out

ROLL_AND_DEFEND = {"ready//1": Pick("roll"), "dispute/Kessa/1": Pick("defend"), "dispute/Varn/1": Pick("defend")}


def expected(mine, me, theirs, them, supplementary):
    """The harm that I take and the dice that I bank, straight from the rules."""
    lead = max(0, me - them)
    harm = {
        "perpendicular": max(0, them - me),
        "parallel": them,
        "defensive": max(0, them - me),
        "supplementary": them if them > me or supplementary == "parallel" else 0,
    }[mine]
    dice = {"defensive": lead, "supplementary": me if lead or supplementary == "parallel" else 0}.get(mine, 0)
    return harm if theirs in ("perpendicular", "parallel") else 0, dice


@pytest.mark.parametrize("supplementary", ["contested", "parallel"])
@pytest.mark.parametrize(("hers", "his"), list(product(KINDS, KINDS)))
def test_every_pairing_of_actions_at_every_pair_of_levels(hers, his, supplementary):
    system, rules = systems.find("solar"), library.rules_for(systems.find("solar"), {"supplementary": supplementary})
    for levels in product(range(7), range(7)):
        state = _even()
        rolls = tuple(
            Volunteered(Roll(total=level), who=who) for who, level in zip(("Kessa", "Varn"), levels, strict=True)
        )
        answers = Answers(gm=True, dice="ask", volunteered=rolls, given=ROLL_AND_DEFEND)
        for who, kind in (("kessa", hers), ("varn", his)):
            command = Declare(Attempt(who, "endure"), kind)
            state = Referee(state, rules, answers).decide(lambda it, command=command: system.decide(it, command)).state
        kinds = [hers, his]
        if set(kinds) == {"perpendicular", "parallel"}:
            kinds[kinds.index("perpendicular")] = "defensive"
        for at, who in enumerate(("kessa", "varn")):
            found = state[who].worst_harm, state.conflict.banked.get(who, 0)
            assert found == expected(kinds[at], levels[at], kinds[1 - at], levels[1 - at], supplementary), levels
            free = kinds[at] == "defensive" or (kinds == ["perpendicular"] * 2 and levels[0] == levels[1])
            assert state.conflict.party_of(who).may_change == free


@cache
def _even():
    master = {"abilities": {"endure": 3}}
    contest = {"winners": ["Varn"], "losers": ["Kessa"], "margin": 0}
    scenario = {"characters": {"Kessa": master}, "foes": {"Varn": master}, "contest": contest}
    return set_out("solar", scenario, pain=True)[1].state


def test_only_a_player_who_was_just_in_a_contest_brings_down_the_pain(scene):
    played = scene()
    assert "contests" in played.refuses("Kessa brings down the pain")
    played.say("Kessa contests Varn with dueling", Kessa="level 4", Varn="level 1")
    assert "Story Guide" in played.refuses("Varn brings down the pain")
    played.refuses("Bram brings down the pain")
    turn = played.say("Kessa brings down the pain to shame him", intention="get away")
    assert "Kessa intends to shame him.\nVarn intends to get away." in turn.ruling


def test_the_moment_passes_once_anything_else_is_rolled(scene):
    played = scene()
    played.say("Kessa contests Varn with dueling", Kessa="level 1", Varn="level 2")
    played.say("Bram rolls resist", Bram="0 0 0")
    played.refuses("Kessa brings down the pain")


@pytest.mark.parametrize(("opening_bonus", "dice"), [("margin", 5), ("level", 6)])
def test_the_contests_winner_opens_with_bonus_dice_for_one_round(scene, opening_bonus, dice):
    played = scene(opening_bonus=opening_bonus)
    played.say("Kessa contests Varn with dueling", Kessa="level 1", Varn="level 3")
    played.say("Kessa brings down the pain")
    for expected_dice in (dice, 3):
        played.say("Kessa attacks")
        played.say("Varn attacks", Kessa="level 2", Varn="level 2")
        assert played.dice() == {"Kessa": 3, "Varn": expected_dice}


def test_a_declaration_shows_its_dice_and_its_risk_and_can_change_until_the_roll(pain):
    played = pain()
    ruling = played.say("Kessa trades blows, spending 1 vigor").ruling
    assert "4 dice, keep the best 3 (+1 vigor)" in ruling
    assert "whole level" in ruling
    assert played.game.say("Varn attacks").question.about == "ready"
    played.say("Kessa defends", Kessa="level 2", Varn="level 3")
    assert (played.harm("Kessa"), played.pool("Kessa", "vigor")) == ({1: "vigor"}, 4)


def test_an_illegal_declaration_names_a_legal_one(pain):
    assert "`Kessa defends with react`" in pain().refuses("Kessa defends with dueling")


@pytest.mark.parametrize(
    ("choice", "harms"), [("defend", ({2: "vigor"}, {})), ("parallel", ({3: "vigor"}, {1: "vigor"}))]
)
def test_in_a_dispute_whoever_wanted_perpendicular_defends_or_goes_parallel(pain, choice, harms):
    played = pain()
    played.round("attacks", 1, "trades blows", 3, dispute=choice)
    assert (played.harm("Kessa"), played.harm("Varn")) == harms


def test_an_intention_changes_only_after_a_defence_or_a_perpendicular_tie(pain):
    played = pain()
    assert "defends" in played.refuses("Kessa changes intention to kill Varn")
    played.round("defends", 1, "attacks", 3)
    played.refuses("Varn changes intention to escape")
    played.say("Kessa changes intention to kill Varn")
    assert "gets to kill Varn" in played.say("Varn gives").ruling
    assert played.state["outcome"] == {"result": "won", "winners": ["Kessa"]}


def test_same_again_repeats_the_round(pain):
    played = pain()
    played.round("trades blows with taunt", 1, "trades blows", 1)
    played.say("same again", Kessa="level 1", Varn="level 1")
    assert played.harm("Varn") == {1: "instinct", 2: "instinct"}


def test_the_companion_declares_first_and_in_the_open(scene):
    played = scene(mode="solo", dice="players")
    played.say("Kessa contests Varn with dueling", Kessa="level 0")
    turn = played.say("Kessa brings down the pain")
    assert turn.ruling.splitlines()[-1].startswith("Varn ")
    assert played.state["conflict"]["waiting"] == ["Kessa"]


@pytest.mark.parametrize(("temperament", "gives"), [("timid", True), ("reckless", False)])
def test_a_foe_gives_when_its_temperament_has_had_enough(scene, temperament, gives):
    played = scene(mode="solo", Varn={"temperament": temperament})
    played.say("Kessa contests Varn with dueling", Kessa="level 2", Varn="level 2")
    played.say("Kessa brings down the pain")
    played.say("Varn takes harm 4")
    played.say("Kessa defends", Kessa="level 4", Varn="level 2")
    assert (played.state["conflict"] is None) == gives


def test_the_rulebook_answers_with_the_campaigns_own_house_rules(pain):
    for allowed, words in ((False, "must wait"), (True, "whole action")):
        ruling = pain(healing_in_conflict=allowed).say("can I heal during the conflict?").ruling
        assert words in ruling
        assert "healing_in_conflict" in ruling
