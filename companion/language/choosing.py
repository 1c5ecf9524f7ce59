"""Choosing among the readings of a line: act when one is clearly ahead, and offer the best when it is close."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

from companion.engine.command import Command
from companion.engine.requests import Request, RuleQuestion
from companion.language.candidates import Candidate
from companion.language.clause import Clause, Unsettled
from companion.language.errands import ERRANDS
from companion.language.exploring import told
from companion.language.journeys import and_then_away, whom_there, with_its_purpose
from companion.language.menus import menu
from companion.language.narrowing import candidates_for, families_for
from companion.language.readings import TOPIC, Order, Reading, Several, Unclear, is_action, skill_just_used
from companion.language.relevance import is_relevant
from companion.language.rule_questions import of_the_rules
from companion.language.scan import Scan
from companion.language.tokens import content_of, stem_of, words_of
from companion.language.words import Words
from companion.world.asking import YES_OR_NO

SURE = {"act": 0.9, "costly": 0.92}
"""How likely a reading, with its skill, must be to go ahead unasked."""
WORTH_ASKING = 0.45
"""When the likeliest reading is only an answer or fiction: how likely the deeds must be, together, to be offered."""
_LEAST_OFFERED, _LEAST_ANSWER = 0.02, 0.08
_MOST_OFFERED = 3
_MOST_WEIGHED = 8
_FEW_WORDS = 5
_MOSTLY, _LIKELIER, _HALF, _HARDLY = 0.7, 0.6, 0.5, 0.1
_TRYING = re.compile(r"\b(?:try|tries|attempts?) (?:to|and)\b", re.IGNORECASE)
_WORTH_ASKING_OF_A_TRY = 0.05
_WORTH_ASKING_IF_DUE = 0.15
_WHEREABOUTS = re.compile(r"(?i)\bwhere(?:['’]s| is| are)? (?:the \w+|\w+ (?:\w+ )?(?:got|get|found|find) th)")
_TALKING = ("ask", "tell")
_LOOKS = ("look", "glimpse", "around")
_SAID_BACK = ("approach", "expose", "heal", "help")
"""Their own words settle it, since they have just been offered or could mean nothing else."""
_HAZY, _NO_ANSWER = 0.7, 0.3
_NO_DEEDS = ("fiction", "talk", "note", "yes", "no", "look", "around", "wonder")
_SURE_OF_A_PART, _LEAST_LIKE = 0.87, 0.4
_TALK = 0.6
_TO_THE_COMPANION = re.compile(
    r"(?i)^(?:just )?(?:give me|roll me|export|save|you (?:choose|pick))\b|^[^\"“]*\bplease\W*$"
)
_NOT_A_REQUEST = "That cannot be done here. `help` says what can, and `companion export` writes the journal."
NOT_IN_PLAY = (
    "That sounds like talk at the table, so nothing was done. Begin with `story:` to make it part of the story."
)


class Meaning(NamedTuple):
    chance: float
    candidate: Candidate
    skill: str = ""
    skill_chance: float = 1.0


def _is_a_poor_default(meaning: Meaning) -> bool:
    """Enter takes the first. A costly reading must be likelier than not, and a removal or a gift must be asked for."""
    candidate = meaning.candidate
    unasked = candidate.family in ("remove", "undo", "give") and not candidate.own_words
    return candidate.cost == "costly" and (meaning.chance < 0.5 or unasked)


class Chooser:
    def __init__(self, clause: Clause, words: Words, families: Collection[str] = (), rolled: bool = False) -> None:
        from companion.language.ranking.scoring import Ranking

        self._clause, self._situation, self._words = clause, clause.situation, words
        self.scan, self._rolled = Scan(clause), rolled
        self._families = families or families_for(self.scan)
        self._ranking = Ranking(self.scan, clause.situation.encoder())
        self.kinds, self.touches = self._ranking.kinds, self._ranking.touches

    @cached_property
    def ranked(self) -> list[tuple[float, Candidate]]:
        found = candidates_for(self.scan, self._words, self._rolled)
        found = [each for each in found if each.family in self._families] or found
        found = [each for each in found if each.family in _SAID_BACK and each.own_words] or found
        found = [each for each in found if "dismissal" in each.signs] or found
        if any(each.family in ERRANDS and each.own_words for each in found):
            found = [each for each in found if each.family not in ERRANDS or each.own_words]
        return self._ranking.chances([each for each in found if is_relevant(each, self.scan, self._ranking)] or found)

    @property
    def is_deed(self) -> bool:
        return self._deeds() >= _MOSTLY

    def _deeds(self) -> float:
        return sum(chance for chance, each in self.ranked if each.cost != "free")

    def plain_deed(self) -> Command | None:
        """What is surely meant, if the line also names what it is done to."""
        if self._ranking.share(_NO_DEEDS) > _SURE_OF_A_PART:
            return None
        chance, best = self.ranked[0]
        stems = {token.stem for token in self.scan.tokens}
        named = any(map(self.scan.mention_of, best.about)) or any(
            stem_of(name.split()[-1]) in stems for name in best.names
        )
        unlike = best.family != "approach" and self._ranking.share(best.kinds) < _LEAST_LIKE
        named = named or (best.family == "take" and self.touches(best)) or best.family == "tell" or best.own_words
        if chance < _SURE_OF_A_PART or unlike or not named or (best.cost == "free" and best.family not in _TALKING):
            return None
        try:
            made = best.make(self._clause, self._skills(best)[0][1])
        except Unsettled:
            return None
        return made if isinstance(made, Command) else None

    def reading(self) -> Reading:
        clause, (chance, best) = self._clause, self.ranked[0]
        taught = self._situation.lessons.get(" ".join(words_of(clause.line)))
        if (wording := clause.settled.get(TOPIC, taught)) and (meaning := self._worded(wording)):
            if "skill" in clause.settled and not meaning.skill:  # to name a skill is to choose a roll
                meaning = next((each for each in self._meanings() if each.skill), meaning)
            return self._order(
                meaning._replace(skill=clause.settled.get("skill", meaning.skill) if meaning.skill else "")
            )
        if (
            (corrected := self._situation.replacing)
            and len(self.scan.words) <= _FEW_WORDS
            and (like := self._like(corrected))
        ):
            return self._order(like)
        if (corrected := self._situation.replacing) and (other := self._for_another(corrected)):
            return Order(other, guessed=True)
        if asked := of_the_rules(self.scan, self.kinds, best, self._words.game):
            return asked
        if self._is_for_whoever_is_here(best):
            return Chooser(clause, self._words, ("ask", "greet")).reading()
        if best.family == "bring" and (journey := and_then_away(self.scan, best)):
            return journey
        if best.cost == "free" and (invited := self._approach_in_other_words(best)):
            return self._offer([invited, Meaning(1 - invited.chance, best)], invited)
        if best.cost == "free" and self._deeds() < self._worth_asking(best):
            return self._free(best)
        if "full" in best.signs and not self.scan.says(*best.names, "refresh"):  # a pleasure that restores nothing
            return Order(told(self.scan), guessed=True)
        meanings = sorted(self._meanings(), key=lambda each: -each.chance * each.skill_chance)
        first = self._with_its_like(next(each for each in meanings if each.candidate is best), meanings)
        chance = first.chance
        sure = (
            best.cost != "free"
            and chance >= SURE[best.cost]
            and (best.cost != "costly" or (best.own_words and not self.scan.asks_leave))
            and not (self.scan.is_hedged and best.family not in ERRANDS)
            and self._is_grounded(first)
        )
        unasked = self._situation.unasked
        if sure and "sought" in best.signs and self.kinds["ask"] > _MOSTLY and (going := self._wording(first)):
            return Several((going, clause.line))  # the question is put on arrival
        if sure and best.family == "go" and (going := self._wording(first)):
            if journey := with_its_purpose(self.scan, best, going):
                return journey
        if sure and (chance * first.skill_chance >= SURE[best.cost] or "skill" in unasked or self._is_as_before(first)):
            return self._order(first)
        if TOPIC in unasked and best.cost != "costly":
            return self._order(first)
        return self._offer(meanings, first)

    def _is_as_before(self, meaning: Meaning) -> bool:
        """The likeliest skill is the one that its doer has just used, so it is not asked about again."""
        if meaning.skill != skill_just_used(self._situation, meaning.candidate.who) or meaning.skill_chance < _LIKELIER:
            return False
        made = meaning.candidate.make(self._clause, meaning.skill)
        return bool(meaning.skill) and isinstance(made, Command) and not self._situation.objection(made)

    def _approach_in_other_words(self, best: Candidate) -> Meaning | None:
        """A look that has an approach's verb, or most of its words, may be a try at it."""
        for chance, each in self.ranked if best.family in _LOOKS and not self._clause.asks else ():
            if each.family == "approach" and "done" not in each.signs:
                shared, stems = self.scan.shares(each.names[0]), content_of(each.names[0])
                if (shared > 2 and shared >= _MOSTLY * len(stems)) or (
                    chance >= _LEAST_OFFERED and self.scan.says(*words_of(each.names[0])[:1])
                ):
                    return Meaning(0.5, each, next(iter(each.skills)))
        return None

    def _is_grounded(self, meaning: Meaning) -> bool:
        """It is no mere best of a bad lot: a thing that the line does not point to, or an ability that nobody has."""
        best, scan = meaning.candidate, self.scan
        if best.family in ("take", "give", "drop", "show"):
            named = scan.mention_of(best.about[0]) or scan.shares(best.names[0]) or self.touches(best)
            return bool(named) and self._ranking.share(best.kinds) >= _HARDLY
        if best.family == "search" and not self._clause.stated_skills and self._ranking.share(best.kinds) < _HALF:
            return False
        if "settled" in best.signs and not self._clause.first("verb", "attack", "contest"):
            return False
        if best.family == "approach" and self._families and not self.touches(best):
            return False
        untrained = best.skills.get(meaning.skill, 0) < 0 and meaning.skill not in self._clause.stated_skills
        listed = self._clause.vocabulary.lexicon.manners
        return not untrained or all(name in listed for name in best.skills)

    def _worth_asking(self, best: Candidate) -> float:
        """Less is needed after "I try to", when a roll is awaited, or when the line has the words of an approach."""
        if best.family == "fiction" and _TRYING.search(self.scan.line):
            return _WORTH_ASKING_OF_A_TRY
        if best.family == "fiction" and self._clause.first("verb") and not self._clause.strays:
            return _WORTH_ASKING_OF_A_TRY
        others = (each for _, each in self.ranked[:_MOST_WEIGHED])
        due = best.family in ("greet", "fiction", "tell") and any(
            "due" in it.signs or (it.family == "approach" and self.scan.shares(it.names[0]) > 1) for it in others
        )
        return _WORTH_ASKING_IF_DUE if due else WORTH_ASKING

    def likeliest(self) -> Reading:
        """For a speaker who has already said what kind of thing they mean."""
        chance, best = self.ranked[0]
        return self.reading() if len(best.skills) > 1 or chance < _HAZY else self._order(next(self._meanings()))

    def _with_its_like(self, first: Meaning, meanings: list[Meaning]) -> Meaning:
        """Its chance with those of any that come to the same command, or to a part of it.

        To pick a thing up is also to look at it, and an approach is a plain roll with more to gain.
        """
        best = first.candidate
        if first.chance * first.skill_chance >= SURE["costly"]:
            return first
        others = (it for it in meanings[:_MOST_WEIGHED] if it.candidate is not best and it.chance >= _LEAST_OFFERED)
        wording, taken = self._wording(first), best.family == "take" and first.chance > 0.5
        invited = best.family == "approach" and first.chance >= _LIKELIER
        as_before = bool(first.skill) and first.skill == skill_just_used(self._situation, best.who)
        alike = sum(
            it.chance * it.skill_chance
            for it in others
            if (it.skill == first.skill and self._wording(it) == wording)
            or (taken and it.candidate.family == "look" and it.candidate.about == best.about)
            or (invited and it.candidate.family == "roll")
            or (as_before and it.candidate.family == "again")
        )
        chance = first.chance + alike
        return first._replace(chance=chance, skill_chance=(first.chance * first.skill_chance + alike) / chance)

    def _is_for_whoever_is_here(self, best: Candidate) -> bool:
        """A solo player's open question, which nothing known answers, while there is somebody to ask."""
        unanswered = best.family == "wonder" and not (self._families or YES_OR_NO.match(self.scan.line))
        return (
            unanswered
            and self._situation.mode == "solo"
            and any(it.family == "greet" and not it.signs.count("far") for _, it in self.ranked)
        )

    def _free(self, best: Candidate) -> Reading:
        if best.family == "fiction" and _TO_THE_COMPANION.search(self.scan.line):
            return Unclear(_NOT_A_REQUEST, chatter=True)
        if best.family == "fiction" and self.kinds["talk"] + self.kinds["yes"] + self.kinds["no"] > _TALK:
            return Unclear(NOT_IN_PLAY, chatter=True)
        chance = self.ranked[0][0]
        if best.family == "ask" and self._is_no_answer(best, chance):
            greetings = (each for _, each in self.ranked if each.family == "greet" and each.about == best.about)
            best = next(greetings, best)
        reading = self._order(Meaning(1, best))
        hazy = best.family == "ask" and chance < _HAZY and not self.scan.shares(f"{best.names[0]} {best.details[0]}")
        return replace(reading, hazy=True) if hazy and isinstance(reading, Order) else reading

    def _is_no_answer(self, ask: Candidate, chance: float) -> bool:
        """Words on a kindred subject do not say where something is."""
        if _WHEREABOUTS.search(self.scan.line) and not self.scan.shares(f"{ask.names[0]} {ask.details[0]}"):
            return (
                not {"its subject", "in its subject", "in its answer"}.intersection(ask.signs) and chance < SURE["act"]
            )
        return chance < _NO_ANSWER and not self.touches(ask)

    def _meanings(self) -> Iterator[Meaning]:
        for chance, candidate in self.ranked[:_MOST_WEIGHED]:
            yield from (
                Meaning(chance, candidate, skill, share) for share, skill in self._skills(candidate)[:_MOST_OFFERED]
            )

    def _skills(self, candidate: Candidate) -> list[tuple[float, str]]:
        """A skill that is named, or that the user's own phrasings give for one of the words, is not in doubt."""
        if not candidate.skills:
            return [(1.0, "")]
        own = [mark.senses["deed"] for mark in self._clause.all("deed") if len(candidate.skills) > 1]
        if stated := (*self._clause.stated_skills, *own):
            return [(1.0, stated[0])]
        return self._ranking.skills(candidate)

    def _worded(self, wording: str) -> Meaning | None:
        for chance, candidate in self.ranked[: 4 * _MOST_WEIGHED]:
            for skill in dict.fromkeys((*self._clause.stated_skills, *candidate.skills)) if candidate.skills else ("",):
                if skill in wording and self._wording(Meaning(chance, candidate, skill)) == wording:
                    return Meaning(chance, candidate, skill)
        return None

    def _like(self, command: Command) -> Meaning | None:
        """The same kind of command, about whatever the line names in place of a verb."""
        if self.scan.words[:1] == ["i"] or any(
            not self.scan.mention_at(mark.tokens[0].start) for mark in self._clause.strays
        ):
            return None
        wording = self._situation.wording(command)
        for chance, each in self.ranked:
            skill = next((skill for skill in each.skills if f"with {skill}" in wording), next(iter(each.skills), ""))
            if any(map(self.scan.mention_of, each.about)) and self._wording(meaning := Meaning(chance, each, skill)):
                if type(each.make(self._clause, skill)) is type(command):
                    return meaning
        return None

    def _for_another(self, command: Command) -> Command | None:
        """A character's name alone puts them in place of whoever it was."""
        named = self.scan.named("player")
        alone = len(named) == 1 and all(self.scan.mention_at(token.start) for token in self.scan.tokens)
        changes: dict[str, Any] = {"who": named[0]} if alone and isinstance(getattr(command, "who", None), str) else {}
        return replace(command, **changes) if changes else None

    def _wording(self, meaning: Meaning) -> str | None:
        try:
            return self._situation.wording(meaning.candidate.make(self._clause, meaning.skill))
        except Unsettled:
            return None

    def _order(self, meaning: Meaning) -> Reading:
        clause = self._clause.extended(self._clause.settled.get("more", ""))
        made = meaning.candidate.make(clause, meaning.skill)
        if isinstance(made, Request):
            return made
        lesson = (
            self._situation.wording(meaning.candidate.make(self._clause, meaning.skill))
            if TOPIC in clause.settled
            else ""
        )
        flavour = self._clause.flavour() if meaning.skill or is_action(made) else ""
        return Order(made, flavour, guessed=True, lesson=lesson)

    def _offer(self, meanings: list[Meaning], first: Meaning) -> Reading:
        """What the rules would refuse is not offered. If that is all there is, they give their reason."""
        situation, offered = self._situation, dict[str, Command | Request]()
        first.candidate.make(self._clause, first.skill)  # it may have to ask who does it
        is_meant = first.chance > _LIKELIER and not self._clause.asks
        best = sorted(meanings[:_MOST_OFFERED], key=_is_a_poor_default)
        for meaning in (*best, *meanings[_MOST_OFFERED:]):
            likely = meaning.chance * meaning.skill_chance >= _LEAST_OFFERED or meaning.candidate is first.candidate
            if meaning.candidate.cost == "free" and offered:  # `story` and a no are always answers
                likely = meaning.chance >= _LEAST_ANSWER and meaning.candidate.family not in ("fiction", "hint")
            if len(offered) < _MOST_OFFERED and likely and (wording := self._wording(meaning)):
                made = meaning.candidate.make(self._clause, meaning.skill)
                if not (isinstance(made, Command) and situation.objection(made)):
                    offered.setdefault(wording, made)
                elif (meaning.candidate, meaning.skill) == (first.candidate, first.skill) and is_meant:
                    return self._order(first)
        if not offered:
            return self._order(first)
        if len(offered) == 1 and isinstance(asked := next(iter(offered.values())), RuleQuestion):
            return asked
        odds = {wording: self._odds(made) or whom_there(self.scan, made) for wording, made in offered.items()}
        return menu(self._clause, odds, self._words.plain, bool(first.skill and len(first.candidate.skills) > 1))

    def _odds(self, made: Command | Request) -> str:
        return self._situation.odds(made) if isinstance(made, Command) else ""
