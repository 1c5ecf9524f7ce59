"""A campaign that is open for play: its parts, and the Turn that shows how things stand."""

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Any, Literal

from companion import language
from companion.campaign.log import Log
from companion.campaign.records import Submission
from companion.content.settings import Settings
from companion.engine.command import Command
from companion.engine.display import Board, Line, Move
from companion.engine.questions import Choice, Option, Question
from companion.engine.requests import Request
from companion.engine.values import Audience
from companion.language.encoding import source_for
from companion.language.readings import Reading, Situation
from companion.play import roles
from companion.play.passages import Passages
from companion.play.preferences import Preferences, preferences
from companion.play.recorder import Recorder, Step
from companion.play.turn import Offer, Turn
from companion.world.offers import label_of

Role = Literal["gm", "player"]
_IDEAS_WITHOUT_REPEATS = 90


@dataclass(frozen=True)
class Said:
    """A line, and what its front end knows about it."""

    line: str
    speaker: str | None = None
    role: Role | None = None
    question_id: str | None = None
    """The question that the speaker saw, or "" if they saw none."""
    heard: bool = False
    source: str = ""
    follows: bool = False
    """An earlier part of the line has been played."""
    seat: str = ""
    """Which player it is, at a table of several. Each seat has its own questions, and its actions wait their turn."""
    bound: bool = False
    """They may act only for the speaker."""
    key: str = ""
    """A second line with the same key is not played."""


@dataclass(frozen=True)
class LastLine:
    """What "no, I meant" would replace."""

    line: str
    speaker: str | None
    head: int
    """The last act in effect before it."""
    guessed: bool
    command: Command | None = None
    refused: str = ""
    """Its wording, if the rules refused it."""


class OpenCampaign:
    def __init__(self, log: Log, settings: Settings) -> None:
        self.log = log
        self.system = log.system
        self.settings = settings
        self.recorder = Recorder(log)
        self.passages = Passages(log, settings, self.recorder.keep_prose)
        self.last_asked: str | None = None
        """What the last question was about, for "stop asking"."""
        self.encoder = source_for(settings.reading.encoder)
        self.focus: tuple[str, ...] = ()
        """The entities that were spoken of lately, the latest first."""
        self.last_line: LastLine | None = None
        self.offer: Offer | None = None
        """What `keep` and `more` refer to."""
        self.offered: deque[str] = deque(maxlen=_IDEAS_WITHOUT_REPEATS)
        self._preferences = lru_cache(1)(lambda chosen: preferences(dict(chosen), settings))
        self._cards: tuple[Step, Question] | None = None

    @property
    def preferences(self) -> Preferences:
        return self._preferences(tuple(self.log.bookmark.preferences.items()))

    @property
    def audience(self) -> Audience:
        """A question put to a GM stays theirs, even if play resumes in solo mode."""
        step = self.recorder.open
        return "gm" if self.preferences.mode != "solo" or (step and step.submission.answers.gm) else "table"

    @property
    def question(self) -> Question | None:
        bookmark, step = self.log.bookmark, self.recorder.open
        if doubt := bookmark.doubt:
            options = tuple(map(Option, doubt.options))
            return Choice(
                doubt.about, doubt.text, options, doubt.default, who=bookmark.doubter, audience=bookmark.doubt_audience
            )
        question = self.recorder.question
        if not (step and isinstance(question, Choice)):
            return question
        if not self._cards or self._cards[0] is not step:
            offer = self.system.with_beats(step.decision.state, question, self.recorder.rules())
            options = self.passages.with_lines(offer.options, self.preferences)
            self._cards = step, replace(offer, options=options)
        return self._cards[1]

    @property
    def question_id(self) -> str:
        bookmark = self.log.bookmark
        if not (bookmark.doubt or self.recorder.open):
            return ""
        serial, kept = bookmark.kept_id or (None, "")
        return kept if serial == bookmark.serial else str(bookmark.serial)

    def is_private(self, said: Said) -> bool:
        """Whether a GM is speaking, whose notes the players are not to see."""
        return self.preferences.mode != "solo" and said.role != "player"

    def situation(self, said: Said) -> Situation:
        bookmark, step, question = self.log.bookmark, self.recorder.open, self.recorder.question
        state = step.decision.state if step else self.log.state
        before = state if question and question.otherwise is not None else self.log.state
        player, unaware = said.role == "player", said.question_id == ""
        in_doubt = not (unaware or (player and (bookmark.doubter != said.speaker or bookmark.doubt_audience == "gm")))
        last, unrolled = self.last_line, self.recorder.unrolled()
        changeable = last and (last.guessed or unrolled or getattr(last.command, "declaration", False))
        return Situation(
            state,
            self.recorder.rules(),
            lambda command: self.recorder.objection(
                before, command, self.preferences.gm, private=self.is_private(said)
            ),
            lambda command: self.system.words.wording(command, state),
            self.system.words.actors(state),
            self.preferences.mode,
            None if unaware or (player and question and question.audience == "gm") else question,
            bookmark.doubt if in_doubt else None,
            said.speaker or self._lead(state),
            cache(self.recorder.previous),
            bookmark.unasked,
            self.brief_odds,
            self.is_private(said),
            self.focus,
            last.command if last and changeable else None,
            bookmark.lessons,
            self.encoder.get,
            last_answer=self.recorder.last_option(),
            refused=self.last_line.refused if self.last_line else "",
            unrolled=unrolled,
            earlier=self.recorder.earlier,
            is_a_piece=_is_a_piece,
        )

    def _lead(self, state: Any) -> str | None:
        """The solo player's own character, whenever they can act."""
        able = (state.name(each) for each in self.system.words.actors(state))
        return next((name for name in able if name == self.preferences.character and self.audience == "table"), None)

    def read(self, said: Said, replacing: Command | None = None) -> Reading:
        return language.understand(said.line, replace(self.situation(said), replacing=replacing), self.system.words)

    def wording(self, what: Command | Request, state: Any = None) -> str:
        step = self.recorder.open
        return self.system.words.wording(what, state or (step.decision.state if step else self.log.state))

    def board(self, state: Any = None) -> Board:
        state = state or self.log.state
        board = self.system.board(state, self.recorder.rules(state))
        return board if board.title else replace(board, title=state.story.title)

    def open_moves(self) -> list[Command]:
        """The game's moves, without the foes' while the companion plays them."""
        state = self.log.state
        moves = self.system.moves(state, self.recorder.rules())
        return [each for each in moves if self.preferences.gm or not roles.is_for_a_foe(state, each)]

    def moves(self, with_odds: bool = True) -> list[Move]:
        state, rules = self.log.state, self.recorder.rules()
        moves = []
        for command in self.open_moves():
            who, label = label_of(state, command) or self.system.label(state, command)
            odds = self.brief_odds(command) if with_odds else ""
            reserved = self.preferences.mode != "solo" and roles.objection(state, rules, command)
            audience: Audience = "gm" if reserved else "table"
            moves.append(Move(self.wording(command, state), label, who, odds, audience))
        return moves

    def brief_odds(self, command: Command) -> str:
        return next((line.label for line in self.recorder.odds(command)), "")

    def turn(
        self, lines: Iterable[Line | str] = (), understood: str | None = None, ok: bool = True, **rest: Any
    ) -> Turn:
        state, question, step = self.log.state, self.question, self.recorder.open
        if doubt := self.log.bookmark.doubt:
            understood = doubt.understood or (step.submission.understood if step else None)
        elif step:
            understood = step.submission.understood
        return Turn(
            ok,
            understood,
            tuple(Line(line) if isinstance(line, str) else line for line in lines),
            self.system.summary(state),
            self.board(),
            "" if question else self.system.next_step(state, self.recorder.rules()),
            question=question,
            question_id=self.question_id or None,
            **rest,
        )

    def turn_of(self, steps: Sequence[Step], before: Any, shown: Sequence[Line] = ()) -> Turn:
        """What some commands came to. `shown` are the lines that came with the last question."""
        lines = [line for step in steps for line in step.lines]
        told = next((index for index, pair in enumerate(zip(shown, lines, strict=False)) if pair[0] != pair[1]), None)
        done = [step for step in steps if step.act]
        beats = (self.passages.beats(step.before, step.decision.events, step.submission, step.act) for step in done)
        return self.turn(
            lines,
            steps[-1].submission.understood,
            told=min(len(shown), len(lines)) if told is None else told,
            events=tuple(event for step in done for event in step.decision.events),
            beats=tuple(beat for each in beats for beat in each),
            entry=done[-1].act if done else None,
            before=self.board(before) if done else None,
        )

    def turn_aside(self, step: Step, understood: str) -> Turn:
        """The answer to an enquiry that is not logged."""
        turn = self.turn(step.lines, beats=self.passages.beats(step.before, step.decision.events))
        return turn if turn.question else replace(turn, understood=understood)

    def advance(self, submission: Submission) -> Turn:
        """Carry on with the open command, or the last one, now that something about it has changed."""
        before, shown = self.log.state, self.recorder.open.lines if self.recorder.open else ()
        return self.turn_of([self.recorder.advance(submission)], before, shown)


def _is_a_piece(words: str) -> bool:
    from companion.narration.ideas.pieces import is_a_piece

    return is_a_piece(words)
