"""What somebody may say as things stand: commands, requests, and answers to the open question."""

from dataclasses import replace

from companion.engine import requests as r
from companion.engine.command import Command
from companion.engine.questions import Dice
from companion.language.readings import Order
from companion.play import roles
from companion.play.campaign import OpenCampaign, Said
from companion.play.recorder import Step

BROWSER = "browser"
"""The source of a line from a page."""


def objection(campaign: OpenCampaign, said: Said, what: Command | r.Request) -> str | None:
    if what == r.Simple("quit") and said.source == BROWSER:
        return "Every turn is saved, so this page can just be closed. The front door has a button that stops the game."
    if said.role != "player":
        return None
    if isinstance(what, Command):
        own = said.speaker if said.bound else None
        return roles.objection(campaign.log.state, campaign.recorder.rules(), what, own)
    if isinstance(what, r.Correction) or what == r.Simple("cancel"):
        return _objection_to_taking_back(campaign, said, what)
    asks = isinstance(what, r.Status | r.Odds | r.RuleQuestion) or (isinstance(what, r.Query) and not what.gm_only)
    reads = isinstance(what, r.Simple) and what.word in ("why", "help", "hint", "recap", "repeat")
    return None if asks or reads else roles.FOR_THE_GM


def objection_to_answer(campaign: OpenCampaign, said: Said) -> str | None:
    """A question for nobody in particular is for whoever gave its command, unless anyone could pass over it."""
    step, question = campaign.recorder.open, campaign.recorder.question
    if not (step and question and said.role == "player"):
        return None
    if question.side != "players" or question.audience == "gm":
        return "That is for the GM to answer."
    if said.seat and campaign.log.bookmark.opener == said.seat:
        if campaign.recorder.command_of(step.submission.command).personal:
            return None
    if question.who:
        return f"That question is for {question.who}." if said.speaker not in (None, question.who) else None
    return None if question.otherwise is not None or _is_theirs(campaign, said, step) else "That question is not yours."


def may_say(campaign: OpenCampaign, said: Said, line: str) -> bool:
    reading = campaign.read(replace(said, line=line))
    what = reading.command if isinstance(reading, Order) else reading
    return not (isinstance(what, Command | r.Request) and objection(campaign, said, what))


def _objection_to_taking_back(campaign: OpenCampaign, said: Said, request: r.Request) -> str | None:
    """A player may drop or correct their own open command, until the other side has answered it."""
    bookmark, step, cancels = campaign.log.bookmark, campaign.recorder.open, isinstance(request, r.Simple)
    if cancels and bookmark.doubt:
        return None if bookmark.doubter == said.speaker and bookmark.doubt_audience == "table" else roles.FOR_THE_GM
    if not step:
        return "You have nothing open. To take back what has been played, ask the GM to `undo` it."
    if objection_to_answer(campaign, said) or not (cancels or campaign.preferences.dice != "auto"):
        return roles.FOR_THE_GM
    asked, waits_for_dice = step.decision.answered, isinstance(campaign.recorder.question, Dice)
    theirs = [each.question for each in asked if each.question.side == "opposition"]
    if any(not (waits_for_dice and isinstance(each, Dice)) for each in theirs):
        return "That roll has been answered, and stands. Only the GM can take it back."
    return None if not cancels or _is_theirs(campaign, said, step) else "That is not your command to cancel."


def _is_theirs(campaign: OpenCampaign, said: Said, step: Step) -> bool:
    command, opener = campaign.recorder.command_of(step.submission.command), campaign.log.bookmark.opener
    if objection(campaign, said, command):
        return False
    names = [campaign.log.state.name(who) for who in command.doers()]
    return said.speaker in names or said.seat in ("", opener)
