"""Each role's link, and whom a token lets in."""

import hmac
import os
import secrets
from functools import cached_property

from companion.campaign import shelf
from companion.content import folders
from companion.engine.errors import FileError
from companion.web.shapes import Member, Role


class Tokens:
    """They come from a key in the data folder, so links outlast a restart. Deleting the key revokes them all."""

    def __init__(self) -> None:
        self.opened: set[str] = set()
        """The campaigns of this run. A screen that came in for one follows the GM to the next."""

    def of(self, campaign: str, role: Role, character: str = "") -> str:
        name = f"{campaign}/{role}" + f"/{character}" * bool(character)
        return hmac.new(self._key, name.encode(), "sha256").hexdigest()[:32]

    def admit(self, role: Role, token: str) -> bool:
        """Any GM's link opens the front door, and so every campaign."""
        if any(self._fits(token, each, role) for each in tuple(self.opened)):
            return True
        return role == "gm" and any(self._fits(token, each, role) for each in ("", *shelf.names()))

    def character(self, token: str, campaign: str, party: tuple[Member, ...]) -> Member | None:
        return next((each for each in party if token and self._fits(token, campaign, "player", each.id)), None)

    def _fits(self, token: str, campaign: str, role: Role, character: str = "") -> bool:
        return hmac.compare_digest(token.encode(errors="replace"), self.of(campaign, role, character).encode())

    @cached_property
    def _key(self) -> bytes:
        file = folders.home() / "serve.key"
        try:
            if not file.exists() or len(file.read_bytes()) < 32:
                file.parent.mkdir(parents=True, exist_ok=True)
                with os.fdopen(os.open(file, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w") as fresh:
                    fresh.write(secrets.token_hex(32))
            return file.read_bytes()
        except OSError as error:
            raise FileError(file, f"The key for the links cannot be kept here: {error.strerror}.") from None
