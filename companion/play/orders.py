"""Carrying out a command."""

from dataclasses import fields, replace

from companion.engine.command import Command
from companion.engine.errors import Refusal
from companion.language.readings import Order
from companion.play import permissions, prompting, queue
from companion.play.campaign import LastLine, OpenCampaign, Said
from companion.play.recorder import Step
from companion.play.turn import Turn
from companion.world.fiction import Narrate
from companion.world.oracles import AskOracle, OracleAnswered
from companion.world.talking import Ask, with_a_lead_in

STILL_ASKING = "A question is open. Answer it first, or say `cancel` to drop the command that asked it."
_MOST_IN_FOCUS = 4


def carry_out(campaign: OpenCampaign, said: Said, order: Order, understood: str) -> Turn:
    if objection := permissions.objection(campaign, said, order.command):
        raise Refusal(objection)
    if isinstance(order.command, AskOracle) and said.role == "gm" and campaign.is_private(said):
        order = replace(order, command=replace(order.command, secret=True))
    if said.role == "player" and order.dice and campaign.preferences.dice == "auto":
        raise Refusal("The companion rolls the dice in this campaign. Say it without them.")
    last = LastLine(said.line, said.speaker, campaign.log.bookmark.head, order.guessed, order.command)
    turn = _enquiry(campaign, said, order, understood)
    if not turn and queue.must_wait(campaign, said):
        return queue.add(campaign, said, order, understood)
    turn = turn or _act(campaign, said, order, understood)
    if order.hazy and isinstance(ask := order.command, Ask) and not campaign.is_private(said):
        turn = replace(turn, beats=with_a_lead_in(campaign.log.state, ask, turn.beats))
    turn = prompting.filled_in(campaign, said, order.command, turn)
    if (order.flavour or order.guessed or isinstance(order.command, Narrate)) and not order.command.enquiry:
        remarks = () if hasattr(order.command, "key") else campaign.log.state.remarks_on(said.line)
        turn = replace(turn, lines=(*turn.lines, *remarks))
    if order.lesson:
        campaign.recorder.learn(said.line, order.lesson)
    campaign.last_line = last
    campaign.focus = tuple(dict.fromkeys((*_spoken_of(campaign, order.command), *campaign.focus)))[:_MOST_IN_FOCUS]
    return turn


def waiting(campaign: OpenCampaign, said: Said) -> str:
    question = campaign.recorder.question
    if said.role == "player" and question and question.audience == "gm":
        return "The GM is choosing. Try again in a moment."
    return STILL_ASKING


def _enquiry(campaign: OpenCampaign, said: Said, order: Order, understood: str) -> Turn | None:
    """The oracle's answer must stay true, so it is never given without being logged."""
    recorder = campaign.recorder
    step = order.command.enquiry and recorder.idle(
        recorder.submission(order, campaign.preferences, campaign.is_private(said))
    )
    if not step or any(isinstance(event, OracleAnswered) for event in step.decision.events):
        return None
    if step.decision.state is not step.before and queue.must_wait(campaign, said):
        return None  # what it teaches must reach the log
    if order.said or (order.guessed and campaign.log.bookmark.doubt):
        recorder.note(doubt=None)
    return campaign.turn_aside(step, understood)


def _act(campaign: OpenCampaign, said: Said, order: Order, understood: str) -> Turn:
    recorder, before, private = campaign.recorder, campaign.log.state, campaign.is_private(said)
    steps: list[Step] = []
    shown = recorder.open.lines if recorder.open else ()
    if recorder.open:
        passed = recorder.passed_over(order.command)
        if passed is None:
            raise Refusal(waiting(campaign, said))
        after = recorder.outcome_of(passed).state
        if objection := recorder.objection(after, order.command, campaign.preferences.gm, order.dice, private):
            raise Refusal(objection)
        steps.append(recorder.advance(passed))
    submission = recorder.submission(order, campaign.preferences, private)
    submission = replace(submission, understood=understood, line=said.line, follows=said.follows)
    steps.append(recorder.advance(submission, replace(campaign.log.bookmark, opener=said.seat)))
    return campaign.turn_of(steps, before, shown)


def _spoken_of(campaign: OpenCampaign, command: Command) -> list[str]:
    """What a pronoun in the next line could mean."""
    world = campaign.log.state.world
    values = (getattr(command, each.name) for each in fields(command) if each.name != "who")
    found = (world.entities.get(each) for each in values if isinstance(each, str))
    noted = world.called(name) if isinstance(name := getattr(command, "name", None), str) else None
    return [each.id for each in (noted, *found) if each and each.kind != "character"]
