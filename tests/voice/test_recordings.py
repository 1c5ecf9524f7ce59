"""`--audio` and `--speak-to`, with real Whisper and voices."""

import json
import os
import wave

import pytest

from tests.process import play, refusal, run
from tests.voice.fetch import VOICES
from tests.voice.speech import clatter, in_noise, joined, require_models, save, silence, spoken

pytestmark = pytest.mark.real


@pytest.fixture(autouse=True)
def models():
    require_models()


def test_a_duel_is_played_from_a_folder_and_each_turn_is_spoken_to_a_file(tmp_path):
    lines = [
        "Companion, bring down the pain.",
        "Shall we order some more chips?",
        "Isaude attacks with dueling.",
        "Captain Dray defends.",
        "Has anybody seen the other dice?",
        "Plus, plus, blank.",
        "Companion, Captain Dray gives up.",
    ]
    (tmp_path / "in").mkdir()
    for number, line in enumerate(lines, 8):
        save(in_noise(spoken(line, VOICES[number % 3]), 25), tmp_path / "in" / f"{number}.wav")
    save(joined(silence(2), clatter()), tmp_path / "in" / "1.wav")
    folders = ("--audio", tmp_path / "in", "--speak-to", tmp_path / "out")
    turns = play("night", "--from", "ferry", "--mode", "table", *folders, lines=[])
    assert [turn["ok"] for turn in turns] == [True] * 5, [turn["heard"] for turn in turns]
    assert "level 4" in turns[3]["ruling"]
    assert turns[4]["state"]["outcome"]["result"] == "won"
    files = sorted((tmp_path / "out").iterdir())
    assert len(files) == 5
    for file in files:
        with wave.open(str(file)) as sound:
            assert sound.getnframes() > sound.getframerate() / 2


def test_one_recording_gives_a_turn_for_each_utterance(tmp_path):
    said = [spoken(line) for line in ("Nadia takes two stress.", "Felix takes three stress.", "Undo that.")]
    file = save(joined(*(in_noise(each, None) for each in said)), tmp_path / "all.wav")
    turns = play("night", "--from", "baggage", "--audio", file, lines=[])
    assert [turn["understood"] for turn in turns] == ["Nadia takes 2 stress", "Felix takes 3 stress", "undo"]


@pytest.mark.parametrize("second_model", ["auto", "off"])
def test_dice_are_collected_across_a_pause_and_none_is_made_up(tmp_path, second_model):
    lines = ("Companion, Nadia attacks with force.", "Six, two.", "Five.")
    file = save(joined(*(joined(spoken(line), silence(3)) for line in lines)), tmp_path / "all.wav")
    settings = os.environ | {"COMPANION_LISTENING__SECOND_MODEL": second_model}
    done = run("play", "night", "--from", "baggage", "--mode", "table", "--json", "--audio", file, env=settings)
    assert "Six, two. And the third?" in done.stderr
    _, rolled = map(json.loads, done.stdout.splitlines())
    assert "[6] [2] [5]" in rolled["ruling"]


@pytest.mark.parametrize(
    ("lines", "faces"),
    [
        (["Companion, Nadia attacks with force, I rolled six, six, two."], "[6] [6] [2]"),
        (["Companion, Nadia attacks with force.", "Two sixes and a three."], "[6] [6] [3]"),
        (["Companion, Nadia attacks with force.", "Two, six, three."], "[2] [6] [3]"),
    ],
)
def test_dice_may_come_with_the_action_or_be_counted(tmp_path, lines, faces):
    file = save(joined(*(in_noise(spoken(line), 30) for line in lines)), tmp_path / "all.wav")
    assert faces in play("night", "--from", "baggage", "--mode", "table", "--audio", file, lines=[])[-1]["ruling"]


def test_too_few_dice_after_an_action_in_own_words_are_kept_with_it(tmp_path):
    lines = ("Companion, Felix shoots it, four, two.", "Yes.", "Five.")
    file = save(joined(*(joined(in_noise(spoken(line), 30), silence(2)) for line in lines)), tmp_path / "all.wav")
    done = run("play", "night", "--from", "baggage", "--mode", "table", "--json", "--audio", file)
    assert "Four, two. And the third?" in done.stderr
    assert "[4] [2] [5]" in json.loads(done.stdout.splitlines()[-1])["ruling"]


def test_a_bad_audio_file_is_refused_by_name_before_a_campaign_is_made(tmp_path):
    (tmp_path / "song.wav").write_text("not sound")
    assert "song.wav" in refusal("play", "night", "--json", "--audio", tmp_path / "song.wav")
    assert "night" not in run("campaigns").stdout


def test_an_utterance_past_the_limit_is_refused(tmp_path):
    endless = joined(*[spoken("Nadia takes two stress and then she goes on and on and on")] * 12)
    done = run("play", "night", "--from", "baggage", "--json", "--audio", save(endless, tmp_path / "long.wav"))
    assert (done.stdout, "30 seconds" in done.stderr) == ("", True)


def test_with_no_sound_system_it_says_so_and_goes_on_in_text():
    silent = os.environ | {"ALSA_CONFIG_PATH": os.devnull, "PULSE_SERVER": "unix:/nonexistent"}
    done = run("play", "night", "--json", "--listen", "--speak", lines=["status"], env=silent)
    assert json.loads(done.stdout)["ok"]
    assert [line.rpartition(". ")[2] for line in done.stderr.splitlines()] == [
        "Going on without a voice.",
        "Going on by keyboard.",
    ]
