"""What the table has yet to learn, and what it has heard often enough: both make a fight quicker."""

import re
from collections import Counter

from companion.engine.questions import Dice, Question
from companion.engine.text import listed
from companion.play.turn import Turn
from companion.voice.expecting import is_yes_or_no

WITH_THE_ACTION = "Next time, you can say the dice with the action."
WITH_THE_YES = "You can say the die with the yes, too."
_TIMES_IN_FULL = 2
_SUGGESTING = "You could "


class Habits:
    def __init__(self) -> None:
        self._spoken: Counter[str] = Counter()
        self._asked: Question | None = None
        self._tips: list[str] = []

    def follow(self, turn: Turn, heard: bool) -> None:
        """Note any roll in a fight that took an utterance of its own. `heard` is for a line spoken with no dice."""
        asked, self._asked = self._asked, turn.question
        if heard and turn.ok and turn.board.round and not turn.board.declaring and isinstance(turn.question, Dice):
            if asked is None and turn.question.side == "players":
                self._tips.append(WITH_THE_ACTION)
            elif asked and is_yes_or_no(asked) and asked.about not in ("confirm", "clarify"):
                self._tips.append(WITH_THE_YES)

    def tips(self) -> list[str]:
        """Each is given once."""
        fresh = [tip for tip in dict.fromkeys(self._tips) if not self._spoken[tip]]
        self._spoken.update(fresh)
        self._tips.clear()
        return fresh

    def hint(self, text: str) -> str:
        """Outside a fight: only suggestions that are new, and only if most are, as they are on coming to a place."""
        lead = _SUGGESTING * text.startswith(_SUGGESTING)
        parts = re.split(", | or ", text.removeprefix(lead).rstrip(".")) if lead else [text]
        fresh = [each for each in parts if not self._spoken[each]]
        if 2 * len(fresh) <= len(parts):
            return ""
        self._spoken.update(fresh)
        return f"{lead}{listed(fresh, 'or')}." if lead else text

    def shortened(self, text: str) -> str:
        """A GM who has been given the same choices twice needs only to be called."""
        if not (text.startswith("GM: ") and text.endswith("?")):
            return text
        self._spoken[text] += 1
        return text if self._spoken[text] <= _TIMES_IN_FULL else "GM?"
