"""A line as the answer to a choice."""

from collections.abc import Sequence

from companion.engine.questions import Choice, Pick
from companion.language.clause import Clause
from companion.language.marks import Mark
from companion.language.names import PASSABLE
from companion.language.numbers import SOUNDALIKES
from companion.language.sounds import likeness
from companion.language.tokens import stem_of, words_of

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")


def gist(marks: Sequence[Mark]) -> list[Mark]:
    """What is left without fillers and grammar. A lone "okay" is still an answer."""
    idle = ("break", "article", "link", "be", "pronoun", "owner", "choosing")
    kept = [mark for mark in marks if mark.any("name", "option") or not mark.any(*idle)]
    return [mark for mark in kept if not mark.has("filler") or mark.has("option")] or kept


def yes_or_no(marks: Sequence[Mark]) -> str | None:
    answers = {mark.senses.get("answer") for mark in gist(marks) if mark.has("answer") or not mark.has("filler")}
    return answers.pop() if len(answers) == 1 else None


def exactly(line: str, options: Sequence[str]) -> str | None:
    said = words_of(line)
    return next((each for each in options if each.casefold() == line.casefold()), None) or next(
        (each for each in options if said and words_of(each) == said), None
    )


def option_meant(clause: Clause, marks: Sequence[Mark], options: Sequence[str]) -> str | None:
    """By a word for it, some of its words, its place in the list, or something that sounds like it."""
    if marks and "yes" in options and marks[0].has("answer", "yes") and marks[-1].has("number") and len(marks) < 4:
        return "yes"  # with the die that it calls for, and not the second option
    marks = gist(marks)
    if len(marks) > 1:
        marks = [mark for mark in marks if not mark.has("answer", "yes")] or marks
    if not marks or len(marks) > 12:
        return None
    for kind in ("option", "skill", "kind", "pool", "answer"):
        values = {mark.senses.get(kind) for mark in marks}
        if len(values) == 1 and (value := values.pop()) in options:
            return str(value)
    if len(marks) == 1 and (named := [each.name for each in marks[0].named if each.name in options]):
        return named[0] if len(named) == 1 else None
    number = marks[0].senses.get("number", SOUNDALIKES.get(marks[0].text)) if len(marks) == 1 else None
    if any(option.isdigit() for option in options):
        number = 0 if marks[0].has("option", "none") else number
        return str(number) if str(number) in options else None
    if marks[0].text in _ORDINALS and len(marks) <= 2:
        number = _ORDINALS.index(marks[0].text) + 1
    if marks[0].text == "last" and len(marks) <= 2:
        number = len(options)
    if number is not None:
        return options[number - 1] if 1 <= number <= len(options) else None
    stems = {token.stem for mark in marks for token in mark.tokens}
    if fitting := [each for each in options if stems <= set(map(stem_of, words_of(each)))]:
        return fitting[0] if len(fitting) == 1 else None
    said = "".join(token.text for mark in marks for token in mark.tokens)
    idle = clause.vocabulary.lexicon.common
    scores = sorted(
        (
            max(
                likeness(said, "".join(words))
                for words in (words_of(each), [word for word in words_of(each) if word not in idle])
            ),
            each,
        )
        for each in options
        if words_of(each)
    )
    least = PASSABLE + 0.15
    if scores and len(said) > 3 and scores[-1][0] >= least and (len(scores) < 2 or scores[-2][0] < scores[-1][0] - 0.1):
        return scores[-1][1]
    return None


def pick_for(clause: Clause, choice: Choice) -> Pick | None:
    """None unless every word is accounted for."""
    marks, options = clause.said, [option.name for option in choice.options]
    if gist(marks) and all(mark.has("deferring") for mark in gist(marks)):
        return Pick("")
    aimed = [mark for mark in marks if any(each.name in choice.targets for each in mark.named)]
    option = option_meant(clause, marks, options)
    if option and all(mark.text in " ".join(words_of(option)) or not mark.sure for mark in aimed):
        return Pick(option)
    if yes_or_no(marks) == "yes" and "no" not in options and choice.side == "players":
        return Pick(choice.default)
    if len(aimed) > 1 or (
        aimed and any(mark.has("verb") for mark in marks[marks.index(aimed[0]) :]) and not choice.unit
    ):
        return None
    target = next(each.name for each in aimed[0].named if each.name in choice.targets) if aimed else None
    rest = [mark for mark in marks if mark not in aimed and not any(each.name == choice.who for each in mark.named)]
    if choice.unit and (amount := _amount(rest, choice.unit)) is not None:
        return Pick(choice.unit, target, amount)
    if aimed and clause.after(aimed[0]).has("verb"):
        return None  # "Mara attacks" is the next action, said too soon
    option = option_meant(clause, rest, options) if gist(rest) else choice.default if target else None
    return Pick(option, target) if option else None


def plain_pick(clause: Clause, choice: Choice) -> Pick | None:
    """As `pick_for`, where other words have a meaning of their own: a number counts only by itself."""
    pick = pick_for(clause, choice)
    numbered = any(mark.has("number") or mark.text in SOUNDALIKES for mark in gist(clause.said))
    if pick and numbered and pick.amount is None and len(gist(clause.said)) > 1 + bool(pick.target):
        return None
    if pick and not choice.unit and clause.first("pool"):
        return None
    return None if any(mark.has("pronoun", "we") for mark in clause.said[1:]) else pick


def _amount(marks: Sequence[Mark], unit: str) -> int | None:
    if not any(mark.text == unit for mark in marks):
        return None
    numbers = [int(mark.senses["number"]) for mark in marks if mark.has("number")]
    numbers = numbers or [SOUNDALIKES[mark.text] for mark in marks if mark.text in SOUNDALIKES][:1]
    others = [mark for mark in gist(marks) if mark.text != unit and not mark.any("number", "unit")]
    spare = [
        mark
        for mark in others
        if mark.tokens[0].stem not in ("tak", "deal", "giv", "mark", "do", "get") and mark.text not in SOUNDALIKES
    ]
    return numbers[0] if len(numbers) == 1 and not spare else None
