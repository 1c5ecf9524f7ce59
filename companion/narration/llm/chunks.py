"""A chat reply's bytes, streamed or whole, as servers really send them."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from companion.engine.values import Value
from companion.narration.llm.faults import Cause, Fault

MOST_BYTES = 4 * 1024 * 1024


class Tokens(Value):
    prompt: int
    reply: int


class Chunk(Value):
    text: str = ""
    reasoning: str = ""
    """What the server has already set apart from the text."""
    finish: str = ""
    tokens: Tokens | None = None


def read_chunks(body: Iterable[bytes]) -> Iterator[Chunk]:
    """Events if there are any, whatever the content type says, and otherwise the body as one reply.

    Bytes that complete nothing give an empty chunk, so the caller can give up on a server that only holds the line.
    """
    pending, whole, size, streamed = b"", bytearray(), 0, False
    for data in _ended(body):
        if (size := size + len(data)) > MOST_BYTES:
            raise Fault(Cause.GARBLED)
        *lines, pending = (pending + data).split(b"\n")
        for line in lines:
            if not line.startswith(b"data:"):
                whole += line
            elif (event := line[5:].strip()) == b"[DONE]":
                return
            elif event:
                yield _chunk(event, Cause.CUT_OFF if streamed else Cause.GARBLED)
                streamed = True
        yield Chunk()
    if not streamed and whole.strip():
        yield _chunk(bytes(whole), Cause.GARBLED, whole=True)


def _ended(body: Iterable[bytes]) -> Iterator[bytes]:
    yield from body
    yield b"\n"


def _chunk(data: bytes, if_unreadable: Cause, whole: bool = False) -> Chunk:
    try:
        reply = json.loads(data.decode("utf-8-sig", "replace"), strict=False)
    except (ValueError, RecursionError):
        raise Fault(if_unreadable) from None
    if _part(reply, "error"):
        raise Fault(Cause.GARBLED if whole else Cause.BROKEN_OFF, said=reply)
    choices = _part(reply, "choices")
    if whole and not isinstance(choices, list):
        raise Fault(Cause.GARBLED)
    choice = choices[0] if isinstance(choices, list) and choices else None
    message = _part(choice, "delta") or _part(choice, "message")
    finish = _text(_part(choice, "finish_reason"))
    if _part(message, "refusal") or finish == "content_filter":
        raise Fault(Cause.REFUSED)
    reasoning = _text(_part(message, "reasoning_content") or _part(message, "reasoning"))
    counts = [_part(_part(reply, "usage"), name) for name in ("prompt_tokens", "completion_tokens")]
    tokens = Tokens(*counts) if all(type(count) is int and count >= 0 for count in counts) else None
    return Chunk(_text(_part(message, "content")), reasoning, finish, tokens)


def _part(value: object, name: str) -> Any:
    return value.get(name) if isinstance(value, dict) else None


def _text(content: object) -> str:
    """Content is a string or, from some servers, a list of typed parts."""
    if isinstance(content, list):
        return "".join(_text(_part(part, "text")) for part in content if _part(part, "type") == "text")
    return content if isinstance(content, str) else ""
