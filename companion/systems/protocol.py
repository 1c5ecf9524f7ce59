"""What a game must provide. Shared code knows a game only through this."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, Generic, Literal

from companion.engine.beats import Beat, Stage
from companion.engine.codec import Json
from companion.engine.command import Command
from companion.engine.dials import Controls
from companion.engine.display import Board, Line
from companion.engine.questions import Choice
from companion.engine.referee import R, Referee
from companion.engine.state import Event, S
from companion.engine.values import Value
from companion.language import Words
from companion.world.scenario import Scenario

if TYPE_CHECKING:
    from companion.content.files import Document


class Chapters(Value, Generic[S, R]):
    """What the companion brings to a table with no story of its own: a hunt's case, or a trouble."""

    word: str
    folder: str
    """Under rules/."""
    shape: type[Value]
    faults: Callable[[Any, R], Iterable[tuple[tuple[str | int, ...], str]]]
    """What would stop one from being played to its end, each with the path of its key."""
    players: Mapping[str, Callable[[S, R, Random], Command | str]]
    """Ways of playing one from an empty table, `careful` among them. Each gives the next command, or the outcome."""


class System(Value, Generic[S, R]):
    """A game's parts. Its `system` module has one of these as `SYSTEM`."""

    name: str
    """Its folder in companion/systems/ and in rules/."""
    title: str

    # mechanics
    state: type[S]
    """Its `conflict` is None outside one."""
    rules: type[R]
    """The shape of rules/NAME/rules.yaml, which a campaign's house rules override key by key."""
    scenario: type[Scenario]
    foe: type[Value]
    """The shape of a file in rules/NAME/foes/."""
    sheet: type[Value]
    """The shape of a player's character in a file."""
    sheets: Callable[[S], Mapping[str, Value]]
    """The players' characters by name, in that shape."""
    enlist: Callable[[Any], Command]
    """The command that adds one."""
    command: type[Command]
    event: type[Event[S]]
    """The base classes of its commands and events."""
    begin: Callable[[Referee[S, R], Any], None]
    """Record a scenario's cast, and open its first scene if it has one."""
    decide: Callable[[Referee[S, R], Any], None]
    """Carry out one of its commands, and then whatever the opposition does unprompted."""
    moves: Callable[[S, R], Iterable[Command]]
    """The legal commands that are worth offering now, best first. Never empty."""
    sensible: Callable[[S, R, Random], Command]
    """What a sensible player would do in the current conflict, for simulations."""
    chapters: Chapters[S, R]

    # words
    words: Words
    tabled: Callable[[Any], Json]
    """A user's roll table as the keys of a foe's file that say how it behaves."""

    # telling
    beats: Callable[[S, Sequence[Event[Any]], str], Iterable[Beat]]
    """The story of a turn, given the state before it, its events and the player's own words."""
    stage: Callable[[S], Stage]
    style: str
    """For a campaign that names none."""
    era: Literal["modern", "old"]
    """Which rows of the tables of ideas suit it."""
    with_beats: Callable[[S, Choice, R], Choice]
    """The choice, with the beat that each option would tell, from which the GM gets lines to read out."""

    # view
    board: Callable[[S, R], Board]
    summary: Callable[[S], Json]
    """The `state` of `play --json`. It holds no secrets, and is a promise to scripts."""
    next_step: Callable[[S, R], str]
    """One short line on what is awaited, such as who is still to act."""
    label: Callable[[S, Any], tuple[str | None, str]]
    """For a button: the name of the character who would carry out a command, and a few words for it."""
    corrections: Callable[[S], Iterable[tuple[str, str, Command]]]
    """For a GM's buttons: the name of a sheet or a track, a few words, and a small correction to it."""
    odds: Callable[[S, R, Any], Sequence[Line]]
    """The exact chances of a command, the first line's `label` being a few characters for a button: `2 dice, 75%`."""

    controls: Controls
    """What can be set by tapping."""

    # other programs
    from_foundry: "Callable[[Document], tuple[Json, Sequence[str]]] | None" = None
    """An actor of the Foundry VTT system whose id is `name`: the keys of a sheet, and sentences on what is left out."""
