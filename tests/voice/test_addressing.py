"""Which words at a table are for the companion, and what it says back. No sound is needed."""

import pytest

from companion.voice import script
from companion.voice.addressing import Addressing, Overlap, Scene
from companion.voice.pronouncing import for_the_ear


def addressing_at(played, **options):
    turn = played.game.look()
    addressing = Addressing(played.game.read, **options)
    declarers = tuple(sheet.name for sheet in turn.board.sheets) if turn.board.declaring else ()
    addressing.follow(Scene("companion", True, turn.question, declarers))
    return addressing


@pytest.mark.parametrize(
    ("heard", "action"),
    [
        ("Companion, Nadia flees.", "submit"),
        ("Okay companions Nadia flees", "submit"),
        ("Nadia flees, companion.", "submit"),
        ("Companion.", "attend"),
        ("Companion, quit.", "confirm"),
        ("Nadia flees.", "ignore"),
        ("My companion flees.", "ignore"),
        ("Four six.", "ignore"),
    ],
)
def test_a_command_needs_the_wake_word(table, heard, action):
    assert addressing_at(table("baggage")).judge(heard).action == action


def test_an_answer_and_a_correction_need_no_wake_word(table):
    played = table("baggage")
    played.game.say("Nadia attacks with force")
    assert addressing_at(played).judge("Four, six, one.").action == "submit"
    assert addressing_at(played).judge("I think it's about four or five miles from here.").action == "ignore"
    played.game.say("4 6 1")
    assert addressing_at(played).judge("No, four, six, three.").action == "submit"


def test_a_named_declaration_needs_no_wake_word_while_a_round_is_declared(table):
    played = table("ferry")
    played.say("bring down the pain")
    verdicts = [
        addressing_at(played).judge(line).action
        for line in ("Isaude defends.", "I defend.", "Isaude is a lovely name.")
    ]
    assert verdicts == ["submit", "ignore", "ignore"]


def test_a_pause_lasts_until_it_is_called_and_push_to_talk_hears_only_after_the_key(table):
    addressing = addressing_at(table("baggage"), push_to_talk=True)
    assert addressing.deaf()
    addressing.attend()
    assert (addressing.deaf(), addressing.judge("Nadia flees.").action) == (False, "submit")
    addressing.paused = True
    assert addressing.judge("Companion, Nadia flees.").action == "ignore"
    assert addressing.judge("Companion, resume listening.").line == "resume listening"


def test_its_own_words_are_not_obeyed_and_stop_is(table):
    addressing, ours = addressing_at(table("ferry")), Overlap("Isaude brings down the pain.", audible=True)
    addressing.attend()
    assert addressing.judge("Isaude brings down the pain.", overlap=ours).action == "ignore"
    assert addressing.judge("brings down the stop", overlap=ours).action == "hush"


def test_dice_are_read_back_and_the_gms_options_are_not_read_out(table):
    game = table("baggage", "table", "players").game
    assert script.ruling(game.say("Nadia attacks with force")) == ["Nadia, roll 3 dice for Force, hard."]
    turn = game.say("6 4 1")
    said = script.ruling(turn)
    assert (said[0], said[-1]) == ("6, 4, 1. 1 success.", "GM, reaction?")
    assert len(script.unspoken(turn)) > len(turn.question.options)
    game.say("cancel")
    assert "suitcase that" not in " ".join(script.ruling(game.say("status Foundling")))


@pytest.mark.parametrize(
    ("shown", "said"),
    [
        ("**Stress** 3/6", "Stress 3 of 6."),
        ("+ 0 -", "plus, blank, minus."),
        ("`2d6+1` → 75% ▰▰", "2 dee 6 plus 1 to 75 percent."),
    ],
)
def test_text_is_made_for_the_ear(shown, said):
    assert for_the_ear(shown) == said
