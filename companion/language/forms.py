"""Commands by their phrasings: from a line to a command, and from a command to its one wording."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import MISSING, fields, is_dataclass
from itertools import takewhile
from typing import Any, NamedTuple

from pydantic import ValidationError

from companion.engine import codec
from companion.engine.command import Command
from companion.engine.text import listed
from companion.engine.values import Value
from companion.language.clause import Clause
from companion.language.marks import NOTHING, Mark, Vocabulary
from companion.language.names import CLOSE, PASSABLE, Mention, Named
from companion.language.nouns import KINDS, standing_for, wants_nouns
from companion.language.numbers import SOUNDALIKES, number_at
from companion.language.patterns import Found, Slot, Word
from companion.language.sounds import misspelt
from companion.language.tokens import BREAKS, Token, as_said, stem_of, words_of
from companion.world.entities import World

_NAME_WORDS = 10
_TEXT = ("text", "name")
_COURTESIES = ("please", "thanks", "thank", "you", "ok", "okay", "now", "then", "too", "um", "uh", "er")
_OPTIONAL_WORDS = (",", "a", "an", "the", "'s")
_NEEDS_QUOTES = re.compile(
    r"[,;:()!?\d]|[^\w]$|^[^\w]|^(?:a|an|called|named|my|of|to)\b|\b(?:and|for|against|with|on)\b", re.I
)


class _Someone(NamedTuple):
    """A name or a pronoun in a slot. Whom it means is asked only once the whole line has matched."""

    slot: Slot
    said: str
    among: tuple[Named, ...] = ()
    pronoun: str = ""


class _Line:
    """A line's tokens, as phrasings see them. Fillers, articles and punctuation may be passed over."""

    def __init__(self, clause: Clause, marks: Sequence[Mark], lenient: bool) -> None:
        self._clause, self._vocabulary, self._lenient = clause, clause.vocabulary, lenient
        self._tokens = [token for mark in marks for token in mark.tokens]
        self._marks = [mark for mark in marks for _ in mark.tokens]
        self._idle = list(_idleness(marks))
        self._texts = [token.text for token in self._tokens]
        self._stems = [self._stem(token, mark) for token, mark in zip(self._tokens, self._marks, strict=True)]
        self.stems = frozenset(self._stems)

    def word(self, word: Word, at: int) -> int | None:
        found = next((start + 1 for start in self._starts(at) if self._stems[start] == word.stem), None)
        return at if word.text in _OPTIONAL_WORDS and (found is None or word.text != "'s") else found

    def ends_at(self, at: int) -> bool:
        return all(self._idle[at:])

    def fill(self, slot: Slot, at: int) -> Iterator[tuple[Any, int]]:
        if slot.kinds[0] in _TEXT:
            yield from self._text(slot, at)
        elif slot.many:
            yield from self._several(slot, at, ())
        else:
            for start in self._starts(at):
                yield from self._value(slot, start)

    def _stem(self, token: Token, mark: Mark) -> str:
        lexicon = self._vocabulary.lexicon
        if self._lenient and mark.plain and token.text not in lexicon.common and token.text not in lexicon.spellings:
            return lexicon.spellings.get(misspelt(token.text, lexicon.spellings) or "", token.stem)
        return token.stem if self._lenient else stem_of(token.text)

    def _starts(self, at: int) -> Iterator[int]:
        while at < len(self._tokens):
            yield at
            if not self._idle[at]:
                return
            at += 1

    def _several(self, slot: Slot, at: int, earlier: tuple[Any, ...]) -> Iterator[tuple[Any, int]]:
        for start in self._starts(at):
            for value, end in self._value(slot, start):
                if len(earlier) < 40 and not (isinstance(value, _Someone) and not (value.among or value.pronoun)):
                    yield from self._several(slot, self.word(Word("and", "and"), end) or end, (*earlier, value))
                yield (*earlier, value), end
                if not self._lenient or earlier:
                    return

    def _text(self, slot: Slot, at: int) -> Iterator[tuple[str, int]]:
        """Shortest first, so that what follows in the phrasing is not swallowed. Text runs to the end of the line."""
        tokens, line = self._tokens, self._clause.line
        if slot.kinds[0] == "text":
            while at < len(tokens) and self._is_separator(at):
                at += 1
            if at < len(tokens):
                start = tokens[at - 1].end if at else 0
                start = line.rfind(" ", 0, tokens[at].start) if words_of(line[start : tokens[at].start]) else start
                lone = tokens[at].quoted and at + 1 == len(tokens) and self._texts[at - 1] != ":"
                yield as_said(line, tokens[at:]) if lone else line[start:].strip(), len(tokens)
            return
        while at < len(tokens) and (
            self._texts[at] in ",:;.=-" or (self._texts[at] in ("a", "an", "the") and not tokens[at].capital)
        ):
            at += 1
        whole = self._end_of_name(at)
        if self._texts[whole : whole + 2] in ([mark, ":"] for mark in "!?."):  # Westward Ho!: a village
            yield line[tokens[at].start : tokens[whole].end], whole + 1
        for end in range(at + 1, min(len(tokens), at + _NAME_WORDS) + 1):
            if self._texts[end - 1] in ",;:!?" and end > whole:
                return
            unclosed = self._texts[at:end].count("(") > self._texts[at:end].count(")") and ")" in self._texts[end:]
            if unclosed or (end < whole and (all(self._idle[end:whole]) or self._texts[end - 1] == ",")):
                continue
            closes = self._texts[end - 1] == ")" and "(" in self._texts[at:end]
            if not self._idle[end - 1] or end in (at + 1, whole) or tokens[end - 1].capital or closes:
                yield _with_its_signs(line, tokens[at:end]), end

    def _is_separator(self, at: int) -> bool:
        """Between a command and its text. After a colon there is none, and the minus of `-5` is never one."""
        token, line = self._tokens[at], self._clause.line
        attached = token.text in ".-" and line[token.end : token.end + 1].strip() and line[token.start - 1] == " "
        return token.text in ",:;.=-" and self._texts[at - 1] != ":" and not attached

    def _end_of_name(self, at: int) -> int:
        """How far a name runs, through words that could be passed over: Mr Right, Guard (left)."""
        tokens, texts = self._tokens, self._texts
        end, bracketed = at + 1, False
        for index in range(at + 1, min(len(tokens), at + _NAME_WORDS)):
            text, before = texts[index], texts[index - 1]
            bracketed = text == "(" or (bracketed and before != ")")
            rest = takewhile(lambda each: each.text != ":", tokens[index + 1 :])
            title = text == "," and all(each.capital or each.text in ("the", "of", ".") for each in rest)
            if not (bracketed or title) and text in BREAKS and not (text == "." and len(before) < 4):
                break
            typed = tokens[index].capital or not (tokens[at].capital or text in _COURTESIES)
            if bracketed or (text not in BREAKS and (typed or not self._idle[index])):
                end = index + 1
        return end

    def _value(self, slot: Slot, at: int) -> Iterator[tuple[Any, int]]:
        text, mark = self._texts[at], self._marks[at]
        if "number" in slot.kinds:
            sign = -1 if "negative" in slot.kinds else 1
            if number := number_at(self._texts, at):
                yield sign * number[0], number[1]
            elif text in SOUNDALIKES or text in ("a", "an", "another"):
                yield sign * SOUNDALIKES.get(text, 1), at + 1
            return
        for end, senses in self._vocabulary.phrases(self._tokens, at):
            yield from ((senses[kind], end) for kind in slot.kinds if kind in senses and kind not in KINDS)
        if (slot.kinds[0] in self._vocabulary.lexicon.words and not wants_nouns(slot.kinds)) or text in BREAKS:
            return
        roster = self._vocabulary.roster
        mentions = list(roster.spelled(self._tokens, at, slot.kinds))
        if wants_nouns(slot.kinds):
            mentions += self._clause.nouns.spelled(self._tokens, at, slot.kinds)
            mentions += [Mention((it,), at + 1) for it in standing_for(self._clause.situation, text, slot.kinds)]
        for mention in sorted(mentions, key=lambda each: (-each.end, not each.whole)):
            yield _Someone(slot, text, mention.among), mention.end
        if mark.tokens[0] is not self._tokens[at]:
            return
        end = at + len(mark.tokens)
        if among := tuple(each for each in mark.named if each.kind in slot.kinds):
            yield _Someone(slot, text, among), end
        elif (
            "player" in slot.kinds
            and (pronoun := _pronoun(mark, slot))
            and (pronoun in ("I", "me") or not wants_nouns(slot.kinds))
        ):
            yield _Someone(slot, text, pronoun=pronoun), end
        elif mark.plain and text not in self._vocabulary.lexicon.common:
            if among := roster.like(text, PASSABLE if self._lenient else CLOSE, slot.kinds):
                yield _Someone(slot, text, among), end
        if self._lenient and (mark.plain or mark.named) and not wants_nouns(slot.kinds):
            for stop in range(end, min(len(self._tokens), at + 3) + 1):
                if all(each.plain or each is mark for each in self._marks[at:stop]):
                    yield _Someone(slot, as_said(self._clause.line, self._tokens[at:stop])), stop


def _with_its_signs(line: str, tokens: Sequence[Token]) -> str:
    """A name with what no token holds, as in `#7`, `C#` and `Jones'`."""
    if tokens[0].quoted and len(tokens) == 1:
        return as_said(line, tokens)
    before = re.search(r"[#@$£€%*~<\[{_'‘]*$", line[: tokens[0].start])
    after = re.match(r"(?:[#@$£€%*~>\]}_°™]|['’](?!s\b))*", line[tokens[-1].end :])
    assert before and after
    return before[0] + as_said(line, tokens) + after[0]


def _idleness(marks: Sequence[Mark]) -> Iterator[bool]:
    """For each token, whether a phrasing may pass over it."""
    begun, before = False, NOTHING
    for mark in marks:
        begun = begun or not mark.any("filler", "break", "repair", "joint")
        helping = mark.has("be") and before.any("name", "pronoun") and mark.text not in ("does", "do")
        idle = not begun or helping or mark.any("filler", "break", "article")
        yield from (idle or token.text in ("a", "an", "the") for token in mark.tokens)
        before = mark


def _pronoun(mark: Mark, slot: Slot) -> str:
    pronoun = mark.senses.get("pronoun") or mark.senses.get("whose", "")
    return pronoun if pronoun in ("I", "me", "he", "she", "him", "her") or (slot.many and pronoun == "we") else ""


def matches(clause: Clause, marks: Sequence[Mark], lenient: bool = False) -> Iterator[tuple[str, Found]]:
    """Each phrasing that fits the whole line. Leniently, slips are forgiven and an unknown name fills a slot."""
    line = _Line(clause, marks, lenient)
    for name, pattern in clause.vocabulary.lexicon.patterns:
        if all(not stems.isdisjoint(line.stems) for stems in pattern.needs):
            if (found := pattern.read(line)) is not None:
                yield name, found


def built(clause: Clause, kind: type[Value], found: Found) -> Any:
    values = {kind.formerly.get(name, name): _settled(clause, value) for name, value in found.items() if name != "_"}
    for each in fields(kind):
        if each.default is MISSING and each.name not in {path.partition(".")[0] for path in values}:
            # What else a phrasing leaves out is for the game's `finish` to fill in.
            values[each.name] = clause.actor() if each.name == "who" else "" if each.type is str else ()
    if not issubclass(kind, Command):
        return kind(**values)
    data: dict[str, Any] = {}
    for path, value in values.items():
        *outer, last = path.split(".")
        place = data
        for key in outer:
            place = place.setdefault(key, {})
        place[last] = value
    try:
        return codec.load(kind, _with_lists(data))
    except ValidationError as error:
        fault = error.errors()[0]
        clause.refuse(f"That cannot be done as it was said ({fault['loc'][-1]}: {fault['msg'].lower()}).")


def _settled(clause: Clause, value: Any) -> Any:
    if isinstance(value, _Someone):
        if not (value.among or value.pronoun):
            clause.unknown(value.said, value.slot.kinds)
        if value.slot.many and value.pronoun == "we":
            return tuple(each.id for each in clause.roster.named if each.kind == "player" and not each.members)
        if value.slot.many and len(value.among) == 1 and value.among[0].members:
            return value.among[0].members
        near = [each.id for each in clause.state.world.scene] if wants_nouns(value.slot.kinds) else ()
        key = clause.among(value.among, value.said, near) if value.among else clause.actor(value.pronoun)
        return clause.name(key) if "shown" in value.slot.kinds else key
    if isinstance(value, tuple):
        parts = [_settled(clause, each) for each in value]
        return tuple(each for part in parts for each in (part if isinstance(part, tuple) else (part,)))
    return value


def _with_lists(data: Any) -> Any:
    if not isinstance(data, dict):
        return data
    if data and all(key.isdigit() for key in data):
        return [_with_lists(data[key]) for key in sorted(data)]
    return {key: _with_lists(value) for key, value in data.items()}


def written(what: Any, vocabulary: Vocabulary, world: World) -> str:
    """The first phrasing that states every field which is not at its default, or else the one that states most."""
    lexicon, leaves = vocabulary.lexicon, dict(_leaves(what, ""))
    values = {path: value for path, (value, _) in leaves.items()}
    wanted = {path for path, (_, usual) in leaves.items() if not usual}

    def show(slot: Slot, value: Any) -> str | None:
        if isinstance(value, bool):
            return str(value).lower()
        if isinstance(value, int):
            return str(abs(value)) if (value < 0) == ("negative" in slot.kinds) else None
        if isinstance(value, tuple):
            return listed(show(slot, each) for each in value)
        if slot.kinds[0] in _TEXT:
            return quoted(value) if slot.kinds[0] == "name" else str(value)
        if isinstance(value, str) and (phrases := lexicon.words.get(slot.kinds[0], {}).get(value)):
            return phrases[0]
        if "shown" in slot.kinds or vocabulary.has_term(value, slot.kinds):
            return str(value)
        if (entity := world.entities.get(value)) and entity.kind in slot.kinds:
            return entity.name
        return next((each.name for each in vocabulary.roster.named if each.id == value), None)

    name = codec.type_name(type(what))
    ways = (pattern.write(values, wanted, show) for each, pattern in lexicon.patterns if each == name)
    return max(filter(None, ways), key=lambda way: len(way[1]), default=(name.replace("_", " "), set()))[0]


def quoted(name: str) -> str:
    """A new name is put in quotation marks if it could be mistaken for more of the command."""
    plain = not _NEEDS_QUOTES.search(name) and len(words_of(name)) < _NAME_WORDS and not name.startswith("the ")
    return name if plain or '"' in name else f'"{name}"'


def _leaves(value: Any, prefix: str) -> Iterator[tuple[str, tuple[Any, bool]]]:
    """Each field by its path, with whether it is at its default."""
    for each in fields(value):
        inner, path = getattr(value, each.name), prefix + each.name
        if is_dataclass(inner):
            yield from _leaves(inner, f"{path}.")
        elif isinstance(inner, tuple) and inner and is_dataclass(inner[0]):
            for index, item in enumerate(inner):
                yield from _leaves(item, f"{path}.{index}.")
        else:
            yield path, (inner, inner is None or inner == each.default or (isinstance(inner, Mapping) and not inner))
