"""Why a model's prose was not used."""

from enum import Enum


class Cause(Enum):
    UNREACHABLE = "The model's server at {server} cannot be reached. Is it running?"
    CERTIFICATE = "The model's server at {server} has a certificate that this machine does not trust."
    STALLED = "The model did not finish within the deadline of {deadline:g} s (llm.deadline)."
    UNAUTHORISED = "The model's server refused access (HTTP {status}). {key_advice}"
    RATE_LIMITED = "The model's server reports too many requests, or no quota left (HTTP 429)."
    SERVER_ERROR = "The model's server failed with an error (HTTP {status})."
    REDIRECTED = "The model's server redirects elsewhere (HTTP {status}), which is not followed. Check llm.url."
    UNKNOWN_MODEL = "The server at {server} has no such model (HTTP {status}). Name one with llm.model or --llm-model."
    UNKNOWN_PATH = "There is no chat service at {server} (HTTP {status}). Such an address usually ends in /v1."
    TOO_LONG = "The prompt does not fit the model's context. Give the server a context of 4,096 tokens or more."
    BAD_REQUEST = "The model's server rejected the request (HTTP {status})."
    GARBLED = "What came from {server} is not a chat reply. Check llm.url."
    BROKEN_OFF = "The model's server reported an error in the middle of its reply."
    REFUSED = "The model refused to narrate."
    EMPTY = "The model's reply was empty."
    ONLY_REASONING = "The model's reply held only its reasoning."
    CUT_OFF = "The model's reply was cut off."
    CONTRADICTED = "The model's prose contradicted what happened."
    STRAYED = "The model's reply strayed from the story."
    VEILED = "The model's prose touched a topic that is left out."
    DOUBTED = "The model did not vouch for its own prose (llm.verify)."
    LOADING = "The model did not answer within the deadline of {deadline:g} s (llm.deadline), and may still be loading."


STOPPED = frozenset({Cause.CONTRADICTED, Cause.STRAYED, Cause.VEILED, Cause.DOUBTED})
OF_THE_PROSE = STOPPED | {Cause.REFUSED, Cause.EMPTY, Cause.ONLY_REASONING, Cause.CUT_OFF}
"""The server is well, and the next reply may be too."""


class Fault(Exception):
    def __init__(self, cause: Cause, status: int = 0, retry_after: float = 0, said: object = None) -> None:
        super().__init__(cause.name)
        self.cause = cause
        self.status = status
        self.retry_after = retry_after
        self.said = _message_in(said)
        """The server's own words, which may echo a key or steer a terminal: show them by `Server.explain`."""


def cause_of(status: int, complaint: str) -> Cause:
    """What an HTTP status and the body that came with it mean."""
    if status < 400:
        return Cause.REDIRECTED
    if status in (401, 403):
        return Cause.UNAUTHORISED
    if status == 429:
        return Cause.RATE_LIMITED
    if status >= 500:
        return Cause.SERVER_ERROR
    if "context" in complaint:
        return Cause.TOO_LONG
    if "content_filter" in complaint or "content_policy" in complaint:
        return Cause.REFUSED
    if "model" in complaint and (status == 404 or any(word in complaint for word in ("required", "found", "provide"))):
        return Cause.UNKNOWN_MODEL
    return Cause.UNKNOWN_PATH if status in (404, 405) else Cause.BAD_REQUEST


def _message_in(error: object) -> str:
    if isinstance(error, dict):
        return _message_in(error.get("error") or error.get("message") or error.get("detail"))
    return error if isinstance(error, str) and not error.lstrip().startswith("<") else ""
