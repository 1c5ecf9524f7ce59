"""The `openai` client, held to one server and to the headers that we choose."""

import ssl
from collections.abc import Generator
from threading import Lock
from typing import TYPE_CHECKING, Any

from companion.content.settings import LlmSettings
from companion.engine.text import one_line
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
    patient: bool = False
    """It waits for a model to load, since a server may give up loading when its client hangs up."""
    exact: bool = False


TRIAL = Prompt("Answer in one word.", "Are you ready?", most_tokens=16, patient=True)
_LOADING_SECONDS = 180.0


class Client:
    """Safe to share between threads. `openai` is imported by the first call that needs it."""

    def __init__(self, settings: LlmSettings) -> None:
        self.server = chosen_server(settings)
        self.model = settings.model.strip()
        self.reasons = False
        """The model thinks before it writes, and so needs more tokens."""
        self._temperature = settings.temperature
        self._efforts = [each for each in dict.fromkeys((settings.reasoning_effort.strip(), "low")) if each]
        """Those still to be tried, since servers differ in which they know."""
        self._efforts *= bool(settings.reasoning_effort.strip())
        self._extra = dict(settings.extra)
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

    def deadline(self, prompt: Prompt) -> float:
        return max(self.server.deadline, _LOADING_SECONDS * (prompt.patient and self.server.local))

    def models(self) -> list[str]:
        """Those that the server lists. Raises Fault."""
        import openai

        try:
            return [one_line(str(each.id)) for each in self.open().models.list().data or ()]
        except openai.APIStatusError as error:
            raise Fault(cause_of(error.status_code, ""), error.status_code, said=error.body) from None
        except Exception as error:  # as in `chat`
            raise Fault(_cause_of_silence(error, answered=False)) from None

    def chat(self, prompt: Prompt) -> Generator[Chunk, None, None]:
        """The reply as it arrives. Raises Fault."""
        connection = self.open()
        import openai

        while True:
            options, answered = self._options(prompt), False
            try:
                create = connection.chat.completions.with_streaming_response.create
                with create(**options, extra_body=self._extra, timeout=self.deadline(prompt)) as response:
                    answered = True
                    yield from read_chunks(response.iter_bytes())
                return
            except openai.APIStatusError as error:
                complaint = f"{error.message} {error.body}".lower()
                if error.status_code not in (400, 422) or not self._do_without(options, complaint):
                    wait = _seconds(error.response.headers.get("retry-after", ""))
                    raise Fault(cause_of(error.status_code, complaint), error.status_code, wait, error.body) from None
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
            "temperature": 0 if prompt.exact else self._temperature,
            **({"reasoning_effort": self._efforts[0]} if self._efforts else {}),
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
        if "reasoning_effort" in options and ("reasoning" in complaint or "think" in complaint):
            self._efforts = [each for each in self._efforts if each != options["reasoning_effort"]]
            return True
        for name in ("max_tokens", "temperature", "stream_options", "stream"):
            if name in options and name in complaint.replace("upstream", ""):
                self._rejected |= {name, "stream_options"} if name == "stream" else {name}
                return True
        if "reasoning_effort" in options and "model" not in complaint:  # a strict server may not say which it is
            self._efforts = []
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
