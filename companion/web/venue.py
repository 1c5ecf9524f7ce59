"""Which campaign is being played, and changing it while the screens stay on."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from threading import Event, Lock

from companion.campaign import shelf
from companion.content import folders
from companion.content.settings import Settings, load_settings
from companion.engine.errors import CompanionError, FileError
from companion.engine.requests import Prefer, Simple
from companion.engine.values import DiceMode, Mode
from companion.play.game import Game
from companion.play.host import Host, Said
from companion.play.preferences import known_style
from companion.web.hub import Hub
from companion.web.links import Tokens
from companion.web.shapes import Manner

_DOOR = Said("", role="gm", source="front door")


class Venue:
    def __init__(
        self,
        flags: Mapping[str, object],
        mode: Mode | None = None,
        dice: DiceMode | None = None,
        seed: int | None = None,
    ) -> None:
        """These come from the command line: `flags` are settings, and the rest are for each campaign that is opened."""
        self.hub, self.tokens = Hub(), Tokens()
        self.host: Host | None = None
        self.mode, self.dice, self._seed = mode, dice, seed
        self.ready = Event()
        """A campaign is open, or the front door has asked to stop."""
        self.stopped = False
        self.flags = {name: value for name, value in flags.items() if value is not None} or _remembered_model()
        self._lock = Lock()

    @property
    def settings(self) -> Settings:
        return load_settings(self.flags)

    def begin_with(self, game: Game) -> None:
        self.host = host = Host(game)
        self.tokens.opened.add(game.name)
        host.call(lambda _: self.hub.follow(host)).result()
        host.listen(self.hub)

    def open(self, name: str, scenario: str | Path | None, manner: Manner) -> None:
        """Resume a campaign or, with a scenario, start one. If that fails, the one being played is left as it was."""

        def opened() -> Game:
            return Game.open(
                name,
                scenario,
                mode=manner.mode or self.mode,
                dice=manner.dice or self.dice,
                seed=self._seed,
                settings=self.settings,
            )

        style = manner.style and known_style(manner.style)
        with self._lock:
            if scenario is None and not shelf.exists(name):
                raise CompanionError(f"There is no campaign called {name}.")
            if scenario is not None and name.casefold() in map(str.casefold, shelf.names()):
                raise CompanionError(f"There is already a campaign called {name}. Give this one another name.")
            if self.host is None:
                self.begin_with(opened())
            elif self.host.game.name != name:
                self._change(lambda old: _in_place_of(old, opened()))
            self._welcome(style)
        self.ready.set()

    def use_model(self, url: str, model: str) -> str:
        """With no address, templates tell the story. A server is tried first, and kept for next time if it answers."""
        from companion.narration.llm.probing import probe

        chosen = {"narration.narrator": "llm", "llm.url": url, "llm.model": model}
        chosen = chosen if url else {"narration.narrator": "template"}
        settings = load_settings({**self.flags, **chosen})
        result = probe(settings.llm) if url else "The companion tells the story by itself."
        with self._lock:
            try:
                _model_file().parent.mkdir(parents=True, exist_ok=True)
                _model_file().write_text(json.dumps(chosen), encoding="utf-8")
            except OSError as error:
                raise FileError(_model_file(), f"The choice cannot be kept here: {error.strerror}.") from None
            self.flags |= chosen
            if self.host:
                self._change(lambda old: _again(old, settings))
        return result

    def stop(self) -> None:
        self.stopped = True
        self.ready.set()
        if self.host:
            self.host.play(_DOOR, lambda game: game.take(_DOOR, Simple("quit")))

    def close(self) -> None:
        if self.host:
            self.host.close()
            self.host.game.close()

    def _change(self, new_for: Callable[[Game], Game]) -> None:
        host = self.host
        assert host

        def change(old: Game) -> None:
            host.game = new_for(old)
            self.tokens.opened.add(host.game.name)
            self.hub.follow(host)

        host.hurry()
        host.call(change).result()

    def _welcome(self, style: str) -> None:
        """Tell the opening if it has not been told, and play whatever was left waiting."""
        assert self.host
        if style:
            self.host.call(lambda game: game.take(_DOOR, Prefer("style", style))).result()
        untold = self.host.call(lambda game: not game.campaign.log.latest_prose(1)).result()
        (self.host.greet() if untold else self.host.play(_DOOR, Game.look)).result()
        self.host.call(lambda game: game.prepare())


def _in_place_of(old: Game, new: Game) -> Game:
    old.close()
    return new


def _again(game: Game, settings: Settings) -> Game:
    game.close()
    return Game.open(game.name, settings=settings)


def _model_file() -> Path:
    return folders.home() / "serve-model.json"


def _remembered_model() -> dict[str, object]:
    """A file that cannot be read only means choosing again."""
    with suppress(OSError, ValueError, TypeError):
        kept = json.loads(_model_file().read_text(encoding="utf-8"))
        return {name: str(kept[name]) for name in ("narration.narrator", "llm.url", "llm.model") if name in kept}
    return {}
