"""What each role is sent. Secrets are taken out here, so they never reach a page."""

from dataclasses import asdict
from typing import Any, Literal

from companion.engine.display import Line, seen_by
from companion.engine.questions import Choice, Dice
from companion.engine.values import Audience
from companion.play.game import Game
from companion.play.turn import Turn

Role = Literal["table", "player", "gm"]
Json = dict[str, Any]

TURNS_SHOWN = 12


def audience_of(role: Role, game: Game) -> Audience:
    """In solo mode nobody is the GM, so the GM's view has every command and no secrets."""
    return game.audience if role == "gm" else "table"


def views(game: Game, telling: dict[int, str]) -> dict[Role, Json]:
    """`telling` is prose that is still arriving, by the number of its turn."""
    look, recent, moves = game.look(), game.recent(TURNS_SHOWN), game.moves()
    shown: dict[Role, Json] = {}
    for role in ("table", "player", "gm"):
        audience = audience_of(role, game)
        turn = look.for_audience(audience)
        offered = moves if role == "gm" else [move for move in seen_by("table", moves) if role == "player"]
        shown[role] = {
            "campaign": game.name,
            "dice": game.preferences.dice,
            "board": asdict(turn.board),
            "next": turn.next_step,
            "question": _question(turn),
            "pending": _lines(game.pending(), audience),
            "turns": [
                {
                    "number": each.act,
                    "understood": each.understood if audience == "gm" or not each.secret else "",
                    "lines": _lines(each.lines, audience),
                    "narration": telling.get(each.act, each.prose),
                }
                for each in recent
            ],
            "moves": [asdict(move) for move in offered],
            "corrections": [asdict(move) for move in game.corrections()] if role == "gm" else [],
        }
    return shown


def reply(turn: Turn, audience: Audience) -> Json:
    """As a line of `play --json`, with whether every screen has been shown it."""
    return turn.for_audience(audience).as_json() | {"shared": is_shared(turn)}


def is_shared(turn: Turn) -> bool:
    """A refusal, a look at a sheet or a prompt is only for whoever asked."""
    return turn.ok and turn.entry is not None


def _lines(lines: tuple[Line, ...], audience: Audience) -> list[Json]:
    return [asdict(line) for line in seen_by(audience, lines) if str(line)]


def _question(turn: Turn) -> Json | None:
    if not (question := turn.question):
        return None
    shown: Json = turn.as_json()["question"] | {"side": question.side}
    if isinstance(question, Dice):
        shown |= {"sides": question.sides, "fudge": question.fudge, "total": question.total and asdict(question.total)}
    elif isinstance(question, Choice):
        for detail, option in zip(shown["details"], question.options, strict=True):
            detail |= {"group": option.kind, "aimed": option.aimed}
        shown |= {"targets": question.targets, "unit": question.unit}
    return shown
