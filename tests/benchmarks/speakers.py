"""Dice, yes, no and talk from real people: speakers=FOLDER, laid out as tests/voice/people.py says."""

import sys
import tempfile
from collections import Counter
from pathlib import Path

from companion.engine.questions import Pick, Roll
from companion.language.readings import Response
from tests.benchmarks.figures import Figure
from tests.benchmarks.hearing import overheard
from tests.table import Table
from tests.voice.people import People, levelled, load, word
from tests.voice.playing import playing
from tests.voice.speech import RATE, in_noise, joined, silence, spoken

ROLLS = 100
FIGHT = {
    "system": "cain",
    "characters": {"Nadia": {"skills": {"force": 3}}, "Ruth": {"skills": {"force": 1}}},
    "foes": {"Bellringer": {"kind": "anomaly", "in_palace": True, "traumas_known": 2}},
    "conflict": {"kind": "fight"},
}
_ROLLED = ("Nadia attacks with force", "6 2 5")
QUESTIONS = {
    "three dice": (FIGHT, _ROLLED[:1]),
    "a reaction": (FIGHT, _ROLLED),
    "yes or no": (FIGHT, (*_ROLLED, "3 stress")),
    "one die": (FIGHT, (*_ROLLED, "3 stress", "yes")),
    "declarations": ("ferry", ("bring down the pain",)),
    "a name": ("ferry", ("new character",)),
}
CONDITIONS = {
    "dice": (95, 0, lambda people, number: people.dice(number, 3)),
    "dice with a pause of 1 s": (85, 1, lambda people, number: people.dice(number, 3, pause=1.0)),
    "dice over a talker 15 dB down": (85, 1, lambda people, number: _over_talk(people, number, 15)),
    "dice over a talker 10 dB down": (85, 1, lambda people, number: _over_talk(people, number, 10)),
    "dice amid 8 s of talk 15 dB down": (85, 1, lambda people, number: _over_talk(people, number, 15, around=4.0)),
}


def run(recordings=None):
    if not recordings or not People(Path(recordings)).readers:
        sys.exit("Name a folder of recordings, as in speakers=FOLDER. tests/voice/people.py says what it holds.")
    people = People(Path(recordings))
    with tempfile.TemporaryDirectory() as scratch:
        for figures in (dice, in_a_command, yes_and_no, talk):
            yield from figures(people, Path(scratch))


def asking(folder, name, question):
    scenario, lines = QUESTIONS[question]
    game = Table(folder, name, scenario, mode="table", seed=1).game
    for line in lines:
        assert game.say(line).ok
    return game


def outcome(game, sound, answer, folder, report):
    hearing = overheard(game, in_noise(sound, 35), folder)
    taken = [game.read(line) for line in hearing.lines[:1]]
    asked = any(each.action != "ignore" for each in hearing.verdicts)
    result = "right" if taken == [Response(answer)] else "wrong" if taken else "asked" if asked else "missed"
    report(result, answer, hearing.verdicts)
    return result


def dice(people, folder, rolls=ROLLS, report=lambda *_: None):
    with asking(folder, "dice", "three dice") as game:
        for name, (least, most, make) in CONDITIONS.items():
            made = (make(people, number) for number in range(rolls))
            tally = Counter(outcome(game, sound, Roll(tuple(faces)), folder, report) for faces, sound in made)
            label = f"{rolls} rolls by {len(people.readers)} people, {name}"
            yield Figure(f"{label}, right", 100 * tally["right"] / rolls, "%", at_least=least)
            yield Figure(f"{label}, asked about", 100 * tally["asked"] / rolls, "%")
            yield Figure(f"{label}, wrong", 100 * tally["wrong"] / rolls, "%", at_most=most)
        short = (people.dice(number, 2)[1] for number in range(rolls))
        invented = sum(outcome(game, sound, None, folder, lambda *_: None) == "wrong" for sound in short)
        yield Figure(f"{rolls} rolls that are a die short, completed", invented, "rolls", at_most=0)


def in_a_command(people, folder, rolls=ROLLS // 2, report=lambda *_: None):
    """Nobody has been recorded giving a command, so its words are synthetic and only its dice are a person's."""
    tally, command = Counter(), "Nadia attacks with force, I rolled"
    opening = levelled(spoken(f"Companion, {command}"))
    for number in range(rolls):
        faces, sound = people.dice(number, 3)
        with playing(FIGHT) as table:
            turn = table.hear(in_noise(joined(opening, silence(0.1), sound), 35))
        taken = [int(die.face) for line in (turn.lines[:1] if turn else ()) for die in line.dice]
        result = "right" if taken == faces else "wrong" if taken else "asked"
        report(result, faces, [])
        tally[result] += 1
    yield Figure(f"{rolls} rolls at the end of a command, right", 100 * tally["right"] / rolls, "%")
    yield Figure(f"{rolls} rolls at the end of a command, wrong", 100 * tally["wrong"] / rolls, "%", at_most=0)


def yes_and_no(people, folder, report=lambda *_: None):
    with asking(folder, "yes", "yes or no") as game:
        said = [(name, file) for name in ("yes", "no") for file in people.files(name)]
        tally = Counter(outcome(game, word(file), Pick(name), folder, report) for name, file in said)
    yield Figure(f"{len(said)} of yes and no, right", tally["right"], "answers")
    yield Figure(f"{len(said)} of yes and no, wrong", tally["wrong"], "answers", at_most=0)


def talk(people, folder, minutes=10, report=lambda *_: None):
    """Each recording begins as a question has just been asked. They are heard with each question in turn."""
    games = [asking(folder, f"talk-{number}", name) for number, name in enumerate(QUESTIONS)]
    files, tally, seconds, number = people.files("talk"), Counter(), 0.0, 0
    while seconds < 60 * minutes:
        sound, at = levelled(load(files[number % len(files)])), (number + number // len(files)) % len(games)
        verdicts = overheard(games[at], sound, folder).verdicts
        report(list(QUESTIONS)[at], None, verdicts)
        tally.update(each.action for each in verdicts)
        seconds, number = seconds + len(sound) / RATE, number + 1
    for game in games:
        game.close()
    yield Figure(f"{minutes} minutes of talk with a question open", tally["submit"], "actions", at_most=0)
    yield Figure("in that talk, questions back", tally["ask"], "questions")
    yield Figure("in that talk, sounds for something dropped", tally["drop"], "sounds")


def _over_talk(people, number, decibels, around=0.85):
    faces, sound = people.dice(number, 3)
    return faces, people.behind(sound, decibels, around)
