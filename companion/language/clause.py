"""A marked line, as a game's own reader sees it, with the means to ask about what it leaves unclear."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import NoReturn

from companion.engine.command import Command
from companion.engine.errors import nearest
from companion.engine.text import capitalised, listed
from companion.language.marks import NOTHING, PEOPLE, Mark, Vocabulary, all_capitals
from companion.language.names import Named, Roster
from companion.language.nouns import KINDS, nouns_for
from companion.language.numbers import SOUNDALIKES
from companion.language.readings import Doubt, Situation, Unclear
from companion.language.tokens import as_said, stem_of, tokens_of, words_of

_IDLE = ("gets", "instead", "spending", "+", "-")
_PARTICLES = ("in", "up", "down", "out", "off", "over", "through")
_ROLLED_TO = re.compile(r"\brolls? (?:\w+ ){1,2}?to (?!set (?:\w+ )?up\b|attack\b|act\b)([a-z]+ [^,.;]+)")
_BY_DOING = re.compile(
    r"^(?:\S+ ){2,5}with [a-z ]+?(?:,| by) (?!using|spending|taking|intending|harming)([a-z]+ing [^.;]+)"
)
_THEN_ITS_DICE = re.compile(r"(?i),? I (?:rolled|got) ")
_PRONOUNS = {"he": "he", "she": "she", "him": "he", "her": "she"}


class Unsettled(Exception):
    """Reading stops here, with a question or a refusal."""

    def __init__(self, reading: Doubt | Unclear) -> None:
        self.reading = reading


class Clause:
    """Like the rules, a reader runs straight through, and is run again with each answer that it has asked for."""

    def __init__(
        self, line: str, marks: Sequence[Mark], situation: Situation, vocabulary: Vocabulary, settled: Mapping[str, str]
    ) -> None:
        self.line = line
        self.said = list(marks)
        self.marks = [mark for mark in marks if not mark.has("filler") or mark.any("verb", "skill", "name")]
        self.situation = situation
        self.state = situation.state
        self.vocabulary = vocabulary
        self.roster = self.vocabulary.roster
        self.settled = settled
        self.shouted = all_capitals(marks)

    def narrowed(self, marks: Sequence[Mark]) -> "Clause":
        return Clause(self.line, marks, self.situation, self.vocabulary, self.settled)

    def extended(self, more: str) -> "Clause":
        """With some words that were added afterwards."""
        line = f"{self.line}, {more}"
        marks = self.vocabulary.marks(tokens_of(line)) if more else self.said
        return Clause(line if more else self.line, marks, self.situation, self.vocabulary, self.settled)

    @cached_property
    def strays(self) -> list[Mark]:
        """The words that are no part of any command."""
        return [mark for mark in self.marks if mark.plain and not mark.tokens[0].quoted and mark.text not in _IDLE]

    @cached_property
    def stated_skills(self) -> list[str]:
        """Those that are named as skills: "with force", but not "I force the door" or "a bolt of psychic force"."""

        def is_stated(mark: Mark) -> bool:
            before, after = self.before(mark, "whose"), self.after(mark)
            ends = (
                not after
                or not (after.plain or after.any("article", "whose", "name", "pronoun"))
                or after.has("effort")
            )
            if before.has("link", "with", "using") or before.has("verb", "roll") or before.has("kind"):
                return (ends or after not in self.strays) and after.text != "of"
            paid = after.has("link", "with") and self.after(after).has("effort", "burst", "advantage")
            if (
                (before.plain or before.names("tag"))
                and mark.sure
                and (paid or _THEN_ITS_DICE.match(self.line, mark.tokens[-1].end))
            ):
                return mark.has("skill", mark.text)
            if before.has("break") and mark.sure and after.has("link", "with", "using", "on", "against"):
                return mark.has("skill", mark.text)
            tacked_on = before.names("foe") or before.has("pronoun", "him", "them", "it")  # speech has no commas
            apart = (tacked_on or before.any("break", "repair", "be", "owner")) and (
                not after or after.any("break", "effort", "help")
            )
            return (
                apart
                or (not before and after.has("link", "on", "against"))
                or after.text in ("roll", "check", "attack")
            )

        return list(dict.fromkeys(mark.senses["skill"] for mark in self.all("skill") if is_stated(mark)))

    @property
    def is_terse(self) -> bool:
        """It says what is done and nothing of how, as in "Mara attacks"."""
        verbs = self.vocabulary.lexicon.words["verb"]
        plain = {stem_of(word) for phrases in verbs.values() for word in words_of(phrases[0])}
        doing = [mark for mark in self.marks if mark.any("verb", "deed") and not mark.has("verb", "roll")]
        return not self.strays and all(mark.tokens[0].stem in plain for mark in doing)

    @cached_property
    def asks(self) -> bool:
        """Whether it has the form of a question."""
        words = [mark for mark in self.marks if not mark.any("break", "answer", "repair", "joint")]
        if "?" in self.line and any(mark.text == "?" for mark in self.marks):
            return True
        opener = next(
            (
                mark
                for mark in self.said
                if not mark.any("break", "answer", "joint", "repair") and (mark.has("asking") or not mark.has("filler"))
            ),
            None,
        )
        if opener is None or not opener.has("asking"):
            return False
        return (
            opener.has("asking", "what")
            or opener.text in ("is", "are", "does")
            or any(each.any("name", "pronoun") or each.text in ("there", "this", "that") for each in words[:2])
        )

    @cached_property
    def nouns(self) -> Roster:
        return nouns_for(self.situation, self.line, self.vocabulary.lexicon)

    def name(self, key: str) -> str:
        entity = self.state.world.entities.get(key)
        return entity.name if entity and entity.kind in KINDS else self.roster.name(key)

    # Looking

    def all(self, kind: str, *values: str) -> list[Mark]:
        """Those that are spelled rightly, if any are."""
        found = [mark for mark in self.marks if mark.has(kind, *values)]
        return [mark for mark in found if mark.sure] or found

    def first(self, kind: str, *values: str) -> Mark:
        return next(iter(self.all(kind, *values)), NOTHING)

    def before(self, mark: Mark, *past: str) -> Mark:
        """The mark before, passing over articles and any of some classes."""
        earlier = reversed(self.marks[: self.marks.index(mark)]) if mark else ()
        return next((each for each in earlier if not each.any("article", *past)), NOTHING)

    def after(self, mark: Mark, *past: str) -> Mark:
        later = self.marks[self.marks.index(mark) + 1 :] if mark else ()
        return next((each for each in later if not each.any("article", *past)), NOTHING)

    def precedes(self, one: Mark, other: Mark) -> bool:
        return bool(one and other) and self.marks.index(one) < self.marks.index(other)

    def rest_of_clause(self, mark: Mark) -> list[Mark]:
        later = self.marks[self.marks.index(mark) + 1 :]
        return later[: next((at for at, each in enumerate(later) if each.any("break", "joint")), len(later))]

    def live(self, mark: Mark) -> bool:
        """Whether it is said to happen now: not denied, supposed or merely talked about."""
        for each in reversed(self.marks[: self.marks.index(mark)]):
            if each.has("break") or each.has("joint"):
                break
            if each.any("negation", "hedge") or (each.text == "keeps" and mark.text.endswith("ing")):
                return False
        return True

    def amount(self, mark: Mark) -> int | None:
        """The number in "two more points of stress" or "advantage 2"."""
        before = self.before(mark, "unit")
        if before.has("number"):
            return int(before.senses["number"])
        if before.text in SOUNDALIKES and mark.text.endswith(("s", "dice")):
            return SOUNDALIKES[before.text]
        after = self.after(mark, "unit")
        if after.has("number") and not self.after(after, "unit").any("effort", "pool"):
            return int(after.senses["number"])
        return None

    def text(self, marks: Iterable[Mark]) -> str:
        return as_said(self.line, [token for mark in marks for token in mark.tokens])

    def unknown_after(self, mark: Mark) -> list[Mark]:
        """The words that follow, up to the end of the clause or the next word of grammar."""
        run = self.rest_of_clause(mark)
        run = run[next((at for at, each in enumerate(run) if not each.any("article", "whose")), len(run)) :]
        return run[: next((at for at, each in enumerate(run) if each.any("link", "effort", "help")), len(run))]

    def flavour(self) -> str:
        """The player's own words for the deed, without its subject and up to the first talk of dice."""
        if aimed := _ROLLED_TO.search(self.line):
            return f"tries to {aimed[1]}"
        if self.stated_skills and (doing := _BY_DOING.search(self.line)):
            return doing[1]
        marks = self.marks
        start = next(
            (
                at
                for at, mark in enumerate(marks)
                if not mark.any("break", "joint", "be", "repair") and not (self.is_person(mark) or mark.has("pronoun"))
            ),
            len(marks),
        )
        ends = (at for at in range(start, len(marks)) if self._is_mechanics(marks[at]) or marks[at].text in ".!;")
        end = next(ends, len(marks))
        pauses = [at for at in range(start, end) if marks[at].any("break", "joint") or marks[at].text == "to"]
        told = marks[
            start : pauses[-1]
            if pauses and end < len(marks) and end - pauses[-1] <= 4 and marks[end].has("effort")
            else end
        ]
        while (
            told
            and told[-1].any("link", "break", "joint", "article", "be", "unit", "whose")
            and told[-1].text not in _PARTICLES
        ) or (len(told) > 1 and told[-1].text == "it" and told[-2].any("joint", "break")):
            told.pop()
        if not any(mark.plain or mark.any("deed", "gear") for mark in told) and self.narrowed(told).is_terse:
            return ""
        misheard = [
            len(mark.named) == 1 and mark.text not in mark.named[0].name.casefold() and not mark.sure for mark in told
        ]
        words = (mark.named[0].name if slip else self.text([mark]) for mark, slip in zip(told, misheard, strict=True))
        text = re.sub(r" (?=[,.;:!?]|['’]s\b)", "", " ".join(words))
        return text.lower() if self.shouted else text[:1].lower() + text[1:]

    def _is_mechanics(self, mark: Mark) -> bool:
        stated = mark.has("skill") and mark.senses["skill"] in self.stated_skills
        return stated or mark.any("effort", "boon", "kind") or mark.has("help", "by") or mark.tokens[0].stem == "rol"

    def tidied(self, text: str) -> str:
        """Words that are to follow "to", the same however they were typed or heard."""
        text = text.strip().rstrip(".!")
        text = text.lower() if self.shouted else text[:1].lower() + text[1:]
        for mark in reversed(self.vocabulary.marks(tokens_of(text))):
            if len(mark.named) == 1 and mark.text == mark.named[0].name.casefold():
                text = text[: mark.tokens[0].start] + mark.named[0].name + text[mark.tokens[-1].end :]
        return text

    def is_person(self, mark: Mark, *kinds: str) -> bool:
        return mark.names(*(kinds or PEOPLE)) or mark.has("pronoun", "I", "me")

    # Settling

    def one(self, mark: Mark, *kinds: str, likely: Sequence[str] = ()) -> str:
        """The id of whoever a name or a pronoun stands for."""
        if not mark.named:
            return self.actor(mark.senses.get("pronoun", ""), likely)
        return self.among([each for each in mark.named if not kinds or each.kind in kinds], mark.text, likely)

    def among(self, named: Sequence[Named], said: str, likely: Sequence[str] = ()) -> str:
        ids = list(dict.fromkeys(key for each in named for key in each.members or (each.id,)))
        return self.pick(f"name {said}", "Do you mean {}?", [key for key in ids if key in likely] or ids)

    def actor(self, pronoun: str = "", likely: Sequence[str] = ()) -> str:
        """Whoever is meant by "I", by "she", or by nothing at all."""
        players = [each for each in self.roster.named if each.kind == "player" and not each.members]
        if pronoun not in _PRONOUNS and (own := [each for each in players if each.name == self.situation.speaker]):
            return own[0].id
        able = list(likely or self.situation.actors) or [each.id for each in players]
        if pronoun in _PRONOUNS:
            able = [key for key in able if self.roster[key].pronouns == _PRONOUNS[pronoun]] or able
        if not able:
            self.refuse("There is no character to do that. Say `new character`.")
        return self.pick("who", "Who does that: {}?", able)

    def pick(self, topic: str, text: str, ids: Sequence[str]) -> str:
        """Of several with one name, the first is meant."""
        options: dict[str, str] = {}
        for key in ids:
            options.setdefault(self.name(key), key)
        return self.which(topic, text, options)

    def which(self, topic: str, text: str, options: Mapping[str, str]) -> str:
        """Ask for one part. `options` gives the value for each answer, likeliest first, and `{}` lists them."""
        if len(options) == 1 or (topic in self.situation.unasked and topic not in self.settled):
            return next(iter(options.values()))
        if self.settled.get(topic) in options:
            return options[self.settled[topic]]
        names = tuple(options)
        text = text.replace("{}", listed(names, "or"))
        raise Unsettled(Doubt("clarify", text, self.line, names, names[0], None, topic, self.settled))

    def suggest(self, topic: str, guess: str, command_with: Callable[[str], Command], noun: str = "") -> Command:
        """Offer a command with one part guessed. A yes takes it, and a word of the class `topic` corrects it."""
        if topic in self.settled or topic in self.situation.unasked:
            return command_with(self.settled.get(topic, guess))
        command = command_with(guess)
        wording = self.situation.wording(command)
        if words_of(wording) == words_of(self.line):
            return command
        if objection := self.situation.objection(command):
            self.refuse(objection, chatter=True)
        odds = f" ({brief})" if (brief := self.situation.odds(command)) else ""
        text = f"{capitalised(wording)}{odds}?" + (f" Or name another {noun}." if noun else "")
        raise Unsettled(Doubt("confirm", text, self.line, ("yes", "no"), "yes", wording, topic, self.settled, guess))

    def confirm(self, command: Command) -> Command:
        return self.suggest("guesses", "", lambda _: command)

    def check_subject(self, verb: Mark) -> None:
        """Refuse a line in which someone who is not on the table does the deed."""
        earlier = self.marks[: self.marks.index(verb)] if verb else self.marks
        if any(self.is_person(each) or each.has("pronoun", "he", "she", "we") for each in earlier):
            return
        subject = self.before(verb, "be")
        if subject and (subject.plain or subject.has("pronoun")) and not subject.text.endswith("ly"):
            if not any(self.is_person(each) and self.before(each).has("link", "for", "by") for each in self.marks):
                self.unknown(self.text([subject]), PEOPLE, chatter=len(earlier) > 1 or not subject.plain)

    def unknown(self, said: str, kinds: Sequence[str], chatter: bool = False) -> NoReturn:
        if chatter:
            self.refuse("I could not tell who does that. Begin with a character's name, or say `help`.", chatter)
        self.refuse(f"There is no {said[:80]} here.{nearest(said, self.roster.names(kinds))}")

    def refuse(self, reason: str, chatter: bool = False) -> NoReturn:
        raise Unsettled(Unclear(reason, chatter))
