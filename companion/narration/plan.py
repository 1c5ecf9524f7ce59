"""Which of a turn's beats are worth a sentence. The ruling has every number, so prose need not tell every one."""

import re
from collections.abc import Sequence
from itertools import takewhile

from companion.engine.beats import Beat

_OUTWEIGHED_BY = {
    "harm": ("wound", "death", "reprieve", "out"),
    "wound": ("death", "reprieve"),
    "condition": ("wound", "death", "reprieve"),
    "unharmed": ("harm", "wound", "condition"),
}
_A_DEED = r"You (?:hold|show|tell|say|announce|explain|read|point out|remind)\b"
_RUNNING_OUT = 2
_A_MOVE = ("strike", "threat", "complication")
_AN_ANSWER = (*_A_MOVE, "shield", "counter", "harm", "unharmed", "wound", "condition", "reprieve", "death")
_LOST_IN_A_TEXT = ("round", "harm", "motive", "recovery", "condition", "unharmed")
"""A clue, a setback or a briefing says what it costs and what it shows, and nothing may come between its sentences."""


def worth_telling(beats: Sequence[Beat]) -> list[int]:
    return [at for at in range(len(beats)) if not _is_padding(beats[at], beats[:at], beats[at + 1 :])]


def last_stand(beats: Sequence[Beat], at: int) -> int | None:
    """For a finishing blow: the last beat of the answer that its target makes before it falls."""
    beaten = beats[at].target
    later = takewhile(lambda beat: beat.kind in _AN_ANSWER, beats[at + 1 :])
    answer = list(later) if beats[at].kind == "attack" and beats[at].standing == "finished" and beaten else []
    return at + len(answer) if any(each.kind in _A_MOVE for each in answer) else None


def is_met(beats: Sequence[Beat], at: int) -> bool:
    """Whether the next beat is the target's defence against this attack."""
    attack, after = beats[at], beats[at + 1 : at + 2]
    defenders = [each.actor.name for each in after if each.kind == "defence" and each.actor]
    return attack.kind in ("attack", "strike") and attack.target is not None and attack.target.name in defenders


def answers_back(beats: Sequence[Beat], at: int) -> bool:
    """Whether the target of a blow goes on to act, so that to say how weak it is would be belied."""
    target = beats[at].target
    later = beats[at + 1 + is_met(beats, at) :]
    return any(target and each.actor and each.actor.name == target.name for each in later)


def is_told_by_its_author(beats: Sequence[Beat], at: int) -> bool:
    """Whether a text just before or after a deed in a conflict says what "you" do, as one for a keepsake does."""
    beside = (*beats[max(0, at - 1) : at], *beats[at + 1 : at + 2])
    return bool(beats[at].words) and any(it.kind == "text" and re.match(_A_DEED, it.text) for it in beside)


def starts_with_a_blow(beats: Sequence[Beat]) -> bool:
    """Whether a player's attack begins the conflict, so that there is no time to set the scene."""
    return any(each.kind == "attack" and each.actor and each.actor.player for each in beats)


def is_undone(beats: Sequence[Beat]) -> bool:
    """Whether what the first of these gains is lost again in the same turn."""
    return any(each.kind == "complication" and each.outcome == "lost" for each in beats)


def is_written(beats: Sequence[Beat]) -> bool:
    """Whether an author's text tells how the turn went, outside any exchange of blows."""
    kinds = {beat.kind for beat in beats}
    return "text" in kinds and not kinds & {"strike", "attack", "threat"}


def is_answered(beats: Sequence[Beat]) -> bool:
    """Whether an author's text says what came of the first of these, which is an attempt."""
    follows = len(beats) > 1 and beats[1].kind == "text" and beats[0].kind not in ("attack", "setup", "avert")
    return follows or (beats[0].kind != "contest" and is_written(beats))


def _is_padding(beat: Beat, earlier: Sequence[Beat], later: Sequence[Beat]) -> bool:
    if beat.kind == "text" and beat in earlier:  # as when a thing is taken, and then looked at
        return True
    if beat.kind == "opening" and not beat.cues and starts_with_a_blow(later):
        return True
    discovery = beat.kind == "study" and not beat.actor
    if is_written((*earlier, *later)) and (beat.kind in _LOST_IN_A_TEXT or discovery):
        return True
    if any(each.kind in _OUTWEIGHED_BY.get(beat.kind, ()) and _same_target(beat, each) for each in later):
        return True
    if beat.kind == "strike" and not beat.actor and beat.subject:  # a trouble's toll, in the turn that it begins
        return any(each.kind == "complication" and each.subject == beat.subject for each in earlier)
    if beat.kind == "condition" and beat.subject and earlier and earlier[-1].kind == "strike" and earlier[-1].cues:
        return True
    if beat.kind in ("harm", "wound", "condition"):
        return any(each.kind in (beat.kind, "reprieve") and _same_target(beat, each) for each in earlier)
    if beat.kind == "lull":
        over = any(each.kind == "ending" for each in later)
        return over or bool(not beat.words and beat.actor and beat.actor.player and len(earlier) + len(later) > 1)
    if beat.result == "failure" and earlier and earlier[-1].kind == "attack" and is_met((earlier[-1], beat), 0):
        return True  # it is told between the attack and its result
    if beat.kind == "defence" and beat.result == "failure" and not (beat.words or beat.cues):
        return any(each.kind in ("strike", "attack") and each.target == beat.actor for each in (*earlier, *later))
    if beat.kind == "round":
        return beat.degree < _RUNNING_OUT
    if beat.kind == "unharmed":
        return any(each.kind == "defence" or each.result == "tie" for each in (*earlier, *later))
    told_elsewhere = (*earlier, *(each for each in later if each.words))
    return (
        beat.result == "tie" and not (beat.words or beat.cues) and any(each.result == "tie" for each in told_elsewhere)
    )


def _same_target(one: Beat, other: Beat) -> bool:
    return bool(one.target and other.target and one.target.name == other.target.name)
