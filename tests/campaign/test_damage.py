"""A damaged save is reported at once and never written to, and what is sound in it can be had."""

import shutil
from random import Random

import pytest

from companion import CompanionError, Game
from companion.campaign import shelf
from companion.campaign.backups import backups_of, folder_for
from companion.campaign.verify import copy_sound, verify
from companion.engine.errors import Notice
from companion.journal import history, markdown


@pytest.fixture
def save():
    with Game.open("kept", "baggage", seed=1) as game:
        for line in ("add foe Porter", "Nadia takes 1 stress", "undo", "remove Porter", "look around"):
            list(game.tell(game.say(line)))
        for number in range(55):
            game.say(f"journal: day {number:02} ends")
        game.say("set Nadia's stress to 4")
    return shelf.path_of("kept")


def flip(file, words):
    data = bytearray(file.read_bytes())
    assert words in data
    at = -1
    while (at := data.find(words, at + 1)) >= 0:
        data[at] ^= 1
    file.write_bytes(data)


def journal(name):
    with history.read(name) as story:
        return "\n".join(markdown.lines(story, True))


def stress(name):
    with Game.open(name) as game:
        return game.say("status").state["characters"]["Nadia"]["stress"]


@pytest.mark.parametrize("words", [b"day 01 ends", b"day 54 ends", "prose"])
def test_one_flipped_bit_anywhere_is_reported_on_opening_and_mended_from_a_backup(save, words):
    whole = journal("kept")
    with shelf.reading("kept") as log:
        told = next(filter(None, log.latest_prose(99)))
    flip(save, told[-30:].encode() if words == "prose" else words)
    before = save.read_bytes()
    with pytest.raises(CompanionError, match=r"has changed.*verify kept --copy"):
        Game.open("kept")
    assert "Lost" not in copy_sound("kept", "mended")
    assert (journal("mended"), stress("mended"), save.read_bytes()) == (whole, 4, before)
    assert "is sound" in verify("mended")


def test_with_no_backup_only_the_damaged_turn_is_lost(save):
    shutil.rmtree(folder_for(save))
    flip(save, b"day 01 ends")
    with pytest.warns(Notice, match="Lost, with whatever happened then: turn"):
        text = journal("kept")
    assert [number for number in range(55) if f"day {number:02} ends" not in text] == [1]
    copy_sound("kept", "mended")
    assert stress("mended") == 4


def test_a_turn_that_needs_a_lost_one_is_left_out(save):
    shutil.rmtree(folder_for(save))
    flip(save, b"add foe Porter")
    assert "Lost, with whatever happened then: turn 1." in copy_sound("kept", "mended")
    assert (stress("mended"), "is sound" in verify("mended")) == (4, True)


def test_a_save_that_is_cut_short_gives_its_earlier_turns(save):
    shutil.rmtree(folder_for(save))
    save.write_bytes(save.read_bytes()[:-9000])
    copy_sound("kept", "mended")
    assert "day 20 ends" in journal("mended")


def test_damage_beside_a_crashs_write_ahead_log_changes_neither_file(save):
    crashed = shelf.path_of("crashed")
    with Game.open("kept") as game:
        game.say("set Nadia's stress to 2")
        for ending in ("", "-wal"):
            shutil.copy(f"{save}{ending}", f"{crashed}{ending}")
    flip(crashed, b"day 01 ends")
    before = [file.read_bytes() for file in (crashed, crashed.with_suffix(".sqlite-wal"))]
    with pytest.raises(CompanionError, match="has changed"):
        Game.open("crashed")
    copy_sound("crashed", "mended")
    assert stress("mended") == 2
    assert [file.read_bytes() for file in (crashed, crashed.with_suffix(".sqlite-wal"))] == before


def test_any_overwritten_stretch_is_harmless_or_reported_and_the_copy_is_whole(save):
    sound, whole, chance = save.read_bytes(), journal("kept"), Random(1)
    for trial in range(8):
        at = chance.randrange(len(sound) - 600) if trial else 0
        save.write_bytes(sound[:at] + chance.randbytes(600) + sound[at + 600 :])
        assert journal("kept") == whole


def test_the_last_three_evenings_are_kept_and_each_can_be_played(save):
    for number in (1, 2, None, 3):
        with Game.open("kept") as game:
            game.say("status" if number is None else f"set Nadia's stress to {number}")
    for at, backup in enumerate(backups_of(save)):
        shutil.copy(backup, shelf.path_of(f"back{at}"))
    assert [stress(name) for name in shelf.names() if name != "kept"] == [3, 2, 1]
