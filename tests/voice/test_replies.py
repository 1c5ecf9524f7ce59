"""Lines that are for the companion although the wake word was misheard or left out."""

from unittest.mock import Mock

import pytest

from companion.voice import claims
from companion.voice.transcripts import Transcript
from tests.voice.listener import TABLE
from tests.voice.speech import listeners, require_models, spoken

MENU = "Hugo pushes the wheelchair down the hill to the footbridge"
THREAT = ("Nadia attacks with force, 6 2 5, risk 3", "threat", "no")
READY = ("bring down the pain", "Isaude attacks with dueling", "Captain Dray defends")


@pytest.mark.parametrize(
    "pieces",
    [
        ["campaign", "Ruth takes two stress."],
        ["Company.", "Hmm.", "Ruth takes two stress."],
        ["Champion, Ruth takes two stress."],
        ["Campaign Ruth takes two stress."],
        ["Oh it wants to know who companion", "Ruth takes two stress."],
    ],
)
def test_a_command_after_something_like_the_wake_word_is_taken(at, pieces):
    table = at(TABLE)
    for piece in pieces:
        table.hears(piece, after=1)
    assert table.stress("Ruth") == 2


@pytest.mark.parametrize(
    "pieces",
    [
        ["Campaign.", "Is there any more of that cake in the tin", "Ruth takes two stress."],
        ["I like this campaign.", "Ruth takes two stress."],
        ["Ask the companion", "Ruth takes two stress."],
        ["Complication.", "Ruth takes two stress."],
        ["Company cars are going up again."],
    ],
)
def test_talk_about_a_campaign_is_no_call(at, pieces):
    table = at(TABLE)
    for piece in pieces:
        table.hears(piece, after=1)
    assert table.stress("Ruth") == 0


def test_a_near_word_is_soon_forgotten_and_no_story_is_made_of_what_follows_it(at):
    table = at(TABLE)
    table.hears("Campaign.")
    assert table.hears("Ruth takes two stress.", after=5).action == "ignore"
    table.hears("Campaign.")
    assert table.hears("The rain comes on harder.", after=1).action == "drop"


def test_dice_after_a_near_word_are_checked_too(at):
    table = at(TABLE)
    table.hears("Campaign.")
    line = "Nadia attacks with force, I rolled 6 6 2."
    assert claims.runs_in(line, table.responder.addressing) == [("six", "six", "two")]


@pytest.mark.parametrize("call", ["Companion.", "campaign"])
@pytest.mark.parametrize("rest", [["No", "actually the lighthouse"], ["No, actually, the lighthouse."]])
def test_a_line_may_be_corrected_after_a_pause(at, call, rest):
    table = at("wreckers")
    for piece in (call, "We head for the custom house.", *rest):
        table.hears(piece, after=0.9)
    assert table.game.look().board.place == "the lighthouse"
    table.game.say("undo")
    assert table.game.look().board.place == "the quay"


@pytest.mark.parametrize("talk", ["No, you go first.", "Sorry, is that my tea?", "Actually I could eat."])
def test_talk_just_after_a_line_corrects_nothing(at, talk):
    table = at(TABLE)
    table.hears("Companion, Nadia takes two stress.")
    table.hears(talk, after=1)
    assert (table.stress("Nadia"), table.stress("Ruth")) == (2, 0)


@pytest.mark.parametrize("answer", ["The second one.", "Er, the second.", "Number two."])
def test_a_menu_is_answered_at_once_without_the_wake_word(at, answer):
    table = at("flit", MENU)
    second = table.game.look().question.options[1].name
    table.hears(answer)
    assert table.turns[-1].understood == second


def test_a_menu_is_not_answered_by_talk(at):
    table = at("flit", MENU)
    judge = table.responder.addressing.judge
    for talk in ("Yeah.", "Okay.", "One.", "The first one?", "The first one was better."):
        assert judge(Transcript(talk)).action in ("ignore", "drop"), talk
    table.hears("Which of those films did you like?")
    assert table.hears("The first one.").action == "ignore"


def test_dice_are_not_doubted_again_when_their_menu_is_answered(at):
    table = at("flit", f"{MENU}, I rolled six, four")
    assert not claims.runs_in("Companion, the first one.", table.responder.addressing)
    table.hears("The first one.")
    assert table.dice == "6 4"


@pytest.mark.parametrize(
    ("heard", "taken"),
    [("Yes.", True), ("Yes, go ahead.", True), ("Roll.", True), ("No.", True), ("Yeah.", False), ("Okay.", False)],
)
def test_a_plain_yes_or_no_answers_whether_to_roll(at, heard, taken):
    assert (at("ferry", *READY).hears(heard).action == "submit") == taken


def test_dice_that_come_before_they_are_asked_for_are_dropped_with_a_sound(at):
    assert at("ferry", *READY).hears("Plus, plus, blank, minus.").action == "drop"


def test_a_late_yes_rolls_nothing(at):
    assert at("ferry", *READY).hears("Yes.", after=20).action == "drop"


@pytest.mark.parametrize(
    ("heard", "taken"), [("Yes, that's right.", True), ("Yes, that's it.", True), ("No, that's right.", False)]
)
def test_a_yes_may_be_a_few_words_long(at, heard, taken):
    table = at("baggage", "Nadia attacks")
    assert table.game.look().question.about == "confirm"
    assert (table.hears(heard).action == "submit") == taken


@pytest.mark.parametrize(
    ("heard", "action"),
    [
        ("Let it land.", "submit"),
        ("Oh, just let it land.", "submit"),
        ("That it land.", "drop"),
        ("Don't let it land.", "ignore"),
        ("Let it land?", "ignore"),
        ("Should we let it land", "ignore"),
    ],
)
def test_a_line_that_was_offered_needs_no_wake_word(at, heard, action):
    assert at("baggage", *THREAT).hears(heard).action == action


def test_a_line_that_was_not_offered_lately_needs_it(at):
    assert at("baggage").hears("Let it land.").action == "ignore"
    assert at("baggage", *THREAT).hears("Let it land.", after=60).action == "ignore"


@pytest.mark.parametrize(
    ("heard", "dice"),
    [
        ("A one. Typical.", "1"),
        ("One, typical.", "1"),
        ("A one typical.", "1"),
        ("Six, get in!", "6"),
        ("One, we have no money for it.", ""),
        ("One, maybe two.", ""),
        ("Two, is it?", ""),
        ("One moment.", ""),
    ],
)
def test_a_die_may_be_followed_by_a_remark(at, heard, dice):
    table = at(TABLE, "Ruth attacks with force, not hard")
    table.hears(heard)
    assert table.dice == dice


@pytest.mark.parametrize("filler", ["Hmm.", "and", "Um, so...", "Well."])
def test_a_filler_makes_no_sound_and_costs_nothing(at, filler):
    table = at(TABLE, "Nadia attacks with force", "6 2 5", "3 stress")
    assert [table.hears(filler, after=1).action for _ in range(3)] == ["ignore"] * 3
    assert table.hears("Yes.").action == "submit"


def test_a_filler_does_not_use_up_the_wake_word(at):
    table = at(TABLE)
    for piece in ("Companion.", "Hmm.", "Ruth takes two stress."):
        table.hears(piece, after=1)
    assert table.stress("Ruth") == 2


def test_a_gm_who_says_to_choose_and_stop_asking_gets_both(at):
    table = at("flit", "Hugo attacks with force, 6 4")
    assert table.hears("Stop asking me.").action != "submit"
    table.hears("Companion, you choose, and stop asking me.")
    assert "in the story" not in table.turns[-1].ruling
    assert table.game.campaign.log.bookmark.unasked == ("reaction",)


@pytest.mark.parametrize("heard", ["Set foes to companion.", "Set foes companion."])
def test_the_foes_are_handed_over_in_the_words_that_were_taught(at, heard):
    table = at("baggage", "Nadia attacks with force, 6 2 5")
    table.hears(heard)
    assert table.game.preferences.foes == "companion"


@pytest.mark.real
def test_the_spotter_is_asked_about_nonsense_after_the_wake_word(at):
    require_models()
    from companion.voice.samples import sound_of
    from companion.voice.transcribing import Transcriber

    addressing = at("flit", "Hugo attacks with force").responder.addressing
    recogniser = Mock(hear=lambda *_: Transcript("Companion, safe, safe."))
    sound = sound_of(spoken("Companion. Six, four."))
    heard = next(Transcriber(listeners()._replace(recogniser=recogniser), addressing, str).hear(sound))
    assert addressing.judge(heard).line == "Six, four."
