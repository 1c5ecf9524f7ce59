"""The routes. docs/browser.md describes them."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

from fastapi import Depends, FastAPI, Header, HTTPException, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, Response, StreamingResponse
from fastapi.staticfiles import StaticFiles
from pydantic import BaseModel, ConfigDict, Field
from starlette.types import ASGIApp

from companion.engine.limits import NAME_CHARACTERS
from companion.engine.text import one_line
from companion.web.guards import Guard, admits
from companion.web.hub import Hub
from companion.web.views import Json, Role

MOST_STREAMS = 200
_STATIC = Path(__file__).with_name("static")
Short = Annotated[str | None, Field(max_length=NAME_CHARACTERS)]


class Saying(BaseModel):
    model_config = ConfigDict(extra="forbid")

    line: str
    speaker: Short = None
    question: Short = None
    key: Short = None


def application(hub: Hub, tokens: Mapping[Role, str] | None) -> ASGIApp:
    """With no tokens, it is for this machine alone."""
    app = FastAPI(openapi_url=None)

    async def admitted(role: Role, token: str = "", authorization: Annotated[str, Header()] = "") -> Role:
        if not admits(tokens, role, token or authorization.removeprefix("Bearer ")):
            raise HTTPException(401, "This view needs its own link. Ask whoever is running the game.")
        return role

    @app.exception_handler(RequestValidationError)
    async def explain(_: Request, error: RequestValidationError) -> Response:
        fault = error.errors()[0]
        return _json({"detail": f"{fault['loc'][-1]}: {fault['msg']}"}, 404 if fault["loc"][0] == "path" else 422)

    @app.get("/api/{role}/view")
    async def view(role: Annotated[Role, Depends(admitted)]) -> Response:
        return _json(hub.views[role])

    @app.get("/api/{role}/events")
    async def events(role: Annotated[Role, Depends(admitted)]) -> Response:
        if hub.streams >= MOST_STREAMS:
            raise HTTPException(503, f"There are already {MOST_STREAMS} screens open.")
        return StreamingResponse(hub.stream(role), media_type="text/event-stream")

    @app.post("/api/{role}/say")
    async def say(role: Annotated[Role, Depends(admitted)], saying: Saying) -> Response:
        if role == "table":
            raise HTTPException(403, "The table's screen only shows the game.")
        speaker = one_line(saying.speaker or "") or None
        return _json(await hub.say(role, saying.line, speaker, saying.question, saying.key))

    async def page() -> Response:
        return FileResponse(_STATIC / "index.html")

    for path in ("/", "/table", "/player", "/gm"):
        app.add_api_route(path, page)
    app.mount("/static", StaticFiles(directory=_STATIC))
    return Guard(app, lan=tokens is not None)


def _json(data: Json, status: int = 200) -> Response:
    return Response(json.dumps(data), status, media_type="application/json")
