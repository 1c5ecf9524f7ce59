"""A ruling that cannot apply is refused before any question is asked."""

from dataclasses import replace

from companion.engine.command import Command
from companion.engine.errors import Refusal
from companion.engine.questions import Answer, Choice, Pick
from companion.engine.referee import Answers, Asked, Referee
from companion.systems.solar.mechanics.base import SolarCommand
from companion.systems.solar.mechanics.creation import Create
from companion.systems.solar.mechanics.rounds import RollRound
from companion.systems.solar.mechanics.state import Guide

_DETAILS = (
    *("pool", "target", "intention"),
    *("secret text", "secret cost", "secret effect", "key text", "key pays", "key buyoff"),
)
"""Questions that fill in a command. Where the answer is free text, any is as good as another."""
_MOST_QUESTIONS = 4


def refuse_before_asking(guide: Guide, command: Command) -> None:
    """Try the command with every answer to its first questions. If it is refused with all, they are not asked."""
    if not isinstance(command, SolarCommand) or isinstance(command, Create | RollRound):
        return
    answers = Answers(dice="ask", gm=guide.gm, private=guide.private, words=guide.words)
    try:
        asked = _first_question(guide, command, answers)
    except Refusal:
        return  # there is no question in the way of that refusal
    if refusal := _refusal_of_all(guide, command, answers, asked):
        raise refusal


def _first_question(guide: Guide, command: Command, answers: Answers) -> Asked | None:
    trial: Guide = Referee(guide.state, guide.rules, answers)
    return trial.decide(command.decide).waiting


def _refusal_of_all(guide: Guide, command: Command, answers: Answers, asked: Asked | None) -> Refusal | None:
    if asked is None or asked.question.about not in _DETAILS or len(answers.given) >= _MOST_QUESTIONS:
        return None
    question, refusals = asked.question, []
    replies: list[Answer] = [Pick(each.name) for each in question.options] if isinstance(question, Choice) else [""]
    for reply in replies:
        further = replace(answers, given={**answers.given, asked.key: reply})
        try:
            refusal = _refusal_of_all(guide, command, further, _first_question(guide, command, further))
        except Refusal as outright:
            refusal = outright
        if refusal is None:
            return None
        refusals.append(refusal)
    return refusals[0]
