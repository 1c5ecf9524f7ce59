"""A passage told with a model's help. Nothing of a reply is shown until all of it has passed."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from threading import Thread

from companion.content import folders
from companion.content.settings import LlmSettings
from companion.narration.llm import gathering
from companion.narration.llm.backoff import Backoff
from companion.narration.llm.check import Check
from companion.narration.llm.client import TRIAL, Client, Prompt
from companion.narration.llm.faults import OF_THE_PROSE, STOPPED, Cause, Fault
from companion.narration.llm.gathering import Habits, Hurried
from companion.narration.llm.prompt import Task, prompt_for, verification, wording
from companion.narration.llm.reply import Reply
from companion.narration.llm.usage import Usage
from companion.narration.llm.vocabulary import vocabulary
from companion.narration.passage import Passage
from companion.narration.prose import Prose
from companion.narration.writer import Sentence

_MOST_SENTENCES = {
    "colour": {"short": 1, "medium": 2, "long": 4},
    "portrait": {"short": 2, "medium": 4, "long": 6},
    "answer": {"short": 2, "medium": 3, "long": 4},
    "full": {"short": 4, "medium": 7, "long": 10},
    "recap": {"short": 6, "medium": 10, "long": 16},
}
_WEIGHTY = {"ending", "death", "wound", "reprieve", "out", "surrender", "retreat", "flight"}
"""Beats that are told from templates unless the model's prose surely told them."""


class Model:
    def __init__(self, settings: LlmSettings) -> None:
        wording(folders.own("prompts"))  # so that a fault in the user's file is named before play begins
        self._role, self._verify = settings.role, settings.verify
        self._client = Client(settings)
        self._backoff = Backoff()
        self._usage = Usage()
        self._habits = Habits()
        self._noticed: set[Cause] = set()
        self._trial: Reply | None = None
        self._first = Reply(self._client, TRIAL) if self._client.server.local else None
        """It has the model loaded, however long that takes."""
        Thread(target=self._warm_up, name="model warm-up", daemon=True).start()

    def tell(self, passage: Passage, draft: Sequence[Sentence], prose: Prose) -> Iterator[str]:
        task = self._task(passage)
        if not (task and draft) or prose.hurried or not self._is_worth_waiting_for():
            yield from (sentence.text for sentence in draft)
            return
        # Colour between outcomes stays, since the pronouns after it lean on it.
        first = max((at + 1 for at, each in enumerate(draft) if each.outcome), default=0)
        ours = draft[: {"colour": first, "portrait": len(draft)}.get(task, 0)]
        reply = Reply(self._client, prompt_for(passage, task, [each.text for each in ours or draft]))
        try:
            yield from (sentence.text for sentence in ours)
            told = self._passed(passage, task, draft, ours, reply, prose)
        except Hurried:
            told = []
        except Fault as fault:
            told, prose.narrator = [], "mixed" if fault.cause in STOPPED else "template"
            self._notice(fault, prose)
        finally:
            reply.abandon()
        if told:
            prose.narrator = "llm"
        yield from told or (sentence.text for sentence in draft[len(ours) :])

    def vouches_for(self, passage: Passage, text: str, prose: Prose) -> bool:
        """Whether the server plainly says that a text keeps to what happened."""
        reply, fault, allowance = Reply(self._client, verification(passage, text)), None, self._client.reasons
        try:
            verdict = gathering.list_of(reply, self._habits, lambda: prose.hurried, 1)[0][0]
        except Fault as raised:
            fault = raised
        finally:
            self._account(reply, fault)
        if fault and self._needs_more_room(reply, allowance):
            return self.vouches_for(passage, text, prose)
        if fault:
            raise fault
        return re.match(r"(?i)\W*faithful\b", verdict) is not None

    def usage(self) -> str:
        return f"The model has used {self._usage}"

    def close(self) -> None:
        for reply in filter(None, (self._trial, self._first)):
            reply.abandon()
        self._client.close()

    def _warm_up(self) -> None:
        with suppress(Exception):  # the first request meets the same trouble, and names it
            self._client.open()
        vocabulary()

    def _task(self, passage: Passage) -> Task | None:
        kinds, wanted = {beat.kind for beat in passage.beats}, passage.wanted and passage.wanted.wanted
        if kinds & {"idea", "recap"}:
            return "ideas" if "idea" in kinds else "recap"
        if wanted == "answer":
            return "answer"
        if wanted == "description" or kinds == {"portrait"}:
            return "portrait"
        if kinds <= {"text", "motive", "round", "given", "shown"}:
            return None
        # A clue, a briefing or the line that the GM chose must reach the table in its author's words.
        return "colour" if "text" in kinds or any(it.chosen and it.subject for it in passage.beats) else self._role

    def _is_worth_waiting_for(self) -> bool:
        if self._first and self._first.ended:
            first, self._first = self._first, None
            self._learn(first)
            if self._backoff.in_doubt and not first.fault:
                self._backoff = Backoff()
        if self._trial and self._trial.ended:
            trial, self._trial = self._trial, None
            self._account(trial, trial.fault)
        if self._backoff.in_doubt and not self._backoff.resting and not (self._trial or self._first):
            self._trial = Reply(self._client, Prompt(TRIAL.system, TRIAL.user, TRIAL.most_tokens))
        return not (self._backoff.in_doubt or self._backoff.resting)

    def _passed(
        self,
        passage: Passage,
        task: Task,
        draft: Sequence[Sentence],
        ours: Sequence[Sentence],
        reply: Reply,
        prose: Prose,
    ) -> list[str]:
        """What is told after the templates' own sentences. Raises Fault if any of the reply may not be."""
        check, fault, allowance = Check(passage), None, self._client.reasons
        for each in ours:
            check.overhear(each.text)
        try:
            items = self._gathered(passage, task, reply, prose)
            for sentence in (text for item in items for text in item):
                if any(_gist(secret) in _gist(sentence) for secret in self._client.server.secrets):
                    raise Fault(Cause.STRAYED)
                if cause := check.objection(sentence):
                    raise Fault(cause)
        except Fault as raised:
            fault = raised
        finally:
            self._account(reply, fault)
        if fault and self._needs_more_room(reply, allowance):
            return self._passed(passage, task, draft, ours, Reply(self._client, reply.prompt), prose)
        if fault:
            raise Fault(Cause.LOADING) if fault.cause is Cause.STALLED and self._is_loading() else fault
        whole = " ".join(sentence for item in items for sentence in item)
        if self._verify and task != "ideas" and not self.vouches_for(passage, whole, prose):
            raise Fault(Cause.DOUBTED)
        if task == "ideas":
            prose.invented = [" ".join(item) for item in items]
            numbered = (f"{number}. {text}" for number, text in enumerate(prose.invented, 1))
            rest = (each.text for each in draft if passage.beats[each.beat].kind != "idea")
            return [*(numbered if len(items) > 1 else prose.invented), *rest]
        stale = (*passage.earlier_prose * (task != "recap"), *(sentence.text for sentence in ours))
        heard = {_gist(sentence) for text in stale for sentence in re.split(r"(?<=[.!?…])[\"”’]?\s", text)}
        told = [text for text in dict.fromkeys(items[0]) if _gist(text) not in heard]
        prose.invented = [" ".join(told)] * bool(told and task in ("portrait", "answer"))
        return [*told, *_untold(passage, draft, check)] if told and task == "full" else told

    def _gathered(self, passage: Passage, task: Task, reply: Reply, prose: Prose) -> list[list[str]]:
        if task == "ideas":
            wanted = sum(beat.kind == "idea" for beat in passage.beats)
            if wanted > 1:
                return gathering.list_of(reply, self._habits, lambda: prose.hurried, wanted)
        most = _MOST_SENTENCES.get(task, _MOST_SENTENCES["answer"])[passage.length]
        return [gathering.passage_of(reply, self._habits, lambda: prose.hurried, most)]

    def _needs_more_room(self, reply: Reply, had_it: bool) -> bool:
        """Whether it was cut short by thinking, and is worth asking again now that there are tokens for that."""
        return reply.finish == "length" and self._client.reasons and not had_it

    def _is_loading(self) -> bool:
        return self._first is not None and not self._first.ended

    def _learn(self, reply: Reply) -> None:
        self._habits.learn(reply)
        self._client.reasons = self._client.reasons or self._habits.reasons

    def _account(self, reply: Reply, fault: Fault | None) -> None:
        answered = bool(reply.text or reply.reasoning or reply.ended)
        reply.abandon()
        self._usage.add(reply, fault)
        self._learn(reply)
        if fault or answered:
            self._backoff.learn(fault, (reply.ended_at or reply.due) - reply.began)
        if answered and not fault and reply.prompt.user != TRIAL.user:
            self._noticed &= OF_THE_PROSE  # the server is well again, so its next fault is news

    def _notice(self, fault: Fault, prose: Prose) -> None:
        if fault.cause not in self._noticed:
            self._noticed.add(fault.cause)
            prose.notices.append(f"{self._client.server.explain(fault)} The built-in narrator took over.")


def _untold(passage: Passage, draft: Sequence[Sentence], check: Check) -> list[str]:
    """The templates' sentences for a weighty beat that a retelling did not surely tell."""
    weighty = (at for at, beat in enumerate(passage.beats) if beat.standing == "finished" or beat.kind in _WEIGHTY)
    left = {at for at in weighty if not check.has_told(at)}
    return [sentence.text for sentence in draft if sentence.beat in left and sentence.outcome]


def _gist(text: str) -> str:
    return re.sub(r"[\W_]+", "", text.casefold())
