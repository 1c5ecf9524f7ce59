"""Looking, going, asking and handling things, in both games."""

import pytest

from tests.process import run
from tests.world.worlds import FAILURE, GAMES, SUCCESS


@pytest.mark.parametrize("subject", ["", "I ", "Mara "])
@pytest.mark.parametrize(
    ("verb", "rest", "seen"),
    [
        ("look", "around", "three pumps"),
        ("look", "at Mrs Kettle", "glass eye"),
        ("look", "at the caretaker", "had the keys"),
        ("go", "to the kiosk", "thirty years old"),
        ("ask", "Mrs Kettle about the gala", "last good day"),
    ],
)
def test_a_plain_line_is_answered_without_a_roll(lido, subject, verb, rest, seen):
    ending = ("es" if verb == "go" else "s") * (subject == "Mara ")
    assert seen in lido.shown(f"{subject}{verb}{ending} {rest}")
    assert lido.asked == []


def test_describe_tells_what_was_written(lido):
    assert "glass eye" in lido.shown("describe Mrs Kettle")


def test_a_thing_is_carried_from_place_to_place_and_changes_hands(lido):
    assert lido.state["scene"] == {
        "place": "the pump room",
        "people": ["Mrs Kettle"],
        "things": ["the boiler"],
        "carried": {"Mara": ["a torch"]},
    }
    assert "not here" in lido.refuses("take the brass whistle")
    lido.say("go to the kiosk")
    assert "bitten" in lido.shown("I take the brass whistle")
    assert set(lido.state["scene"]["carried"]["Mara"]) == {"a torch", "the brass whistle"}
    assert "go to the pump room" in lido.refuses("give the brass whistle to Mrs Kettle")
    lido.say("Mara goes to the pump room")
    assert "Alf's" in lido.shown("show the whistle to Mrs Kettle")
    lido.say("Mara gives the brass whistle to Mrs Kettle")
    assert lido.state["scene"]["carried"] == {"Mara": ["a torch"]}
    assert "has the brass whistle" in lido.shown("look at Mrs Kettle")
    assert "cannot be carried" in lido.refuses("take the boiler")


@pytest.mark.parametrize("line", ["I read the maintenance log", "Mara reads the maintenance log"])
def test_an_approach_rolls_until_it_succeeds_and_then_its_secret_is_known(lido, game, line):
    assert "quartermaster" not in lido.shown(line, Mara=FAILURE[game]) + lido.shown("what do we know")
    assert "quartermaster" in lido.shown(line, Mara=SUCCESS[game])
    assert "quartermaster" in lido.shown("what do we know")
    assert "the undercroft" in lido.shown("where can I go")
    assert "has been done" in lido.refuses(line)


def test_what_is_learned_is_a_trauma_in_the_fight_that_waits(table):
    lido = table(GAMES["cain"], mode="solo")
    assert "trauma" in lido.shown("I read the maintenance log", Mara="6 6")
    assert lido.state["conflict"] is None
    lido.say("go to the undercroft")
    assert lido.state["conflict"]["round"] == 1
    assert "1 trauma to counter with" in lido.shown("status")
    assert "during a conflict" in lido.refuses("go to the kiosk")


def test_what_is_learned_is_a_bonus_die_in_the_contest(table):
    lido = table(GAMES["solar"], mode="solo")
    lido.say("I read the maintenance log", Mara="+ + +")
    assert "go to the undercroft" in lido.refuses("I contest Swimmer with dueling")
    lido.say("go to the undercroft")
    assert lido.game.say("I contest Swimmer with dueling").question.count == 4


def test_a_weapon_keeps_its_rating_when_it_is_put_down_and_taken_up(table):
    lido = table(GAMES["solar"], mode="solo")
    lido.say("I put down the torch")
    assert "torch" not in lido.shown("status Mara")
    lido.say("I take the torch")
    assert "a torch (+1)" in lido.shown("status Mara")


def test_any_attempt_is_rolled_and_remembered(lido, game):
    lido.say("I try to date the graffiti, with investigation", Mara=SUCCESS[game])
    assert "date the graffiti" in lido.shown("what do we know")


def test_a_deed_with_no_roll_joins_the_story(lido):
    assert "You shake the rain off your coat." in lido.shown("story for Mara: I shake the rain off my coat")
    assert "the drain is open" in lido.shown("I tell Mrs Kettle: that the drain is open")
    assert "told Mrs Kettle" in lido.shown("what do we know about Mrs Kettle")


def test_all_of_it_undoes_replays_and_exports(lido, game):
    start = lido.state
    lines = ["ask Mrs Kettle about the gala", "go to the kiosk", "take the whistle", "story: The shutter rattles."]
    for line in lines:
        lido.shown(line)
    end = lido.state
    lido.say("look around")  # it teaches nothing, so there is nothing to undo
    for _ in lines:
        lido.say("undo")
    assert lido.state == start
    assert "last good day" not in lido.shown("what do we know")
    for _ in lines:
        lido.say("redo")
    lido.resume()
    assert lido.state == end
    assert run("verify", lido.game.name).returncode == 0
    journal = run("export", lido.game.name).stdout
    assert "last good day" in journal
    assert "The shutter rattles." in journal


def test_a_look_is_answered_while_a_question_stays_open(lido):
    asked = lido.game.say("I read the maintenance log").question
    turn = lido.game.say("look at Mrs Kettle")
    assert "glass eye" in lido.prose(turn)
    assert turn.question == asked
