"""A reply as whole passages of plain sentences, with nothing of the model's reasoning."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from companion.narration.llm import sentences
from companion.narration.llm.faults import Cause, Fault
from companion.narration.llm.reply import Reply

_MUSING = re.compile(r"\s*(?:okay|ok|alright|hmm|so|first|let me|let's|we need|i need|i should|the user)\b", re.I)
_NUMBER = re.compile(r"(?:^|\n)[ \t*]*(?:[1-9][.)]|[-•])[ \t*]+")
_LONGEST_SENTENCE = 600


class Hurried(Exception):
    """The table has moved on."""


@dataclass
class Habits:
    """What earlier replies have shown of a model."""

    reasons: bool = False
    unannounced: bool | None = None
    """Its reasoning has no opening tag, so nothing is sure before the closing one. None until it has answered."""

    def learn(self, reply: Reply) -> None:
        self.reasons = self.reasons or bool(reply.reasoning) or sentences.reasons(reply.text) or reply.ran_out_unseen
        if sentences.reasons_unannounced(reply.text):
            self.unannounced = True
        elif reply.finish == "stop" and reply.text:
            self.unannounced = False


def passage_of(reply: Reply, habits: Habits, hurried: Callable[[], bool], most: int) -> list[str]:
    """Up to `most` sentences. A model that is known not to think aloud is not waited for beyond them."""
    while not reply.ended:
        raw = reply.text
        if (habits.unannounced is False or sentences.reasons(raw)) and len(whole := _split(raw)[0]) >= most:
            return _sound(whole[:most])
        _wait(reply, hurried)
    whole, rest = _split(_text_of(reply, habits))
    if len(whole) < most:
        _check_finished(reply, rest)
    return _sound([*whole, rest][:most] if any(map(str.isalnum, rest)) else whole[:most])


def list_of(reply: Reply, habits: Habits, hurried: Callable[[], bool], most: int) -> list[list[str]]:
    """The items of a numbered list, or else its paragraphs."""
    while not reply.ended:
        _wait(reply, hurried)
    text = sentences.without_reasoning(_text_of(reply, habits))
    items = [_split(each) for each in _NUMBER.split(text)[1:] or text.split("\n") if any(map(str.isalnum, each))]
    if len(items) <= most:
        _check_finished(reply, "")
    if not (items := [(whole, rest) for whole, rest in items if whole or rest][:most]):
        raise Fault(Cause.EMPTY)
    return [_sound([*whole, *[rest if sentences.finished(rest) else f"{rest}."] * bool(rest)]) for whole, rest in items]


def _wait(reply: Reply, hurried: Callable[[], bool]) -> None:
    if hurried():
        raise Hurried
    reply.wait(len(reply.text), hurried)


def _split(raw: str) -> tuple[list[str], str]:
    return sentences.split(sentences.plain(sentences.without_reasoning(raw)))


def _text_of(reply: Reply, habits: Habits) -> str:
    """That of a reply which has ended."""
    habits.learn(reply)
    raw = reply.text
    unclosed = reply.finish != "stop" and not sentences.reasons(raw) and (habits.unannounced or _MUSING.match(raw))
    if unclosed or not any(map(str.isalnum, sentences.plain(sentences.without_reasoning(raw)))):
        thought = unclosed or reply.reasoning or reply.ran_out_unseen or sentences.reasons(raw)
        raise reply.fault or Fault(Cause.ONLY_REASONING if thought else Cause.EMPTY)
    return raw


def _check_finished(reply: Reply, rest: str) -> None:
    if reply.fault or reply.finish == "length" or (any(map(str.isalnum, rest)) and not sentences.finished(rest)):
        raise reply.fault or Fault(Cause.CUT_OFF)


def _sound(found: list[str]) -> list[str]:
    if any(len(each) > _LONGEST_SENTENCE for each in found):
        raise Fault(Cause.STRAYED)
    return found
