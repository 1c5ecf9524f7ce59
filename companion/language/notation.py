"""Reading dice notation as it is typed (`4d6kh3+1`) or said ("four d six, keep the highest three, plus one")."""

import re
import unicodedata
from dataclasses import replace
from typing import Literal, NoReturn

from companion.engine import limits
from companion.engine.errors import CompanionError
from companion.engine.notation import Expression, Handful
from companion.engine.text import one_line
from companion.language.numbers import NUMBER_WORDS, SOUNDALIKES, number_at

LARGEST = 1_000_000
_WORD = re.compile(r"\d+(?:\.\d+)?|[^\W\d_]+|[^\s,.'\"`]")
_DASHES = str.maketrans(dict.fromkeys("−–—‐‑", "-"))
_SPOKEN_HYPHEN = re.compile(r"(?<=[a-z]{3})-(?=[a-z]{3})|(?<=\d)-(?=sided)|(?<=\bd)-(?=\w)|(?<=[a-z]{3})-(?=d\b)")
_RUN_TOGETHER = re.compile(r"\b(\d*d)(f)(?=(?:k[hl]?|d[hl])\d*\b)")
_SIGNS: dict[str, Literal[1, -1]] = {"+": 1, "plus": 1, "add": 1, "-": -1, "minus": -1, "subtract": -1, "less": -1}
_DIE = ("d", "dee", "die", "dice")
_FUDGE = ("f", "fudge", "fate", "eff")
_HIGH = ("highest", "high", "best", "top", "higher", "h")
_LOW = ("lowest", "low", "worst", "bottom", "lower", "l")
_LEAD_IN = ("roll", "rolls", "throw", "please", "me", "us", "a", "an", "/", "r")
_ARITHMETIC = frozenset(
    [
        "*",
        "/",
        "×",
        "÷",
        "^",
        "!",
        "<",
        ">",
        "=",
        "(",
        ")",
        "%",
        "x",
        "times",
        "divided",
        "exploding",
        "explode",
        "explodes",
        "reroll",
        "rerolling",
        "keep",
        "drop",
        "kh",
        "kl",
        "dh",
        "dl",
        "advantage",
        "disadvantage",
        "adv",
        "dis",
    ]
)
_EXAMPLES = "Write dice as in 2d6+1, d20, 4dF or 4d6kh3."


def read_expression(text: str) -> Expression:
    """Words after the dice are a label and are passed over, unless they might have been meant to change the roll."""
    if len(text) > limits.LINE_CHARACTERS:
        raise CompanionError(f"That is too long: the limit is {limits.LINE_CHARACTERS:,} characters.")
    return _Notation(text).expression()


def names_dice(text: str) -> bool:
    """Whether a text sets out to be dice notation, well formed or not."""
    return _Notation(text).opens_with_dice()


class _Notation:
    def __init__(self, text: str) -> None:
        self.text = one_line(text)
        plain = unicodedata.normalize("NFKC", self.text).casefold().translate(_DASHES).partition("#")[0]
        plain = re.sub(r"(?<=\d),(?=\d{3}(?!\d))", "", plain)
        found = _WORD.findall(_RUN_TOGETHER.sub(r"\1 \2 ", _SPOKEN_HYPHEN.sub(" ", plain)))
        self.words: list[str] = [part for word in found for part in (("d", "f") if word == "df" else (word,))]
        self.at = 0
        while self.take(*_LEAD_IN):
            pass

    def opens_with_dice(self) -> bool:
        self.take(*_SIGNS)
        counted = self.number() is not None
        if self.take("d", "dee"):
            return counted or self.next in ("%", *_FUDGE) or self.number(misheard=True) is not None
        if self.take("percentile") or (self.take("fudge", "fate") and self.next in _DIE):
            return True
        self.number()
        return counted and self.next == "sided"

    def expression(self) -> Expression:
        handfuls: list[Handful] = []
        modifier = 0
        sign: Literal[1, -1] | None = self.sign() or 1
        while sign:
            term = self.term(first=not handfuls and not modifier)
            if isinstance(term, Handful):
                handfuls.append(replace(term, sign=sign))
            else:
                modifier += sign * term
            self.label()
            sign = self.sign()
        if not handfuls:
            self.fault("it has no dice")
        if sum(handful.count for handful in handfuls) > limits.DICE:
            raise CompanionError(f"That is too many dice: the limit is {limits.DICE:,}.")
        if abs(modifier) > LARGEST:
            raise CompanionError(f"That modifier is too large: the limit is {LARGEST:,}.")
        return Expression(tuple(handfuls), modifier)

    def sign(self) -> Literal[1, -1] | None:
        if self.take("and"):
            return self.sign() or 1
        if not (word := self.take(*_SIGNS)):
            return None
        negated = word == "+" and self.take("-")
        self.take("a", "an")
        return -1 if negated else _SIGNS[word]

    def term(self, first: bool) -> Handful | int:
        self.take("a", "an")
        count = self.number(misheard=not first or self.after in _DIE)
        if (kind := self.kind_of_die(count)) is None:
            if count is None:
                self.fault("it has no dice" if first else "a number or dice must follow the sign")
            return count
        if kind.count < 1:
            self.fault("there must be at least one die")
        if kind.sides < 1:
            self.fault("a die needs at least one side")
        if kind.sides > LARGEST:
            raise CompanionError(f"That die has too many sides: the limit is {LARGEST:,}.")
        return self.keeping(kind)

    def kind_of_die(self, given: int | None) -> Handful | None:
        count, start = 1 if given is None else given, self.at
        if given is not None and self.take("sided"):
            self.take(*_DIE)
            return Handful(1, given)
        if (sides := self.number()) is not None and self.take("sided"):
            self.take(*_DIE)
            return Handful(count, sides)
        self.at = start
        lettered = self.take(*_DIE)
        if self.take("percentile") or (lettered and self.take("%", "percent")):
            self.take(*_DIE)
            return Handful(count, 100)
        if (lettered or self.after in _DIE) and self.take(*_FUDGE):
            if self.take(*_DIE) == "dice" and given is None:
                self.fault("it does not say how many")
            return Handful(count, 3, fudge=True)
        if not lettered:
            return None
        if (sides := self.number(misheard=True)) is None:
            self.fault("it does not say how many sides")
        self.take("s")
        return Handful(count, sides)

    def keeping(self, dice: Handful) -> Handful:
        start = self.at
        self.take("with", "at", "and")
        if word := self.take("advantage", "adv", "disadvantage", "dis"):
            if dice.count != 1:
                self.fault(f"{word} is for a single die")
            return replace(dice, count=2, keep=1, end="highest" if word.startswith("adv") else "lowest")
        word = self.take(
            "k", "kh", "kl", "dh", "dl", "keep", "keeping", "take", "drop", "dropping", *_HIGH[:4], *_LOW[:4]
        )
        if not word:
            self.at = start
            return dice
        dropping = word.startswith("d")
        self.take("the")
        number = self.number()
        end = self.take(*_HIGH, *_LOW) or {"kh": "h", "kl": "l", "dh": "h", "dl": "l"}.get(word, word)
        number = self.number() if number is None else number
        high = end in _HIGH or (end not in _LOW and not dropping)
        chosen = 1 if number is None else number
        keep = dice.count - chosen if dropping else chosen
        if not 1 <= keep <= dice.count:
            self.fault(f"it must keep 1 to {dice.count} of the dice")
        return replace(dice, keep=keep, end="highest" if high != dropping else "lowest")

    def label(self) -> None:
        while self.next and self.next not in _SIGNS:
            if self.next == "and" and (self.after in (*_SIGNS, *_DIE, *NUMBER_WORDS, "a") or self.after[:1].isdigit()):
                return
            if self.next in _ARITHMETIC or self.next in NUMBER_WORDS or self.next[0].isdigit():
                self.fault(f"the `{self.next}` is not understood")
            self.at += 1

    def number(self, misheard: bool = False) -> int | None:
        if found := number_at(self.words, self.at):
            number, self.at = found
            return number
        if misheard and self.next in SOUNDALIKES:
            return SOUNDALIKES[self.take(self.next)]
        return None

    @property
    def next(self) -> str:
        return self.words[self.at] if self.at < len(self.words) else ""

    @property
    def after(self) -> str:
        return self.words[self.at + 1] if self.at + 1 < len(self.words) else ""

    def take(self, *words: str) -> str:
        word = self.next
        if word not in words:
            return ""
        self.at += 1
        return word

    def fault(self, cause: str) -> NoReturn:
        if not self.text:
            raise CompanionError(f"There are no dice to roll. {_EXAMPLES}")
        shown = self.text if len(self.text) <= 60 else self.text[:57] + "..."
        raise CompanionError(f"Cannot roll `{shown}`: {cause}. {_EXAMPLES}")
