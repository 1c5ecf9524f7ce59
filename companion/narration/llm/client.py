"""The `openai` client, held to one server and to the headers that we choose."""

import ssl
from collections.abc import Generator
from threading import Lock
from typing import TYPE_CHECKING, Any

from companion.content.settings import LlmSettings
from companion.engine.values import Value
from companion.narration.llm.chunks import Chunk, read_chunks
from companion.narration.llm.faults import Cause, Fault, cause_of
from companion.narration.llm.server import chosen_server

if TYPE_CHECKING:
    import openai

_REASONING_TOKENS = 1500
_LONGEST_WAIT = 600.0


class Prompt(Value):
    system: str
    user: str
    most_tokens: int


TRIAL = Prompt("Answer in one word.", "Are you ready?", most_tokens=16)


class Client:
    """Safe to share between threads. `openai` is imported by the first call that needs it."""

    def __init__(self, settings: LlmSettings) -> None:
        self.server = chosen_server(settings)
        self.model = settings.model.strip()
        self.reasons = False
        """The model thinks before it writes, and so needs more tokens."""
        self._temperature = settings.temperature
        self._rejected: set[str] = set()
        self._openai: openai.OpenAI | None = None
        self._opening = Lock()

    def open(self) -> "openai.OpenAI":
        with self._opening:
            if self._openai is None:
                import openai

                # A proxy has no business with a server in this house, and a redirect could carry the key anywhere.
                http = openai.DefaultHttpxClient(
                    follow_redirects=False,
                    trust_env=not self.server.local,
                    event_hooks={"request": [self._set_headers]},
                )
                self._openai = openai.OpenAI(
                    base_url=self.server.url,
                    default_query=self.server.query,
                    api_key="unused",
                    organization="",
                    project="",
                    max_retries=0,
                    timeout=self.server.deadline,
                    http_client=http,
                )
                _ = self._openai.chat.completions  # a third of the library's import time is behind this attribute
            return self._openai

    def close(self) -> None:
        if self._openai:
            self._openai.close()

    def chat(self, prompt: Prompt) -> Generator[Chunk, None, None]:
        """The reply as it arrives. Raises Fault, which keeps nothing of what the server said."""
        connection = self.open()
        import openai

        while True:
            options, answered = self._options(prompt), False
            try:
                with connection.chat.completions.with_streaming_response.create(**options) as response:
                    answered = True
                    yield from read_chunks(response.iter_bytes())
                return
            except openai.APIStatusError as error:
                complaint = f"{error.message} {error.body}".lower()
                if error.status_code not in (400, 422) or not self._do_without(options, complaint):
                    wait = _seconds(error.response.headers.get("retry-after", ""))
                    raise Fault(cause_of(error.status_code, complaint), error.status_code, wait) from None
            except Fault:
                raise
            except Exception as error:  # the transport's own errors differ from one release of openai to the next
                raise Fault(_cause_of_silence(error, answered)) from None

    def _set_headers(self, request: Any) -> None:
        """Replace every header, since the library adds keys, accounts and more from the environment."""
        # The library reads this one back, to learn that we want the bytes as they come.
        own = {name: value for name, value in request.headers.items() if name.lower() == "x-stainless-raw-response"}
        request.headers.clear()
        request.headers.update(
            {
                "Host": request.url.netloc.decode("ascii"),
                "Accept": "application/json, text/event-stream",
                "Content-Type": "application/json",
                "Content-Length": str(len(request.content)),
                "User-Agent": "narration-companion",
                **own,
                **self.server.headers,
            }
        )

    def _options(self, prompt: Prompt) -> dict[str, Any]:
        # Ollama ignores max_completion_tokens in silence, while servers that want it reject max_tokens aloud.
        newer = "max_tokens" in self._rejected
        most_tokens = prompt.most_tokens + (_REASONING_TOKENS if self.reasons or newer else 0)
        optional = {
            "max_completion_tokens" if newer else "max_tokens": most_tokens,
            "temperature": self._temperature,
            "stream_options": {"include_usage": True},
            "stream": True,
        }
        messages = [{"role": "system", "content": prompt.system}, {"role": "user", "content": prompt.user}]
        accepted = {name: value for name, value in optional.items() if name not in self._rejected}
        return {"model": self.model, "messages": messages, **accepted}

    def _do_without(self, options: dict[str, Any], complaint: str) -> bool:
        """Stop sending the option that the server complains of, if it is one that we can spare."""
        if "context" in complaint:
            return False
        for name in ("max_tokens", "temperature", "stream_options", "stream"):
            if name in options and name in complaint.replace("upstream", ""):
                self._rejected |= {name, "stream_options"} if name == "stream" else {name}
                return True
        return False


def _cause_of_silence(error: BaseException, answered: bool) -> Cause:
    link: BaseException | None = error
    while link:
        if "Timeout" in type(link).__name__:
            return Cause.STALLED
        if isinstance(link, ssl.SSLCertVerificationError):
            return Cause.CERTIFICATE
        link = link.__cause__ or link.__context__
    return Cause.CUT_OFF if answered else Cause.UNREACHABLE


def _seconds(retry_after: str) -> float:
    return min(float(retry_after), _LONGEST_WAIT) if retry_after.isdecimal() else 0
