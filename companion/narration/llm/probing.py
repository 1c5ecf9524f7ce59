"""Trying a server out, for `companion doctor` and `companion setup`."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from time import monotonic

from companion.content.settings import LlmSettings
from companion.engine.beats import Actor, Beat, Stage
from companion.engine.errors import CompanionError
from companion.engine.text import one_line
from companion.engine.values import Value
from companion.narration import templates
from companion.narration.llm.client import TRIAL, Client
from companion.narration.llm.faults import Cause, Fault
from companion.narration.llm.gathering import Habits
from companion.narration.llm.model import Model
from companion.narration.llm.reply import Reply
from companion.narration.passage import Passage
from companion.narration.prose import Prose

USUAL = {
    "Ollama": "http://localhost:11434/v1",
    "LM Studio": "http://localhost:1234/v1",
    "llama.cpp": "http://localhost:8080/v1",
}
_LOOKING_SECONDS, _TRYING_SECONDS = 3.0, 60.0
_HERO, _FOE = Actor("Mara", "she", player=True), Actor("Ferryman", "he", description="A tall man.", article=True)
_STAGE = Stage("the landing stage", ("a lantern on a pole",), cast=(_HERO, _FOE))
_MISS = (
    Beat("attack", _HERO, _FOE, result="failure"),
    Beat("strike", _FOE, _HERO),
    Beat("harm", _FOE, _HERO, degree=1),
)
_HIT = (Beat("attack", _HERO, _FOE, result="success", degree=2, standing="worn"), Beat("lull", _FOE))
_TURNS = (_MISS, _HIT, (Beat("study", _HERO, _FOE, result="failure"), Beat("threat", _FOE, _HERO)))
_JUDGED = (
    (_MISS, "Mara swings wide, and the Ferryman's pole cracks across her shoulder.", True),
    (_MISS, "Mara swings once, and the boat will need a new ferryman.", False),
    (_HIT, "Mara's blow rocks the Ferryman on his heels, and for a moment he only watches her.", True),
    (_HIT, "Mara strikes. The river closes over his hat, and does not open again.", False),
)
"""Two of these only imply what did not happen, which is what `llm.verify` is for."""


class Sample(Value):
    """A turn as the model told it."""

    text: str
    passed: bool
    seconds: float


def probe(settings: LlmSettings) -> str:
    with closing(Client(settings)) as client:
        reply = _answered(client)
        if reply.ran_out_unseen and not reply.reasoning:
            client.reasons = True
            reply = _answered(client)
    if reply.fault or not (reply.text.strip() or reply.reasoning):
        empty = Fault(Cause.ONLY_REASONING if reply.ran_out_unseen else Cause.EMPTY)
        raise CompanionError(client.server.explain(reply.fault or empty))
    (habits := Habits(client.reasons)).learn(reply)
    thinks = " It thinks before it writes, which may need a longer llm.deadline." * habits.reasons
    name = one_line(client.model) or "The model"
    return f"{name} at {client.server.url} answered in {monotonic() - reply.began:.1f} s.{thinks}"


def models_at(settings: LlmSettings) -> list[str]:
    """Without those that cannot chat."""
    with closing(Client(replace(settings, deadline=_LOOKING_SECONDS))) as client:
        try:
            return [name for name in client.models() if "embed" not in name.lower()]
        except Fault as fault:
            raise CompanionError(client.server.explain(fault)) from None


def samples(settings: LlmSettings) -> Iterator[Sample]:
    """A few turns in the role `full`."""
    with closing(Model(replace(settings, role="full", verify=False, deadline=_TRYING_SECONDS))) as model:
        for beats in _TURNS:
            passage, prose, began = Passage(beats, _STAGE), Prose(lambda _: iter(())), monotonic()
            text = " ".join(model.tell(passage, templates.compose(passage), prose))
            passed = prose.narrator == "llm"
            yield Sample(text if passed else " ".join(prose.notices), passed, monotonic() - began)


def can_judge(settings: LlmSettings) -> bool:
    """Whether it tells true passages from false ones."""
    with closing(Model(replace(settings, deadline=_TRYING_SECONDS))) as model:
        try:
            idle = Prose(lambda _: iter(()))
            return all(model.vouches_for(Passage(beats, _STAGE), text, idle) == true for beats, text, true in _JUDGED)
        except Fault:
            return False


def _answered(client: Client) -> Reply:
    reply = Reply(client, TRIAL)
    try:
        while not reply.ended:
            reply.wait(len(reply.text), hurried=lambda: False)
    finally:
        reply.abandon()
    return reply
