"""Play through a real virtual microphone and speaker, with Whisper and espeak-ng."""

import json
import time
from pathlib import Path

import pytest

from tests.process import run
from tests.voice.room import Listening, room, until
from tests.voice.speech import clatter, joined, require_models, silence, spoken, transcript

pytestmark = pytest.mark.real
SCENE = ("--from", Path(__file__).with_name("scene.yaml"), "--mode", "table", "--seed", 4)


@pytest.fixture
def place():
    require_models()
    with room() as made:
        yield made


def test_a_conflict_is_played_to_its_end_with_nobody_touching_the_keyboard(place):
    with Listening(place, *SCENE) as game:

        def say(words, answered=True):
            count, ended = len(game.turns), place.say(joined(spoken(words), silence(0.1)))
            if answered:
                until(lambda: len(game.turns) > count, 30)
                place.first_sound(ended)
            place.wait_for_quiet()
            assert len(game.turns) == count + answered, game.turns[count:]
            return json.loads(game.turns[-1]) if answered else None, place.speaker.since(ended)

        place.say(clatter())
        say("Mara attacks the cultists with force, or so she says.", answered=False)
        turn, reply = say("Companion, Mara attacks the cultists with force.")
        assert turn["understood"] == "Mara attacks Cultists with force"
        assert "roll" in transcript(reply).lower()
        turn, reply = say("Three, five.")
        hidden = [option for option in turn["question"]["options"] if " " in option]
        say("No, five, six.")
        turn, _ = say("Attack.")
        assert turn["state"]["tags"]["Cultists"]["marked"] == 2
        say("Companion, Oren attacks with conditioning. I rolled four, five.")
        turn, _ = say("No reaction.")
        assert turn["state"]["outcome"]["result"] == "won"
    offer = transcript(reply).lower()  # only now, since an answer is awaited for a limited time
    assert not [option for option in hidden if option.lower() in offer]
    assert not [line for line in game.notices if "ALSA" in line or "Traceback" in line]


def test_its_own_voice_changes_nothing_and_stop_cuts_it_off(place):
    place.loop(-6)
    with Listening(place, *SCENE, COMPANION_LISTENING__WAKE="never") as game:
        game.type("Mara attacks with force")
        place.first_sound(time.monotonic())
        place.wait_for_quiet(2)
        game.type("rule threats")
        place.first_sound(time.monotonic())
        time.sleep(4)
        assert not [line for line in game.notices if "Stopped" in line]
        for _ in range(3):
            if not any("Stopped" in line for line in game.notices):
                place.say(joined(spoken("Stop."), silence(2)))
        until(lambda: any("Stopped" in line for line in game.notices), 10)
        time.sleep(0.5)
        assert not place.speaker.sounds_since(time.monotonic() - 0.2)
    assert [json.loads(turn).get("heard") for turn in game.turns] == [None] * 2


def test_when_the_devices_go_away_play_goes_on_in_text(place):
    assert run("doctor", env=place.environment).returncode == 0
    with Listening(place, *SCENE) as game:
        place.server.terminate()
        until(lambda: any("microphone has gone" in line for line in game.notices), 30)
        game.type("Mara takes 1 stress")
        until(lambda: game.turns, 30)
    assert json.loads(game.turns[0])["ok"]
    assert game.process.returncode == 0
    report = run("doctor", env=place.environment)
    assert (report.returncode, "PROBLEM" in report.stdout.splitlines()[0]) == (1, True)
