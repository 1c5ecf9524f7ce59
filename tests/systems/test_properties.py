"""What holds for every game, whatever is played."""

from random import Random

import pytest

from companion import Game
from companion.campaign.verify import verify
from companion.language.readings import Order
from tests.playing import STARTERS, play_out, random_move

BRAWL = {
    "system": "solar",
    "house_rules": {"late_dice": True, "healing_in_conflict": True, "self_healing": True, "shake_out": True},
    "characters": {name: {"abilities": {"brawling": 2, "first aid": 1}} for name in ("Kessa", "Bram")},
    "foes": {f"Guard {number}": {"group": "guards", "abilities": {"dueling": 1}} for number in (1, 2)},
    "contest": {"winners": ["Guard 1", "Guard 2"], "losers": ["Bram", "Kessa"]},
}


@pytest.mark.parametrize(("mode", "dice", "seed"), [("solo", "auto", 1), ("gm", "ask", 2), ("gm", "players", 3)])
@pytest.mark.parametrize("scenario", [*STARTERS, BRAWL], ids=[*STARTERS, "brawl"])
def test_a_random_legal_game_ends_replays_and_is_restored_by_undo(table, scenario, mode, dice, seed):
    played, chance = table(scenario, mode, dice, seed), Random(seed)
    game, states = played.game, []
    while not played.state["outcome"]:
        states.append(game._campaign.log.state)
        play_out(game, random_move(game, chance), chance)
        assert len(states) < 400, "the conflict never ends"
    last = game._campaign.log.state
    played.resume()
    game = played.game
    assert game._campaign.log.state == last
    assert "is sound" in verify(game.name)
    for earlier in reversed(states):
        assert game.say("undo").ok
        assert game._campaign.log.state == earlier
    for _ in states:
        assert game.say("redo").ok
    assert game._campaign.log.state == last


@pytest.mark.parametrize("starter", STARTERS)
def test_every_move_on_offer_is_legal_and_its_wording_gives_it_back(starter):
    chance = Random(starter)
    with Game.open("moves", starter, seed=4) as game:
        campaign = game._campaign
        for _ in range(45):
            for command in campaign.system.moves(campaign.log.state, campaign.recorder.rules()):
                reading = game.read(campaign.wording(command))
                assert isinstance(reading, Order), (campaign.wording(command), reading)
                assert campaign.wording(reading.command) == campaign.wording(command)
                assert campaign.recorder.objection(campaign.log.state, command, gm=False) is None
            assert game.look().next_step
            play_out(game, random_move(game, chance), chance)


@pytest.mark.parametrize("starter", STARTERS)
def test_the_same_seed_and_lines_give_the_same_game_whatever_is_asked_between(starter):
    def events(name, asides):
        chance, seen = Random(1), []
        with Game.open(name, starter, seed=9) as game:
            for _ in range(8):
                line = random_move(game, chance)
                for aside in asides:
                    list(game.tell(game.say(aside.format(line))))
                seen.append(play_out(game, line, chance).events)
        return seen

    assert events("quiet", ()) == events(
        "curious", ("odds {}", "status", "ideas", "retell", "remember it rains", "forget rains")
    )
