"""Which server the user chose, and the one key that it may be sent."""

import ipaddress
import os
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, urlsplit

from companion.content.settings import LlmSettings
from companion.engine.errors import CompanionError
from companion.engine.text import one_line
from companion.narration.llm.faults import Cause, Fault

_OPENAI_HOST = "api.openai.com"
_OPENAI_KEY = "OPENAI_API_KEY"
_OPENAI_ACCOUNT = {"OpenAI-Organization": "OPENAI_ORG_ID", "OpenAI-Project": "OPENAI_PROJECT_ID"}
_SHORTEST_SECRET, _LONGEST_MESSAGE = 8, 200
_EXAMPLE = "such as http://localhost:11434/v1"


@dataclass(frozen=True)
class Server:
    url: str
    """Without anything secret, so it can be shown."""
    local: bool
    deadline: float
    key_advice: str
    key: str = field(repr=False)
    headers: dict[str, str] = field(repr=False)
    query: dict[str, str] = field(repr=False)

    @property
    def secrets(self) -> list[str]:
        """What must not be told even if the server echoes it. A stand-in key such as "none" is no secret."""
        return [each for each in (self.key, *self.query.values()) if sum(map(str.isalnum, each)) >= _SHORTEST_SECRET]

    def explain(self, fault: Fault) -> str:
        ours = fault.cause.value.format(
            server=self.url, status=fault.status, deadline=self.deadline, key_advice=self.key_advice
        )
        said = "" if fault.cause is Cause.UNAUTHORISED else one_line(fault.said)  # which may quote a part of the key
        for secret in self.secrets:
            said = said.replace(secret, "…")
        return f"{ours} It says: “{said[:_LONGEST_MESSAGE]}”" if said else ours


def chosen_server(settings: LlmSettings) -> Server:
    if not (url := settings.url.strip()):
        raise CompanionError(f"The llm narrator needs a server: give --llm-url or set llm.url, {_EXAMPLE}.")
    try:
        parts = urlsplit(url)
        sound = parts.scheme in ("http", "https") and parts.port != 0 and url.isprintable() and " " not in url
    except ValueError:
        sound = False
    if not sound or not (host := parts.hostname):
        raise CompanionError(f"llm.url must be an http or https address, {_EXAMPLE}.")
    if "@" in parts.netloc:
        raise CompanionError("llm.url must not hold a password. Put the key in a variable named by llm.key_variable.")

    openai = parts.scheme == "https" and (host == _OPENAI_HOST or host.endswith(f".{_OPENAI_HOST}"))
    key, advice = _key(settings.key_variable.strip() or (_OPENAI_KEY if openai else ""), openai)
    headers = {"Authorization": f"Bearer {key}"} if key else {}
    if openai:
        headers |= {header: os.environ[name] for header, name in _OPENAI_ACCOUNT.items() if os.environ.get(name)}
    path = parts.path.rstrip("/").removesuffix("/chat/completions")
    address = f"{parts.scheme}://{parts.netloc}{path}"
    return Server(address, _is_local(host), settings.deadline, advice, key, headers, dict(parse_qsl(parts.query)))


def _key(variable: str, openai: bool) -> tuple[str, str]:
    """The key, if any, and what to say if access is refused. An unset name is not shown, as it may be the key."""
    if not variable:
        return "", "No key was sent: set llm.key_variable to the name of the variable that holds one."
    if variable.upper() == _OPENAI_KEY and not openai:
        return "", f"{_OPENAI_KEY} is sent only to OpenAI: put this server's key in a variable of another name."
    if not (key := os.environ.get(variable, "").strip()):
        named = _OPENAI_KEY if variable == _OPENAI_KEY else "the variable that llm.key_variable names"
        return "", f"No key was sent, because {named} is not set."
    if not (key.isascii() and key.isprintable()):
        raise CompanionError(f"The key in {variable} holds a character that no key has. Copy it again.")
    return key, f"Check the key in {variable}."


def _is_local(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_private
    except ValueError:
        return host == "localhost" or host.endswith((".localhost", ".local"))
