"""What can be said besides commands: undo, corrections, help, settings, and who may say what."""

import json

import pytest

from companion import Game
from companion.play.host import Host, Listener

FIGHT = {
    "system": "cain",
    "characters": {"Mara": {"skills": {"force": 3}}, "Oren": {}},
    "foes": {"Hound": {"use": "foundling", "in_palace": True}},
    "conflict": {},
}


def marks(played):
    return played.state["tags"]["Execution"]["marked"]


def test_undoing_an_action_and_repeating_it_gives_the_same_dice(table):
    played = table(FIGHT, "solo", "auto")
    first = played.say("Mara attacks with force")
    played.say("undo")
    assert played.say("Mara attacks with force").events == first.events


def test_a_new_command_ends_what_could_be_redone(table):
    played = table(FIGHT)
    assert "nothing to undo" in played.refuses("undo")
    played.say("Mara takes 1 stress")
    played.say("undo")
    played.say("Oren takes 1 stress")
    assert "nothing to redo" in played.refuses("redo")


def test_cancel_drops_the_open_command_and_all_that_was_rolled_for_it(table):
    played = table(FIGHT)
    before = played.state
    played.game.say("Mara attacks with force")
    played.game.say("6 6 6")
    assert (played.say("cancel").state, played.game.look().question) == (before, None)


def test_a_correction_replaces_one_roll_and_keeps_the_other_answers(table):
    played = table(FIGHT)
    played.say("Mara attacks with force", action="6 1 1", risk=4, reaction="attack")
    played.say("no, six six three")
    assert (marks(played), played.state["characters"]["Mara"]["stress"]) == (2, 2)
    played.say("undo")
    assert marks(played) == 0


def test_a_correction_while_the_next_die_is_asked_for(table):
    played = table(FIGHT)
    played.game.say("Mara attacks with force")
    played.game.say("1 1 1")
    played.say("no, 6 6 6", risk=5, reaction="none")
    assert marks(played) == 3


def test_reroll_throws_one_roll_again(table):
    played = table(FIGHT, "gm", "auto")
    turns = [played.say("Mara attacks with force", reaction="none"), *(played.say("reroll") for _ in range(4))]
    rolls, risks = zip(*([line.dice for line in turn.lines if line.dice][:2] for turn in turns), strict=True)
    assert (len(set(rolls)) > 1, len(set(risks))) == (True, 1)


def test_why_explains_the_last_ruling(table):
    played = table(FIGHT)
    played.say("Mara attacks with force", action="6 5 1", risk=4, reaction="attack")
    assert "Force 3 gives 3 dice. It is hard" in played.say("why").ruling


def test_help_lists_what_can_be_said_now(table):
    game = table(FIGHT).game
    assert "- Oren defends Mara" in game.say("help").ruling
    game.say("Mara attacks with force")
    assert "- 4 6 2" in game.say("help").ruling


def test_mode_and_preferences_are_kept_and_flags_override_them(table):
    played = table(FIGHT, "gm", "ask")
    played.say("set style plain")
    assert "Did you mean dread?" in played.refuses("set style dred")
    played.resume(dice="auto")
    preferences = played.game.preferences
    assert (preferences.mode, preferences.dice, preferences.style) == ("gm", "auto", "plain")


def test_the_gm_can_hand_one_reaction_or_all_of_them_to_the_companion(table):
    played = table(FIGHT, "gm", "auto")
    assert played.say("Mara attacks with force", reaction="you choose").events
    played.say("undo")
    played.say("set foes companion")
    played.say("Mara attacks with force")
    assert "reaction" not in [question.about for question in played.asked]


def test_a_house_rule_can_change_in_play_and_a_wrong_one_changes_nothing(table):
    played = table(FIGHT)
    assert "Did you mean success_on?" in played.refuses("house rule sucess_on to 5")
    played.say("house rule hard success on to 5")
    played.say("Mara attacks with force", action="5 5 4", risk=4, reaction="none")
    assert marks(played) == 2


def test_a_player_sees_no_secrets_and_gives_no_orders_of_the_gms(table):
    game = table(FIGHT, "gm", "auto").game
    player = {"role": "player", "speaker": "Mara"}
    assert "red suitcase" in game.say("status Hound").ruling
    assert "red suitcase" not in json.dumps(game.say("status Hound", **player).as_json())
    for line in ("set Mara's stress to 0", "undo", "react Hound 2", "set dice ask"):
        assert game.say(line, **player).ruling == "That is for the GM to say."
    assert game.say("I attack with force", **player).question is None
    assert not game.say("none", **player).ok
    assert game.look().question.about == "reaction"


def test_a_stale_answer_is_refused(table):
    game = table(FIGHT).game
    asked = game.say("Oren attacks with force").question_id
    assert game.say("6", question_id=asked).ok
    assert "no longer open" in game.say("6", question_id=asked).ruling
    assert game.look().question.about == "risk"


def test_resuming_says_what_happened_last_time(table):
    played = table(FIGHT)
    played.say("Mara takes an injury")
    played.resume()
    assert "Mara" in played.game.greeting().narration


@pytest.mark.parametrize("line", ["add character Ev\x1b[2Jil\x07", "remember \x1b]0;title\x07 this", "\x9b2J nonsense"])
def test_control_characters_are_never_passed_on(table, line):
    played = table(FIGHT)
    turn = played.game.say(line)
    assert not set("\x1b\x07\x9b") & set(turn.ruling + played.prose(turn) + played.say("status").ruling)


def test_a_listener_that_fails_costs_no_turn():
    class Broken(Listener):
        def turn(self, said, turn):
            raise RuntimeError("unplugged")

    with Game.open("hosted", "baggage") as game, Host(game) as host:
        host.listen(Broken())
        turns = [host.submit("Nadia takes 1 stress") for _ in range(3)]
        assert [turn.result().state["characters"]["Nadia"]["stress"] for turn in turns] == [1, 2, 3]
        assert "unplugged" in turns[0].result().notices[0]
