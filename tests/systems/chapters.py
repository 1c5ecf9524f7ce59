"""Playing hunts and troubles through the rules alone, which is quick enough to play them all."""

from dataclasses import replace
from random import Random

from companion import systems
from companion.content import library
from companion.content.drawn import Files
from companion.engine.state import unfolded
from companion.play.simulation import unattended


class Only(Files):
    def __init__(self, folder, stem):
        self.folder, self.stem = folder, stem

    def names(self, folder):
        return [self.stem] if folder == self.folder and self.stem else super().names(folder)


class Run:
    def __init__(self, game, stem="", seed=1, **house_rules):
        self.system = systems.find(game)
        self.state = replace(self.system.state(), house_rules=house_rules)
        self.rules = library.rules_for(self.system, house_rules)
        self.content, self.luck, self.texts = Only(self.system.chapters.folder, stem), Random(seed), []

    def do(self, command):
        decision = unattended(self.system, self.state, self.rules, self.luck, command, self.content)
        beats = [beat for turn in unfolded(self.state, decision.events) for beat in turn.event.beats(turn)]
        self.texts += [text for beat in beats for text in (beat.text, *beat.cues * (beat.kind == "ending")) if text]
        self.state = decision.state

    def carefully(self, until):
        while not until(self.state):
            step = self.system.chapters.players["careful"](self.state, self.rules, self.luck)
            assert not isinstance(step, str), f"it ended early: {step}"
            self.do(step)

    @property
    def told(self):
        return " ".join(self.texts)
