"""A name that is put right, by "I meant" or by saying the line again, is known the next time."""

import re
from dataclasses import replace

from companion.language.readings import Order
from companion.play.game import Game
from companion.play.host import Said
from companion.play.turn import Turn
from companion.voice import wake
from companion.voice.expecting import is_doubt
from companion.voice.models import Notify
from companion.voice.names import LEARNABLE, LOOSE, Names

FORGET_IT = "forget that"
_CORRECTION = re.compile(r"\bi (?:meant|mean|said)\b", re.IGNORECASE)


class Learning:
    def __init__(self, game: Game, tell: Notify) -> None:
        self._game, self._tell = game, tell
        self._line = ""
        """The last line, if it was spoken."""
        self._failed = False
        """It was refused or asked about."""
        self.learnt = ""
        """The mishearing that the last line taught."""

    def follow(self, said: Said, turn: Turn, names: Names) -> None:
        line, failed, self.learnt = self._line, self._failed, ""
        self._line, self._failed = said.line if said.heard else "", is_doubt(turn.question) or not turn.ok
        if not line or self._failed:
            return
        words, again = set(wake.words(line)), set(wake.words(said.line))
        repeated = failed and (len(again) <= 2 or 2 * len(words & again) >= len(words))
        corrected = _CORRECTION.search(said.line)
        least = LEARNABLE if corrected or len(again) > 2 else LOOSE  # a name alone may only answer "which?"
        if (repeated or corrected) and (found := names.mishearing(line, said.line, least)):
            mended = self._game.read(replace(names, learnt=dict([found])).respelt(line))
            if isinstance(mended, Order) and not mended.guessed:
                self._game.learn_name(*found)
                self.learnt = found[0]
                self._tell(f"From now on, “{found[0]}” is heard as {found[1]}, unless you say: {FORGET_IT}.")

    def forget(self) -> None:
        self._game.forget_name(self.learnt)
        self.learnt = ""

    def in_full(self, line: str, names: Names) -> str:
        """After a misheard name, "I meant Ysolde" is the last line again with that name."""
        meant = _CORRECTION.split(line)[-1]
        if meant == line or not self._line or len(wake.words(meant)) > 2:
            return line
        found = names.mishearing(self._line, meant)
        return f"no, I meant {replace(names, learnt=dict([found])).respelt(self._line)}" if found else line
