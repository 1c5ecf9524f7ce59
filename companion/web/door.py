"""The front door's routes: campaigns, settings and links. They are the GM's alone."""

from collections.abc import Callable
from dataclasses import asdict
from typing import TYPE_CHECKING, Any, Literal
from urllib.parse import quote

import segno
from fastapi import APIRouter, Depends, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import Response

from companion import systems
from companion.campaign import shelf
from companion.content import scenarios, sheets
from companion.engine.errors import CompanionError
from companion.engine.requests import Prefer
from companion.engine.text import fresh_id
from companion.engine.values import DiceMode, Mode
from companion.language.readings import Order
from companion.narration import styles
from companion.web import uploads, views
from companion.web.hub import Json
from companion.web.shapes import Body, Long, Manner, Short, Viewer
from companion.web.venue import Venue

if TYPE_CHECKING:
    from companion.web.server import Server

Format = Literal["md", "html", "lonelog", "json"]
_PREFERENCES = ("mode", "dice", "foes", "style", "length")
_GM = Viewer("gm")


class Opening(Manner):
    campaign: Short = ""
    scenario: Short | None = None
    """A starter's name, or a game's for an empty table. Without one, the campaign is resumed."""


class Preferring(Body):
    name: Literal["mode", "dice", "foes", "style", "length"]
    value: Short


class Modelling(Body):
    url: Long = ""
    model: Long = ""


def routes(venue: Venue, server: "Server", admitted: Callable[..., Any]) -> APIRouter:
    router = APIRouter(prefix="/api/{role}", dependencies=[Depends(admitted)])

    @router.get("/door")
    def door() -> Json:
        return _door(venue) | {
            "links": _links(venue, server),
            "lan": server.addresses != [],
            "others": server.addresses[1:],
        }

    @router.post("/open")
    def open_campaign(opening: Opening) -> Json:
        name, scenario = opening.campaign.strip(), opening.scenario
        if scenario is not None and scenario not in (*systems.names(), *(each.name for each in scenarios.starters())):
            raise CompanionError(f"There is no starter called {scenario}.")
        name = name or (shelf.free_name(scenario) if scenario else "")
        venue.open(name, scenario, opening)
        return {"campaign": name}

    @router.post("/upload")
    async def upload(
        request: Request,
        file: Long,
        kind: Literal["scenario", "sheet"] = "scenario",
        campaign: Short = "",
        mode: Mode | None = None,
        dice: DiceMode | None = None,
        style: Short = "",
    ) -> Json:
        content = await request.body()
        if kind == "sheet":
            return await _add_sheet(venue, file, content)
        manner = Manner(mode=mode, dice=dice, style=style)
        return {"campaign": await run_in_threadpool(_start_from, venue, file, content, campaign.strip(), manner)}

    @router.get("/export")
    def export(campaign: Short, format: Format = "md") -> Response:
        from companion.journal import data, history, lonelog, markdown, page

        writer = {"md": markdown, "html": page, "lonelog": lonelog, "json": data}[format]
        with history.read(campaign) as story:
            text = "".join(f"{line}\n" for line in writer.lines(story, True))
        name = quote(f"{campaign}.{'txt' if format == 'lonelog' else format}")
        headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{name}"}
        return Response(text.encode(errors="replace"), headers=headers, media_type="application/octet-stream")

    @router.post("/prefer")
    async def prefer(wanted: Preferring) -> Json:
        said = views.said_by(_GM, f"set {wanted.name} {wanted.value}")
        return await venue.hub.play(_GM, said, lambda it: it.game.take(said, Prefer(wanted.name, wanted.value)))

    @router.post("/model")
    def model(wanted: Modelling) -> Json:
        return {"result": venue.use_model(wanted.url.strip(), wanted.model.strip())}

    @router.post("/network")
    async def network() -> Json:
        await server.let_others_in()
        return {"lan": True}

    @router.post("/stop")
    def stop() -> Json:
        venue.stop()
        return {"stopped": True}

    return router


def _door(venue: Venue) -> Json:
    settings, host = venue.settings, venue.host
    preferences = host.call(lambda game: game.preferences).result() if host else None
    return {
        "campaign": venue.hub.moment.campaign,
        "campaigns": [asdict(each) for each in shelf.campaigns()],
        "starters": [asdict(each) for each in scenarios.starters()],
        "games": [{"name": name, "title": systems.find(name).title} for name in systems.names()],
        "styles": list(styles.names()),
        "usual": {"mode": venue.mode or settings.play.mode, "dice": venue.dice or settings.play.dice or "auto"},
        "preferences": preferences and {name: getattr(preferences, name) for name in _PREFERENCES},
        "model": {
            "url": settings.llm.url.partition("?")[0] if settings.narration.narrator == "llm" else "",
            "model": settings.llm.model,
        },
    }


def _links(venue: Venue, server: "Server") -> list[Json]:
    moment = venue.hub.moment
    links = [
        ("table", "The table's screen", server.link("table")),
        ("player", "Any player", server.link("player")),
        *(("character", each.name, server.link("player", each.id)) for each in moment.party),
        ("gm", "The GM", server.link("gm")),
    ]
    return [
        {"kind": kind, "title": title, "url": url}
        | {"code": segno.make(url, error="l").svg_data_uri(light="#fff", omitsize=True) if server.addresses else ""}
        for kind, title, url in links
    ]


def _start_from(venue: Venue, file: str, content: bytes, name: str, manner: Manner) -> str:
    with uploads.on_disk(file, content) as path:
        uploads.check_stands_alone(path)
        name = name or shelf.free_name(fresh_id(path.stem, ()))
        venue.open(name, path, manner)
    return name


async def _add_sheet(venue: Venue, file: str, content: bytes) -> Json:
    def read() -> Any:
        with uploads.on_disk(file, content) as path:
            return sheets.imported(path)

    system, command, left_out = await run_in_threadpool(read)
    if (playing := await venue.hub.ask(lambda it: it.game.campaign.system)) is not system:
        raise CompanionError(f"That is a sheet for {system.title}, and this campaign plays {playing.title}.")
    said = views.said_by(_GM)
    reply = await venue.hub.play(_GM, said, lambda it: it.game.take(said, Order(command)))
    return reply | {"notices": [*reply["notices"], *sheets.left_out_lines(left_out)]}
