"""The routes by which a game is watched and read back."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import aclosing, suppress
from typing import Annotated, Any

from fastapi import APIRouter, Depends, HTTPException, Query, WebSocket, WebSocketDisconnect
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import Response, StreamingResponse

from companion.campaign import shelf
from companion.engine.errors import CompanionError
from companion.play.recalling import Memory
from companion.web.hub import VIEW, Hub
from companion.web.notebook import notebook
from companion.web.shapes import Viewer, as_json

MOST_STREAMS = 200
TURNS_A_PAGE = 50
Number = Annotated[int | None, Query(ge=0)]


def routes(hub: Hub, admitted: Callable[..., Any]) -> APIRouter:
    router, let_in = APIRouter(prefix="/api/{role}"), Depends(admitted)
    indexes: dict[tuple[str, int, str], dict[int, str]] = {}

    def playing() -> str:
        if not hub.moment.campaign:
            raise CompanionError("No campaign is open yet.")
        return hub.moment.campaign

    @router.get("/view")
    async def view(viewer: Annotated[Viewer, let_in]) -> Response:
        return Response(VIEW.dump_json(hub.moment.seen_by(viewer)), media_type="application/json")

    @router.get("/events")
    async def events(viewer: Annotated[Viewer, let_in]) -> Response:
        async def as_text() -> AsyncIterator[str]:
            yield "retry: 500\n"
            async for name, data in hub.stream(viewer):
                yield f"event: {name}\ndata: {data}\n\n"

        _check_room(hub)
        return StreamingResponse(as_text(), media_type="text/event-stream")

    @router.websocket("/socket")
    async def socket(connection: WebSocket, viewer: Annotated[Viewer, let_in]) -> None:
        """The same events. A browser has only six connections to a server for streams, and far more for these."""

        async def send() -> None:
            with suppress(WebSocketDisconnect, RuntimeError):
                async with aclosing(hub.stream(viewer)) as messages:
                    async for name, data in messages:
                        await connection.send_text(f'{{"event":"{name}","data":{data}}}')
                await connection.close()

        _check_room(hub)
        await connection.accept()
        sending = asyncio.create_task(send())
        try:
            await connection.receive()  # a page sends nothing, so this is its leaving
        finally:
            sending.cancel()

    @router.get("/turns")
    def turns(viewer: Annotated[Viewer, let_in], before: Number = None, after: Number = None) -> Response:
        audience = hub.moment.audience(viewer.role)
        with shelf.reading(playing()) as log:
            if after is not None:
                return as_json({"turns": Memory(log).after(after, TURNS_A_PAGE, audience)})
            end = log.bookmark.last + 1 if before is None else before
            return as_json({"turns": Memory(log).before(end, TURNS_A_PAGE, audience)})

    @router.get("/search")
    def search(viewer: Annotated[Viewer, let_in], words: Annotated[str, Query(max_length=200)]) -> Response:
        audience, name = hub.moment.audience(viewer.role), playing()
        with shelf.reading(name) as log:
            memory, index = Memory(log), indexes.setdefault((name, log.heading.seed, audience), {})
            found = memory.search(words.split(), audience, index) if words.split() else []
            return as_json(
                {"found": len(found), "turns": [memory.turn(act, audience) for act in found[-TURNS_A_PAGE:]]}
            )

    @router.get("/notebook")
    async def pages(viewer: Annotated[Viewer, let_in]) -> Response:
        state = await hub.ask(lambda it: it.game.campaign.log.state, hurried=False)
        return as_json(await run_in_threadpool(notebook, state, hub.moment.audience(viewer.role)))

    return router


def _check_room(hub: Hub) -> None:
    if hub.streams >= MOST_STREAMS:
        raise HTTPException(503, f"There are already {MOST_STREAMS} screens open.")
