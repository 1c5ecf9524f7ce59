"""A line that is said while something is being asked: an answer, or something else."""

import re
from dataclasses import replace

from companion.engine import requests
from companion.engine.questions import OWN_WORDS, YES_OR_NO, Choice, Dice, Pick, Text
from companion.language import answers, commands, forms, loose_answers
from companion.language.choosing import Chooser
from companion.language.clause import Clause, Unsettled
from companion.language.dice import number_in, read_dice, split_off_dice
from companion.language.exploring import told
from companion.language.loose_prompts import loosely_asked
from companion.language.marks import Mark
from companion.language.narrowing import candidates_for
from companion.language.reader import Reader
from companion.language.readings import (
    TOPIC,
    WHICH_LINE,
    Doubt,
    Order,
    Reading,
    Response,
    Several,
    Unclear,
)
from companion.language.repairs import repaired
from companion.language.scan import Scan
from companion.language.tokens import tokens_of, words_of
from companion.world.fiction import Narrate
from companion.world.ideas import Suggest

_YES_AND = re.compile(r"(?:yes|yeah|yep|ok|okay|sure)\b[,.!]? (?:and|but|plus)\b,? (.+)", re.IGNORECASE)
_BEFORE_AND = re.compile(r"(?i)(?<=\w) (?=(?:and|plus|with) (?:add|spend|burn|use|an?|my|\d)\b)")
_YES_THEN = re.compile(r"yes\b[,.!]? (.+)", re.IGNORECASE)
_NO = re.compile(r"(?i)(?:no|sorry|oops)\b")
_NO_BUT = re.compile(r"(?i)(?:no|nope|nah|(?:neither|none)(?: of (?:those|these|them))?)(?: really)?[,.!] (.+)")
_EVERY = re.compile(r"(?i)(?:do )?(?:(?P<both>both)\b|all(?: three| of (?:them|those|these))?\W*$)")
_POINTING = re.compile(r"(?i)\b(?:there|that|it)\b")
_ONLY_STORY = re.compile(
    r"(?i)(?:(?:no|nope|neither|none of \w+|no rolls?|no dice|it|that|is|was|just|only|as|['’]s|all|please)\W*)*"
    r"(?:story|fiction|flavou?r|colou?r|narration|roleplay|no rolls?|no dice)(?: please| only)?\W*"
)
_SO_DID = re.compile(
    r"(?i)(?:I(?:['’]m| am) (?:afraid|sorry to say) |I (?:fear|think|suppose) )?"
    r"(?:I|we|s?he|they) (?:(?:most )?\w+ly |sure )?(?:did|do|does|has|have|was|were)"
    r"(?P<not>n['’]t| not)?(?: indeed)?\W*"
)
_THE_ONLY_ONE = re.compile(r"^1(?=\W*$|,? (?:but|and) [a-z])")
_A_TOTAL = re.compile(r"(?i)\b(?:so|makes?|that(?:['’]s| is)|call it)[,:]? (\w+)\W*$")
_GOING_BACK = re.compile(
    r"(?i)(?:(?:no|wait|sorry|oops|hang on|actually|that was a question)\W+)*(?:can (?:I|we) )?"
    r"(?:(?:go|step) back|back|undo)(?: that| one| a step| a question| please)*\W*"
)
_THE_SAME = re.compile(r"(?i)(?:and )?(?:the )?(?:same(?: again| thing| for (?:that|this)(?: one)?)?|ditto|again)\W*")
_MAY_I_USE = re.compile(r"(?i)(?:\w+,? )?(?:(?:can|could|may) I (?:use|roll|try)|(?:what|how) about) ")
_PREFERRING = re.compile(r"(?i)\b(?:rather|prefer|instead|go with|for (?:this|that|it)\W*$)")
_WHAT_IT_DOES = re.compile(r"(?i)what(?:['’]?s| is| does| do) .+")
_HELP = re.compile(r"help \w+|rule .+")
_AN_ACTION, _AN_ACTION_IN_TURN = 0.75, 0.4
_A_FEW = 4


class Replies:
    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self.situation, self.words, self.vocabulary = reader.situation, reader.words, reader.vocabulary

    def settle(self, line: str, doubt: Doubt) -> Reading | None:
        line = line if doubt.about == "clarify" else _THE_ONLY_ONE.sub("yes", line)
        clause = self._as_answer(line)
        marks, settled = clause.said, dict(doubt.settled)
        gist, agreed = answers.gist(marks), answers.yes_or_no(marks) if clause.line else "yes"
        agreed = "yes" if marks and all(mark.any("deferring", "break") for mark in marks) else agreed
        corrections = [
            mark for mark in gist if not (mark.has("answer") or mark.has("verb", "roll") or mark.text == "one")
        ]
        if agreed == "no":
            return requests.Simple("cancel")
        if doubt.topic == TOPIC and _ONLY_STORY.fullmatch(clause.line):
            return Order(told(Scan(self._reader.clause(doubt.line))), said=doubt.line)
        if doubt.topic == TOPIC and doubt.about == "clarify" and (every := _EVERY.match(clause.line)):
            return Several(doubt.options[: 2 if every["both"] else None])
        part = "skill" if doubt.topic == TOPIC else doubt.topic
        skill = self._skill_in(corrections) if doubt.topic == TOPIC else None
        if skill:  # it is the doer's, though an option may have it as the opponent's
            answer = next((it for it in doubt.options if re.search(rf"(?:with|rolls) {re.escape(skill)}\b", it)), None)
        elif doubt.about == "clarify":
            answer = answers.exactly(clause.line, doubt.options) or answers.option_meant(clause, marks, doubt.options)
            answer = answer or (doubt.default if agreed else None)
        else:
            answer = doubt.guess if agreed else None
        head, tail = _head_and_tail(_BEFORE_AND.sub(", ", clause.line, count=1))
        if tail and doubt.topic == TOPIC and not _YES_AND.fullmatch(clause.line):
            short = self._as_answer(head)
            picked = answers.option_meant(short, short.said, doubt.options) if doubt.about == "clarify" else None
            if picked or (len(short.said) == 1 and short.said[0].has(part)):
                answer, settled["more"] = picked, tail.removeprefix("and ")
                if picked and (skills := self._reader.clause(tail).stated_skills):
                    settled["skill"] = skills[0]
        if len(marks) > 2 and marks[0].has(part) and (marks[1].has("break") or marks[1].text == "-"):
            corrections = marks[:1]
        if answer is None and len(corrections) == 1 and corrections[0].has(part):
            settled[part], answer = (word := corrections[0].senses[part]), doubt.guess if part != doubt.topic else word
        elif answer is None and (more := _YES_AND.fullmatch(clause.line)):
            settled["more"], answer = more[1], doubt.guess or doubt.default
        if answer is None and (piece := self._piece_that_answers(line, doubt)):
            return self.settle(piece, doubt)
        if answer is None:
            return self._otherwise(line, doubt) if doubt.topic in (TOPIC, "skill", "guesses") else None
        if doubt.topic == WHICH_LINE:
            return self._reader.afresh(self._reader.clause(answer))
        if doubt.topic in ("skill", "guesses") and doubt.understood and self._reader.clause(doubt.line).strays:
            # What was offered is what is done, however the line would be read now.
            offered = re.sub(
                rf"(?<=with ){re.escape(doubt.guess)}\b|(?<=rolls ){re.escape(doubt.guess)}\b",
                lambda _: answer,
                doubt.understood,
                count=1,
            )
            if isinstance(
                order := self._reader.exactly(self._reader.clause(offered).extended(settled.get("more", ""))), Order
            ):
                return replace(order, flavour=self._reader.clause(doubt.line).flavour(), said=doubt.line)
        again = self._reader.clause(doubt.line, {**settled, doubt.topic: answer})
        reading = self._reader.afresh(again if doubt.topic == TOPIC else again.extended(settled.get("more", "")))
        return replace(reading, said=doubt.line) if isinstance(reading, Order) else reading

    def _skill_in(self, marks: list[Mark]) -> str | None:
        """One word alone may be an ability that is on nobody's sheet, and is then marked as one."""
        if len(marks) == 1 and marks[0].text in self.vocabulary.lexicon.untrained:
            marks[0].senses.setdefault("skill", marks[0].text)
        return marks[0].senses.get("skill") if len(marks) == 1 else None

    def _piece_that_answers(self, line: str, doubt: Doubt) -> str | None:
        """A skill or an option amid remarks, or a yes in other words."""
        pieces = [self._as_answer(each) for each in loose_answers.pieces_of(line)]
        if instead := self._reader.meant_instead(line):
            gist = [it for it in answers.gist(self._as_answer(instead.line).said) if not it.has("verb", "roll")]
            offered = len(gist) == 1 and gist[0].has("skill") and doubt.topic == TOPIC
            return gist[0].text if offered else None
        deed = self._reader.clause(line)
        if "?" in line:
            offered = [mark.text for mark in deed.all("skill") if _MAY_I_USE.match(line) and doubt.topic == TOPIC]
            return offered[0] if len(offered) == 1 else None
        if answers.yes_or_no(pieces[0].said) == "yes" and pieces[1:] and _only_points(pieces[1:]):
            return "yes"
        skills = [mark for mark in deed.all("skill") if mark.text == mark.senses["skill"] and not deed.strays[2:]]
        if doubt.topic == TOPIC and len(skills) == 1 and not deed.first("negation") and _PREFERRING.search(line):
            return skills[0].text
        if len(pieces) == 1:
            short = doubt.about == "confirm" and len(words_of(line)) <= _A_FEW and "i" not in words_of(line)
            agreed = short and loose_answers.option_like(self._reader.clause(line), Choice("", "", YES_OR_NO)) == "yes"
            return "yes" if agreed and not self._reader.exactly(self._reader.clause(line)) else None
        if any(each.line.lower().startswith("i ") and each.strays for each in pieces):
            return None  # it is another deed
        found = [each.line for each in pieces if _is_a_pick(each, doubt)]
        return found[0] if len(found) == 1 else None

    def _otherwise(self, line: str, doubt: Doubt) -> Reading | None:
        """After a no, a new line, or else what kind of thing was meant: "no, just go there first"."""
        if not (found := _NO_BUT.fullmatch(line)) or self._reader.meant_instead(line):
            return None
        rest = self._reader.clause(found[1])
        if exact := self._reader.exactly(rest):
            return exact
        chooser, doubted = Chooser(rest, self.words), self._reader.clause(doubt.line)
        if chooser.plain_deed() or not _POINTING.search(found[1]):
            return self._reader.afresh(rest)
        kind = max(chooser.kinds, key=chooser.kinds.__getitem__)
        families = {each.family for each in candidates_for(Scan(doubted), self.words) if each.kinds[0] == kind}
        reading = Chooser(doubted, self.words, families).likeliest() if families else self._reader.afresh(rest)
        return replace(reading, said=doubt.line) if isinstance(reading, Order) else reading

    def answer(self, clause: Clause) -> Reading:
        question, line = self.situation.question, clause.line
        if isinstance(question, Text):
            if request := self._interruption(clause) or (_NO.match(line) and self._reader.meant_instead(line)):
                return request
            asking = line.endswith("?") and clause.asks and len(words_of(line)) > 3
            if question.brief and (asking or _WHAT_IT_DOES.fullmatch(line)):
                return requests.RuleQuestion(line)
            if question.otherwise is not None and self._moves_on(clause):
                return self._reader.afresh(clause)
            marks = self._as_answer(line).said
            usual = answers.yes_or_no(marks) == "yes" or all(mark.any("deferring", "break") for mark in marks)
            return Response("" if usual else loose_answers.text_in(line, question))
        if isinstance(question, Choice) and (calm := loose_answers.without_dismay(line)) != line:
            return self.answer(self._reader.clause(calm))
        if isinstance(question, Choice) and (chosen := self._chosen(clause, question)):
            return chosen
        if isinstance(question, Dice) and (reading := self._dice(clause, question)):
            return reading
        return self._failing_an_answer(clause)

    def _failing_an_answer(self, clause: Clause) -> Reading:
        """As any other line, unless that comes to one of the options, or to nothing."""
        question = self.situation.question
        try:
            reading = self._reader.afresh(clause)
        except Unsettled as stop:
            reading = stop.reading
        if isinstance(question, Choice) and (option := self._option_in(reading, question)):
            return Response(Pick(option))
        if isinstance(question, Choice) and self._cannot_be_done(reading, clause, question):
            if option := loose_answers.option_like(clause, question):
                return Response(Pick(option))
        if isinstance(question, Choice) and isinstance(reading, requests.Request) and self._is_a_guess(clause):
            option = loose_answers.option_like(clause, question)
            return Response(Pick(option)) if option else reading
        idle = isinstance(reading, Order) and reading.guessed and isinstance(reading.command, Narrate)
        if not (
            idle
            or (isinstance(reading, Doubt) and reading.topic == TOPIC)
            or (isinstance(reading, Unclear) and reading.chatter)
        ):
            return reading
        if isinstance(question, Choice) and (option := loose_answers.option_like(clause, question)):
            return Response(Pick(option))
        if question is None or isinstance(reading, Doubt) or (question.otherwise is not None and idle):
            return reading
        if isinstance(question, Dice):
            return Unclear(f"Give the dice, as in {question.example}, or say `cancel`.", chatter=True)
        return Unclear("That is not one of the answers. Say `help` to hear them, or `cancel`.", chatter=True)

    def _chosen(self, clause: Clause, question: Choice) -> Reading | None:
        line, names = clause.line, [option.name for option in question.options]
        if (exact := answers.exactly(line, names) if line else question.default) is not None:
            return Response(Pick(exact))
        if _THE_SAME.fullmatch(line) and self.situation.last_answer in names:
            return Response(Pick(self.situation.last_answer))
        if (more := _YES_THEN.fullmatch(line)) and "yes" in names:
            rolls = read_dice(self.vocabulary.marks(tokens_of(more[1])), self.words.dice)
            if rolls and all(each.about for each in rolls):  # a die with no label would go to an earlier roll
                return Response(Pick("yes"), tuple(rolls))
        if self._reader.corrects(clause):
            return None
        if other := loose_answers.all_but(self._as_answer(line), question):
            return Response(Pick(other))
        if question.free:
            return self._free_answer(clause, question)
        if pick := answers.pick_for(self._as_answer(line), question):
            return Response(pick)
        if (more := _YES_AND.fullmatch(line)) and "yes" in names:
            return Several(("yes", more[1]))
        return self._in_a_sentence(clause, question)

    def _in_a_sentence(self, clause: Clause, question: Choice) -> Reading | None:
        line, names = clause.line, [option.name for option in question.options]
        if deed := loose_answers.deed_in(self._as_answer(line), question):
            return Response(Pick(deed))
        head, tail = _head_and_tail(line)
        if tail and (pick := answers.pick_for(self._as_answer(head), question)) and not _NO.match(head):
            return Response(pick)  # an answer, and then a reason for it
        if "yes" in names and (so := _SO_DID.fullmatch(head)):
            return Response(Pick("no" if so["not"] else "yes"))
        if (count := loose_answers.count_in(self._as_answer(line), names)) in names:
            return Response(Pick(count))
        if _GOING_BACK.fullmatch(line) and " " in line:
            return requests.Simple("undo")
        if (total := _A_TOTAL.search(line)) and (number := str(number_in(total[1].lower()))) in names:
            return Response(Pick(number))
        if "yes" in names or question.otherwise is not None or clause.asks:
            return None
        pieces = (self._as_answer(each) for each in loose_answers.pieces_of(line))
        picks = {
            pick for each in pieces if not answers.yes_or_no(each.said) and (pick := answers.pick_for(each, question))
        }
        return Response(picks.pop()) if len(picks) == 1 else None

    def _cannot_be_done(self, reading: Reading, clause: Clause, question: Choice) -> bool:
        """It was taken for a deed, while a question is open that no deed can pass over."""
        deed = isinstance(reading, Unclear) or (
            isinstance(reading, Order) and reading.guessed and not reading.command.enquiry
        )
        return deed and question.otherwise is None and not (question.free or clause.asks)

    def _is_a_guess(self, clause: Clause) -> bool:
        """It is no question and no request's own wording, so it may as well be an answer."""
        corrects = self._reader.corrects(clause) or clause.first("odds")
        return not (clause.asks or corrects or self._reader.exactly(clause))

    def _option_in(self, reading: Reading, question: Choice) -> str | None:
        """A deed that is offered in answer to a choice that must be made, and that is one of its options."""
        deed = self.situation.wording(reading.command) if isinstance(reading, Order) and reading.guessed else ""
        words = set(words_of(reading.understood or "" if isinstance(reading, Doubt) else deed))
        for jargon, plain in self.words.plain.items():
            words |= {*words_of(plain)} if words.issuperset(words_of(jargon)) else set()
        marks = self.vocabulary.marks(tokens_of(" ".join(sorted(words))), answering=True)
        named = {it.name for it in question.options if any(mark.has("option", it.name) for mark in marks)}
        return named.pop() if len(named) == 1 and question.otherwise is None and not question.free else None

    def _as_answer(self, line: str) -> Clause:
        marks = self.vocabulary.marks(tokens_of(line), answering=True)
        return Clause(line, repaired(marks) or marks, self.situation, self.vocabulary, {})

    def _free_answer(self, clause: Clause, question: Choice) -> Reading:
        """An option if the words are no more than that, a request or a question if they are one, and else the words."""
        if pick := answers.plain_pick(self._as_answer(clause.line), question):
            return Response(pick)
        other = self._reader.exactly(clause)
        if isinstance(other, requests.Request) or (isinstance(other, Order) and other.command.enquiry):
            return other
        if clause.asks or self._is_next_action(clause):
            return self._reader.afresh(clause)
        prompt = loosely_asked(Scan(clause))
        if isinstance(prompt, Suggest) and prompt.wanted in ("line", "description", "name", "piece"):
            return prompt
        return Response(Pick(OWN_WORDS, words=clause.line))

    def _is_next_action(self, clause: Clause) -> bool:
        """A player's character does something that takes a roll or a turn, and so it is no answer."""
        if not (clause.marks and clause.marks[0].names("player")) or any(forms.matches(clause, clause.said)):
            return False
        if isinstance(commands.plainly(clause, self.words), Order | Doubt):
            return True
        waiting = any(each.id in self.situation.actors for each in clause.marks[0].named)
        chance = sum(chance for chance, each in Chooser(clause, self.words).ranked if each.skills)
        return chance >= (_AN_ACTION_IN_TURN if waiting else _AN_ACTION)

    def _moves_on(self, clause: Clause) -> bool:
        """Past a question that may be skipped: the line has dice, or is a named character's action."""
        if split_off_dice(clause.said, self.words.dice)[1] or _HELP.fullmatch(clause.line):
            return True
        return bool(clause.marks) and clause.marks[0].names("player") and self._is_next_action(clause)

    def _interruption(self, clause: Clause) -> requests.Request | None:
        """Where any words would do as an answer, only a request's own wording is that request."""
        if _GOING_BACK.fullmatch(clause.line):
            return requests.Simple("undo")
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


def _only_points(pieces: list[Clause]) -> bool:
    """As in "yes, I go there": what follows names nothing new."""
    marks = [mark for each in pieces for mark in each.marks]
    pointing = all(_POINTING.search(each.line) for each in pieces)
    return (
        pointing and len(marks) <= _A_FEW + 1 and not any(it.any("name", "skill", "effort", "negation") for it in marks)
    )


def _is_a_pick(piece: Clause, doubt: Doubt) -> bool:
    gist = answers.gist(piece.said)
    if len(gist) == 1 and gist[0].has("skill"):
        return doubt.topic == TOPIC
    bare = doubt.about == "clarify" and not piece.strays[1:] and not piece.first("pronoun")
    return bare and not answers.yes_or_no(gist) and bool(answers.option_meant(piece, piece.said, doubt.options))


def _head_and_tail(line: str) -> tuple[str, str]:
    head, *tail = re.split(r",? but |[,!]| - |[–—]|(?<=^\d) (?=and |with |spend)", line, maxsplit=1)
    return head.strip(), "".join(tail).strip()
