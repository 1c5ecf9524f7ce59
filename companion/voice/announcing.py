"""Speaking each turn as the host tells it."""

from companion.play.game import Game
from companion.play.host import Listener, Said
from companion.play.turn import Turn
from companion.voice import script
from companion.voice.speaking import Mouth

_SIGNALS = {"pause listening": "Paused.", "resume listening": "Listening.", "quit": "Saved. Goodbye."}
_STOCK = ("GM, reaction?", script.ON_SCREEN, "Undone:", *_SIGNALS.values())


class Announcer(Listener):
    def __init__(self, game: Game, mouth: Mouth) -> None:
        self._game = game
        self.mouth = mouth
        self._last: list[str] = []
        self._next_step = ""
        self._silent = self._cut = False
        self.called = False
        """The line on its way was certainly meant for the companion."""
        mouth.rehearse(_STOCK)

    def turn(self, said: Said, turn: Turn) -> None:
        self.mouth.prefer(self._game.preferences.voice, self._game.preferences.rate)
        self._silent = turn.signal is not None or (turn.chatter and said.heard and not self.called)
        if turn.signal in ("stop", "repeat", "quit"):
            self.mouth.hush()
        if turn.signal == "repeat":
            self.mouth.say(self._last or ["I have not said anything yet."])
        elif turn.signal in _SIGNALS:
            self.mouth.say([_SIGNALS[turn.signal]])
        if not self._silent:
            self.mouth.hush() if said.heard else self.mouth.skip_prose()
            self._cut = False
            self.say(script.ruling(turn))

    def sentence(self, turn: Turn, text: str) -> None:
        if not (self._silent or turn.secret):
            self._last.append(text)
            self.mouth.say([text], prose=True, aloud=not self._cut)

    def told(self, turn: Turn) -> None:
        if turn.ok and not (self._silent or turn.question) and turn.next_step != self._next_step:
            self._next_step = turn.next_step
            self.sentence(turn, script.next_step(turn))
        self.mouth.end_turn()

    def say(self, texts: list[str]) -> None:
        self._last = list(texts)
        self.mouth.say(texts)

    def hush(self) -> None:
        """Sentences of this turn that a model has yet to write are not spoken either."""
        self._cut = True
        self.mouth.hush()
