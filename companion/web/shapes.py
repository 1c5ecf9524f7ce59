"""What the routes send and take. `GET /api/schema` describes the view from these."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from fastapi.responses import Response
from pydantic import BaseModel, ConfigDict, Field, StrictBool, StrictInt
from pydantic_core import to_json

from companion.engine.display import Board, Line
from companion.engine.limits import LINE_CHARACTERS, NAME_CHARACTERS
from companion.engine.questions import Total
from companion.engine.values import Audience, DiceMode, Mode, Side
from companion.play.buttons import Shelf
from companion.play.recalling import Recalled

Role = Literal["table", "player", "gm"]


@dataclass(frozen=True)
class Viewer:
    role: Role
    character: str = ""
    """The id of the character that a player has taken."""
    speaker: str | None = None
    bound: bool = False
    """Their link is that character's own."""
    device: str = ""

    @property
    def seat(self) -> str:
        if self.role != "player":
            return ""
        return f"character:{self.character}" if self.character else f"device:{self.speaker or self.device}"


@dataclass(frozen=True)
class ButtonView:
    id: str
    shelf: Shelf
    label: str
    line: str
    who: str | None
    on: str
    odds: str
    audience: Audience
    dials: Literal["none", "optional", "first"]
    anyone: bool
    """Whoever taps it does it."""
    warning: str
    """To be agreed to before it is played."""


@dataclass(frozen=True)
class OptionView:
    option: str
    effect: str
    line: str
    group: str
    aimed: bool


@dataclass(frozen=True)
class QuestionView:
    id: str
    kind: Literal["dice", "choice", "text"]
    about: str
    who: str | None
    text: str
    audience: Audience
    side: Side
    passable: bool
    """A new action may come in place of an answer."""
    mine: bool = False
    cancellable: bool = False
    default: str = ""
    dice: int = 0
    sides: int = 0
    fudge: bool = False
    total: Total | None = None
    options: tuple[str, ...] = ()
    details: tuple[OptionView, ...] = ()
    targets: tuple[str, ...] = ()
    unit: str = ""
    improvisations: tuple[str, ...] = ()
    """If there are any, an answer can be in the GM's own words."""


@dataclass(frozen=True)
class WaitingView:
    id: str
    who: str | None
    understood: str
    refusal: str
    mine: bool = False


@dataclass(frozen=True)
class Presence:
    """Somebody or something in the scene."""

    id: str
    name: str
    kind: Literal["here", "person", "foe", "thing", "carried", "way"]
    note: str = ""


@dataclass(frozen=True)
class Member:
    id: str
    name: str


@dataclass(frozen=True)
class View:
    campaign: str = ""
    """Empty until one is opened."""
    mode: Mode = "solo"
    dice: DiceMode = "auto"
    board: Board = field(default_factory=Board)
    next: str = ""
    question: QuestionView | None = None
    pending: tuple[Line, ...] = ()
    turns: tuple[Recalled, ...] = ()
    moves: tuple[ButtonView, ...] = ()
    corrections: tuple[ButtonView, ...] = ()
    buttons: tuple[ButtonView, ...] = ()
    scene: tuple[Presence, ...] = ()
    waiting: tuple[WaitingView, ...] = ()
    party: tuple[Member, ...] = ()
    me: Member | None = None
    bound: bool = False


def as_json(data: object) -> Response:
    return Response(to_json(data), media_type="application/json")


Short = Annotated[str, Field(max_length=NAME_CHARACTERS + 20)]
Long = Annotated[str, Field(max_length=LINE_CHARACTERS)]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Manner(Body):
    """How a campaign is to be played. What is left out stays as it was, or as the settings have it."""

    mode: Mode | None = None
    dice: DiceMode | None = None
    style: Short = ""


class Sending(Body):
    speaker: Short | None = None
    key: Short | None = None


class Saying(Sending):
    line: str
    question: Short | None = None


class Tapping(Sending):
    button: Short
    dials: dict[Short, StrictBool | StrictInt | Long | list[Long]] = {}


class Answering(Sending):
    question: Annotated[Short, Field(min_length=1)]
    faces: Annotated[list[StrictInt], Field(max_length=100)] | None = None
    option: Long | None = None
    """An empty one is "you choose"."""
    target: Short | None = None
    words: Long | None = None
    cancel: bool = False


class Settling(Sending):
    waiting: Short
    again: bool = False
