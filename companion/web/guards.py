"""Who may connect: the names that the server answers to, where a request may come from, and how big it may be."""

import ipaddress
import socket
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from companion.engine.limits import FILE_BYTES

MOST_BYTES = 32_000
_FILES = {"upload": FILE_BYTES, "hear": 4_000_000}
"""The routes that take a file in place of JSON, and how big it may be."""
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}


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
        app: ASGIApp = self._app
        if objection:
            app = JSONResponse({"detail": objection[1]}, objection[0]) if scope["type"] == "http" else WebSocketClose()
        await app(scope, receive, with_headers)

    def _objection(self, scope: Scope, headers: Headers) -> tuple[int, str] | None:
        host, length = headers.get("host", ""), headers.get("content-length", "")
        if not self._is_ours(host):
            return 421, "This server does not answer to that name."
        foreign = headers.get("sec-fetch-site") in ("cross-site", "same-site") and scope["path"].startswith("/api/")
        if foreign or headers.get("origin", f"http://{host}") != f"http://{host}":
            return 403, "Another site's page may not use this server."
        if scope.get("method", "GET") in ("GET", "HEAD"):
            return None
        if not length.isdecimal() or "transfer-encoding" in headers:
            return 411, "A request must say how long it is."
        route = scope["path"].rpartition("/")[2]
        most, kind = (
            _FILES.get(route, MOST_BYTES),
            "application/octet-stream" if route in _FILES else "application/json",
        )
        if len(length) > 9 or int(length) > most:
            return 413, f"A request is limited to {most:,} bytes."
        if headers.get("content-type", "").partition(";")[0].strip().lower() != kind:
            return 415, f"A request must be {kind}."
        return None

    def _is_ours(self, host: str) -> bool:
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return "@" not in host and (name in self._names or ipaddress.ip_address(name).is_loopback or self._lan)
        except ValueError:
            return False
