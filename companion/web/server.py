"""Running the server beside a game, and saying where it is."""

import errno
import io
import ipaddress
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Thread

import ifaddr
import segno
import uvicorn

from companion.engine.errors import CompanionError
from companion.play.host import Host
from companion.web.app import application
from companion.web.guards import tokens_for
from companion.web.hub import Hub
from companion.web.views import Role

_ROLES: dict[Role, str] = {
    "table": "The table's screen",
    "player": "Players",
    "gm": "The GM (keep this one to yourself)",
}


def listening_on(port: int, lan: bool) -> socket.socket:
    try:
        return socket.create_server(("0.0.0.0" if lan else "127.0.0.1", port))
    except OSError as error:
        cause = "is in use" if error.errno == errno.EADDRINUSE else f"cannot be used ({error.strerror})"
        raise CompanionError(f"Port {port} {cause}. Choose another with --port.") from None


@contextmanager
def serving(host: Host, listener: socket.socket, lan: bool) -> Iterator[list[str]]:
    """Gives the lines that tell people where to go."""
    tokens, hub = tokens_for(host.game.name) if lan else None, Hub(host)
    host.listen(hub)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or a ruling waits 40 ms behind the last message
    config = uvicorn.Config(
        application(hub, tokens),
        log_level="critical",
        lifespan="off",
        ws="none",
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=2,
    )
    server = uvicorn.Server(config)
    thread = Thread(target=server.run, args=([listener],), name="web", daemon=True)
    thread.start()
    try:
        yield list(_directions(listener.getsockname()[1], tokens))
    finally:
        server.should_exit = True
        hub.close()
        thread.join(5)
        host.leave(hub)


def _directions(port: int, tokens: dict[Role, str] | None) -> Iterator[str]:
    first, *others = _own_addresses() if tokens else ["127.0.0.1"]
    for role, title in _ROLES.items():
        link = f"http://{first}:{port}/{role}" + (f"#{tokens[role]}" if tokens else "")
        yield f"{title}: {link}"
        if tokens:
            code = io.StringIO()
            segno.make(link, error="l").terminal(code, compact=True, border=2)
            yield code.getvalue()
    if others:
        yield f"If a phone cannot reach {first}, try {' or '.join(others)} in its place."
    if not tokens:
        yield "These open on this machine only. For phones and tablets, add --lan."


def _own_addresses() -> list[str]:
    """A home network's first, since the others are often those of a VPN or of containers."""
    found = (each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips if isinstance(each.ip, str))
    usable = [each for each in found if not (ipaddress.ip_address(each).is_loopback or each.startswith("169.254."))]
    return sorted(usable, key=lambda each: (not each.startswith("192.168."), not each.startswith("10."))) or [
        "127.0.0.1"
    ]
