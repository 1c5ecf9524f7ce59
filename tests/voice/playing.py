"""A fresh campaign that is spoken to in sound, with the real recogniser."""

import tempfile
from contextlib import contextmanager
from pathlib import Path

from companion.play.host import Host, Listener
from companion.voice.hearing import Hearing
from companion.voice.listening import Ears
from companion.voice.recordings import Recording
from companion.voice.responding import Responder
from companion.voice.transcribing import Transcriber
from tests.table import Table
from tests.voice.speech import listeners, save


class Playing(Listener):
    def __init__(self, host, folder):
        self.host, self.folder, self.turns = host, folder, []
        self.responder = Responder(host, lambda _: None, None)
        host.listen(self.responder)
        host.listen(self)

    def turn(self, said, turn):
        self.turns.append(turn)

    def type(self, line):
        return self.host.submit(line).result()

    def verdicts(self, source):
        """None of them is acted on."""
        addressing = self.responder.addressing
        return list(Ears(Transcriber(listeners(), addressing, lambda: ""), addressing, 0.6).hear(source))

    def hear(self, sound):
        """The last turn that it led to, if any."""
        self.host.settle()
        self.turns.clear()
        with Recording(save(sound, self.folder / "said.wav")) as recording:
            Hearing(self.host, self.responder, listeners(), print, None).hear(recording)
        return self.turns[-1] if self.turns else None


@contextmanager
def playing(scenario):
    with tempfile.TemporaryDirectory() as name:
        game = Table(Path(name), Path(name).name, scenario, mode="table", seed=1).game
        with game, Host(game) as host:
            yield Playing(host, Path(name))
