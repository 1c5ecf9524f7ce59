"""Going back to just before a line, for a speaker who turns out not to have finished it."""

from collections.abc import Callable
from dataclasses import dataclass

from companion import language
from companion.campaign.records import Bookmark
from companion.language.readings import Reading
from companion.play import seats
from companion.play.campaign import OpenCampaign, Said
from companion.play.recorder import Step
from companion.play.turn import Turn


@dataclass(frozen=True)
class Mark:
    read: Callable[[str], Reading]
    """What a line would have meant then."""
    bookmark: Bookmark
    step: Step | None


def mark(campaign: OpenCampaign) -> Mark:
    situation, words = campaign.situation(Said("")), campaign.system.words
    return Mark(lambda line: language.understand(line, situation, words), campaign.log.bookmark, campaign.recorder.open)


def take_from(campaign: OpenCampaign, before: Mark, said: Said) -> Turn:
    """Play a line in place of all since the mark. If it is refused, that is put back."""
    recorder, log, now = campaign.recorder, campaign.log, mark(campaign)
    acts = log.entry(now.bookmark.head).depth - log.entry(before.bookmark.head).depth
    for _ in range(acts):
        recorder.undo()
    if log.bookmark.head != before.bookmark.head:  # an earlier act was corrected, and `undo` does not bring it back
        turn = campaign.turn(["That came too late to add to the last line. Say `undo`, and then all of it."], ok=False)
    else:
        _reopen(campaign, before)
        if (turn := seats.take(campaign, said)).ok:
            return turn
    recorder.open = None
    for _ in range(acts):
        recorder.redo()
    _reopen(campaign, now)
    return campaign.turn(turn.lines, turn.understood, ok=False)


def _reopen(campaign: OpenCampaign, at: Mark) -> None:
    campaign.recorder.note(
        pending=at.bookmark.pending, doubt=at.bookmark.doubt, queued=at.bookmark.queued, opener=at.bookmark.opener
    )
    campaign.recorder.open = at.step
