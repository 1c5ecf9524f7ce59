"""Several players at one game, each with questions of their own.

The rest of `play` knows of one doubt and one open command. So before a seat's line is played, its own question is
brought in and the table's is put aside, and afterwards they change back. The first move is made in memory only: it is
saved with whatever the line saves, so a crash leaves a bookmark that `tidy` can put in order.
"""

from dataclasses import replace
from typing import Any

from companion.campaign.records import Aside, Waiting
from companion.engine.errors import CompanionError
from companion.engine.limits import LINE_CHARACTERS
from companion.engine.questions import Choice, Option, Question
from companion.language.readings import Order, Reading
from companion.play import lines, permissions, queue
from companion.play.campaign import OpenCampaign, Said
from companion.play.turn import Turn

_TABLE, _GM = "", "(gm)"
"""Among the asides: the command that is open to the whole table, and the doubt of whoever has no seat."""
_KEYS_KEPT = 12
_ASIDES_KEPT = 24


def take(campaign: OpenCampaign, said: Said, meaning: Reading | None = None) -> Turn:
    turn = _take(campaign, said, meaning)
    _drop_the_overtaken(campaign)
    return turn


def _take(campaign: OpenCampaign, said: Said, meaning: Reading | None) -> Turn:
    if said.key in campaign.log.bookmark.keys:
        return campaign.turn(["That has already been played."])
    if said.key:
        _stage(campaign, keys=(*campaign.log.bookmark.keys, said.key)[-_KEYS_KEPT:])
    if not said.seat:
        turn = lines.take(campaign, said, meaning)
        return _with_the_question(campaign, turn) if tidy(campaign) else turn
    before, last_line = campaign.log.bookmark, campaign.last_line
    campaign.last_line = last_line if last_line and last_line.speaker == said.speaker else None
    try:
        shared = _bring_in(campaign, said, meaning)
        staged = campaign.log.bookmark
        turn = lines.take(campaign, said, meaning)
    except BaseException:
        tidy(campaign)
        raise
    if campaign.log.bookmark is staged:  # nothing was saved, so there is nothing to put away
        campaign.log.bookmark = replace(before, keys=tuple(each for each in before.keys if each != said.key))
        if before.pending is not staged.pending:
            campaign.recorder.open = campaign.recorder.reopened(before.pending) if before.pending else None
    else:
        _put_away(campaign, said, shared)
    return turn


def take_waiting(campaign: OpenCampaign) -> tuple[Said, Turn] | None:
    """The action leaves the queue in the same transaction that plays it."""
    if not (due := queue.next_due(campaign)):
        return None
    said, asides = queue.said_of(due), dict(campaign.log.bookmark.asides)
    own = {said.seat: asides.pop(said.seat)} if said.seat in asides else {}  # a later question of theirs can wait
    _stage(campaign, asides=asides)
    _stage(campaign, waiting=tuple(each for each in campaign.log.bookmark.waiting if each is not due))
    try:
        order = Order(campaign.recorder.command_of(due.command), due.flavour, due.dice) if due.command else None
        turn = take(campaign, said, order)
    except (LookupError, ValueError):  # somebody whom it names has gone meanwhile
        turn = campaign.turn(["That is no longer possible."], ok=False)
    refused = () if turn.ok else (replace(due, refusal=turn.for_audience("table").ruling),)
    bookmark = campaign.log.bookmark
    campaign.recorder.note(moved_on=False, waiting=(*bookmark.waiting, *refused), asides={**own, **bookmark.asides})
    return said, turn


def tidy(campaign: OpenCampaign) -> bool:
    """Return a personal question to its seat, and bring back the table's. It says whether there was any to move."""
    bookmark = campaign.log.bookmark
    if not ({_TABLE, _GM} & bookmark.asides.keys() or (bookmark.opener and _is_personal(campaign))):
        return False
    _put_away(campaign, Said("", seat=bookmark.opener), shared=True, doubt_too=False)
    return True


def questions(campaign: OpenCampaign) -> dict[str, tuple[Question, str]]:
    """By seat, the question that is kept aside for it, and its id."""
    found: dict[str, tuple[Question, str]] = {}
    for seat, aside in campaign.log.bookmark.asides.items():
        if doubt := aside.doubt:
            options = tuple(map(Option, doubt.options))
            found[seat] = Choice(doubt.about, doubt.text, options, doubt.default, who=aside.doubter), aside.question_id
        elif aside.pending and (step := campaign.recorder.reopened(aside.pending)) and step.decision.waiting:
            found[seat] = step.decision.waiting.question, aside.question_id
    return {seat: each for seat, each in found.items() if seat not in (_TABLE, _GM)}


def _drop_the_overtaken(campaign: OpenCampaign) -> None:
    """A character who is half made may have lost their name to another. Their player is told, and can begin again."""
    for seat, aside in campaign.log.bookmark.asides.items():
        if seat != _TABLE and (pending := aside.pending) and not campaign.recorder.reopened(pending):
            bookmark, reason = campaign.log.bookmark, "The answers so far no longer fit. The name may have been taken."
            lost = Waiting(
                aside.question_id, seat, None, False, "", pending.understood, pending.command, refusal=reason
            )
            others = {key: each for key, each in bookmark.asides.items() if key != seat}
            campaign.recorder.note(moved_on=False, asides=others, waiting=(*bookmark.waiting, lost))


def _bring_in(campaign: OpenCampaign, said: Said, meaning: Reading | None) -> bool:
    """Says whether the line is for the table's open question."""
    bookmark, recorder = campaign.log.bookmark, campaign.recorder
    asides, table_id = dict(bookmark.asides), campaign.question_id
    own = asides.get(said.seat)
    theirs = recorder.open is not None and not permissions.objection_to_answer(campaign, said)
    shared = bool(table_id) and (said.question_id == table_id or (said.question_id is None and theirs and not own))
    table = asides.get(_TABLE) or Aside(table_id)
    if doubt := bookmark.doubt:
        asides[_GM] = Aside(table_id, doubt=doubt, doubter=bookmark.doubter, doubt_audience=bookmark.doubt_audience)
    if bookmark.queued and not (shared and theirs):
        table = replace(table, queued=bookmark.queued)
        _stage(campaign, queued=())
    _stage(campaign, doubt=None, asides={**asides})
    own = None if shared else asides.pop(said.seat, None)
    if own and own.doubt and said.question_id == "":  # they have moved on
        own = None
    if recorder.open and ((own and own.pending) or _begins_personal(campaign, said, meaning)):
        if table.pending:  # another player's sheet is before the GM, and a roll is already aside
            return shared
        table = replace(table, pending=bookmark.pending, opener=bookmark.opener)
        _stage(campaign, pending=None)
        recorder.open = None
    _stage(campaign, asides={**asides, _TABLE: replace(table, beside=table.beside or campaign.log.bookmark.pending)})
    if own:
        _restore(campaign, own)
    return shared and theirs


def _put_away(campaign: OpenCampaign, said: Said, shared: bool, doubt_too: bool = True) -> None:
    bookmark, recorder = campaign.log.bookmark, campaign.recorder
    asides, own = dict(bookmark.asides), Aside(campaign.question_id, opener=said.seat)
    if bookmark.doubt and doubt_too:
        own = replace(own, doubt=bookmark.doubt, doubter=bookmark.doubter)
        _stage(campaign, doubt=None)
    if bookmark.opener == said.seat and said.seat and _is_personal(campaign):
        own = replace(own, pending=bookmark.pending)
        _stage(campaign, pending=None)
        recorder.open = None
    if own.doubt or own.pending:
        asides[said.seat] = replace(own, queued=() if shared else bookmark.queued)
        _stage(campaign, queued=bookmark.queued if shared and recorder.open else ())
    elif not shared:  # the rest of a line must be played as this player's, whoever answers the question before it
        _stage(campaign, queued=(), waiting=queue.with_lines(bookmark.waiting, said, bookmark.queued))
    table = asides.get(_TABLE)
    if table and not (table.pending and recorder.open):
        del asides[_TABLE]
        if table.pending or campaign.log.bookmark.pending == table.beside:
            _restore(campaign, table)
    if _GM in asides and not (recorder.open or campaign.log.bookmark.doubt):
        _restore(campaign, asides.pop(_GM))
    recorder.note(moved_on=False, asides=dict(list(asides.items())[-_ASIDES_KEPT:]))


def _restore(campaign: OpenCampaign, aside: Aside) -> None:
    recorder = campaign.recorder
    if aside.pending:
        recorder.open = recorder.reopened(aside.pending)
        _stage(campaign, pending=recorder.open and aside.pending, opener=aside.opener)
    if aside.doubt:
        _stage(campaign, doubt=aside.doubt, doubter=aside.doubter, doubt_audience=aside.doubt_audience)
    if aside.queued:
        _stage(campaign, queued=aside.queued)
    _stage(campaign, kept_id=(campaign.log.bookmark.serial, aside.question_id))


def _begins_personal(campaign: OpenCampaign, said: Said, meaning: Reading | None) -> bool:
    try:
        reading = meaning or (campaign.read(said) if len(said.line) <= LINE_CHARACTERS else None)
    except CompanionError:
        return False
    return isinstance(reading, Order) and reading.command.personal


def _is_personal(campaign: OpenCampaign) -> bool:
    """A question that is put to the GM stays on the table until they have answered it."""
    step, question = campaign.recorder.open, campaign.recorder.question
    if not (step and question and question.audience == "table"):
        return False
    return campaign.recorder.command_of(step.submission.command).personal


def _with_the_question(campaign: OpenCampaign, turn: Turn) -> Turn:
    return replace(turn, question=campaign.question, question_id=campaign.question_id or None)


def _stage(campaign: OpenCampaign, **changes: Any) -> None:
    """Change the bookmark, to be saved with whatever is saved next."""
    campaign.log.bookmark = replace(campaign.log.bookmark, **changes)
