"""A reply's sentences, each as soon as it is whole and surely not the model's reasoning."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from time import monotonic

from companion.narration.llm import sentences
from companion.narration.llm.faults import Cause, Fault
from companion.narration.llm.reply import Reply

_FIRST_LOOK_SECONDS = 1.0
_MUSING = re.compile(r"\s*(?:okay|ok|alright|hmm|so|first|let me|let's|we need|i need|i should|the user)\b", re.I)
_LONGEST_SENTENCE = 600


@dataclass
class Habits:
    """What earlier replies have shown of a model."""

    reasons: bool = False
    unannounced: bool | None = None
    """Its reasoning has no opening tag, so nothing can be told before the closing one. None until it has answered."""


def sentences_of(reply: Reply, habits: Habits, hurried: Callable[[], bool]) -> Iterator[str]:
    """Raises Fault after the last whole sentence of a reply that did not end well. Hurried, it gives what it has."""
    given: list[str] = []
    while True:
        ended, raw = reply.ended, reply.text
        _learn(habits, reply, raw, ended=ended)
        whole: list[str] = []
        rest = ""
        if not _may_be_reasoning(reply, raw, habits, ended=ended):
            whole, rest = sentences.split(sentences.plain(sentences.without_reasoning(raw)))
        complete = ended and not reply.fault and reply.finish != "length"
        if ended and sentences.finished(rest) and any(map(str.isalnum, rest)):
            whole, rest = [*whole, rest], ""
        if whole[: len(given)] != given:  # a late closing tag has shown that all so far was reasoning
            given = []
        for sentence in whole[len(given) :]:
            if len(sentence) > _LONGEST_SENTENCE:
                raise Fault(Cause.STRAYED)
            given.append(sentence)
            yield sentence
        if ended:
            if fault := reply.fault or _fault(reply, raw, given, rest, complete=complete):
                raise fault
            return
        if hurried():
            return
        reply.wait(len(raw), hurried)


def _learn(habits: Habits, reply: Reply, raw: str, *, ended: bool) -> None:
    habits.reasons = habits.reasons or bool(reply.reasoning) or sentences.reasons(raw)
    if sentences.reasons_unannounced(raw):
        habits.unannounced = True
    elif ended and reply.finish == "stop" and raw:
        habits.unannounced = False


def _may_be_reasoning(reply: Reply, raw: str, habits: Habits, *, ended: bool) -> bool:
    if sentences.reasons(raw) or (ended and reply.finish == "stop"):
        return False
    if habits.unannounced or _MUSING.match(raw):
        return True
    waited = monotonic() - (reply.first_text_at or monotonic())
    return habits.unannounced is None and not ended and waited < _FIRST_LOOK_SECONDS


def _fault(reply: Reply, raw: str, given: list[str], rest: str, *, complete: bool) -> Fault | None:
    if any(map(str.isalnum, rest)):
        return Fault(Cause.CUT_OFF)
    if not given:
        return Fault(
            Cause.ONLY_REASONING if reply.reasoning or sentences.reasons(raw) or _MUSING.match(raw) else Cause.EMPTY
        )
    return None if complete else Fault(Cause.CUT_OFF)
