"""What a model has cost."""

from companion.engine.text import counted
from companion.narration.llm.faults import OF_THE_PROSE, Fault
from companion.narration.llm.reply import Reply


class Usage:
    def __init__(self) -> None:
        self._requests = 0
        self._replaced = 0
        self._failed = 0
        self._prompt = 0
        self._reply = 0
        self._estimated = 0

    def add(self, reply: Reply, fault: Fault | None) -> None:
        self._requests += 1
        if fault:
            self._replaced += fault.cause in OF_THE_PROSE
            self._failed += fault.cause not in OF_THE_PROSE
        if reply.tokens or reply.text or reply.reasoning:
            tokens = reply.tokens or reply.estimate()
            self._prompt += tokens.prompt
            self._reply += tokens.reply
            self._estimated += reply.tokens is None

    def __str__(self) -> str:
        total = f"{'about ' if self._estimated else ''}{self._prompt + self._reply:,} tokens"
        parts = [f"{total} ({self._prompt:,} in, {self._reply:,} out) in {counted(self._requests, 'request')}."]
        if self._estimated:
            parts.append(f"{counted(self._estimated, 'reply', 'replies')} came with no count, so that is an estimate.")
        if self._replaced or self._failed:
            parts.append(f"Prose was replaced in {self._replaced}, and the server failed in {self._failed}.")
        return " ".join(parts)
