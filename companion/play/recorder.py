"""The only writer of an open campaign's log: commands, answers, doubts, undoing and prose.

Every change is saved before it is returned.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from companion.campaign.log import Log
from companion.campaign.records import Bookmark, Submission
from companion.content import library
from companion.content.drawn import FILES
from companion.engine import codec
from companion.engine.command import Command
from companion.engine.display import Line
from companion.engine.errors import FileError, Refusal
from companion.engine.questions import OWN_WORDS, Answer, Choice, Dice, Pick, Question, Roll, Text
from companion.engine.referee import Answers, Asked, Decision, Referee, Volunteered
from companion.engine.state import Event
from companion.language.answers import exactly
from companion.language.loose_answers import pieces_of, text_in
from companion.language.readings import Order
from companion.language.tokens import words_of
from companion.play.preferences import Preferences
from companion.play.rulings import ruling
from companion.world import catalogue

MOST_LESSONS = 200
_A_FEW_ROUNDS = 30


@dataclass(frozen=True)
class Step:
    """What has come of a command so far."""

    submission: Submission
    before: Any
    decision: Decision[Any]
    lines: tuple[Line, ...]
    act: int | None = None
    """Its entry in the log, once it has taken effect."""


class Recorder:
    def __init__(self, log: Log) -> None:
        self.log = log
        self.system = log.system
        self.open: Step | None = None
        """The command that waits for an answer."""
        self._commands: codec.Family[Any] = codec.Family(self.system.command, catalogue.COMMAND)
        if pending := log.bookmark.pending:
            self.open = self.reopened(pending)

    def rules(self, state: Any = None) -> Any:
        return library.rules_for(self.system, (state or self.log.state).house_rules)

    @property
    def question(self) -> Question | None:
        return self.open.decision.waiting.question if self.open and self.open.decision.waiting else None

    def command_of(self, stored: Mapping[str, Any]) -> Command:
        command: Command = self._commands.load(stored)
        return command

    def previous(self) -> Command | None:
        return next(self.earlier(1), None)

    def earlier(self, most: int = _A_FEW_ROUNDS) -> Iterator[Command]:
        """The commands of the last acts in effect, the latest first."""
        for _, entry in self.log.latest(most):
            with suppress(ValueError):
                if entry.attempt:
                    yield self._commands.load(entry.attempt.command)

    def last_ruling(self) -> tuple[Line, ...]:
        return self.open.lines if self.open and self.open.lines else self.ruling_of(self.log.bookmark.head)

    def ruling_of(self, act: int) -> tuple[Line, ...]:
        before, events = self.past(act)
        return ruling(before, events, self.rules(self.log.state_after(act)))

    def past(self, act: int) -> tuple[Any, list[Event[Any]]]:
        """The state before an act, and its events."""
        entry = self.log.entry(act)
        return self.log.state_after(entry.parent), self.log.events(entry)

    def objection(
        self, state: Any, command: Command, gm: bool, dice: tuple[Volunteered, ...] = (), private: bool = False
    ) -> str | None:
        """Why the rules would refuse a command before they ask anything."""
        try:
            self._decide(state, command, Answers(dice="ask", gm=gm, volunteered=dice, private=private))
        except Refusal as refusal:
            return str(refusal)
        return None

    def odds(self, command: Command) -> Sequence[Line]:
        passable = self.open and self.question and self.question.otherwise is not None
        state = self.open.decision.state if self.open and passable else self.log.state
        return () if isinstance(command, catalogue.COMMAND) else self.system.odds(state, self.rules(), command)

    def submission(self, order: Order, preferences: Preferences, private: bool) -> Submission:
        turn = self.log.entry(self.log.bookmark.head).rolls
        answers = Answers(
            self.log.heading.seed, turn, volunteered=order.dice, early=order.early, private=private, words=order.flavour
        )
        answers = under(answers, preferences, self.log.bookmark)
        return Submission(codec.dump_typed(order.command), answers, flavour=order.flavour)

    def idle(self, submission: Submission) -> Step | None:
        """An enquiry's step if it is not to be logged: it teaches nothing, or a question is open."""
        step = self._step(submission)
        return step if self.open or step.decision.state is step.before else None

    def advance(self, submission: Submission, bookmark: Bookmark | None = None) -> Step:
        """Decide as far as the answers go, and save either the result or the open question."""
        step = self._step(submission)
        bookmark = replace(bookmark or self.log.bookmark, doubt=None, pending=None)
        if step.decision.waiting:
            self.log.mark(replace(bookmark, pending=step.submission))
            self.open = step
            return step
        aside = self._commands.load(submission.command).aside
        act = self.log.act(bookmark, step.submission, step.decision.events, step.decision.state, aside)
        self.open = None
        return replace(step, act=act)

    def answered(
        self, answer: Answer, dice: tuple[Volunteered, ...] = (), early: Mapping[str, str] | None = None
    ) -> Submission:
        """The open command with one more answer."""
        if not (self.open and (asked := self.open.decision.waiting)):
            raise Refusal("Nothing is being asked.")
        submission = _with_answer(self.open.submission, asked, answer)
        answers = submission.answers
        return replace(
            submission,
            answers=replace(answers, volunteered=answers.volunteered + dice, early={**answers.early, **(early or {})}),
        )

    def passed_over(self, by: Command | None = None) -> Submission | None:
        """The open command with no questions left, if each of them gives way to a new command.

        Until a die has been rolled, a declaration also takes back the answer that led to the roll.
        """
        step = self.open
        if step and by and (getattr(by, "declaration", False) or by.leaves_scene) and _is_unrolled(step):
            for agreed in [each for each in step.decision.answered if each.question.otherwise is not None][-1:]:
                step = self._step(_with_answer(step.submission, agreed, agreed.question.otherwise or ""))
        while step and (asked := step.decision.waiting):
            if asked.question.otherwise is None:
                return None
            step = self._step(_with_answer(step.submission, asked, asked.question.otherwise))
        return step.submission if step else None

    def unrolled(self) -> str:
        """The wording of the open command, if it waits for its first dice."""
        return (self.open.submission.understood or "") if self.open and _is_unrolled(self.open) else ""

    def own_dice(self) -> Volunteered | None:
        """The first dice that a player read out for the open command, or else for the last."""
        step = self.open or self._last()
        given = [each for each in step.decision.answered if each.given] if step else []
        return Volunteered(given[0].answer) if given and isinstance(given[0].answer, Roll) else None

    def outcome_of(self, submission: Submission) -> Decision[Any]:
        """What `advance` would come to. Nothing changes."""
        return self._step(submission).decision

    def rerolled(self, about: str | None, who: str | None) -> Submission:
        """A bare `reroll` means the roll just made: the last of an open command, or the first of a finished one."""
        submission, rolls = self._rolls()
        named = [asked for asked in rolls if Volunteered(Roll(), about, who).answers(asked.question)]
        if not named:
            raise Refusal("There is no such roll to make again." if rolls else "There is no roll to make again.")
        key = ([asked for asked in named if asked.given] or named[:1])[-1].key if self.open else named[0].key
        answers = submission.answers
        given = {each: answer for each, answer in answers.given.items() if each != key}
        rerolls = {**answers.rerolls, key: answers.rerolls.get(key, 0) + 1}
        return replace(submission, answers=replace(answers, given=given, rerolls=rerolls))

    def correctable(self, dice: Volunteered, players_only: bool = False) -> list[Asked]:
        """The rolls that other dice could be for. Somebody's roll is their own, and not their risk die."""
        named = [asked for asked in self._rolls()[1] if dice.answers(asked.question)]
        own = [asked for asked in named if asked.question.side == "players"]
        named = own if players_only or (own and dice.who and not dice.about) else named
        named = [asked for asked in named if asked.given] or named
        fitting = [each for each in named if isinstance(each.question, Dice) and each.question.fitting(dice.roll)]
        return fitting or named[-1:]

    def corrected(self, dice: Volunteered, players_only: bool = False) -> Submission:
        """Other dice for the last roll that they fit, keeping every other answer."""
        if named := self.correctable(dice, players_only):
            return _with_answer(self._rolls()[0], named[-1], dice.roll)
        if isinstance(self.question, Dice) and dice.answers(self.question) and not players_only:
            return self.answered(dice.roll)
        raise Refusal("There is no such roll to correct. For one of an earlier turn, `undo` back to it.")

    def rechosen(self, words: str) -> Submission | None:
        """The last command with other words for its last free choice. A target's name alone is no such answer."""
        if self.open or not (step := self._last(gm_only=True)):
            return None
        free = [each for each in step.decision.answered if isinstance(each.question, Choice) and each.question.free]
        if not free or words.casefold() in map(str.casefold, getattr(free[-1].question, "targets", ())):
            return None
        return _with_answer(step.submission, free[-1], Pick(OWN_WORDS, words=words))

    def reanswered(self, words: str, even_if_done: bool) -> Submission | None:
        """The open command, or else the last, with other words for its last answer."""
        step = self.open or (self._last() if even_if_done else None)
        if not (step and (asked := _last_given(step))):
            return None
        if isinstance(question := asked.question, Text):
            return _with_answer(step.submission, asked, text_in(words, question)) if self.open else None
        names = [each.name for each in question.options] if isinstance(question, Choice) else []
        option = exactly("".join(pieces_of(words)[:1]), names)
        return _with_answer(step.submission, asked, Pick(option)) if option else None

    def last_option(self) -> str:
        asked = _last_given(self.open) if self.open else None
        return asked.answer.option if asked and isinstance(asked.answer, Pick) else ""

    def stepped_back(self) -> Submission | None:
        """A command that is a series of questions, such as making a character, without its last answer."""
        if not (self.open and self.command_of(self.open.submission.command).personal):
            return None
        if not (asked := _last_given(self.open)):
            return None
        answers = self.open.submission.answers
        given = {key: answer for key, answer in answers.given.items() if key != asked.key}
        return replace(self.open.submission, answers=replace(answers, given=given))

    def note(self, moved_on: bool = True, **changes: Any) -> None:
        """Save a change to the bookmark alone, such as a doubt or a preference."""
        self.log.mark(replace(self.log.bookmark, **changes), moved_on)

    def learn(self, line: str, wording: str) -> None:
        """Remember what the table meant by a line."""
        lessons = {**self.log.bookmark.lessons, " ".join(words_of(line)): wording}
        self.note(moved_on=False, lessons=dict(list(lessons.items())[-MOST_LESSONS:]))

    def return_to(self, bookmark: Bookmark, step: Step | None) -> None:
        """Put back what a `cancel` or an `undo` has just taken away."""
        if self.log.bookmark.head != bookmark.head:
            self.redo()
        self.note(pending=bookmark.pending, doubt=bookmark.doubt)
        self.open = step

    def keep_prose(self, act: int, narrator: str, text: str) -> None:
        self.log.keep_prose(act, narrator, text)

    def cancel(self) -> None:
        self.note(pending=None, doubt=None)
        self.open = None

    def undo(self) -> int:
        """Take back the last act in effect, and say which it was. An open command is dropped."""
        act = self.log.bookmark.head
        if self.log.entry(act).parent is None:
            raise Refusal("There is nothing to undo." + " Say `cancel` to drop the open command." * bool(self.open))
        self.log.undo(replace(self.log.bookmark, pending=None, doubt=None))
        self.open = None
        return act

    def redo(self) -> int:
        if self.open:
            raise Refusal("Answer the question first, or say `cancel`.")
        if not self.log.bookmark.redo:
            raise Refusal("There is nothing to redo.")
        self.log.redo(replace(self.log.bookmark, doubt=None))
        return self.log.bookmark.head

    def _last(self, gm_only: bool = False) -> Step | None:
        """The last command decided again, ready to take its own place."""
        head = self.log.bookmark.head
        if not (last := self.log.entry(head).attempt) or (gm_only and not last.answers.gm):
            return None
        return self._step(replace(last, replaces=head, answers=replace(last.answers, volunteered=())))

    def _rolls(self) -> tuple[Submission, list[Asked]]:
        """The open command, or else the last one, with its rolls."""
        if not (step := self.open or self._last()):
            raise Refusal("Nothing has been rolled yet.")
        return step.submission, [asked for asked in step.decision.answered if isinstance(asked.question, Dice)]

    def reopened(self, pending: Submission) -> Step | None:
        """A command that no longer asks anything, because the rules' files have changed, is dropped."""
        try:
            step = self._step(pending)
        except (Refusal, ValueError):
            return None
        return step if step.decision.waiting else None

    def _step(self, submission: Submission) -> Step:
        before = self.past(submission.replaces)[0] if submission.replaces else self.log.state
        decision = self._decide(before, self._commands.load(submission.command), submission.answers)
        rolled = {asked.key: asked.answer for asked in decision.answered if asked.given and asked.answer}
        answers = replace(submission.answers, given={**submission.answers.given, **rolled}, volunteered=decision.unused)
        lines = ruling(before, decision.events, self.rules(before))
        if not decision.waiting:
            lines += tuple(Line(f"The {offer.about or 'other'} dice were not needed.") for offer in decision.unused)
            asked = {each.question.about for each in decision.answered}
            lines += tuple(
                Line(f"No {about} was called for, so “{words}” was not used.", audience="gm")
                for about, words in answers.early.items()
                if about not in asked
            )
        return Step(replace(submission, answers=answers), before, decision, lines)

    def _decide(self, state: Any, command: Command, answers: Answers) -> Decision[Any]:
        rule = command.decide if command.aside else lambda it: self.system.decide(it, command)
        decision: Decision[Any] = Referee(state, self.rules(state), answers, FILES).decide(rule)
        if decision.state.house_rules is not state.house_rules:
            try:
                self.rules(decision.state)
            except FileError as error:
                raise Refusal(str(error)) from None
        return decision


def under(answers: Answers, preferences: Preferences, bookmark: Bookmark) -> Answers:
    """The answers, with who rolls and who chooses as the table now has it."""
    return replace(answers, dice=preferences.dice, gm=preferences.gm, unasked=bookmark.unasked)


def _is_unrolled(step: Step) -> bool:
    seen = any(each.given for each in step.decision.answered) or any(line.dice for line in step.lines)
    return not seen and isinstance(step.decision.waiting and step.decision.waiting.question, Dice)


def _last_given(step: Step) -> Asked | None:
    return next((each for each in reversed(step.decision.answered) if each.key in step.submission.answers.given), None)


def _with_answer(submission: Submission, asked: Asked, answer: Answer) -> Submission:
    given = {**submission.answers.given, asked.key: _fitted(asked.question, answer)}
    return replace(submission, answers=replace(submission.answers, given=given))


def _fitted(question: Question, answer: Answer) -> Answer:
    if isinstance(question, Dice):
        if not isinstance(answer, Roll):
            raise Refusal(f"Give the dice, as in {question.example}.")
        return question.checked(answer)
    if isinstance(question, Choice):
        if isinstance(answer, Roll):
            raise Refusal(f"That is not a question of dice. {question.text}")
        pick = answer if isinstance(answer, Pick) else Pick(answer or question.default)
        return question.checked(pick) if pick.option else pick
    if isinstance(answer, Roll):
        raise Refusal(f"That is not a question of dice. {question.text}")
    return answer.option if isinstance(answer, Pick) else answer
