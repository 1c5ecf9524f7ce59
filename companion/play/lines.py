"""What is done with a line: who may say it, and which part of the game it goes to."""

from dataclasses import replace

from companion.engine.display import Line
from companion.engine.errors import CompanionError, Refusal
from companion.engine.limits import LINE_CHARACTERS
from companion.engine.requests import Request
from companion.engine.text import one_line
from companion.language.readings import Doubt, Order, Response, Unclear
from companion.play import replies
from companion.play.campaign import OpenCampaign, Said
from companion.play.recorder import Step
from companion.play.turn import Turn
from companion.world.oracles import OracleAnswered


def take(campaign: OpenCampaign, said: Said, order: Order | None = None) -> Turn:
    """The turn for a line, with its secrets still in it. A refused line changes nothing."""
    understood = None
    try:
        _check(campaign, said)
        said = replace(said, line=one_line(said.line))
        match reading := order or campaign.read(said):
            case Unclear(reason, chatter):
                return campaign.turn([Line(reason, tone="bad")], ok=False, chatter=chatter)
            case Doubt():
                return _doubt(campaign, said, reading)
            case Response():
                return _answer(campaign, said, reading)
            case Order():
                understood = campaign.wording(reading.command)
                return _order(campaign, said, reading, understood)
            case Request():
                understood = campaign.wording(reading)
                return replies.reply(campaign, said, reading, understood)
    except CompanionError as error:
        return campaign.turn([Line(str(error), tone="bad")], understood, ok=False)


def _check(campaign: OpenCampaign, said: Said) -> None:
    if len(said.line) > LINE_CHARACTERS:
        raise Refusal(f"That is longer than the limit of {LINE_CHARACTERS:,} characters for a line.")
    if said.question_id and said.question_id != campaign.question_id:
        raise Refusal("That question is no longer open: the game has moved on.")


def _doubt(campaign: OpenCampaign, said: Said, doubt: Doubt) -> Turn:
    if campaign.recorder.question and campaign.recorder.question.otherwise is None:
        raise Refusal(_waiting(campaign, said))
    secret = said.role == "gm" and campaign.audience == "gm"
    campaign.recorder.note(doubt=doubt, doubter=said.speaker, doubt_audience="gm" if secret else "table")
    campaign.last_asked = doubt.topic or campaign.last_asked
    return campaign.turn()


def _answer(campaign: OpenCampaign, said: Said, response: Response) -> Turn:
    question = campaign.recorder.question
    if question and said.role == "player":
        if question.side != "players":
            raise Refusal("That is for the GM to answer.")
        if said.speaker and question.who not in (None, said.speaker):
            raise Refusal(f"That question is for {question.who}.")
    turn = campaign.advance(campaign.recorder.answered(response.answer, response.dice))
    campaign.last_asked = question.about if question else None
    return turn


def _order(campaign: OpenCampaign, said: Said, order: Order, understood: str) -> Turn:
    recorder, before = campaign.recorder, campaign.log.state
    if said.role == "player" and order.command.gm_only:
        raise Refusal("That is for the GM to say.")
    if said.role == "player" and order.dice and campaign.preferences.dice == "auto":
        raise Refusal("The companion rolls the dice in this campaign. Say it without them.")
    private = campaign.is_private(said)
    if order.command.enquiry and (idle := recorder.idle(recorder.submission(order, campaign.preferences, private))):
        if not any(isinstance(event, OracleAnswered) for event in idle.decision.events):
            return campaign.turn_aside(idle, understood)
    steps: list[Step] = []
    shown = recorder.open.lines if recorder.open else ()
    if recorder.open:
        passed = recorder.passed_over()
        if passed is None:
            raise Refusal(_waiting(campaign, said))
        after = recorder.outcome_of(passed).state
        if objection := recorder.objection(after, order.command, campaign.preferences.gm, order.dice, private):
            raise Refusal(objection)
        steps.append(recorder.advance(passed))
    submission = recorder.submission(order, campaign.preferences, private)
    steps.append(recorder.advance(replace(submission, understood=understood, line=said.line)))
    return campaign.turn_of(steps, before, shown)


def _waiting(campaign: OpenCampaign, said: Said) -> str:
    question = campaign.recorder.question
    if said.role == "player" and question and question.audience == "gm":
        return "The GM is choosing. Try again in a moment."
    return "A question is open. Answer it first, or say `cancel` to drop the command that asked it."
