"""Marking each stretch of a line with what it can be: a name, a word of the game, a number, or just a word."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from companion.language.lexicon import Glossary, Lexicon
from companion.language.names import CLOSE, PASSABLE, Mention, Named, Roster
from companion.language.numbers import number_at
from companion.language.sounds import likeness, misspelt
from companion.language.tokens import BREAKS, Token

PEOPLE = ("player", "foe")
_IN_ANSWERS = frozenset(("option", "answer", "deferring", "choosing"))
"""Classes of words that mean something only in an answer."""
_AFTER_A_SKILL = ("break", "link", "joint", "effort", "kind", "help", "repair")
_LIKELY = 0.72
_MOST_GUESSED_AT = 100  # words: guessing is slow, and further into a line a name must be spelled rightly
_COUNTING = frozenset(("take", "takes", "took", "marks", "heals"))
_DOING = ("verb", "deed", "kind")


@dataclass(eq=False)
class Mark:
    tokens: Sequence[Token]
    senses: dict[str, Any] = field(default_factory=dict)
    sure: bool = True
    """It is spelled as it should be, and for a name, whole."""

    @property
    def text(self) -> str:
        return " ".join(token.text for token in self.tokens)

    @property
    def named(self) -> tuple[Named, ...]:
        among: tuple[Named, ...] = self.senses.get("name", ())
        return among

    @property
    def plain(self) -> bool:
        return not self.senses

    def has(self, kind: str, *values: str) -> bool:
        return kind in self.senses and (not values or self.senses[kind] in values)

    def any(self, *kinds: str) -> bool:
        return not self.senses.keys().isdisjoint(kinds)

    def names(self, *kinds: str) -> bool:
        return any(each.kind in kinds for each in self.named)

    def __bool__(self) -> bool:
        return bool(self.tokens)


NOTHING = Mark(())


class Vocabulary:
    """Everything that a line is read against: the game's words, and this campaign's own terms and names."""

    def __init__(self, lexicon: Lexicon, terms: Sequence[tuple[str, str]], named: Sequence[Named]) -> None:
        self.lexicon = lexicon
        self.roster = Roster(named, lexicon.nicknames, lexicon.common)
        self._terms, self._listed = Glossary(), set(terms)
        for kind, term in terms:
            self._terms.add(term, kind, term, inflected=True)
        self._skills = sorted({*lexicon.words["skill"], *(term for kind, term in terms if kind == "skill")})
        self._phrased = set(lexicon.spellings.values())
        self._checked = lexicon.glossary.checked | self._terms.checked

    def has_term(self, term: str, kinds: Sequence[str]) -> bool:
        return any((kind, term) in self._listed for kind in kinds)

    def phrases(self, tokens: Sequence[Token], at: int) -> list[tuple[int, dict[str, Any]]]:
        """Where each known phrase that starts at a token ends, longest first."""
        found: dict[int, dict[str, Any]] = {}
        for glossary in (self.lexicon.glossary, self._terms):
            for end, senses in glossary.at(tokens, at):
                found.setdefault(end, {}).update(senses)
        return sorted(found.items(), reverse=True)

    def marks(self, tokens: Sequence[Token], answering: bool = False) -> list[Mark]:
        idle = self.lexicon.only_in_slots | (frozenset() if answering else _IN_ANSWERS)
        marks = self._marks(tokens := _with_fours(tokens, self.lexicon.heard_for_four), idle)
        self._hear_names(marks)
        slips = {mark.tokens[0]: stem for mark in marks if mark.plain and (stem := self._meant(mark.tokens[0]))}
        if slips:
            marks = self._marks([token._replace(stem=slips.get(token, token.stem)) for token in tokens], idle)
            for mark in marks:
                mark.sure &= not any(token.start == slip.start for token in mark.tokens for slip in slips)
            self._hear_names(marks)
        if not answering:
            self._hear_skills(marks)
        return marks

    def _hear_skills(self, marks: list[Mark]) -> None:
        """Where only a skill could stand, something that sounds like one will do: `with sir valence`."""
        for index, mark in enumerate(marks):
            if not (mark.has("link", "with", "using", "against") or mark.has("verb", "roll") or mark.has("owner")):
                continue
            later = marks[index + 1 : index + 5]
            run = later[: next((at for at, each in enumerate(later) if at and each.any(*_AFTER_A_SKILL)), len(later))]
            if not 0 < len(run) < 4 or any(
                each.any("name", "skill", "gear", "effort", "pool", "thing", "whose") for each in run
            ):
                continue
            if run[0].has("article") and any(each.has("asking") for each in marks[:index]):
                continue  # "what's going on with the light" is no roll with "de light"
            said = "".join("de" if token.text == "the" else token.text for each in run for token in each.tokens)
            *_, (second, _), (best, skill) = [
                (0.0, ""),
                (0.0, ""),
                *sorted((likeness(said, each.replace(" ", "")), each) for each in self._skills),
            ]
            # One whole word may be meant as it stands, as an ability that nobody has is.
            if best >= (CLOSE if run[0].has("article") or len(run) == 1 else _LIKELY) and best - second > 0.08:
                marks[index + 1 : index + 1 + len(run)] = [
                    Mark([token for each in run for token in each.tokens], {"skill": skill}, False)
                ]

    def _meant(self, token: Token) -> str | None:
        if token.stem in self._phrased:
            return None
        word = None if token.text in self.lexicon.common else misspelt(token.text, self._checked)
        if word is None and token.text.endswith("s") and token.text[:-1] not in self.lexicon.common:
            word = None if token.text in self.lexicon.common else misspelt(token.text[:-1], self._checked)
        return word and self._checked[word]

    def _marks(self, tokens: Sequence[Token], idle: frozenset[str]) -> list[Mark]:
        marks: list[Mark] = []
        texts, at = [token.text for token in tokens], 0
        while at < len(tokens):
            end, senses = self._longest(tokens, at, idle)
            name, sure = next(self.roster.spelled(tokens, at), None), True
            if name and _is_name(name, end, senses, marks, tokens[at]):
                end, senses, sure = name.end, {"name": name.among}, name.whole
            elif texts[at] in BREAKS:
                senses = {"break": texts[at]}
            elif "number" in senses:
                senses = {"number": int(senses["number"])}
            elif end == at + 1 and (number := number_at(texts, at)):
                end, senses = number[1], {"number": number[0]}
            marks.append(Mark(tokens[at:end], senses, sure))
            at = end
        return marks

    def _longest(self, tokens: Sequence[Token], at: int, idle: frozenset[str]) -> tuple[int, dict[str, Any]]:
        """A recogniser may write one word as two: `sword play`."""
        if at + 1 < len(tokens) and (joined := tokens[at].text + tokens[at + 1].text) in self._checked:
            whole = self.phrases([tokens[at]._replace(text=joined, stem=self._checked[joined])], 0)
            if whole and len(tokens[at].text) > 1:
                return at + 2, whole[0][1]
        for end, senses in self.phrases(tokens, at):
            if kept := {kind: value for kind, value in senses.items() if kind not in idle}:
                return end, kept
        return at + 1, {}

    def _hear_names(self, marks: list[Mark]) -> None:
        """A word that is like a name is taken for it, the more readily where only a name could stand."""
        shouting = all_capitals(marks)
        for index, mark in enumerate(islice(marks, _MOST_GUESSED_AT)):
            if self._rejoin(marks, index) or not mark.plain or mark.tokens[0].quoted or len(mark.text) < 3:
                continue
            before = next((each for each in reversed(marks[:index]) if not each.has("filler")), NOTHING)
            after = next((each for each in marks[index + 1 :] if not each.any("filler", "be", "break")), NOTHING)
            opens = not before or before.any("break", "repair", "answer")
            subject = opens and (
                after.any(*_DOING, "owner", "skill", "help") or after.text in ("makes", "takes", "goes")
            )
            proper = mark.tokens[0].capital and not shouting and not opens
            everyday = mark.text in self.lexicon.common and not proper
            if everyday and not (subject and after.text.endswith("s") and not after.has("owner")):
                continue
            ally = before.has("verb", "defend", "set up", "heal") or before.has("help")
            least = PASSABLE if subject or proper or (ally and not after.plain) or (ally and not after) else CLOSE
            if before.any("verb", "deed") or before.has("link", "against", "by"):
                least = min(least, CLOSE if after and after.plain else _LIKELY)
            among = self.roster.like(mark.text, max(least, 0.74) if everyday else least)
            if before.any("article", "whose"):
                among = tuple(each for each in among if each.kind != "player" and len(mark.text) > 4)
            elif before.names("player") and before.sure and not proper:
                among = ()  # it is their verb, as in "Imani tries to calm her" with Callum at the table
            elif before.plain and before and not proper and len(mark.text) < 5:
                among = ()
            if among:
                mark.senses, mark.sure = {"name": among}, False

    def _rejoin(self, marks: list[Mark], index: int) -> bool:
        """A recogniser may split a name that it does not know: `bell ringer`, `oh wren`."""
        for length in (3, 2):
            run = marks[index : index + length]
            if len(run) < length or any(each.any("break", "verb", "skill", "kind", "number", "owner") for each in run):
                continue
            if any(each.named and each.sure for each in run) or not any(each.plain for each in run):
                continue
            tokens = [token for each in run for token in each.tokens]
            edges_known = run[0].any("article", "link", "pronoun") or run[-1].any("article", "link", "pronoun")
            if among := self.roster.like("".join(token.text for token in tokens), 0.97 if edges_known else 0.86):
                marks[index : index + length] = [Mark(tokens, {"name": among}, False)]
                return True
        return False


def _with_fours(tokens: Sequence[Token], heard_for_four: Sequence[str]) -> list[Token]:
    """Spoken, "four" runs into a following s and is written as another word: `I rolled fours six`."""
    heard = list(tokens)
    for at in [at for at, token in enumerate(tokens) if token.text in heard_for_four][::-1]:
        before = [each.text for each in tokens[max(0, at - 4) : at] if each.text != ","][-2:]
        end = at + 1 + (at + 2 < len(heard) and heard[at + 1].text == ",")
        counting = before == ["i", "rolled"] or not _COUNTING.isdisjoint(before[-1:])
        if counting and end < len(heard) and heard[end].text.startswith(("s", "6")):
            heard[at:end] = [tokens[at]._replace(text="four", stem="four")]
    return heard


def all_capitals(marks: Sequence[Mark]) -> bool:
    """Some Recognisers Write Like This, and then a capital is no sign of a name."""
    words = [mark for mark in marks if mark and not mark.any("break", "name", "number", "owner")]
    return len(words) > 1 and all(mark.tokens[0].capital for mark in words)


def _is_name(name: Mention, end: int, senses: dict[str, Any], earlier: Sequence[Mark], token: Token) -> bool:
    """Where a name is also a word, as with the Guards or someone called Will, its neighbours decide."""
    before = earlier[-1] if earlier else NOTHING
    if name.end != end:
        return name.end > end or (name.whole and token.capital and name.among[0].kind == "player" and not before.named)
    person, tag = (name.among[0].kind == kind for kind in ("player", "tag"))
    if not senses:
        return name.whole or person or token.capital or before.any("article", "link", *_DOING)
    if before.has("article"):
        return not (person or "thing" in senses or "kind" in senses) or (name.whole and (token.capital or tag))
    if before.names(*PEOPLE) or before.has("pronoun"):
        return False
    if "skill" in senses and (before.has("link", "with", "using") or before.has("verb", "roll")):
        return False
    return name.whole and (token.capital or not before or "filler" not in senses)
