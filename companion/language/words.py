"""What a game tells the language layer, and the wording and hints that follow from it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import field
from functools import lru_cache
from typing import Any

from companion.engine import requests
from companion.engine.codec import type_name
from companion.engine.command import Command
from companion.engine.questions import Choice, Dice
from companion.engine.values import Value
from companion.language import forms
from companion.language.candidates import Candidate
from companion.language.clause import Clause
from companion.language.dice import DiceWords
from companion.language.exploring import Attempt
from companion.language.lexicon import Lexicon, lexicon_for
from companion.language.marks import Vocabulary
from companion.language.names import Named
from companion.language.readings import Situation
from companion.language.scan import Scan
from companion.world import catalogue
from companion.world.table import RollDice

_SHARED: tuple[type, ...] = (
    *(requests.Simple, requests.Status, requests.Reroll, requests.RuleQuestion, requests.Asking, requests.Prefer),
    *catalogue.SAYABLE,
)


class Words(Value):
    """Commands are read by rules/GAME/phrasings.yaml and by `read`. Other lines are ranked against `candidates`."""

    game: str
    phrased: tuple[type, ...]
    """The commands and queries that have phrasings."""
    names: Callable[[Any], Iterable[Named]]
    terms: Callable[[Any], Iterable[tuple[str, str]]]
    """Words from the sheets, each with its class: ("skill", "dueling")."""
    actors: Callable[[Any], Sequence[str]]
    """The players' characters whom "I" could mean now."""
    read: Callable[[Clause], Command | None]
    """An action in the game's own terms and any word order, or None if the line is not one."""
    candidates: Callable[[Scan], Iterable[Candidate]]
    attempt: Attempt
    with_skill: Callable[[Any, Command, str], Command | None]
    """Given the state: the same roll with another skill, or None if it is no roll."""
    is_aimless: Callable[[Command], bool]
    """Whether it is a roll against nothing in particular."""
    write: Callable[[Any, Any], str | None]
    """The wording of what `read` gives, or None for anything else."""
    finish: Callable[[Clause, Any], Any]
    """Fill in what a phrasing has left to the state."""
    moment: Callable[[Any], str]
    """Which of the file's `examples` fit the state."""
    dice: DiceWords
    spot: Callable[[Clause], Command | None] = lambda _: None
    """A command that its figures make plain, whatever words are around them."""
    plain: Mapping[str, str] = field(default_factory=dict)
    """Everyday words for some of a wording's, where readings are offered."""
    early: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """By what a free choice is about: patterns whose two groups are a line, and its answer to that choice.

    Unless the second is named `surely`, it is no answer if it could be more dice, or words about the roll.
    """

    def kind(self, name: str) -> type[Any]:
        return next(kind for kind in (*self.phrased, *_SHARED) if type_name(kind) == name)

    def vocabulary(self, state: Any, private: bool = True) -> Vocabulary:
        """Only a GM can name a foe who is hidden."""
        names = tuple(each for each in self.names(state) if private or state.is_known(each.id))
        return _vocabulary(lexicon_for(self.game), tuple(self.terms(state)), names)

    def wording(self, what: Command | requests.Request, state: Any) -> str:
        """Equal commands give equal words, and the words give the command."""
        match what:
            case requests.Odds(command):
                return f"odds {self.wording(command, state)}"
            case RollDice(expression):
                return f"roll {expression}"
            case requests.Correction(dice):
                roll = dice.roll
                faces = " ".join("-0+"[face + 1] if roll.fudge else str(face) for face in roll.faces)
                return " ".join(filter(None, ("no,", dice.who, dice.about, faces or self.dice.total(roll.total or 0))))
        return self.write(state, what) or forms.written(what, self.vocabulary(state), state.world)

    def hints(self, state: Any) -> Iterator[str]:
        """Names first, then the words that a recogniser is least likely to know.

        The place itself is left out: it is seldom said, and a recogniser would write its words for people's names.
        """
        lexicon = lexicon_for(self.game)
        about = (each for each in state.world.scene if each.id != state.world.here)
        names = (each.name for each in (*self.names(state), *about) if state.is_known(each.id))
        terms = (term for _, term in self.terms(state))
        yield from dict.fromkeys((*names, *terms, *lexicon.examples["hints"]))

    def examples(self, situation: Situation) -> list[str]:
        """What can be said now, beside the game's moves."""
        examples, question = lexicon_for(self.game).examples, situation.question
        if situation.doubt:
            return [*situation.doubt.options, "cancel"]
        if isinstance(question, Dice):
            total = [self.dice.total(question.total.most)] if question.total else []
            return [question.example.strip("`"), *total, *examples["asked"]]
        if isinstance(question, Choice):
            return [*(option.name for option in question.options), "you choose", *examples["asked"]]
        if question:
            return ["anything, in your own words", *examples["asked"]]
        who = next((self.vocabulary(situation.state).roster.name(key) for key in self.actors(situation.state)), "NAME")
        return [each.replace("NAME", who) for each in (*examples[self.moment(situation.state)], *examples["always"])]


@lru_cache(maxsize=8)
def _vocabulary(lexicon: Lexicon, terms: tuple[tuple[str, str], ...], named: tuple[Named, ...]) -> Vocabulary:
    return Vocabulary(lexicon, terms, named)
