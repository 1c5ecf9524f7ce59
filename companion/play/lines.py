"""What is done with a line: who may say it, and which part of the game it goes to."""

from dataclasses import replace

from companion.engine.display import Line
from companion.engine.errors import CompanionError, Refusal
from companion.engine.limits import LINE_CHARACTERS
from companion.engine.requests import Request
from companion.engine.text import one_line
from companion.language.readings import Doubt, Order, Response, Unclear
from companion.play import replies
from companion.play.proceedings import Step
from companion.play.sitting import Said, Sitting
from companion.play.turn import Turn


def take(sitting: Sitting, said: Said, order: Order | None = None) -> Turn:
    """The turn for a line, with its secrets still in it. A refused line changes nothing."""
    understood = None
    try:
        _check(sitting, said)
        said = replace(said, line=one_line(said.line))
        match reading := order or sitting.read(said):
            case Unclear(reason, chatter):
                return sitting.turn([Line(reason, tone="bad")], ok=False, chatter=chatter)
            case Doubt():
                return _doubt(sitting, said, reading)
            case Response():
                return _answer(sitting, said, reading)
            case Order():
                understood = sitting.wording(reading.command)
                return _order(sitting, said, reading, understood)
            case Request():
                understood = sitting.wording(reading)
                return replies.reply(sitting, said, reading, understood)
    except CompanionError as error:
        return sitting.turn([Line(str(error), tone="bad")], understood, ok=False)


def _check(sitting: Sitting, said: Said) -> None:
    if len(said.line) > LINE_CHARACTERS:
        raise Refusal(f"That is longer than the limit of {LINE_CHARACTERS:,} characters for a line.")
    if said.question_id and said.question_id != sitting.question_id:
        raise Refusal("That question is no longer open: the game has moved on.")


def _doubt(sitting: Sitting, said: Said, doubt: Doubt) -> Turn:
    if sitting.proceedings.question and sitting.proceedings.question.otherwise is None:
        raise Refusal(_waiting(sitting, said))
    secret = said.role == "gm" and sitting.audience == "gm"
    bookmark = replace(sitting.log.bookmark, doubt=doubt, doubter=said.speaker)
    sitting.log.mark(replace(bookmark, doubt_audience="gm" if secret else "table"))
    sitting.last_asked = doubt.topic or sitting.last_asked
    return sitting.turn()


def _answer(sitting: Sitting, said: Said, response: Response) -> Turn:
    question = sitting.proceedings.question
    if question and said.role == "player":
        if question.side != "players":
            raise Refusal("That is for the GM to answer.")
        if said.speaker and question.who not in (None, said.speaker):
            raise Refusal(f"That question is for {question.who}.")
    turn = sitting.advance(sitting.proceedings.answered(response.answer, response.dice))
    sitting.last_asked = question.about if question else None
    return turn


def _order(sitting: Sitting, said: Said, order: Order, understood: str) -> Turn:
    proceedings, before = sitting.proceedings, sitting.log.state
    if said.role == "player" and order.command.gm_only:
        raise Refusal("That is for the GM to say.")
    if said.role == "player" and order.dice and sitting.preferences.dice == "auto":
        raise Refusal("The companion rolls the dice in this campaign. Say it without them.")
    steps: list[Step] = []
    shown = proceedings.open.lines if proceedings.open else ()
    if proceedings.open:
        passed = proceedings.passed_over()
        if passed is None:
            raise Refusal(_waiting(sitting, said))
        after = proceedings.outcome_of(passed).state
        if objection := proceedings.objection(after, order.command, sitting.preferences.gm, order.dice):
            raise Refusal(objection)
        steps.append(proceedings.advance(passed))
    attempt = proceedings.attempt(order.command, sitting.preferences, order.dice)
    steps.append(proceedings.advance(replace(attempt, understood=understood, line=said.line, flavour=order.flavour)))
    return sitting.turn_of(steps, before, shown)


def _waiting(sitting: Sitting, said: Said) -> str:
    question = sitting.proceedings.question
    if said.role == "player" and question and question.audience == "gm":
        return "The GM is choosing. Try again in a moment."
    return "A question is open. Answer it first, or say `cancel` to drop the command that asked it."
