"""Deciding a command: rule code runs straight through, and stops only at a question that nobody has answered yet."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import field
from random import Random
from typing import Any, Generic, TypeVar

from companion.engine.content import Content
from companion.engine.errors import Refusal
from companion.engine.questions import OWN_WORDS, Answer, Choice, Dice, Pick, Question, Roll, Text
from companion.engine.state import Event, S
from companion.engine.values import DiceMode, Value

R = TypeVar("R")


class Volunteered(Value):
    """Dice that were given before they were asked for. Without `about` or `who` they go to the next roll."""

    roll: Roll
    about: str | None = None
    who: str | None = None

    def answers(self, question: Question) -> bool:
        return self.about in (None, question.about) and self.who in (None, question.who)


class Answers(Value):
    """Everything that can answer a question. The same answers always give the same decision."""

    seed: int = 0
    turn: int = 0
    """How many commands are in effect."""
    dice: DiceMode = "auto"
    gm: bool = False
    """A person plays the opposition. If not, each game's seeded policy does."""
    given: Mapping[str, Answer] = field(default_factory=dict)
    """By key: what the question is about, whom, and how many such came before it."""
    volunteered: tuple[Volunteered, ...] = ()
    rerolls: Mapping[str, int] = field(default_factory=dict)
    unasked: tuple[str, ...] = ()
    """What the table has said "stop asking" about. Those questions take their default."""
    early: Mapping[str, str] = field(default_factory=dict)
    """By what it is about, the answer in own words to a free choice that has yet to be asked."""
    private: bool = False
    """A GM is speaking, at a table whose players are not to know what the GM notes."""
    words: str = ""
    """The player's own words for the deed, which the world may record. They change no number."""


class Asked(Value):
    key: str
    question: Question
    answer: Answer | None = None
    given: bool = False
    """For dice: a person rolled them. If not, they came from the seed, and deciding again finds them again."""


class Decision(Value, Generic[S]):
    """Either a command's events, or the events so far and the question that holds up the rest."""

    events: tuple[Event[S], ...]
    state: S
    answered: tuple[Asked, ...]
    waiting: Asked | None = None
    unused: tuple[Volunteered, ...] = ()


class _Unanswered(Exception):
    def __init__(self, asked: Asked) -> None:
        self.asked = asked


class Referee(Generic[S, R]):
    """What rule code is handed: the state so far, the numbers, and ways to ask and to record."""

    def __init__(self, state: S, rules: R, answers: Answers, content: Content | None = None) -> None:
        self.state = state
        self.rules = rules
        self.gm = answers.gm
        self.private = answers.private
        self.words = answers.words
        self.real_dice = answers.dice != "auto"
        self._content = content
        self._answers = answers
        self._volunteered = list(answers.volunteered)
        self._taken: tuple[Volunteered, ...] = ()
        self._events: list[Event[S]] = []
        self._answered: list[Asked] = []
        self._counts: Counter[str] = Counter()

    @property
    def content(self) -> Content:
        if self._content is None:
            raise Refusal("No tables are at hand for that.")
        return self._content

    def decide(self, rule: Callable[["Referee[S, R]"], None]) -> Decision[S]:
        """Run a rule. A Refusal passes through, and then nothing has happened."""
        waiting = None
        try:
            rule(self)
        except _Unanswered as stop:
            waiting = stop.asked
        unused = (*(self._taken if waiting else ()), *self._volunteered)
        return Decision(tuple(self._events), self.state, tuple(self._answered), waiting, unused)

    def refusal_of(self, rule: Callable[["Referee[S, R]"], None]) -> str | None:
        """Run a rule as one step of several. If it is refused, nothing of it is kept, and the reason is given."""
        state, events, answered = self.state, len(self._events), len(self._answered)
        try:
            rule(self)
        except Refusal as refusal:
            self.state = state
            del self._events[events:], self._answered[answered:]
            return str(refusal)
        return None

    def record(self, *events: Event[Any]) -> None:
        for event in events:
            self.state = event.apply(self.state)
            self._events.append(event)

    def chance(self, about: str) -> Random:
        """Seeded chance for a policy or a table, which is never asked of a person."""
        return self._chance(self._key(about, None))

    def volunteered(self) -> tuple[Volunteered, ...]:
        """Take the dice that came with the line, to keep them for a later command. A question leaves them on offer."""
        self._taken, self._volunteered = tuple(self._volunteered), []
        return self._taken

    def roll(self, dice: Dice, given: Roll | None = None) -> Roll:
        """`given` was read out earlier. It counts if it still fits, and has not been corrected or rolled again."""
        key = self._key(dice.about, dice.who)
        kept = None if key in self._answers.rerolls else dice.fitting(given)
        given = dice.fitting(self._answers.given.get(key)) or self._volunteered_roll(dice) or kept
        physical = self._answers.dice == "ask" or (self._answers.dice == "players" and dice.side == "players")
        if physical and not given:
            raise _Unanswered(Asked(key, dice))
        roll = given or _thrown(dice, self._chance(key))
        self._answered.append(Asked(key, dice, roll, given is not None))
        return roll

    def choose(self, choice: Choice, policy: Callable[[Random], Pick] | None = None) -> Pick:
        """The policy answers for the opposition when no GM does, and for anyone who says "you choose"."""
        key = self._key(choice.about, choice.who)
        pick = self._given_pick(key, choice)
        if pick is None and choice.free and key.endswith("/1") and choice.about in self._answers.early:
            pick = Pick(OWN_WORDS, words=self._answers.early[choice.about])
        if pick is None:
            lone = len(choice.options) == 1 and not choice.unit
            if not (lone or choice.about in self._answers.unasked or (choice.side == "opposition" and not self.gm)):
                raise _Unanswered(Asked(key, choice))
        if pick is None or not pick.option:
            pick = policy(self._chance(key)) if policy else Pick(choice.default)
        self._answered.append(Asked(key, choice, pick))
        return pick

    def agrees(self, choice: Choice) -> bool:
        return self.choose(choice).option == "yes"

    def ask(self, question: Text) -> str:
        key = self._key(question.about, question.who)
        text = self._answers.given.get(key)
        if not isinstance(text, str):
            if question.about not in self._answers.unasked and (question.side == "players" or self.gm):
                raise _Unanswered(Asked(key, question))
            text = ""
        self._answered.append(Asked(key, question, text))
        return text or question.default

    def _volunteered_roll(self, dice: Dice) -> Roll | None:
        offer = next((offer for offer in self._volunteered if offer.answers(dice)), None)
        if offer is None:
            return None
        if dice.side == "opposition" and not (offer.about or offer.who or dice.fudge or dice.fitting(offer.roll)):
            return None  # they are a player's, for a roll that is yet to come
        self._volunteered.remove(offer)
        return dice.checked(offer.roll)

    # After a correction, an earlier answer may no longer fit its question. It is then asked again.

    def _given_pick(self, key: str, choice: Choice) -> Pick | None:
        pick = self._answers.given.get(key)
        if not isinstance(pick, Pick):
            return None
        try:
            return choice.checked(pick) if pick.option else pick
        except Refusal:
            return None

    def _key(self, about: str, who: str | None) -> str:
        stem = f"{about}/{who or ''}"
        self._counts[stem] += 1
        return f"{stem}/{self._counts[stem]}"

    def _chance(self, key: str) -> Random:
        answers = self._answers
        return Random(f"{answers.seed}/{answers.turn}/{key}/{answers.rerolls.get(key, 0)}")


def _thrown(dice: Dice, chance: Random) -> Roll:
    # Only Random.random() is promised to give the same numbers in every version of Python.
    least, sides = (-1, 3) if dice.fudge else (1, dice.sides)
    return Roll(tuple(least + int(chance.random() * sides) for _ in range(dice.count)), dice.fudge)
