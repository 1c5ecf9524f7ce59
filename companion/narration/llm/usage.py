"""What a model has cost."""

from companion.narration.llm.reply import Reply
from companion.text import counted


class Usage:
    def __init__(self) -> None:
        self.requests = 0
        self.replaced = 0
        self.failed = 0
        self._prompt = 0
        self._reply = 0
        self._estimated = 0

    def add(self, reply: Reply) -> None:
        self.requests += 1
        if reply.tokens or reply.text or reply.reasoning:
            tokens = reply.tokens or reply.estimate()
            self._prompt += tokens.prompt
            self._reply += tokens.reply
            self._estimated += reply.tokens is None

    def __str__(self) -> str:
        total = f"{'about ' if self._estimated else ''}{self._prompt + self._reply:,} tokens"
        parts = [f"{total} ({self._prompt:,} in, {self._reply:,} out) in {counted(self.requests, 'request')}."]
        if self._estimated:
            parts.append(f"{counted(self._estimated, 'reply', 'replies')} came with no count, so that is an estimate.")
        if self.replaced or self.failed:
            parts.append(f"Templates took over {self.replaced} for their prose and {self.failed} for a fault.")
        return " ".join(parts)
