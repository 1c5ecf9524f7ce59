"""People in the story sound different from the narrator and from each other."""

from companion.voice.cast import NARRATOR, Cast
from companion.voice.shortening import highlight
from companion.world.entities import Entity

KETTLE = Entity("person:kettle", "person", "Mrs Kettle", pronouns="she")
NOOR = Entity("person:noor", "person", "Noor", pronouns="she")
DRAY = Entity("person:dray", "person", "Dray", pronouns="he", voice="Deep and slow.")


def test_quoted_words_are_in_the_speakers_voice_to_the_end_of_the_quotation():
    cast = Cast()
    cast.begin([KETTLE, NOOR, DRAY], None)
    prose = ("Mrs Kettle says, “Ask Noor.", "She knows.”", "Rain falls.", "“No,” says Dray to Noor.")
    assert [part for sentence in prose for part in cast.parts(sentence)] == [
        ("Mrs Kettle says,", NARRATOR),
        ("Ask Noor.", cast.timbre(KETTLE)),
        ("She knows.", cast.timbre(KETTLE)),
        ("Rain falls.", NARRATOR),
        ("No,", cast.timbre(DRAY)),
        ("says Dray to Noor.", NARRATOR),
    ]


def test_mid_fight_all_of_the_prose_is_heard_if_somebody_speaks():
    assert highlight(["Ruth swings.", "Then she speaks of its mother."], ()) == ["Ruth swings."]
    assert len(highlight(["Dray says, “Yield.", "I will not ask you twice.”"], ())) == 2


def test_each_has_a_pitch_of_their_own_which_follows_their_note():
    cast = Cast()
    assert len({NARRATOR.pitch, *(cast.timbre(each).pitch for each in (KETTLE, NOOR, DRAY))}) == 4
    plain, noted = Cast().timbre(Entity(DRAY.id, "person", "Dray", pronouns="he")), cast.timbre(DRAY)
    assert noted.pitch < plain.pitch < 1
    assert noted.pace < plain.pace
