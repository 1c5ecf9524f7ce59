from collections import Counter

import pytest

from companion.world.oracles import answer_for


@pytest.fixture(params=["cain", "solar"])
def solo(table, request):
    return table({"system": request.param}, "solo", "auto")


@pytest.mark.parametrize("chance", [10, 25, 50, 75, 90])
def test_the_oracle_says_yes_as_often_as_its_odds(chance):
    answers = Counter(answer_for(face, chance) for face in range(1, 101))
    assert sum(count for answer, count in answers.items() if answer.startswith("Yes")) == chance
    assert len(answers) == 6


def test_the_oracle_is_seeded_and_sometimes_twists(solo):
    rulings = [solo.say("oracle, likely: is the door locked?").ruling for _ in range(40)]
    assert all("75%" in ruling for ruling in rulings)
    assert 0 < sum("Twist:" in ruling for ruling in rulings) < 15
    solo.say("undo")
    assert solo.say("ask the oracle likely if the door is locked").ruling.split("?")[1:] == rulings[-1].split("?")[1:]


@pytest.mark.parametrize("line", ["inspire me", "random name", "give me a place", "random person", "random object"])
def test_tables_of_ideas_fill_every_slot_and_do_not_repeat(solo, line):
    rulings = [solo.say(line).ruling for _ in range(6)]
    assert len(set(rulings)) == 6
    assert "{" not in "".join(rulings)


def test_threads_people_scenes_and_facts_are_tracked(solo):
    for line in ("thread: find the ferryman", "thread: pay Edda", "person Edda: owes me", "scene: I go to the docks"):
        solo.say(line)
    solo.say("close thread ferryman")
    assert solo.say("notebook").ruling == "Scene 1: I go to the docks\nThread 1: pay Edda\nEdda: owes me"
    solo.say("remember the bridge is out")
    solo.say("leave out spiders")
    assert solo.say("facts").ruling == "1. the bridge is out\nLeft out: spiders."
    solo.say("forget bridge")
    assert "No facts" in solo.say("facts").ruling


def test_an_imported_table_is_rolled_in_play(solo, home):
    assert "companion table import" in solo.refuses("roll on weather")
    (home / "tables").mkdir()
    (home / "tables" / "weather.csv").write_text("d2,Weather\n1-2,Sleet\n", encoding="utf-8")
    assert solo.say("roll on weather").ruling.endswith(": Sleet")
