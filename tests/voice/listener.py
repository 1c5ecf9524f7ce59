"""A table that is spoken to in transcripts."""

from companion.play import host
from companion.voice.responding import Responder
from companion.voice.transcripts import Transcript
from companion.voice.verdicts import NO_OVERLAP

TABLE = {
    "system": "cain",
    "characters": {"Nadia": {"skills": {"force": 3}}, "Ruth": {"skills": {"force": 1}}},
    "foes": {"Bellringer": {"kind": "anomaly", "in_palace": True, "traumas_known": 2}},
    "conflict": {"kind": "fight"},
}


class Listener(host.Listener):
    def __init__(self, held, table, lines=(), **options):
        for line in lines:
            assert table.game.say(line).ok
        self.held, self.table, self.game, self.turns = held, table, table.game, []
        self.notices = []
        self.host = held.enter_context(host.Host(self.game))
        self.responder = Responder(self.host, self.notices.append, None, **options)
        self.host.listen(self.responder)
        self.host.listen(self)

    def turn(self, said, turn):
        self.turns.append(turn)

    def hears(self, text, after=3.0, sure=True, overlap=NO_OVERLAP):
        self.responder.addressing.tick(after)
        verdict = self.responder.addressing.judge(Transcript(text, sure=sure), overlap=overlap)
        self.responder.act(verdict)
        self.host.settle()
        return verdict

    def resumed(self):
        self.host.close()
        self.table.resume()
        return Listener(self.held, self.table)

    @property
    def dice(self):
        step = self.game.campaign.recorder.open
        return " ".join(die.face for line in (step.lines[:1] if step else ()) for die in line.dice)

    def stress(self, name):
        return self.table.state["characters"][name]["stress"]
