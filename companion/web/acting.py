"""The routes by which a game is played."""

from collections.abc import Callable
from dataclasses import replace
from typing import Annotated, Any

from fastapi import APIRouter, Depends, HTTPException, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import Response

from companion.engine.errors import Refusal
from companion.engine.questions import OWN_WORDS, Answer, Choice, Dice, Pick, Question, Roll
from companion.engine.requests import Simple
from companion.engine.text import one_line
from companion.language.readings import Response as Answered
from companion.play import queue, seats
from companion.play.turn import Turn
from companion.voice.priming import priming
from companion.web.hearing import Ear
from companion.web.hub import Hub, Json
from companion.web.shapes import Answering, Saying, Sending, Settling, Tapping, Viewer, as_json
from companion.web.venue import Venue
from companion.web.views import Views, said_by


def routes(venue: Venue, admitted: Callable[..., Any]) -> APIRouter:
    router, hub, ear = APIRouter(prefix="/api/{role}"), venue.hub, Ear()

    async def able(viewer: Annotated[Viewer, Depends(admitted)]) -> Viewer:
        if viewer.role == "table":
            raise HTTPException(403, "The table's screen only shows the game.")
        return viewer

    @router.post("/say")
    async def say(viewer: Annotated[Viewer, Depends(able)], saying: Saying) -> Response:
        said = said_by(_sender(hub, viewer, saying), saying.line, saying.question, saying.key)
        return as_json(await hub.play(viewer, said, lambda it: it.game.take(said)))

    @router.post("/tap")
    async def tap(viewer: Annotated[Viewer, Depends(able)], tapping: Tapping) -> Response:
        said = said_by(_sender(hub, viewer, tapping), key=tapping.key)

        def make(views: Views) -> Turn:
            if said.key in views.game.campaign.log.bookmark.keys:
                return views.game.take(said)
            return views.game.take(said, views.buttons.meaning(said, tapping.button, tapping.dials))

        return as_json(await hub.play(viewer, said, make))

    @router.post("/preview")
    async def preview(viewer: Annotated[Viewer, Depends(able)], tapping: Tapping) -> Response:
        said = said_by(_sender(hub, viewer, tapping))
        return as_json(await hub.ask(lambda it: it.buttons.preview(said, tapping.button, tapping.dials)))

    @router.post("/answer")
    async def answer(viewer: Annotated[Viewer, Depends(able)], answering: Answering) -> Response:
        said = said_by(_sender(hub, viewer, answering), question=answering.question, key=answering.key)

        def make(views: Views) -> Turn:
            game = views.game
            own, number = seats.questions(game.campaign).get(said.seat, (None, ""))
            question = own if number == said.question_id else game.campaign.question
            if answering.cancel or not question:
                return game.take(said, Simple("cancel"))  # with no question, it is refused as stale
            if question.about in ("confirm", "clarify"):  # the reader offered these words, and knows them again
                return game.take(replace(said, line=answering.option or ""))
            return game.take(said, Answered(_answer(question, answering)))

        return as_json(await hub.play(viewer, said, make))

    @router.post("/waiting")
    async def waiting(viewer: Annotated[Viewer, Depends(able)], settling: Settling) -> Response:
        said = said_by(_sender(hub, viewer, settling), key=settling.key)

        def make(views: Views) -> Turn:
            turn = queue.settle(views.game.campaign, said, settling.waiting, settling.again)
            return turn.for_audience(views.game.audience)

        return as_json(await hub.play(viewer, said, make))

    @router.post("/hear")
    async def hear(viewer: Annotated[Viewer, Depends(able)], request: Request) -> Json:
        asked = hub.moment.seen_by(viewer).question
        recording = await request.body()
        settings, hints, question = await hub.ask(
            lambda it: (it.game.settings.listening, it.game.hints(), it.game.campaign.question)
        )
        expected = priming("", hints, question if asked and asked.mine else None)
        return {"heard": await run_in_threadpool(ear.hear, recording, settings, expected)}

    return router


def _answer(question: Question, given: Answering) -> Answer:
    if given.faces is not None:
        return Roll(tuple(given.faces), isinstance(question, Dice) and question.fudge)
    if isinstance(question, Choice) and given.words:
        return Pick(OWN_WORDS, words=one_line(given.words))
    if given.option is not None:
        return Pick(given.option, given.target or None)
    if given.words is None:
        raise Refusal("An answer needs `faces`, an `option` or `words`.")
    return one_line(given.words)


def _sender(hub: Hub, viewer: Viewer, sending: Sending) -> Viewer:
    """A character's own link speaks for them, whatever the request says."""
    if viewer.bound or not (speaker := one_line(sending.speaker or "")):
        return viewer
    known = next((each.id for each in hub.moment.party if each.name == speaker), "")
    return replace(viewer, character=known, speaker=speaker)
