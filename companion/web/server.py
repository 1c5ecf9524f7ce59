"""Running the server beside a game, and saying where it is."""

import asyncio
import errno
import io
import ipaddress
import socket
from collections.abc import Iterator
from contextlib import suppress
from threading import Thread
from typing import Self

import ifaddr
import segno
import uvicorn

from companion.engine.errors import CompanionError
from companion.web.app import application
from companion.web.shapes import Role
from companion.web.venue import Venue

_ROLES: dict[Role, str] = {
    "table": "The table's screen",
    "player": "Players",
    "gm": "The GM (keep this one to yourself)",
}


def listening_on(address: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((address, port))
    except OSError as error:
        cause = "is in use" if error.errno == errno.EADDRINUSE else f"cannot be used ({error.strerror})"
        raise CompanionError(f"Port {port} {cause}. Choose another with --port.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or a ruling waits 40 ms behind the last message
    return listener


class Server:
    def __init__(self, venue: Venue, listener: socket.socket, lan: bool) -> None:
        self._venue, self._port = venue, listener.getsockname()[1]
        self.addresses = (_own_addresses() or ["127.0.0.1"]) if lan else []
        """Those at which other devices are let in."""
        self._servers = [self._uvicorn(lan)]
        self._thread = Thread(target=asyncio.run, args=(self._run(listener),), name="web", daemon=True)
        self._others: list[asyncio.Task[None]] = []

    def __enter__(self) -> Self:
        self._venue.tokens.opened.add(self._venue.hub.moment.campaign)
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._venue.hub.close(for_good=self._venue.stopped)
        for server in self._servers:
            server.should_exit = True
        self._thread.join(5)

    async def let_others_in(self) -> None:
        """As `--lan` would have, except that this machine's own pages still need no token."""
        if self.addresses:
            return
        listeners = {}
        for address in _own_addresses():
            with suppress(CompanionError):
                listeners[address] = listening_on(address, self._port)
        if not listeners:
            raise CompanionError("This computer is on no network that other devices could use.")
        self.addresses = list(listeners)
        self._servers.append(server := self._uvicorn(lan=True))
        self._others.append(asyncio.create_task(server.serve(list(listeners.values()))))

    def link(self, role: Role, character: str = "", path: str | None = None) -> str:
        needed = self.addresses or character
        token = f"#{self._venue.tokens.of(self._venue.hub.moment.campaign, role, character)}" if needed else ""
        return f"http://{next(iter(self.addresses), '127.0.0.1')}:{self._port}/{role if path is None else path}{token}"

    @property
    def front_door(self) -> str:
        return self.link("gm", path="")

    def directions(self) -> Iterator[str]:
        for role, title in _ROLES.items():
            yield f"{title}: {self.link(role)}"
            if self.addresses:
                code = io.StringIO()
                segno.make(self.link(role), error="l").terminal(code, compact=True, border=2)
                yield code.getvalue()
        if others := self.addresses[1:]:
            yield f"If a phone cannot reach {self.addresses[0]}, try {' or '.join(others)} in its place."
        if not self.addresses:
            yield "These open on this machine only. For phones and tablets, add --lan or use the front door."
        yield f"The front door: {self.front_door}"

    async def _run(self, listener: socket.socket) -> None:
        await self._servers[0].serve([listener])
        await asyncio.gather(*self._others)

    def _uvicorn(self, lan: bool) -> uvicorn.Server:
        config = uvicorn.Config(
            application(self._venue, self, lan),
            log_level="critical",
            lifespan="off",
            ws="wsproto",
            ws_per_message_deflate=False,
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=2,
        )
        return uvicorn.Server(config)


def _own_addresses() -> list[str]:
    """A home network's first, since the others are often those of a VPN or of containers."""
    found = (each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips if isinstance(each.ip, str))
    usable = [each for each in found if not (ipaddress.ip_address(each).is_loopback or each.startswith("169.254."))]
    return sorted(usable, key=lambda each: (not each.startswith("192.168."), not each.startswith("10.")))
