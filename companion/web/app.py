"""The application: who is let in, and the routes. docs/browser.md describes them."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from fastapi import Depends, FastAPI, Header, HTTPException, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse, Response
from fastapi.staticfiles import StaticFiles
from starlette.types import ASGIApp

from companion.engine.errors import CompanionError
from companion.engine.text import one_line
from companion.web import acting, door, watching
from companion.web.guards import Guard
from companion.web.hub import VIEW, Json
from companion.web.shapes import Role, Short, Viewer
from companion.web.venue import Venue

if TYPE_CHECKING:
    from companion.web.server import Server

_STATIC = Path(__file__).with_name("static")


def application(venue: Venue, server: "Server", lan: bool) -> ASGIApp:
    """Without `lan` it is for this machine alone, and needs no tokens."""
    app = FastAPI(openapi_url=None)

    async def admitted(
        role: Role,
        token: str = "",
        authorization: Annotated[str, Header()] = "",
        character: Short = "",
        device: Short = "",
    ) -> Viewer:
        token, moment = token or authorization.removeprefix("Bearer "), venue.hub.moment
        if role == "player" and (own := venue.tokens.character(token, moment.campaign, moment.party)):
            return Viewer(role, own.id, own.name, bound=True)
        if lan and not venue.tokens.admit(role, token):
            raise HTTPException(401, "This view needs its own link. Ask whoever is running the game.")
        if role != "player":
            return Viewer(role)
        name = next((each.name for each in moment.party if each.id == character), None)
        return Viewer(role, character if name else "", name, device=one_line(device))

    async def as_gm(viewer: Annotated[Viewer, Depends(admitted)]) -> None:
        if viewer.role != "gm":
            raise HTTPException(403, "The front door is the GM's.")

    @app.exception_handler(RequestValidationError)
    async def explain(_: Request, error: RequestValidationError) -> Response:
        fault = error.errors()[0]
        detail = one_line(f"{fault['loc'][-1]}: {fault['msg']}")
        return JSONResponse({"detail": detail}, 404 if fault["loc"][0] == "path" else 422)

    @app.exception_handler(CompanionError)
    async def refuse(_: Request, error: CompanionError) -> Response:
        return JSONResponse({"detail": one_line(str(error))}, 409)

    @app.get("/api/schema")
    async def schema() -> Json:
        return VIEW.json_schema(mode="serialization")

    async def page() -> Response:
        return FileResponse(_STATIC / "index.html")

    app.include_router(watching.routes(venue.hub, admitted))
    app.include_router(acting.routes(venue, admitted))
    app.include_router(door.routes(venue, server, as_gm))
    for path in ("/", "/table", "/player", "/gm"):
        app.add_api_route(path, page)
    app.mount("/static", StaticFiles(directory=_STATIC))
    return Guard(app, lan)
