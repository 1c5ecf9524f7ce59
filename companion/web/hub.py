"""Between the game's thread and the open screens: each change is made into a moment once, and sent to all."""

import asyncio
import json
from collections import OrderedDict
from collections.abc import AsyncGenerator, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, TypeVar

from pydantic import TypeAdapter

from companion.engine.display import Line, seen_by
from companion.engine.errors import CompanionError, Refusal
from companion.play.game import Game
from companion.play.host import Host, Listener, Said
from companion.play.turn import Turn
from companion.web import views
from companion.web.shapes import View, Viewer
from companion.web.views import Moment, Views

T = TypeVar("T")
Json = dict[str, Any]
Message = tuple[str, str]
"""An event's name and its JSON."""

VIEW = TypeAdapter(View)
_BEHIND = 64
"""A stream this many messages behind is ended. Its page reconnects and is sent things as they stand."""
_KEYS_KEPT = 1000
_HEARTBEAT_SECONDS = 10


@dataclass(eq=False)
class _Stream:
    viewer: Viewer
    last: View
    queue: asyncio.Queue[Message | None] = field(default_factory=asyncio.Queue)


class Hub(Listener):
    def __init__(self) -> None:
        self.moment = Moment()
        self._host: Host | None = None
        self._views: Views | None = None
        self._loop: asyncio.AbstractEventLoop | None = None
        self._streams: set[_Stream] = set()
        self._replies: OrderedDict[str, asyncio.Task[Json]] = OrderedDict()
        self._telling: dict[int, str] = {}

    # On the game's thread

    def follow(self, host: Host) -> None:
        """The host has a new game. Every screen connects again, since its link may not be for this one."""
        another = self.moment.campaign not in ("", host.game.name)
        self._host, self._views, self._telling = host, Views(host.game), {}
        self._publish()
        if another:
            self._soon(self._end_all, None)

    def turn(self, said: Said, turn: Turn) -> None:
        self._telling = {turn.entry: ""} if turn.entry and turn.beats else {}
        self._publish()

    def sentence(self, turn: Turn, text: str) -> None:
        if turn.entry in self._telling and turn.entry and not turn.secret:
            self._telling[turn.entry] = f"{self._telling[turn.entry]} {text}".strip()
            told = {"number": turn.entry, "narration": self._telling[turn.entry]}
            self._soon(self._send_all, ("narration", json.dumps(told)))

    def told(self, turn: Turn) -> None:
        if self._telling:
            self._telling = {}
            self._publish()

    def close(self, for_good: bool) -> None:
        self._soon(self._end_all, ("stopped", "{}") if for_good else None)

    def _publish(self) -> None:
        if self._views:
            self.moment = self._views.moment(self._telling)
            self._soon(self._send_views, self.moment)

    def _soon(self, task: Callable[[T], None], given: T) -> None:
        if self._loop:
            with suppress(RuntimeError):  # the server has stopped
                self._loop.call_soon_threadsafe(task, given)

    # On the server's thread

    @property
    def streams(self) -> int:
        return len(self._streams)

    async def stream(self, viewer: Viewer) -> AsyncGenerator[Message, None]:
        self._loop = asyncio.get_running_loop()
        self._streams.add(stream := _Stream(viewer, self.moment.seen_by(viewer)))
        try:
            message: Message | None = "view", VIEW.dump_json(stream.last).decode()
            while message:
                yield message
                try:
                    message = await asyncio.wait_for(stream.queue.get(), _HEARTBEAT_SECONDS)
                except TimeoutError:
                    message = "heartbeat", "{}"
        finally:
            self._streams.discard(stream)

    async def ask(self, task: Callable[[Views], T], hurried: bool = True) -> T:
        """Look at the game, on its own thread. If `hurried`, it does not wait for a model to finish its prose."""
        host = self._playing()
        if hurried:
            host.hurry()
        return await asyncio.wrap_future(host.call(lambda _: task(self._current())))

    async def play(self, viewer: Viewer, said: Said, make: Callable[[Views], Turn]) -> Json:
        """A line whose key has been seen is not played again: it gets the first one's reply."""
        if said.key in self._replies:
            return await asyncio.shield(self._replies[said.key])
        task = asyncio.create_task(self._play(self._playing(), viewer, said, make))
        if said.key:
            self._replies[said.key] = task
            if len(self._replies) > _KEYS_KEPT:
                self._replies.popitem(last=False)
        return await asyncio.shield(task)

    async def _play(self, host: Host, viewer: Viewer, said: Said, make: Callable[[Views], Turn]) -> Json:
        campaign, whole, pending = self.moment.campaign, list[Turn](), False

        def made(game: Game) -> Turn:
            nonlocal pending
            try:
                if game.name != campaign:
                    raise Refusal("Another campaign has been opened.")
                whole.append(make(self._current()))
            except CompanionError as error:
                whole.append(game.campaign.turn([Line(str(error), tone="bad")], ok=False).for_audience(game.audience))
            step = game.campaign.recorder.open
            pending = step is not None and whole[0].lines == seen_by(game.audience, step.lines)
            return whole[0]

        turn = await asyncio.wrap_future(host.play(said, made))
        streamed = views.is_shared(turn) and turn.events and not (turn.offer and turn.offer.ideas)
        if whole and not streamed:  # its prose is for this screen, and so comes with the reply
            await asyncio.wrap_future(host.call(lambda _: None))
            turn = whole[0]
        return views.reply(turn, "gm" if viewer.role == "gm" else "table") | {"pending": pending}

    def _playing(self) -> Host:
        if not self._host:
            raise CompanionError("No campaign is open yet.")
        return self._host

    def _current(self) -> Views:
        assert self._views
        return self._views

    def _send_views(self, moment: Moment) -> None:
        made: dict[Viewer, tuple[View, str]] = {}
        for stream in list(self._streams):
            if stream.viewer not in made:
                view = moment.seen_by(stream.viewer)
                made[stream.viewer] = view, VIEW.dump_json(view).decode()
            view, text = made[stream.viewer]
            if view != stream.last:
                stream.last = view
                self._send(stream, ("view", text))

    def _send_all(self, message: Message) -> None:
        for stream in list(self._streams):
            self._send(stream, message)

    def _send(self, stream: _Stream, message: Message | None) -> None:
        if message is None or stream.queue.qsize() > _BEHIND:
            self._streams.discard(stream)
            message = None
        stream.queue.put_nowait(message)

    def _end_all(self, last: Message | None) -> None:
        for stream in list(self._streams):
            if last:
                self._send(stream, last)
            self._send(stream, None)
