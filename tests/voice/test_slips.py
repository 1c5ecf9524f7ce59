"""Speech as it comes: fillers, corrections, near misses, and several answers in one breath."""

import pytest

from companion.voice import checking
from companion.voice.transcripts import Spotted, Transcript
from tests.voice.listener import TABLE

ROLLED = "Nadia attacks with force, 1 2 3, risk 3"


@pytest.mark.parametrize(
    ("pieces", "dice"),
    [
        (["Uh, four, no, five, two, and a six."], "5 2 6"),
        (["Let's see, a four, a two, and, hang on, a three, sorry, a six."], "4 2 6"),
        (["Four, two, three.", "Sorry, six."], "4 2 6"),
        (["Four, two, no, four, three."], ""),
        (["Four, no, five, two."], ""),
        (["Four, two, three, no."], ""),
    ],
)
def test_a_roll_is_put_right_as_it_is_read_and_never_filled_up(at, pieces, dice):
    table = at(TABLE, "Nadia attacks with force")
    for piece in pieces:
        table.hears(piece, after=1)
    assert table.dice == dice


@pytest.mark.parametrize(("run", "sure"), [("four no five eight two", True), ("four no five three", False)])
def test_the_spotter_must_have_every_face_of_a_corrected_roll(run, sure):
    spotted = Spotted({tuple(run.split()): 0.9})
    assert checking.with_a_slip(Transcript("Four, no, five, a two."), ("four", "five", "two"), spotted).sure == sure


@pytest.mark.parametrize(
    ("heard", "meant"),
    [
        ("Roof dives in and drags Felix out of the way.", "Ruth dives"),
        ("House everyone doing.", "how's everyone"),
        ("Nadia Tax", "Nadia attacks"),
        ("The roof drips on Felix.", "The roof"),
    ],
)
def test_a_misheard_opening_is_put_right(at, heard, meant):
    assert at("baggage").responder.addressing.understood(heard)[0].startswith(meant)


@pytest.mark.parametrize(
    ("heard", "dice"),
    [("Four, six, two.", "4 6 2"), ("Yes, four six two.", "4 6 2"), ("Four, six.", ""), ("No, four six two.", "")],
)
def test_dice_may_answer_whether_that_was_the_skill(at, heard, dice):
    table = at("baggage", "Nadia attacks")
    table.hears(heard)
    assert table.dice == dice


@pytest.mark.parametrize("pieces", [["Complication, hard rolls."], ["Complication.", "Hard rolls."]])
def test_a_complication_takes_its_kind_and_the_next_action_passes_its_counter_over(at, pieces):
    table = at("baggage", ROLLED)
    for piece in pieces:
        table.hears(piece)
    assert "all rolls are hard" in table.turns[-1].ruling
    table.hears("Companion, Felix attacks with coordination.")
    assert table.turns[-1].question.about == "action"


def test_a_bare_number_is_not_taken_for_a_no_or_for_the_counters_die(at):
    table = at("baggage", ROLLED, "attack")
    assert table.hears("Two.").action == "drop"
    assert table.hears("Companion, two.").prompt == "Counter with a two?"


def test_a_remark_on_how_few_dice_there_are_is_no_die(at):
    table = at(TABLE, "Ruth attacks with force")
    table.hears("Only one. You should have stayed in the van.", after=1)
    assert table.dice == ""
    table.hears("A four.", after=1)
    assert table.dice == "4"


def test_a_die_is_put_right_by_denying_it(at):
    table = at(TABLE, ROLLED)
    table.hears("Companion no I didn't roll one two three I rolled one two six")
    assert table.dice == "1 2 6"


def test_undo_in_the_middle_of_a_roll_leaves_the_turn_before(at):
    table = at(TABLE, "Nadia takes 2 stress", "Ruth attacks with force")
    table.hears("Companion, undo that.")
    assert (table.game.look().question, table.stress("Nadia")) == (None, 2)


@pytest.mark.parametrize(
    ("heard", "meant"),
    [
        ("yes and I got a one", "yes, counter one"),
        ("yes counter I got a two", "yes, counter two"),
        ("now I'll take it", "no"),
    ],
)
def test_a_counter_is_answered_in_one_s_own_words(at, heard, meant):
    assert at(TABLE, ROLLED, "2 stress").hears(heard, after=1).line == meant


def test_a_skill_needs_no_comma_before_its_dice(at):
    table = at(TABLE)
    table.hears("Companion Ruth shoves the Bellringer down the stairs force I rolled six")
    assert table.dice == "6"
