"""What a line means: an answer, a request, a command, a question back, or nothing."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from companion.engine import requests
from companion.engine.command import Command
from companion.engine.errors import CompanionError
from companion.engine.questions import OWN_WORDS, Choice, Dice, Pick, Text
from companion.language import answers, choosing, commands, forms
from companion.language.choosing import Chooser, reconsidered
from companion.language.clause import Clause, Unsettled
from companion.language.commands import approach_said
from companion.language.dice import read_dice, split_off_dice
from companion.language.marks import NOTHING, Mark
from companion.language.notation import names_dice, read_expression
from companion.language.readings import (
    WHICH_LINE,
    Doubt,
    Instead,
    Order,
    Reading,
    Response,
    Several,
    Situation,
    Unclear,
)
from companion.language.repairs import repaired
from companion.language.replying import option_like
from companion.language.scan import Scan
from companion.language.splitting import Part, parts_of
from companion.language.statements import statement
from companion.language.tokens import tokens_of, words_of
from companion.language.words import Words
from companion.world.fiction import Narrate
from companion.world.moving import Go
from companion.world.oracles import AskOracle
from companion.world.state import WorldCommand
from companion.world.table import RollDice, SetHouseRule
from companion.world.things import Hand, Show, Take

_NOISE = re.compile(r"^\s*[\[(*][^\])]*[\])*]\s*$")
"""How a recogniser writes what is not speech: [BLANK_AUDIO]."""
_NOT_NOW = "That sounds like talk and not an action, so nothing was done. To act, say what a character does."
_SPOKEN_BY = re.compile(r"([^:]{1,80}): (I\b.+|[\"“].+)")
_YES_AND = re.compile(r"(?:yes|yeah|yep|ok|okay|sure)\b[,.!]? (?:and|but|plus)\b,? (.+)", re.IGNORECASE)
_I_MEANT = re.compile(r"(?:(?:no|nope|sorry|oops|wait|oh)\W+)*i (?:meant|mean|said)\b[,:]? (?:to )?(.+)", re.IGNORECASE)
_BY_KEYWORD = ("ask_oracle", "leave_out", "journal", "remember", "forget", "allow", "reveal", "inspire")
"""Commands that are a word and then any text. Somebody may have that word for a name."""
_SEQUEL = 0.75
_MOST_SLIPS = 2
_SWITCH = {**dict.fromkeys(("true", "on", "yes"), True), **dict.fromkeys(("false", "off", "no"), False)}


def understand(line: str, situation: Situation, words: Words) -> Reading:
    try:
        return _Reader(situation, words).read(line.strip())
    except Unsettled as stop:
        return stop.reading
    except CompanionError as error:
        return Unclear(str(error))


class _Reader:
    def __init__(self, situation: Situation, words: Words) -> None:
        self.situation, self.words = situation, words
        self.vocabulary = words.vocabulary(situation.state, situation.private)

    def read(self, line: str) -> Reading:
        if (said := _SPOKEN_BY.fullmatch(line)) and said[1] in self.vocabulary.roster.names(["player"]):
            if not self.situation.speaker and not self.situation.question:
                return _Reader(replace(self.situation, speaker=said[1]), self.words).read(said[2])
        if line.count('"') == 2 and line[0] == line[-1] == '"' and not isinstance(self.situation.question, Text):
            inner = self._clause(line[1:-1])
            if (
                self.situation.question
                or self.situation.doubt
                or isinstance(self._exactly(inner), Order | requests.Request)
            ):
                line = inner.line
        if (early := self._with_its_reaction(line)) is not None:
            return early
        clause = self._clause(self.vocabulary.lexicon.shortcuts.get(words_of(line), line))
        if self.situation.doubt and (reading := self._settle(self._as_answer(clause.line), self.situation.doubt)):
            return reading
        if self.situation.question:
            return self._answer(clause)
        return self._afresh(clause)

    def _with_its_reaction(self, line: str) -> Reading | None:
        """A GM may go on from the dice to the answer that they will call for."""
        for about, pattern in self.words.early.items() if self.situation.private else ():
            for found in (found for each in pattern if (found := re.fullmatch(each, line, re.IGNORECASE))):
                rest = self._clause(found[2])
                if not read_dice(rest.said, self.words.dice) and not all(
                    mark.any("effort", "link", "break", "number") for mark in rest.marks
                ):
                    reading = self.read(found[1])
                    return replace(reading, early={about: found[2]}) if isinstance(reading, Order | Response) else None
        return None

    def _clause(self, line: str, settled: Mapping[str, str] | None = None) -> Clause:
        return Clause(line, self.vocabulary.marks(tokens_of(line)), self.situation, self.vocabulary, settled or {})

    def _as_answer(self, line: str) -> Clause:
        marks = self.vocabulary.marks(tokens_of(line), answering=True)
        return Clause(line, repaired(marks) or marks, self.situation, self.vocabulary, {})

    def _settle(self, clause: Clause, doubt: Doubt) -> Reading | None:
        marks, settled = clause.said, dict(doubt.settled)
        gist, agreed = answers.gist(marks), answers.yes_or_no(marks) if clause.line else "yes"
        corrections = [mark for mark in gist if not mark.has("answer") and not mark.has("verb", "roll")]
        if agreed == "no":
            return requests.Simple("cancel")
        part = "skill" if doubt.topic == choosing.TOPIC else doubt.topic
        if doubt.about == "clarify":
            answer = answers.exactly(clause.line, doubt.options) or answers.option_meant(clause, marks, doubt.options)
            answer = answer or (doubt.default if agreed else None)
        else:
            answer = doubt.guess if agreed else None
        if len(marks) > 2 and marks[0].has(part) and marks[1].has("break"):
            corrections = marks[:1]
        if answer is None and len(corrections) == 1 and corrections[0].has(part):
            settled[part], answer = (word := corrections[0].senses[part]), doubt.guess if part != doubt.topic else word
        elif answer is None and (more := _YES_AND.fullmatch(clause.line)):
            settled["more"], answer = more[1], doubt.guess or doubt.default
        if answer is None:
            return None
        if doubt.topic == WHICH_LINE:
            return self._afresh(self._clause(answer))
        if doubt.topic in ("skill", "guesses") and doubt.understood and self._clause(doubt.line).strays:
            # What was offered is what is done, however the line would be read now.
            offered = re.sub(
                rf"(?<=with ){re.escape(doubt.guess)}\b|(?<=rolls ){re.escape(doubt.guess)}\b",
                lambda _: answer,
                doubt.understood,
                count=1,
            )
            if isinstance(order := self._exactly(self._clause(offered).extended(settled.get("more", ""))), Order):
                return replace(order, flavour=self._clause(doubt.line).flavour(), said=doubt.line)
        again = self._clause(doubt.line, {**settled, doubt.topic: answer})
        reading = self._afresh(again if doubt.topic == choosing.TOPIC else again.extended(settled.get("more", "")))
        return replace(reading, said=doubt.line) if isinstance(reading, Order) else reading

    def _answer(self, clause: Clause) -> Reading:
        question, line = self.situation.question, clause.line
        if isinstance(question, Text):
            if request := self._interruption(clause):
                return request
            marks = self._as_answer(line).said
            usual = answers.yes_or_no(marks) == "yes" or all(mark.any("deferring", "break") for mark in marks)
            return Response("" if usual else line)
        if isinstance(question, Choice):
            exact = answers.exactly(line, [option.name for option in question.options]) if line else question.default
            if exact is not None:
                return Response(Pick(exact))
            if question.free and not self._corrects(clause):
                return self._free_answer(clause, question)
            if not self._corrects(clause) and (pick := answers.pick_for(self._as_answer(line), question)):
                return Response(pick)
        if isinstance(question, Dice) and (reading := self._dice(clause, question)):
            return reading
        if (
            isinstance(question, Choice)
            and (more := _YES_AND.fullmatch(line))
            and "yes" in (each.name for each in question.options)
        ):
            return Several(("yes", more[1]))
        reading = self._afresh(clause)
        idle = isinstance(reading, Order) and reading.guessed and isinstance(reading.command, Narrate)
        if not (
            idle
            or (isinstance(reading, Doubt) and reading.topic == choosing.TOPIC)
            or (isinstance(reading, Unclear) and reading.chatter)
        ):
            return reading
        if isinstance(question, Choice) and (option := option_like(clause, question)):
            return Response(Pick(option))
        if question is None or isinstance(reading, Doubt) or (question.otherwise is not None and idle):
            return reading
        if isinstance(question, Dice):
            return Unclear(f"Give the dice, as in {question.example}, or say `cancel`.", chatter=True)
        return Unclear("That is not one of the answers. Say `help` to hear them, or `cancel`.", chatter=True)

    def _free_answer(self, clause: Clause, question: Choice) -> Reading:
        """An option if the words are no more than that, a request or a question if they are one, and else the words."""
        if pick := answers.plain_pick(self._as_answer(clause.line), question):
            return Response(pick)
        other = self._exactly(clause)
        if isinstance(other, requests.Request) or (isinstance(other, Order) and other.command.enquiry):
            return other
        if clause.asks or self._is_next_action(clause):
            return self._afresh(clause)
        return Response(Pick(OWN_WORDS, words=clause.line))

    def _is_next_action(self, clause: Clause) -> bool:
        """A player's character does something that takes a roll or a turn, and so it is no answer."""
        if not (clause.marks and clause.marks[0].names("player")) or any(forms.matches(clause, clause.said)):
            return False
        if isinstance(commands.plainly(clause, self.words), Order | Doubt):
            return True
        chooser = Chooser(clause, self.words)
        return sum(chance for chance, each in chooser.ranked if each.skills) >= _SEQUEL

    def _interruption(self, clause: Clause) -> requests.Request | None:
        """Where any words would do as an answer, only a request's own wording is that request."""
        for name, found in forms.matches(clause, clause.said) if len(clause.said) <= 2 else ():
            if name in ("simple", "status", "asking") and "name" not in found:
                request: requests.Request = self.words.kind(name)(**found)
                if words_of(clause.line) == words_of(self.words.wording(request, clause.state)):
                    return request
        return None

    def _dice(self, clause: Clause, question: Dice) -> Reading | None:
        marks = clause.said
        cuts = [
            at
            for at, mark in enumerate(marks)
            if at
            and mark.has("repair")
            and any(each.has("number") or each.text in "+-" or each.plain for each in marks[:at])
        ]
        rolls = read_dice(marks[cuts[-1] + 1 :] if cuts else marks, self.words.dice, question)
        if not rolls:
            return None
        own = next((each for each in rolls if each.answers(question)), None)
        if own is None:
            return requests.Correction(rolls[0])
        return Response(own.roll, tuple(each for each in rolls if each is not own))

    def _corrects(self, clause: Clause) -> requests.Correction | None:
        """As in "no, four six three"."""
        marks = clause.said
        start = next((at for at, mark in enumerate(marks) if not mark.any("repair", "break", "filler")), 0)
        if any(mark.has("repair") for mark in marks[:start]):
            rolls = read_dice(marks[start:], self.words.dice)
            return requests.Correction(rolls[0]) if rolls and len(rolls) == 1 else None
        return None

    def _afresh(self, clause: Clause) -> Reading:
        line, said = clause.line, clause.said
        if not clause.marks or _NOISE.match(line) or all(mark.has("break") for mark in clause.marks):
            bare = self._phrased(clause, said) if said and not _NOISE.match(line) else None
            return bare or Unclear("Say what a character does, or `help` for what can be said now.", chatter=True)
        opening = next(mark for mark in clause.marks if not mark.has("break"))
        rest = line[opening.tokens[0].start :]
        if opening.tokens[0].stem in ("rol", "throw", "r") or opening.tokens[0].text in ("d", "i") or rest[0].isdigit():
            if names_dice(notation := re.sub(r"^i\s+", "", rest, flags=re.IGNORECASE)) and "?" not in line:
                return Order(RollDice(read_expression(notation)))
        if correction := self._corrects(clause):
            return correction
        if reading := self._odds(clause) or self._instead(clause) or self._approach(clause):
            return reading
        marks = repaired(said)
        for each in (marks,) if len(marks) == len(said) else (said, marks):
            if each and (reading := self._phrased(clause, each)):
                return reconsidered(reading, clause, self.words) if isinstance(reading, Order) else reading
        if not marks:
            return Unclear("Taken back: nothing was done.", chatter=True)
        if read_dice(marks, self.words.dice) and not self.situation.question and not marks[0].plain:
            return Unclear("No dice are being asked for. To correct the last roll, begin with `no,`.", chatter=True)
        marks, dice = split_off_dice(marks, self.words.dice)
        if dice and isinstance(phrased := self._phrased(clause, marks), Order):
            return replace(phrased, dice=tuple(dice))
        reading = self._action(clause.narrowed(marks))
        return replace(reading, dice=tuple(dice)) if isinstance(reading, Order) else reading

    def _action(self, clause: Clause) -> Reading:
        """In the game's own terms if it can be, and if not, by ranking."""
        idle = clause.asks or any(mark.has("elsewhen") for mark in clause.marks)
        plain = None if idle else commands.plainly(clause, self.words)
        scan = Scan(clause)
        if (made := statement(scan)) and made.secret is not None and not clause.stated_skills:
            return Order(made, guessed=True)
        if not (isinstance(plain, Order) and commands.covers(plain, scan)) and (several := self._several(scan)):
            return several
        if plain:
            return reconsidered(plain, clause, self.words) if isinstance(plain, Order) else plain
        slips = [mark for mark in clause.strays if mark.text not in self.vocabulary.lexicon.spellings]
        if len(slips) <= _MOST_SLIPS and not idle and (reading := self._slip(clause)):
            return reading
        if any(mark.any("elsewhen", "negation", "hedge") for mark in clause.marks) and commands.is_about_rolls(clause):
            if not clause.asks:
                return Unclear(_NOT_NOW, chatter=True)
        chooser = Chooser(clause, self.words)
        return Order(made, guessed=True) if made and not chooser.is_deed else chooser.reading()

    def _slip(self, clause: Clause) -> Reading | None:
        """A phrasing with a word misspelt, or with a name that nobody has."""
        try:
            return self._phrased(clause, clause.said, lenient=True)
        except Unsettled as stop:
            if isinstance(stop.reading, Unclear) and not any(mark.tokens[0].capital for mark in clause.strays):
                return None
            raise

    def _several(self, scan: Scan) -> Several | None:
        """Parts that are only colour are passed over. In a conflict, one character has one action."""
        clause = scan.clause
        whole = clause.settled or clause.asks or any(mark.any("repair", "retraction") for mark in clause.said)
        if len(parts := [] if whole else parts_of(scan)) < 2:
            return None
        deeds: dict[str, Part] = {}
        for part in parts:
            if deed := self._deed(self._clause(part.line), first=not deeds):
                deeds.setdefault(part.who if getattr(scan.state, "conflict", None) and deed[1] else deed[0], part)
        if len(deeds) == 1 and not getattr(scan.state, "conflict", None):
            return self._with_its_sequel(clause, next(iter(deeds.values())), parts[-1])
        return Several(tuple(part.line for part in deeds.values())) if len(deeds) > 1 else None

    def _with_its_sequel(self, whole: Clause, deed: Part, last: Part) -> Several | None:
        """As in "I take the locket and have a close look at it": the deed is not lost to the words after it."""
        reading = self._exactly(clause := self._clause(deed.line))
        command = reading.command if isinstance(reading, Order) else Chooser(clause, self.words).plain_deed()
        if deed is last or not isinstance(command, Go | Take | Show | Hand):
            return None
        kinds = Chooser(self._clause(last.line), self.words).kinds
        if isinstance(command, Go | Take) and kinds["look"] + kinds["ask"] >= _SEQUEL:
            return Several((deed.line, last.line))
        return Several((deed.line,)) if reading and not Chooser(whole, self.words).is_deed else None

    def _exactly(self, clause: Clause) -> Reading | None:
        try:
            return self._approach(clause) or self._phrased(clause, clause.said) or commands.plainly(clause, self.words)
        except Unsettled as stop:
            return stop.reading

    def _deed(self, clause: Clause, first: bool) -> tuple[str, bool] | None:
        """What a part of a line plainly does, and whether that is an action. Later parts must wait to be judged."""
        reading = self._exactly(clause)
        if isinstance(reading, Doubt):
            return clause.line, True
        command = (
            reading.command
            if isinstance(reading, Order)
            else None
            if reading
            else Chooser(clause, self.words).plain_deed()
        )
        paying = (
            clause.first("effort")
            and not clause.stated_skills
            and not clause.strays[2:]
            and not hasattr(command, "effort")
        )
        nameless = not (Scan(clause).mentions or clause.stated_skills)
        if (
            command is None
            or paying
            or ((first or nameless) and self.situation.objection(command) and not clause.first("name"))
        ):
            return None
        return self.situation.wording(command), hasattr(command, "effort") or hasattr(command, "attempt")

    def _instead(self, clause: Clause) -> Reading | None:
        """A skill by itself is also a correction, of the roll just made."""
        if found := _I_MEANT.fullmatch(clause.line):
            return Instead(found[1])
        gist = [mark for mark in answers.gist(clause.said) if not mark.has("repair") and mark.text != "instead"]
        if len(gist) == 1 and gist[0].has("skill") and (last := self.situation.correctable):
            if not any(mark.has("pronoun") for mark in clause.marks):
                if command := self.words.with_skill(clause.state, last, gist[0].senses["skill"]):
                    return Instead(self.situation.wording(command))
        return None

    def _approach(self, clause: Clause) -> Order | None:
        if not (found := approach_said(clause)):
            return None
        doer, entity, approach, rest = found
        who = clause.one(doer, "player")
        skill = next(iter(rest.stated_skills), approach.skill)
        marks, dice = split_off_dice(rest.said, self.words.dice)
        return Order(self.words.attempt(rest.narrowed(marks), who, entity, approach, skill), approach.deed, tuple(dice))

    def _phrased(self, clause: Clause, marks: Sequence[Mark], lenient: bool = False) -> Reading | None:
        said = tuple(token.text for mark in clause.marks if not mark.has("break") for token in mark.tokens)
        idiom = any(said[: len(opening)] == opening for opening in self.vocabulary.lexicon.never)
        for name, found in forms.matches(clause, marks, lenient):
            kind = self.words.kind(name)
            pinned = issubclass(kind, WorldCommand) and ":" in clause.line
            if issubclass(kind, Command) and not kind.enquiry:
                if not pinned and (idiom or (clause.line.endswith("?") and kind is not AskOracle)):
                    continue
            if issubclass(kind, WorldCommand) and not pinned and _opens_with_a_name(clause) and name in _BY_KEYWORD:
                continue
            if found.get("word") == "quit" and "exits" in said:
                continue
            if kind is SetHouseRule:
                found = _house_rule(found)
            made = self.words.finish(clause, forms.built(clause, kind, found))
            if made is not None:
                return Order(made) if isinstance(made, Command) else made
        return None

    def _odds(self, clause: Clause) -> Reading | None:
        """Nothing changes, so a guess is taken without asking."""
        asking = clause.first("odds")
        if not asking or clause.marks.index(asking) > 4 or clause.before(asking).has("verb"):
            return None
        if any(mark.plain or mark.named for mark in clause.marks[: clause.marks.index(asking)]):
            return None
        marks = [mark for mark in clause.said[clause.said.index(asking) + 1 :] if mark.text not in ("if", "?")]
        while marks and marks[0].any("link", "break", "unit"):
            marks = marks[1:]
        guessing = replace(self.situation, unasked=("skill", "guesses", "kind"))
        action = Clause(clause.line, repaired(marks), guessing, self.vocabulary, clause.settled)
        phrased = self._phrased(action, action.said) if marks else None
        command = phrased.command if isinstance(phrased, Order) else self.words.read(action)
        if marks and (command is None or action.strays):
            guessing = replace(guessing, unasked=(*guessing.unasked, choosing.TOPIC))
            rest = _Reader(guessing, self.words).read(clause.line[marks[0].tokens[0].start :].rstrip("?"))
            command = rest.command if isinstance(rest, Order) and not rest.command.aside else command
        if command is None:
            return Unclear("Say `odds` and then an action, just as you would to take it.")
        return requests.Odds(command)


def _opens_with_a_name(clause: Clause) -> bool:
    first, second, *_ = [*(mark for mark in clause.marks if not mark.has("article")), NOTHING, NOTHING]
    return first.names("player", "foe") and (second.has("verb") or second.text in ("takes", "gives"))


def _house_rule(found: Mapping[str, Any]) -> dict[str, Any]:
    value = str(found["value"]).casefold()
    name = re.sub(r"[\s-]+", "_", found["name"].casefold())
    return {"name": name, "value": int(value[:9]) if value.isdecimal() else _SWITCH.get(value, value)}
