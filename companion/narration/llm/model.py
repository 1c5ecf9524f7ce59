"""A passage told with a model's help. The templates' telling comes first, and finishes what the model does not."""

import re
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing, suppress
from threading import Thread

from companion.content import folders
from companion.content.settings import LlmSettings
from companion.narration.llm.backoff import Backoff
from companion.narration.llm.check import Check
from companion.narration.llm.client import TRIAL, Client
from companion.narration.llm.faults import OF_THE_PROSE, Cause, Fault
from companion.narration.llm.prompt import Task, prompt_for, wording
from companion.narration.llm.reply import Reply
from companion.narration.llm.stream import Habits, sentences_of
from companion.narration.llm.usage import Usage
from companion.narration.llm.vocabulary import vocabulary
from companion.narration.passage import Passage
from companion.narration.prose import Prose
from companion.narration.writer import Sentence

_MOST_SENTENCES = {
    "colour": {"short": 1, "medium": 2, "long": 4},
    "portrait": {"short": 2, "medium": 4, "long": 6},
    "full": {"short": 4, "medium": 7, "long": 10},
}
_NOT_FOR_A_MODEL = {"text", "detail", "twist", "motive", "round"}
_WEIGHTY = {"ending", "death", "wound", "reprieve", "out", "surrender", "retreat", "flight"}
"""Beats that are told from templates unless the model's prose surely told them."""


class Model:
    def __init__(self, settings: LlmSettings) -> None:
        wording(folders.home())  # so that a fault in the user's file is named before play begins
        self._role = settings.role
        self._client = Client(settings)
        self._backoff = Backoff()
        self._usage = Usage()
        self._habits = Habits()
        self._noticed: set[Cause] = set()
        self._trial: Reply | None = None
        Thread(target=self._warm_up, name="model warm-up", daemon=True).start()

    def tell(self, passage: Passage, draft: Sequence[Sentence], prose: Prose) -> Iterator[str]:
        task = self._task(passage)
        if not (task and draft) or prose.hurried or not self._is_worth_waiting_for():
            yield from (sentence.text for sentence in draft)
            return
        # Colour between outcomes stays, since the pronouns after it lean on it.
        ours = 0 if task == "full" else max((at + 1 for at, each in enumerate(draft) if each.outcome), default=0)
        ours = len(draft) if task == "portrait" else ours
        heard = [sentence.text for sentence in (draft if task == "full" else draft[:ours])]
        reply = Reply(self._client, prompt_for(passage, task, heard))
        check, told, fault = Check(passage), 0, None
        try:
            for sentence in draft[:ours]:
                check.overhear(sentence.text)
                yield sentence.text
            stale = [*passage.earlier_prose, *(sentence.text for sentence in draft[:ours])]
            with closing(self._checked(reply, check, stale, prose)) as sentences:
                for text in sentences:
                    prose.narrator = "llm"
                    told += 1
                    yield text
                    if told == _MOST_SENTENCES[task][passage.length]:
                        break
        except Fault as raised:
            fault = raised
        finally:
            self._account(reply, fault)
        if fault:
            self._notice(fault, prose)
        rest = _untold(passage, draft, check, whole=not fault) if task == "full" and told else draft[ours:]
        if fault and (told or fault.cause in (Cause.CONTRADICTED, Cause.STRAYED, Cause.VEILED)):
            prose.narrator = "mixed"
        if task == "full" or fault or not told:
            yield from (sentence.text for sentence in rest)

    def usage(self) -> str:
        return f"The model has used {self._usage}"

    def close(self) -> None:
        if self._trial:
            self._trial.abandon()
        self._client.close()

    def _warm_up(self) -> None:
        with suppress(Exception):  # the first request meets the same trouble, and names it
            self._client.open()
        vocabulary()

    def _task(self, passage: Passage) -> Task | None:
        kinds = {beat.kind for beat in passage.beats}
        if kinds <= _NOT_FOR_A_MODEL:
            return None
        if kinds == {"portrait"}:
            return "portrait"
        # A clue or a briefing must reach the table in its author's words.
        return "colour" if "text" in kinds else self._role

    def _is_worth_waiting_for(self) -> bool:
        if self._trial and self._trial.ended:
            trial, self._trial = self._trial, None
            self._account(trial, trial.fault)
        if self._backoff.in_doubt and not self._backoff.resting and not self._trial:
            self._trial = Reply(self._client, TRIAL)
        return not (self._backoff.in_doubt or self._backoff.resting)

    def _checked(self, reply: Reply, check: Check, stale: list[str], prose: Prose) -> Generator[str, None, None]:
        """The sentences that may be told, without those that only repeat. Raises Fault at the first that may not."""
        heard = {_gist(sentence) for prose in stale for sentence in re.split(r"(?<=[.!?…])[\"”’]?\s", prose)}
        for sentence in sentences_of(reply, self._habits, lambda: prose.hurried):
            if _gist(sentence) in heard:
                continue
            if any(_gist(secret) in _gist(sentence) for secret in self._client.server.secrets):
                raise Fault(Cause.STRAYED)
            if cause := check.objection(sentence):
                raise Fault(cause)
            heard.add(_gist(sentence))
            yield sentence

    def _account(self, reply: Reply, fault: Fault | None) -> None:
        answered = bool(reply.text or reply.reasoning or reply.ended)
        reply.abandon()
        self._usage.add(reply, fault)
        self._client.reasons = self._client.reasons or self._habits.reasons
        if fault or answered:
            self._backoff.learn(fault, (reply.ended_at or reply.due) - reply.began)
        if answered and not fault and reply.prompt is not TRIAL:
            self._noticed &= OF_THE_PROSE  # the server is well again, so its next fault is news

    def _notice(self, fault: Fault, prose: Prose) -> None:
        if fault.cause not in self._noticed:
            self._noticed.add(fault.cause)
            prose.notices.append(f"{self._client.server.explain(fault)} The built-in narrator took over.")


def _untold(passage: Passage, draft: Sequence[Sentence], check: Check, *, whole: bool) -> list[Sentence]:
    """The templates' sentences for what a retelling left out. One that ran to its end has the benefit of the doubt."""

    def is_told(at: int) -> bool:
        beat = passage.beats[at]
        people = {who.name for who in (beat.actor, beat.target) if who}
        weighty = beat.standing == "finished" or beat.kind in _WEIGHTY
        return check.has_told(at) or (whole and not weighty and people <= check.named)

    starts = sorted({sentence.beat for sentence in draft})
    spans = {start: range(start, end) for start, end in zip(starts, [*starts[1:], len(passage.beats)], strict=True)}
    left = {
        start
        for start, span in spans.items()
        if not all(is_told(at) for at in span if at == start or check.can_tell(at))
    }
    return [sentence for sentence in draft if sentence.beat in left and (sentence.outcome or not whole)]


def _gist(text: str) -> str:
    return re.sub(r"[\W_]+", "", text.casefold())
