"""What one line leads to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from companion.engine import codec
from companion.engine.beats import Beat
from companion.engine.display import Board, Line, Track, seen_by
from companion.engine.questions import Choice, Dice, Question, Text
from companion.engine.requests import Request, Signal
from companion.engine.state import Event
from companion.engine.values import Audience
from companion.world.ideas import Keep, Suggest


@dataclass
class Offer:
    """Ideas that have been put forward."""

    request: Request
    """What `more` asks."""
    ideas: list[Keep] = field(default_factory=list)
    blank: Keep = field(default_factory=lambda: Keep(""))
    """What a model's idea is kept as, where the tables gave none."""

    @property
    def wanted(self) -> Suggest | None:
        return self.request if isinstance(self.request, Suggest) else None

    def reword(self, texts: Sequence[str]) -> None:
        """A model's ideas take the place of the tables'. A name is whatever comes before the first comma."""
        naming = self.wanted is not None and self.wanted.wanted == "name"
        like = self.ideas[-1] if self.ideas else self.blank
        self.ideas = [replace(like, text=it, name=it.split(",")[0] if naming else like.name) for it in texts]


@dataclass
class Turn:
    """The result of `Game.say`. `narration`, `narrator` and `notices` are filled in as `Game.tell` runs.

    Public: `ok`, `understood`, `ruling`, `narration`, `narrator`, `state` and `as_json`. The rest serves the
    bundled front ends and may change.
    """

    ok: bool
    understood: str | None
    lines: tuple[Line, ...]
    state: Mapping[str, Any]
    board: Board
    next_step: str = ""
    events: tuple[Event[Any], ...] = ()
    question: Question | None = None
    question_id: str | None = None
    told: int = 0
    """How many of the lines were already shown, with an earlier question of the same command."""
    before: Board | None = None
    """The board before the turn, if the turn changed it."""
    show_board: bool = False
    """The whole board was asked for. The lines are then its plain text."""
    beats: tuple[Beat, ...] = ()
    entry: int | None = None
    """The entry of the log that the prose belongs to."""
    signal: Signal | None = None
    chatter: bool = False
    """The line did not seem to be meant for the companion."""
    waiting: bool = False
    """The action came during somebody else's roll, and will be played after it."""
    narration: str = ""
    narrator: str = "template"
    notices: list[str] = field(default_factory=list)
    """About the companion and not the game, such as a model that did not answer."""
    offer: Offer | None = None

    @property
    def ruling(self) -> str:
        return "\n".join(text for line in self.lines if (text := str(line)))

    @property
    def secret(self) -> bool:
        """The prose is for the GM alone."""
        return any(beat.audience == "gm" for beat in self.beats)

    @property
    def listed(self) -> bool:
        """The prose is several ideas, each on a line of its own."""
        return sum(beat.kind == "idea" for beat in self.beats) > 1

    def changed_tracks(self) -> list[tuple[str, Track]]:
        """The tracks that this turn changed, each with its owner's name or ""."""
        before = _tracks(self.before or self.board)
        return [each for each in _tracks(self.board) if each not in before]

    def for_audience(self, audience: Audience) -> "Turn":
        """This turn without what the audience may not see."""
        questions = seen_by(audience, [self.question] if self.question else [])
        withheld = self.question is not None and not questions
        lines = seen_by(audience, self.lines)
        return replace(
            self,
            understood=self.understood if lines or not self.lines else None,
            lines=lines,
            told=len(seen_by(audience, self.lines[: self.told])),
            events=seen_by(audience, self.events),
            beats=seen_by(audience, self.beats),
            narration="" if self.secret and audience != "gm" else self.narration,
            offer=None if self.secret and audience != "gm" else self.offer,
            question=None if withheld else self.question,
            question_id=None if withheld else self.question_id,
            next_step="The GM is choosing." if withheld else self.next_step,
            board=board_for(audience, self.board),
            before=self.before and board_for(audience, self.before),
        )

    def as_json(self) -> dict[str, Any]:
        """One line of `play --json`."""
        return {
            "ok": self.ok,
            "understood": self.understood,
            "ruling": self.ruling,
            "narration": self.narration,
            "narrator": self.narrator,
            "events": [{**codec.dump_typed(event), "audience": event.audience} for event in self.events],
            "question": self.question and {**_question_json(self.question), "id": self.question_id},
            "state": self.state,
            "next": self.next_step,
            "notices": list(self.notices),
        }


def joined(turns: Sequence[Turn]) -> Turn:
    """The turns of one line's several actions, as one."""
    if len(turns) == 1:
        return turns[0]
    return replace(
        turns[-1],
        ok=any(each.ok for each in turns),
        understood="; ".join(each.understood for each in turns if each.understood and each.ok) or None,
        lines=tuple(line for each in turns for line in each.lines),
        events=tuple(event for each in turns for event in each.events),
        beats=tuple(beat for each in turns for beat in each.beats),
        told=turns[0].told,
        before=next((each.before for each in turns if each.before), None),
        entry=next((each.entry for each in reversed(turns) if each.entry), None),
        show_board=False,
    )


def _tracks(board: Board) -> list[tuple[str, Track]]:
    owned = [(sheet.name, track) for sheet in board.sheets for track in sheet.tracks]
    return [("", track) for track in board.tracks] + owned


def board_for(audience: Audience, board: Board) -> Board:
    if audience == "gm":
        return board
    sheets = tuple(
        replace(
            sheet,
            tracks=seen_by(audience, sheet.tracks),
            notes=seen_by(audience, sheet.notes),
            details=seen_by(audience, sheet.details),
        )
        for sheet in seen_by(audience, board.sheets)
    )
    return replace(board, tracks=seen_by(audience, board.tracks), notes=seen_by(audience, board.notes), sheets=sheets)


def _question_json(question: Question) -> dict[str, Any]:
    common = {"about": question.about, "who": question.who, "text": question.text, "audience": question.audience}
    if isinstance(question, Dice):
        return {"kind": "dice", **common, "dice": question.count}
    if isinstance(question, Choice):
        details = [{"option": each.name, "effect": each.effect, "line": each.line} for each in question.options]
        options = [each.name for each in question.options]
        return {"kind": "choice", **common, "default": question.default, "options": options, "details": details}
    assert isinstance(question, Text)
    return {"kind": "text", **common, "default": question.default}
