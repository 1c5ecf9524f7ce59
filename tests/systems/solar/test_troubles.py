"""A campaign of troubles."""

import pytest

from companion.content.drawn import FILES
from companion.systems.solar.mechanics.contests import AcceptResult
from companion.systems.solar.mechanics.creation import Create
from companion.systems.solar.mechanics.endings import EndConflict
from companion.systems.solar.mechanics.giving import Give
from companion.systems.solar.mechanics.pain import BringDownThePain
from companion.systems.solar.mechanics.rules import Trouble
from companion.systems.solar.mechanics.troubles import SeekTrouble
from tests.process import run
from tests.systems.chapters import Run

TROUBLES = FILES.names("solar/troubles")


def to_each_ending(played, encounter):
    played.carefully(lambda state: state.contest)
    who = played.state.players[0].id
    played.do(BringDownThePain(who))
    fighting = played.state
    endings = {"lost": Give(who), "won": Give(fighting.scene.visitors[0], whole_side=True), "draw": EndConflict()}
    for result, command in endings.items():
        played.state = fighting
        played.do(command)
        while played.state.conflict:
            played.do(Give(next(each for each in played.state.conflict.fighters if each != who)))
        assert " ".join(encounter.endings[result]) in played.told
        assert encounter.changes[result] in [fact.text for _, fact in played.state.world.known()]


@pytest.mark.parametrize("name", TROUBLES)
def test_every_trouble_and_rematch_has_an_ending_for_each_outcome_that_changes_the_world(name):
    played, trouble = Run("solar", name), FILES.read(Trouble, f"solar/troubles/{name}")
    to_each_ending(played, trouble)
    if trouble.rematch:
        for _ in range(2):
            played.do(SeekTrouble())
        assert trouble.rematch.since["draw"] in played.told
        to_each_ending(played, trouble.rematch)


def test_twenty_eight_scenes_pass_without_a_repeat_and_earlier_ones_come_back():
    played = Run("solar")
    played.do(Create(quick=True))
    for _ in range(28):
        played.do(SeekTrouble())
    episodes = played.state.episodes
    assert len({each.title for each in episodes}) == 28
    assert any(each.rematch for each in episodes)
    assert episodes[0].change in played.told


def test_facing_a_trouble_hits_the_key_that_it_aims_at():
    trouble = FILES.read(Trouble, "solar/troubles/toll-bridge")
    runs = (Run("solar", "toll-bridge", seed) for seed in range(40))
    played = next(
        it for it in runs if not it.do(Create(quick=True)) and it.state.players[0].keys[0].name in trouble.keys
    )
    played.carefully(lambda state: state.contest)
    played.do(AcceptResult())
    assert trouble.keys[played.state.players[0].keys[0].name] in played.told
    assert played.state.players[0].xp == 1


def test_a_key_is_noticed_in_a_players_own_words(table):
    played = table({"system": "solar", "characters": {"Kessa": {"keys": ["the Given Word"]}}}, "solo")
    assert "Kessa hits the Key of the Given Word" in played.say("story: I promise her that I will come back").ruling
    assert played.state["characters"]["Kessa"]["xp"] == 0


def test_a_quick_character_keeps_to_the_rules_of_creation(table):
    played = table("solar", "solo")
    played.say("new quick character called Wren")
    assert (played.asked, sum(played.state["characters"]["Wren"]["pools"].values())) == ([], 11)


def test_the_trouble_that_new_writes_can_be_won(tmp_path):
    run("new", "trouble", str(tmp_path / "mine.yaml"))
    assert "can be solved" in run("check", str(tmp_path / "mine.yaml")).stdout


def test_a_users_change_to_part_of_a_bundled_trouble_counts(home):
    (own := home / "rules" / "solar" / "generic.yaml").parent.mkdir(parents=True)
    own.write_text('troubles:\n  "poets\' feast": {opening: [The soup is cold.]}\n')
    played = Run("solar", "poets-feast")
    played.carefully(lambda state: state.episodes)
    assert "The soup is cold." in played.told
