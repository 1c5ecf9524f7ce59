"""Hunts and troubles run on the world."""

from random import Random

import pytest

from tests.playing import play_out

ALONE = {"system": "cain", "characters": {"Mara": {}}}


@pytest.mark.parametrize("seed", range(4))
def test_a_leads_details_can_be_examined_its_people_spoken_to_and_its_ways_said_back(table, seed):
    played = table(ALONE, mode="solo", dice="auto", seed=seed)
    played.say("new hunt")
    state = played.game._campaign.log.state
    key = next(key for key in state.hunt.with_status("open"))
    lead = state.hunt.leads[key]
    played.say(f"go to {lead.name}")
    scene = played.state["scene"]
    assert set(lead.details) <= set(scene["things"])
    assert set(lead.people) <= set(scene["people"])
    for name, thing in lead.things.items():
        assert thing.description.removeprefix("It ") in played.shown(f"look at {name}")
    for name, person in lead.people.items():
        for topic, words in person.topics.items():
            assert words[:20] in played.shown(f"ask {name} about {topic}")
    for skill, way in lead.ways.items():
        command = played.game.read(f"I {way}").command
        assert (command.lead, command.effort.skill) == (key, skill)


def test_a_clue_is_a_known_fact_and_the_hunts_places_go_when_it_ends(table):
    played = table(ALONE, mode="solo", dice="ask", seed=2)
    played.say("new hunt")
    lead = next(each for each in played.game._campaign.log.state.hunt.leads.values() if each.status == "open")
    assert lead.clue[:30] not in played.shown("what do we know") + played.shown("notebook")
    played.say(f"go to {lead.name}")
    played.say(f"I {next(iter(lead.ways.values()))}", Mara="6")
    assert lead.clue[:30] in played.shown("what do we know")
    played.say("abandon the hunt")
    assert "No other place" in played.shown("where can I go")
    assert lead.clue[:30] in played.shown("notebook")


def test_a_trouble_has_people_and_things(table):
    played = table({"system": "solar", "characters": {"Kessa": {}}}, mode="solo", dice="auto")
    play_out(played.game, "seek trouble", Random(1))
    scene = played.state["scene"]
    assert scene["place"]
    assert scene["things"]
    assert "You could ask" in played.shown(f"talk to {scene['people'][0]}")
