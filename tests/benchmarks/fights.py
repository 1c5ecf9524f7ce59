"""How many utterances, and how much of the companion's speech, an action takes in a fight at the table."""

import random
import tempfile
import wave
from pathlib import Path

from companion.engine.questions import Dice
from companion.play.host import Host
from companion.voice.answering import in_full
from companion.voice.session import Voice
from tests.benchmarks.figures import Figure
from tests.table import Table

ACTIONS = 12
SKILLS = {"Nadia": "force", "Felix": "investigation", "Ruth": "coordination"}


def run():
    for name, brisk in (("one thing at a time", False), ("dice said with the action", True)):
        with tempfile.TemporaryDirectory() as folder:
            utterances, seconds = fight(Path(folder), brisk)
        yield Figure(f"{name}, utterances an action", utterances / ACTIONS, "", at_most=2.5)
        yield Figure(f"{name}, speech an action", seconds / ACTIONS, "s", at_most=20)


def fight(folder, brisk, report=lambda *_: None):
    """The bundled fight, as text. The GM always attacks, and the players counter while they can."""
    chance, utterances, actions, number = random.Random(1), 0, 0, 0

    def rolled(question):
        return " ".join(str(chance.randint(1, question.sides)) for _ in range(question.count))

    while actions < ACTIONS:
        number += 1
        game = Table(folder, f"fight-{brisk}-{number}", "baggage", mode="table", seed=number).game
        with game, Host(game) as host, Voice(host, notify=print, speak_to=folder / "speech") as voice:
            turn = game.look()
            while actions < ACTIONS and turn.board.waiting:
                line = f"{turn.board.waiting[0]} attacks with {SKILLS[turn.board.waiting[0]]}"
                if brisk:  # the players know their own pools
                    line += f", I rolled {rolled(host.call(lambda game, line=line: _asked(game, line)).result())}"
                while line:
                    turn = host.submit(line, heard=True).result()
                    assert turn.ok, turn.ruling
                    host.settle()
                    voice.finish()
                    report(line, turn)
                    utterances, question = utterances + 1, turn.question
                    if isinstance(question, Dice):
                        line = rolled(question)
                    elif question and question.about == "trauma":
                        line = in_full(f"counter, {chance.randint(1, 3)}" if brisk else "yes", question, ()) or "yes"
                    else:
                        line = question and question.default
                actions += 1
    return utterances, sum(map(_seconds, (folder / "speech").iterdir()))


def _asked(game, line):
    question = game.say(line).question
    game.say("cancel")
    return question


def _seconds(file):
    with wave.open(str(file)) as sound:
        return sound.getnframes() / sound.getframerate()
