"""Who may connect: the names that the server answers to, where a request may come from, and each role's token."""

import hmac
import ipaddress
import os
import secrets
import socket
from collections.abc import Mapping
from typing import get_args
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from companion.content import folders
from companion.engine.errors import FileError
from companion.web.views import Role

MOST_BYTES = 32_000
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}


def tokens_for(campaign: str) -> dict[Role, str]:
    """They come from a key in the data folder, so links outlast a restart. Deleting the key revokes them all."""
    file = folders.home() / "serve.key"
    try:
        if not file.exists() or len(file.read_bytes()) < 32:
            with os.fdopen(os.open(file, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w") as fresh:
                fresh.write(secrets.token_hex(32))
        key = file.read_bytes()
    except OSError as error:
        raise FileError(file, f"The key for the links cannot be kept here: {error.strerror}.") from None
    return {role: hmac.new(key, f"{campaign}/{role}".encode(), "sha256").hexdigest()[:32] for role in get_args(Role)}


def admits(tokens: Mapping[Role, str] | None, role: Role, token: str) -> bool:
    return tokens is None or hmac.compare_digest(token.encode(), tokens[role].encode())


class Guard:
    """Turns away other sites' pages, names that an outsider's DNS could point here, and large requests."""

    def __init__(self, app: ASGIApp, lan: bool) -> None:
        self._app, self._lan = app, lan
        own = socket.gethostname().lower().removesuffix(".local")
        self._names = {"localhost", *((own, f"{own}.local") if lan else ())}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        objection = self._objection(scope, Headers(scope=scope))
        app = JSONResponse({"detail": objection[1]}, objection[0]) if objection else self._app
        await app(scope, receive, with_headers)

    def _objection(self, scope: Scope, headers: Headers) -> tuple[int, str] | None:
        host, length = headers.get("host", ""), headers.get("content-length", "")
        if not self._is_ours(host):
            return 421, "This server does not answer to that name."
        foreign = headers.get("sec-fetch-site") in ("cross-site", "same-site") and scope["path"].startswith("/api/")
        if foreign or headers.get("origin", f"http://{host}") != f"http://{host}":
            return 403, "Another site's page may not use this server."
        if scope["method"] in ("GET", "HEAD"):
            return None
        if not length.isdecimal() or "transfer-encoding" in headers:
            return 411, "A request must say how long it is."
        if len(length) > 9 or int(length) > MOST_BYTES:
            return 413, f"A request is limited to {MOST_BYTES:,} bytes."
        if headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
            return 415, "A request must be application/json."
        return None

    def _is_ours(self, host: str) -> bool:
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return "@" not in host and (name in self._names or ipaddress.ip_address(name).is_loopback or self._lan)
        except ValueError:
            return False
