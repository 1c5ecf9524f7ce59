"""A trial request, for `companion doctor`."""

from time import monotonic

from companion.content.settings import LlmSettings
from companion.engine.errors import CompanionError
from companion.engine.text import one_line
from companion.narration.llm.client import TRIAL, Client
from companion.narration.llm.faults import Cause, Fault
from companion.narration.llm.reply import Reply


def probe(settings: LlmSettings) -> str:
    client = Client(settings)
    try:
        client.open()
    except Exception:  # the request meets the same trouble, and names it
        client.close()
    reply = Reply(client, TRIAL)
    try:
        while not reply.ended:
            reply.wait(len(reply.text), hurried=lambda: False)
    finally:
        reply.abandon()
        client.close()
    if reply.fault or not (reply.text.strip() or reply.reasoning or reply.finish == "length"):
        raise CompanionError(client.server.explain(reply.fault or Fault(Cause.EMPTY)))
    name = one_line(client.model) or "The model"
    return f"{name} at {client.server.url} answered in {monotonic() - reply.began:.1f} s."
