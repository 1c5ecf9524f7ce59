"""A request that runs beside the game, so that no server can hold a turn past its deadline."""

from collections.abc import Callable
from contextlib import closing
from threading import Condition, Thread
from time import monotonic

from companion.narration.llm.chunks import Chunk, Tokens
from companion.narration.llm.client import Client, Prompt
from companion.narration.llm.faults import Cause, Fault

_MOST_CHARACTERS = 40_000
_CHARACTERS_A_TOKEN = 4


class Reply:
    """It is sent at once and gathers on its own, so time spent reading sentences aloud is not held against it."""

    def __init__(self, client: Client, prompt: Prompt) -> None:
        self.prompt = prompt
        self.began = monotonic()
        self.due = self.began + client.deadline(prompt)
        self.first_text_at: float | None = None
        self.text = ""
        self.reasoning = 0
        """How many characters of it the server kept apart from the text."""
        self.finish = ""
        self.tokens: Tokens | None = None
        self.fault: Fault | None = None
        self.ended_at: float | None = None
        self._news = Condition()
        Thread(target=self._gather, args=[client], name="model reply", daemon=True).start()

    def wait(self, seen: int, hurried: Callable[[], bool], at_most: float = 0.02) -> None:
        """Pause briefly, unless there are more than `seen` characters or it has ended."""
        with self._news:
            if len(self.text) <= seen and not self.ended and not hurried():
                self._news.wait(at_most)

    @property
    def ended(self) -> bool:
        if monotonic() >= self.due:
            self._end(Fault(Cause.STALLED))
        return self.ended_at is not None

    @property
    def ran_out_unseen(self) -> bool:
        """It spent all its tokens and showed none of them, as a model does that thinks in secret."""
        return self.finish == "length" and not self.text.strip()

    def abandon(self) -> None:
        """The connection closes when the server next speaks or times out, which makes it stop writing."""
        self._end(None)

    def estimate(self) -> Tokens:
        """For a reply that was answered but brought no count."""
        asked, answered = len(self.prompt.system + self.prompt.user), len(self.text) + self.reasoning
        return Tokens(asked // _CHARACTERS_A_TOKEN, -(-answered // _CHARACTERS_A_TOKEN))

    def _gather(self, client: Client) -> None:
        try:
            with closing(client.chat(self.prompt)) as chunks:
                for chunk in chunks:
                    self.tokens = chunk.tokens or self.tokens
                    if not self._take(chunk):
                        return
        except Fault as fault:
            self._end(fault)
        except Exception:  # the client could not even be made, as with a faulty proxy setting
            self._end(Fault(Cause.UNREACHABLE))
        self._end(None)

    def _take(self, chunk: Chunk) -> bool:
        with self._news:
            if self.ended:
                return False
            if chunk.text and self.first_text_at is None:
                self.first_text_at = monotonic()
            self.text = (self.text + chunk.text)[:_MOST_CHARACTERS]
            self.reasoning += len(chunk.reasoning)
            self.finish = chunk.finish or self.finish
            if len(self.text) == _MOST_CHARACTERS:
                self._end(Fault(Cause.CUT_OFF))
            self._news.notify_all()
            return True

    def _end(self, fault: Fault | None) -> None:
        with self._news:
            if self.ended_at is None:
                self.fault = None if self.finish and fault and fault.cause is Cause.STALLED else fault
                self.ended_at = min(monotonic(), self.due)
                self._news.notify_all()
