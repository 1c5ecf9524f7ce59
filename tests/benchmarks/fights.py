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
WAYS = ("one thing at a time", "as the companion advises", "dice said with the action")


def run():
    for way in WAYS:
        with tempfile.TemporaryDirectory() as folder:
            utterances, seconds = fight(Path(folder), way)
        yield Figure(f"{way}, utterances an action", utterances / ACTIONS, "", at_most=2.5)
        yield Figure(f"{way}, speech an action", seconds / ACTIONS, "s", at_most=20)


def fight(folder, way, report=lambda *_: None):
    """The bundled fight, as text. The GM always attacks, and the players counter while they can.

    Players who take advice go one thing at a time until they are told a quicker way, and each until told their pool.
    """
    chance, utterances, actions, number = random.Random(1), 0, 0, 0
    pools_told = set()

    def rolled(question):
        return " ".join(str(chance.randint(1, question.sides)) for _ in range(question.count))

    while actions < ACTIONS:
        number += 1
        game = Table(folder, f"fight-{WAYS.index(way)}-{number}", "baggage", mode="table", seed=number).game
        with game, Host(game) as host, Voice(host, notify=print, speak_to=folder / "speech") as voice:
            turn = game.look()
            while actions < ACTIONS and turn.board.waiting:
                who = turn.board.waiting[0]
                line = f"{who} attacks with {SKILLS[who]}"
                if way == WAYS[2] or (way == WAYS[1] and who in pools_told):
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
                        brisk = way != WAYS[0]
                        line = in_full(f"yes, {chance.randint(1, 3)}" if brisk else "yes", question, ()) or "yes"
                    else:
                        line = question and question.default
                actions += 1
                pools_told.add(who)
    return utterances, sum(map(_seconds, (folder / "speech").iterdir()))


def _asked(game, line):
    question = game.say(line).question
    game.say("cancel")
    return question


def _seconds(file):
    with wave.open(str(file)) as sound:
        return sound.getnframes() / sound.getframerate()
