"""Physical dice as they are read out: "four six, risk two", `+ 0 -`, "two plus, rest blank"."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal

from companion.engine.questions import Dice, Roll
from companion.engine.referee import Volunteered
from companion.engine.values import Value
from companion.language.marks import Mark
from companion.language.numbers import NUMBER_WORDS, SOUNDALIKES, number_at
from companion.world.state import WorldState
from companion.world.table import LOOSE_DICE

_ROLLED = frozenset(["rolled", "got", "threw", "rolling", "rolls", "roll", "dice", "getting", "gets"])
_IDLE = _ROLLED | frozenset(
    [
        "i",
        "a",
        "an",
        "another",
        "and",
        "the",
        "on",
        "die",
        "is",
        "it",
        "was",
        "that",
        "my",
        "with",
        "of",
        "came",
        "up",
        "shows",
        "showing",
        "'s",
        "are",
        "were",
        "have",
        "has",
        "he",
        "she",
        "they",
        "we",
        "then",
        "in",
        "total",
        "only",
        "just",
        "his",
        "her",
        "their",
        "its",
    ]
)
_FUDGE = {
    **dict.fromkeys(("+", "plus", "pluses", "plusses", "positive", "positives", "p"), 1),
    **dict.fromkeys(("-", "minus", "minuses", "negative", "negatives", "miners", "m"), -1),
    **dict.fromkeys(("0", "o", "zero", "zeros", "zeroes", "blank", "blanks", "nought", "black", "bank", "b"), 0),
}
_TIMES = {"double": 2, "pair": 2, "both": 2, "triple": 3, "treble": 3}
_REST = ("rest", "all", "others", "remaining")
_PLURALS = {
    f"{word}{'es' if word == 'six' else 's'}": number for word, number in NUMBER_WORDS.items() if 0 < number < 7
}
_ADDING = ("bonus", "penalty", "spend", "burst", "agony")
_LONGEST = 60


class DiceWords(Value):
    """How a game's rolls are said."""

    read: Callable[[list[str], Dice | None], Roll | None]
    """The roll that some words give, as its faces or as what they came to."""
    total: Callable[[int], str]
    """The wording of what a roll came to."""
    told_apart_by: Literal["about", "who"]
    """Several rolls in one breath are labelled by what each is for, or by whose it is."""


@dataclass
class _Throw:
    about: str | None = None
    who: str | None = None
    words: list[str] = field(default_factory=list)


def read_dice(marks: Sequence[Mark], said: DiceWords, question: Dice | None = None) -> list[Volunteered] | None:
    """The rolls that some words give, or None unless every word is part of one."""
    if len(marks) > _LONGEST:
        return None
    throws = [_Throw()]
    for index, mark in enumerate(marks):
        if mark.has("roll") or (len(mark.named) == 1 and mark.names("player", "foe")):
            if throws[-1].words:
                throws.append(_Throw())
            throws[-1].about = mark.senses.get("roll", throws[-1].about)
            throws[-1].who = mark.named[0].name if mark.named else throws[-1].who
            continue
        labelling = any(each.any("roll", "name", "article") for each in marks[index + 1 : index + 2])
        for token in mark.tokens:
            idle = mark.has("filler") and (token.text not in _REST or len(mark.tokens) > 1) and token.text != "oh"
            if not (idle or mark.has("break") or token.text in _IDLE or (token.text == "for" and labelling)):
                throws[-1].words.append(token.text)
    if len(throws) > 1 and not throws[-1].words and throws[-1].about and said.told_apart_by == "about":
        # As in "and a 2 on the second die", where the label comes last.
        throws[-1].words.append(throws[-2].words.pop())
    elif len(throws) == 2 and not throws[-1].words:
        throws[-1].words, throws[0].words = throws[0].words, []
    given = []
    for throw in (each for each in throws if each.words):
        asked = question if question and Volunteered(Roll(), throw.about, throw.who).answers(question) else None
        read = _loose_faces if asked and asked.about in LOOSE_DICE else said.read
        if (roll := read(throw.words, asked)) is None:
            return None
        given.append(Volunteered(roll, throw.about, throw.who))
    return given or None


def _with_rollers_named(marks: Sequence[Mark], state: WorldState) -> list[Mark]:
    """The "she" of "she rolled" is whoever it was last said of."""
    named = list(marks)
    for at, (mark, verb) in enumerate(pairwise(marks)):
        if mark.text in ("he", "she", "they") and verb.text in _ROLLED:
            people = (each for each in reversed(marks[:at]) if len(each.named) == 1 and each.names("player", "foe"))
            found = ((each, state.world.entities.get(each.named[0].id)) for each in people)
            named[at] = next((each for each, entity in found if entity and entity.pronouns == mark.text), mark)
    return named


def split_off_dice(
    marks: Sequence[Mark], said: DiceWords, state: WorldState | None = None
) -> tuple[list[Mark], list[Volunteered]]:
    """A command, and the dice that were given in the same breath. What adds dice may be said after them, or among."""
    for at in (at for at, mark in enumerate(marks) if at > 1 and mark.has("effort", *_ADDING)):
        start = at - (marks[at - 1].has("number") and marks[at - 2].any("link", "break", "joint"))
        while start and marks[start - 1].any("link", "article", "break", "joint", "whose"):
            start -= 1
        end = at + 1 if read_dice(marks[at + 1 :], said) and not marks[at].has("effort", "spend") else len(marks)
        command, dice = _before_dice([*marks[:start], *marks[end:]], said, state)
        if dice and dice[0].roll.faces[1:] and len(command) < start:
            return [*command, *marks[start:end]], dice
    return _before_dice(marks, said, state)


def _before_dice(
    marks: Sequence[Mark], said: DiceWords, state: WorldState | None
) -> tuple[list[Mark], list[Volunteered]]:
    named = _with_rollers_named(marks, state) if state and said.told_apart_by == "who" else marks
    for cut in range(max(1, len(marks) - _LONGEST), len(marks)):
        mark, tail = marks[cut], marks[cut:]
        announced = mark.tokens[0].text in _ROLLED or mark.has("roll") if mark else False
        paid = marks[cut - 1].has("effort", "burst", "agony") and len(tail) > 1
        if not (announced or marks[cut - 1].any("break", "skill") or paid or mark.text in ("i", "and")):
            continue
        faces = [
            token.text
            for each in tail
            for token in each.tokens
            if token.text in (*NUMBER_WORDS, *_FUDGE) or token.text.isdigit()
        ]
        if (
            mark.has("be")
            or not faces
            or (len(faces) == 1 and mark.has("number") and any(each.has("roll") for each in tail[1:2]))
            or (marks[cut - 1].has("skill") and len(tail) == 1 + (mark.text == "to" and faces[0].isdigit()))
            or (mark.named and said.told_apart_by != "who")
        ):
            continue
        if dice := read_dice(named[cut:], said):
            if announced or len(faces) > 1 or len(faces[0]) > 1 or len(tail) > 1 + tail[-1].has("break"):
                return list(marks[:cut]), dice
    return list(marks), []


def number_in(word: str) -> int | None:
    return int(word[:9]) if word.isdecimal() else NUMBER_WORDS.get(word, SOUNDALIKES.get(word))


def _loose_faces(words: list[str], question: Dice | None) -> Roll | None:
    """Dice of any kind, whichever game is being played. On a die of ten sides or more, `12` is one face."""
    if question is None or question.fudge or question.sides < 10:
        return (fudge_faces if question and question.fudge else numbered_faces)(words, question)
    words = ["0" if word in ("oh", "o", "nought") else word for word in words]
    faces, at = [], 0
    while at < len(words):
        if words[at] == "double" and (twice := number_at(words, at + 1)):
            faces += [0] if question.sides == 100 and not twice[0] else [twice[0]] * 2
            at = twice[1]
        elif number := number_at(words, at) or (words[at] in SOUNDALIKES and (SOUNDALIKES[words[at]], at + 1)):
            faces.append(number[0])
            at = number[1]
        else:
            return None
    return Roll(tuple(faces))


def numbered_faces(words: list[str], question: Dice | None) -> Roll | None:
    words = [word for at, word in enumerate(words) if word != "oh" and (word != "-" or not at)]
    if words in (["snake", "eyes"], ["boxcars"]):
        return Roll((1, 1) if len(words) == 2 else (6, 6))
    faces: list[int] = []
    times = 1
    for index, word in enumerate(words):
        number, later = number_in(word), words[index + 1] if index + 1 < len(words) else ""
        if word in _TIMES or word in _REST:
            times = _TIMES.get(word) or (question.count - len(faces) if question else 1)
        elif number is not None and later in _PLURALS:
            times = min(number, _LONGEST)
        elif number is None and word not in _PLURALS:
            return None
        else:
            face = _PLURALS[word] if number is None else number
            # "46" and "forty six" are how a recogniser may write two dice.
            digits = str(face).rstrip("0") if later and not word.isdigit() else str(face)
            apart = face > 9 and "0" not in digits and (not question or question.count > 1)
            faces += list(map(int, digits)) if apart else [face] * times
            times = 1
    return Roll(tuple(faces)) if faces else None


def fudge_faces(words: list[str], question: Dice | None) -> Roll | None:
    words = [part for word in words for part in (word if set(word) <= set("0o") else ["0" if word == "oh" else word])]
    if not any(word in _FUDGE for word in words):
        return numbered_faces(words, question)
    faces: list[int] = []
    times = 1
    for index, word in enumerate(words):
        earlier, later = words[index - 1] if index else "", words[index + 1] if index + 1 < len(words) else ""
        if word in _FUDGE:
            faces += [_FUDGE[word]] * times
            times = 1
        elif word in _TIMES or word in _REST:
            times = _TIMES.get(word) or (question.count if question else 3) - len(faces)
        elif word == "1" and not later.isalpha():  # as in `+1 0 -1`
            faces += [] if earlier in ("+", "-") else [1]
        elif (number := number_in(word)) is not None and later in _FUDGE:
            times = min(number, _LONGEST)
        else:
            return None
    return Roll(tuple(faces), fudge=True)
