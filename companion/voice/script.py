"""What is said aloud about a turn. The whole table hears it, whoever the screen is for."""

import re
from collections.abc import Iterable

from companion.engine.display import Board, Line
from companion.engine.questions import Choice, Dice, Option, Question
from companion.engine.text import capitalised, listed
from companion.play.orders import STILL_ASKING
from companion.play.turn import Turn
from companion.voice import wake
from companion.voice.pronouncing import face

ON_SCREEN = "That is on the GM's screen."
NOT_A_CHOICE = "That is not one of the choices. To hear them, say: read the options."
NOTHING_MORE = "There is nothing more to read out."
AGAIN, CARRYING_ON, RIGHT = "The dice again, please?", "Carrying on.", "Right."
FIRST = "This comes first, unless you say cancel."
_FOLLOWS_ON = re.compile(
    r"^(?:Then|But|And|So|Yet|Still|Even so|Instead|Meanwhile|(?:After|At) that|In return|This|That|These)\b"
    r"|\b(?:too|as well|instead|in return|in turn|the same)[.!]?$"
)
_PRONOUN = re.compile(r"\b(?:he|she|it|they|him|her|them|his|its|their)\b", re.IGNORECASE)
_EXAMPLE_DICE = re.compile(r"(?:: give (?:it|them)|,) as in `[-+\d ]+`")
_ODDS = re.compile(r" \([^()]*%\)")
_AT_A_TIME = 3


def ruling(turn: Turn, begins: bool = False) -> list[str]:
    """The new lines and then the question. A turn that `begins` a roll first says what the roll is for."""
    public = turn.for_audience("table")
    lines = public.lines[public.told if turn.ok else 0 :]
    said = _spoken(lines)
    if not turn.ok and _gives_away(said, turn.question):
        return [NOT_A_CHOICE]
    if not turn.ok:  # an example of dice would be taken for the ones that were heard
        said = [FIRST if each == STILL_ASKING else _EXAMPLE_DICE.sub("", each) for each in said]
    heard = [line for line in lines if line.spoken != ""]
    rolling = bool(heard[0].dice) if heard else isinstance(public.question, Dice)
    named = public.understood if begins and turn.ok and rolling else None
    if turn.question and not turn.signal:
        asked = question(turn.question)
        said = [each for each in said if each not in asked]
        if named and not heard and turn.question.who and named.startswith(turn.question.who):
            asked = _after(named, asked, turn.question.who)
        said.append(asked)
    said = [f"{capitalised(_without_the_foe(named, public.board))}.", *said] if named else said
    withheld = turn.secret or any(line.audience == "gm" for line in turn.lines[turn.told :])
    return said or [ON_SCREEN] * (withheld and not public.beats)


def question(asked: Question) -> str:
    """Even the wording of a question for the GM may name what the table is not to know."""
    return asked.spoken or (_ODDS.sub("", asked.text) if asked.audience == "table" else f"GM, {asked.about}?")


def offered(asked: Question | None) -> tuple[str, ...]:
    """The options that a question's spoken form names, in its order."""
    if not (isinstance(asked, Choice) and asked.spoken):
        return ()
    return tuple(word for word in wake.words(asked.spoken) if any(word == each.name for each in asked.options))


def _after(action: str, asked: str, who: str) -> str:
    """A request for dice, without what the action has just said."""
    skill = re.search(r" for ([^,.]+)", asked)
    if skill and skill[1].casefold() in action.casefold():
        asked = asked.replace(skill[0], "")
    return capitalised(asked.removeprefix(f"{who}, "))


def _without_the_foe(action: str, board: Board) -> str:
    """An attack need not say on whom, when there is only one."""
    foes = [sheet.name for sheet in board.sheets if sheet.side == "opposition"]
    return action.replace(f" attacks {foes[0]} with ", " attacks with ") if len(foes) == 1 else action


def next_step(turn: Turn) -> str:
    """Whose turn it is, or else the hint without its examples, which are for the eye."""
    board, hint = turn.board, turn.next_step
    if board.waiting and listed(board.waiting) in hint:
        if board.declaring:
            return f"{listed(board.waiting)} to declare."
        afresh = len(board.waiting) > 2 and turn.before is not None and turn.before.round not in (None, 0, board.round)
        return "Anyone's turn." if afresh else f"{listed(board.waiting, 'or')}, your turn."
    if board.round:
        return re.sub(r", as in `[^`]*`", "", hint).replace("`", "")
    return " ".join(sentence for sentence in re.split(r"(?<=[.?!]) ", hint) if "`" not in sentence)


def highlight(prose: list[str], names: Iterable[str]) -> list[str]:
    """The longest sentence that stands alone, which is seldom a stock one. Prose with speech in it is kept whole."""
    if re.search('[“"]', "".join(prose)):
        return prose
    parts = {word for name in names for word in wake.words(name)} - {"the", "a", "of"}
    return sorted([*prose[:1], *(each for each in prose[1:] if _stands_alone(each, parts))], key=len)[-1:]


def _stands_alone(sentence: str, names: set[str]) -> bool:
    """It does not carry on from another, and it names somebody before any pronoun."""
    opening = _PRONOUN.split(sentence)[0]
    named = names.intersection(wake.words(re.sub("['’]s\\b", "", opening)))
    return bool(named) and not _FOLLOWS_ON.search(sentence)


def has_secrets(turn: Turn) -> bool:
    return turn.secret or any(line.audience == "gm" and line.text for line in turn.lines)


def unspoken(turn: Turn, page: int = 0) -> tuple[tuple[str, ...], list[str]]:
    """What is read out only on request: a few options, with their names, or else what was for the GM alone."""
    if isinstance(asked := turn.question, Choice):
        options = _varied(asked.options)[page * _AT_A_TIME :]
        few = options[:_AT_A_TIME]
        said = [f"{capitalised(each.name)}: {_brief(each.effect)}" if each.effect else each.name for each in few]
        return tuple(each.name for each in few), [*said, *["Or: more options."] * (few != options)] or [NOTHING_MORE]
    secrets = [line.text for line in turn.lines if line.audience == "gm" and line.text]
    return (), [*secrets, *([turn.narration] if turn.secret else [])] or [NOTHING_MORE]


def _varied(options: tuple[Option, ...]) -> list[Option]:
    """One of each kind before a second of any, and those of no kind last."""
    places = [(not each.kind, sum(it.kind == each.kind for it in options[:at])) for at, each in enumerate(options)]
    return [options[at] for at in sorted(range(len(options)), key=places.__getitem__)]


def _brief(effect: str) -> str:
    """What it does, without the size of it that comes before a colon."""
    return effect.rpartition(": ")[2]


def _spoken(lines: Iterable[Line]) -> list[str]:
    return [said for line in lines if (said := _whole(line) if line.spoken is None else line.spoken)]


def _whole(line: Line) -> str:
    if not line.dice:
        return line.text
    faces = ", ".join(face(die.face) for die in line.dice)
    return f"{f'{line.label}: ' if line.label else ''}{faces}. {capitalised(line.text)}"


def _gives_away(said: list[str], asked: Question | None) -> bool:
    """A refusal may list what could have been said."""
    if not isinstance(asked, Choice) or asked.audience == "table":
        return False
    text = f" {' '.join(wake.words(' '.join(said)))} "
    return any(f" {' '.join(wake.words(option.name))} " in text for option in asked.options)
