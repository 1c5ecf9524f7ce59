"""Whether narration finishes when the microphone hears the speaker, and "stop" ends it: loudspeaker[=FOLDER]

With a folder of recordings (see tests/voice/people.py), real people say "stop".
"""

import time
from itertools import cycle, islice
from pathlib import Path

from tests.benchmarks.figures import Figure
from tests.voice.fetch import VOICES
from tests.voice.people import People, levelled, word
from tests.voice.room import Listening, room
from tests.voice.speech import joined, silence, spoken

NARRATIONS, STOPS = 20, 6
LINES = ("Nadia takes 1 stress", "describe Foundling", "undo", "look around")
LONG = "rule threats"
_PATIENCE = 5
_SPEAKER_DECIBELS = -6
_TALKER = 2.0
"""With these, the two are about as loud as each other at the microphone."""


def run(recordings=None, narrations=NARRATIONS):
    files = People(Path(recordings)).files("stop") if recordings else ()
    stops = [word(file) for file in files] or [levelled(spoken("Stop.", voice)) for voice in VOICES]
    with room() as place:
        place.loop(_SPEAKER_DECIBELS)
        with Listening(place, "--from", "baggage", "--mode", "table", "--seed", 1) as game:
            finished = sum(finishes(place, game, line) for line in islice(cycle(LINES), narrations))
            yield Figure(f"of {narrations} narrations, finished", finished, "", at_least=narrations)
            ended = sum(stopped(place, game, stop) for stop in islice(cycle(stops), STOPS))
            yield Figure(f'of {STOPS} narrations, ended by one "stop"', ended, "", at_least=STOPS)
            yield Figure("turns that nobody asked for", sum('"heard"' in turn for turn in game.turns), "", at_most=0)


def finishes(place, game, line):
    before = len(game.notices)
    game.type(line)
    place.first_sound(time.monotonic())
    place.wait_for_quiet(1.0)
    return not any("Stopped" in each or "Go ahead" in each for each in game.notices[before:])


def stopped(place, game, stop):
    before = len(game.notices)
    game.type(LONG)
    place.first_sound(time.monotonic())
    time.sleep(2)
    place.say(joined(stop * _TALKER, silence(0.05)))
    deadline = time.monotonic() + _PATIENCE
    while not (ended := any("Stopped" in each for each in game.notices[before:])) and time.monotonic() < deadline:
        time.sleep(0.05)
    time.sleep(0.7)
    ended = ended and not place.speaker.sounds_since(time.monotonic() - 0.3)
    game.type("stop")
    place.wait_for_quiet(0.6)
    return ended
