"""Players' actions that came during somebody else's roll. They are saved, and played in the order that they came."""

from collections.abc import Iterable
from dataclasses import replace
from uuid import uuid4

from companion.campaign.records import Waiting
from companion.engine import codec
from companion.engine.errors import Refusal
from companion.language.readings import Order
from companion.play import permissions
from companion.play.campaign import OpenCampaign, Said
from companion.play.turn import Turn

MOST_WAITING = 40


def must_wait(campaign: OpenCampaign, said: Said) -> bool:
    """A player who has named no character may read out anybody's dice, but that does not make the roll theirs."""
    question, opener = campaign.recorder.question, campaign.log.bookmark.opener
    anothers = question and question.who and not said.speaker and opener != said.seat
    return bool(said.seat and (anothers or permissions.objection_to_answer(campaign, said)))


def add(campaign: OpenCampaign, said: Said, order: Order, understood: str) -> Turn:
    bookmark, command = campaign.log.bookmark, codec.dump_typed(order.command)
    if bookmark.pending and bookmark.pending.command == command and bookmark.opener == said.seat:
        raise Refusal("That is already under way.")
    if any(each.command == command and each.seat == said.seat and not each.refusal for each in bookmark.waiting):
        raise Refusal("That is already waiting its turn.")
    if len(bookmark.waiting) >= MOST_WAITING:
        raise Refusal(f"There are already {MOST_WAITING} actions waiting.")
    new = replace(_line(said, said.line), understood=understood, command=command)
    new = replace(new, flavour=order.flavour, dice=order.dice)
    campaign.recorder.note(moved_on=False, doubt=None, waiting=(*bookmark.waiting, new))
    turn = campaign.turn([f"Waiting its turn: {understood}."], waiting=True)
    return replace(turn, understood=understood, question=None, question_id=None)


def with_lines(waiting: tuple[Waiting, ...], said: Said, lines: Iterable[str]) -> tuple[Waiting, ...]:
    return (*waiting, *(_line(said, line) for line in lines))


def next_due(campaign: OpenCampaign) -> Waiting | None:
    """The first that nothing holds up. A player's own question is theirs to answer first, unless it gives way."""
    question, bookmark = campaign.recorder.question, campaign.log.bookmark
    if question and question.otherwise is None:
        return None
    ready = (each for each in bookmark.waiting if not each.refusal)
    return next((each for each in ready if not must_wait(campaign, said_of(each))), None)


def said_of(waiting: Waiting) -> Said:
    return Said(
        waiting.line, waiting.speaker, "player", "", source=permissions.BROWSER, seat=waiting.seat, bound=waiting.bound
    )


def settle(campaign: OpenCampaign, said: Said, wanted: str, again: bool) -> Turn:
    """Drop an action, or give one that was refused another try. A player can do so only with their own."""
    waiting = campaign.log.bookmark.waiting
    found = next((each for each in waiting if each.id == wanted), None)
    if not found or (said.role == "player" and found.seat != said.seat):
        return campaign.turn(["No such action of yours is waiting."], ok=False)
    rest = tuple(each for each in waiting if each is not found)
    campaign.recorder.note(moved_on=False, waiting=(*rest, replace(found, refusal="")) if again else rest)
    return campaign.turn()


def _line(said: Said, line: str) -> Waiting:
    return Waiting(uuid4().hex[:12], said.seat, said.speaker, said.bound, line)
