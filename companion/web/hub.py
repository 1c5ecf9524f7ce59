"""Between the game's thread and the open streams: every change is made into messages once, and sent to all."""

import asyncio
import json
from collections import OrderedDict, deque
from collections.abc import AsyncIterator
from contextlib import suppress

from companion.play.host import Host, Listener, Said
from companion.play.turn import Turn
from companion.web import views
from companion.web.views import Json, Role

SOURCE = "browser"
_BEHIND = 64
"""A stream this many messages behind is ended. Its page reconnects and is sent things as they stand."""
_KEYS_KEPT = 1000
_HEARTBEAT_SECONDS = 10


class Hub(Listener):
    def __init__(self, host: Host) -> None:
        self._host = host
        self._loop: asyncio.AbstractEventLoop | None = None
        self._streams: dict[asyncio.Queue[str | None], Role] = {}
        self._replies: OrderedDict[tuple[Role, str], asyncio.Task[Json]] = OrderedDict()
        self._telling: dict[int, str] = {}
        self._lately: deque[tuple[Said, Turn]] = deque(maxlen=_BEHIND)
        self.views = host.call(lambda game: views.views(game, {})).result()

    # On the game's thread

    def turn(self, said: Said, turn: Turn) -> None:
        self._lately.append((said, turn))
        self._telling = {turn.entry: ""} if turn.entry and turn.beats else {}
        if turn.ok:
            self._publish()

    def sentence(self, turn: Turn, text: str) -> None:
        if turn.entry in self._telling and turn.entry and not turn.secret:
            self._telling[turn.entry] = f"{self._telling[turn.entry]} {text}".strip()
            message = _message("narration", {"number": turn.entry, "narration": self._telling[turn.entry]})
            self._post(dict.fromkeys(self.views, message))

    def told(self, turn: Turn) -> None:
        if self._telling:
            self._telling = {}
            self._publish()

    def _publish(self) -> None:
        earlier, self.views = self.views, views.views(self._host.game, self._telling)
        self._post({role: _message("view", view) for role, view in self.views.items() if view != earlier[role]})

    def _post(self, messages: dict[Role, str]) -> None:
        if self._loop:
            with suppress(RuntimeError):  # the server has stopped
                self._loop.call_soon_threadsafe(self._send, messages)

    def close(self) -> None:
        if self._loop:
            with suppress(RuntimeError):
                self._loop.call_soon_threadsafe(self._end_all)

    # On the server's thread

    def _end_all(self) -> None:
        for stream in list(self._streams):
            self._end(stream)

    @property
    def streams(self) -> int:
        return len(self._streams)

    async def stream(self, role: Role) -> AsyncIterator[str]:
        self._loop, queue = asyncio.get_running_loop(), asyncio.Queue[str | None]()
        self._streams[queue] = role
        try:
            yield f"retry: 500\n{_message('view', self.views[role])}"
            while True:
                try:
                    message = await asyncio.wait_for(queue.get(), _HEARTBEAT_SECONDS)
                except TimeoutError:
                    message = _message("heartbeat", {})
                if message is None:
                    return
                yield message
        finally:
            self._streams.pop(queue, None)

    async def say(self, role: Role, line: str, speaker: str | None, question: str | None, key: str | None) -> Json:
        """A line whose key has been seen is not played again: it gets the first one's reply."""
        if key and (role, key) in self._replies:
            return await asyncio.shield(self._replies[role, key])
        task = asyncio.create_task(self._say(role, line, speaker, question))
        if key:
            self._replies[role, key] = task
            if len(self._replies) > _KEYS_KEPT:
                self._replies.popitem(last=False)
        return await asyncio.shield(task)

    async def _say(self, role: Role, line: str, speaker: str | None, question: str | None) -> Json:
        said = Said(line, speaker, "gm" if role == "gm" else "player", question, source=SOURCE)
        saved = self._host.submit(line, source=SOURCE, speaker=speaker, role=said.role, question_id=question)
        # This runs once the turn has been told, and so finds it with its prose.
        told = self._host.call(
            lambda game: views.reply(
                next(turn for each, turn in reversed(self._lately) if each == said), views.audience_of(role, game)
            )
        )
        turn = await asyncio.wrap_future(saved)
        if views.is_shared(turn) and turn.events:  # its prose follows on the streams, and may be slow
            return views.reply(turn, "gm" if role == "gm" else "table")
        return await asyncio.wrap_future(told)

    def _send(self, messages: dict[Role, str]) -> None:
        for stream, role in list(self._streams.items()):
            if stream.qsize() > _BEHIND:
                self._end(stream)
            elif role in messages:
                stream.put_nowait(messages[role])

    def _end(self, stream: asyncio.Queue[str | None]) -> None:
        del self._streams[stream]
        stream.put_nowait(None)


def _message(name: str, data: Json) -> str:
    return f"event: {name}\ndata: {json.dumps(data)}\n\n"
