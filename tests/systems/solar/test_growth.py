"""Making characters, refreshing pools, Keys and advances."""

from random import Random

from companion import Game
from tests.playing import play_out


def test_a_new_character_is_checked_against_the_rules_and_the_guide_may_overrule(table):
    played = table({"system": "solar"})
    played.say(
        "new character called Wren",
        pools=["7 7 7", "5 4 2"],
        overrule=["no", "yes"],
        innate=["react", "resist"],
        abilities=["stealth", "charm and lore"],
        secret="Mighty Blow",
        key="the Far Shore",
    )
    sheet = played.say("status Wren").ruling
    assert played.state["characters"]["Wren"] | {"harm": {}} == {
        "pools": {"vigor": 5, "instinct": 4, "reason": 2},
        "harm": {},
        "xp": 0,
        "advances": 5,
        "status": "active",
    }
    for part in (
        "react 2",
        "resist 1",
        "endure 0",
        "stealth 2",
        "lore 1",
        "Secret of Mighty Blow",
        "Key of the Far Shore",
    ):
        assert part in sheet


def test_recreation_refills_one_pool(scene):
    played = scene()
    played.say("set Kessa's vigor to 1")
    played.say("set Kessa's instinct to 1")
    played.say("Kessa refreshes vigor with an old friend")
    assert (played.pool("Kessa", "vigor"), played.pool("Kessa", "instinct")) == (4, 1)


def test_keys_pay_xp_and_xp_buy_advances(scene):
    played = scene(Kessa={"keys": ["the Last Word"]})
    assert "1, 2 or 5" in played.refuses("Kessa hits the Key of the Last Word for 3")
    played.say("Kessa hits her key for 5")
    assert "costs 3 advances" in played.refuses("Kessa raises dueling")
    played.say("Kessa buys off the Key of the Last Word")
    assert "for good" in played.refuses("Kessa takes the Key of the Last Word")
    assert "dueling 3, master" in played.say("Kessa raises dueling").ruling
    assert played.state["characters"]["Kessa"]["xp"] == 0


def test_five_keys_are_the_most(scene):
    assert "most" in scene(Kessa={"keys": list("ABCDE"), "advances": 1}).refuses("Kessa takes the Key of Greed")


def test_a_secret_from_the_users_own_book_has_a_cost_and_an_effect(scene):
    played = scene(Kessa={"advances": 1})
    entry = {"secret text": "She is never where she was.", "secret cost": "2 instinct", "secret effect": "2 dice"}
    played.say("Kessa learns the Secret of the Heron", **entry)
    played.say("Kessa rolls dueling, using the Heron", Kessa="level 3")
    assert (played.dice()["Kessa"], played.pool("Kessa", "instinct")) == (5, 2)


def test_a_lone_player_always_has_a_next_step_and_meets_every_trouble():
    chance = Random(1)
    with Game.open("wandering", "ferry", seed=1) as game:
        for _ in range(900):
            play_out(game, game._campaign.moves(with_odds=False)[0].line, chance, usual=True)
            if len(game._campaign.log.state.troubles) == 6:
                return
    raise AssertionError("the best move leads nowhere")


def test_new_trouble_is_met_in_place_of_the_last_scenes_foe(table):
    played = table("guildhall", mode="solo", dice="auto")
    assert "`seek trouble`" in played.game.say("accept").next_step
    turn = played.game.say("seek trouble")
    assert turn.next_step.startswith("Say what Tomas does about")
    assert "Orsolya" not in turn.next_step
